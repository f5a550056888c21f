//! The lines of one sprite, wherever they came from, and what the course dialect and XPM have in common:
//! a header of numbers, a line for each colour, then rows that may be short, long, too many or too few.

use std::borrow::Cow;

use super::{bare, c_arrays};
use crate::Error;

/// The longest side that is read.
pub const MAX_SIDE: usize = 8192;
/// The most pixels that are read from one file.
pub const MAX_PIXELS: usize = 64_000_000;
/// The longest file that is read.
pub const MAX_FILE_BYTES: usize = 64 << 20;

/// Refuses a file that is too long.
pub fn check_file_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_FILE_BYTES {
        Err(Error::new("the file is larger than the limit of 64 MB"))
    } else {
        Ok(())
    }
}

/// A bare line, or the contents of a string.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    /// Its characters, with escapes resolved.
    pub text: Cow<'a, str>,
    /// The line of the file, from 1.
    pub line: usize,
    /// The column of its first character, from 1.
    pub column: usize,
    /// No comma parts this string from the one before, so a C compiler would join them.
    pub follows_without_comma: bool,
}

/// The lines that may make one sprite.
#[derive(Clone, Debug, Default)]
pub struct Block<'a> {
    /// The name of the array.
    pub name: Option<&'a str>,
    /// The header, the colours and the rows.
    pub lines: Vec<Line<'a>>,
    /// Why the lines cannot be trusted.
    pub fault: Option<Error>,
}

/// The first line of a sprite.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    /// Pixels in a row.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// Colour lines.
    pub colours: usize,
    /// The fourth number or 1: characters for each pixel, in XPM only.
    pub symbol_length: usize,
}

/// What carries over from one sprite of a file to the next.
#[derive(Debug, Default)]
pub struct Reading {
    /// Pixels read so far.
    pub pixels: usize,
    /// Repairs made so far.
    pub warnings: Vec<Error>,
}

/// Cuts a file into blocks. Some may be arrays of other strings: see [`Block::is_sprite`].
pub fn blocks(text: &str) -> Vec<Block<'_>> {
    if bare::starts_bare(text) {
        return bare::blocks(text);
    }
    let arrays = c_arrays::blocks(text);
    let is_xpm1 = |block: &Block| block.name.is_some_and(|name| name.ends_with("_pixels"));
    if arrays.iter().any(|block| block.is_sprite() || is_xpm1(block)) { arrays } else { bare::blocks(text) }
}

impl Header {
    /// Reads three or more whole numbers. A number too large to hold becomes the largest.
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = without_comment(text).split_whitespace().map(whole_number);
        let width = numbers.next()??;
        let height = numbers.next()??;
        let colours = numbers.next()??;
        Some(Self { width, height, colours, symbol_length: numbers.next().flatten().unwrap_or(1) })
    }
}

pub(super) fn whole_number(word: &str) -> Option<usize> {
    let digits = word.strip_prefix('+').unwrap_or(word);
    let add = |sum: u32, digit: char| Some(sum.saturating_mul(10).saturating_add(digit.to_digit(10)?));
    digits.chars().try_fold(0, add).filter(|_| !digits.is_empty()).map(|number| number as usize)
}

pub(super) const COMMENT_MARKS: [&str; 5] = ["//", "/*", "#", ";", "!"];

pub(super) fn without_comment(text: &str) -> &str {
    &text[..text.find(['/', '#', ';', '!']).unwrap_or(text.len())]
}

/// Whether a symbol of this length is followed by one of XPM's keys and a value.
pub fn is_xpm_colour(text: &str, symbol_length: usize) -> bool {
    let Some((symbol_end, _)) = text.char_indices().nth(symbol_length) else { return false };
    let mut words = text[symbol_end..].split_whitespace();
    matches!(words.next(), Some("c" | "C" | "m" | "g" | "g4" | "s")) && words.next().is_some()
}

/// The symbol and the index in a colour line of the course dialect, and what follows them.
pub(super) fn course_colour(text: &str) -> Option<(char, usize, &str)> {
    let mut characters = text.chars();
    let symbol = characters.next()?;
    let rest = characters.as_str().trim_start();
    let end = rest.find(|next: char| next.is_whitespace() || "/#;!".contains(next)).unwrap_or(rest.len());
    Some((symbol, whole_number(&rest[..end])?, rest[end..].trim_start()))
}

/// Whether a line out of any context is plainly a colour line.
pub(super) fn is_colour(text: &str) -> bool {
    let indexed = course_colour(text).is_some_and(|(_, _, rest)| rest.is_empty());
    let spaced = text.chars().nth(1).is_some_and(char::is_whitespace);
    (indexed && spaced) || is_xpm_colour(text, 1) || is_xpm_colour(text, 2)
}

/// The start of some text, quoted and safe to print in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut quoted = String::from("`");
    for (count, character) in text.chars().enumerate().take(LENGTH + 1) {
        match character {
            _ if count == LENGTH => quoted.push_str("..."),
            '\u{A0}' => quoted.push_str("<no-break space>"),
            _ if character.is_control() => quoted.extend(character.escape_default()),
            _ => quoted.push(character),
        }
    }
    quoted + "`"
}

