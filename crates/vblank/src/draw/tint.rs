//! Tinting a picture.
//!
//! Looking up pixel after pixel is slow, and a game tints the same pictures by the same table in every frame.
//! So a table keeps the runs that it was last given beside what it made of them. A picture's address only says
//! where to look: the pixels themselves are compared, so nothing can go stale.

use wide::u8x16;

use super::block::{Block, Source};
use super::look_up::look_up_run;
use crate::Remap;
use crate::lanes::{LANES, coloured, load, merge, store};

/// How many pixels are kept: about sixty sprites of 24x20.
const KEPT: usize = 1 << 15;

impl Block {
    pub(super) fn tint(self, source: Source, target: &mut [u8], remap: &Remap) {
        let (table, mut kept) = (remap.table(), remap.lock_recent());
        if kept.is_empty() {
            // Each pixel in the second half is always the table's entry for its twin in the first.
            *kept = vec![0; 2 * (KEPT + LANES)];
            kept[KEPT + LANES..].fill(table[0]);
        }
        let Some((given, made)) = kept.split_first_chunk_mut::<{ KEPT + LANES }>() else { return };
        let Some(made) = made.first_chunk_mut::<{ KEPT + LANES }>() else { return };
        self.columns(source, target, |column, over, under| {
            let (place, colours) = (over.as_ptr().addr() % KEPT, u8x16::from_array(*over));
            if load(given, place) != colours {
                store(given, place, colours);
                store(made, place, tinted(table, colours));
            }
            merge(under, column.turn(load(made, place)), column.read(over).1);
        });
    }
}

#[cold]
fn tinted(table: &[u8; 256], colours: u8x16) -> u8x16 {
    let wanted = coloured(colours);
    wanted.select(look_up_run(table, colours, wanted), u8x16::splat(table[0]))
}
