//! Tinting a picture.
//!
//! Looking up pixel after pixel is slow, and a game tints the same pictures by the same table in every frame.
//! So a table keeps the pixels that it was last given beside what it made of them, and those are blitted.
//! A picture's address only says where to look: the pixels themselves are compared, so nothing can go stale.

use wide::u8x16;

use super::block::{Block, Place, Source};
use super::look_up::{LookUp, look_up_run};
use crate::Remap;
use crate::lanes::{LANES, Run, coloured, merge};

/// A block is kept at one of this many places, and only if it is no longer than that from end to end.
const PLACES: usize = 1 << 15;
const LONGEST: usize = 1 << 13;
const KEPT: usize = PLACES + LONGEST;

impl Block {
    #[inline(always)]
    pub(super) fn tint(self, source: Source, target: &mut [u8], remap: &Remap) {
        let to_last_row = usize::from(self.height - 1) * usize::from(self.from.stride);
        let length = to_last_row + usize::from(self.width);
        // What is kept has index 0 for a hole, so it cannot have it as a colour.
        if length > LONGEST - 2 * LANES || source.opaque || remap.makes_index_0() {
            return self.tint_afresh(source, target, remap);
        }
        let mut kept = remap.lock_recent();
        if kept.is_empty() {
            *kept = vec![0; 2 * KEPT];
        }
        // Each pixel that is made is always the tint of its twin that was given.
        let (given, made) = kept.split_at_mut(KEPT);
        let pixels = &source.pixels[self.from.offset..];
        let place = pixels.as_ptr().addr() % PLACES;
        let runs = &pixels.as_chunks().0[..length.div_ceil(LANES)];
        let given = given[place..].as_chunks_mut().0;
        let changes = runs.iter().zip(&*given).fold(u8x16::ZERO, |changes, (&run, &given)| {
            changes | (u8x16::from_array(run) ^ u8x16::from_array(given))
        });
        if changes != u8x16::ZERO {
            refresh(runs, given, made[place..].as_chunks_mut().0, remap.table());
        }
        let from = Place { offset: place, ..self.from };
        Self { from, ..self }.plain(Source { pixels: made, ..source }, target);
    }

    #[inline(never)]
    pub(super) fn tint_afresh(self, source: Source, target: &mut [u8], remap: &Remap) {
        let middle = self.from.moved(usize::from(self.width / 2), self.height / 2).offset;
        let likely = source.pixels[middle..].iter().take(LANES).find(|&&colour| colour != 0);
        let mut look_up = LookUp::new(remap.table(), likely.copied().unwrap_or(0));
        self.columns(source, target, |column, over, under| {
            let (colours, shown) = column.read(over);
            merge(under, look_up.run(colours, shown), shown);
        });
    }
}

#[cold]
fn refresh(runs: &[Run], given: &mut [Run], made: &mut [Run], table: &[u8; 256]) {
    for ((run, given), made) in runs.iter().zip(given).zip(made) {
        let colours = u8x16::from_array(*run);
        if colours != u8x16::from_array(*given) {
            *given = *run;
            *made = (look_up_run(table, colours, coloured(colours)) & coloured(colours)).to_array();
        }
    }
}
