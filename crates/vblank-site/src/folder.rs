//! A site's files, in memory.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use walkdir::WalkDir;

use crate::INDEX;

/// Contents by relative path, with `/` between folders.
#[derive(Clone, Hash)]
pub struct Folder(BTreeMap<String, Vec<u8>>);

/// Whether a file is the page of its folder.
pub fn is_page(file: &str) -> bool {
    file.rsplit('/').next() == Some(INDEX)
}

fn failed(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::write(path, bytes).map_err(failed(path))
}

impl Folder {
    pub fn read(root: &Path, is_wanted: impl Fn(&str) -> bool) -> io::Result<Self> {
        let mut files = BTreeMap::new();
        let entries = WalkDir::new(root).min_depth(1).follow_links(true).into_iter();
        // A folder that is published with Git holds its history too.
        for entry in entries.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
            let entry = entry?;
            let relative = entry.path().strip_prefix(root).map_err(io::Error::other)?;
            let name = relative.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
            if !entry.file_type().is_file() || !is_wanted(&name) {
                continue;
            }
            let bytes = fs::read(entry.path()).map_err(failed(entry.path()))?;
            if is_page(&name) && str::from_utf8(&bytes).is_err() {
                return Err(failed(entry.path())(io::Error::other("the page is not in UTF-8")));
            }
            files.insert(name, bytes);
        }
        Ok(Self(files))
    }

    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.0.get(name).map(Vec::as_slice)
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    /// `change` gets each page's path and text.
    pub fn change_pages(&mut self, change: impl Fn(&str, &str) -> String) {
        for (name, bytes) in self.0.iter_mut().filter(|(name, _)| is_page(name)) {
            *bytes = change(name, &String::from_utf8_lossy(bytes)).into_bytes();
        }
    }

    pub fn write_pages(&self, root: &Path) -> io::Result<()> {
        let mut pages = self.files().filter(|(name, _)| is_page(name));
        pages.try_for_each(|(name, bytes)| write(&root.join(name), bytes))
    }
}
