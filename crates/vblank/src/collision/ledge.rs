//! One-way platforms and ladders: surfaces that stop nothing but feet that come down on their top edge.
//!
//! A body's feet are the lowest row of its mask.

use super::shape::runs;
use super::sweep::Sweeper;
use super::{Body, Placed, Shape, Shapes, Surface};
use crate::{Rect, TileFlags};

/// What a body does about the top edges of one-way platforms and ladders.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ledges {
    #[default]
    Land,
    /// Passes them until its feet are out of the platform that it stood on.
    Drop,
    /// Passes them where a ladder goes on below.
    Climb,
}

impl Sweeper<'_> {
    /// Whether the body `index`, were it where `body` is, would land on `other` with a step down.
    pub(super) fn lands(&self, index: u32, body: &Body, other: &Body) -> bool {
        let on_plank = planks(other, self.shapes).is_some_and(|planks| {
            self.any_foot(body, |feet, row| feet & planks.bits(row.moved((0, 1))) & !planks.bits(row) != 0)
        });
        let soles = self.soles(body);
        // Ladders that stand on each other are one ladder, with one top.
        let on_ladder =
            is_ladder_in(other, soles.moved((0, 1)), self.shapes) && !self.meets_ladder(index, soles);
        (on_plank || on_ladder)
            && match body.role.ledges {
                Ledges::Land => true,
                Ledges::Drop => false,
                Ledges::Climb => !self.meets_ladder(index, soles.moved((0, 1))),
            }
    }

    /// Whether the feet of the body `index`, were it where `body` is, are in a one-way platform.
    pub(super) fn is_in_plank(&self, index: u32, body: &Body) -> bool {
        let mut all = self.blockers(index).filter_map(|other| planks(other, self.shapes));
        all.any(|planks| self.any_foot(body, |feet, row| feet & planks.bits(row) != 0))
    }

    /// Whether a ladder that the body `index` can climb has a pixel in `area`.
    pub(super) fn meets_ladder(&self, index: u32, area: Rect) -> bool {
        self.blockers(index).any(|other| is_ladder_in(other, area, self.shapes))
    }

    /// Whether the body `index` has something solid in `area`, or something to land on from row `feet` down.
    pub(super) fn has_ground_in(&self, index: u32, area: Rect, feet: i32) -> bool {
        let below = Rect::from_edges(area.x, feet - 1, area.right(), area.bottom());
        self.blockers(index).any(|other| {
            !other.role.surface.is_open() && Placed::of(other, self.shapes).meets(area)
                || planks(other, self.shapes).is_some_and(|planks| planks.meets(below))
                || is_ladder_in(other, below, self.shapes)
        })
    }

    fn blockers(&self, index: u32) -> impl Iterator<Item = &Body> {
        let others = self.neighbours(index).map(|(_, other)| self.body(other));
        others.filter(move |other| self.body(index).is_blocked_by(other))
    }

    /// The row of a body's feet.
    fn soles(&self, body: &Body) -> Rect {
        let area = Placed::trusted(body, self.shapes).area;
        Rect::new(area.x, area.bottom() - 1, area.width, 1)
    }

    /// Offers `found` the pixels of a body's feet, a run at a time, until it says true.
    fn any_foot(&self, body: &Body, found: impl Fn(u64, Rect) -> bool) -> bool {
        let shape = Placed::trusted(body, self.shapes);
        let soles = self.soles(body);
        runs(soles, soles.y).any(|run| found(shape.bits(run), run))
    }
}

/// A ladder fills its box, whatever gaps are drawn between its rungs.
pub(super) fn is_ladder_in(other: &Body, area: Rect, shapes: &dyn Shapes) -> bool {
    match other.role.surface {
        Surface::Solid | Surface::OneWay => false,
        Surface::Ladder => other.area().overlaps(area),
        Surface::Tiles => tiles(other, TileFlags::LADDER, shapes).is_some_and(|ladders| {
            ladders.any_mask(area, &mut |mask, corner| Rect::at(corner, mask.size()).overlaps(area))
        }),
    }
}

/// The one-way part of a body.
pub(super) fn planks<'a>(other: &Body, shapes: &'a dyn Shapes) -> Option<Placed<'a>> {
    match other.role.surface {
        Surface::Solid | Surface::Ladder => None,
        Surface::OneWay => Some(Placed::of(other, shapes)),
        Surface::Tiles => tiles(other, TileFlags::ONE_WAY, shapes),
    }
}

fn tiles<'a>(other: &Body, flags: TileFlags, shapes: &'a dyn Shapes) -> Option<Placed<'a>> {
    let shape = Shape::Tiles(shapes.tiles(other.owner)?, flags);
    Some(Placed { shape, corner: other.at, area: other.area() })
}
