//! Finds the arrays of strings in a C file, with their names, and passes over everything else.
//!
//! It is no C parser: it knows comments, literals and a little punctuation, so that code which would not
//! compile still gives up its sprites. A backslash is an escape, except in an XPM array, where it is a symbol.

use std::borrow::Cow;
use std::mem::take;

use super::block::{Block, Header, Line, excerpt, is_xpm_colour};
use crate::Error;

/// Any number of nested arrays each get a copy of one name.
const LONGEST_NAME: usize = 255;

pub(super) fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut scanner = Scanner { rest: text, line: 1, column: 1, ..Scanner::default() };
    scanner.is_xpm1 = text.contains("_chars_per_pixel");
    while let Some(next) = scanner.rest.chars().next() {
        scanner.token(next);
    }
    scanner.end_array();
    scanner.blocks
}

#[derive(Default)]
struct Scanner<'a> {
    rest: &'a str,
    line: usize,
    column: usize,
    is_xpm1: bool,
    is_xpm: bool,
    in_directive: bool,
    in_braces: bool,
    /// The last identifier before any `[`: the name, if `=` follows.
    declared: Option<&'a str>,
    past_bracket: bool,
    name: Option<&'a str>,
    array: Block<'a>,
    element_has_string: bool,
    /// An identifier in the present element, and one that was a whole element.
    word: Option<Line<'a>>,
    expression: Option<Line<'a>>,
    blocks: Vec<Block<'a>>,
}

impl<'a> Scanner<'a> {
    fn advance(&mut self, bytes: usize) -> &'a str {
        let passed;
        (passed, self.rest) = self.rest.split_at(bytes);
        for character in passed.chars() {
            if character == '\n' {
                self.line += 1;
                self.column = 1;
            } else {
                self.column += 1;
            }
        }
        passed
    }

    fn advance_until(&mut self, stop: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.find(stop).unwrap_or(self.rest.len()))
    }

    fn here(&self) -> Line<'a> {
        let follows_without_comma = self.element_has_string;
        Line { text: Cow::Borrowed(""), line: self.line, column: self.column, follows_without_comma }
    }

    fn token(&mut self, next: char) {
        let is_word = |character: char| character.is_alphanumeric() || character == '_';
        match (next, self.rest.as_bytes()) {
            (_, [b'/', b'/', ..]) => _ = self.advance_until(|character| character == '\n'),
            (_, [b'/', b'*', ..]) => self.comment(),
            (_, [b'\'', b'\\', 0..=127, b'\'', ..]) => _ = self.advance(4),
            (_, [b'\'', 0..=127, b'\'', ..]) => _ = self.advance(3),
            ('"' | '“' | '”', _) => self.string(next),
            _ if is_word(next) => {
                let place = self.here();
                let text = self.advance_until(|character| !is_word(character));
                if !self.in_directive {
                    let name = &text[..text.floor_char_boundary(LONGEST_NAME)];
                    self.declared = if self.past_bracket { self.declared } else { Some(name) };
                    self.word.get_or_insert(Line { text: text.into(), ..place });
                }
            }
            _ => {
                self.advance(next.len_utf8());
                self.punctuation(next);
            }
        }
    }

    fn punctuation(&mut self, mark: char) {
        match mark {
            '\n' => self.in_directive = false,
            _ if self.in_directive => {}
            '#' => self.in_directive = true,
            '[' => self.past_bracket = true,
            ',' => {
                let word = self.word.take().filter(|_| !self.element_has_string);
                self.expression = self.expression.take().or(word);
                self.element_has_string = false;
                self.past_bracket = false;
            }
            '=' | ';' | '{' | '}' => {
                self.end_array();
                self.in_braces = mark == '{';
                self.past_bracket = false;
                match mark {
                    '=' => self.name = self.declared,
                    ';' => self.name = None,
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn end_array(&mut self) {
        let array = Block { name: self.name, ..take(&mut self.array) };
        // One string outside a named array is an argument or a constant.
        if array.lines.len() > usize::from(!self.in_braces || self.name.is_none()) {
            self.blocks.push(array);
        }
        self.element_has_string = false;
        self.word = None;
        self.expression = None;
    }

    fn comment(&mut self) {
        if let Some(length) = self.rest[2..].find("*/") {
            self.advance(length + 4);
        } else {
            self.end_array();
            let fault = Error::new("this comment is never closed").at(self.line, self.column);
            self.blocks.push(Block { fault: Some(fault), ..Block::default() });
            self.rest = "";
        }
    }

    fn string(&mut self, opening: char) {
        self.advance(opening.len_utf8());
        let mut line = self.here();
        // A word processor curls the quotes.
        let closes = |character| character == '"' || (opening != '"' && matches!(character, '“' | '”'));
        let verbatim = self.backslash_is_symbol();
        let stop = |character| closes(character) || character == '\n' || (character == '\\' && !verbatim);
        line.text = self.advance_until(stop).into();
        while self.rest.starts_with('\\') {
            self.advance(1);
            line.text.to_mut().extend(self.escape());
            line.text.to_mut().push_str(self.advance_until(stop));
        }
        let closing = self.rest.chars().next().filter(|&character| closes(character));
        self.advance(closing.map_or(0, char::len_utf8));
        if self.in_directive {
            return;
        }
        if let Some(word) = self.expression.take().filter(|_| !self.array.lines.is_empty()) {
            self.fault(
                &word,
                &format!("{} is a C expression: only strings can be read", excerpt(&word.text)),
            );
        }
        if closing.is_none() {
            self.fault(&line, "this string has no closing quote");
        }
        self.array.lines.push(line);
        self.element_has_string = true;
    }

    fn fault(&mut self, place: &Line, cause: &str) {
        let name = self.name.map(|name| format!("in {}, ", excerpt(name))).unwrap_or_default();
        self.array.fault.get_or_insert(Error::new(name + cause).at(place.line, place.column));
    }

    /// The first colour line, taken verbatim, tells whether the array is XPM.
    fn backslash_is_symbol(&mut self) -> bool {
        if let [header] = &self.array.lines[..]
            && !self.in_directive
        {
            let colour = &self.rest[..self.rest.find(['"', '“', '”', '\n']).unwrap_or(self.rest.len())];
            let header = Header::parse(&header.text);
            self.is_xpm = header.is_some_and(|header| is_xpm_colour(colour, header.symbol_length));
        }
        self.is_xpm1 || (self.is_xpm && !self.array.lines.is_empty())
    }

    /// The character that the text after a backslash stands for.
    fn escape(&mut self) -> Option<char> {
        let first = self.rest.chars().next()?;
        let (skip, radix, most) = match first {
            '0'..='7' => (0, 8, 3),
            'x' => (1, 16, 2),
            'u' => (1, 16, 4),
            _ => {
                self.advance(first.len_utf8());
                return simple_escape(first);
            }
        };
        self.advance(skip);
        let digits = self.rest.chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
        u32::from_str_radix(self.advance(digits), radix).map_or(Some(first), char::from_u32)
    }
}

/// What a backslash and one character stand for. A backslash at the end of a line joins it to the next.
fn simple_escape(letter: char) -> Option<char> {
    match letter {
        'a' => Some('\x07'),
        'b' => Some('\x08'),
        't' => Some('\t'),
        'n' => Some('\n'),
        'v' => Some('\x0b'),
        'f' => Some('\x0c'),
        'r' => Some('\r'),
        '\n' => None,
        other => Some(other),
    }
}
