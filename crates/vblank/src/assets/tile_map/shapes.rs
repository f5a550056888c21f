//! Where a map's flags apply. Nothing is kept for each pixel: every question goes to the tiles.

use super::layer::Layer;
use super::{TileFlags, TileMap, WITHIN_REACH};
use crate::{Error, Mask, Point, Rect, Size};

/// # Collision
impl TileMap {
    /// The flags of all the tiles in a cell, over every layer that collides. A layer that is moved, or has a
    /// grid of its own, gives its cell under the middle of this one.
    pub fn flags_at(&self, cell: impl Into<Point>) -> TileFlags {
        let middle = self.cell_rect(cell).centre();
        let mut flags = TileFlags::NONE;
        for layer in self.colliding_layers() {
            let pixel = middle - layer.settings.offset;
            let tile = layer.tile_size;
            let cell = Point::new(pixel.x.div_euclid(tile.width), pixel.y.div_euclid(tile.height));
            layer.stack(cell).for_each(|tile| flags |= self.tileset.kind_of(tile).flags);
        }
        flags
    }

    /// Whether a tile in a cell is solid. Cells off the map are not.
    pub fn is_solid(&self, cell: impl Into<Point>) -> bool {
        self.flags_at(cell).contains(TileFlags::SOLID)
    }

    /// The pixels of `area` to which any of `flags` apply. Refuses an area that a [`Mask`] cannot be.
    pub fn mask_of(&self, flags: TileFlags, area: impl Into<Rect>) -> Result<Mask, Error> {
        let area = area.into();
        let mut mask = Mask::new(area.size())?;
        self.stamp(flags, area, &mut mask, area.top_left());
        Ok(mask)
    }

    /// The map's solid pixels: the [shape](crate::TileKind::shape) of each solid tile, which is as a rule its
    /// opaque pixels, so a slope is as steep as it looks. It ends at [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn to_mask(&self) -> Mask {
        let Size { width, height } = self.pixel_size();
        let size = Size::new(width.min(Self::MAX_SIDE), height.min(Self::MAX_SIDE));
        let mut mask = Mask::blank(size);
        self.stamp(TileFlags::SOLID, size.into(), &mut mask, Point::ZERO);
        mask
    }

    /// Brings a mask from [`to_mask`](Self::to_mask) up to date, after one cell has changed.
    pub fn update_mask(&self, mask: &mut Mask, cell: impl Into<Point>) {
        let cell = cell.into();
        let mut area = self.cell_rect(cell);
        for layer in self.colliding_layers().filter(|layer| layer.check_cell(cell).is_ok()) {
            let foot = Point::new(cell.x * layer.tile_size.width, (cell.y + 1) * layer.tile_size.height);
            area = area.union(layer.reach.0.moved(foot + layer.settings.offset));
        }
        mask.fill_rect(area, false);
        self.stamp(TileFlags::SOLID, area, mask, Point::ZERO);
    }

    /// Offers `found` the shape and top left pixel of each tile that has any of `flags` and whose box meets
    /// `area`, until it says true.
    #[inline]
    pub(crate) fn any_shape(
        &self,
        flags: TileFlags,
        area: Rect,
        mut found: impl FnMut(&Mask, Point) -> bool,
    ) -> bool {
        self.has_flags(flags)
            && self.colliding_layers().any(|layer| {
                let offset = layer.settings.offset;
                layer.any_tile(area.moved(-offset), |tile, foot| {
                    let kind = self.tileset.kind_of(tile);
                    kind.flags.meets(flags)
                        && self.tileset.shape(tile).is_some_and(|shape| {
                            let at = foot + offset + kind.offset - Point::new(0, shape.size().height);
                            Rect::at(at, shape.size()).overlaps(area) && found(shape, at)
                        })
                })
            })
    }

    /// Holds every shape, and every one that a tile no larger than its cell could add.
    pub(crate) fn shape_bounds(&self) -> Rect {
        let bounds_of = |layer: &Layer| {
            let size = layer.pixel_size();
            let tile = layer.tile_size;
            let first = layer.reach.0.moved(layer.settings.offset + Point::new(0, tile.height));
            let last = first.moved((size.width - tile.width, size.height - tile.height));
            first.union(last).intersection(WITHIN_REACH)
        };
        self.colliding_layers().map(bounds_of).fold(self.pixel_size().into(), Rect::union)
    }

    /// False if no kind of tile has any of `flags`.
    #[inline]
    pub(crate) fn has_flags(&self, flags: TileFlags) -> bool {
        self.tileset.has_flags(flags)
    }

    fn colliding_layers(&self) -> impl Iterator<Item = &Layer> {
        self.layers.iter().filter(|layer| layer.settings.collides)
    }

    /// Adds the shapes that meet `area` to a mask whose top left corner is at `corner`.
    fn stamp(&self, flags: TileFlags, area: Rect, mask: &mut Mask, corner: Point) {
        self.any_shape(flags, area, |shape, at| {
            let at = at - corner;
            let Size { width, height } = shape.size();
            if shape.count() == (width * height) as u32 {
                mask.fill_rect(Rect::at(at, shape.size()), true);
                return false;
            }
            for y in 0..height {
                for x in (0..width).filter(|&x| shape.get((x, y))) {
                    mask.set(at + Point::new(x, y), true);
                }
            }
            false
        });
    }
}
