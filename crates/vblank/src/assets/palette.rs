//! The 256 colours that pixel indices stand for.

use std::ops::{Index, IndexMut};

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
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Palette([Rgb; 256]);

impl Palette {
    /// A palette of these colours.
    pub const fn new(colours: [Rgb; 256]) -> Self {
        Self(colours)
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
        Self(std::array::from_fn(|index| match index {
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
        &self.0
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
        &self.0[usize::from(index)]
    }
}

impl IndexMut<u8> for Palette {
    fn index_mut(&mut self, index: u8) -> &mut Rgb {
        &mut self.0[usize::from(index)]
    }
}
