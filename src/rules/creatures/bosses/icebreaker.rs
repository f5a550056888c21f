//! The icebreaker never stops long enough to loop. But in its cold a wide loop freezes where it lies, and a
//! ship that rams that ice takes a blow: so the player lays a trap and is the bait. From the second phase
//! each ram throws up shards, and in the third it rams twice running.

use vblank::Point;

use super::{ARENA, attacks, barrage, count_attack, recover};
use crate::cast::{Figure, Pose};
use crate::rules::creatures::Creature;
use crate::rules::tuning::{ticks, tuned};
use crate::rules::{Event, Field, area, encloses, middle};

/// Freezes a loop that is wide enough, if the icebreaker is about and no other ice is laid.
pub(crate) fn freeze(outline: &[Point], field: &mut Field) {
    let clear_of_ship =
        field.boss().is_some_and(|boss| boss.figure == Figure::Icebreaker && !encloses(outline, boss.at));
    if clear_of_ship && field.fight.snare.is_empty() && area(outline) >= tuned!("icebreaker.ice_area") {
        field.fight.snare = outline.to_vec();
        field.fight.melts_at = field.tick + field.with_leeway(ticks!("icebreaker.ice"));
    }
}

pub(crate) fn icebreaker(me: &mut Creature, field: &mut Field) {
    if !recover(me, field) {
        return;
    }
    let phase = field.fight.phase();
    let bow = me.at + (me.heading * tuned!("icebreaker.bow")).round();
    if me.pose == Pose::Attack && encloses(&field.fight.snare, bow) {
        field.events.push(Event::Exploded { at: middle(&field.fight.snare), radius: tuned!("lob.blast") });
        field.fight.snare.clear();
        field.fight.blows += 1;
    } else if field.tick >= field.fight.melts_at {
        field.fight.snare.clear();
    }
    match me.pose {
        Pose::Move if me.timer == 0 && field.saucer.is_flying() => {
            let end = me.run_towards(ARENA.clamp(field.saucer.at), |spot| ARENA.grown(6).contains(spot));
            me.take_aim(end, tuned!("icebreaker.width"), ticks!("icebreaker.warn"), field);
        }
        Pose::Move => {
            me.steer_for(ARENA.centre(), 4);
            me.speed = if ARENA.grown(-16).contains(me.at) { 0 } else { tuned!("icebreaker.speed") };
        }
        Pose::Warn if me.timer == 0 => {
            count_attack(me);
            me.attack(
                Pose::Attack,
                tuned!("icebreaker.ram_speed") + phase as i32 * tuned!("icebreaker.gain"),
                0,
                field,
            );
        }
        Pose::Attack if !me.has_arrived() => field.mow(me, tuned!("icebreaker.width")),
        Pose::Attack => {
            barrage(me, Figure::IceShard, 2 * (phase - 1), field);
            let again = phase == 3 && !attacks(me).is_multiple_of(2);
            me.begin(Pose::Move, 0, if again { 0 } else { field.rest(ticks!("icebreaker.rest")) }, field);
        }
        _ => {}
    }
}
