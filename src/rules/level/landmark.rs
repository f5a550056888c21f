//! A landmark: a piece of the field that changes how it is played. Each is a kind and two points.

use vblank::{Point, Vec2};

use crate::root::root;
use crate::rules::gap_squared;

/// What a landmark does. Its look depends on its world as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LandmarkKind {
    /// Water from one point to the other, which carries waders along.
    Creek,
    /// A belt from one point to the other, which carries them faster.
    Conveyor,
    /// A low wall from one point to the other.
    Fence,
    /// A fence that opens and shuts on a beat.
    Gate,
    /// A line that goes live on a beat, and then cuts the lasso and costs a life.
    Wire,
    /// An oval that bogs down whatever walks or drives.
    Mud,
    /// An oval over which animals skate.
    Ice,
    /// An oval that turns walkers round and draws them in.
    Whirl,
    /// An oval of water that the herd comes to.
    Spring,
    /// A vent that erupts on a beat, as far as its second point.
    Geyser,
    /// A hole that animals make for. They come out at its second point.
    Burrow,
    /// An arm that turns about its first point, sweeping the herd along and cutting the lasso.
    Sweep,
}

impl LandmarkKind {
    /// Every kind.
    #[rustfmt::skip]
    pub const ALL: [Self; 12] = [
        Self::Creek, Self::Conveyor, Self::Fence, Self::Gate, Self::Wire, Self::Mud,
        Self::Ice, Self::Whirl, Self::Spring, Self::Geyser, Self::Burrow, Self::Sweep,
    ];

    /// Its name in a level's text.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Creek => "creek",
            Self::Conveyor => "conveyor",
            Self::Fence => "fence",
            Self::Gate => "gate",
            Self::Wire => "wire",
            Self::Mud => "mud",
            Self::Ice => "ice",
            Self::Whirl => "whirl",
            Self::Spring => "spring",
            Self::Geyser => "geyser",
            Self::Burrow => "burrow",
            Self::Sweep => "sweep",
        }
    }
}

/// One landmark on a field. Any two points will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landmark {
    /// What it does.
    pub kind: LandmarkKind,
    /// Where a line begins, or the middle of anything round.
    pub from: Point,
    /// Where a line ends, a corner of the box round an oval, or a point on a circle.
    pub to: Point,
}

impl Landmark {
    /// Half the width of a creek or a conveyor.
    pub const HALF_WIDTH: i32 = 13;

    /// Half the width and height of an oval.
    pub fn radii(&self) -> (i32, i32) {
        ((self.to.x - self.from.x).abs().max(10), (self.to.y - self.from.y).abs().max(6))
    }

    /// The reach of a geyser or a sweep.
    pub fn radius(&self) -> i32 {
        gap_squared(self.from, self.to).isqrt().clamp(14, 60)
    }

    /// The length of a line, at least 1.
    pub fn length(&self) -> i32 {
        root(gap_squared(self.from, self.to)).max(1)
    }

    /// The way that a line runs, as a unit vector.
    pub fn direction(&self) -> Vec2 {
        Vec2::from(self.to - self.from).with_length(1)
    }

    /// How far a point is along a line, and how far to the right of it, in sixteenths of a pixel.
    pub fn along_and_across(&self, at: Point) -> (i32, i32) {
        let line = self.to - self.from;
        let offset = at - self.from;
        let length = self.length();
        let along = offset.x * line.x + offset.y * line.y;
        let across = offset.y * line.x - offset.x * line.y;
        (along * 16 / length, across * 16 / length)
    }

    /// Whether a point is within `half_width` of a line, and between its ends.
    pub fn is_beside(&self, at: Point, half_width: i32) -> bool {
        let (along, across) = self.along_and_across(at);
        self.from != self.to && (0..=self.length() * 16).contains(&along) && across.abs() <= half_width * 16
    }

    /// Whether a point is in an oval.
    pub fn surrounds(&self, at: Point) -> bool {
        let (across, down) = self.radii();
        let (x, y) = ((at.x - self.from.x) * 64 / across, (at.y - self.from.y) * 64 / down);
        x * x + y * y <= 64 * 64
    }
}
