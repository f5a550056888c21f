//! What a blocked sprite does with its velocity.

use super::OnBlock;
use crate::{Angle, Fixed, Point, Rng, Vec2};

/// What a solid sprite does when something is in its way. It always moves up to the contact first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Response {
    /// Loses all its velocity.
    Stop,
    /// Loses its velocity along the blocked axis, and carries on along the other.
    Slide,
    /// Reverses its velocity along the blocked axis.
    Bounce,
    /// Sets off away from the contact in a random direction, at the same speed. At a wall it bounces.
    Perturb,
    /// Bounces off the surface as light off a mirror, at the same speed: a slope or a ball turns it aside.
    Reflect,
}

impl Response {
    pub(crate) fn on_block(self) -> OnBlock {
        match self {
            Self::Stop => OnBlock::Halt,
            Self::Slide => OnBlock::SkipStep,
            Self::Bounce | Self::Perturb | Self::Reflect => OnBlock::DropAxis,
        }
    }

    /// The velocity after a contact in `direction`, one of the four unit steps. `speed` is what a
    /// perturbation keeps: taking it from the velocity each time would let rounding add up.
    pub(crate) fn deflect(self, velocity: Vec2, direction: Point, speed: Fixed, rng: &mut Rng) -> Vec2 {
        let inward = if direction.x != 0 { Vec2::new(velocity.x, 0) } else { Vec2::new(0, velocity.y) };
        if inward.x.signum() * direction.x + inward.y.signum() * direction.y <= 0 {
            return velocity;
        }
        match self {
            Self::Stop => Vec2::ZERO,
            Self::Slide => velocity - inward,
            Self::Bounce | Self::Reflect => velocity - inward - inward,
            Self::Perturb => {
                // Up to 80 degrees either side of straight back, so that it never heads in again.
                let turn = Angle::from_bits(rng.range(-14_563..14_564) as u16);
                (Vec2::from(-direction) * speed).rotated(turn)
            }
        }
    }
}
