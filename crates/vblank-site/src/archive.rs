//! Zip files that are the same, byte for byte, whenever their contents are.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// One file of an archive.
pub struct ZipEntry<'a> {
    /// Its path, with `/` between folders.
    pub name: &'a str,
    /// Its contents.
    pub bytes: &'a [u8],
    /// Whether it can be run once it is unpacked.
    pub is_program: bool,
}

/// The bytes of an archive of these files.
pub fn zip<'a>(entries: impl IntoIterator<Item = ZipEntry<'a>>) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for entry in entries {
        let mode = if entry.is_program { 0o755 } else { 0o644 };
        archive.start_file(entry.name, SimpleFileOptions::default().unix_permissions(mode))?;
        archive.write_all(entry.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
