//! The solid pixels of a body: one mask, or those of a map's tiles, which are never joined into one.

use super::Body;
use crate::{Mask, Point, Rect, TileFlags, TileMap};

#[derive(Clone, Copy)]
pub(crate) enum Shape<'a> {
    Mask(&'a Mask),
    /// The tiles that have any of these flags.
    Tiles(&'a TileMap, TileFlags),
}

/// Where the sweep finds the shapes, by the number of their owner.
pub(crate) trait Shapes {
    fn shape(&self, owner: u32) -> Shape<'_>;

    /// The masks of two owners, unless either is a map. It saves a call where they are most asked for.
    fn masks(&self, owners: [u32; 2]) -> Option<(&Mask, &Mask)>;

    fn tiles(&self, owner: u32) -> Option<&TileMap>;

    /// The last mask that had room, if the present one has none, counted from the present one's corner.
    fn former(&self, owner: u32) -> Option<Placed<'_>>;
}

/// A shape at a place.
#[derive(Clone, Copy)]
pub(crate) struct Placed<'a> {
    pub shape: Shape<'a>,
    /// Where the shape's pixel `(0, 0)` is.
    pub corner: Point,
    /// Holds its solid pixels.
    pub area: Rect,
}

impl<'a> Placed<'a> {
    #[inline]
    pub(crate) fn of(body: &Body, shapes: &'a dyn Shapes) -> Self {
        Self { shape: shapes.shape(body.owner), corner: body.at, area: body.area() }
    }

    /// The shape of `body` that is known to be on the right side of everything.
    pub(crate) fn trusted(body: &Body, shapes: &'a dyn Shapes) -> Self {
        match shapes.former(body.owner) {
            Some(former) => former.moved(body.at),
            None => Self::of(body, shapes),
        }
    }

    #[must_use]
    pub(crate) fn moved(self, offset: Point) -> Self {
        Self { corner: self.corner + offset, area: self.area.moved(offset), ..self }
    }

    /// Offers `found` each mask that may have a pixel in `area`, with its corner, until it says true.
    pub(crate) fn any_mask(&self, area: Rect, found: &mut dyn FnMut(&Mask, Point) -> bool) -> bool {
        match self.shape {
            Shape::Mask(mask) => found(mask, self.corner),
            Shape::Tiles(map, flags) => {
                map.any_shape(flags, area.moved(-self.corner), |mask, at| found(mask, at + self.corner))
            }
        }
    }

    #[inline]
    pub(crate) fn touches(&self, other: &Self) -> bool {
        if let (Shape::Mask(mask), Shape::Mask(its)) = (self.shape, other.shape) {
            return mask.overlaps(its, other.corner - self.corner);
        }
        let shared = self.area.intersection(other.area);
        self.any_mask(shared, &mut |mask, corner| {
            let near = shared.intersection(Rect::at(corner, mask.size()));
            other.any_mask(near, &mut |its, its_corner| mask.overlaps(its, its_corner - corner))
        })
    }

    /// Whether it has a solid pixel in `area`.
    pub(crate) fn meets(&self, area: Rect) -> bool {
        let area = area.intersection(self.area);
        !area.is_empty() && self.any_mask(area, &mut |mask, corner| mask.any_in(area.moved(-corner)))
    }

    /// The pixels of `row`, which is one pixel high and 1 to 64 wide, with the leftmost in the lowest bit.
    pub(crate) fn bits(&self, row: Rect) -> u64 {
        let mut bits = 0;
        self.any_mask(row, &mut |mask, corner| {
            bits |= mask.bits_at(row.top_left() - corner);
            false
        });
        bits & u64::MAX >> (64 - row.width)
    }
}

/// Cuts one row of `area` into pieces that [`Placed::bits`] takes.
pub(super) fn runs(area: Rect, y: i32) -> impl Iterator<Item = Rect> {
    (area.x..area.right()).step_by(64).map(move |x| Rect::new(x, y, (area.right() - x).min(64), 1))
}
