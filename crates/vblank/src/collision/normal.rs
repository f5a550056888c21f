//! The slant of a surface where it was hit.
//!
//! The body is tried at a few places to each side of the contact, to see how far on it gets there. So its
//! own shape counts too: a box meets the corner of a box squarely, and a ball glances off it.

use crate::{Point, Vec2};

/// How many pixels to each side are tried.
const REACH: i32 = 6;
/// A greater change from one place to the next is the end of the surface.
const MAX_JUMP: i32 = 2;

/// The unit vector that points out of a surface, which stopped a step in `direction`. `hits` says whether
/// the body would be in the surface at an offset from where it stopped.
pub(crate) fn normal(direction: Point, hits: &dyn Fn(Point) -> bool) -> Vec2 {
    let side = Point::new(direction.y, direction.x);
    let mut outward = None;
    if hits(direction) && !hits(Point::ZERO) {
        // A surface that is hit at a glance is all cliffs from that direction, and is measured from beside.
        let across = [side, -side].into_iter().find(|&side| hits(side)).and_then(|side| slant(side, hits));
        outward = slant(direction, hits).or(across);
    }
    Vec2::from(outward.unwrap_or(-direction)).with_length(1)
}

/// A vector at right angles to the surface, unless there is too little of that to measure.
fn slant(direction: Point, hits: &dyn Fn(Point) -> bool) -> Option<Point> {
    let side = Point::new(direction.y, direction.x);
    let (ahead, ahead_count) = depths(direction, side, hits);
    let (behind, behind_count) = depths(direction, -side, hits);
    // The same way to each side, or a curve would seem to lean.
    let even = ahead_count.min(behind_count);
    let (forth, back) = if even >= 2 { (even, even) } else { (ahead_count, behind_count) };
    let run = (forth + back) as i32;
    (run >= 3).then(|| side * (ahead[forth] - behind[back]) - direction * run)
}

/// How far the body gets in `direction` from each place to one `side`, and for how many the surface goes on.
fn depths(direction: Point, side: Point, hits: &dyn Fn(Point) -> bool) -> ([i32; REACH as usize + 1], usize) {
    let mut depths = [0; REACH as usize + 1];
    for place in 1..depths.len() {
        let at = |depth: i32| side * place as i32 + direction * depth;
        let last = depths[place - 1];
        let mut near = (0..=2 * MAX_JUMP).map(|n| last + if n % 2 == 0 { n / 2 } else { -1 - n / 2 });
        match near.find(|&depth| hits(at(depth + 1)) && !hits(at(depth))) {
            Some(depth) => depths[place] = depth,
            None => return (depths, place - 1),
        }
    }
    (depths, REACH as usize)
}
