//! How text looks, and where its lines break. Measuring needs no canvas.

use crate::values::clamp;
use crate::{Font, Remap, Size};

/// Which part of each line lies at the x that text is drawn at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Align {
    /// Its left end.
    #[default]
    Left,
    /// Its middle.
    Centre,
    /// Its right end: the last column drawn is the one before x.
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colouring<'a> {
    Solid(u8),
    Own,
    Rows(&'a [u8]),
    Tinted(&'a Remap),
}

/// A font, a colour and a layout for [`Canvas::text_with`](crate::Canvas::text_with).
///
/// ```
/// use vblank::{Align, Canvas, Size, TextStyle};
/// let notice = TextStyle::new(14).align(Align::Centre).shadow(6).wrap(80);
/// assert!(notice.lines("Insert coin to play").eq(["Insert", "coin to", "play"]));
/// assert_eq!(notice.measure("Insert coin to play"), Size::new(56, 24));
/// Canvas::new((320, 200))?.text_with("Insert coin to play", (160, 88), notice);
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct TextStyle<'a> {
    pub(super) font: &'a Font,
    pub(super) colouring: Colouring<'a>,
    pub(super) align: Align,
    pub(super) shadow: Option<u8>,
    pub(super) outline: Option<u8>,
    pub(super) scale: i32,
    pub(super) revealed: usize,
    wrap: Option<i32>,
    spacing: (i32, i32),
}

impl<'a> TextStyle<'a> {
    /// The built-in font in one colour.
    pub const fn new(colour: u8) -> Self {
        Self { colouring: Colouring::Solid(colour), ..Self::coloured(Font::builtin()) }
    }

    /// `font` in the colours that its glyphs were drawn in.
    pub const fn coloured(font: &'a Font) -> Self {
        Self {
            font,
            colouring: Colouring::Own,
            align: Align::Left,
            shadow: None,
            outline: None,
            scale: 1,
            revealed: usize::MAX,
            wrap: None,
            spacing: (0, 0),
        }
    }

    /// Sets the font.
    pub const fn font(self, font: &'a Font) -> Self {
        Self { font, ..self }
    }

    /// Draws the glyphs in one colour.
    pub const fn colour(self, colour: u8) -> Self {
        Self { colouring: Colouring::Solid(colour), ..self }
    }

    /// Draws the glyphs in bands of `colours`, spread evenly from the top of the line to its bottom.
    pub const fn gradient(self, colours: &'a [u8]) -> Self {
        Self { colouring: Colouring::Rows(colours), ..self }
    }

    /// Draws the glyphs in their own colours, changed by a table.
    pub const fn tint(self, table: &'a Remap) -> Self {
        Self { colouring: Colouring::Tinted(table), ..self }
    }

    /// Sets the alignment.
    pub const fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Adds a shadow, one of the font's pixels down and to the right.
    pub const fn shadow(self, colour: u8) -> Self {
        Self { shadow: Some(colour), ..self }
    }

    /// Adds a line one pixel thick round the glyphs.
    pub const fn outline(self, colour: u8) -> Self {
        Self { outline: Some(colour), ..self }
    }

    /// Enlarges the glyphs a whole number of times, from 1 to 256.
    pub const fn scale(self, times: i32) -> Self {
        Self { scale: clamp(times, 1, 256), ..self }
    }

    /// Breaks lines so that none is wider than `width` pixels: at spaces, or within a word too long for
    /// a line of its own. A line always takes at least one character.
    pub const fn wrap(self, width: i32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// Adds pixels between glyphs and between lines, or takes them away: up to 4096 either way.
    pub const fn spacing(self, across: i32, down: i32) -> Self {
        Self { spacing: (clamp(across, -4096, 4096), clamp(down, -4096, 4096)), ..self }
    }

    /// Shows only the first `characters`, each where it will finally stand, for a typewriter effect.
    pub const fn reveal(self, characters: usize) -> Self {
        Self { revealed: characters, ..self }
    }

    /// The distance from the top of one line to the top of the next.
    pub const fn line_height(&self) -> i32 {
        clamp(self.font.height() * self.scale + self.spacing.1, 1, i32::MAX)
    }

    /// The room that `text` takes up, not counting shadow and outline. Empty text is one line high.
    pub fn measure(&self, text: &str) -> Size {
        let (mut width, mut height) = (0, self.font.height() * self.scale - self.line_height());
        for line in self.lines(text) {
            width = width.max(self.width(line));
            height = height.saturating_add(self.line_height());
        }
        Size::new(width.min(i32::MAX.into()) as i32, height)
    }

    /// The lines that `text` is drawn as: broken at each newline, and [wrapped](Self::wrap).
    pub fn lines<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> + use<'a, 't> {
        let style = *self;
        let mut rest = Some(text);
        std::iter::from_fn(move || {
            let line;
            (line, rest) = style.first_line(rest?);
            Some(line)
        })
    }

    pub(super) fn width(&self, line: &str) -> i64 {
        (line.chars().map(|character| self.advance(character)).sum::<i64>() - self.gap()).max(0)
            * i64::from(!line.is_empty())
    }

    /// How far the pen moves for a character: never backwards.
    pub(super) fn advance(&self, character: char) -> i64 {
        if character == '\r' {
            return 0;
        }
        (i64::from(self.font.glyph(character).size().width * self.scale) + self.gap()).max(0)
    }

    fn gap(&self) -> i64 {
        (self.font.gap() * self.scale + self.spacing.0).into()
    }

    /// The first line of `text`, and what is left for further lines.
    pub(super) fn first_line<'t>(&self, text: &'t str) -> (&'t str, Option<&'t str>) {
        let mut pen = 0;
        let mut word_end = None;
        let mut in_word = false;
        for (place, character) in text.char_indices() {
            let (line, rest) = cut(text, place);
            if let Some(rest) = after_newline(rest) {
                return (line, Some(rest));
            }
            let Some(limit) = self.wrap else { continue };
            if character == ' ' && in_word {
                word_end = Some(place);
            }
            in_word = character != ' ';
            pen += self.advance(character);
            if pen - self.gap() > limit.into() && place > 0 {
                let (line, rest) = cut(text, word_end.unwrap_or(place));
                let rest = cut(rest, rest.bytes().take_while(|&byte| byte == b' ').count()).1;
                return (line, after_newline(rest).or((!rest.is_empty()).then_some(rest)));
            }
        }
        (text, None)
    }
}

fn after_newline(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'\n', ..] => text.get(1..),
        [b'\r', b'\n', ..] => text.get(2..),
        _ => None,
    }
}

/// `split_at` without its panic message, which would add Unicode tables to the download.
fn cut(text: &str, place: usize) -> (&str, &str) {
    text.split_at_checked(place).unwrap_or((text, ""))
}
