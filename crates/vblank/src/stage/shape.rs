//! The shape that a sprite collides with: that of its frame, a mask of its own, or a map's tiles.

use std::sync::{Arc, OnceLock};

use super::Sprite;
use crate::collision::{Placed, Shape, Shapes, Surface};
use crate::{Canvas, Error, Frame, Mask, Moment, Point, Rect, Sheet, Size, TileFlags, TileMap};

/// What is used in place of the frame's mask. Clones share the pixels until one changes them.
#[derive(Clone, Debug)]
pub(super) struct OwnShape {
    /// A map has none until it is dug, and collides tile by tile.
    mask: Option<Arc<Mask>>,
    hotspot: Point,
    solid: Rect,
    pub(super) scenery: bool,
    pub(super) tiles: Option<Tiles>,
}

#[derive(Clone, Debug)]
pub(super) struct Tiles {
    pub(super) map: TileMap,
    pub(super) draw: fn(&mut Canvas, &TileMap, Point, Moment),
    /// Made only if it is asked for.
    whole_mask: OnceLock<Arc<Mask>>,
}

impl Tiles {
    fn whole_mask(&self) -> &Arc<Mask> {
        self.whole_mask.get_or_init(|| Arc::new(self.map.to_mask()))
    }
}

/// A solid box, cut to the sizes that a mask can have.
fn filled(Size { width, height }: Size) -> Mask {
    let mut mask = Mask::blank(Size::new(width.clamp(1, Mask::MAX_SIDE), height.clamp(1, Mask::MAX_SIDE)));
    mask.fill_rect((0, 0, width, height), true);
    mask
}

/// # Shape
impl Sprite {
    fn unseen() -> Self {
        Self::new(Sheet::of(vec![Frame::empty()]))
    }

    fn scenery(solid: Rect, mask: Option<Arc<Mask>>, tiles: Option<Tiles>) -> Self {
        let mut sprite = Self::unseen();
        sprite.solidity.join_solids();
        sprite.solidity.shape =
            Some(Box::new(OwnShape { mask, hotspot: Point::ZERO, solid, scenery: true, tiles }));
        sprite
    }

    /// An invisible obstacle, placed by its top left corner, in [`Groups::SOLID`](crate::Groups::SOLID).
    pub fn from_mask(mask: Mask) -> Self {
        Self::scenery(mask.size().into(), Some(Arc::new(mask)), None)
    }

    /// A tile map, placed by its top left corner, in [`Groups::SOLID`](crate::Groups::SOLID). It is drawn on
    /// the sprite's plane. Its solid tiles are an obstacle, and its one-way tiles and ladders are those.
    pub fn from_tiles(map: TileMap) -> Self {
        let draw = |canvas: &mut Canvas, map: &TileMap, at, moment| canvas.tile_map(map, at, moment);
        let mut sprite =
            Self::scenery(Rect::default(), None, Some(Tiles { map, draw, whole_mask: OnceLock::new() }));
        sprite.footwork_mut().surface = Surface::Tiles;
        sprite
    }

    /// An invisible box that blocks nothing. Put it [in groups](Self::in_groups), to be sensed: a goal, a
    /// pit, a trigger. A side over [`Mask::MAX_SIDE`] is cut to that.
    pub fn from_area(area: impl Into<Rect>) -> Self {
        let area = area.into();
        Self::unseen().with_mask(filled(area.size()), Point::ZERO).at(area.top_left())
    }

    /// The map of a sprite made [from tiles](Self::from_tiles).
    pub fn tiles(&self) -> Option<&TileMap> {
        Some(&self.solidity.shape.as_ref()?.tiles.as_ref()?.map)
    }

    /// Its map, to change. What is solid follows, unless the map has been dug with [`mask_mut`](Self::mask_mut).
    pub fn tiles_mut(&mut self) -> Option<&mut TileMap> {
        let tiles = self.solidity.shape.as_mut()?.tiles.as_mut()?;
        tiles.whole_mask.take();
        Some(&mut tiles.map)
    }

    /// Puts a symbol in a cell of its map, and changes what is solid to match. Refuses what
    /// [`TileMap::set`] does, and a sprite that has no map.
    pub fn set_tile(&mut self, cell: impl Into<Point>, symbol: char) -> Result<(), Error> {
        let Some(OwnShape { mask, tiles: Some(tiles), .. }) = self.solidity.shape.as_deref_mut() else {
            return Err(Error::new("this sprite is not a tile map"));
        };
        let cell = cell.into();
        tiles.map.set(cell, symbol)?;
        if let Some(mask) = mask.as_mut().or(tiles.whole_mask.get_mut()) {
            tiles.map.update_mask(Arc::make_mut(mask), cell);
        }
        Ok(())
    }

    /// [`set_mask`](Self::set_mask), while building.
    #[must_use]
    pub fn with_mask(mut self, mask: Mask, hotspot: impl Into<Point>) -> Self {
        self.set_mask(mask, hotspot);
        self
    }

