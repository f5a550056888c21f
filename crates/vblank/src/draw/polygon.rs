//! Polygons and polylines.
//!
//! A small, simple one is filled a span at a time. Any other is first marked on a stencil, so that no pixel
//! is painted twice.

use super::line::Line;
use super::small_polygon::{Edge, LONGEST_SIDE};
use super::stencil::Stencil;
use super::{Canvas, Paint};
use crate::{Point, Rect};

/// The most corners of a polygon that is filled without a stencil.
const FEW_CORNERS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Path {
    Open,
    Closed,
    Filled,
}

/// Whether the polygon through `corners` winds round `point`, either way, at any coordinates.
///
/// A point on a left or top edge is inside, and one on a right or bottom edge is not, so polygons that
/// share an edge never share a point. Where a polygon laps itself, as a lasso may, the overlap is inside,
/// although [`fill_polygon`](Canvas::fill_polygon) leaves a hole there.
///
/// ```
/// let pen = [(10, 10), (90, 20), (50, 80)];
/// assert!(vblank::polygon_contains(&pen, (50, 40)));
/// assert!(!vblank::polygon_contains(&pen, (12, 70)));
/// ```
pub fn polygon_contains(corners: &[impl Into<Point> + Copy], point: impl Into<Point>) -> bool {
    let Some(&last) = corners.last() else { return false };
    let point = point.into();
    let mut from = last.into();
    let mut winding = 0_i64;
    for &to in corners {
        let to = to.into();
        if from.y <= point.y && point.y < to.y {
            winding += i64::from(is_left_of(point, from, to));
        } else if to.y <= point.y && point.y < from.y {
            winding -= i64::from(is_left_of(point, to, from));
        }
        from = to;
    }
    winding != 0
}

fn is_left_of(point: Point, upper: Point, lower: Point) -> bool {
    let gap = |from: i32, to: i32| i128::from(to) - i128::from(from);
    gap(upper.x, point.x) * gap(upper.y, lower.y) < gap(upper.x, lower.x) * gap(upper.y, point.y)
}

impl Canvas {
    /// Draws lines from each of `points` to the next.
    pub fn polyline<'a>(&mut self, points: &[impl Into<Point> + Copy], paint: impl Into<Paint<'a>>) {
        self.paint_path(points, Path::Open, paint.into());
    }

    /// Draws lines from each of `points` to the next, and from the last to the first.
    pub fn polygon<'a>(&mut self, points: &[impl Into<Point> + Copy], paint: impl Into<Paint<'a>>) {
        self.paint_path(points, Path::Closed, paint.into());
    }

    /// Fills a polygon, outline included. It may be concave or cross itself: a pixel is inside if an odd
    /// number of edges lie to its left.
    ///
    /// ```
    /// let mut canvas = vblank::Canvas::new((32, 32))?;
    /// canvas.fill_polygon(&[(16, 2), (30, 28), (2, 28)], 14);
    /// assert_eq!(canvas.get((16, 16)), Some(14));
    /// # Ok::<(), vblank::Error>(())
    /// ```
    pub fn fill_polygon<'a>(&mut self, points: &[impl Into<Point> + Copy], paint: impl Into<Paint<'a>>) {
        self.paint_path(points, Path::Filled, paint.into());
    }

    fn paint_path(&mut self, corners: &[impl Into<Point> + Copy], path: Path, paint: Paint) {
        let Some((least, most)) = extremes(corners) else { return };
        let visible = self.visible();
        let (left, right) = (least.x.max(visible.x), most.x.min(visible.x + visible.width - 1) + 1);
        let (top, bottom) = (least.y.max(visible.y), most.y.min(visible.y + visible.height - 1) + 1);
        if left >= right || top >= bottom {
            return;
        }
        let area = Rect::new(left, top, right - left, bottom - top);
        let edges = edges(corners, path);
        let is_small = most.x.abs_diff(least.x).max(most.y.abs_diff(least.y)) <= LONGEST_SIDE;

        if path == Path::Filled
            && corners.len() <= FEW_CORNERS
            && is_small
            && (corners.len() <= 3 || is_one_span_a_row(edges.clone()))
        {
            let from_corner = |at: Point| Point::new(at.x - least.x, at.y - least.y);
            let mut sides = [Edge::NONE; FEW_CORNERS];
            for (side, (from, to)) in sides.iter_mut().zip(edges) {
                *side = Edge::new(from_corner(from), from_corner(to));
            }
            self.fill_between(&sides[..corners.len()], least, area, paint);
        } else if path != Path::Filled && matches!(paint, Paint::Solid(_)) {
            // Painting a corner twice does no harm.
            edges.for_each(|(from, to)| self.paint_line(Line::new(from, to), paint));
        } else {
            let mut stencil = Stencil::over(area);
            if path == Path::Filled {
                edges.clone().for_each(|(from, to)| stencil.flip_crossings(from, to));
                stencil.mark_between_crossings();
            }
            edges.for_each(|(from, to)| stencil.mark_line(from, to));
            stencil.paint(self, paint);
        }
    }
}

/// Each of one or more corners, after the one before it. An open path begins with an edge of no length.
#[inline(always)]
fn edges(corners: &[impl Into<Point> + Copy], path: Path) -> impl Iterator<Item = (Point, Point)> + Clone {
    let mut from = corners[if path == Path::Open { 0 } else { corners.len() - 1 }].into();
    corners.iter().map(move |&to| (std::mem::replace(&mut from, to.into()), to.into()))
}

/// The top left and bottom right pixels of the box round `corners`.
#[inline(always)]
fn extremes(corners: &[impl Into<Point> + Copy]) -> Option<(Point, Point)> {
    let first = (*corners.first()?).into();
    let (mut least, mut most) = (first, first);
    for &corner in corners {
        let Point { x, y } = corner.into();
        least = Point::new(least.x.min(x), least.y.min(y));
        most = Point::new(most.x.max(x), most.y.max(y));
    }
    Some((least, most))
}

/// Whether an outline goes down only once and up only once.
#[inline(always)]
fn is_one_span_a_row(edges: impl Iterator<Item = (Point, Point)>) -> bool {
    let mut turns = 0;
    let mut heading = 0;
    for (from, to) in edges {
        let next = i32::from(from.y < to.y) - i32::from(from.y > to.y);
        turns += i32::from(next * heading < 0);
        heading = if next == 0 { heading } else { next };
    }
    turns <= 2
}
