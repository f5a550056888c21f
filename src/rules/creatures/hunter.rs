//! The hunter comes for a player who stalls. It gains speed until nothing outruns it, so every round ends.

use super::Creature;
use crate::rules::tuning::{TICKS_PER_SECOND, tuned};
use crate::rules::{FIELD, Field};

pub(super) fn hunter(me: &mut Creature, field: &mut Field) {
    if field.saucers().iter().any(|saucer| !saucer.is_exposed(field.tick)) {
        // It has struck. It is announced afresh once the saucer is back.
        me.vanish(field);
        return;
    }
    let seconds = (field.clock.saturating_sub(field.hunter_due) / TICKS_PER_SECOND).min(100) as i32;
    me.speed = tuned!("hunter.speed") + tuned!("hunter.gain") * seconds;
    let prey = field.nearest_saucer(me.at).at;
    if FIELD.grown(60).contains(me.at) {
        me.steer_for(prey, 4 + seconds);
    } else {
        // Steering hardly turns it when it is flying straight away.
        me.head_for(prey);
    }
}
