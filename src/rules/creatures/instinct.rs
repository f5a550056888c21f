//! What all animals share, and what lets a player herd them: they shy from the saucer, keep the heading
//! that this gives them, and make for a decoy.

use vblank::{Angle, Point, Vec2};

use super::Creature;
use crate::cast::Figure;
use crate::rules::tuning::{ticks, tuned};
use crate::rules::{Field, Role, gap_squared};

/// Turns away from a saucer within `radius`, the more sharply the nearer it is. Says whether there was one.
pub(super) fn shy(me: &mut Creature, field: &Field, radius: i32) -> bool {
    let nearest = field.nearest_saucer(me.at);
    let saucer = nearest.at;
    let startled = nearest.is_flying() && !field.is_waiting() && me.is_within(radius, saucer);
    if startled {
        let nearness = radius - gap_squared(me.at, saucer).isqrt();
        me.steer((me.at - saucer).into(), 4 + nearness * tuned!("herd.shy_turn") / radius);
    }
    startled
}

/// Walks at `speed`, or faster for a decoy or from the saucer. Says whether the animal is left to itself.
pub(super) fn roam(me: &mut Creature, field: &Field, speed: i32) -> bool {
    me.fright = me.fright.saturating_sub(1);
    if let Some(decoy) = field.decoy {
        me.steer_for(decoy, 12);
        me.speed = if me.is_within(tuned!("decoy.crowd"), decoy) { speed / 2 } else { tuned!("decoy.speed") };
        return false;
    }
    if shy(me, field, tuned!("herd.shy_radius")) {
        me.fright = me.fright.max(ticks!("herd.fright"));
    }
    me.speed = if me.fright > 0 { speed + tuned!("herd.hurry") } else { speed };
    me.fright == 0
}

/// Turns by up to so many degrees either way.
pub(super) fn veer(me: &mut Creature, field: &mut Field, degrees: i32) {
    me.heading = me.heading.rotated(Angle::degrees(field.rng.range(-degrees..degrees + 1)));
}

/// Whether this is the creature's one tick in eight to look round, which is often enough and much cheaper.
pub(super) fn looks_round(me: &Creature, field: &Field) -> bool {
    (field.tick + me.id).is_multiple_of(8)
}

/// The others of a kind within `radius`.
pub(super) fn kin(
    me: Creature,
    field: &Field,
    figure: Figure,
    radius: i32,
) -> impl Iterator<Item = &Creature> {
    field
        .creatures
        .iter()
        .filter(move |other| other.figure == figure && other.id != me.id && other.is_within(radius, me.at))
}

/// Where the nearest animal is.
pub(super) fn nearest_animal(field: &Field, to: Point) -> Option<Point> {
    let herd = field.creatures.iter().filter(|other| other.role() == Role::Herd);
    herd.map(|animal| animal.at).min_by_key(|&at| gap_squared(at, to))
}

/// Where a threat's quarry will be in so many milliseconds, if it is left to fly on.
pub(super) fn foresee(me: &Creature, field: &Field, millis: i32) -> Point {
    let saucer = field.quarry(me);
    let way = Vec2::from(saucer.target.unwrap_or(saucer.at) - saucer.at);
    saucer.at + way.with_length(way.length().min((tuned!("saucer.speed") * millis / 1000).into())).round()
}
