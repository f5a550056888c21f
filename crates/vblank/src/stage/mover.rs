//! How a sprite moves. Each tick it proposes a position; the sweep accepts that or stops it short.

use super::origin::shifted;
use super::refit::Fit;
use super::{Sprite, SpriteId};
use crate::values::Span;
use crate::{Fixed, Point, Rect, TickRate, Trajectory, Vec2};

/// Rounding can leave a glide this short of its target, which is not worth another tick.
const NEAR_ENOUGH: Fixed = Fixed::ratio(1, 256);

#[derive(Clone, Debug, Default)]
pub(super) struct Mover {
    pub(super) position: Vec2,
    /// Where it was before the last tick, for drawing between the two.
    pub(super) previous: Vec2,
    pub(super) velocity: Vec2,
    /// A velocity, a tick rate, and how far they come to in a tick: dividing each tick is slow.
    stride: (Vec2, i32, Vec2),
    pub(super) acceleration: Vec2,
    pub(super) push: Vec2,
    /// The speed that perturbations keep, once there has been one.
    pub(super) cruise: Option<Fixed>,
    pub(super) glide: Glide,
    arrived: bool,
    pub(super) crushed: bool,
    /// It has been put where it is since the last step.
    pub(super) placed: bool,
    pub(super) has_moved: bool,
    /// It moved with a carrier. Were each drawn from its own fraction of a pixel, the two would jitter.
    pub(super) by_whole_pixels: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) enum Glide {
    #[default]
    None,
    To {
        target: Vec2,
        speed: Fixed,
        leader: Option<SpriteId>,
    },
    Along {
        trajectory: Trajectory,
        ticks: u64,
        /// Where the stage's origin now is, in the trajectory's coordinates.
        origin: Point,
    },
}

impl Mover {
    /// Takes the position that it would like. `settle` follows, once that has been accepted or corrected.
    #[inline(always)]
    pub(super) fn propose(&mut self, rate: TickRate) {
        self.previous = self.position;
        self.arrived = false;
        self.crushed = false;
        self.by_whole_pixels = false;
        let per_second = rate.per_second() as i32;
        if let Glide::None = self.glide {
            if self.acceleration != Vec2::ZERO {
                self.velocity += self.acceleration / per_second;
                self.cruise = None;
            }
            if (self.stride.0, self.stride.1) != (self.velocity, per_second) {
                self.stride = (self.velocity, per_second, self.velocity / per_second);
            }
            self.position += self.stride.2;
        } else {
            self.propose_glide(per_second);
        }
        if self.push != Vec2::ZERO {
            self.position += std::mem::take(&mut self.push);
        }
        self.has_moved |= self.position != self.previous;
    }

    /// Whether it may have run into an end of the coordinates.
    #[inline(always)]
    pub(super) fn is_at_an_edge(&self) -> bool {
        // Both ends are all ones but for the sign, once a negative number's bits are inverted.
        let is_end = |at: Fixed| at.to_bits() ^ at.to_bits() >> 31 == i32::MAX;
        is_end(self.position.x) | is_end(self.position.y)
    }

    /// For each axis, the way in which it has run into an end of the coordinates, or zero.
    pub(super) fn edges(&self) -> [Point; 2] {
        let way = |at: Fixed, before: Fixed, speed: Fixed| {
            let heads_out = at != before || speed.signum() == at.signum();
            if (at == Fixed::MIN || at == Fixed::MAX) && heads_out { at.signum() } else { 0 }
        };
        let Self { position, previous, velocity, .. } = self;
        [
            Point::new(way(position.x, previous.x, velocity.x), 0),
            Point::new(0, way(position.y, previous.y, velocity.y)),
        ]
    }

    #[inline(never)]
    fn propose_glide(&mut self, per_second: i32) {
        match &self.glide {
            Glide::None => {}
            // Aiming afresh from the exact position each tick is what lets it be redirected, pushed or blocked.
            &Glide::To { target, speed, .. } => {
                let (way, stride) =
                    (Span::between(self.position, target), speed.max(Fixed::ZERO) / per_second);
                let arrives = way.length() <= (stride + NEAR_ENOUGH).to_bits().into();
                self.position = if arrives {
                    target
                } else {
                    way.with_length(stride.to_bits().into()).after(self.position)
                };
            }
            Glide::Along { trajectory, ticks, origin } => {
                let (from, to) = (micros(*ticks, per_second), micros(ticks + 1, per_second));
                self.position = shifted(trajectory.at_micros(to), *origin);
                if trajectory.restarts_between(from, to) {
                    self.previous = shifted(trajectory.at_micros(0), *origin);
                    self.placed = true;
                    return;
                }
            }
        }
        self.velocity = (self.position - self.previous) * per_second;
    }

    /// Gives up the pixels of the move that the sweep refused, and rests against what stopped it.
    pub(super) fn fall_short(&mut self, refused: Point) {
        let within = |wanted: Fixed, refused: i32| {
            let centre = Fixed::new(wanted.round() - refused);
            wanted.max(centre - Fixed::HALF).min(centre + Fixed::HALF - Fixed::from_bits(1))
        };
        self.position = Vec2::new(within(self.position.x, refused.x), within(self.position.y, refused.y));
        // A blocked trajectory's clock waits, or the sprite would leap ahead once it is free.
        if let Glide::Along { ticks, .. } = &mut self.glide {
            *ticks = ticks.wrapping_sub(1);
        }
    }

