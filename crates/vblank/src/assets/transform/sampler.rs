//! Reading a picture through a transform, 16 pixels at a time.
//!
//! A place in the source is counted in 2^-24ths of a pixel, and moves by whole steps from one pixel of the
//! result to the next, so nothing is rounded on the way and clipping never changes a pixel.

use std::ops::Range;

use wide::{bytemuck, i16x8, i32x4, u8x16};

use super::crossing::{Crossing, steps_inside};
use super::{Transform, pivot_halves};
use crate::lanes::{ALL_LANES, LANES, NO_LANES, Run, coloured, first_lanes, gather_pixels, load, run_at};
use crate::{Angle, Fixed, Pixmap, Point, Rect};

const FRACTION_BITS: u32 = 24;
const PIXEL: i64 = 1 << FRACTION_BITS;

/// Finds the source pixel for each pixel of a transformed picture, by its offset from the hotspot.
pub(crate) struct Sampler<'a> {
    source: &'a Pixmap,
    hotspot: Point,
    /// The inverse matrix, by rows, in units of 2^-24.
    inverse: [[i64; 2]; 2],
    /// Added to each row's product, in units of 2^-25: it moves the pivot into the hotspot pixel.
    shift: [i64; 2],
    /// Holds every offset that has a source pixel.
    pub(crate) bounds: Rect,
}

impl<'a> Sampler<'a> {
    pub(crate) fn new(source: &'a Pixmap, hotspot: Point, transform: Transform) -> Self {
        let Transform { flip, scale, angle } = transform;
        if scale.x.min(scale.y) <= Fixed::ratio(1, 256) {
            return Self { source, hotspot, inverse: [[0; 2]; 2], shift: [0; 2], bounds: Rect::default() };
        }
        let signed = |scale: Fixed, backwards| i64::from(scale.to_bits()) * if backwards { -1 } else { 1 };
        let (across, down) = (signed(scale.x, flip.axes().0), signed(scale.y, flip.axes().1));
        let (sin, cos) = match angle {
            Angle::ZERO => (0, 1 << 16),
            _ => (i64::from(angle.sin().to_bits()), i64::from(angle.cos().to_bits())),
        };
        let inverse = [
            [divided(cos << 24, across), divided(sin << 24, across)],
            [divided(-sin << 24, down), divided(cos << 24, down)],
        ];

        // Where the pivot is shown, in units of 2^-17. A quarter turn swaps its halves, as it does the sides.
        let [half_across, half_down] = pivot_halves(source.size(), hotspot);
        let halves = [i64::from(half_across), i64::from(half_down)];
        let (half_x, half_y) = (halves[0] * across.abs(), halves[1] * down.abs());
        let swapped = ((half_y - half_x) * sin * sin) >> 32;
        let pivot = [half_x + swapped, half_y - swapped];
        let shift = [
            (halves[0] << 24) - divided((pivot[0] * cos + pivot[1] * sin) << 8, across),
            (halves[1] << 24) - divided((pivot[1] * cos - pivot[0] * sin) << 8, down),
        ];

        // The source's edges from the pivot, scaled, and then the least and the most that turning makes of them.
        let edges = |held: i32, side: i32, half: i64, scale: i64| {
            let start = -2 * i64::from(held) - half;
            (start * scale, (start + 2 * i64::from(side)) * scale)
        };
        let xs = edges(hotspot.x, source.width(), halves[0], across);
        let ys = edges(hotspot.y, source.height(), halves[1], down);
        let (left, right) = extent(xs, cos, ys, -sin, pivot[0]);
        let (top, bottom) = extent(xs, sin, ys, cos, pivot[1]);
        Self { source, hotspot, inverse, shift, bounds: Rect::new(left, top, right - left, bottom - top) }
    }

