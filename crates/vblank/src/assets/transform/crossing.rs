//! Where a coordinate that moves in equal steps enters and leaves a picture.
//!
//! Floats spare two divisions in every row, and the answers are exact: the edges are put half a unit from any
//! value that the coordinate takes, and within a pixmap's side of the picture it stays under 2^48.

use std::ops::Range;

use wide::{bytemuck, f64x2};

/// Adding this to a float rounds it, and leaves the whole number in its low bits.
const ROUNDER: f64 = 6_755_399_441_055_744.0;

/// The first lane is for the edge that it enters by, and the second for the one that it leaves by.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    distances: f64x2,
    per_step: f64x2,
}

impl Crossing {
    /// The picture lies from 0 up to `length`.
    #[inline(always)]
    pub fn new(start: i64, step: i64, length: i64) -> Self {
        let (entry, exit) = if step < 0 { (length, 0) } else { (0, length) };
        // With no step this is infinite, and so are both crossings, each on its proper side.
        let per_step = 1.0 / step as f64;
        Self {
            distances: f64x2::from_array([(entry - start) as f64, (exit - start) as f64]) - both(0.5),
            per_step: f64x2::from_array([per_step, -per_step]),
        }
    }

    #[inline(always)]
    pub fn move_start(&mut self, by: i64) {
        self.distances -= both(by as f64);
    }

    /// After how many steps it enters, and minus after how many it leaves. The greater of two such pairs
    /// is therefore where both coordinates are inside.
    #[inline(always)]
    pub fn steps(self) -> f64x2 {
        self.distances * self.per_step
    }
}

/// The whole steps below `count` that lie between a pair of [`Crossing::steps`].
#[inline(always)]
pub(super) fn steps_inside(steps: f64x2, count: i32) -> Range<i32> {
    let (least, most) =
        (f64x2::from_array([0.0, (1 - count).into()]), f64x2::from_array([count.into(), 1.0]));
    let first_past = (steps + both(0.5)).fast_max(least).fast_min(most) + both(ROUNDER);
    let [entry, exit]: [i64; 2] = bytemuck::cast(first_past);
    entry as i32..1 - exit as i32
}

#[inline(always)]
fn both(value: f64) -> f64x2 {
    f64x2::from_array([value, value])
}
