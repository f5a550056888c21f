//! The radar tank is too well armoured to loop. It patrols the top of the field and shells the saucer, but
//! every salvo has a dud, and a looped dud flies back as a blow. Its salvoes grow with each phase, and from
//! the second it rakes the field with its gun in between.

use vblank::{Point, Rect};

use super::{ARENA, attacks, barrage, burst, count_attack, drive, recover};
use crate::cast::{Figure, Pose};

use crate::rules::creatures::{Creature, shots};
use crate::rules::tuning::{ticks, tuned};
use crate::rules::{Event, Field};

/// Where duds land: clear of the tank's own track.
const RANGE: Rect = Rect::new(30, 104, 260, 60);

pub(crate) fn tank(me: &mut Creature, field: &mut Field) {
    if !recover(me, field) {
        return;
    }
    let phase = field.fight.phase();
    let pose = me.pose;
    match pose {
        Pose::Move if me.timer == 0 && field.quarry(me).is_flying() => {
            if phase > 1 && attacks(me).is_multiple_of(2) {
                shots::aim(me, tuned!("boss.lead"), ticks!("tank.warn"), field);
            } else {
                me.begin(Pose::Warn, 0, ticks!("tank.warn"), field);
                field.events.push(Event::Warned { figure: me.figure, at: me.at });
            }
            count_attack(me);
        }
        Pose::Move => {
            // Aiming its gun leaves the aim far off the track, so it then picks a new end to make for.
            if me.aim.y != me.at.y || drive(me, me.aim, tuned!("tank.speed") * phase as i32) {
                me.aim = Point::new(
                    if me.at.x < ARENA.centre().x { ARENA.right() - 9 } else { ARENA.x + 9 },
                    me.at.y,
                );
            }
            me.aim.x = me.aim.x.clamp(ARENA.x, ARENA.right());
        }
        Pose::Warn if me.timer == 0 && me.warning.is_some() => {
            me.attack(Pose::Attack, 0, ticks!("boss.burst"), field)
        }
        Pose::Warn if me.timer == 0 => {
            barrage(me, Figure::Shell, 1 + phase, field);
            if let Some(spot) = field.open_ground(Figure::Cow, RANGE, 60) {
                shots::lob_dud(me.at, spot, field);
            }
            me.attack(Pose::Move, 0, field.rest(ticks!("tank.reload")) / phase.min(2), field);
        }
        Pose::Attack if burst(me, Figure::Pellet, field) => {
            me.begin(Pose::Move, 0, ticks!("tank.reload") / 3, field)
        }
        _ => {}
    }
}
