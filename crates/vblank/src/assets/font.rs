//! Fonts: a picture for each character, and a rule for the characters that have none.

use std::sync::Arc;

use super::{Pixmap, Sheet, builtin_font};
use crate::{Error, Size};

/// The glyphs that text is drawn with: the [built-in](Self::builtin) ones, or pictures of your own.
/// Clones share them.
///
/// A font without Latin-1's small letters shows capitals for them, and one without a space leaves a gap. Any
/// other missing character shows the font's `'\u{fffd}'` if it has one, or else a hollow box.
///
/// ```
/// use vblank::{Font, Pixmap, Sheet, TextStyle};
/// let strip = Pixmap::from_text("6 3 2\n. 0\nx 15\nx.x.x.\nxxx.x.\nx.x.x.")?;
/// let font = Font::from_sheet(&Sheet::grid(&strip, (3, 3))?, "HI")?.proportional(1, 2);
/// assert_eq!(TextStyle::coloured(&font).measure("hi").width, 5);
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Font {
    /// In character order. The built-in font has none.
    pictures: Option<Arc<[(char, Pixmap)]>>,
    height: i32,
    gap: i32,
    space_width: i32,
    placeholder_width: i32,
    placeholder_colour: u8,
}

static BUILTIN: Font =
    Font { pictures: None, height: 8, gap: 0, space_width: 8, placeholder_width: 8, placeholder_colour: 15 };

impl Font {
    /// The 8x8 font: ASCII, Latin-1, box drawing, blocks and shades, and `←↑→↓◄▲►▼♥♦♣♠★♪•■…€✓`.
    pub const fn builtin() -> &'static Self {
        &BUILTIN
    }

    /// A font whose glyphs are the frames of `sheet`, one for each of `characters` in turn.
    /// Spare frames are ignored. Refuses too few frames, no characters, or one given twice.
    pub fn from_sheet(sheet: &Sheet, characters: &str) -> Result<Self, Error> {
        let wanted = characters.chars().count();
        let frames = sheet.frames().len();
        if wanted > frames {
            return Err(Error::new(format!("the font has {wanted} characters but only {frames} frames")));
        }
        Self::from_pixmaps(characters.chars().zip(sheet.frames().iter().map(|frame| frame.pixmap().clone())))
    }

    /// A font from a picture for each character. Each glyph takes up its picture's width, and all hang
    /// from the top of the line. Refuses no glyphs, or a character given twice.
    pub fn from_pixmaps(glyphs: impl IntoIterator<Item = (char, Pixmap)>) -> Result<Self, Error> {
        let mut pictures: Vec<(char, Pixmap)> = Vec::new();
        for (character, picture) in glyphs {
            match pictures.binary_search_by_key(&character, |glyph| glyph.0) {
                Ok(_) => return Err(Error::new(format!("the font has two glyphs for '{character}'"))),
                Err(place) => pictures.insert(place, (character, picture)),
            }
        }
        let all = || pictures.iter().map(|(_, picture)| picture);
        let height = all().map(Pixmap::height).max().ok_or_else(|| Error::new("a font needs a glyph"))?;
        let width = all().map(Pixmap::width).max().unwrap_or(1);
        let placeholder_colour = all().flat_map(Pixmap::pixels).copied().find(|&c| c != 0).unwrap_or(15);
        let pictures = Some(pictures.into());
        Ok(Self {
            pictures,
            height,
            gap: 0,
            space_width: width,
            placeholder_width: width,
            placeholder_colour,
        })
    }

    /// A copy in which each glyph is only as wide as its opaque pixels, with `gap` pixels between glyphs
    /// and a space, or any blank glyph, of `space_width`. It works on the built-in font too.
    #[must_use]
    pub fn proportional(&self, gap: u8, space_width: u8) -> Self {
        let blank = || Pixmap::new((space_width.into(), 1)).ok();
        let trimmed = |character| {
            let picture = self.glyph(character).trimmed();
            Some((character, if character == ' ' { picture } else { picture.or_else(blank) }?))
        };
        let pictures = match &self.pictures {
            Some(pictures) => pictures.iter().filter_map(|glyph| trimmed(glyph.0)).collect(),
            None => builtin_font::characters().filter_map(trimmed).collect(),
        };
        Self { pictures: Some(pictures), gap: gap.into(), space_width: space_width.into(), ..*self }
    }

    /// The height of a line.
    pub const fn height(&self) -> i32 {
        self.height
    }

    /// Whether `character` shows as something other than the placeholder.
    pub fn has(&self, character: char) -> bool {
        self.known(character).is_some()
    }

    pub(crate) const fn gap(&self) -> i32 {
        self.gap
    }

    pub(crate) fn glyph(&self, character: char) -> Glyph<'_> {
        let size = Size::new(self.placeholder_width, self.height);
        let placeholder = Glyph::Placeholder(size, self.placeholder_colour);
        self.known(character).or_else(|| self.own('\u{fffd}')).unwrap_or(placeholder)
    }

    /// The built-in font's glyph, with a short cut for ASCII.
    #[inline(always)]
    pub(crate) fn builtin_glyph(character: char) -> Glyph<'static> {
        builtin_font::ascii(character).map_or_else(|| BUILTIN.glyph(character), Glyph::Bits)
    }

    fn known(&self, character: char) -> Option<Glyph<'_>> {
        self.own(character).or_else(|| match character {
            ' ' => Some(Glyph::Blank(self.space_width)),
            '\t' | '\u{a0}' => self.known(' '),
            // Latin-1 keeps its capitals 32 places back, as ASCII does.
            'a'..='z' | 'à'..='ö' | 'ø'..='þ' => self.own((character as u8 - 32).into()),
            '‘' | '’' => self.own('\''),
            '“' | '”' => self.own('"'),
            '–' | '—' | '−' => self.own('-'),
            _ => None,
        })
    }

    fn own(&self, character: char) -> Option<Glyph<'_>> {
        let Some(pictures) = &self.pictures else { return builtin_font::bitmap(character).map(Glyph::Bits) };
        let place = pictures.binary_search_by_key(&character, |glyph| glyph.0).ok()?;
        Some(Glyph::Picture(&pictures[place].1))
    }
}

