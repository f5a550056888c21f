//! What a step reports.

use super::SpriteId;
use crate::Point;

/// One sprite's side of a meeting in the last step. When two sprites meet, each gets one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Contact {
    pub(super) sprite: SpriteId,
    pub(super) other: Option<SpriteId>,
    pub(super) direction: Point,
    pub(super) overlap: bool,
}

impl Contact {
    /// The sprite whose contact this is.
    pub const fn sprite(&self) -> SpriteId {
        self.sprite
    }

    /// The sprite that it met, or `None` for a wall.
    pub const fn other(&self) -> Option<SpriteId> {
        self.other
    }

    /// Which way the other lies, as a step of one pixel: `(0, 1)` is a floor, `(-1, 0)` something to the left.
    pub const fn direction(&self) -> Point {
        self.direction
    }

    /// Whether the two shared pixels, as when one senses the other or was put on top of it. If not, one of
    /// them was stopped by the other.
    pub const fn is_overlap(&self) -> bool {
        self.overlap
    }
}
