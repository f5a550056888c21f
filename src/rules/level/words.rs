//! Takes one line of a level's text apart, and gives each error its line and column.

use std::ops::RangeInclusive;

use vblank::{Error, Point};

use crate::rules::FIELD;

/// The words of one line, and how far they have been read.
pub(super) struct Words<'a> {
    line: &'a str,
    number: usize,
    rest: &'a str,
    /// The byte at which the last word began.
    word_start: usize,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str, number: usize) -> Self {
        Self { line, number, rest: line, word_start: 0 }
    }

    /// The next word or comma, or nothing at the end of the line.
    pub fn next(&mut self) -> &'a str {
        let rest = self.rest.trim_start();
        self.word_start = self.line.len() - rest.len();
        let end = rest.find(|letter: char| letter.is_whitespace() || letter == ',');
        let (word, rest) = end.and_then(|end| rest.split_at_checked(end.max(1))).unwrap_or((rest, ""));
        self.rest = rest;
        word
    }

    /// Takes the next word only if it is this one.
    pub fn skip(&mut self, word: &str) -> bool {
        let rest = self.rest;
        let found = self.next() == word;
        if !found {
            self.rest = rest;
        }
        found
    }

    /// An error at the last word.
    pub fn error(&self, cause: impl Into<String>) -> Error {
        let before = self.line.char_indices().take_while(|&(start, _)| start < self.word_start);
        Error::new(cause).at(self.number, before.count() + 1)
    }

    /// The rest of the line, as text of at most `most` characters.
    pub fn text(&mut self, what: &str, most: usize) -> Result<String, Error> {
        self.word_start = self.line.len() - self.rest.trim_start().len();
        let text = one_line(std::mem::take(&mut self.rest));
        if text.chars().count() > most {
            return Err(self.error(format!("{what} may have {most} characters at most")));
        }
        Ok(text)
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<i32>) -> Result<i32, Error> {
        let value = self.next().parse().ok().filter(|value| range.contains(value));
        value.ok_or_else(|| {
            self.error(format!("{what} must be a whole number from {} to {}", range.start(), range.end()))
        })
    }

    /// A pixel of the field.
    pub fn point(&mut self) -> Result<Point, Error> {
        Ok(Point::new(self.number("x", 0..=FIELD.width - 1)?, self.number("y", 0..=FIELD.height - 1)?))
    }

    /// The one of `all` that the next word names.
    pub fn one_of<T: Copy>(
        &mut self,
        what: &str,
        all: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<T, Error> {
        let word = self.next();
        let named = all.iter().copied().find(|&item| name(item) == word);
        named.ok_or_else(|| self.error(format!("no {what} has this name")))
    }
}

/// Text with a space for each tab or line end, and none at either end.
pub(super) fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}
