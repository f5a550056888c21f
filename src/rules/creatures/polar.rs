//! The polar night: penguins slide, walruses take two loops, seals dive, reindeer run rings and lemmings
//! swarm; the bear stalks.

use vblank::{Angle, Point, Vec2};

use super::instinct::{kin, looks_round, roam, veer};
use super::{Bump, Creature, State};
use crate::cast::{Figure, Pose};
use crate::rules::tuning::{ticks, tuned};
use crate::rules::{Event, Field, PASTURE, middle};

/// Waddles, then slides, and its neighbours go with it. The lasso brings it up short.
pub(super) fn penguin(me: &mut Creature, field: &mut Field) {
    match me.pose {
        Pose::Slide if me.bump == Bump::Lasso => me.begin(Pose::Idle, 0, ticks!("penguin.sit"), field),
        Pose::Slide | Pose::Idle if me.timer == 0 => {
            me.begin(Pose::Walk, 0, field.about(ticks!("penguin.waddle")), field)
        }
        Pose::Walk => {
            roam(me, field, tuned!("penguin.speed"));
            if field.decoy.is_some() || field.is_waiting() || !looks_round(me, field) {
                return;
            }
            let just_off = |other: &&Creature| other.pose == Pose::Slide && other.progress() < 60;
            let leader = kin(*me, field, Figure::Penguin, tuned!("penguin.sight"))
                .find(just_off)
                .map(|other| other.heading);
            if me.timer == 0 || leader.is_some() {
                me.heading = leader.unwrap_or(me.heading);
                me.begin(Pose::Slide, tuned!("penguin.slide_speed"), ticks!("penguin.slide"), field);
                field.events.push(Event::Hopped { figure: me.figure, at: me.at });
            }
        }
        _ => {}
    }
}

/// Hardly moves until a first loop tags it. Then it lumbers off, and in time shakes the tag.
pub(super) fn walrus(me: &mut Creature, field: &mut Field) {
    if me.pose == Pose::Tagged && me.timer > 0 {
        roam(me, field, tuned!("walrus.tagged_speed"));
    } else {
        roam(me, field, tuned!("walrus.speed"));
        me.show(Pose::Walk, field);
    }
}

/// Dives when the saucer comes near, and so do its neighbours. They all swim to one spot, and come up
/// there too out of breath to dive again for a while.
pub(super) fn seal(me: &mut Creature, field: &mut Field) {
    match me.pose {
        Pose::Dive if me.timer == 0 => {
            me.begin(Pose::Submerged, tuned!("seal.swim_speed"), ticks!("seal.swim"), field)
        }
        Pose::Dive => {}
        Pose::Submerged if me.timer == 0 => {
            veer(me, field, 180);
            me.begin(Pose::Walk, 0, ticks!("seal.breath"), field);
            field.events.push(Event::Surfaced { figure: me.figure, at: me.at });
        }
        Pose::Submerged => {
            // Each has its own place in a ring round the spot, or they would come up in a heap.
            let place =
                me.aim + Vec2::polar(Angle::degrees(me.id as i32 % 360 * 137), tuned!("seal.ring")).round();
            me.steer_for(place, 15);
            me.speed = if me.is_within(4, place) { 0 } else { tuned!("seal.swim_speed") };
        }
        _ => {
            let calm = roam(me, field, tuned!("seal.speed"));
            if me.timer > 0 || field.decoy.is_some() {
                return;
            }
            let diver = kin(*me, field, Figure::Seal, tuned!("seal.sight"))
                .find(|other| other.pose == Pose::Dive)
                .map(|other| other.aim);
            if !calm || diver.is_some() {
                me.aim = diver
                    .unwrap_or_else(|| field.open_ground(me.figure, PASTURE.grown(-24), 60).unwrap_or(me.at));
                me.begin(Pose::Dive, 0, ticks!("seal.dive"), field);
                field.events.push(Event::Dived { figure: me.figure, at: me.at });
            }
        }
    }
}

/// Grazes apart. When one is startled they all run rings round the middle of the herd, which draws it tight.
pub(super) fn reindeer(me: &mut Creature, field: &mut Field) {
    let is_calm = roam(me, field, tuned!("reindeer.speed"));
    let herd = || kin(*me, field, Figure::Reindeer, tuned!("reindeer.sight"));
    if looks_round(me, field) && field.decoy.is_none() {
        let places: Vec<Point> = herd().map(|other| other.at).chain([me.at]).collect();
        let is_alarmed = !is_calm || herd().any(|other| other.fright > 0);
        me.aim = if field.is_waiting() { me.aim } else { middle(&places) };
        if is_alarmed && me.state == State::Plain {
            me.state = State::Bolting;
            me.wait(ticks!("reindeer.run"));
        }
    }
    if me.state == State::Bolting && me.timer == 0 {
        me.state = State::Plain;
    } else if me.state == State::Bolting {
        let bearing = Vec2::from(me.at - me.aim).angle() + Angle::degrees(50);
        me.steer_for(me.aim + Vec2::polar(bearing, tuned!("reindeer.ring")).round(), 20);
        me.speed = tuned!("reindeer.run_speed");
    }
}

/// Fears nothing, and hurries the way of the eldest lemming in sight. Only a wall or the lasso turns them.
pub(super) fn lemming(me: &mut Creature, field: &mut Field) {
    me.speed = tuned!("lemming.speed");
    if field.decoy.is_some() {
        roam(me, field, tuned!("lemming.speed"));
    } else if looks_round(me, field) && !field.is_waiting() {
        let elder = kin(*me, field, Figure::Lemming, tuned!("lemming.sight")).find(|other| other.id < me.id);
        if let Some(elder) = elder {
            me.steer(elder.heading * 40 + elder.position - me.position, 60);
        }
    }
}

/// Follows the saucer wherever it goes, rears up when near, and lunges. The lasso turns it back, and a
/// wide loop takes it.
pub(super) fn bear(me: &mut Creature, field: &mut Field) {
    let saucer = field.quarry(me).at;
    let is_exposed = field.quarry(me).is_exposed(field.tick);
    match me.pose {
        Pose::Warn if me.timer == 0 => {
            me.attack(Pose::Charge, tuned!("bear.lunge_speed"), ticks!("bear.lunge"), field)
        }
        Pose::Charge if me.timer == 0 || me.bump != Bump::Nothing || me.has_arrived() => {
            me.begin(Pose::Walk, 0, field.rest(ticks!("bear.rest")), field);
        }
        Pose::Walk if me.timer == 0 && me.is_within(tuned!("bear.reach"), saucer) && field.may_attack(me) => {
            let end = me.at + Vec2::from(saucer - me.at).with_length(tuned!("bear.reach") + 10).round();
            me.take_aim(end, tuned!("bear.width"), ticks!("bear.warn"), field);
        }
        Pose::Walk => {
            me.fright =
                if me.bump == Bump::Lasso { ticks!("bear.balk") } else { me.fright.saturating_sub(1) };
            // It loses interest in a saucer that is down, so as not to be standing there when it returns.
            if me.fright == 0 {
                me.steer((if is_exposed { saucer - me.at } else { me.at - saucer }).into(), 5);
            }
            me.speed = tuned!("bear.speed");
        }
        _ => {}
    }
}
