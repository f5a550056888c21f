//! What a shape is drawn in: a colour, an ordered dither, or a table applied to what is already there.

use crate::{Blend, Point, Remap};

/// What a shape does to each of its pixels. A colour index converts to it, and so does a `&Remap`.
///
/// A shape touches each pixel once, so shadows and glass come out even. Dither patterns are fixed to the
/// canvas's origin: they join up between shapes, and scroll with the camera.
///
/// ```
/// use vblank::{Canvas, Paint, Palette};
/// let shadow = Palette::vga().light(50);
/// let mut canvas = Canvas::new((64, 64))?;
/// canvas.fill_circle((32, 32), 30, Paint::Dither(2, 10, 8));
/// canvas.fill_ellipse((20, 40, 24, 8), &shadow);
/// canvas.line((0, 0), (63, 63), 15);
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paint<'a> {
    /// One colour. Index 0 is written like any other, which cuts a hole in a pixmap.
    Solid(u8),
    /// Two colours, and how many pixels in 16 take the second.
    Dither(u8, u8, u8),
    /// A colour, and how many pixels in 16 take it. The others are left alone.
    Stipple(u8, u8),
    /// What is there, changed by a table: a shadow or a light.
    Remap(&'a Remap),
    /// A colour mixed with what is there by a table: translucent or additive.
    Blend(u8, &'a Blend),
    /// A table, and how many pixels in 16 are changed by it: a shadow or a light that thins out.
    StippledRemap(&'a Remap, u8),
}

impl From<u8> for Paint<'_> {
    fn from(colour: u8) -> Self {
        Self::Solid(colour)
    }
}

impl<'a> From<&'a Remap> for Paint<'a> {
    fn from(table: &'a Remap) -> Self {
        Self::Remap(table)
    }
}

impl Paint<'_> {
    /// What the pixel at `at` becomes.
    #[inline(always)]
    pub(super) fn over(self, under: u8, at: Point) -> u8 {
        let either =
            |level: u8, chosen: u8, other: u8| if dither_rank(at.x, at.y) < level { chosen } else { other };
        match self {
            Self::Solid(colour) => colour,
            Self::Dither(base, second, level) => either(level, second, base),
            Self::Stipple(colour, level) => either(level, colour, under),
            Self::Remap(table) => table.get(under),
            Self::Blend(over, table) => table.get(over, under),
            Self::StippledRemap(table, level) => either(level, table.get(under), under),
        }
    }
}

/// Each pixel's turn, 0 to 15, in Bayer's 4x4 ordered dither.
pub(super) const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

#[inline]
pub(super) fn dither_rank(x: i32, y: i32) -> u8 {
    BAYER[y as usize & 3][x as usize & 3]
}
