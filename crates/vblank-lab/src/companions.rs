//! The files that came together, from which a map or a sheet gets those that it names.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use vblank::Error;

use crate::{InputFile, Refusal};

pub(crate) struct Companions<'a> {
    file: &'a InputFile,
    others: &'a [InputFile],
    pub used: Vec<String>,
    pub warnings: Vec<Error>,
    /// Where each file that was used is said to be.
    paths: BTreeMap<&'a str, PathBuf>,
    missing: Option<String>,
}

impl<'a> Companions<'a> {
    pub fn new(file: &'a InputFile, others: &'a [InputFile]) -> Self {
        Self { file, others, used: Vec::new(), warnings: Vec::new(), paths: BTreeMap::new(), missing: None }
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
        let first = self.paths.entry(&other.name).or_insert_with(|| path.to_owned());
        if first != path {
            self.warnings.push(Error::new(format!(
                "`{}` and `{}` were both read from one {name}: if they differ, rename one",
                first.display(),
                path.display()
            )));
        }
        self.used.push(other.name.clone());
        Ok(other.bytes.clone())
    }

    /// What a reader's errors come to.
    pub fn refusal(&self, errors: Vec<Error>) -> Refusal {
        self.missing.clone().map_or(Refusal::Broken(errors), Refusal::Needs)
    }
}
