//! The desert base: jackrabbits hop the lasso, camels walk in file and armadillos roll; a skunk spoils loops,
//! tumbleweed cuts, jeeps patrol and searchlights call down fire.

use vblank::{Angle, Point, Vec2};

use super::instinct::{foresee, kin, looks_round, nearest_animal, roam, shy, veer};
use super::{Bump, Creature, State, shots};
use crate::cast::{Figure, Pose};
use crate::rules::tuning::{TICKS_PER_SECOND, ticks, tuned};
use crate::rules::{Event, FIELD, Field, Shape, gap_squared};

/// Sits, then dashes: at the lasso if it lies near, and over it.
pub(super) fn jackrabbit(me: &mut Creature, field: &mut Field) {
    let lasso_nearby = |me: &Creature, field: &Field| {
        let mut knots = field.saucers().iter().filter_map(|saucer| saucer.lasso.nearest(me.at));
        knots.find(|&knot| me.is_within(tuned!("jackrabbit.sight"), knot))
    };
    if me.pose == Pose::Hop {
        me.arc(tuned!("jackrabbit.hop_height"));
        if me.timer == 0 {
            me.begin(Pose::Idle, 0, field.about(ticks!("jackrabbit.sit")), field);
        }
    } else if me.bump == Bump::Lasso && me.pose == Pose::Walk {
        lasso_nearby(me, field).into_iter().for_each(|knot| me.head_for(knot));
        me.begin(Pose::Hop, tuned!("jackrabbit.hop_speed"), ticks!("jackrabbit.hop"), field);
        field.events.push(Event::Hopped { figure: me.figure, at: me.at });
    } else if field.decoy.is_some() {
        roam(me, field, tuned!("jackrabbit.speed"));
        me.show(Pose::Walk, field);
    } else if me.timer == 0 && me.pose == Pose::Walk {
        me.begin(Pose::Idle, 0, field.about(ticks!("jackrabbit.sit")), field);
    } else if me.timer == 0 {
        veer(me, field, 100);
        lasso_nearby(me, field).into_iter().for_each(|knot| me.head_for(knot));
        me.begin(Pose::Walk, tuned!("jackrabbit.speed"), ticks!("jackrabbit.dash"), field);
    } else {
        shy(me, field, tuned!("herd.shy_radius"));
    }
}

/// Walks behind the camel that came before it, so that turning the first turns the caravan.
pub(super) fn camel(me: &mut Creature, field: &mut Field) {
    if !roam(me, field, tuned!("camel.speed")) || field.is_waiting() {
        return;
    }
    let ahead = kin(*me, field, Figure::Camel, tuned!("camel.sight")).filter(|other| other.id < me.id).last();
    if let Some(ahead) = ahead {
        me.steer_for(ahead.at, 10);
        me.speed = if me.is_within(tuned!("camel.gap"), ahead.at) { me.speed / 2 } else { me.speed * 5 / 4 };
    } else if looks_round(me, field) {
        // The leader's way bends, so the caravan is not strung out too long to loop.
        me.heading = me.heading.rotated(Angle::degrees(4));
    }
}

/// Curls up under a saucer, and is bowled along the way that it was flying, until the lasso stops it.
pub(super) fn armadillo(me: &mut Creature, field: &mut Field) {
    let saucer = field.nearest_saucer(me.at);
    let flight = saucer.position - saucer.previous;
    match me.pose {
        Pose::Slide if me.timer == 0 || me.bump == Bump::Lasso => {
            me.begin(Pose::Idle, 0, ticks!("armadillo.dizzy"), field);
        }
        Pose::Idle if me.timer == 0 => me.show(Pose::Walk, field),
        Pose::Walk if flight != Vec2::ZERO && me.is_within(tuned!("armadillo.sight"), saucer.at) => {
            me.head(flight + Vec2::from(me.at - saucer.at).with_length(1));
            me.begin(Pose::Slide, tuned!("armadillo.roll_speed"), ticks!("armadillo.roll"), field);
            field.events.push(Event::Hopped { figure: me.figure, at: me.at });
        }
        Pose::Walk => _ = roam(me, field, tuned!("armadillo.speed")),
        _ => {}
    }
}

/// Loves company, but runs a long way from the saucer.
pub(super) fn skunk(me: &mut Creature, field: &mut Field) {
    if shy(me, field, tuned!("skunk.sight")) {
        me.fright = me.fright.max(ticks!("skunk.fright"));
    }
    me.fright = me.fright.saturating_sub(1);
    me.speed = if me.fright > 0 { tuned!("skunk.run_speed") } else { tuned!("skunk.speed") };
    if me.fright == 0
        && looks_round(me, field)
        && let Some(friend) =
            nearest_animal(field, me.at).filter(|&friend| !me.is_within(tuned!("skunk.company"), friend))
    {
        me.steer_for(friend, 50);
    }
}

/// Bowls across the field, harmless but for the lasso, which it cuts. It rolls out of sight at one
/// side, and comes back along another line.
pub(super) fn tumbleweed(me: &mut Creature, field: &mut Field) {
    if me.timer == 0 {
        me.wait(ticks!("tumbleweed.bounce"));
    }
    me.arc(4);
    me.speed = tuned!("tumbleweed.speed");
    if me.state != State::Rolling || me.has_arrived() {
        let run_off = tuned!("tumbleweed.run_off");
        let x = if me.at.x < FIELD.centre().x { FIELD.right() + run_off } else { -run_off };
        me.aim = Point::new(x, field.rng.range(30..170));
        me.state = State::Rolling;
        me.head_for(me.aim);
    }
    field.cut_lasso(me.at, tuned!("tumbleweed.radius"));
}

/// Follows a mark that keeps just ahead of it on its route.
pub(super) fn jeep(me: &mut Creature, field: &mut Field) {
    let State::Driving { route, mut along } = me.state else { return };
    while me.is_within(6, me.aim) {
        along = along.wrapping_add(256);
        me.aim = route.at(along).round();
        if along.is_multiple_of(1 << 16) {
            break;
        }
    }
    me.state = State::Driving { route, along };
    me.warning = Some(Shape::Road { route, along });
    me.head_for(me.aim);
    me.speed = tuned!("jeep.speed");
    field.plough(me, tuned!("jeep.width"));
}

/// Sweeps its pool of light after the saucer. A saucer seen in it draws a shell on to where it is going.
pub(super) fn searchlight(me: &mut Creature, field: &mut Field) {
    let radius = tuned!("searchlight.radius");
    if me.pose == Pose::Warn && me.timer == 0 {
        me.begin(Pose::Idle, 0, field.rest(ticks!("searchlight.rest")), field);
    } else if me.pose != Pose::Warn {
        // The lamp stands still, so its heading and aim are free to be the pool's.
        let every = TICKS_PER_SECOND * 2 / tuned!("searchlight.speed") as u32;
        if field.tick.is_multiple_of(every) {
            me.steer((field.quarry(me).at - me.aim).into(), tuned!("searchlight.turn"));
            me.aim = FIELD.grown(-8).clamp(me.aim + (me.heading * 2).round());
        }
        if me.timer == 0 && gap_squared(me.aim, field.quarry(me).at) < radius * radius && field.may_attack(me)
        {
            me.warn(Shape::Light { from: me.at, centre: me.aim, radius }, ticks!("lob.warn"), field);
            shots::lob(me.at, Figure::Shell, foresee(me, field, tuned!("searchlight.lead")), field);
        }
    }
    me.face((me.aim.x - me.at.x).into());
    me.warning = Some(Shape::Light { from: me.at, centre: me.aim, radius });
}
