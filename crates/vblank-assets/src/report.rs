//! What Cargo is to be told.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use vblank::Error;

/// More warnings about one file would hide those about the others.
const MOST_WARNINGS: usize = 5;

#[derive(Default)]
pub struct Report {
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
    watched: Vec<PathBuf>,
}

/// In the form that editors jump to.
fn located(path: &Path, error: &Error) -> String {
    let place = error.line().zip(error.column()).map(|(line, column)| format!(":{line}:{column}"));
    format!("{}{}: {}", path.display(), place.unwrap_or_default(), error.cause())
}

impl Report {
    pub fn fail(&mut self, path: &Path, cause: impl Display) {
        self.errors.push(format!("{}: {cause}", path.display()));
    }

    pub fn warn(&mut self, path: &Path, cause: impl Display) {
        self.warnings.push(format!("{}: {cause}", path.display()));
    }

    /// The value, or else nothing and a failed build.
    pub fn check<T>(&mut self, path: &Path, result: Result<T, Error>) -> Option<T> {
        result.inspect_err(|error| self.errors.push(located(path, error))).ok()
    }

    pub fn warn_of(&mut self, path: &Path, warnings: &[Error]) {
        self.warnings.extend(warnings.iter().take(MOST_WARNINGS).map(|warning| located(path, warning)));
        if warnings.len() > MOST_WARNINGS {
            self.warn(path, format!("and {} more warnings", warnings.len() - MOST_WARNINGS));
        }
    }

    pub fn watch(&mut self, path: &Path) {
        self.watched.push(path.to_owned());
    }

    pub fn tell_cargo(&self) {
        // A line break in a file's name or text would start another instruction.
        let tell =
            |key: &str, text: &str| println!("cargo::{key}={}", text.replace(char::is_control, "\u{FFFD}"));
        self.watched.iter().for_each(|path| tell("rerun-if-changed", &path.to_string_lossy()));
        self.warnings.iter().for_each(|warning| tell("warning", warning));
        self.errors.iter().for_each(|error| tell("error", error));
    }
}
