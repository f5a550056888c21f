//! The hunter comes for a player who stalls. It gains speed until nothing outruns it, so every round ends.

use super::Creature;
use crate::rules::Field;
use crate::rules::tuning::{TICKS_PER_SECOND, tuned};

pub(super) fn hunter(me: &mut Creature, field: &mut Field) {
    if field.saucers().iter().any(|saucer| !saucer.is_exposed(field.tick)) {
        // It has struck. It is announced afresh once the saucer is back.
        me.vanish(field);
        return;
    }
    let seconds = (field.clock.saturating_sub(field.hunter_due) / TICKS_PER_SECOND).min(100) as i32;
    me.speed = tuned!("hunter.speed") + tuned!("hunter.gain") * seconds;
    me.steer_for(field.nearest_saucer(me.at).at, 4 + seconds);
}
