//! What the sweep is told about each sprite, and what it tells back.

use super::{Groups, Ledges};
use crate::{Point, Rect};

/// What becomes of the rest of a move after one step of it is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnBlock {
    Halt,
    DropAxis,
    /// The later steps are still tried, so the body slips round a corner.
    SkipStep,
}

/// What a body is to those that it blocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Surface {
    #[default]
    Solid,
    OneWay,
    Ladder,
    /// Any of the three, tile by tile.
    Tiles,
}

impl Surface {
    /// Whether it stops nothing but feet that come down on it.
    #[inline(always)]
    pub(crate) const fn is_open(self) -> bool {
        matches!(self, Self::OneWay | Self::Ladder)
    }
}

/// How a body takes part, beyond its groups.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Role {
    pub surface: Surface,
    /// Scenery, whose centre says nothing about which way is out of it.
    pub scenery: bool,
    pub carries: bool,
    /// It is a thing that moves, and no part of the level.
    pub loose: bool,
    /// Its mask has changed, and has not yet found room. It still has the last one that did.
    pub cramped: bool,
    /// It presses on what is under it, and so rides on that.
    pub bears_down: bool,
    pub ledges: Ledges,
    /// It may do more than make its own move, so the box round that move does not hold it.
    pub roams: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    /// The caller's number for it.
    pub owner: u32,
    /// The top left corner of its mask. The sweep moves it, unless nothing is in its way.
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
    pub role: Role,
}

impl Body {
    #[inline(always)]
    pub(crate) fn area(&self) -> Rect {
        Rect { x: self.at.x + self.solid.x, y: self.at.y + self.solid.y, ..self.solid }
    }

    /// The box that holds the body throughout its move.
    #[inline(always)]
    pub(super) fn swept_area(&self) -> Rect {
        let area = self.area();
        let Point { x, y } = self.travel;
        Rect::new(area.x + x.min(0), area.y + y.min(0), area.width + x.abs(), area.height + y.abs())
    }

    #[must_use]
    pub(super) fn moved(&self, offset: Point) -> Self {
        Self { at: self.at + offset, ..*self }
    }

    #[inline(always)]
    pub(crate) fn is_blocked_by(&self, other: &Self) -> bool {
        self.blocked_by.meets(other.groups)
            && !self.senses.meets(other.groups)
            && !(self.role.carries && other.gives_way_to(self))
    }

    /// Whether `other` moves it, if `other` is a carrier or changes its mask.
    #[inline]
    pub(crate) fn gives_way_to(&self, other: &Self) -> bool {
        let fixed = self.role.scenery || self.role.carries;
        !fixed && self.blocked_by.meets(other.groups) && !self.senses.meets(other.groups)
    }

    /// Whether the walls refuse a step. One that is outside them may always step inward.
    #[inline(always)]
    pub(super) fn meets_wall(&self, step: Point) -> bool {
        let area = self.area();
        let walls = self.walls;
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
    /// From the corner of the body's mask to that of the other's, as they met.
    pub offset: Point,
    /// A step was refused; otherwise the two share pixels.
    pub blocked: bool,
    /// The two had not met before in this tick.
    pub first: bool,
}
