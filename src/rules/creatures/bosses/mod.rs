//! What the four bosses share: health in three phases, and what a blow does. Each has its own file for how
//! it attacks, and how the lasso lands that blow.

mod harvester;
mod icebreaker;
mod rival;
mod tank;

use vblank::{Angle, Point, Rect, Vec2};

use super::{Creature, State, instinct, shots, species};
use crate::cast::{Figure, Pose};
use crate::rules::tuning::{ticks, tuned};
use crate::rules::{Event, Field, Lasso};

pub(super) use harvester::harvester;
pub(super) use icebreaker::icebreaker;
pub(crate) use icebreaker::{freeze, wants_ice, would_freeze};
pub(super) use rival::rival;
pub(super) use tank::tank;

/// Where a boss's centre may go: far enough from the edges for a loop to go round it.
const ARENA: Rect = Rect::new(38, 42, 244, 114);

/// The state of a boss fight. Without a boss, its health is zero.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fight {
    pub health: u32,
    pub full_health: u32,
    /// Blows landed that the boss has yet to feel.
    pub blows: u32,
    /// The loop that is frozen on the ice, and the tick at which it melts.
    pub snare: Vec<Point>,
    pub melts_at: u32,
    pub rival_lasso: Lasso,
    /// The spot that the rival is going round.
    raid: Point,
}

impl Fight {
    pub fn against(boss: Figure) -> Self {
        let health = species(boss).health;
        Self { health, full_health: health, ..Self::default() }
    }

    /// From 1 to 3.
    pub fn phase(&self) -> u32 {
        (1 + (self.full_health - self.health) * 3 / self.full_health.max(1)).min(3)
    }
}

/// Feels a blow, or comes round from one. Says whether the boss is free to act in this tick.
fn recover(me: &mut Creature, field: &mut Field) -> bool {
    if field.fight.blows > 0 && field.lives > 0 {
        take_damage(me, field);
        return false;
    }
    if matches!(me.pose, Pose::Hurt | Pose::Dazed) && me.timer == 0 {
        me.state = me.species().first_state;
        me.begin(Pose::Move, 0, field.rest(ticks!("boss.rest")), field);
    }
    true
}

/// How many attacks a boss has made since it was last dazed or hurt.
fn attacks(me: &Creature) -> u32 {
    if let State::Fighting { attacks } = me.state { attacks } else { 0 }
}

fn count_attack(me: &mut Creature) {
    me.state = State::Fighting { attacks: attacks(me) + 1 };
}

fn take_damage(me: &mut Creature, field: &mut Field) {
    let phase = field.fight.phase();
    field.fight.blows -= 1;
    field.fight.health -= 1;
    field.events.push(Event::BossHurt { figure: me.figure, at: me.at });
    field.award(
        me.at,
        if field.fight.health == 0 { tuned!("score.boss") } else { tuned!("score.blow") } as u32,
    );
    me.begin(Pose::Hurt, 0, ticks!("boss.hurt"), field);
    if field.fight.health == 0 {
        me.gone = true;
        field.events.push(Event::BossBeaten { actor: me.actor(field.tick) });
    } else if field.fight.phase() > phase {
        field.events.push(Event::BossPhase { phase: phase + 1 });
    }
}

/// Makes for a spot, and stops there. Says whether it has.
fn drive(me: &mut Creature, to: Point, speed: i32) -> bool {
    let arrived = me.is_within(3, to);
    me.head_for(to);
    me.speed = if arrived { 0 } else { speed };
    arrived
}

/// Lobs one shot at where the saucer is going, and the rest in a ring round it with gaps to slip through.
fn barrage(me: &Creature, figure: Figure, count: u32, field: &mut Field) {
    let centre = instinct::foresee(me, field, tuned!("boss.lead"));
    let first = field.rng.angle();
    for shot in 0..count as i32 {
        let reach = if shot == 0 { 0 } else { tuned!("boss.barrage_ring") };
        let offset = Vec2::polar(first + Angle::turns(shot, (count as i32 - 1).max(1)), reach);
        shots::lob(me.at, figure, centre + offset.round(), field);
    }
}

/// Fires the bullets of an announced burst one by one. Says whether the last has gone.
fn burst(me: &mut Creature, figure: Figure, field: &mut Field) -> bool {
    if me.timer.is_multiple_of(ticks!("boss.between_bullets")) {
        shots::shoot(me, figure, field);
    }
    me.timer == 0
}
