//! The combine harvester lines up on the saucer's row and mows across the field, through the lasso. After
//! one pass, then two, then three, it stalls, and a loop round it is a blow. From the second phase it
//! throws hay at each turn.

use vblank::Point;

use super::{ARENA, attacks, barrage, count_attack, drive, recover};
use crate::cast::{Figure, Pose};
use crate::rules::Field;
use crate::rules::creatures::Creature;
use crate::rules::tuning::{ticks, tuned};

pub(crate) fn harvester(me: &mut Creature, field: &mut Field) {
    if !recover(me, field) {
        return;
    }
    let phase = field.fight.phase();
    let (near, far) =
        if me.at.x < ARENA.centre().x { (ARENA.x, ARENA.right()) } else { (ARENA.right(), ARENA.x) };
    match me.pose {
        Pose::Move if me.timer == 0 && field.quarry(me).is_flying() => {
            let width = tuned!("harvester.width");
            me.take_aim(Point::new(far, me.at.y), width, ticks!("harvester.warn"), field);
        }
        Pose::Move => {
            drive(me, ARENA.clamp((near, field.quarry(me).at.y)), tuned!("harvester.speed"));
        }
        Pose::Warn if me.timer == 0 => {
            count_attack(me);
            me.attack(
                Pose::Attack,
                tuned!("harvester.mow_speed") + phase as i32 * tuned!("harvester.gain"),
                0,
                field,
            );
        }
        Pose::Attack if !me.has_arrived() => field.mow(me, tuned!("harvester.width")),
        Pose::Attack if attacks(me) >= phase => me.daze(ticks!("harvester.stall"), field),
        Pose::Attack => {
            barrage(me, Figure::Hay, phase - 1, field);
            me.begin(Pose::Move, 0, ticks!("harvester.turn"), field);
        }
        _ => {}
    }
}
