//! The player's saucer: where it is going, and what a hit does to it.

use std::sync::LazyLock;

use vblank::{Angle, Fixed, Frame, Point, Vec2};

use super::bodies::opaque_pixels;
use super::tuning::{TICKS_PER_SECOND, ticks, tuned};
use super::{Actor, Command, Event, FIELD, Field, Role, gap_squared};
use crate::cast::{self, Facing, Figure, Pose};

/// A target further than this from the last is a new order, and not the same drag.
const NEW_ORDER: i32 = 12;

#[derive(Clone, Debug)]
pub(crate) struct Saucer {
    pub position: Vec2,
    pub previous: Vec2,
    /// The position's pixel.
    pub at: Point,
    pub target: Option<Point>,
    /// The way that keys or a gamepad steer it in this tick.
    pub steering: Vec2,
    pub facing: Facing,
    pub lives: u8,
    pub shield: bool,
    pub was_hurt: bool,
    /// The ticks until a saucer that was hit flies again.
    pub down: u32,
    pub safe_until: u32,
    pub beaming_until: u32,
}

impl Saucer {
    pub fn new(at: Point, lives: u8) -> Self {
        Self {
            position: at.into(),
            previous: at.into(),
            at,
            target: None,
            steering: Vec2::ZERO,
            facing: Facing::Right,
            lives,
            shield: false,
            was_hurt: false,
            down: 0,
            safe_until: 0,
            beaming_until: 0,
        }
    }

    pub fn is_flying(&self) -> bool {
        self.down == 0
    }

    /// Whether a hit would count.
    pub fn is_exposed(&self, tick: u32) -> bool {
        self.is_flying() && tick >= self.safe_until
    }

    fn pose(&self, tick: u32) -> Pose {
        if !self.is_flying() {
            Pose::Hit
        } else if tick < self.beaming_until {
            Pose::Beam
        } else if (self.position.x - self.previous.x).abs() > Fixed::ONE {
            Pose::Bank
        } else {
            Pose::Fly
        }
    }

    pub fn actor(&self, tick: u32) -> Actor {
        let (figure, pose, facing) = (Figure::Saucer, self.pose(tick), self.facing);
        let millis = u64::from(tick) * 1000 / u64::from(TICKS_PER_SECOND);
        Actor {
            id: 0,
            figure,
            pose,
            facing,
            frame: cast::clip(figure, pose, facing).index_at(millis) as u16,
            previous: self.previous,
            position: self.position,
            height: 0,
            role: Role::Saucer,
            dangerous: false,
            catchable: false,
            blinking: self.is_flying() && tick < self.safe_until,
        }
    }
}

impl Field {
    /// Takes the player's command. One given while the saucer is down waits for it.
    pub(super) fn obey(&mut self, command: Command) {
        let saucer = &mut self.saucer;
        saucer.steering = command.steering();
        match command {
            Command::Wait => {}
            Command::FlyTo(to) => {
                let to = self.terrain.nearest_open(to);
                if gap_squared(saucer.target.unwrap_or(saucer.at), to) > NEW_ORDER * NEW_ORDER {
                    self.events.push(Event::Sent { to });
                }
                saucer.target = Some(to);
            }
            Command::Steer(..) => saucer.target = None,
        }
        if saucer.down == 1 {
            saucer.safe_until = self.tick + ticks!("saucer.safe");
            self.events.push(Event::Respawned { at: saucer.at });
        }
        saucer.down = saucer.down.saturating_sub(1);
    }

    /// Sets the saucer's sprite going for this tick.
    pub(super) fn aim_saucer(&mut self) {
        let (saucer, sprite, speed) = (&self.saucer, self.bodies.saucer(), tuned!("saucer.speed"));
        if !saucer.is_flying() {
            return sprite.stop();
        }
        match saucer.target {
            Some(target) => sprite.move_to(target, speed),
            None => sprite.set_velocity(saucer.steering * speed),
        }
        // The wind spares the last stride, so that even in a gust the saucer reaches the pixel clicked.
        if saucer.target.is_none_or(|target| gap_squared(target, saucer.at) > 4 * 4) {
            sprite.push(self.weather.wind() / TICKS_PER_SECOND as i32);
        }
    }

