//! Files that the player gives the game, and files that the game offers.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::{DroppedFile, Error};

const LARGEST_BYTES: u64 = 64 << 20;

pub(super) fn read(path: &Path) -> Result<DroppedFile, Error> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if !path.is_file() {
        return Err(Error::new(format!("{name} is not a file that can be read")));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::new(format!("cannot read {name}: {error}")))?;
    if bytes.len() as u64 > LARGEST_BYTES {
        return Err(Error::new(format!("{name} is over the limit of 64 MB")));
    }
    Ok(DroppedFile::new(name, bytes))
}

/// Where a browser would put a download.
pub(super) fn downloads() -> PathBuf {
    super::storage::chosen_folder().unwrap_or_else(|| {
        let home = std::env::home_dir().unwrap_or_default();
        Some(home.join("Downloads")).filter(|folder| folder.is_dir()).unwrap_or(home)
    })
}

/// Saves in `folder` and nowhere else, under a name that nothing there has.
pub(super) fn save(folder: &Path, file: &DroppedFile) -> Result<PathBuf, Error> {
    let name = file
        .name()
        .replace(|character: char| character.is_control() || "/\\:*?\"<>|".contains(character), "_");
    let name = Some(name.trim_matches(['.', ' '])).filter(|name| !name.is_empty()).unwrap_or("download");
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let write = || -> io::Result<PathBuf> {
        fs::create_dir_all(folder)?;
        let mut path = folder.join(name);
        let mut copies = 1;
        loop {
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => copies += 1,
                opened => return opened?.write_all(file.bytes()).map(|()| path),
            }
            path = folder.join(format!("{stem}-{copies}{extension}"));
        }
    };
    write().map_err(|error| Error::new(format!("cannot save {name} in {}: {error}", folder.display())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_file_replaces_nothing_and_stays_in_its_folder() {
        let folder = std::env::temp_dir().join(format!("vblank-downloads-{}", std::process::id()));
        let saved = ["a.sav", "a.sav", "../a.sav", ".."]
            .map(|name| save(&folder, &DroppedFile::new(name, [7])).unwrap());
        assert_eq!(saved, ["a.sav", "a-2.sav", "_a.sav", "download"].map(|name| folder.join(name)));
        assert_eq!(read(&saved[1]), Ok(DroppedFile::new("a-2.sav", [7])));
        assert!(read(&folder).unwrap_err().cause().ends_with("is not a file that can be read"));
        fs::remove_dir_all(folder).unwrap();
    }
}
