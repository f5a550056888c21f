//! The alien pasture: blobs split, ghosts fade on a beat, glowbugs seek the light and mooncalves vanish;
//! mines home in, and go up in chains.

use vblank::{Angle, Point};

use super::instinct::{kin, looks_round, roam};
use super::{Bump, Creature};
use crate::cast::{Figure, Pose};
use crate::rules::tuning::{ticks, tuned};
use crate::rules::{Event, FIELD, Field, Shape, gap_squared, middle};

/// Oozes along. When the lasso bumps it, it becomes two of the next size down, which are faster.
pub(super) fn blob(me: &mut Creature, field: &mut Field) {
    let (speed, half) = match me.figure {
        Figure::BlobLarge => (tuned!("blob.large_speed"), Some(Figure::BlobMedium)),
        Figure::BlobMedium => (tuned!("blob.medium_speed"), Some(Figure::BlobSmall)),
        _ => (tuned!("blob.small_speed"), None),
    };
    roam(me, field, speed);
    if let Some(half) = half
        .filter(|_| (me.bump == Bump::Lasso || me.tangled) && field.tick >= me.posed_at + ticks!("blob.set"))
    {
        me.gone = true;
        field.events.push(Event::Split { figure: me.figure, at: me.at });
        for degrees in [-70, 70] {
            let heading = me.heading.rotated(Angle::degrees(degrees));
            let beside = (me.position + heading * 4).round();
            let child =
                field.add(half, if field.terrain.has_room_for(half, beside) { beside } else { me.at });
            child.heading = heading;
            child.fright = ticks!("herd.fright");
        }
    }
}

/// Swirls about. All ghosts fade together on a beat, and then neither lasso nor loop holds them.
pub(super) fn ghost(me: &mut Creature, field: &mut Field) {
    let solid = ticks!("ghost.solid");
    let faded = field.tick % (solid + ticks!("ghost.faded")) >= solid;
    if faded != (me.pose == Pose::Phased) {
        me.show(if faded { Pose::Phased } else { Pose::Walk }, field);
        let figure = me.figure;
        let at = me.at;
        field.events.push(if faded { Event::Dived { figure, at } } else { Event::Surfaced { figure, at } });
    }
    if faded {
        me.speed = tuned!("ghost.faded_speed");
    } else if roam(me, field, tuned!("ghost.speed")) {
        me.heading = me.heading.rotated(Angle::degrees(if me.id.is_multiple_of(2) { 1 } else { -1 }));
    }
}

/// Keeps to the light: that of a saucer that hovers, which it has no fear of, or else that of the others.
pub(super) fn glowbug(me: &mut Creature, field: &mut Field) {
    let saucer = field.nearest_saucer(me.at);
    let is_hovering = saucer.is_flying() && saucer.position == saucer.previous && !field.is_waiting();
    if is_hovering && me.is_within(tuned!("glowbug.sight"), saucer.at) {
        me.steer_for(saucer.at, 15);
        me.speed = tuned!("glowbug.flit_speed");
    } else if roam(me, field, tuned!("glowbug.speed")) && looks_round(me, field) {
        let others: Vec<Point> =
            kin(*me, field, Figure::Glowbug, tuned!("glowbug.sight")).map(|other| other.at).collect();
        if !others.is_empty() {
            me.steer_for(middle(&others), tuned!("glowbug.cohesion"));
        }
    }
}

/// Vanishes from under a saucer, and turns up beside the farthest of its kind. Then it must rest.
pub(super) fn mooncalf(me: &mut Creature, field: &mut Field) {
    let is_calm = roam(me, field, tuned!("mooncalf.speed"));
    let saucer = field.nearest_saucer(me.at).at;
    if is_calm || me.timer > 0 || !me.is_within(tuned!("mooncalf.sight"), saucer) {
        return;
    }
    let others = kin(*me, field, Figure::Mooncalf, FIELD.width).map(|other| other.at);
    if let Some(friend) = others.max_by_key(|&at| gap_squared(at, saucer))
        && field.teleport(me, friend)
    {
        me.wait(ticks!("mooncalf.rest"));
    }
}

/// Drifts after the saucer, slow to turn, and lights its fuse when near.
pub(super) fn mine(me: &mut Creature, field: &mut Field) {
    let radius = tuned!("mine.blast");
    if me.pose == Pose::Warn {
        me.warning = Some(Shape::Circle { centre: me.at, radius });
        if me.timer == 0 {
            me.gone = true;
            field.blast(me.figure, me.at, radius);
        }
    } else if me.is_within(tuned!("mine.trigger"), field.nearest_saucer(me.at).at) && field.may_attack(me) {
        me.warn(Shape::Circle { centre: me.at, radius }, ticks!("mine.warn"), field);
    } else {
        me.steer_for(field.quarry(me).at, 3);
        me.speed = if field.quarry(me).is_exposed(field.tick) { tuned!("mine.speed") } else { 0 };
    }
}

/// Sets off a looped mine at `first`, and every mine that the blasts reach in turn. They do the saucer no
/// harm. Gives how many more went up.
pub(crate) fn detonate(first: Point, field: &mut Field) -> u32 {
    let mut blasts = vec![first];
    let mut more = 0;
    while let Some(at) = blasts.pop() {
        field.events.push(Event::Exploded { at, radius: tuned!("mine.blast") });
        for mine in field.creatures.iter_mut().filter(|mine| mine.figure == Figure::Mine) {
            if !mine.gone && mine.is_within(tuned!("mine.chain"), at) {
                mine.gone = true;
                blasts.push(mine.at);
                more += 1;
            }
        }
    }
    more
}
