//! How a sprite collides: its shape, its groups and its response.

use super::Sprite;
use crate::collision::{Body, OnBlock};
use crate::{Error, Frame, Groups, Mask, Point, Rect, Response, Sheet, TileMap};

#[derive(Clone, Debug, Default)]
pub(super) struct Solidity {
    pub(super) response: Option<Response>,
    groups: Groups,
    /// [`Groups::SOLID`], once it is solid or scenery.
    standing: Groups,
    /// Unset, it follows from whether there is a response, in whatever order the sprite is built.
    blocked_by: Option<Groups>,
    senses: Groups,
    walls: Option<Rect>,
    pub(super) shape: Option<Box<Shape>>,
}

/// A mask that is used in place of the frame's.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    mask: Mask,
    hotspot: Point,
    solid: Rect,
    scenery: bool,
    pub(super) tiles: Option<Tiles>,
}

#[derive(Clone, Debug)]
pub(super) struct Tiles {
    pub(super) map: TileMap,
    pub(super) draw: fn(&mut crate::Canvas, &TileMap, Point, crate::Moment),
}

/// # Collision
impl Sprite {
    /// An invisible obstacle, placed by its top left corner, in [`Groups::SOLID`].
    pub fn from_mask(mask: Mask) -> Self {
        let mut sprite = Self::new(Sheet::of(vec![Frame::empty()]));
        sprite.solidity.standing = Groups::SOLID;
        let solid = mask.size().into();
        sprite.solidity.shape =
            Some(Box::new(Shape { mask, hotspot: Point::ZERO, solid, scenery: true, tiles: None }));
        sprite
    }

    /// A tile map, placed by its top left corner, in [`Groups::SOLID`]. It is drawn on the sprite's plane,
    /// and the opaque pixels of its solid tiles are an obstacle.
    pub fn from_tiles(map: TileMap) -> Self {
        let mut sprite = Self::from_mask(map.to_mask());
        if let Some(shape) = &mut sprite.solidity.shape {
            shape.tiles =
                Some(Tiles { map, draw: |canvas, map, at, moment| canvas.tile_map(map, at, moment) });
        }
        sprite
    }

    /// The map of a sprite made [from tiles](Self::from_tiles).
    pub fn tiles(&self) -> Option<&TileMap> {
        Some(&self.solidity.shape.as_ref()?.tiles.as_ref()?.map)
    }

    /// Puts a symbol in a cell of its map, and changes what is solid to match. Refuses what
    /// [`TileMap::set`] does, and a sprite that has no map.
    pub fn set_tile(&mut self, cell: impl Into<Point>, symbol: char) -> Result<(), Error> {
        let Some(Shape { mask, tiles: Some(Tiles { map, .. }), .. }) = self.solidity.shape.as_deref_mut()
        else {
            return Err(Error::new("this sprite is not a tile map"));
        };
        let cell = cell.into();
        map.set(cell, symbol)?;
        map.update_mask(mask, cell);
        Ok(())
    }

    /// Makes it collide. It is then in [`Groups::SOLID`] and, unless told otherwise, blocked by that group and
    /// the walls.
    #[must_use]
    pub fn solid(mut self, response: Response) -> Self {
        self.set_response(response);
        self
    }

    /// Changes what it does when blocked, and makes it [`solid`](Self::solid) if it was not.
    pub const fn set_response(&mut self, response: Response) {
        (self.solidity.response, self.solidity.standing) = (Some(response), Groups::SOLID);
    }

    /// [`set_groups`](Self::set_groups), while building.
    #[must_use]
    pub fn in_groups(mut self, groups: Groups) -> Self {
        self.set_groups(groups);
        self
    }

    /// Sets the groups that it is in: what it is, to the others. That alone makes it no obstacle.
    pub fn set_groups(&mut self, groups: Groups) {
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
        self.solidity.blocked_by = Some(groups);
    }

    #[inline]
    pub(super) fn blockers(&self) -> Groups {
        let solid = self.solidity.response.is_some();
        self.solidity.blocked_by.unwrap_or(if solid { Groups::SOLID | Groups::WALLS } else { Groups::NONE })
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

    /// [`set_mask`](Self::set_mask), while building.
    #[must_use]
    pub fn with_mask(mut self, mask: Mask, hotspot: impl Into<Point>) -> Self {
        self.set_mask(mask, hotspot);
        self
    }

    /// Makes it collide as `mask`, held by `hotspot`, whatever frame it shows. A steady shape keeps a walker's
    /// limbs from catching on the scenery.
    pub fn set_mask(&mut self, mask: Mask, hotspot: impl Into<Point>) {
        let hotspot = Rect::default().grown(Mask::MAX_SIDE).clamp(hotspot);
        let shape = Shape { solid: mask.solid_bounds(), mask, hotspot, scenery: false, tiles: None };
        self.solidity.shape = Some(Box::new(shape));
    }

    /// The mask that it collides with.
    #[inline]
    pub fn mask(&self) -> &Mask {
        self.solidity.shape.as_ref().map_or_else(|| self.frame().mask(), |shape| &shape.mask)
    }

    /// The mask that it was given, to change in place: ground that is dug away, or a trail that grows.
    pub fn mask_mut(&mut self) -> Option<&mut Mask> {
        let shape = self.solidity.shape.as_mut()?;
        shape.solid = shape.mask.size().into();
        Some(&mut shape.mask)
    }

    /// The box on the stage that holds its solid pixels.
    pub fn bounds(&self) -> Rect {
        let (hotspot, solid) = self.outline();
        solid.moved(self.pixel() - hotspot)
    }

    /// Whether one of its solid pixels is at `point`: for picking with the pointer.
    pub fn contains(&self, point: impl Into<Point>) -> bool {
        self.mask().get(point.into() - self.mask_corner())
    }

    /// Whether it shares a solid pixel with `other`, whatever their groups.
    pub fn touches(&self, other: &Self) -> bool {
        self.touches_mask(other.mask(), other.mask_corner())
    }

    /// Whether it shares a solid pixel with `mask`, whose top left corner is at `top_left`.
    pub fn touches_mask(&self, mask: &Mask, top_left: impl Into<Point>) -> bool {
        self.mask().overlaps(mask, top_left.into() - self.mask_corner())
    }

    pub(super) fn mask_corner(&self) -> Point {
        self.pixel() - self.outline().0
    }

    /// The hotspot of its mask, and the box round the solid pixels in it.
    #[inline(always)]
    fn outline(&self) -> (Point, Rect) {
        match &self.solidity.shape {
            Some(shape) => (shape.hotspot, shape.solid),
            None => self.look.frame().outline(),
        }
    }

    /// Its move from the previous position to the proposed one, unless it takes no part in collision.
    #[inline(always)]
    pub(super) fn body(&self, owner: u32, walls: Rect) -> Option<Body> {
        let Solidity { response, senses, .. } = self.solidity;
        let (groups, blocked_by) = (self.groups(), self.blockers());
        if groups | blocked_by | senses == Groups::NONE {
            return None;
        }
        let ((hotspot, solid), from, to) = (self.outline(), self.mover.previous.round(), self.pixel());
        Some(Body {
            owner,
            at: Point::new(from.x - hotspot.x, from.y - hotspot.y),
            solid,
            travel: Point::new(to.x - from.x, to.y - from.y),
            groups,
            blocked_by,
            senses,
            on_block: response.map_or(OnBlock::Halt, Response::on_block),
            walls: self.solidity.walls.unwrap_or(walls),
            scenery: self.solidity.shape.as_ref().is_some_and(|shape| shape.scenery),
        })
    }
}