    /// Makes it collide as a plain box that stands on its hotspot, whatever frame it shows. That suits a sheet
    /// whose hotspot is between the feet, just below the lowest row. For the default hotspot, use
    /// [`with_centred_box`](Self::with_centred_box).
    #[must_use]
    pub fn with_box(self, size: impl Into<Size>) -> Self {
        let mask = filled(size.into());
        let feet = Point::new(mask.size().width / 2, mask.size().height);
        self.with_mask(mask, feet)
    }

    /// Makes it collide as a plain box with its hotspot in the middle, whatever frame it shows. That suits the
    /// default hotspot, and a game that is seen from above.
    #[must_use]
    pub fn with_centred_box(self, size: impl Into<Size>) -> Self {
        let mask = filled(size.into());
        let centre = Rect::from(mask.size()).centre();
        self.with_mask(mask, centre)
    }

    /// Makes it collide as `mask`, held by `hotspot`, whatever frame it shows. A steady shape keeps a walker's
    /// limbs from catching on the scenery.
    pub fn set_mask(&mut self, mask: Mask, hotspot: impl Into<Point>) {
        self.remember_mask();
        let hotspot = Rect::default().grown(Mask::MAX_SIDE).clamp(hotspot);
        let solid = mask.solid_bounds();
        let shape = OwnShape { mask: Some(Arc::new(mask)), hotspot, solid, scenery: false, tiles: None };
        self.solidity.shape = Some(Box::new(shape));
    }

    /// The mask that it collides with. For a tile map it is made when first asked for, and takes a bit for
    /// each pixel.
    #[inline]
    pub fn mask(&self) -> &Mask {
        match self.solidity.shape.as_deref() {
            Some(OwnShape { mask: Some(mask), .. }) => mask,
            Some(OwnShape { tiles: Some(tiles), .. }) => tiles.whole_mask(),
            _ => self.frame().mask(),
        }
    }

    /// The mask that it was given, to change in place: ground that is dug away, or a trail that grows.
    pub fn mask_mut(&mut self) -> Option<&mut Mask> {
        self.solidity.shape.as_ref()?;
        self.remember_mask();
        let shape = self.solidity.shape.as_mut()?;
        if let (None, Some(tiles)) = (&shape.mask, &mut shape.tiles) {
            tiles.whole_mask();
            shape.mask = tiles.whole_mask.take();
        }
        let mask = Arc::make_mut(shape.mask.as_mut()?);
        shape.solid = mask.size().into();
        Some(mask)
    }

    /// The box on the stage that holds its solid pixels.
    pub fn bounds(&self) -> Rect {
        let (hotspot, solid) = self.outline();
        solid.moved(self.pixel() - hotspot)
    }

    /// Whether one of its solid pixels is at `point`: for picking with the pointer.
    pub fn contains(&self, point: impl Into<Point>) -> bool {
        self.placed().meets(Rect::at(point, (1, 1)))
    }

    /// Whether it shares a solid pixel with `other`, whatever their groups.
    pub fn touches(&self, other: &Self) -> bool {
        self.placed().touches(&other.placed())
    }

    /// Whether it shares a solid pixel with `mask`, whose top left corner is at `top_left`.
    pub fn touches_mask(&self, mask: &Mask, top_left: impl Into<Point>) -> bool {
        let corner = top_left.into();
        let ours = self.placed();
        let area = Rect::at(corner, mask.size());
        ours.area.overlaps(area) && ours.touches(&Placed { shape: Shape::Mask(mask), corner, area })
    }

    pub(super) fn placed(&self) -> Placed<'_> {
        let (hotspot, solid) = self.outline();
        let corner = self.pixel() - hotspot;
        Placed { shape: self.shape(), corner, area: solid.moved(corner) }
    }

    #[inline(always)]
    pub(super) fn shape(&self) -> Shape<'_> {
        match self.solidity.shape.as_deref() {
            Some(OwnShape { mask: Some(mask), .. }) => Shape::Mask(mask),
            Some(OwnShape { tiles: Some(tiles), .. }) => Shape::Tiles(&tiles.map, TileFlags::SOLID),
            _ => Shape::Mask(self.look.frame().mask()),
        }
    }

    /// The hotspot of its mask, and the box round the solid pixels in it.
    #[inline(always)]
    pub(super) fn outline(&self) -> (Point, Rect) {
        match self.solidity.shape.as_deref() {
            None => self.look.frame().outline(),
            Some(OwnShape { tiles: Some(tiles), .. }) => (Point::ZERO, tiles.map.shape_bounds()),
            Some(shape) => (shape.hotspot, shape.solid),
        }
    }
}

impl Shapes for Vec<Sprite> {
    fn shape(&self, owner: u32) -> Shape<'_> {
        self[owner as usize].shape()
    }

    fn masks(&self, owners: [u32; 2]) -> Option<(&Mask, &Mask)> {
        match (self[owners[0] as usize].shape(), self[owners[1] as usize].shape()) {
            (Shape::Mask(mask), Shape::Mask(other)) => Some((mask, other)),
            _ => None,
        }
    }

    fn tiles(&self, owner: u32) -> Option<&TileMap> {
        self[owner as usize].tiles()
    }

    fn former(&self, owner: u32) -> Option<Placed<'_>> {
        self[owner as usize].former_mask()
    }
}