impl Block<'_> {
    /// Whether this is meant as a sprite, even a broken one, rather than a list of names or messages.
    pub fn is_sprite(&self) -> bool {
        match &self.lines[..] {
            [] | [_] if self.fault.is_some() && self.name.is_none() => true,
            [first, ..] if Header::parse(&first.text).is_some() => true,
            [first, second, _, ..] => {
                is_colour(&second.text)
                    && !self.lines.iter().all(|line| is_colour(&line.text))
                    && first.text.contains(|character: char| character.is_ascii_digit())
            }
            _ => false,
        }
    }

    /// Whether its colours are XPM's rather than indices.
    pub fn is_xpm(&self) -> bool {
        let [header, colour, ..] = &self.lines[..] else { return false };
        Header::parse(&header.text).is_some_and(|header| is_xpm_colour(&colour.text, header.symbol_length))
    }

    /// A message about one of its lines.
    pub fn error(&self, index: usize, cause: &str) -> Error {
        self.error_at(index, 0, cause)
    }

    fn error_at(&self, index: usize, offset: usize, cause: &str) -> Error {
        let error = match self.name {
            Some(name) => Error::new(format!("in {}, {cause}", excerpt(name))),
            None => Error::new(cause.to_owned()),
        };
        match self.lines.get(index) {
            Some(line) => error.at(line.line, line.column + offset),
            None => error,
        }
    }

    /// The header, once it is known to be within the limits and to have its colour lines.
    pub fn header(&self, reading: &Reading) -> Result<Header, Error> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let text = self.lines.first().map_or("", |line| &line.text);
        let Some(header @ Header { width, height, colours, .. }) = Header::parse(text) else {
            return Err(self.error(0, &format!("expected `width height colours`, found {}", excerpt(text))));
        };
        let cause = if width == 0 || height == 0 || colours == 0 {
            "the width, the height and the number of colours must each be 1 or more".to_owned()
        } else if width.max(height) > MAX_SIDE {
            format!("{width}x{height} is past the limit of {MAX_SIDE} pixels a side")
        } else if reading.pixels + width * height > MAX_PIXELS {
            "the file is past the limit of 64 million pixels".to_owned()
        } else if colours >= self.lines.len() {
            format!("the header says {colours} colours, but only {} lines follow", self.lines.len() - 1)
        } else {
            return Ok(header);
        };
        Err(self.error(0, &cause))
    }

    /// The pixels, row by row: what `look_up` gives for each symbol, or the default where a row is short.
    pub fn pixels<T: Copy + Default>(
        &self,
        header: Header,
        reading: &mut Reading,
        look_up: impl Fn(&str) -> Option<T>,
    ) -> Result<Vec<T>, Error> {
        let Header { width, height, colours, symbol_length } = header;
        let first = colours + 1;
        let rows = &self.lines[first..];
        if rows.len() < height {
            let cause = format!("the header says {height} rows, but there are {}", rows.len());
            return Err(self.error(0, &cause));
        }
        // Counted even if a row is bad, so that many broken sprites cannot take for ever.
        reading.pixels += width * height;
        let mut pixels = Vec::with_capacity(width * height);
        let mut short = Vec::new();
        let mut long = Vec::new();
        for (y, row) in rows[..height].iter().enumerate() {
            let mut rest = &row.text[..];
            let mut x = 0;
            while x < width
                && let Some((start, last)) = rest.char_indices().nth(symbol_length - 1)
            {
                let symbol;
                (symbol, rest) = rest.split_at(start + last.len_utf8());
                let unknown = || self.unknown_symbol(first + y, x * symbol_length, symbol, header);
                pixels.push(look_up(symbol).ok_or_else(unknown)?);
                x += 1;
            }
            pixels.resize((y + 1) * width, T::default());
            if x < width {
                short.push((y, x));
            } else if !rest.is_empty() {
                long.push((y, x));
            }
        }
        for (faulty, fault, repair) in
            [(short, "shorter", "padded with index 0"), (long, "longer", "the excess is dropped")]
        {
            if let Some(&(y, x)) = faulty.first() {
                let subject = match faulty.len() {
                    1 => "this row is".to_owned(),
                    count => format!("this row and {} more are", count - 1),
                };
                let cause = format!("{subject} {fault} than the width of {width}: {repair}");
                reading.warnings.push(self.error_at(first + y, x * symbol_length, &cause));
            }
        }
        if rows.len() > height {
            let cause =
                format!("there are {} rows, but the header says {height}: the excess is dropped", rows.len());
            reading.warnings.push(self.error(first + height, &cause));
        }
        Ok(pixels)
    }

    fn unknown_symbol(&self, index: usize, offset: usize, symbol: &str, header: Header) -> Error {
        let text = &self.lines[index].text;
        let is_colour = course_colour(text).is_some() || is_xpm_colour(text, header.symbol_length);
        let cause = if index == header.colours + 1 && is_colour {
            format!("this looks like a colour line, but the header says only {} colours", header.colours)
        } else {
            format!("the symbol {} is not in the colour table", excerpt(symbol))
        };
        self.error_at(index, offset, &cause)
    }

    /// Reads the block as C would, with adjacent strings joined. If that fails and the strings are a sprite
    /// as they stand, a comma was forgotten.
    pub fn read<T>(
        &self,
        reading: &mut Reading,
        read: fn(&Block, &mut Reading) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let Some(index) = self.lines.iter().position(|line| line.follows_without_comma) else {
            return read(self, reading);
        };
        let mut joined = Block { name: self.name, lines: Vec::new(), fault: self.fault.clone() };
        for line in &self.lines {
            match joined.lines.last_mut() {
                Some(last) if line.follows_without_comma => last.text.to_mut().push_str(&line.text),
                _ => joined.lines.push(line.clone()),
            }
        }
        let warnings = reading.warnings.len();
        read(&joined, reading).or_else(|_| {
            reading.warnings.truncate(warnings);
            reading.warnings.push(self.error(index, "a comma is missing before this string"));
            read(self, reading).inspect_err(|_| reading.warnings.truncate(warnings))
        })
    }
}
