//! The inner loops for a block that is mirrored or drawn in an ink, a column of runs at a time.

use wide::u8x16;

use super::block::{Block, Source};
use super::look_up::{LookUp, blend_keyed, blend_shown};
use crate::lanes::{LANE_NUMBERS, LANES, NO_LANES, Run, coloured, first_lanes, lay, merge};
use crate::{Blend, Remap};

/// How the source's runs in one column of a block are to be read.
#[derive(Clone, Copy)]
pub(super) struct Column {
    /// The lanes that lie within the block.
    inside: u8x16,
    /// The source's lane for each of the target's. Those outside have none, and read as index 0.
    order: u8x16,
    /// The lanes that show whatever their colour.
    opaque: u8x16,
}

impl Column {
    #[inline(always)]
    pub(super) fn turn(self, run: u8x16) -> u8x16 {
        run.shuffle_zeroing(self.order)
    }

    /// The colours that land on the target, and which of them show.
    #[inline(always)]
    pub(super) fn read(self, run: &Run) -> (u8x16, u8x16) {
        let colours = self.turn(u8x16::from_array(*run));
        (colours, coloured(colours | self.opaque))
    }
}

impl Block {
    #[inline(always)]
    pub(super) fn columns(
        self,
        source: Source,
        target: &mut [u8],
        mut draw: impl FnMut(Column, &Run, &mut Run),
    ) {
        let width = usize::from(self.width);
        let mirrored = self.flip.axes().0;
        let mut x = 0;
        while x < width {
            let count = LANES.min(width - x);
            let inside = first_lanes(count);
            let order = if mirrored { u8x16::splat(count as u8 - 1) - LANE_NUMBERS } else { LANE_NUMBERS };
            let opaque = if source.opaque { inside } else { NO_LANES };
            let column = Column { inside, order: order | !inside, opaque };
            let from = self.from.moved(if mirrored { width - x - count } else { x }, 0);
            Self { from, to: self.to.moved(x, 0), ..self }.runs(
                source.pixels,
                target,
                #[inline(always)]
                |over, under| draw(column, over, under),
            );
            x += LANES;
        }
    }

    /// Draws the picture in its own colours, flipped any way.
    pub(super) fn plain(self, source: Source, target: &mut [u8]) {
        if !self.flip.axes().0 {
            self.copy(source, target);
        } else if source.opaque {
            self.columns(source, target, |column, &over, under| {
                merge(under, column.turn(u8x16::from_array(over)), column.inside);
            });
        } else {
            self.columns(source, target, |column, &over, under| {
                *under = lay(column.turn(u8x16::from_array(over)), u8x16::from_array(*under)).to_array();
            });
        }
    }

    pub(super) fn silhouette(self, source: Source, target: &mut [u8], colour: u8) {
        let colour = u8x16::splat(colour);
        self.columns(source, target, |column, over, under| merge(under, colour, column.read(over).1));
    }

    pub(super) fn shade(self, source: Source, target: &mut [u8], table: &Remap) {
        let middle = self.to.moved(usize::from(self.width / 2), self.height / 2).offset;
        let mut look_up = LookUp::new(table.table(), target[middle]);
        self.columns(source, target, |column, over, under| {
            let shown = column.read(over).1;
            let colours = look_up.run(u8x16::from_array(*under), shown);
            merge(under, colours, shown);
        });
    }

    pub(super) fn blend(self, source: Source, target: &mut [u8], table: &Blend) {
        if source.opaque {
            self.columns(source, target, |column, over, under| {
                blend_shown(table, column.read(over).0, column.inside, under);
            });
        } else if usize::from(self.width) <= LANES / 2 && !self.flip.axes().0 {
            let inside = first_lanes(self.width.into());
            self.runs(source.pixels, target, |&over, under| {
                blend_keyed::<{ LANES / 2 }>(table, u8x16::from_array(over) & inside, under);
            });
        } else {
            self.columns(source, target, |column, over, under| {
                blend_keyed::<LANES>(table, column.read(over).0, under)
            });
        }
    }
}
