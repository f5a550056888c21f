//! The rival rustles the same herd with a lasso of his own. Flying across it snaps it and sends him
//! reeling, and then a loop round him is a blow. From the second phase he shoots first; in the third, or
//! when no herd is left, it is the saucer that he goes round.

use vblank::{Angle, Point, Vec2, polygon_contains};

use super::{burst, drive, recover};
use crate::cast::{Figure, Pose};
use crate::rules::creatures::instinct::nearest_animal;
use crate::rules::creatures::state::{Raid, State};
use crate::rules::creatures::{Creature, shots};
use crate::rules::tuning::{TICKS_PER_SECOND, ticks, tuned};
use crate::rules::{Event, FIELD, Field, Role, Saucer, gap_squared};

pub(crate) fn rival(me: &mut Creature, field: &mut Field) {
    if !recover(me, field) {
        return;
    }
    let phase = field.fight.phase() as i32;
    let radius = tuned!("rival.radius");
    let State::Raiding(raid) = me.state else { return };
    match (me.pose, raid) {
        (Pose::Move, Raid::Prowling) if me.timer == 0 && phase > 1 && field.quarry(me).is_flying() => {
            me.state = State::Raiding(Raid::Shooting);
            shots::aim(me, tuned!("boss.lead"), ticks!("rival.warn"), field);
        }
        (Pose::Warn, Raid::Shooting) if me.timer == 0 => {
            me.attack(Pose::Attack, 0, ticks!("boss.burst"), field)
        }
        (Pose::Attack, Raid::Shooting) if burst(me, Figure::Plasma, field) => {
            me.begin(Pose::Move, 0, 0, field)
        }
        (Pose::Move, Raid::Prowling | Raid::Shooting) if me.timer == 0 => {
            let prey = nearest_animal(field, me.at).filter(|_| phase < 3).unwrap_or(field.quarry(me).at);
            // His whole lap stays in view.
            let centre = FIELD.grown(-radius - tuned!("rival.width") / 2 - 4).clamp(prey);
            let rim = centre + Vec2::polar(Vec2::from(me.at - centre).angle(), radius).round();
            field.fight.raid = centre;
            me.state = State::Raiding(Raid::Swooping);
            me.take_aim(rim, tuned!("rival.width"), ticks!("rival.warn"), field);
        }
        (Pose::Move, Raid::Prowling) => {
            drive(
                me,
                Point::new(if field.quarry(me).at.x < 160 { 250 } else { 70 }, 70),
                tuned!("rival.speed"),
            );
        }
        (Pose::Warn, Raid::Swooping) if me.timer == 0 => {
            me.attack(Pose::Attack, tuned!("rival.swoop_speed"), 0, field)
        }
        (Pose::Attack, Raid::Swooping) if me.has_arrived() => {
            let speed = tuned!("rival.circle_speed") + phase * tuned!("rival.gain");
            // Seven radii are a lap and a little more. From here his lasso is the warning, and one to fly at.
            let lap = TICKS_PER_SECOND * (7 * radius * 100) as u32 / (speed * field.menace()) as u32;
            me.state = State::Raiding(Raid::Circling);
            me.begin(Pose::Attack, speed, lap, field);
        }
        (Pose::Attack, Raid::Circling) => circle(me, field),
        _ => {}
    }
}

fn circle(me: &mut Creature, field: &mut Field) {
    let ahead = Vec2::from(me.at - field.fight.raid).angle() + Angle::degrees(12);
    me.head_for(field.fight.raid + Vec2::polar(ahead, tuned!("rival.radius")).round());
    let lasso = &mut field.fight.rival_lasso;
    let crosses = |saucer: &&Saucer| {
        let knot = lasso.nearest(saucer.at).filter(|_| saucer.is_flying());
        knot.is_some_and(|knot| gap_squared(knot, saucer.at) < 8 * 8 && !me.is_within(24, knot))
    };
    if let Some(saucer) = field.posse.saucers().iter().find(crosses) {
        field.events.push(Event::LassoCut { at: saucer.at, piece: lasso.knots().to_vec() });
        lasso.clear();
        me.daze(ticks!("rival.reel"), field);
        return;
    }
    if lasso.wants_knot(me.at, false) {
        lasso.lay(me.at, 400);
    }
    let closed = lasso.close(|_| true).map(|(outline, _)| outline);
    if closed.is_some() || me.timer == 0 {
        lasso.clear();
        steal(me, &closed.unwrap_or_default(), field);
        me.state = State::Raiding(Raid::Prowling);
        me.begin(Pose::Move, 0, field.rest(ticks!("boss.rest")), field);
    }
}

fn steal(me: &Creature, outline: &[Point], field: &mut Field) {
    for animal in &mut field.creatures {
        if animal.role() == Role::Herd && animal.is_catchable() && polygon_contains(outline, animal.at) {
            animal.gone = true;
            field.events.push(Event::Stolen { actor: animal.actor(field.tick), by: me.at });
        }
    }
    for &player in field.players.all() {
        if polygon_contains(outline, field.saucers()[player.index()].at) {
            field.hit_saucer(player, me.figure);
        }
    }
}