    /// Draws `area` at the start of `target`, whose rows are `stride` apart. `paint` is given a run of the target,
    /// the colours for it, and the lanes that are not transparent: each pixel's at most once.
    /// `area` is counted from the hotspot. It lies within the bounds, and is no larger than a pixmap.
    #[inline(always)]
    pub(crate) fn draw(
        &self,
        area: Rect,
        target: &mut [u8],
        stride: usize,
        paint: impl Fn(&mut Run, u8x16, u8x16),
    ) {
        let opaque = if self.source.is_opaque() { ALL_LANES } else { NO_LANES };
        let axes = [self.axis(0, area), self.axis(1, area)];
        // Colours are zero in the lanes that are not inside.
        let visit = {
            #[inline(always)]
            |offset, colours: u8x16, inside: u8x16| {
                if let Some(under) = run_at(target, offset) {
                    paint(under, colours, coloured(colours | (opaque & inside)));
                }
            }
        };
        if axes[0].down == 0 && axes[1].across == 0 {
            self.upright_runs(axes, area, stride, visit);
        } else {
            self.turned_runs(axes, area, stride, visit);
        }
    }

    /// The source's x (0) or y (1) over `area`.
    #[inline(always)]
    fn axis(&self, number: usize, area: Rect) -> Axis {
        let [across, down] = self.inverse[number];
        let (x, y) = (i64::from(area.x) * 2 + 1, i64::from(area.y) * 2 + 1);
        let held = i64::from([self.hotspot.x, self.hotspot.y][number]);
        let start = ((x * across + y * down + self.shift[number]) >> 1) + held * PIXEL;
        let length = i64::from([self.source.width(), self.source.height()][number]) * PIXEL;
        Axis { start, across, down, length }
    }

    /// With no turn, every row takes the same columns, so one shuffle serves a whole column of runs.
    #[inline(always)]
    fn upright_runs(
        &self,
        [x, y]: [Axis; 2],
        area: Rect,
        stride: usize,
        mut visit: impl FnMut(usize, u8x16, u8x16),
    ) {
        let pixels = self.source.with_slack();
        let width = self.source.width() as usize;
        let columns = steps_inside(Crossing::new(x.start, x.across, x.length).steps(), area.width);
        let rows = steps_inside(Crossing::new(y.start, y.down, y.length).steps(), area.height);
        let mut column = columns.start;
        while column < columns.end {
            let (leftmost, order, count) = x.shuffle(column..columns.end);
            let inside = first_lanes(count);
            let order = order | !inside;
            let mut source_y = y.start + i64::from(rows.start) * y.down;
            let mut offset = rows.start as usize * stride + column as usize;
            for _ in rows.clone() {
                let run = load(pixels, (source_y >> FRACTION_BITS) as usize * width + leftmost);
                visit(offset, run.shuffle_zeroing(order), inside);
                source_y += y.down;
                offset += stride;
            }
            column += count as i32;
        }
    }

    /// Finds the span of each row that has source pixels, then works out their places four at a time.
    #[inline(always)]
    fn turned_runs(
        &self,
        [x, y]: [Axis; 2],
        area: Rect,
        stride: usize,
        mut visit: impl FnMut(usize, u8x16, u8x16),
    ) {
        let pixels = self.source.with_slack();
        let width = self.source.width();
        let mut x_crossing = Crossing::new(x.start, x.across, x.length);
        let mut y_crossing = Crossing::new(y.start, y.across, y.length);
        let (x_steps, y_steps) = (x.lane_steps(), y.lane_steps());
        // Lanes are 32 bits, so a run's pixels must lie within 127 of its first.
        let run_length = if x.across.abs().max(y.across.abs()) <= 8 * PIXEL { LANES as i32 } else { 1 };
        let (mut row_x, mut row_y) = (x.start, y.start);
        for row in 0..area.height as usize {
            let span = steps_inside(x_crossing.steps().fast_max(y_crossing.steps()), area.width);
            let mut column = span.start;
            let mut at_x = row_x + i64::from(column) * x.across;
            let mut at_y = row_y + i64::from(column) * y.across;
            while column < span.end {
                let count = run_length.min(span.end - column);
                let first = four_of((at_y >> FRACTION_BITS) as i32 * width + (at_x >> FRACTION_BITS) as i32);
                let (part_x, part_y) = (fraction(at_x), fraction(at_y));
                let places = {
                    #[inline(always)]
                    |four: usize| {
                        let right = (part_x + x_steps[four]) >> FRACTION_BITS;
                        let down = (part_y + y_steps[four]) >> FRACTION_BITS;
                        (first + down * four_of(width) + right).cast_unsigned()
                    }
                };
                let colours =
                    gather_pixels((1 << count) - 1, [places(0), places(1), places(2), places(3)], pixels);
                let inside = first_lanes(count as usize);
                visit(row * stride + column as usize, colours & inside, inside);
                column += run_length;
                at_x += i64::from(run_length) * x.across;
                at_y += i64::from(run_length) * y.across;
            }
            row_x += x.down;
            row_y += y.down;
            x_crossing.move_start(x.down);
            y_crossing.move_start(y.down);
        }
    }
}

