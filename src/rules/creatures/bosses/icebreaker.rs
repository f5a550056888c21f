//! The icebreaker never stops long enough to loop. But in its cold a wide loop freezes where it lies, and a
//! ship that rams that ice takes a blow: so the player lays a trap and is the bait. From the second phase
//! each ram throws up shards, and in the third it rams twice running.

use vblank::{Point, polygon_contains};

use super::{ARENA, Fight, attacks, barrage, count_attack, recover};
use crate::cast::{Figure, Pose};
use crate::rules::creatures::Creature;
use crate::rules::tuning::{ticks, tuned};
use crate::rules::{Event, Field, area, middle};

/// Whether the icebreaker is about, and no ice is laid for it.
pub(crate) fn wants_ice(creatures: &[Creature], fight: &Fight) -> bool {
    fight.snare.is_empty() && creatures.iter().any(|creature| creature.figure == Figure::Icebreaker)
}

/// Whether ice is wanted, and a loop is wide enough for it and clear of the ship.
pub(crate) fn would_freeze(outline: &[Point], creatures: &[Creature], fight: &Fight) -> bool {
    let holds_ship =
        |ship: &Creature| ship.figure == Figure::Icebreaker && polygon_contains(outline, ship.at);
    wants_ice(creatures, fight)
        && area(outline) >= tuned!("icebreaker.ice_area")
        && !creatures.iter().any(holds_ship)
}

pub(crate) fn freeze(outline: &[Point], field: &mut Field) {
    if would_freeze(outline, &field.creatures, &field.fight) {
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
    if me.pose == Pose::Attack && polygon_contains(&field.fight.snare, bow) {
        field.events.push(Event::Exploded { at: middle(&field.fight.snare), radius: tuned!("lob.blast") });
        field.fight.snare.clear();
        field.fight.blows += 1;
    } else if field.tick >= field.fight.melts_at {
        field.fight.snare.clear();
    }
    match me.pose {
        Pose::Move if me.timer == 0 && field.quarry(me).is_flying() => {
            let end = me.run_towards(ARENA.clamp(field.quarry(me).at), |spot| ARENA.grown(6).contains(spot));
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
