//! What the sweep is told about each sprite, and what it tells back.

use super::Groups;
use crate::{Point, Rect};

/// What becomes of the rest of a move after one step of it is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnBlock {
    Halt,
    DropAxis,
    /// The later steps are still tried, so the body slips round a corner.
    SkipStep,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    /// The caller's number for it.
    pub owner: u32,
    /// The top left corner of its mask. The sweep moves it.
    pub at: Point,
    /// The box round its solid pixels, within the mask.
    pub solid: Rect,
    /// The move it wants. The sweep leaves here the part that it could not make.
    pub travel: Point,
    pub groups: Groups,
    pub blocked_by: Groups,
    pub senses: Groups,
    pub on_block: OnBlock,
    pub walls: Rect,
    /// Scenery, whose centre says nothing about which way is out of it.
    pub scenery: bool,
}

impl Body {
    #[inline(always)]
    pub(super) fn area(&self) -> Rect {
        Rect { x: self.at.x + self.solid.x, y: self.at.y + self.solid.y, ..self.solid }
    }

    /// The box that holds the body throughout its move.
    #[inline(always)]
    pub(super) fn swept_area(&self) -> Rect {
        let (area, Point { x, y }) = (self.area(), self.travel);
        Rect::new(area.x + x.min(0), area.y + y.min(0), area.width + x.abs(), area.height + y.abs())
    }

    #[inline(always)]
    pub(crate) fn is_blocked_by(&self, other: &Self) -> bool {
        self.blocked_by.meets(other.groups) && !self.senses.meets(other.groups)
    }

    #[inline(always)]
    pub(super) fn notices(&self, other: &Self) -> bool {
        (self.blocked_by | self.senses).meets(other.groups)
    }

    /// Whether the walls refuse a step. One that is outside them may always step inward.
    pub(super) fn meets_wall(&self, step: Point) -> bool {
        let (area, walls) = (self.area(), self.walls);
        self.blocked_by.meets(Groups::WALLS)
            && (step.x < 0 && area.x <= walls.x
                || step.x > 0 && area.right() >= walls.right()
                || step.y < 0 && area.y <= walls.y
                || step.y > 0 && area.bottom() >= walls.bottom())
    }
}

/// A body met another, or a wall.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub body: u32,
    pub other: Option<u32>,
    /// The unit step from the body towards the other.
    pub direction: Point,
    /// A step was refused; otherwise the two share pixels.
    pub blocked: bool,
}
