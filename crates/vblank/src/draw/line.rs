//! The pixels of a straight line.
//!
//! They are Bresenham's, but any one can be worked out from its number. A line can therefore be entered
//! where it becomes visible, however far away it began, and clipping never moves a pixel.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::{Canvas, Paint};
use crate::{Point, Rect};

/// The pixels of the line from `from` to `to`, in that order and including both.
///
/// They are the pixels that [`Canvas::line`](crate::Canvas::line) draws, so a mask made from them
/// matches the picture. Swapping the ends gives the same pixels backwards.
///
/// ```
/// let points: Vec<_> = vblank::line_points((0, 0), (3, 1)).map(|p| (p.x, p.y)).collect();
/// assert_eq!(points, [(0, 0), (1, 0), (2, 1), (3, 1)]);
/// ```
pub fn line_points(from: impl Into<Point>, to: impl Into<Point>) -> impl DoubleEndedIterator<Item = Point> {
    let from = from.into();
    let line = Line::new(from, to.into());
    let forwards = line.point(0) == from;
    (0..line.steps + 1).map(move |step| line.point(if forwards { step } else { line.steps - step }))
}

/// A line that takes one step along its longer axis for each pixel, always in the rising direction.
#[derive(Clone, Copy)]
pub(super) struct Line {
    steep: bool,
    along: i64,
    across: i64,
    steps: i64,
    drift: i64,
}

impl Line {
    #[inline(always)]
    pub fn new(from: Point, to: Point) -> Self {
        let steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
        let turned = |Point { x, y }| if steep { (i64::from(y), i64::from(x)) } else { (x.into(), y.into()) };
        let (from, to) = (turned(from), turned(to));
        let ((along, across), end) = if from.0 <= to.0 { (from, to) } else { (to, from) };
        Self { steep, along, across, steps: end.0 - along, drift: end.1 - across }
    }

    fn point(self, step: i64) -> Point {
        self.place(step, share(self.drift, step, self.steps))
    }

    #[inline(always)]
    fn place(self, step: i64, drifted: i64) -> Point {
        let along = (self.along + step) as i32;
        let across = (self.across + drifted) as i32;
        if self.steep { Point::new(across, along) } else { Point::new(along, across) }
    }

    /// The first step that has drifted `distance` pixels; the one after the last, if none has.
    #[inline(always)]
    fn first_step_at(self, distance: i64) -> i64 {
        if distance <= 0 {
            0
        } else if distance > self.drift.abs() {
            self.steps + 1
        } else {
            self.first_steps_from(distance).value()
        }
    }

    /// `first_step_at` for each distance from 1 or more on, which may overshoot at the end of the line.
    #[inline(always)]
    fn first_steps_from(self, distance: i64) -> Quotients {
        let steps = self.steps as u64;
        let drift = self.drift.unsigned_abs();
        Quotients::new(distance as u64 * steps - steps / 2 + (drift - 1), steps, drift)
    }

    /// The steps that land within `start..end` on the longer axis.
    #[inline(always)]
    fn steps_within(self, start: i32, end: i32) -> Range<i64> {
        (i64::from(start) - self.along).max(0)..(i64::from(end) - self.along).min(self.steps + 1)
    }

    /// The distances drifted that land within `start..end` on the shorter axis.
    #[inline(always)]
    fn distances_within(self, start: i32, end: i32) -> Range<i64> {
        let (start, end) = (i64::from(start) - self.across, i64::from(end) - self.across);
        let (least, beyond) = if self.drift < 0 { (1 - end, 1 - start) } else { (start, end) };
        least.max(0)..beyond.min(self.drift.abs() + 1)
    }

