//! A picture's silhouette grown by one pixel: what shows round it as an outline.

use wide::u8x16;

use super::Canvas;
use super::block::Source;
use crate::lanes::{ALL_LANES, LANE_NUMBERS, LANES, NO_LANES, coloured, first_lanes, load, merge, run_at};
use crate::{Flip, Point, Rect};

/// Which neighbours of an opaque pixel are in the halo.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    Sides,
    SidesAndCorners,
}

/// Reads the same 16 columns of any row, though some of them may lie outside the picture.
#[derive(Clone, Copy)]
struct Columns {
    leftmost: usize,
    order: u8x16,
}

impl Columns {
    /// `first` counts from the picture's left as it is shown, and is at least -2 and at most `width + 1`.
    #[inline(always)]
    fn new(first: i32, width: i32, mirrored: bool) -> Self {
        let last_lane = LANES as i32 - 1;
        let leftmost = if mirrored { width - 1 - first - last_lane } else { first };
        let start = leftmost.clamp(0, width - 1);
        let lanes = if mirrored { u8x16::splat(last_lane as u8) - LANE_NUMBERS } else { LANE_NUMBERS };
        // A column left of the picture wraps round to a large number.
        let order = lanes + u8x16::splat((leftmost - start) as u8);
        let inside = order.simd_lt(u8x16::splat((width - start).min(LANES as i32) as u8));
        Self { leftmost: start as usize, order: order | !inside }
    }

    #[inline(always)]
    fn read(self, row: &[u8], opaque: u8x16) -> u8x16 {
        (load(row, self.leftmost) | opaque).shuffle_zeroing(self.order)
    }
}

impl Canvas {
    pub(super) fn halo(&mut self, source: Source, top_left: Point, flip: Flip, reach: Reach, colour: u8) {
        let area = Rect::at(top_left, source.size).grown(1).intersection(self.visible());
        if area.is_empty() {
            return;
        }
        let (mirrored, upended) = flip.axes();
        let (width, height) = (source.size.width, source.size.height);
        let opaque = if source.opaque { ALL_LANES } else { NO_LANES };
        let corners = match reach {
            Reach::Sides => NO_LANES,
            Reach::SidesAndCorners => ALL_LANES,
        };
        let corner = self.offset_of(area.top_left());
        let stride = self.width() as usize;
        let first = area.top_left() - top_left;
        let target = self.pixmap.with_slack_mut();

        for x in (0..area.width).step_by(LANES) {
            let inside = first_lanes(LANES.min((area.width - x) as usize));
            let left = Columns::new(first.x + x - 1, width, mirrored);
            let middle = Columns::new(first.x + x, width, mirrored);
            let right = Columns::new(first.x + x + 1, width, mirrored);
            // What each row lights in itself, and in the rows next to it, is carried down.
            let mut lit_above = NO_LANES;
            let mut lit_here = NO_LANES;
            for y in -1..area.height + 1 {
                let mut own = NO_LANES;
                let mut beside = NO_LANES;
                let shown_row = first.y + y;
                if (0..height).contains(&shown_row) {
                    let row = if upended { height - 1 - shown_row } else { shown_row };
                    let row = &source.pixels[(row * width) as usize..];
                    own = middle.read(row, opaque);
                    beside = left.read(row, opaque) | right.read(row, opaque);
                }
                let spill = own | (beside & corners);
                if y > 0
                    && let Some(run) = run_at(target, corner + (y - 1) as usize * stride + x as usize)
                {
                    merge(run, u8x16::splat(colour), coloured(lit_above | spill) & inside);
                }
                lit_above = lit_here | own | beside;
                lit_here = spill;
            }
        }
    }
}
