//! A player's saucer: where it is going, and how it gets round what is in its way.

use vblank::{Angle, Fixed, Point, Sprite, SpriteId, Stage, Vec2};

use super::terrain::Terrain;
use super::tuning::{TICKS_PER_SECOND, tuned};
use super::{Actor, Command, FIELD, Lasso, Player, Role, gap_squared};
use crate::cast::{self, Facing, Figure, Pose};

/// One player's saucer, with its lasso.
#[derive(Clone, Debug)]
pub struct Saucer {
    /// Whose it is.
    pub player: Player,
    /// Its hotspot.
    pub position: Vec2,
    /// Its hotspot a tick ago.
    pub previous: Vec2,
    /// The position's pixel.
    pub at: Point,
    /// The pixel that it is flying to, until it is there.
    pub target: Option<Point>,
    /// What it trails.
    pub lasso: Lasso,
    sprite: SpriteId,
    /// The way that keys or a gamepad steer it in this tick.
    steering: Vec2,
    facing: Facing,
    is_blown: bool,
    /// The ticks until a saucer that was hit flies again.
    pub(super) down: u32,
    pub(super) safe_until: u32,
    pub(super) beaming_until: u32,
}

impl Player {
    /// The saucer that this player flies.
    pub const fn figure(self) -> Figure {
        match self {
            Self::First => Figure::Saucer,
            Self::Second => Figure::Partner,
        }
    }
}

impl Saucer {
    pub(super) fn new(player: Player, at: Point, stage: &mut Stage) -> Self {
        Self {
            player,
            position: at.into(),
            previous: at.into(),
            at,
            target: None,
            lasso: Lasso::default(),
            sprite: stage.add(Sprite::new(cast::clip(player.figure(), Pose::Fly, Facing::Right)).at(at)),
            steering: Vec2::ZERO,
            facing: Facing::Right,
            is_blown: false,
            down: 0,
            safe_until: 0,
            beaming_until: 0,
        }
    }

    pub(crate) fn is_flying(&self) -> bool {
        self.down == 0
    }

    /// Whether a hit would count.
    pub(crate) fn is_exposed(&self, tick: u32) -> bool {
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

    /// How it looks in this tick.
    pub fn actor(&self, tick: u32) -> Actor {
        let figure = self.player.figure();
        let pose = self.pose(tick);
        let facing = self.facing;
        let millis = u64::from(tick) * 1000 / u64::from(TICKS_PER_SECOND);
        Actor {
            id: self.player.index() as u32,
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
            straying: false,
            blinking: self.is_flying() && tick < self.safe_until,
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        self.steering = command.steering();
        match command {
            Command::Wait => {}
            Command::FlyTo(to) => self.target = Some(FIELD.clamp(to)),
            Command::Steer(..) => self.target = None,
        }
    }

    /// Sets its sprite going for this tick.
    pub(super) fn set_off(&mut self, stage: &mut Stage, wind: Vec2) {
        let sprite = &mut stage[self.sprite];
        let speed = tuned!("saucer.speed");
        self.is_blown = wind != Vec2::ZERO;
        if !self.is_flying() {
            sprite.stop();
            return;
        }
        match self.target {
            Some(target) => sprite.move_to(target, speed),
            None => sprite.set_velocity(self.steering * speed),
        }
        // The wind spares the last stride, so that even in a gust the saucer reaches the pixel clicked.
        if self.target.is_none_or(|target| gap_squared(target, self.at) > 4 * 4) {
            sprite.push(wind / TICKS_PER_SECOND as i32);
        }
    }

    /// Takes its sprite's new place.
    pub(super) fn land(&mut self, stage: &mut Stage, terrain: Option<&Terrain>) {
        let sprite = &mut stage[self.sprite];
        let step = sprite.position() - self.position;
        if step.x.abs() > Fixed::ONE {
            self.facing = if step.x > Fixed::ZERO { Facing::Right } else { Facing::Left };
        }
        let to = terrain.map_or(self.after(step), |terrain| self.slide(step, terrain));
        sprite.set_position(to);
        self.previous = self.position;
        self.position = to;
        self.at = to.round();
        self.target = self.target.filter(|_| !sprite.just_arrived());
    }

    /// Where a step leads, within the field.
    fn after(&self, step: Vec2) -> Vec2 {
        let to = self.position + step;
        let within = |along: Fixed, side: i32| along.clamp(Fixed::ZERO, (side - 1).into());
        Vec2::new(within(to.x, FIELD.width), within(to.y, FIELD.height))
    }

    /// The same, but that a tall obstacle turns the step aside, to slide round it at full speed.
    fn slide(&self, step: Vec2, terrain: &Terrain) -> Vec2 {
        let Some(obstacle) = terrain.obstacle_at(self.after(step).round()) else { return self.after(step) };
        let is_to_the_right = step.rotated(Angle::QUARTER).dot((obstacle - self.at).into()) > Fixed::ZERO;
        let side = if is_to_the_right { -15 } else { 15 };
        // Keys that push squarely at an obstacle should stop there, but a click beyond it means "go round".
        let most = if self.target.is_some() { 9 } else { 4 };
        let mut swerves = (1..=most).map(|turn| self.after(step.rotated(Angle::degrees(side * turn))));
        swerves.find(|to| terrain.obstacle_at(to.round()).is_none()).unwrap_or(self.position)
    }

    /// Lays a knot if one is due, and says whether it did.
    pub(super) fn lay_knot(&mut self, length: i32) -> bool {
        let is_idle = self.target.is_none() && self.steering == Vec2::ZERO;
        let stopped = (self.position == self.previous || is_idle) && !self.is_blown;
        let is_due = self.is_flying() && self.lasso.wants_knot(self.at, stopped);
        if is_due {
            self.lasso.lay(self.at, length);
        }
        is_due
    }
}
