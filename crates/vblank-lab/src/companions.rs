//! The files that came together, from which a map or a sheet gets those that it names.

use std::io;
use std::path::Path;

use vblank::Error;

use crate::{InputFile, Refusal};

pub(crate) struct Companions<'a> {
    file: &'a InputFile,
    others: &'a [InputFile],
    pub used: Vec<String>,
    missing: Option<String>,
}

impl<'a> Companions<'a> {
    pub fn new(file: &'a InputFile, others: &'a [InputFile]) -> Self {
        Self { file, others, used: Vec::new(), missing: None }
    }

    /// A browser gives names without folders, so only the last part of the path counts.
    pub fn load(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        if path == Path::new(&self.file.name) {
            return Ok(self.file.bytes.clone());
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(other) = self.others.iter().find(|other| other.name.eq_ignore_ascii_case(&name)) else {
            self.missing = Some(name.into_owned());
            return Err(io::ErrorKind::NotFound.into());
        };
        self.used.push(other.name.clone());
        Ok(other.bytes.clone())
    }

    /// What a reader's errors come to.
    pub fn refusal(&self, errors: Vec<Error>) -> Refusal {
        self.missing.clone().map_or(Refusal::Broken(errors), Refusal::Needs)
    }
}
