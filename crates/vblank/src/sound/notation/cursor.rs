//! A place in one line of a tune's text.

use crate::Error;

const MAX_BYTES: usize = 256 * 1024;

/// Boxed, because the parser passes errors up in a hundred places and a pointer takes less code.
pub(in crate::sound) type Mistake = Box<Error>;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a str,
    pub line: u32,
    pub offset: usize,
}

/// The lines of a text, whatever ends them, without the marks that editors put at either end of a file.
pub(super) fn lines(text: &str) -> Result<impl Iterator<Item = Cursor<'_>>, Mistake> {
    Cursor::new("", 1).require(text.len() <= MAX_BYTES, "the text is longer than 256 kB")?;
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    Ok(lines.zip(1..).map(|(line, number)| Cursor::new(line.trim_start_matches('\u{feff}'), number)))
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, line: u32) -> Self {
        Self { text, line, offset: 0 }
    }

    pub fn error(&self, cause: &str) -> Mistake {
        // Only a BASIC program's text has more than ASCII before a mistake.
        let later_bytes =
            self.text.bytes().take(self.offset).filter(|byte| matches!(byte, 0x80..0xC0)).count();
        Box::new(Error::new(cause).at(self.line as usize, self.offset - later_bytes + 1))
    }

    /// Fails with `cause` unless `holds`.
    pub fn require(&self, holds: bool, cause: &str) -> Result<(), Mistake> {
        if holds { Ok(()) } else { Err(self.error(cause)) }
    }

    /// The next byte, or 0 at the end of the line.
    pub fn peek(&self) -> u8 {
        self.text.as_bytes().get(self.offset).copied().unwrap_or(0)
    }

    pub fn is_at_end(&self) -> bool {
        self.offset >= self.text.len()
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        self.offset += usize::from(found);
        found
    }

    /// Skips blanks, and says whether anything but a comment follows.
    pub fn more(&mut self) -> bool {
        while self.eat(b' ') || self.eat(b'\t') {}
        !self.is_at_end() && self.peek() != b'#'
    }

    /// The letters, digits and underscores here; there may be none.
    pub fn letters(&mut self) -> &'a str {
        let start = self.offset;
        while self.peek().is_ascii_alphanumeric() || self.peek() == b'_' {
            self.offset += 1;
        }
        self.text.get(start..self.offset).unwrap_or("")
    }

    /// The next word, and its place for an error about it.
    pub fn word(&mut self) -> (&'a str, Self) {
        self.more();
        let place = *self;
        (self.letters(), place)
    }

    pub fn name(&mut self) -> Result<(&'a str, Self), Mistake> {
        let (name, place) = self.word();
        place.require((1..=32).contains(&name.len()), "expected a name of 1 to 32 letters, digits or _")?;
        Ok((name, place))
    }

    pub fn keyword(&mut self, keyword: &str) -> Result<(), Mistake> {
        let (word, place) = self.word();
        if word == keyword { Ok(()) } else { Err(place.error(&format!("expected `{keyword}`"))) }
    }

    /// The next number, which may have a sign and must be within `low..=high`.
    pub fn number(&mut self, what: &str, low: i32, high: i32) -> Result<i32, Mistake> {
        self.more();
        let place = *self;
        let sign = if !self.eat(b'+') && self.eat(b'-') { -1 } else { 1 };
        let found = self.peek().is_ascii_digit();
        let mut size = 0;
        while self.peek().is_ascii_digit() {
            size = (size * 10 + i32::from(self.peek() - b'0')).min(1_000_000);
            self.offset += 1;
        }
        if found && (low..=high).contains(&(sign * size)) {
            Ok(sign * size)
        } else {
            Err(place.error(&format!("expected {what} from {low} to {high}")))
        }
    }
}
