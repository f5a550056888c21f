//! The 256 colours that pixel indices stand for.

use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut, RangeBounds};

use super::palette_effects::span;
use crate::Error;

/// A colour, eight bits a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rgb {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
}

impl Rgb {
    /// Black.
    pub const BLACK: Self = Self::new(0, 0, 0);
    /// White.
    pub const WHITE: Self = Self::new(255, 255, 255);

    /// The colour with these channels.
    pub const fn new(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b }
    }

    /// The colour written `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self::new((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// The colour with these six-bit channels, 0 to 63, as the VGA's DAC takes them.
    pub const fn vga(r: u8, g: u8, b: u8) -> Self {
        const fn widen(level: u8) -> u8 {
            (((level & 63) as u32 * 255 + 31) / 63) as u8
        }
        Self::new(widen(r), widen(g), widen(b))
    }
}

/// 256 colours, indexed by `u8`. The default is [`Palette::vga`].
///
/// ```
/// use vblank::{Palette, Rgb};
/// let mut palette = Palette::vga();
/// assert_eq!(palette[14], Rgb::hex(0xffff55));
/// palette[14] = Rgb::hex(0xffcc00);
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Palette {
    colours: [Rgb; 256],
    /// A bit for each index.
    reserved: [u8; 32],
    /// A bit for each index that a short palette was filled up with, and that has not been set since.
    padding: [u8; 32],
}

// Palettes that look the same are equal, however they were made.
impl PartialEq for Palette {
    fn eq(&self, other: &Self) -> bool {
        self.colours == other.colours && self.reserved == other.reserved
    }
}

impl Hash for Palette {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.colours, self.reserved).hash(state);
    }
}

impl Palette {
    /// A palette of these colours.
    pub const fn new(colours: [Rgb; 256]) -> Self {
        Self { colours, reserved: [0; 32], padding: [0; 32] }
    }

    /// A palette from red, green and blue bytes of 0 to 255, for up to 256 colours. The rest are black,
    /// and [`nearest`](Self::nearest) passes over them until they are set.
    /// Refuses a length that is not 1 to 256 whole colours.
    pub fn from_rgb_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::from_triples(bytes, Rgb::new)
    }

    /// Like [`from_rgb_bytes`](Self::from_rgb_bytes), for the levels of 0 to 63 in a DOS `.pal` file.
    /// Refuses a higher level.
    pub fn from_vga_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let palette = Self::from_triples(bytes, Rgb::vga)?;
        let Some(place) = bytes.iter().position(|&level| level > 63) else { return Ok(palette) };
        let index = place / 3;
        let level = bytes[place];
        Err(Error::new(format!("colour {index} has a level of {level}, but a VGA level is at most 63")))
    }

    fn from_triples(bytes: &[u8], colour: fn(u8, u8, u8) -> Rgb) -> Result<Self, Error> {
        let (triples, spare) = bytes.as_chunks();
        let length = bytes.len();
        if !(1..=256).contains(&triples.len()) || !spare.is_empty() {
            return Err(Error::new(format!(
                "a palette is 1 to 256 colours of 3 bytes each, not {length} bytes"
            )));
        }
        let mut palette = Self { padding: [u8::MAX; 32], ..Self::new([Rgb::BLACK; 256]) };
        for (index, &[r, g, b]) in (0..=u8::MAX).zip(triples) {
            palette[index] = colour(r, g, b);
        }
        Ok(palette)
    }

    /// Mode 13h's palette: 16 EGA colours, 16 greys, nine rings of 24 hues, then black.
    /// Index 16 is an opaque black.
    pub fn vga() -> Self {
        const GREYS: [u8; 16] = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];
        const RINGS: [[u8; 5]; 9] = [
            [0, 16, 31, 47, 63],
            [31, 39, 47, 55, 63],
            [45, 49, 54, 58, 63],
            [0, 7, 14, 21, 28],
            [14, 17, 21, 24, 28],
            [20, 22, 24, 26, 28],
            [0, 4, 8, 12, 16],
            [8, 10, 12, 14, 16],
            [11, 12, 13, 15, 16],
        ];
        Self::new(std::array::from_fn(|index| match index {
            // IBM's monitors halved the green of dark yellow, to make brown.
            6 => Rgb::vga(42, 21, 0),
            0..16 => {
                let level = |bit: usize| ((index >> bit & 1) * 42 + (index >> 3) * 21) as u8;
                Rgb::vga(level(2), level(1), level(0))
            }
            16..32 => Rgb::vga(GREYS[index - 16], GREYS[index - 16], GREYS[index - 16]),
            32..248 => {
                let level = |shift: usize| {
                    let place = (index - 32 + shift) % 24;
                    RINGS[(index - 32) / 24][place.min(16_usize.saturating_sub(place)).min(4)]
                };
                Rgb::vga(level(0), level(16), level(8))
            }
            _ => Rgb::BLACK,
        }))
    }

    /// All the colours, in index order.
    pub const fn colours(&self) -> &[Rgb; 256] {
        &self.colours
    }

    /// All the colours, to change.
    pub const fn colours_mut(&mut self) -> &mut [Rgb; 256] {
        &mut self.colours
    }

    /// Keeps `indices` out of what [`nearest`](Self::nearest) and the tables choose from. Reserve the ranges
    /// that you [`cycle`](Self::cycle), or shadows will shimmer.
    pub fn reserve(&mut self, indices: impl RangeBounds<u8>) {
        span(indices).for_each(|index| self.reserved[index / 8] |= 1 << (index % 8));
    }

    /// Whether it is neither reserved nor padding.
    pub(super) fn can_choose(&self, index: u8) -> bool {
        let is_in = |bits: &[u8; 32]| bits[usize::from(index / 8)] >> (index % 8) & 1 == 1;
        let is_padding = is_in(&self.padding) && self[index] == Rgb::BLACK;
        !is_in(&self.reserved) && !is_padding
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::vga()
    }
}

impl Index<u8> for Palette {
    type Output = Rgb;
    fn index(&self, index: u8) -> &Rgb {
        &self.colours[usize::from(index)]
    }
}

impl IndexMut<u8> for Palette {
    fn index_mut(&mut self, index: u8) -> &mut Rgb {
        self.padding[usize::from(index / 8)] &= !(1 << (index % 8));
        &mut self.colours[usize::from(index)]
    }
}
