//! Dithered gradients and pools of light.
//!
//! A place along a ramp is counted in sixteenths of a step. The whole part picks an entry, and the
//! fraction says how many pixels in 16 take the next one.

use super::paint::{BAYER, dither_rank};
use super::{Canvas, Paint};
use crate::{Point, Rect, Remap};

/// The way that a gradient runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    /// From left to right.
    Horizontal,
    /// From top to bottom.
    Vertical,
}

impl Canvas {
    /// Fills `area` with a dithered run through the colours of `ramp`. An empty ramp draws nothing.
    ///
    /// ```
    /// use vblank::{Axis, Canvas};
    /// let mut sky = Canvas::new((320, 200))?;
    /// sky.gradient(sky.size(), &[1, 9, 11, 15], Axis::Vertical);
    /// assert_eq!((sky.get((0, 0)), sky.get((0, 199))), (Some(1), Some(15)));
    /// # Ok::<(), vblank::Error>(())
    /// ```
    pub fn gradient(&mut self, area: impl Into<Rect>, ramp: &[u8], axis: Axis) {
        self.paint_gradient(area.into(), ramp, axis);
    }

    /// Fills a circle with a dithered run through `ramp`, from the centre to the rim.
    /// A radius over 32767 counts as 32767.
    pub fn radial_gradient(&mut self, centre: impl Into<Point>, radius: i32, ramp: &[u8]) {
        if let Some(last) = ramp.len().checked_sub(1) {
            self.for_each_ring(centre.into(), radius, last, |ring, pixel| *pixel = ramp[ring]);
        }
    }

    /// Changes what is within a circle by `tables`: the first at the centre, dithering through the others
    /// to no change at the rim. It makes lamplight, halos and soft shadows.
    /// A radius over 32767 counts as 32767.
    pub fn glow(&mut self, centre: impl Into<Point>, radius: i32, tables: &[Remap]) {
        self.for_each_ring(centre.into(), radius, tables.len(), |ring, pixel| {
            *pixel = tables.get(ring).map_or(*pixel, |table| table.get(*pixel));
        });
    }

    fn paint_gradient(&mut self, area: Rect, ramp: &[u8], axis: Axis) {
        let Some(last) = ramp.len().checked_sub(1) else { return };
        let place =
            |at: i32, start: i32, length: i32| sixteenths(at.abs_diff(start), length as u32 - 1, last);
        let shown = area.intersection(self.visible());
        if shown.is_empty() {
            return;
        }
        let corner = self.offset_of(shown.top_left());
        let stride = self.width() as usize;
        for (row, y) in (shown.y..shown.bottom()).enumerate() {
            let pixels = corner + row * stride..corner + row * stride + shown.width as usize;
            match axis {
                Axis::Vertical => {
                    let place = place(y, area.y, area.height);
                    let base = ramp[(place / 16) as usize];
                    let second = ramp[place.div_ceil(16) as usize];
                    self.paint(
                        Rect::new(shown.x, y, shown.width, 1),
                        Paint::Dither(base, second, (place % 16) as u8),
                    );
                }
                Axis::Horizontal if row < BAYER.len() => {
                    for (pixel, x) in self.pixels_mut()[pixels].iter_mut().zip(shown.x..) {
                        *pixel = ramp[entry(place(x, area.x, area.width), x, y)];
                    }
                }
                Axis::Horizontal => {
                    // The dither repeats, and so do the rows.
                    let back = BAYER.len() * stride;
                    self.pixels_mut().copy_within(pixels.start - back..pixels.end - back, pixels.start);
                }
            }
        }
    }

    /// Hands `paint` each visible pixel of a circle, with its dithered ring from 0 to `last`.
    fn for_each_ring(&mut self, centre: Point, radius: i32, last: usize, paint: impl Fn(usize, &mut u8)) {
        let radius = radius.clamp(-1, 32767);
        // Distances are in sixteenths of a pixel, and the rim is half a pixel beyond the radius.
        let rim = (16 * radius + 8).max(0) as u64;
        let square = Rect::at(centre - Point::new(radius, radius), (2 * radius + 1, 2 * radius + 1));
        self.for_each_row(square, |first, row| {
            let down = u64::from(first.y.abs_diff(centre.y));
            for (pixel, x) in row.iter_mut().zip(first.x..) {
                let squared = 256 * (u64::from(x.abs_diff(centre.x)).pow(2) + down * down);
                if squared <= rim * rim {
                    paint(entry(sixteenths(squared.isqrt() as u32, rim as u32, last), x, first.y), pixel);
                }
            }
        });
    }
}

/// The place along a ramp with entries 0 to `last` that is `part / whole` of the way.
fn sixteenths(part: u32, whole: u32, last: usize) -> u64 {
    let whole = u64::from(whole.max(1));
    ((16 * u64::from(part)).saturating_mul(last as u64).saturating_add(whole / 2)) / whole
}

fn entry(sixteenths: u64, x: i32, y: i32) -> usize {
    ((sixteenths + 15 - u64::from(dither_rank(x, y))) / 16) as usize
}
