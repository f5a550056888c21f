//! A walker that goes to and fro by itself.

use super::mover::{Glide, Mover};
use super::platformer::GRAVITY;
use super::walking::Driver;
use super::{Contact, Sprite};
use crate::collision::Footing;
use crate::{Fixed, Vec2};

#[derive(Clone, Copy, Debug)]
pub(super) struct Patrol {
    /// Negative to the left.
    speed: Fixed,
    /// Whether it was stopped going left, and going right.
    stopped: [bool; 2],
    /// This tick's move is all its own, and so ends at a ledge. The game may still send or push it over.
    pub(super) minds_ledges: bool,
}

impl Patrol {
    /// Gives the way that it faces.
    pub(super) fn drive(&mut self, mover: &mut Mover, footing: Footing) -> i32 {
        let is_closed = |speed: Fixed| {
            let side = usize::from(speed > Fixed::ZERO);
            self.stopped[side] || footing.ledges[side]
        };
        if is_closed(self.speed) && !is_closed(-self.speed) {
            self.speed = -self.speed;
        }
        let walks = matches!(mover.glide, Glide::None);
        if walks {
            mover.velocity.x = if footing.ledges == [true; 2] { Fixed::ZERO } else { self.speed };
        }
        self.minds_ledges = walks && mover.push.x == Fixed::ZERO;
        self.speed.signum()
    }

    pub(super) fn note_blocked_sides<'a>(&mut self, contacts: impl Iterator<Item = &'a Contact>) {
        self.stopped = [false; 2];
        for contact in contacts.filter(|contact| !contact.overlap && contact.direction.y == 0) {
            self.stopped[usize::from(contact.direction.x > 0)] = true;
        }
    }
}

/// # Patrolling
impl Sprite {
    /// [`set_patrolling`](Self::set_patrolling), while building.
    #[must_use]
    pub fn patrolling(mut self, speed: impl Into<Fixed>) -> Self {
        self.set_patrolling(speed);
        self
    }

    /// Makes it a [walker](Self::walking) that goes to and fro, and turns to [face](Self::face) the other way
    /// at walls and ledges. A negative `speed` sets off to the left. It gets gravity, unless it has some.
    pub fn set_patrolling(&mut self, speed: impl Into<Fixed>) {
        if self.mover.acceleration == Vec2::ZERO {
            self.set_acceleration((0, GRAVITY));
        }
        self.drive_by(Driver::Patrol(Patrol {
            speed: speed.into(),
            stopped: [false; 2],
            minds_ledges: false,
        }));
    }
}
