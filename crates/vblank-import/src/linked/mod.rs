//! Files that name other files: maps, and sprite sheets described in JSON.
//!
//! Every file is reached through [`Links`], which opens only what is named, refuses a cycle, and keeps count of
//! the memory that the whole import takes.

pub(crate) mod json;
#[cfg(feature = "aseprite-sheet")]
pub(crate) mod sheet;

use std::io;
use std::path::{Component, Path, PathBuf};

use vblank::{Error, text_steps};

use crate::{Import, Picture};

/// The most memory that the files of one import, and all that is made of them, may take.
const MAX_MEMORY: usize = 512 << 20;
const MAX_FILES: usize = 4096;
const MAX_WARNINGS: usize = 100;
/// How deep files, groups and classes may nest.
pub(crate) const MAX_DEPTH: usize = 16;

pub(crate) struct Links<'a> {
    load: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>,
    /// The file that is being read, after those that led to it.
    open: Vec<PathBuf>,
    memory: usize,
    pub files: Vec<PathBuf>,
    pub warnings: Vec<Error>,
}

impl<'a> Links<'a> {
    pub fn new(path: &Path, load: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>) -> Self {
        let open = vec![normalised(path)];
        Self { load, files: open.clone(), open, memory: 0, warnings: Vec::new() }
    }

    /// Call it before the memory is taken.
    pub fn reserve(&mut self, bytes: usize) -> Result<(), Error> {
        self.memory = self.memory.saturating_add(bytes);
        if self.memory > MAX_MEMORY {
            return Err(Error::new("this is past the limit of 512 MB for a file and all that it names"));
        }
        Ok(())
    }

    pub fn warn(&mut self, cause: impl Into<String>) {
        let warning = Error::new(cause);
        if self.warnings.len() < MAX_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// The file that is being read.
    pub fn current(&self) -> &Path {
        self.open.last().map_or(Path::new(""), PathBuf::as_path)
    }

    /// Where a name in the current file leads.
    pub fn resolve(&self, name: &str) -> PathBuf {
        normalised(&self.current().parent().unwrap_or(Path::new("")).join(name.replace('\\', "/")))
    }

    /// Reads the file that the current one names as its `role`. Names within that count from its own folder.
    pub fn follow<T>(
        &mut self,
        role: &str,
        name: &str,
        read: impl FnOnce(&mut Self, &[u8]) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let path = self.resolve(name);
        let failed =
            |cause: &dyn std::fmt::Display| Error::new(format!("the {role} `{}` {cause}", path.display()));
        // On Windows, to open `//host/share` is to call that host.
        if name.contains("://") || name.replace('\\', "/").starts_with("//") {
            return Err(Error::new(format!("the {role} `{name}` is an address: only files are read")));
        }
        if self.open.contains(&path) || self.open.len() > MAX_DEPTH {
            return Err(failed(&"is part of a cycle of files that name each other"));
        }
        if !self.files.contains(&path) {
            if self.files.len() == MAX_FILES {
                return Err(failed(&format!("is past the limit of {MAX_FILES} files")));
            }
            self.files.push(path.clone());
        }
        let file = (self.load)(&path).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => failed(&"is missing"),
            _ => failed(&format!("cannot be read: {error}")),
        })?;
        text_steps::check_file_size(file.len())
            .map_err(|error| failed(&format!("cannot be read: {error}")))?;
        self.reserve(file.len().max(4096))?;
        self.open.push(path.clone());
        let result = read(self, &file);
        self.open.pop();
        result.map_err(|error| Error::new(format!("in the {role} `{}`: {error}", path.display())))
    }

    /// A picture file's first picture.
    pub fn picture(&mut self, file: &[u8]) -> Result<Picture, Error> {
        let import = Import::read(file);
        for warning in import.warnings() {
            self.warn(format!("in `{}`: {}", self.current().display(), warning.cause()));
        }
        // An error with a place quotes the file, which could be anything that a stranger's map chose to name.
        let error = import.errors().first().filter(|error| error.line().is_none()).cloned();
        let picture = import.into_pictures().into_iter().next();
        let picture = picture.ok_or_else(|| error.unwrap_or_else(|| Error::new("it is not a picture")))?;
        self.reserve(picture.pixels.len())?;
        Ok(picture)
    }
}

/// Without `.`, and without `..` after a folder, so that one file has one name.
fn normalised(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        match (part, tidy.components().next_back()) {
            (Component::CurDir, _) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => _ = tidy.pop(),
            _ => tidy.push(part),
        }
    }
    tidy
}
