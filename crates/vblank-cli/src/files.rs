//! Reading no more than the limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use vblank_import::{MAX_FILE_BYTES, read_plain_file};

use crate::report::{Refusal, refuse};

pub fn failed(path: &Path) -> impl Fn(io::Error) -> Refusal {
    move |error| refuse(format!("{}: {error}", path.display()))
}

pub fn read(path: &Path) -> Result<Vec<u8>, Refusal> {
    let limit = MAX_FILE_BYTES as u64;
    let too_large = || refuse(format!("{}: the file is larger than the limit of 64 MB", path.display()));
    if fs::metadata(path).is_ok_and(|file| file.len() > limit) {
        return Err(too_large());
    }
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path).map_err(failed(path))?) };
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes).map_err(failed(path))?;
    if bytes.len() > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// Gives the input from memory, since it may have come down a pipe, and what it names from disk.
pub fn loader(path: &Path, file: &[u8]) -> impl FnMut(&Path) -> io::Result<Vec<u8>> {
    move |wanted| if wanted == path { Ok(file.to_vec()) } else { read_plain_file(wanted) }
}

pub fn print(bytes: &[u8]) -> Result<(), Refusal> {
    let mut output = io::stdout().lock();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(failed(Path::new("standard output"))),
    }
}

/// A name beside the path, to be renamed to it once whole.
pub fn draft_of(path: &Path) -> PathBuf {
    path.with_file_name(format!(".vblank-{}.part", std::process::id()))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Refusal> {
    if path == "-" {
        return print(bytes);
    }
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        // A device or a pipe must not be replaced.
        return fs::write(path, bytes).map_err(failed(path));
    }
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = draft_of(&target);
    let mut file = File::create_new(&draft).map_err(failed(path))?;
    let written = file
        .write_all(bytes)
        .and_then(|()| existing.map_or(Ok(()), |old| file.set_permissions(old.permissions())))
        .and_then(|()| fs::rename(&draft, &target));
    written.inspect_err(|_| _ = fs::remove_file(&draft)).map_err(failed(path))
}
