//! The last animals of a level are no chore: they miss the herd, run to a saucer and are beamed up under it.

use super::{Creature, State};
use crate::cast::Pose;
use crate::rules::tuning::{ticks, tuned};
use crate::rules::{Event, Field, Role};

/// Sets every animal that is left running.
pub(crate) fn call_in(field: &mut Field) {
    let is_new = |animal: &&mut Creature| animal.role() == Role::Herd && animal.state != State::Straying;
    for animal in field.creatures.iter_mut().filter(is_new) {
        animal.state = State::Straying;
        animal.pose = Pose::Walk;
        animal.timer = 0;
        field.events.push(Event::Strayed { figure: animal.figure, at: animal.at });
    }
}

pub(super) fn think(me: &mut Creature, field: &mut Field) {
    let saucer = field.nearest_saucer(me.at);
    if saucer.is_flying() && me.is_within(tuned!("stray.reach"), saucer.at) {
        field.take_stray(me, saucer.player);
    } else {
        me.steer_for(saucer.at, 25);
        me.speed = tuned!("stray.speed");
        // It bounds over whatever is in the way.
        if me.timer == 0 {
            me.wait(ticks!("stray.bound"));
        }
        me.arc(tuned!("stray.bound_height"));
    }
}
