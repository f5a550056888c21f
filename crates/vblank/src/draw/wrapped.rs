//! Pixmaps wrapped round like wallpaper.
//!
//! A row is written in whole runs from its left end, so no run overlaps another. One that crosses the
//! picture's edge is put together from its two ends.

use wide::u8x16;

use super::Canvas;
use crate::lanes::{ALL_LANES, LANE_NUMBERS, LANES, NO_LANES, Run, first_lanes, load, merge};
use crate::{Pixmap, Point, Rect, Size};

/// From this many runs on, a call into the browser copies them sooner.
const LONG_COPY: usize = 8;
/// With this many rows to each copy, it is quicker to blit them one by one.
const LEAST_BLIT_ROWS: i32 = 6;

impl Canvas {
    /// Fills `area` with copies of `pixmap`, one of which has its top left corner at `top_left`.
    /// Move that point to scroll.
    pub fn blit_wrapped(&mut self, pixmap: &Pixmap, area: impl Into<Rect>, top_left: impl Into<Point>) {
        self.wrap(pixmap, area.into(), top_left.into());
    }

    /// Like [`blit_wrapped`](Self::blit_wrapped), but the picture is moved by a further `offset(y)` for
    /// each row `y`: ripples, heat haze, and floors that scroll faster towards the viewer.
    ///
    /// ```
    /// use vblank::{Angle, Canvas, Pixmap};
    /// let stripes = Pixmap::from_fn((16, 1), |x, _| if x < 8 { 1 } else { 9 })?;
    /// let mut canvas = Canvas::new((320, 200))?;
    /// let ripple = |y| ((Angle::degrees(y * 12).sin() * 4).round(), 0);
    /// canvas.blit_wrapped_with(&stripes, (0, 120, 320, 80), (0, 0), ripple);
    /// # Ok::<(), vblank::Error>(())
    /// ```
    pub fn blit_wrapped_with<P: Into<Point>>(
        &mut self,
        pixmap: &Pixmap,
        area: impl Into<Rect>,
        top_left: impl Into<Point>,
        mut offset: impl FnMut(i32) -> P,
    ) {
        self.wrap_rows(pixmap, area.into(), top_left.into(), &mut |y| offset(y).into());
    }

    fn wrap(&mut self, pixmap: &Pixmap, area: Rect, corner: Point) {
        let area = area.intersection(self.visible());
        let Size { width, height } = pixmap.size();
        if width < LANES as i32 || height.min(area.height) < LEAST_BLIT_ROWS || area.is_empty() {
            return self.wrap_rows(pixmap, area, corner, &mut |_| Point::ZERO);
        }
        let whole_clip = self.clip;
        self.clip = area.moved(self.origin);
        let left = area.x - wrapped(area.x, corner.x, 0, width) as i32;
        let top = area.y - wrapped(area.y, corner.y, 0, height) as i32;
        for y in (top..area.bottom()).step_by(height as usize) {
            for x in (left..area.right()).step_by(width as usize) {
                self.blit(pixmap, (x, y));
            }
        }
        self.clip = whole_clip;
    }

    fn wrap_rows(
        &mut self,
        pixmap: &Pixmap,
        area: Rect,
        corner: Point,
        offset: &mut dyn FnMut(i32) -> Point,
    ) {
        let area = area.intersection(self.visible());
        if area.is_empty() {
            return;
        }
        let width = pixmap.width() as usize;
        let last_run = (area.width as usize - 1) / LANES;
        let beyond = !first_lanes(area.width as usize - last_run * LANES);
        for y in area.y..area.bottom() {
            let offset = offset(y);
            let pixels = &pixmap.with_slack()[wrapped(y, corner.y, offset.y, pixmap.height()) * width..];
            let row = Row { pixels, width, keyed: if pixmap.is_opaque() { NO_LANES } else { ALL_LANES } };
            let column = wrapped(area.x, corner.x, offset.x, pixmap.width());
            let start = self.offset_of(Point::new(area.x, y));
            let runs = &mut self.pixmap.with_slack_mut()[start..].as_chunks_mut().0[..last_run + 1];
            let before = u8x16::from_array(runs[last_run]);
            if width < LANES {
                row.repeat_narrow(column, runs);
            } else {
                row.repeat_wide(column, runs, pixmap.is_opaque());
            }
            merge(&mut runs[last_run], before, beyond);
        }
    }
}

/// How far `at` is into a copy of a picture that has been moved to `corner`, and then by `offset`.
#[inline(always)]
fn wrapped(at: i32, corner: i32, offset: i32, length: i32) -> usize {
    (i64::from(at) - i64::from(corner) - i64::from(offset)).rem_euclid(length.into()) as usize
}

/// One row of the picture, and what follows it.
#[derive(Clone, Copy)]
struct Row<'a> {
    pixels: &'a [u8],
    width: usize,
    /// The lanes in which index 0 is transparent.
    keyed: u8x16,
}

impl Row<'_> {
    #[inline(always)]
    fn lay(self, over: u8x16, under: &mut Run) {
        *under = (over | (u8x16::from_array(*under) & over.simd_eq(NO_LANES) & self.keyed)).to_array();
    }

    /// The whole row is in one run, and is shuffled into place.
    #[inline(always)]
    fn repeat_narrow(self, column: usize, runs: &mut [Run]) {
        let pixels = load(self.pixels, 0);
        let width = u8x16::splat(self.width as u8);
        // Taking too much from a lane wraps it round to more than it was.
        let reduced = |lanes: u8x16, by: u8x16| lanes.min(lanes - by);
        let mut order = LANE_NUMBERS + u8x16::splat(column as u8);
        for doublings in (0..4).rev() {
            order = reduced(order, u8x16::splat((self.width << doublings) as u8));
        }
        let step = u8x16::splat((LANES % self.width) as u8);
        for run in runs {
            self.lay(pixels.shuffle_zeroing(order), run);
            order = reduced(order + step, width);
        }
    }

    #[inline(always)]
    fn repeat_wide(self, mut column: usize, mut runs: &mut [Run], opaque: bool) {
        let head = load(self.pixels, 0);
        while !runs.is_empty() {
            let (whole, ragged) = self.pixels[column..self.width].as_chunks::<LANES>();
            let count = whole.len().min(runs.len());
            let (targets, rest) = runs.split_at_mut(count);
            if opaque && count >= LONG_COPY {
                targets.copy_from_slice(&whole[..count]);
            } else {
                for (&over, under) in whole.iter().zip(targets) {
                    self.lay(u8x16::from_array(over), under);
                }
            }
            let Some((seam, rest)) = rest.split_first_mut() else { return };
            let tail = load(self.pixels, self.width - ragged.len()) & first_lanes(ragged.len());
            self.lay(tail | head.shuffle_zeroing(LANE_NUMBERS - u8x16::splat(ragged.len() as u8)), seam);
            column = LANES - ragged.len();
            runs = rest;
        }
    }
}
