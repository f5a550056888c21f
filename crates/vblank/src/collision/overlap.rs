//! Whether two bodies touch, and what those that already overlap may do.

use super::shape::runs;
use super::{Body, Placed, Shapes};
use crate::{Point, Rect};

/// Whether `body` shares a pixel with `other` after `step`.
#[inline(always)]
pub(super) fn touches(body: &Body, step: Point, other: &Body, shapes: &dyn Shapes) -> bool {
    let area = body.area();
    let its = other.area();
    let (x, y) = (area.x + step.x, area.y + step.y);
    (x < its.x + its.width) & (its.x < x + area.width) & (y < its.y + its.height) & (its.y < y + area.height)
        && shapes_touch(body, step, other, shapes)
}

fn shapes_touch(body: &Body, step: Point, other: &Body, shapes: &dyn Shapes) -> bool {
    let offset = Point::new(other.at.x - body.at.x - step.x, other.at.y - body.at.y - step.y);
    match shapes.masks([body.owner, other.owner]) {
        Some((mask, its)) => mask.overlaps_at(its, offset),
        None => Placed::of(body, shapes).moved(step).touches(&Placed::of(other, shapes)),
    }
}

/// Whether the solid pixels of `other` refuse `step`. `overlapped` says that the two have shared pixels.
#[inline(always)]
pub(super) fn is_refused(
    body: &Body,
    step: Point,
    other: &Body,
    overlapped: bool,
    shapes: &dyn Shapes,
) -> bool {
    if (body.role.cramped | other.role.cramped)
        && let Some(refused) = is_refused_while_cramped(body, step, other, shapes)
    {
        return refused;
    }
    touches(body, step, other, shapes) && !(overlapped && may_part(body, step, other, shapes))
}

/// A mask that has no room moves freely in what it overlaps, and the last mask that had room is what stops.
/// That one was never in anything, so it cannot come out on a far side. `None` if it too overlaps `other`.
#[cold]
fn is_refused_while_cramped(body: &Body, step: Point, other: &Body, shapes: &dyn Shapes) -> Option<bool> {
    let (ours, theirs) = (Placed::trusted(body, shapes), Placed::trusted(other, shapes));
    if ours.touches(&theirs) {
        return None;
    }
    let stopped = ours.moved(step).touches(&theirs);
    if touches(body, Point::ZERO, other, shapes) {
        return Some(stopped);
    }
    Some(stopped && body.role.cramped || touches(body, step, other, shapes))
}

/// Whether a body that already overlaps `other` may take `step`: it may, unless that leads deeper in.
/// Refusing every step would stick the two together for ever; allowing all would drop it through a floor.
fn may_part(body: &Body, step: Point, other: &Body, shapes: &dyn Shapes) -> bool {
    let (now, _) = overlap(body, Point::ZERO, other, shapes);
    if now == 0 {
        return false;
    }
    let out = way_out(body, other, shapes);
    let no_deeper = || overlap(body, step, other, shapes).0 <= now;
    if other.role.scenery && out != Point::ZERO {
        // Sinking through a thin floor would not add to the overlap, so the way in is always refused.
        let out = main_direction(out);
        return step == out || step != -out && no_deeper();
    }
    step.x * out.x + step.y * out.y >= 0 || no_deeper()
}

/// The unit step from `body` into `other`, which it overlaps.
pub(super) fn way_in(body: &Body, other: &Body, shapes: &dyn Shapes) -> Point {
    if body.role.scenery {
        main_direction(way_out(other, body, shapes))
    } else {
        -main_direction(way_out(body, other, shapes))
    }
}

/// From the middle of `other`, or of its overlap if it is scenery, to the middle of `body`.
fn way_out(body: &Body, other: &Body, shapes: &dyn Shapes) -> Point {
    let from =
        if other.role.scenery { overlap(body, Point::ZERO, other, shapes).1 } else { other.area().centre() };
    body.area().centre() - from
}

/// How many pixels the two share after `step`, and the middle of those.
#[inline(never)]
fn overlap(body: &Body, step: Point, other: &Body, shapes: &dyn Shapes) -> (u32, Point) {
    let (ours, theirs) = (Placed::of(body, shapes).moved(step), Placed::of(other, shapes));
    let shared = ours.area.intersection(theirs.area);
    // The middle is estimated run by run, so where the runs begin is part of the result.
    let first = ours.corner.x.max(theirs.corner.x).min(shared.x);
    let columns = Rect::from_edges(first, 0, shared.right(), 1);
    let mut count = 0;
    let mut sum_x = 0;
    let mut sum_y = 0;
    for y in shared.y..shared.bottom() {
        for run in runs(columns, y) {
            let bits = ours.bits(run) & theirs.bits(run);
            let middle = run.x + ((bits.trailing_zeros() + 64 - bits.leading_zeros()) / 2) as i32;
            count += bits.count_ones();
            sum_x += i64::from(middle - ours.corner.x) * i64::from(bits.count_ones());
            sum_y += i64::from(y - ours.corner.y) * i64::from(bits.count_ones());
        }
    }
    let mean = |sum: i64| (sum / i64::from(count.max(1))) as i32;
    (count, body.at + Point::new(mean(sum_x), mean(sum_y)))
}

/// The unit step nearest to `way`.
fn main_direction(way: Point) -> Point {
    if way.x.abs() > way.y.abs() {
        Point::new(way.x.signum(), 0)
    } else {
        Point::new(0, if way.y > 0 { 1 } else { -1 })
    }
}
