//! Sprites as bare lines, one after another, in the course dialect or XPM2.
//!
//! With no quotes, the symbols decide what a line is. `#` may begin a comment or a row, `1 1 1` may be a
//! header or a row, and an empty line is a row only where the space is a symbol and rows are missing.

use std::collections::BTreeSet;

use super::block::{
    Block, COMMENT_MARKS, Header, Line, Reading, course_colour, is_colour, is_xpm_colour, without_comment,
};

/// Whether the first thing in the text, comments apart, is a header.
pub(super) fn starts_bare(text: &str) -> bool {
    let mut comments = Comments::default();
    let mut lines = text.split('\n').filter(|line| !comments.skip(line));
    lines.next().is_some_and(|line| Header::parse(line).is_some())
}

pub(super) fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut sprite: Option<Sprite> = None;
    let mut stray = None;
    let mut comments = Comments::default();
    for (number, text) in (1..).zip(text.strip_suffix('\n').unwrap_or(text).split('\n')) {
        let is_content = !comments.is_open && sprite.as_ref().is_some_and(|sprite| sprite.owns(text));
        if !is_content && comments.skip(text) {
            continue;
        }
        match (&mut sprite, Header::parse(text)) {
            (_, Some(header)) if !is_content => {
                blocks.extend(sprite.replace(Sprite::new(header, text, number)).map(Sprite::finish));
            }
            (Some(sprite), _) => sprite.push(text, number),
            // A title is passed over, but a line that colours follow was meant as a header.
            (None, _) => match stray.replace(line(text, number, 1)) {
                Some(header) if is_colour(text) && !is_colour(&header.text) && blocks.is_empty() => {
                    let mut block = Block { lines: vec![header], ..Block::default() };
                    block.fault = block.header(&Reading::default()).err();
                    blocks.push(block);
                }
                _ => {}
            },
        }
    }
    blocks.extend(sprite.map(Sprite::finish));
    blocks
}

fn line(text: &str, line: usize, column: usize) -> Line<'_> {
    Line { text: text.into(), line, column, follows_without_comma: false }
}

#[derive(Default)]
struct Comments {
    is_open: bool,
}

impl Comments {
    /// Whether the line is blank, a comment, or part of a comment of several lines.
    fn skip(&mut self, line: &str) -> bool {
        if self.is_open || line.trim_start().starts_with("/*") {
            self.is_open = !line.contains("*/");
            return true;
        }
        is_blank_or_comment(line)
    }
}

fn is_blank_or_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.is_empty() || COMMENT_MARKS.iter().any(|mark| text.starts_with(mark))
}

struct Sprite<'a> {
    header: Header,
    /// What stands before the header. The whole sprite is indented if its first colour line has it too.
    indent: &'a str,
    symbols: BTreeSet<char>,
    lines: Vec<Line<'a>>,
    filled_rows: usize,
    empty_rows: usize,
}

impl<'a> Sprite<'a> {
    fn new(header: Header, text: &'a str, number: usize) -> Self {
        let indent = &text[..text.len() - text.trim_start().len()];
        let lines = vec![line(without_comment(text), number, 1)];
        Self { header, indent, symbols: BTreeSet::new(), lines, filled_rows: 0, empty_rows: 0 }
    }

    fn wants_colours(&self) -> bool {
        self.lines.len() <= self.header.colours
    }

    fn unindented(&self, text: &'a str) -> &'a str {
        text.strip_prefix(self.indent).unwrap_or(text)
    }

    /// Whether the line is this sprite's, however much it looks like a comment or a header.
    fn owns(&self, text: &str) -> bool {
        let text = text.strip_prefix(self.indent).unwrap_or(text);
        if self.wants_colours() {
            let indexed = course_colour(text).is_some_and(|(_, _, rest)| is_blank_or_comment(rest));
            return indexed || is_xpm_colour(text, self.header.symbol_length);
        }
        // A tab or a no-break space may be a symbol too.
        let starts_with_symbol = text.starts_with(|first| first != ' ' && self.symbols.contains(&first));
        if text.trim().is_empty() && !starts_with_symbol {
            return self.symbols.contains(&' ') && self.empty_rows < self.header.height;
        }
        let row = self.row(text);
        let strangers = row.chars().filter(|symbol| !self.symbols.contains(symbol)).count();
        let is_full = row.chars().count() == self.row_length();
        let is_mistyped = strangers == 1 && is_full && !row.contains(' ') && !row.starts_with("//");
        if self.filled_rows < self.header.height {
            strangers == 0 || is_mistyped
        } else {
            strangers == 0 && is_full && Header::parse(text).is_none()
        }
    }

    fn row_length(&self) -> usize {
        self.header.width.saturating_mul(self.header.symbol_length)
    }

    /// The row without the spaces or the comment after its last pixel.
    fn row<'t>(&self, text: &'t str) -> &'t str {
        match text.char_indices().nth(self.row_length()) {
            Some((end, _)) if self.is_trailer(&text[end..]) => &text[..end],
            _ if self.symbols.contains(&' ') => text,
            _ => text.trim_end_matches(' '),
        }
    }

    fn is_trailer(&self, excess: &str) -> bool {
        is_blank_or_comment(excess)
            && !excess.trim_end().starts_with(|next| next != ' ' && self.symbols.contains(&next))
    }

    fn push(&mut self, whole: &'a str, number: usize) {
        if self.lines.len() == 1 {
            let text = self.unindented(whole);
            let is_xpm = |text| is_xpm_colour(text, self.header.symbol_length);
            // One space before a header must not cost the first colour its symbol, the space.
            let is_indented = text.len() < whole.len()
                && (is_xpm(text) && !is_xpm(whole)
                    || course_colour(text).is_some()
                        && (self.indent.len() > 1 || course_colour(whole).is_none()));
            if !is_xpm(text) && !is_xpm(whole) {
                self.header.symbol_length = 1;
            }
            if !is_indented {
                self.indent = "";
            }
        }
        let mut text = self.unindented(whole);
        let column = 1 + whole.len() - text.len();
        if self.wants_colours() {
            self.symbols.extend(text.chars().take(self.header.symbol_length));
        } else {
            text = self.row(text);
            if text.is_empty() { self.empty_rows += 1 } else { self.filled_rows += 1 }
        }
        self.lines.push(line(text, number, column));
    }

    /// Drops the blank lines that are no rows: all of them if there are rows enough, else the last ones.
    fn finish(mut self) -> Block<'a> {
        let mut missing = self.header.height.saturating_sub(self.filled_rows);
        self.lines.retain(|line| {
            let keep = !line.text.is_empty() || missing > 0;
            missing -= usize::from(keep && line.text.is_empty());
            keep
        });
        Block { name: None, lines: self.lines, fault: None }
    }
}