impl Default for Font {
    fn default() -> Self {
        BUILTIN.clone()
    }
}

/// What one character looks like.
#[derive(Clone, Copy)]
pub(crate) enum Glyph<'a> {
    Bits(&'a [u8; 8]),
    Picture(&'a Pixmap),
    Blank(i32),
    Placeholder(Size, u8),
}

impl Glyph<'_> {
    pub fn size(self) -> Size {
        match self {
            Self::Bits(_) => Size::new(8, 8),
            Self::Picture(picture) => picture.size(),
            Self::Blank(width) => Size::new(width, 0),
            Self::Placeholder(size, _) => size,
        }
    }

    /// The colour of a pixel within its size: 0 where it is transparent.
    #[inline(always)]
    pub fn pixel(self, x: i32, y: i32) -> u8 {
        match self {
            Self::Bits(rows) => (rows[y as usize & 7] >> x & 1) * 15,
            Self::Picture(picture) => picture.get((x, y)).unwrap_or(0),
            Self::Blank(_) => 0,
            Self::Placeholder(size, colour) => {
                // The last column and row stay clear, to part it from its neighbours.
                let (right, bottom) = ((size.width - 2).max(0), (size.height - 2).max(0));
                let on_box = x <= right && y <= bottom && (x == 0 || y == 0 || x == right || y == bottom);
                if on_box { colour } else { 0 }
            }
        }
    }

    /// Its picture without the clear columns at either side, unless it is all clear.
    fn trimmed(self) -> Option<Pixmap> {
        let Size { width, height } = self.size();
        let inked = |x: &i32| (0..height).any(|y| self.pixel(*x, y) != 0);
        let (left, right) = ((0..width).find(inked)?, (0..width).rfind(inked)?);
        Pixmap::from_fn((right - left + 1, height), |x, y| self.pixel(left + x, y)).ok()
    }
}
