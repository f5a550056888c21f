//! Shots. A bullet flies down the line that announced it. A lobbed shot is its own warning: harmless in the
//! air, it marks the ground where it will burst. A dud lies there, to be looped and flung back.

use vblank::{Point, Vec2};

use super::Creature;
use super::instinct::foresee;
use super::state::{Landing, State};
use crate::cast::{Figure, Pose};
use crate::rules::tuning::{TICKS_PER_SECOND, ticks, tuned};
use crate::rules::{Event, FIELD, Field, Shape};

/// The width of the line that announces bullets.
const WIDTH: i32 = 8;

/// Whether a bullet flies on here. A tall obstacle gives cover.
fn is_open(spot: Point, field: &Field) -> bool {
    FIELD.grown(8).contains(spot) && field.terrain.obstacle_at(spot).is_none()
}

/// Announces bullets at where the saucer will be in `lead` milliseconds.
pub(super) fn aim(me: &mut Creature, lead: i32, ticks: u32, field: &mut Field) {
    me.take_aim(me.run_towards(foresee(me, field, lead), |spot| is_open(spot, field)), WIDTH, ticks, field);
}

/// Fires a bullet along the shooter's heading.
pub(super) fn shoot(shooter: &Creature, figure: Figure, field: &mut Field) {
    let muzzle = shooter.at + (shooter.heading * 8).round();
    let bullet = field.add(figure, muzzle);
    bullet.heading = shooter.heading;
    bullet.speed = tuned!("bullet.speed");
}

pub(super) fn bullet(me: &mut Creature, field: &mut Field) {
    me.gone = !is_open(me.at, field);
}

/// Lobs a shot that bursts at `to`.
pub(super) fn lob(from: Point, figure: Figure, to: Point, field: &mut Field) {
    let to = FIELD.clamp(to);
    let ticks = field.with_leeway(ticks!("lob.warn"));
    let shot = field.add(figure, from);
    shot.aim = to;
    shot.state = State::Lobbed(Landing::Bursts);
    shot.warning = Some(Shape::Circle { centre: to, radius: tuned!("lob.blast") });
    shot.wait(ticks);
}

/// Lobs a shell that will lie where it lands.
pub(super) fn lob_dud(from: Point, to: Point, field: &mut Field) {
    let shell = field.add(Figure::Shell, from);
    shell.aim = to;
    shell.state = State::Lobbed(Landing::Dud);
    shell.wait(ticks!("lob.warn"));
}

/// Sends a looped dud back at the boss.
pub(crate) fn fling_back(dud: &mut Creature, field: &Field) {
    dud.state = State::Lobbed(Landing::Returned);
    dud.begin(Pose::Fly, 0, ticks!("dud.return"), field);
}

pub(super) fn lobbed(me: &mut Creature, field: &mut Field) {
    if me.pose == Pose::Idle {
        if me.timer == 0 {
            me.vanish(field);
        }
        return;
    }
    let State::Lobbed(landing) = me.state else { return };
    if landing == Landing::Returned {
        me.aim = field.boss().map_or(me.aim, |boss| boss.at);
    }
    me.arc(tuned!("lob.height"));
    me.head_for(me.aim);
    // It lands when its warning ends, whatever the pace.
    me.speed = (me.position.distance(Vec2::from(me.aim)) * TICKS_PER_SECOND as i32 / me.timer.max(1) as i32)
        .round()
        * 100
        / field.menace();
    if me.timer > 0 {
        return;
    }
    match landing {
        Landing::Dud => me.begin(Pose::Idle, 0, field.with_leeway(ticks!("dud.lie")), field),
        Landing::Returned => {
            me.gone = true;
            field.events.push(Event::Exploded { at: me.aim, radius: tuned!("lob.blast") });
            field.fight.blows += 1;
        }
        Landing::Bursts => {
            me.gone = true;
            field.blast(me.figure, me.aim, tuned!("lob.blast"));
        }
    }
}
