//! Painting part of one row, which is what every filled shape comes down to.

use std::ops::Range;

use wide::{bytemuck, u8x16, u32x4};

use super::look_up::LookUp;
use super::paint::BAYER;
use super::{Canvas, Paint};
use crate::lanes::{ALL_LANES, LANES, first_lanes, load, merge, store};
use crate::{Point, Rect};

/// In wasm `fill` is a call into the browser, which costs more than a span shorter than this does.
const LONG_SPAN: usize = 192;

/// The clip rectangle of a canvas, and a paint. Places count from its top left corner, and may lie anywhere.
pub(super) struct Spans<'a> {
    pixels: &'a mut [u8],
    stride: usize,
    width: i64,
    height: i64,
    /// That corner's place from the origin, which fixes the dither.
    corner: Point,
    paint: &'a Paint<'a>,
    /// The paint's colour, if it is solid.
    solid: Option<u8x16>,
}

impl Canvas {
    /// Hands `draw` the spans. It is compiled twice, because a loop with a call in it keeps little in
    /// registers, and a solid colour needs no call.
    #[inline(always)]
    pub(super) fn with_spans(&mut self, paint: &Paint, draw: impl FnOnce(Spans)) {
        match *paint {
            Paint::Solid(colour) => draw(Spans { solid: Some(u8x16::splat(colour)), ..self.spans(paint) }),
            _ => draw(Spans { solid: None, ..self.spans(paint) }),
        }
    }

    #[inline(always)]
    pub(super) fn spans<'a>(&'a mut self, paint: &'a Paint<'a>) -> Spans<'a> {
        let visible = self.visible();
        let stride = self.width() as usize;
        let start = self.clip.y as usize * stride + self.clip.x as usize;
        Spans {
            pixels: &mut self.pixmap.with_slack_mut()[start..],
            stride,
            width: visible.width.into(),
            height: visible.height.into(),
            corner: visible.top_left(),
            paint,
            solid: if let Paint::Solid(colour) = *paint { Some(u8x16::splat(colour)) } else { None },
        }
    }

    /// The left and top of `area`, and the first column and row beyond it, as [`Spans`] counts them.
    #[inline(always)]
    pub(super) fn window_edges(&self, area: Rect) -> [i64; 4] {
        let (x, y) = self.in_window(area.top_left());
        [x, y, x + i64::from(area.width), y + i64::from(area.height)]
    }

    #[inline(always)]
    pub(super) fn in_window(&self, at: Point) -> (i64, i64) {
        let visible = self.visible();
        (i64::from(at.x) - i64::from(visible.x), i64::from(at.y) - i64::from(visible.y))
    }

    pub(super) fn paint(&mut self, area: Rect, paint: Paint) {
        let edges = self.window_edges(area);
        self.spans(&paint).paint_between(edges);
    }
}

impl Spans<'_> {
    /// Paints row `y` from column `left` up to but not including `right`.
    #[inline(always)]
    pub fn paint(&mut self, y: i64, left: i64, right: i64) {
        let (left, right) = (left.max(0), right.min(self.width));
        if left < right && self.has_row(y) {
            let offset = self.offset(left, y);
            let length = (right - left) as usize;
            match self.solid {
                Some(colours) => fill(self.pixels, [offset], length, colours),
                None => self.mix(left, y, length),
            }
        }
    }

    /// Paints the same columns of two rows, which may be the same row. One of them at least is visible.
    #[inline(always)]
    pub fn paint_twice(&mut self, upper: i64, lower: i64, left: i64, right: i64) {
        let (left, right) = (left.max(0), right.min(self.width));
        if left >= right {
            return;
        }
        let upper = if self.has_row(upper) { upper } else { lower };
        let lower = if self.has_row(lower) { lower } else { upper };
        let (offsets, length) =
            ([self.offset(left, upper), self.offset(left, lower)], (right - left) as usize);
        if let Some(colours) = self.solid {
            return fill(self.pixels, offsets, length, colours);
        }
        self.mix(left, upper, length);
        if lower != upper {
            self.mix(left, lower, length);
        }
    }

    /// Paints `rows` of a shape that is the same from either end and either side, of which one of each two is
    /// visible. `inset(row)` is how many pixels it leaves out at each side of its box, but never all.
    #[inline(always)]
    pub fn paint_mirrored(&mut self, edges: [i64; 4], rows: Range<i64>, mut inset: impl FnMut(i64) -> i64) {
        let [left, top, right, bottom] = edges;
        let is_whole = left >= 0 && top >= 0 && right <= self.width && bottom <= self.height;
        let Some(colours) = self.solid.filter(|_| is_whole) else {
            for row in rows {
                let inset = inset(row);
                self.paint_twice(top + row, bottom - 1 - row, left + inset, right - inset);
            }
            return;
        };
        let (mut upper, mut lower) =
            (self.offset(left, top + rows.start), self.offset(left, bottom - 1 - rows.start));
        for row in rows {
            let inset = inset(row) as usize;
            fill(self.pixels, [upper + inset, lower + inset], (right - left) as usize - 2 * inset, colours);
            upper += self.stride;
            lower = lower.wrapping_sub(self.stride);
        }
    }

    #[inline(always)]
    pub fn paint_between(&mut self, [left, top, right, bottom]: [i64; 4]) {
        let (left, top, right, bottom) =
            (left.max(0), top.max(0), right.min(self.width), bottom.min(self.height));
        if left >= right || top >= bottom {
            return;
        }
        let length = (right - left) as usize;
        let Some(colours) = self.solid else { return (top..bottom).for_each(|y| self.mix(left, y, length)) };
        if length >= LONG_SPAN {
            return (top..bottom).for_each(|y| {
                let offset = self.offset(left, y);
                self.pixels[offset..][..length].fill(colours.as_array()[0]);
            });
        }
        // From both ends at once, which halves the work of counting.
        let mut upper = self.offset(left, top);
        let mut lower = self.offset(left, bottom - 1);
        for _ in 0..(bottom - top + 1) as usize / 2 {
            fill(self.pixels, [upper, lower], length, colours);
            upper += self.stride;
            lower = lower.wrapping_sub(self.stride);
        }
    }

    #[inline(always)]
    fn has_row(&self, y: i64) -> bool {
        (y as u64) < self.height as u64
    }

    #[inline(always)]
    fn offset(&self, x: i64, y: i64) -> usize {
        y as usize * self.stride + x as usize
    }

    #[inline(always)]
    fn mix(&mut self, x: i64, y: i64, length: usize) {
        let (offset, first) =
            (self.offset(x, y), Point::new(self.corner.x + x as i32, self.corner.y + y as i32));
        mix_span(&mut self.pixels[offset..], length, first, self.paint);
    }
}