    #[inline(always)]
    pub(super) fn settle(&mut self, rate: TickRate) {
        self.placed = false;
        self.arrived = match &mut self.glide {
            Glide::None => return,
            Glide::To { target, .. } => self.position == *target,
            Glide::Along { trajectory, ticks, .. } => {
                *ticks = ticks.wrapping_add(1);
                trajectory.is_over(micros(*ticks, rate.per_second() as i32))
            }
        };
        if self.arrived && !matches!(self.glide, Glide::To { leader: Some(_), .. }) {
            self.glide = Glide::None;
            self.velocity = Vec2::ZERO;
        }
    }
}

fn micros(ticks: u64, per_second: i32) -> u64 {
    ticks.saturating_mul(1_000_000) / per_second as u64
}

/// # Motion
impl Sprite {
    /// [`set_position`](Self::set_position), while building.
    #[must_use]
    pub fn at(mut self, position: impl Into<Vec2>) -> Self {
        self.set_position(position);
        self
    }

    /// Puts its hotspot at `position` at once, whatever is in the way.
    pub fn set_position(&mut self, position: impl Into<Vec2>) {
        self.mover.position = position.into();
        self.mover.previous = self.mover.position;
        self.mover.placed = true;
        self.set_fit(Fit::Settled);
    }

    /// If its hotspot has left `area`, puts it as far in from the opposite side, as in Asteroids. Call it after
    /// each step. An area that is larger than the screen lets it go out of sight first.
    pub fn wrap_within(&mut self, area: impl Into<Rect>) {
        let area = area.into();
        let pixel = self.pixel();
        if area.is_empty() || area.contains(pixel) {
            return;
        }
        let wrapped = |at: i32, start: i32, length: i32| {
            start.saturating_add((i64::from(at) - i64::from(start)).rem_euclid(length.into()) as i32)
        };
        let inside = Point::new(wrapped(pixel.x, area.x, area.width), wrapped(pixel.y, area.y, area.height));
        self.set_position(shifted(self.position(), pixel - inside));
    }

    /// Exactly where its hotspot is.
    pub const fn position(&self) -> Vec2 {
        self.mover.position
    }

    /// The pixel that its hotspot is on.
    #[inline]
    pub const fn pixel(&self) -> Point {
        self.mover.position.round()
    }

    /// Where it was before the last step.
    pub const fn previous_position(&self) -> Vec2 {
        self.mover.previous
    }

    /// [`set_velocity`](Self::set_velocity), while building.
    #[must_use]
    pub fn with_velocity(mut self, velocity: impl Into<Vec2>) -> Self {
        self.set_velocity(velocity);
        self
    }

    /// Sets it moving by itself, in pixels a second. This ends a `move_to`, a `follow` or a `travel`.
    pub fn set_velocity(&mut self, velocity: impl Into<Vec2>) {
        self.mover.velocity = velocity.into();
        self.mover.cruise = None;
        self.mover.glide = Glide::None;
    }

    /// Its velocity in pixels a second, however it is being moved.
    pub const fn velocity(&self) -> Vec2 {
        self.mover.velocity
    }

    /// [`set_acceleration`](Self::set_acceleration), while building.
    #[must_use]
    pub fn with_acceleration(mut self, acceleration: impl Into<Vec2>) -> Self {
        self.set_acceleration(acceleration);
        self
    }

    /// Adds so much to its velocity every second, while it moves by itself: gravity, or thrust.
    pub fn set_acceleration(&mut self, acceleration: impl Into<Vec2>) {
        self.mover.acceleration = acceleration.into();
    }

    /// Sends it straight to `target` at `speed`, to stop exactly there. If it is blocked it keeps trying.
    pub fn move_to(&mut self, target: impl Into<Vec2>, speed: impl Into<Fixed>) {
        self.mover.glide = Glide::To { target: target.into(), speed: speed.into(), leader: None };
    }

    /// Keeps it heading for another sprite at `speed`. If that one is removed, it goes to where it last was.
    pub fn follow(&mut self, leader: SpriteId, speed: impl Into<Fixed>) {
        self.mover.glide = Glide::To { target: self.position(), speed: speed.into(), leader: Some(leader) };
    }

    /// [`travel`](Self::travel), while building.
    #[must_use]
    pub fn travelling(mut self, trajectory: Trajectory) -> Self {
        self.travel(trajectory);
        self
    }

    /// Puts it at the start of `trajectory` and sends it along. While it is blocked, the trajectory waits.
    pub fn travel(&mut self, trajectory: Trajectory) {
        self.set_position(trajectory.position_at(0));
        self.mover.glide = Glide::Along { trajectory, ticks: 0, origin: Point::ZERO };
    }

    /// Moves it so many pixels further in the next step, with collision: wind, a conveyor, a shove.
    pub fn push(&mut self, offset: impl Into<Vec2>) {
        self.mover.push += offset.into();
    }

    /// Ends all its motion but acceleration.
    pub fn stop(&mut self) {
        self.set_velocity(Vec2::ZERO);
    }

    /// Where a `move_to` or a `follow` is taking it.
    pub const fn target(&self) -> Option<Vec2> {
        match self.mover.glide {
            Glide::To { target, .. } => Some(target),
            Glide::None | Glide::Along { .. } => None,
        }
    }

    /// Whether it reached its target, or the end of its trajectory, in the last step.
    pub const fn just_arrived(&self) -> bool {
        self.mover.arrived
    }
}
