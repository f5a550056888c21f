//! Moves the saucer and the creatures, and stops them at walls, at the lasso and at each other.

use vblank::{Fixed, Mask, Point, Vec2};

use super::terrain::blank_field;
use super::tuning::{TICKS_PER_SECOND, tuned};
use super::{Event, Field, Level, Role};
use crate::cast::Figure;
use crate::creatures::{Bump, Creature, walks};

pub(crate) type SpriteId = u32;

#[derive(Clone)]
pub(super) struct Bodies {
    lasso: Mask,
    fence: super::fence::Fence,
}

impl Bodies {
    pub fn new(_: &Level) -> Self {
        Self { lasso: blank_field(), fence: Default::default() }
    }

    pub fn add(&mut self, _: Figure, _: Point) -> SpriteId {
        0
    }
}

impl Field {
    fn obstacle(&self, me: &Creature, to: Point) -> Bump {
        let frame = me.frame(self.tick);
        let hits = |mask: &Mask, at: Point| mask.overlaps(frame.mask(), at - frame.hotspot());
        let in_the_way = |other: &Creature| {
            other.id != me.id
                && other.is_within(32, to)
                && walks(other.figure)
                && !other.slips_through()
                && super::gap_squared(to, other.at) < super::gap_squared(me.at, other.at)
                && frame.touches(to, other.frame(self.tick), other.at)
        };
        if !self.is_clear_of_walls(me.figure, to) {
            Bump::Wall
        } else if me.minds_the_lasso() && !me.tangled && hits(&self.bodies.lasso, to) {
            Bump::Lasso
        } else if !me.slips_through() && self.creatures.iter().any(in_the_way) {
            Bump::Creature
        } else {
            Bump::Nothing
        }
    }

    pub(super) fn move_bodies(&mut self) {
        let per_tick = TICKS_PER_SECOND as i32;
        let fresh = if self.bodies.fence.shows(self.lasso.knots()) {
            0
        } else {
            self.bodies.fence.repaint(&mut self.bodies.lasso, self.lasso.knots())
        };
        let wind = self.weather.wind();
        for index in 0..self.creatures.len() {
            let mut me = self.creatures[index];
            let speed = if self.holds(&me) { 0 } else { me.speed };
            let mut velocity = me.heading
                * Fixed::ratio(speed * if me.role() == Role::Herd { self.pace } else { self.menace() }, 100);
            let frame = me.frame(self.tick);
            me.tangled = (me.tangled || fresh > 0 && me.is_within(24, self.saucer.at))
                && me.minds_the_lasso()
                && self.bodies.lasso.overlaps(frame.mask(), me.at - frame.hotspot());
            if me.tangled
                && let Some(knot) = self.lasso.nearest(me.at)
            {
                velocity = Vec2::from(me.at - knot).with_length(tuned!("lasso.nudge_speed"));
            }
            if speed > 0 {
                me.face(me.heading.x);
            }
            let to = me.position + (velocity + if walks(me.figure) { wind } else { Vec2::ZERO }) / per_tick;
            me.previous = me.position;
            me.bump = if walks(me.figure) && to.round() != me.at {
                self.obstacle(&me, to.round())
            } else {
                Bump::Nothing
            };
            if me.bump == Bump::Nothing {
                (me.position, me.at) = (to, to.round());
            } else {
                me.heading = (-me.heading).rotated(vblank::Angle::degrees(self.rng.range(-50..51)));
                if me.bump == Bump::Lasso && me.role() == Role::Herd {
                    self.events.push(Event::Bumped { figure: me.figure, at: me.at });
                }
            }
            self.creatures[index] = me;
        }
    }

    pub(super) fn sweep_up(&mut self) {
        self.creatures.retain(|creature| !creature.gone);
    }
}
