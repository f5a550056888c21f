//! The moonlit farm: cows drift, sheep flock and hens flee; the bull charges and the farmer shoots.

use vblank::Vec2;

use super::instinct::{foresee, kin, looks_round, roam, shy, veer};
use super::{Creature, State, shots};
use crate::cast::{Figure, Pose};
use crate::rules::tuning::{ticks, tuned};
use crate::rules::{Event, Field};

/// Drifts in straight lines, and now and then stops to graze.
pub(super) fn cow(me: &mut Creature, field: &mut Field) {
    // The first cows of the game keep within the marked loop until the player is ready.
    if let Some(home) =
        field.level.guide.filter(|&home| field.is_first_catch_to_come() && !me.is_within(20, home))
    {
        me.steer_for(home, 20);
    }
    if !roam(me, field, tuned!("cow.speed")) {
        me.show(Pose::Walk, field);
    } else if me.timer == 0 && me.pose == Pose::Walk {
        me.begin(Pose::Idle, 0, field.about(ticks!("cow.graze")), field);
    } else if me.timer == 0 {
        me.begin(Pose::Walk, tuned!("cow.speed"), field.about(ticks!("cow.stroll")), field);
    } else if me.pose == Pose::Idle {
        me.speed = 0;
    }
}

/// Keeps near other sheep and goes their way, so that turning one turns the flock.
pub(super) fn sheep(me: &mut Creature, field: &mut Field) {
    if roam(me, field, tuned!("sheep.speed")) && looks_round(me, field) {
        let mut together = Vec2::ZERO;
        let mut along = Vec2::ZERO;
        for other in kin(*me, field, Figure::Sheep, tuned!("sheep.sight")) {
            let gap = other.position - me.position;
            together += if other.is_within(tuned!("sheep.elbow_room"), me.at) { -gap * 3 } else { gap };
            along += other.heading;
        }
        me.steer(together, tuned!("sheep.cohesion"));
        me.steer(along, tuned!("sheep.alignment"));
    }
}

/// Pecks about, bolts from a saucer that is still some way off, and then has to get its breath back.
pub(super) fn hen(me: &mut Creature, field: &mut Field) {
    let saucer = field.nearest_saucer(me.at);
    if field.decoy.is_some() {
        roam(me, field, tuned!("hen.speed"));
        me.show(Pose::Walk, field);
    } else if me.state == State::Bolting {
        shy(me, field, tuned!("hen.sight") * 2);
        if me.timer == 0 {
            me.state = State::Winded;
            me.begin(Pose::Idle, 0, ticks!("hen.winded"), field);
        }
    } else if me.state == State::Plain
        && saucer.is_flying()
        && !field.is_waiting()
        && me.is_within(tuned!("hen.sight"), saucer.at)
    {
        me.state = State::Bolting;
        me.head((me.at - saucer.at).into());
        me.begin(Pose::Walk, tuned!("hen.bolt_speed"), ticks!("hen.bolt"), field);
        field.events.push(Event::Hopped { figure: me.figure, at: me.at });
    } else if me.timer == 0 {
        me.state = State::Plain;
        veer(me, field, 90);
        let (pose, speed) =
            if me.pose == Pose::Walk { (Pose::Idle, 0) } else { (Pose::Walk, tuned!("hen.speed")) };
        me.begin(pose, speed, field.about(ticks!("hen.peck")), field);
    }
}

/// Paws the ground, charges through the lasso until he hits something, and is then dazed enough to catch.
pub(super) fn bull(me: &mut Creature, field: &mut Field) {
    match me.pose {
        Pose::Warn if me.timer == 0 => {
            me.attack(Pose::Charge, tuned!("bull.charge_speed"), ticks!("bull.charge"), field)
        }
        Pose::Charge if me.has_arrived() || me.timer == 0 => me.daze(ticks!("bull.daze"), field),
        Pose::Charge => field.mow(me, tuned!("bull.width")),
        Pose::Dazed if me.timer == 0 => me.begin(Pose::Walk, 0, field.rest(ticks!("bull.rest")), field),
        Pose::Walk if me.timer == 0 && field.may_attack(me) => {
            let end = me.run_towards(foresee(me, field, tuned!("bull.lead")), |spot| {
                field.terrain.has_room_for(me.figure, spot)
            });
            if me.is_within(tuned!("bull.least_run"), end) {
                me.wait(ticks!("bull.rest") / 4);
            } else {
                me.take_aim(end, tuned!("bull.width"), ticks!("bull.warn"), field);
            }
        }
        Pose::Walk => me.speed = tuned!("bull.speed"),
        _ => {}
    }
}

/// Strolls, aims at where the saucer is going, and fires a burst along that line. He too can be looped.
pub(super) fn farmer(me: &mut Creature, field: &mut Field) {
    match me.pose {
        Pose::Warn if me.timer == 0 => {
            me.state = State::Firing { pellets: tuned!("farmer.pellets") as u32 };
            me.attack(Pose::Fire, 0, 0, field);
        }
        Pose::Fire if me.timer == 0 => {
            if let State::Firing { pellets: pellets @ 1.. } = me.state {
                shots::shoot(me, Figure::Pellet, field);
                me.state = State::Firing { pellets: pellets - 1 };
                me.wait(ticks!("farmer.between_pellets"));
            } else {
                veer(me, field, 180);
                me.state = State::Plain;
                me.begin(Pose::Walk, 0, field.rest(ticks!("farmer.rest")), field);
            }
        }
        Pose::Walk if me.timer == 0 && field.may_attack(me) => {
            shots::aim(me, tuned!("farmer.lead"), ticks!("farmer.warn"), field);
        }
        Pose::Walk => me.speed = tuned!("farmer.speed"),
        _ => {}
    }
}