/// Fills `length` pixels from each of one or two offsets.
#[inline(always)]
fn fill<const ROWS: usize>(pixels: &mut [u8], offsets: [usize; ROWS], length: usize, colours: u8x16) {
    let first = offsets[0];
    let second = offsets[ROWS - 1];
    if ROWS == 2 && length <= 2 {
        // The two sides of a small outline would share a run, and one would wait for the other's store.
        let colour = colours.as_array()[0];
        pixels[first] = colour;
        pixels[first + length - 1] = colour;
        pixels[second] = colour;
        pixels[second + length - 1] = colour;
    } else if length <= LANES {
        let inside = first_lanes(length);
        store(pixels, first, inside.select(colours, load(pixels, first)));
        if ROWS == 2 {
            store(pixels, second, inside.select(colours, load(pixels, second)));
        }
    } else {
        let mut fill_run = {
            #[inline(always)]
            |x: usize| {
                store(pixels, first + x, colours);
                if ROWS == 2 {
                    store(pixels, second + x, colours);
                }
            }
        };
        let mut x = 0;
        while x < length - LANES {
            fill_run(x);
            x += LANES;
        }
        fill_run(length - LANES);
    }
}

/// Paints the first `length` of `pixels`, which begin at `first`.
#[inline(never)]
fn mix_span(pixels: &mut [u8], length: usize, first: Point, paint: &Paint) {
    let (chosen, table, colours) = match *paint {
        Paint::Solid(colour) => (ALL_LANES, None, u8x16::splat(colour)),
        Paint::Dither(base, second, level) => {
            (ALL_LANES, None, dither(first, level).select(u8x16::splat(second), u8x16::splat(base)))
        }
        Paint::Stipple(colour, level) => (dither(first, level), None, u8x16::splat(colour)),
        Paint::Remap(table) => (ALL_LANES, Some(table.table()), u8x16::splat(0)),
        Paint::Blend(over, table) => (ALL_LANES, Some(table.row(over)), u8x16::splat(0)),
        Paint::StippledRemap(table, level) => (dither(first, level), Some(table.table()), u8x16::splat(0)),
    };
    let mut left = length;
    for run in &mut pixels.as_chunks_mut().0[..length.div_ceil(LANES)] {
        let shown = chosen & first_lanes(left.min(LANES));
        let colours = match table {
            Some(table) => LookUp::new(table, run[0]).run(u8x16::from_array(*run), shown),
            None => colours,
        };
        merge(run, colours, shown);
        left = left.wrapping_sub(LANES);
    }
}

/// The lanes that `level` in 16 picks, in a run that begins at `first`.
#[inline(always)]
fn dither(first: Point, level: u8) -> u8x16 {
    let ranks =
        u32::from_le_bytes(BAYER[first.y as usize & 3]).rotate_right(8 * (first.x as u32 & 3)).to_le();
    bytemuck::cast::<_, u8x16>(u32x4::from_array([ranks, ranks, ranks, ranks])).simd_lt(u8x16::splat(level))
}