    /// Takes the sprite's new place. A tall obstacle turns the saucer aside, to slide round it at full speed.
    pub(super) fn land_saucer(&mut self) {
        let (saucer, sprite, terrain) = (&mut self.saucer, self.bodies.saucer(), &self.terrain);
        let step = sprite.position() - saucer.position;
        if step.x.abs() > Fixed::ONE {
            saucer.facing = if step.x > Fixed::ZERO { Facing::Right } else { Facing::Left };
        }
        let land = |step: Vec2| {
            let (to, within) = (saucer.position + step, |along: Fixed, side: i32| {
                along.clamp(Fixed::ZERO, (side - 1).into())
            });
            Vec2::new(within(to.x, FIELD.width), within(to.y, FIELD.height))
        };
        let mut to = land(step);
        if let Some(obstacle) = terrain.obstacle_at(to.round()) {
            let side = if step.rotated(Angle::QUARTER).dot((obstacle - saucer.at).into()) > Fixed::ZERO {
                -15
            } else {
                15
            };
            // Keys that push squarely at an obstacle should stop there, but a click beyond it means "go round".
            let most = if saucer.target.is_some() { 9 } else { 4 };
            let mut swerves = (1..=most).map(|turn| land(step.rotated(Angle::degrees(side * turn))));
            to = swerves.find(|to| terrain.obstacle_at(to.round()).is_none()).unwrap_or(saucer.position);
        }
        sprite.set_position(to);
        (saucer.previous, saucer.position, saucer.at) = (saucer.position, to, to.round());
        saucer.target = saucer.target.filter(|_| !sprite.just_arrived());
    }

    /// Costs the shield or a life, unless the saucer is safe.
    pub(crate) fn hit_saucer(&mut self, figure: Figure) {
        let saucer = &mut self.saucer;
        if !saucer.is_exposed(self.tick) {
            return;
        }
        if std::mem::take(&mut saucer.shield) {
            saucer.safe_until = self.tick + ticks!("saucer.safe") / 2;
            return self.events.push(Event::ShieldBroke { at: saucer.at });
        }
        (saucer.lives, saucer.was_hurt) = (saucer.lives - 1, true);
        (saucer.down, saucer.target) = (ticks!("saucer.down"), None);
        self.events.push(Event::LifeLost { figure, at: saucer.at });
        self.lasso.clear();
        self.score.break_combo();
    }

    /// Hits the saucer if a pixel of its hull lies on one of a threat's.
    pub(super) fn judge_touches(&mut self) {
        let (tick, at) = (self.tick, self.saucer.at);
        let mut near =
            self.creatures.iter().filter(|other| other.is_within(64, at) && other.is_dangerous(tick));
        if let Some(threat) = near.find(|threat| threat.frame(tick).touches(threat.at, &HULL, at)) {
            self.hit_saucer(threat.figure);
        }
    }

    /// An explosion, which cuts the lasso, and hits the saucer if it reaches a pixel of its hull.
    pub(crate) fn blast(&mut self, figure: Figure, at: Point, radius: i32) {
        self.events.push(Event::Exploded { at, radius });
        self.cut_lasso(at, radius);
        let centre = at - self.saucer.at + HULL.hotspot();
        if opaque_pixels(&HULL).any(|pixel| gap_squared(pixel, centre) < radius * radius) {
            self.hit_saucer(figure);
        }
    }
}

/// The pixels of the saucer that can be hit: all but its outermost, so that a graze is forgiven.
static HULL: LazyLock<Frame> = LazyLock::new(|| {
    let whole = &cast::clip(Figure::Saucer, Pose::Fly, Facing::Right).frames()[0];
    let (mut hull, graze) = (whole.pixmap().clone(), tuned!("saucer.graze"));
    let is_deep = |pixel: Point| {
        [(graze, 0), (-graze, 0), (0, graze), (0, -graze)]
            .into_iter()
            .all(|out| whole.mask().get(pixel + out.into()))
    };
    opaque_pixels(whole).filter(|&pixel| !is_deep(pixel)).for_each(|pixel| hull.set(pixel, 0));
    Frame::new(hull, whole.hotspot())
});
