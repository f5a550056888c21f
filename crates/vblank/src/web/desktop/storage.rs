//! Saves in the user's data folder, one file for each key, so that two windows never undo each other's keys.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::{Error, Storage};

/// File systems allow 255 bytes, and the file that a write goes through has a longer name.
const LONGEST_NAME: usize = 240;

pub(super) struct FolderStorage {
    /// `None` for a user with no home folder.
    folder: Option<PathBuf>,
}

/// The folder that `VBLANK_DATA` names, if it is set.
pub(super) fn chosen_folder() -> Option<PathBuf> {
    std::env::var_os("VBLANK_DATA").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

impl FolderStorage {
    pub(super) fn for_this_program() -> Self {
        let usual = || Some(choose_native_strategy().ok()?.data_dir().join(super::program_name()));
        Self { folder: chosen_folder().or_else(usual) }
    }

    fn path(&self, key: &str) -> Result<PathBuf, Error> {
        let folder = self.folder.as_ref().ok_or_else(|| Error::new("there is no home folder to save in"))?;
        let name = file_name(key);
        if name.len() > LONGEST_NAME {
            return Err(Error::new(format!("the key {key} is too long for a file's name")));
        }
        Ok(folder.join(name))
    }
}

/// Capitals are escaped too, since many file systems ignore case; and the prefix keeps clear of names such as `con`.
/// Saves are found by these names, so they can never change.
fn file_name(key: &str) -> String {
    let escape = |byte: u8| match byte {
        b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.' => char::from(byte).to_string(),
        _ => format!("%{byte:02x}"),
    };
    format!("v1-{}.txt", key.bytes().map(escape).collect::<String>())
}

fn failure(verb: &str, path: &Path, error: &io::Error) -> Error {
    Error::new(format!("cannot {verb} {}: {error}", path.display()))
}

/// Writes beside the file and then renames, so that a full disk or a power cut leaves what was there.
pub(super) fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let draft = path.with_extension(format!("{}.new", std::process::id()));
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        drop(file);
        fs::rename(&draft, path)
    };
    write().map_err(|error| {
        fs::remove_file(&draft).ok();
        failure("write", path, &error)
    })
}

impl Storage for FolderStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Error> {
        let path = self.path(key)?;
        match fs::read_to_string(&path) {
            Ok(text) => Ok(Some(text)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(failure("read", &path, &error)),
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        // Some games save in every tick, and the disk is slow.
        if self.get(key).is_ok_and(|stored| stored.as_deref() == Some(value)) {
            return Ok(());
        }
        replace_file(&self.path(key)?, value.as_bytes())
    }

    fn remove(&mut self, key: &str) -> Result<(), Error> {
        let path = self.path(key)?;
        match fs::remove_file(&path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(failure("remove", &path, &error)),
            Ok(()) | Err(_) => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_1_folder_is_still_read() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves-1");
        assert_eq!(FolderStorage { folder: Some(folder) }.get("My game.best"), Ok(Some("1200 é\n".into())));
    }

    #[test]
    fn any_key_stays_in_the_folder_and_a_failed_write_is_told() {
        let folder = std::env::temp_dir().join(format!("vblank-saves-{}", std::process::id()));
        let mut storage = FolderStorage { folder: Some(folder.join("new")) };
        let keys = ["", "a", "A", "%41", "../up", "c:\\é\0"];
        keys.iter().for_each(|key| storage.set(key, key).unwrap());
        assert_eq!(keys.map(|key| storage.get(key).unwrap().unwrap()), keys);
        assert_eq!(fs::read_dir(folder.join("new")).unwrap().count(), keys.len());
        assert_eq!((storage.remove("a"), storage.remove("a"), storage.get("a")), (Ok(()), Ok(()), Ok(None)));
        assert!(storage.set(&"k".repeat(300), "").unwrap_err().cause().contains("too long"));

        let mut under_a_file = FolderStorage { folder: Some(folder.join("new/v1-.txt")) };
        assert!(under_a_file.set("a", "b").unwrap_err().cause().starts_with("cannot write"));
        fs::remove_dir_all(folder).unwrap();
    }
}