    /// Hands `visit` each of the rows from `top` up to `bottom` that the line is in, with its first and
    /// last columns there.
    #[inline(always)]
    pub fn for_each_row(self, top: i32, bottom: i32, mut visit: impl FnMut(i32, i32, i32)) {
        let sign = self.drift.signum();
        if self.steep {
            let steps = self.steps_within(top, bottom);
            if steps.is_empty() {
                return;
            }
            let mut drifted = Quotients::shares(self.drift, steps.start, self.steps);
            for y in (self.along + steps.start) as i32..(self.along + steps.end) as i32 {
                let x = (self.across + sign * drifted.value()) as i32;
                visit(y, x, x);
                drifted.advance();
            }
            return;
        }
        let distances = self.distances_within(top, bottom);
        if distances.is_empty() {
            return;
        }
        if self.drift == 0 {
            return visit(self.across as i32, self.along as i32, (self.along + self.steps) as i32);
        }
        let mut first = self.first_step_at(distances.start);
        let mut next = self.first_steps_from(distances.start + 1);
        for distance in distances {
            let last = self.steps.min(next.value() - 1);
            visit(
                (self.across + sign * distance) as i32,
                (self.along + first) as i32,
                (self.along + last) as i32,
            );
            first = next.value();
            next.advance();
        }
    }
}

impl Canvas {
    pub(super) fn paint_line(&mut self, line: Line, paint: Paint) {
        match paint {
            Paint::Solid(colour) if line.steep || line.drift != 0 => self.solid_line(line, colour),
            paint => {
                let visible = self.visible();
                let (left, top) = (i64::from(visible.x), i64::from(visible.y));
                let mut spans = self.spans(&paint);
                line.for_each_row(visible.y, visible.bottom(), |y, first, last| {
                    spans.paint(i64::from(y) - top, i64::from(first) - left, i64::from(last) + 1 - left);
                });
            }
        }
    }

    fn solid_line(&mut self, line: Line, colour: u8) {
        let Rect { x, y, width, height } = self.visible();
        let (steps, distances) = if line.steep {
            (line.steps_within(y, y + height), line.distances_within(x, x + width))
        } else {
            (line.steps_within(x, x + width), line.distances_within(y, y + height))
        };
        let first = steps.start.max(line.first_step_at(distances.start));
        let end = steps.end.min(line.first_step_at(distances.end));
        if first >= end {
            return;
        }
        let stride = self.width() as isize;
        let (forward, sideways) = if line.steep { (stride, 1) } else { (1, stride) };
        let aslant = forward + sideways * line.drift.signum() as isize;
        let drift = line.drift.unsigned_abs();
        let steps = line.steps as u64;
        let mut error = steps / 2;
        let mut drifted = 0;
        if first > 0 {
            let entered = Quotients::shares(line.drift, first, line.steps);
            error = entered.remainder;
            drifted = entered.value();
        }
        let mut offset = self.offset_of(line.place(first, line.drift.signum() * drifted));
        let pixels = self.pixmap.with_slack_mut();
        for _ in 0..(end - first) as u32 {
            pixels[offset] = colour;
            error += drift;
            let drifts = error >= steps;
            error -= select_unpredictable(drifts, steps, 0);
            offset = offset.wrapping_add_signed(select_unpredictable(drifts, aslant, forward));
        }
    }
}

/// `whole * part / parts`, with halves rounded away from zero. Each may need 32 bits and a sign.
fn share(whole: i64, part: i64, parts: i64) -> i64 {
    let product = whole.unsigned_abs() * part as u64;
    let parts = parts.max(1) as u64;
    whole.signum() * ((product + parts / 2) / parts) as i64
}

/// The quotients of a dividend that grows in equal steps, with no division after the first.
#[derive(Clone, Copy)]
pub(super) struct Quotients {
    quotient: u64,
    remainder: u64,
    whole_step: u64,
    part_step: u64,
    divisor: u64,
}

impl Quotients {
    #[inline(always)]
    fn new(dividend: u64, step: u64, divisor: u64) -> Self {
        let quotient = dividend / divisor;
        let whole_step = step / divisor;
        let remainder = dividend - quotient * divisor;
        let part_step = step - whole_step * divisor;
        Self { quotient, remainder, whole_step, part_step, divisor }
    }

    /// The size of [`share`] for each part from `part` on. `parts` is 1 or more.
    #[inline(always)]
    pub fn shares(whole: i64, part: i64, parts: i64) -> Self {
        let whole = whole.unsigned_abs();
        let parts = parts as u64;
        Self::new(whole * part as u64 + parts / 2, whole, parts)
    }

    #[inline(always)]
    pub fn value(&self) -> i64 {
        self.quotient as i64
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        self.remainder += self.part_step;
        let carries = self.remainder >= self.divisor;
        self.remainder -= select_unpredictable(carries, self.divisor, 0);
        self.quotient += self.whole_step + u64::from(carries);
    }
}
