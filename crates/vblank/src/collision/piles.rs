//! Bounds the work where solids are heaped in each other, since every two of them would be a pair.
//!
//! A body is *piled* if its spot is crowded and it is already in something there that blocks it. Two piled
//! bodies do not block each other. Those that are left are a few, or apart, so a spot has room for only so many.

use std::cmp::Reverse;

use super::overlap::touches;
use super::sweep::{Sweep, Sweeper};
use super::{Body, Groups};
use crate::Point;

/// More pairs than these two come to mean that bodies may be piled up.
const SPARE_PAIRS: usize = 4096;
const PAIRS_PER_BODY: usize = 16;
/// So many bodies on a spot are never piled.
const CROWD: usize = 16;
/// A key for sorting ends with the index of its body.
const INDEX_BITS: u32 = 23;

impl Sweeper<'_> {
    /// Lists the bodies whose reaches may overlap, two by two.
    pub(super) fn find_candidates(&mut self) {
        let mut most = SPARE_PAIRS + PAIRS_PER_BODY * self.sweep.bodies.len();
        let mut sensed = Groups::NONE;
        loop {
            let sweep = &mut *self.sweep;
            sweep.candidates.clear();
            sweep.grid.fill(&sweep.reaches);
            if sweep.grid.pairs(&sweep.reaches, sensed, most, &mut sweep.candidates) {
                return;
            }
            sensed = self.mark_piles();
            most = usize::MAX;
        }
    }

    /// Marks the bodies that are piled, and gives the groups that they sense.
    #[cold]
    fn mark_piles(&mut self) -> Groups {
        let Sweep { bodies, reaches, queue, unpiled, .. } = &mut *self.sweep;
        for (index, body) in bodies.iter().take(1 << INDEX_BITS).enumerate() {
            if body.is_blocked_by(body) {
                // Parts of the level are counted first, so that they stay solid to all.
                let rank = spot_of(body) << 1 | u64::from(body.role.loose);
                queue.push(Reverse(rank << INDEX_BITS | index as u64));
            }
        }
        let mut last_spot = u64::MAX;
        let mut sensed = Groups::NONE;
        while let Some(Reverse(key)) = queue.pop() {
            let spot = key >> (INDEX_BITS + 1);
            if spot != last_spot {
                last_spot = spot;
                unpiled.clear();
            }
            let index = key as u32 & ((1 << INDEX_BITS) - 1);
            let body = &bodies[index as usize];
            let is_in = |&other: &u32| {
                let other = &bodies[other as usize];
                body.is_blocked_by(other) && touches(body, Point::ZERO, other, self.shapes)
            };
            let piled = unpiled.len() >= CROWD && (body.solid.is_empty() || unpiled.iter().any(is_in));
            reaches[index as usize].piled = piled;
            if piled {
                sensed = sensed | body.senses;
            } else {
                unpiled.push(index);
            }
        }
        sensed
    }
}

/// A number for the cell that holds a body's middle, in a grid of about its own size.
fn spot_of(body: &Body) -> u64 {
    let axis = |middle: i32, side: i32| {
        let bits = (side | 1).ilog2();
        u64::from(bits) << 16 | u64::from((middle >> bits) as u16)
    };
    let area = body.area();
    let middle = area.centre();
    axis(middle.x, area.width) << 20 | axis(middle.y, area.height)
}