/// Spares the division for a picture that is not turned, or not scaled.
#[inline(always)]
fn divided(value: i64, scale: i64) -> i64 {
    const ONE: i64 = 1 << 16;
    match (value, scale) {
        (0, _) => 0,
        (_, ONE) => value / ONE,
        _ => value / scale,
    }
}

/// The first pixel and the one beyond the last that `x * by_x + y * by_y` reaches, between two of each.
#[inline(always)]
fn extent(xs: (i64, i64), by_x: i64, ys: (i64, i64), by_y: i64, pivot: i64) -> (i32, i32) {
    let (xs, ys) = ((xs.0 * by_x, xs.1 * by_x), (ys.0 * by_y, ys.1 * by_y));
    let least = xs.0.min(xs.1) + ys.0.min(ys.1) + (pivot << 16);
    let most = xs.0.max(xs.1) + ys.0.max(ys.1) + (pivot << 16);
    ((least >> 33) as i32, -(-most >> 33) as i32)
}

#[inline(always)]
fn four_of(value: i32) -> i32x4 {
    i32x4::from_array([value, value, value, value])
}

#[inline(always)]
fn fraction(place: i64) -> i32x4 {
    four_of((place & (PIXEL - 1)) as i32)
}

/// One of the source's coordinates, over an area of the result.
#[derive(Clone, Copy)]
struct Axis {
    /// Its value at the top left pixel.
    start: i64,
    /// What it gains for each pixel across, and for each pixel down.
    across: i64,
    down: i64,
    /// The source's side.
    length: i64,
}

impl Axis {
    /// What it gains from the start of a run to each lane.
    #[inline(always)]
    fn lane_steps(self) -> [i32x4; 4] {
        let step = four_of(self.across as i32);
        let first = step * i32x4::from_array([0, 1, 2, 3]);
        let four = step << 2;
        [first, first + four, first + four + four, first + four + four + four]
    }

    /// Takes as many of `columns` as come from one run of the source. Gives that run's first column, the
    /// source's lane for each of the result's, and how many there are.
    #[inline(always)]
    fn shuffle(self, columns: Range<i32>) -> (usize, u8x16, usize) {
        let place = self.start + i64::from(columns.start) * self.across;
        let mut count = LANES.min(columns.len());
        let source_of = |lane: usize| (place + lane as i64 * self.across) >> FRACTION_BITS;
        while source_of(count - 1).abs_diff(source_of(0)) >= LANES as u64 {
            count -= 1;
        }
        let leftmost = source_of(0).min(source_of(count - 1));
        let first = four_of((place - leftmost * PIXEL) as i32);
        let steps = self.lane_steps();
        let eight = {
            #[inline(always)]
            |four: usize| {
                let places =
                    [(first + steps[four]) >> FRACTION_BITS, (first + steps[four + 1]) >> FRACTION_BITS];
                i16x8::from_i32x8_saturate(bytemuck::cast(places))
            }
        };
        (leftmost as usize, u8x16::narrow_i16x8(eight(0), eight(2)), count)
    }
}
