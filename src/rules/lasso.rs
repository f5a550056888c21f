//! A lasso: the chain of knots that a saucer leaves behind it, and the loops that it closes.
//!
//! A knot is laid every few pixels and the oldest are dropped to keep the length. A loop closes when a new
//! knot comes near an old one and the knots between them leave room for an animal.

use vblank::{Point, Vec2};

use super::tuning::tuned;

/// The least distance between knots, in pixels.
const SPACING: i32 = 4;
/// Lengths are counted in sixteenths of a pixel.
const FINE: i32 = 16;

/// The square of the distance between two points of the field.
pub(crate) fn gap_squared(a: Point, b: Point) -> i32 {
    (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)
}

fn fine_gap(a: Point, b: Point) -> i32 {
    (gap_squared(a, b) * FINE * FINE).isqrt()
}

fn edges(outline: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

/// The area within an outline, in pixels.
pub(crate) fn area(outline: &[Point]) -> i32 {
    edges(outline).map(|(a, b)| a.x * b.y - a.y * b.x).sum::<i32>().abs() / 2
}

/// Whether an outline winds round a point.
pub fn encloses(outline: &[Point], point: Point) -> bool {
    let crossing = |(a, b): (Point, Point)| {
        let side = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
        i32::from(a.y <= point.y && b.y > point.y && side > 0)
            - i32::from(a.y > point.y && b.y <= point.y && side < 0)
    };
    edges(outline).map(crossing).sum::<i32>() != 0
}

/// The mean of an outline's points.
pub(crate) fn middle(outline: &[Point]) -> Point {
    let count = outline.len().max(1) as i32;
    let (x, y) = outline.iter().fold((0, 0), |(x, y), point| (x + point.x, y + point.y));
    Point::new(x / count, y / count)
}

/// Twice the area over the perimeter is the radius of a round loop, and the width of a thin one.
fn has_room(outline: &[Point]) -> bool {
    let least = tuned!("lasso.room");
    let area = area(outline);
    area > 3 * least * least
        && 2 * area * FINE >= least * edges(outline).map(|(a, b)| fine_gap(a, b)).sum::<i32>()
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Lasso {
    knots: Vec<Point>,
    length: i32,
}

impl Lasso {
    /// Oldest first.
    pub fn knots(&self) -> &[Point] {
        &self.knots
    }

    /// Whether a saucer here is far enough on for another knot. One that has stopped lays it however near.
    pub fn wants_knot(&self, at: Point, stopped: bool) -> bool {
        let spacing = if stopped { 1 } else { SPACING };
        self.knots.last().is_none_or(|&last| gap_squared(last, at) >= spacing * spacing)
    }

    /// Lays a knot, keeping at most `limit` pixels of lasso. Gives the loop that this closes, which is used up.
    pub fn lay(&mut self, at: Point, limit: i32) -> Option<Vec<Point>> {
        self.push(at);
        let mut dropped = 0;
        while self.length > limit * FINE {
            self.length -= fine_gap(self.knots[dropped], self.knots[dropped + 1]);
            dropped += 1;
        }
        self.knots.drain(..dropped);

        let reach = tuned!("lasso.reach");
        // The last few knots are always within reach, and too few to go round anything.
        let older = self.knots.len().saturating_sub(8);
        let closes = |&start: &usize| {
            gap_squared(self.knots[start], at) <= reach * reach && has_room(&self.knots[start..])
        };
        let start = (0..older).find(closes)?;
        let outline = self.knots[start..].to_vec();
        self.knots.truncate(start + 1);
        self.measure();
        self.push(at);
        Some(outline)
    }

    /// Cuts the lasso where it comes within `radius` of a blade, and gives the older piece, which falls away.
    pub fn cut(&mut self, blade: Point, radius: i32) -> Option<Vec<Point>> {
        let last = self.knots.iter().rposition(|&knot| gap_squared(knot, blade) <= radius * radius)?;
        let piece = self.knots.drain(..=last).collect();
        self.measure();
        Some(piece)
    }

    /// The knot nearest to a point.
    pub fn nearest(&self, to: Point) -> Option<Point> {
        self.knots.iter().copied().min_by_key(|&knot| gap_squared(knot, to))
    }

    /// The way for something that the lasso lies across to get off it: away from the knots near its centre.
    pub fn way_off(&self, centre: Point) -> Option<Vec2> {
        let nearest = self.knots.iter().map(|&knot| gap_squared(knot, centre)).zip(0usize..).min()?.1;
        let along =
            self.knots[(nearest + 1).min(self.knots.len() - 1)] - self.knots[nearest.saturating_sub(1)];
        let (across, away) = (Vec2::new(-along.y, along.x), Vec2::from(centre - self.knots[nearest]));
        // Close to the strand, the nearest knot may lie along it, so the push is square to it as well.
        Some(away + (if across.dot(away).signum() < 0 { -across } else { across }).with_length(3))
    }

    pub fn clear(&mut self) {
        self.knots.clear();
        self.length = 0;
    }

    fn push(&mut self, at: Point) {
        self.length += self.knots.last().map_or(0, |&last| fine_gap(last, at));
        self.knots.push(at);
    }

    fn measure(&mut self) {
        self.length = self.knots.windows(2).map(|pair| fine_gap(pair[0], pair[1])).sum();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Flies through the corners, and gives the lasso and the loops closed.
    fn fly(corners: &[(i32, i32)]) -> (Lasso, Vec<Vec<Point>>) {
        let (mut lasso, mut loops) = (Lasso::default(), Vec::new());
        for leg in corners.windows(2) {
            let ((x, y), (to_x, to_y)) = (leg[0], leg[1]);
            for step in 0..=400 {
                let at = Point::new(x + (to_x - x) * step / 400, y + (to_y - y) * step / 400);
                if lasso.wants_knot(at, step == 400) {
                    loops.extend(lasso.lay(at, 320));
                }
            }
        }
        (lasso, loops)
    }

    #[test]
    fn a_loop_closes_near_the_older_lasso_and_is_used_up() {
        let (lasso, loops) = fly(&[(0, 50), (100, 50), (100, 100), (50, 100), (50, 57)]);
        assert_eq!(loops.len(), 1);
        assert!(encloses(&loops[0], Point::new(75, 75)));
        assert!(!encloses(&loops[0], Point::new(25, 75)));
        assert!(lasso.knots().iter().all(|knot| knot.x <= 50 && knot.y < 60));
        assert_eq!(lasso.knots()[0], Point::new(0, 50));
    }

    #[test]
    fn a_wider_gap_closes_nothing() {
        assert!(fly(&[(0, 50), (100, 50), (100, 100), (50, 100), (50, 60)]).1.is_empty());
    }

    #[test]
    fn doubling_back_closes_nothing() {
        assert!(fly(&[(10, 50), (150, 50), (150, 55), (10, 50)]).1.is_empty());
    }

    #[test]
    fn a_loop_longer_than_the_lasso_never_closes() {
        let (lasso, loops) = fly(&[(0, 0), (90, 0), (90, 90), (0, 90), (0, 0)]);
        assert!(loops.is_empty());
        assert!((315..=320).contains(&(lasso.length / FINE)));
    }

    #[test]
    fn a_cut_drops_the_older_piece() {
        let (mut lasso, _) = fly(&[(0, 50), (100, 50)]);
        assert_eq!(lasso.cut(Point::new(40, 70), 10), None);
        let piece = lasso.cut(Point::new(40, 50), 10).unwrap();
        assert_eq!((piece[0], lasso.knots()[0]), (Point::new(0, 50), Point::new(52, 50)));
        assert_eq!(lasso.length, 48 * FINE);
    }
}
