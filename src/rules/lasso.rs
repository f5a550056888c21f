//! A lasso: the chain of knots that a saucer leaves behind it, and the loops that it closes.
//!
//! A knot is laid every few pixels and the oldest are dropped to keep the length. A loop closes when a new
//! knot comes near an old one and the knots between them go round something to take.

use vblank::{Point, Vec2};

use super::LoopEnd;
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

/// The mean of an outline's points.
pub(crate) fn middle(outline: &[Point]) -> Point {
    let count = outline.len().max(1) as i32;
    let (x, y) = outline.iter().fold((0, 0), |(x, y), point| (x + point.x, y + point.y));
    Point::new(x / count, y / count)
}

/// Twice the area over the perimeter is the radius of a round loop, and the width of a thin one.
pub(super) fn has_room(outline: &[Point]) -> bool {
    let least = tuned!("lasso.room");
    let area = area(outline);
    area > 3 * least * least
        && 2 * area * FINE >= least * edges(outline).map(|(a, b)| fine_gap(a, b)).sum::<i32>()
}

/// The chain of knots behind a saucer.
#[derive(Clone, Debug, Default)]
pub struct Lasso {
    knots: Vec<Point>,
    length: i32,
    /// The knots that have lately dropped off its end, oldest first.
    dropped: Vec<Point>,
    /// Whether its last knot made an empty loop, which is news only once.
    is_round_nothing: bool,
}

/// The first knot of each stretch that comes within `reach` of a point.
fn passes(knots: &[Point], at: Point, reach: i32) -> impl Iterator<Item = usize> {
    let is_near = move |index: usize| gap_squared(knots[index], at) <= reach * reach;
    (0..knots.len()).filter(move |&index| is_near(index) && (index == 0 || !is_near(index - 1)))
}

impl Lasso {
    /// A few pixels apart and oldest first. The last is under the saucer.
    pub fn knots(&self) -> &[Point] {
        &self.knots
    }

    pub(super) fn passes(&self, at: Point, reach: i32) -> impl Iterator<Item = usize> {
        passes(&self.knots, at, reach)
    }

    /// Whether a saucer here is far enough on for another knot. One that has stopped lays it however near.
    pub(crate) fn wants_knot(&self, at: Point, stopped: bool) -> bool {
        let spacing = if stopped { 1 } else { SPACING };
        self.knots.last().is_none_or(|&last| gap_squared(last, at) >= spacing * spacing)
    }

    /// Lays a knot, keeping at most `limit` pixels of lasso.
    pub(crate) fn lay(&mut self, at: Point, limit: i32) {
        self.push(at);
        let mut excess = 0;
        while self.length > limit.max(0) * FINE {
            self.length -= fine_gap(self.knots[excess], self.knots[excess + 1]);
            excess += 1;
        }
        self.dropped.extend(self.knots.drain(..excess));
        let remembered = (tuned!("lasso.memory") / SPACING) as usize;
        self.dropped.drain(..self.dropped.len().saturating_sub(remembered));
    }

    /// The loop that the last knot makes, if any. The widest that `holds` something is used up.
    pub(crate) fn close(&mut self, holds: impl Fn(&[Point]) -> bool) -> Option<(Vec<Point>, LoopEnd)> {
        let tip = *self.knots.last()?;
        let reach = tuned!("lasso.reach");
        let starts: Vec<usize> =
            self.passes(tip, reach).filter(|&start| has_room(&self.knots[start..])).collect();
        let was_round_nothing = std::mem::take(&mut self.is_round_nothing);
        if let Some(&start) = starts.iter().find(|&&start| holds(&self.knots[start..])) {
            let outline = self.knots[start..].to_vec();
            self.knots.truncate(start + 1);
            self.measure();
            self.push(tip);
            self.dropped.clear();
            return Some((outline, LoopEnd::Closed));
        }
        if let Some(&start) = starts.last() {
            self.is_round_nothing = true;
            return (!was_round_nothing).then(|| (self.knots[start..].to_vec(), LoopEnd::Empty));
        }
        // A loop that would have closed with a little more lasso has met only the ground where that lay.
        let start = passes(&self.dropped, tip, reach).last()?;
        let outline = [&self.dropped[start..], &self.knots].concat();
        let is_a_miss = has_room(&outline) && holds(&outline);
        if is_a_miss {
            self.dropped.clear();
        }
        is_a_miss.then_some((outline, LoopEnd::TooLong))
    }

    /// Drops the knots that are older than this one.
    pub(crate) fn use_up_before(&mut self, knot: usize) {
        self.knots.drain(..knot);
        self.dropped.clear();
        self.measure();
    }

    pub(crate) fn shift(&mut self, by: Point) {
        self.knots.iter_mut().chain(&mut self.dropped).for_each(|knot| *knot += by);
    }

    /// Cuts the lasso where it comes within `radius` of a blade, and gives the older piece, which falls away.
    pub(crate) fn cut(&mut self, blade: Point, radius: i32) -> Option<Vec<Point>> {
        let last = self.knots.iter().rposition(|&knot| gap_squared(knot, blade) <= radius * radius)?;
        let piece = self.knots[..=last].to_vec();
        self.use_up_before(last + 1);
        Some(piece)
    }

    /// The knot nearest to a point.
    pub(crate) fn nearest(&self, to: Point) -> Option<Point> {
        self.knots.iter().copied().min_by_key(|&knot| gap_squared(knot, to))
    }

    /// The way for something that the lasso lies across to get off it: away from the knots near its centre.
    pub(crate) fn way_off(&self, centre: Point) -> Option<Vec2> {
        let nearest = self.knots.iter().map(|&knot| gap_squared(knot, centre)).zip(0usize..).min()?.1;
        let along =
            self.knots[(nearest + 1).min(self.knots.len() - 1)] - self.knots[nearest.saturating_sub(1)];
        let across = Vec2::new(-along.y, along.x);
        let away = Vec2::from(centre - self.knots[nearest]);
        // Close to the strand, the nearest knot may lie along it, so the push is square to it as well.
        Some(away + (if across.dot(away).signum() < 0 { -across } else { across }).with_length(3))
    }

    pub(crate) fn clear(&mut self) {
        *self = Self::default();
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
        let mut lasso = Lasso::default();
        let mut loops = Vec::new();
        for leg in corners.windows(2) {
            let ((x, y), (to_x, to_y)) = (leg[0], leg[1]);
            for step in 0..=400 {
                let at = Point::new(x + (to_x - x) * step / 400, y + (to_y - y) * step / 400);
                if lasso.wants_knot(at, step == 400) {
                    lasso.lay(at, 320);
                    loops.extend(
                        lasso
                            .close(|_| true)
                            .filter(|closed| closed.1 == LoopEnd::Closed)
                            .map(|closed| closed.0),
                    );
                }
            }
        }
        (lasso, loops)
    }

    #[test]
    fn a_loop_closes_near_the_older_lasso_and_is_used_up() {
        let (lasso, loops) = fly(&[(0, 50), (100, 50), (100, 100), (50, 100), (50, 57)]);
        assert_eq!(loops.len(), 1);
        assert!(vblank::polygon_contains(&loops[0], Point::new(75, 75)));
        assert!(!vblank::polygon_contains(&loops[0], Point::new(25, 75)));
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
