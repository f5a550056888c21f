//! The pixels of a straight line.
//!
//! They are Bresenham's, but each is worked out from its number and not from the one before. A line
//! can therefore be entered where it becomes visible, however far away it began, and clipping never
//! moves a pixel.

use std::ops::Range;

use crate::Point;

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
    pub fn new(from: Point, to: Point) -> Self {
        let steep = from.y.abs_diff(to.y) > from.x.abs_diff(to.x);
        let [from, to] = [from, to].map(|p| if steep { [p.y, p.x] } else { [p.x, p.y] }.map(i64::from));
        let ([along, across], end) = if from[0] <= to[0] { (from, to) } else { (to, from) };
        Self { steep, along, across, steps: end[0] - along, drift: end[1] - across }
    }

    fn point(self, step: i64) -> Point {
        let along = (self.along + step) as i32;
        let across = (self.across + share(self.drift, step, self.steps)) as i32;
        if self.steep { Point::new(across, along) } else { Point::new(along, across) }
    }

    /// The pixels inside a window, found in no more steps than the window is wide or high.
    pub fn within(self, columns: Range<i64>, rows: Range<i64>) -> impl Iterator<Item = Point> {
        let window = if self.steep { &rows } else { &columns };
        ((window.start - self.along).max(0)..(window.end - self.along).min(self.steps + 1))
            .map(move |step| self.point(step))
            .filter(move |p| columns.contains(&p.x.into()) && rows.contains(&p.y.into()))
    }
}

/// `whole * part / parts`, with halves rounded away from zero. Each may need 32 bits and a sign.
pub(super) fn share(whole: i64, part: i64, parts: i64) -> i64 {
    let (product, parts) = (whole.unsigned_abs() * part as u64, parts.max(1) as u64);
    whole.signum() * ((product + parts / 2) / parts) as i64
}
