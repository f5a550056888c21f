//! The inner loops of the plain blit, for a block that is already clipped.
//!
//! A keyed copy is a compare and a select on 16 pixels at once. A row that is no multiple of 16 ends with
//! a run that overlaps the one before.

use wide::u8x16;

use super::block::{Block, Source};
use crate::lanes::{LANES, first_half, first_lanes, lay, load, merge, store, widen};

impl Block {
    /// Copies the opaque pixels. The block may be upside down, but not mirrored.
    #[inline(always)]
    pub(super) fn copy(self, source: Source, target: &mut [u8]) {
        if source.opaque {
            self.copy_opaque(source.pixels, target);
        } else {
            self.copy_keyed(source.pixels, target);
        }
    }

    #[inline(always)]
    fn copy_keyed(self, source: &[u8], target: &mut [u8]) {
        let width = usize::from(self.width);
        if width <= LANES / 2 {
            let inside = first_lanes(width);
            self.runs(source, target, |&over, under| {
                *under = first_half(lay(widen(over) & inside, widen(*under)))
            });
        } else if width <= LANES {
            let inside = first_lanes(width);
            self.runs(source, target, |&over, under| {
                *under = lay(u8x16::from_array(over) & inside, u8x16::from_array(*under)).to_array();
            });
        } else if width == 2 * LANES {
            // With the width known to the compiler, this common size is a quarter quicker.
            self.rows(2 * LANES as u16, source, target, lay_ends::<2>);
        } else if width < 2 * LANES {
            self.rows(self.width, source, target, lay_ends::<2>);
        } else if width <= 3 * LANES {
            self.rows(self.width, source, target, lay_ends::<3>);
        } else if width <= 4 * LANES {
            self.rows(self.width, source, target, lay_ends::<4>);
        } else {
            self.rows(self.width, source, target, lay_row);
        }
    }

    /// In wasm a copy of any length is a call into the browser, which costs more than a short row does.
    #[inline(always)]
    fn copy_opaque(self, source: &[u8], target: &mut [u8]) {
        let width = usize::from(self.width);
        if width == LANES / 2 {
            self.runs::<{ LANES / 2 }>(source, target, |over, under| *under = *over);
        } else if width < LANES {
            let inside = first_lanes(width);
            self.runs(source, target, |&over, under| merge(under, u8x16::from_array(over), inside));
        } else if width <= 2 * LANES {
            self.rows(self.width, source, target, copy_ends::<2>);
        } else if width <= 4 * LANES {
            self.rows(self.width, source, target, copy_ends::<4>);
        } else if [self.from.stride, self.to.stride] == [self.width; 2] && !self.flip.axes().1 {
            // A backdrop is one run of pixels.
            let length = width * usize::from(self.height);
            target[self.to.offset..][..length].copy_from_slice(&source[self.from.offset..][..length]);
        } else {
            self.rows(self.width, source, target, |from, to| to.copy_from_slice(from));
        }
    }
}

/// Lays 2, 3 or 4 runs, taken from both ends of a row that they cover between them.
#[inline(always)]
fn lay_ends<const RUNS: usize>(from: &[u8], to: &mut [u8]) {
    change_ends::<RUNS>(from, to, lay);
}

#[inline(always)]
fn copy_ends<const RUNS: usize>(from: &[u8], to: &mut [u8]) {
    change_ends::<RUNS>(from, to, |over, _| over);
}

#[inline(always)]
fn change_ends<const RUNS: usize>(from: &[u8], to: &mut [u8], combine: impl Fn(u8x16, u8x16) -> u8x16) {
    let Some(tail) = to.len().checked_sub(LANES) else { return };
    let before_tail = tail.wrapping_sub(LANES);
    // All are read before any is written, or one would wait for the store of another that it overlaps.
    let first = combine(load(from, 0), load(to, 0));
    let second = combine(load(from, LANES), load(to, LANES));
    let third = combine(load(from, before_tail), load(to, before_tail));
    let last = combine(load(from, tail), load(to, tail));
    store(to, 0, first);
    if RUNS >= 3 {
        store(to, LANES, second);
    }
    if RUNS == 4 {
        store(to, before_tail, third);
    }
    store(to, tail, last);
}

/// For rows of 16 pixels or more.
#[inline(always)]
fn lay_row(from: &[u8], to: &mut [u8]) {
    let Some(tail) = to.len().checked_sub(LANES) else { return };
    let last = lay(load(from, tail), load(to, tail));
    for (&over, under) in from.as_chunks().0.iter().zip(to.as_chunks_mut().0) {
        *under = lay(u8x16::from_array(over), u8x16::from_array(*under)).to_array();
    }
    store(to, tail, last);
}
