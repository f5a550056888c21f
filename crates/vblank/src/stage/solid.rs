//! Whom a sprite collides with, and its response.

use super::refit::{Fit, Former};
use super::shape::OwnShape;
use super::step::Collide;
use super::{Sprite, Stage};
use crate::collision::{Body, OnBlock, Role};
use crate::{Fixed, Groups, Point, Rect, Response};

#[derive(Clone, Debug, Default)]
pub(super) struct Solidity {
    pub(super) response: Option<Response>,
    groups: Groups,
    /// [`Groups::SOLID`], once it is solid, scenery or a platform.
    standing: Groups,
    /// Unset, it follows from whether there is a response, in whatever order the sprite is built.
    blocked_by: Option<Groups>,
    senses: Groups,
    pub(super) walls: Option<Rect>,
    pub(super) shape: Option<Box<OwnShape>>,
    pub(super) former: Option<Box<Former>>,
    pub(super) collide: Option<Collide>,
}

impl Solidity {
    const fn take_part(&mut self) {
        self.collide = Some(Stage::collide);
    }

    pub(super) const fn join_solids(&mut self) {
        self.take_part();
        self.standing = Groups::SOLID;
    }

    #[inline(always)]
    pub(super) fn blockers(&self) -> Groups {
        let solid = self.response.is_some();
        self.blocked_by.unwrap_or(if solid { Groups::SOLID | Groups::WALLS } else { Groups::NONE })
    }

    /// Whether it takes any part in collision.
    #[inline(always)]
    pub(super) fn collides(&self) -> bool {
        self.groups | self.standing | self.senses | self.blockers() != Groups::NONE
    }

    #[inline(always)]
    pub(super) fn is_scenery(&self) -> bool {
        self.shape.as_ref().is_some_and(|shape| shape.scenery)
    }
}

/// # Collision
impl Sprite {
    /// Makes it collide. It is then in [`Groups::SOLID`] and, unless told otherwise, blocked by that group and
    /// the walls.
    #[must_use]
    pub fn solid(mut self, response: Response) -> Self {
        self.set_response(response);
        self
    }

    /// Changes what it does when blocked, and makes it [`solid`](Self::solid) if it was not.
    pub const fn set_response(&mut self, response: Response) {
        self.solidity.response = Some(response);
        self.solidity.join_solids();
    }

    /// [`set_groups`](Self::set_groups), while building.
    #[must_use]
    pub fn in_groups(mut self, groups: Groups) -> Self {
        self.set_groups(groups);
        self
    }

    /// Sets the groups that it is in: what it is, to the others. That alone makes it no obstacle.
    pub fn set_groups(&mut self, groups: Groups) {
        self.solidity.take_part();
        self.solidity.groups = groups - Groups::WALLS;
    }

    /// The groups that it is in.
    #[inline]
    pub fn groups(&self) -> Groups {
        self.solidity.groups | self.solidity.standing
    }

    /// [`set_blocked_by`](Self::set_blocked_by), while building.
    #[must_use]
    pub fn blocked_by(mut self, groups: Groups) -> Self {
        self.set_blocked_by(groups);
        self
    }

    /// Sets the groups that it cannot move into. Include [`Groups::WALLS`] to keep it on the stage.
    /// With no response set, it stops.
    pub const fn set_blocked_by(&mut self, groups: Groups) {
        self.solidity.take_part();
        self.solidity.blocked_by = Some(groups);
    }

    /// [`set_sensing`](Self::set_sensing), while building.
    #[must_use]
    pub fn sensing(mut self, groups: Groups) -> Self {
        self.set_sensing(groups);
        self
    }

    /// Sets the groups that it passes through but gets [contacts](crate::Stage::contacts) with: coins,
    /// shots, triggers. Sensing a group wins over being blocked by it.
    pub fn set_sensing(&mut self, groups: Groups) {
        self.solidity.take_part();
        self.solidity.senses = groups - Groups::WALLS;
    }

    /// [`set_walls`](Self::set_walls), while building.
    #[must_use]
    pub fn with_walls(mut self, walls: impl Into<Rect>) -> Self {
        self.set_walls(walls);
        self
    }

    /// Gives it walls of its own, in place of the stage's.
    pub fn set_walls(&mut self, walls: impl Into<Rect>) {
        self.solidity.walls = Some(walls.into());
    }

    /// Its move from the previous position to the proposed one.
    #[inline(always)]
    pub(super) fn body(&self, owner: u32, walls: Rect) -> Body {
        let Solidity { response, senses, .. } = self.solidity;
        let (hotspot, solid) = self.outline();
        let from = self.mover.previous.round();
        let to = self.pixel();
        let scenery = self.solidity.is_scenery();
        // Walls are often built of sprites that stop, and have never moved.
        let is_fixture = !self.mover.has_moved & matches!(response, None | Some(Response::Stop));
        Body {
            owner,
            at: Point::new(from.x - hotspot.x, from.y - hotspot.y),
            solid,
            travel: Point::new(to.x - from.x, to.y - from.y),
            groups: self.groups(),
            blocked_by: self.solidity.blockers(),
            senses,
            on_block: response.map_or(OnBlock::Halt, Response::on_block),
            walls: self.solidity.walls.unwrap_or(walls),
            role: Role {
                scenery,
                loose: !(scenery | is_fixture),
                cramped: self.fit() != Fit::Settled,
                bears_down: self.mover.velocity.y > Fixed::ZERO,
                ..Role::default()
            },
        }
    }
}
