//! What a round shows of itself: the things on the field, and the warnings of what they are about to do.

use vblank::{Point, Vec2};

use super::Route;
use crate::cast::{Facing, Figure, Pose};

/// What an actor is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The player.
    Saucer,
    /// An animal that counts towards the quota.
    Herd,
    /// Something to keep away from, or to keep out of a loop.
    Threat,
    /// The threat that ends a world.
    Boss,
    /// A projectile.
    Shot,
    /// A dud shell, to be looped and so flung back.
    Bait,
    /// A gift, taken by touching or looping it.
    PickUp,
    /// The lure that draws the herd.
    Decoy,
}

/// One thing on the field, as of the last tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    /// Unique within the round, and the same for as long as the actor lives. The saucers' are 0 and 1.
    pub id: u32,
    /// Who it is.
    pub figure: Figure,
    /// What it is doing.
    pub pose: Pose,
    /// Which way it looks.
    pub facing: Facing,
    /// The frame within `cast::clip(figure, pose, facing)`, from 0.
    pub frame: u16,
    /// Its hotspot a tick ago, to interpolate from.
    pub previous: Vec2,
    /// Its hotspot.
    pub position: Vec2,
    /// How far above its shadow a leap has taken it, in pixels.
    pub height: i32,
    /// What it is to the player.
    pub role: Role,
    /// Whether touching it costs a life.
    pub dangerous: bool,
    /// Whether a loop closed round it now would count.
    pub catchable: bool,
    /// One of the last animals, running to be picked up.
    pub straying: bool,
    /// A saucer that is briefly safe, a threat that is briefly harmless, or a gift that is about to vanish.
    pub blinking: bool,
}

/// Where something is about to happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The path of a charge or a shot.
    Line {
        /// The attacker.
        from: Point,
        /// Where the attack ends.
        to: Point,
        /// How wide the attacker or its shots are.
        width: i32,
    },
    /// The reach of a blast.
    Circle {
        /// Where it lands.
        centre: Point,
        /// How far it reaches.
        radius: i32,
    },
    /// A searchlight's pool, harmless until the saucer is seen in it.
    Light {
        /// The lamp.
        from: Point,
        /// The middle of the pool.
        centre: Point,
        /// Its size.
        radius: i32,
    },
    /// The road that a jeep keeps to.
    Road {
        /// The whole lap.
        route: Route,
        /// How far round it the jeep is, in 65536ths.
        along: u32,
    },
    /// The spot where a newcomer will appear.
    Arrival {
        /// The spot.
        at: Point,
        /// Whether the newcomer is a threat.
        threat: bool,
    },
    /// A gust, over the whole field.
    Gust {
        /// A unit vector.
        direction: Vec2,
    },
}

/// A warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Telegraph {
    /// Where.
    pub shape: Shape,
    /// From 0 when first shown to 255 when it happens. A line stays, at 255, while its attack lasts.
    /// A light's is 0 until it has found the saucer.
    pub progress: u8,
}
