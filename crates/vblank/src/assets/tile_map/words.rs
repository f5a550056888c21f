//! Cuts a map's text into lines and words, keeping their places for errors.

use std::str::FromStr;

use crate::{Error, Point, Size};

/// A line without the white space round it.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub number: usize,
    indent: usize,
}

/// The lines of a text that may start with a byte-order mark, and end them with LF, CR LF or CR.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    // Where there are line feeds a stray CR is no line end, as in the CR CR LF of a file converted twice.
    let end = if text.trim_ascii_end().contains('\n') { '\n' } else { '\r' };
    text.split(end).zip(1..).map(|(text, number)| Line {
        text: text.trim_ascii(),
        number,
        indent: text.len() - text.trim_ascii_start().len(),
    })
}

impl Line<'_> {
    pub fn says_nothing(&self) -> bool {
        self.text.is_empty() || self.text.starts_with("//")
    }

    /// Places an error at the line's character `place`, counted from 0.
    pub fn blame(self, place: usize, error: Error) -> Error {
        error.at(self.number, self.indent + place + 1)
    }

    pub fn refuse<T>(self, place: usize, cause: impl Into<String>) -> Result<T, Error> {
        Err(self.blame(place, Error::new(cause)))
    }
}

/// What is left of a line.
pub(super) struct Words<'a> {
    line: Line<'a>,
    rest: &'a str,
    /// The byte at which the last word began.
    start: usize,
}

impl<'a> Words<'a> {
    pub fn new(line: Line<'a>) -> Self {
        Self { line, rest: line.text, start: 0 }
    }

    /// Places an error at the last word.
    pub fn blame(&self, error: Error) -> Error {
        self.line.blame(self.line.text.get(..self.start).map_or(0, |before| before.chars().count()), error)
    }

    pub fn expected(&self, what: &str) -> Error {
        self.blame(Error::new(format!("expected {what}")))
    }

    fn begin_word(&mut self) {
        self.rest = self.rest.trim_ascii_start();
        self.start = self.line.text.len() - self.rest.len();
    }

    pub fn next(&mut self) -> Option<&'a str> {
        self.begin_word();
        let end = self.rest.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at_checked(end)?;
        (end > 0).then_some(word)
    }

    pub fn next_is_number(&self) -> bool {
        matches!(self.rest.trim_ascii_start().as_bytes(), [b'0'..=b'9' | b'-', ..])
    }

    /// The next word as `read` understands it, or an error that `what` was expected.
    pub fn read<T>(&mut self, what: &str, read: impl FnOnce(&'a str) -> Option<T>) -> Result<T, Error> {
        self.next().and_then(read).ok_or_else(|| self.expected(what))
    }

    pub fn number<T: FromStr>(&mut self, what: &str) -> Result<T, Error> {
        self.read(what, |word| word.parse().ok())
    }

    pub fn point(&mut self) -> Result<Point, Error> {
        Ok(Point::new(self.number("two whole numbers")?, self.number("a second whole number")?))
    }

    pub fn size(&mut self) -> Result<Size, Error> {
        self.point().map(|Point { x, y }| Size::new(x, y))
    }

    /// Text in double quotes, in which `\"`, `\\`, `\n`, `\r` and `\t` are escapes.
    pub fn quoted(&mut self) -> Result<String, Error> {
        self.begin_word();
        let mut characters =
            self.rest.strip_prefix('"').ok_or_else(|| self.expected("text in double quotes"))?.chars();
        let mut text = String::new();
        loop {
            text.push(match characters.next() {
                Some('"') => break,
                Some('\\') => {
                    let letter = characters.next();
                    let escape = ESCAPES.iter().find(|(_, known)| Some(*known) == letter);
                    escape.ok_or_else(|| self.expected("\", \\, n, r or t after each backslash"))?.0
                }
                Some(character) => character,
                None => return Err(self.expected("a closing quote for this text")),
            });
        }
        self.rest = characters.as_str();
        Ok(text)
    }

    pub fn finish(&mut self) -> Result<(), Error> {
        self.next().map_or(Ok(()), |_| Err(self.expected("the end of the line")))
    }
}

/// Each character that quoted text escapes, and what follows the backslash.
pub(super) const ESCAPES: [(char, char); 5] =
    [('"', '"'), ('\\', '\\'), ('\n', 'n'), ('\r', 'r'), ('\t', 't')];
