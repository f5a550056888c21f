//! What a shape is drawn in: a colour, an ordered dither, or a table applied to what is already there.

use super::Canvas;
use super::canvas::fill_run;
use crate::{Blend, Point, Rect, Remap};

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

/// A pixel's turn, 0 to 15, in Bayer's 4x4 ordered dither.
#[inline]
pub(super) fn dither_rank(x: i32, y: i32) -> u8 {
    const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    BAYER[y as usize & 3][x as usize & 3]
}

impl Canvas {
    pub(super) fn paint(&mut self, area: Rect, paint: Paint) {
        self.for_each_row(area, |first, row| match paint {
            Paint::Solid(colour) => fill_run(row, colour),
            Paint::Dither(base, second, level) => {
                row.fill(base);
                stipple(first, row, second, level);
            }
            Paint::Stipple(colour, level) => stipple(first, row, colour, level),
            Paint::Remap(table) => remap(row, table.table()),
            Paint::Blend(over, table) => row.iter_mut().for_each(|under| *under = table.get(over, *under)),
        });
    }

    /// Paints the columns from `left` up to but not including `right`, in the rows from `top` to `bottom`.
    pub(super) fn paint_between(&mut self, [left, top, right, bottom]: [i64; 4], paint: Paint) {
        // Whatever lies further out than this cannot be visible, and what is left cannot overflow.
        let near = |edge: i64| edge.clamp(-(3 << 28), 3 << 28) as i32;
        let (left, top) = (near(left), near(top));
        self.paint(Rect::new(left, top, near(right) - left, near(bottom) - top), paint);
    }
}

fn stipple(first: Point, row: &mut [u8], colour: u8, level: u8) {
    let chosen = |phase: i32| if dither_rank(first.x + phase, first.y) < level { 255 } else { 0 };
    let pattern = [chosen(0), chosen(1), chosen(2), chosen(3)];
    let (mask, ink) = (u32::from_ne_bytes(pattern), u32::from_ne_bytes([colour; 4]));
    let (fours, rest) = row.as_chunks_mut();
    for four in fours {
        *four = (u32::from_ne_bytes(*four) & !mask | ink & mask).to_ne_bytes();
    }
    for (pixel, mask) in rest.iter_mut().zip(pattern) {
        *pixel = *pixel & !mask | colour & mask;
    }
}

fn remap(row: &mut [u8], table: &[u8; 256]) {
    let changed = |pixel: u8| table[usize::from(pixel)];
    let (fours, rest) = row.as_chunks_mut();
    for [a, b, c, d] in fours {
        (*a, *b, *c, *d) = (changed(*a), changed(*b), changed(*c), changed(*d));
    }
    rest.iter_mut().for_each(|pixel| *pixel = changed(*pixel));
}
