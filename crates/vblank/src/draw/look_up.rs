//! Passing a run of pixels through a table.
//!
//! A shuffle looks 16 pixels up at once, but only in 16 entries, and sixteen shuffles are slower than
//! sixteen loads. Colours come in ramps, though, so a run often lies within a window that two can cover.

use std::hint::black_box;

use wide::{bytemuck, u8x16};

use crate::Blend;
use crate::lanes::{LANES, NO_LANES, Run, coloured, gather, load, merge};

const WINDOW: u8 = 2 * LANES as u8;

/// A table of 256 colours, with the entries round one of them at hand.
pub(super) struct LookUp<'a> {
    table: &'a [u8; 256],
    window_start: u8x16,
    window: [u8x16; 2],
    /// After a few misses the window is not worth trying.
    tries_left: u32,
}

impl<'a> LookUp<'a> {
    /// A bad guess at a `likely` colour only makes it slower.
    #[inline(always)]
    pub(super) fn new(table: &'a [u8; 256], likely: u8) -> Self {
        let start = likely.saturating_sub(WINDOW / 2).min(WINDOW.wrapping_neg());
        let window = [load(table, start.into()), load(table, usize::from(start) + LANES)];
        Self { table, window_start: u8x16::splat(start), window, tries_left: 2 }
    }

    /// What the `wanted` lanes of `colours` become. The others may be anything.
    #[inline(always)]
    pub(super) fn run(&mut self, colours: u8x16, wanted: u8x16) -> u8x16 {
        if self.tries_left > 0 {
            let places = colours - self.window_start;
            if (places & wanted & u8x16::splat(!(WINDOW - 1))) == NO_LANES {
                let [low, high] = self.window;
                return low.shuffle_zeroing(places)
                    | high.shuffle_zeroing(places - u8x16::splat(LANES as u8));
            }
            self.tries_left -= 1;
        }
        gather(wanted.to_bitmask(), colours.to_array(), |colour| self.table[usize::from(colour)])
    }
}

/// [`LookUp::run`] for a run by itself.
#[inline(never)]
pub(super) fn look_up_run(table: &[u8; 256], colours: u8x16, wanted: u8x16) -> u8x16 {
    let first_wanted = wanted.to_bitmask().trailing_zeros() as usize % LANES;
    LookUp::new(table, colours.as_array()[first_wanted]).run(colours, wanted)
}

/// Mixes the lanes of `over` that are not index 0 into `under`, skipping each four that has none.
/// They are all among the first `WIDTH`.
#[inline(always)]
pub(super) fn blend_keyed<const WIDTH: usize>(table: &Blend, over: u8x16, under: &mut Run) {
    let below = u8x16::from_array(*under);
    let wanted = coloured(over).to_bitmask();
    let pairs: [u16; LANES] = bytemuck::cast([below.interleave_low(over), below.interleave_high(over)]);
    // Otherwise the compiler works out each lane's address with an addition of its own.
    let under = black_box(under);
    macro_rules! mix_four {
        ($first:literal $($lane:literal)*) => {
            if $first < WIDTH && (WIDTH < LANES || wanted & (0b1111 << $first) != 0) {
                under[$first] = table.keyed(u16::from_le(pairs[$first]));
                $(under[$lane] = table.keyed(u16::from_le(pairs[$lane]));)*
            }
        };
    }
    mix_four!(0 1 2 3);
    mix_four!(4 5 6 7);
    mix_four!(8 9 10 11);
    mix_four!(12 13 14 15);
}

/// Mixes the `shown` lanes of `over` into `under`, index 0 among them.
#[inline(never)]
pub(super) fn blend_shown(table: &Blend, over: u8x16, shown: u8x16, under: &mut Run) {
    let black = shown & !coloured(over);
    if black != NO_LANES {
        merge(under, look_up_run(table.row(0), u8x16::from_array(*under), black), black);
    }
    blend_keyed::<LANES>(table, over & shown, under);
}
