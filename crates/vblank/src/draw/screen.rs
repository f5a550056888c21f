//! The back buffer, and the palette through which it is shown.

use std::ops::{Deref, DerefMut};

use super::Canvas;
use crate::{Error, Palette, Pixmap, Point, Rgb, Size};

/// The frame being drawn: a [`Canvas`] with a palette.
///
/// Before each `draw` the machine clears it to index 0 and resets the clip, the origin and the palette,
/// so a frame depends on nothing but the game's state and the moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    canvas: Canvas,
    palette: Palette,
    /// Row, index and colour, in row order.
    scanline_changes: Vec<(i32, u8, Rgb)>,
}

impl Screen {
    /// The most pixels along a side.
    pub const MAX_SIDE: i32 = 2048;

    /// A black screen with the VGA palette. A side outside 1 to [`MAX_SIDE`](Self::MAX_SIDE) is refused.
    pub fn new(size: impl Into<Size>) -> Result<Self, Error> {
        Ok(Self::blank(size.into().within(Self::MAX_SIDE, "the screen")?))
    }

    pub(crate) fn blank(size: Size) -> Self {
        Self { canvas: Pixmap::blank(size).into(), palette: Palette::vga(), scanline_changes: Vec::new() }
    }

    pub(crate) fn reset(&mut self, size: Size, palette: &Palette) {
        self.canvas.pixmap.reset(size);
        self.canvas.clip = size.into();
        self.canvas.origin = Point::ZERO;
        self.palette.clone_from(palette);
        self.scanline_changes.clear();
    }

    /// The colours in force at the top of the frame.
    pub const fn palette(&self) -> &Palette {
        &self.palette
    }

    /// The colours, to fade, cycle or replace for this frame.
    pub const fn palette_mut(&mut self) -> &mut Palette {
        &mut self.palette
    }

    /// Shows `index` as `colour` from `row` down, like a palette write in the horizontal blank.
    /// Call it for many rows to make copper bars, or a sky of more than 256 colours.
    /// The palette's fades do not reach these colours: [mix](Rgb::mix) them yourself.
    pub fn set_colour_from(&mut self, row: i32, index: u8, colour: Rgb) {
        let place = self.scanline_changes.partition_point(|&(earlier, ..)| earlier <= row);
        self.scanline_changes.insert(place, (row, index, colour));
    }

    /// Expands the frame through the palette into `rgba`, four bytes a pixel, resizing it to fit.
    pub fn write_rgba(&self, rgba: &mut Vec<u8>) {
        let bytes = |colour: Rgb| u32::from_le_bytes([colour.r, colour.g, colour.b, 255]);
        let mut table = [0; 256];
        table.iter_mut().zip(self.palette.colours()).for_each(|(entry, &colour)| *entry = bytes(colour));
        let pixels = self.pixmap().pixels();
        rgba.resize(pixels.len() * 4, 0);
        let mut done = 0;
        for &(row, index, colour) in &self.scanline_changes {
            let end = (row.max(0).min(self.height()) * self.width()) as usize;
            expand(&pixels[done..end], &table, &mut rgba[done * 4..]);
            done = end;
            table[usize::from(index)] = bytes(colour);
        }
        expand(&pixels[done..], &table, &mut rgba[done * 4..]);
    }
}

#[inline(never)]
fn expand(pixels: &[u8], table: &[u32; 256], rgba: &mut [u8]) {
    let colour = |index: u8| table[usize::from(index)];
    let (fours, rest) = pixels.as_chunks::<4>();
    let (whole, tail) = rgba.split_at_mut(fours.len() * 16);
    for (&[a, b, c, d], out) in fours.iter().zip(whole.as_chunks_mut::<16>().0) {
        let out = out.as_chunks_mut::<4>().0;
        out[0] = colour(a).to_le_bytes();
        out[1] = colour(b).to_le_bytes();
        out[2] = colour(c).to_le_bytes();
        out[3] = colour(d).to_le_bytes();
    }
    for (&index, out) in rest.iter().zip(tail.as_chunks_mut::<4>().0) {
        *out = colour(index).to_le_bytes();
    }
}

impl Deref for Screen {
    type Target = Canvas;
    #[inline]
    fn deref(&self) -> &Canvas {
        &self.canvas
    }
}

impl DerefMut for Screen {
    #[inline]
    fn deref_mut(&mut self) -> &mut Canvas {
        &mut self.canvas
    }
}
