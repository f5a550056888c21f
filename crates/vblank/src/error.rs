//! The engine's one error type: a cause in plain words and, for text, the place.

use std::fmt;

/// Why something was refused, and where in the text if it came from text.
///
/// ```
/// let error = vblank::Pixmap::from_text("2 1 1\n. 0\n.x").unwrap_err();
/// assert_eq!((error.line(), error.column()), (Some(3), Some(2)));
/// assert_eq!(error.to_string(), "line 3, column 2: the symbol 'x' has no colour line");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    cause: String,
    place: Option<(usize, usize)>,
}

impl Error {
    /// An error with no place.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), place: None }
    }

    /// The same error at a line and a column, both counted from 1.
    #[must_use]
    pub fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some((line, column)), ..self }
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.map(|(line, _)| line)
    }

    /// The column in characters, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.map(|(_, column)| column)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(&self.cause)
    }
}

// `main` and `unwrap` print errors through Debug, and their readers want the sentence.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
