//! The inner loops of the blit, for a block that is already clipped.
//!
//! A keyed copy is a compare and a select on 16 pixels at once. A row that is no multiple of 16 ends with
//! a run that overlaps the one before. A row under 16 is read with what follows it, and the extra lanes
//! are masked off.

use wide::u8x16;

use super::Ink;

const LANES: usize = 16;
const LANE_NUMBERS: u8x16 = u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
const KEY: u8x16 = u8x16::splat(0);

/// Where a block lies in one buffer.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub column: usize,
    pub row: usize,
    pub stride: usize,
}

impl Place {
    #[inline(always)]
    fn offset(self) -> usize {
        self.row * self.stride + self.column
    }
}

/// A clipped rectangle, in the source and in the target.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub width: usize,
    pub height: usize,
    pub from: Place,
    pub to: Place,
}

impl Block {
    /// Hands `copy` each source row and the target row it lands on. Splitting off whole rows leaves the
    /// optimiser no bounds to check inside the loop but the two that end it.
    #[inline(always)]
    fn rows(self, width: usize, source: &[u8], target: &mut [u8], mut copy: impl FnMut(&[u8], &mut [u8])) {
        let Self { from, to, height, .. } = self;
        let mut source = &source[from.row * from.stride..];
        let mut target = &mut target[to.row * to.stride..][..height * to.stride];
        while let Some((over, source_left)) = source.split_at_checked(from.stride)
            && let Some((under, target_left)) = target.split_at_mut_checked(to.stride)
        {
            copy(&over[from.column..][..width], &mut under[to.column..][..width]);
            (source, target) = (source_left, target_left);
        }
    }

    #[inline(always)]
    pub(super) fn copy_opaque(self, source: &[u8], target: &mut [u8]) {
        self.rows(self.width, source, target, |from, to| to.copy_from_slice(from));
    }

    /// Copies every pixel but index 0.
    #[inline(always)]
    pub(super) fn copy_keyed(self, source: &[u8], target: &mut [u8]) {
        let width = self.width;
        if width == LANES {
            self.rows(LANES, source, target, |from, to| store(lay(load(from), load(to)), to));
        } else if width < LANES {
            let inside = lanes_under(width);
            self.column(0, 0, source, target, |over, under| lay(over & inside, under));
        } else if width <= 2 * LANES {
            self.rows(width, source, target, |from, to| {
                // Both are read before either is written, or the second would wait for the first's store.
                let first = lay(load(from), load(to));
                store(
                    lay(load(&from[width - LANES..]), load(&to[width - LANES..])),
                    &mut to[width - LANES..],
                );
                store(first, to);
            });
        } else {
            self.rows(width, source, target, |from, to| {
                let last = lay(load(&from[width - LANES..]), load(&to[width - LANES..]));
                for (&over, under) in from.as_chunks().0.iter().zip(to.as_chunks_mut().0) {
                    *under = lay(over.into(), u8x16::from_array(*under)).to_array();
                }
                store(last, &mut to[width - LANES..]);
            });
        }
    }

    /// Walks down the column of runs that starts `skip` pixels into the source's rows and `x` into the
    /// target's, and replaces each run of the target with `combine(over, under)`.
    #[inline(always)]
    fn column(
        self,
        skip: usize,
        x: usize,
        source: &[u8],
        target: &mut [u8],
        combine: impl Fn(u8x16, u8x16) -> u8x16,
    ) {
        let Self { height, from, to, .. } = self;
        let (mut source, mut target) = (&source[from.offset() + skip..], &mut target[to.offset() + x..]);
        let mut rows_left = height;
        // Only at the very end of a buffer is there no room for a whole run. Those rows have a loop of their
        // own, because a call in this one would cost it its registers.
        while rows_left > 0
            && let (Some(&over), Some(under)) = (source.first_chunk(), target.first_chunk_mut())
        {
            *under = combine(over.into(), u8x16::from_array(*under)).to_array();
            source = source.get(from.stride..).unwrap_or_default();
            target = target.get_mut(to.stride..).unwrap_or_default();
            rows_left -= 1;
        }
        for row in 0..rows_left {
            let under = &mut target[row * to.stride..];
            store_short(combine(load_short(&source[row * from.stride..]), load_short(under)), under);
        }
    }

    /// Draws in any ink, as it is or mirrored.
    pub(super) fn mix(self, source: &[u8], target: &mut [u8], opaque: bool, mirrored: bool, ink: &Ink) {
        let never_key = u8x16::splat(if opaque { 255 } else { 0 });
        for x in (0..self.width).step_by(LANES) {
            let count = LANES.min(self.width - x);
            let inside = lanes_under(count);
            let order = if mirrored { u8x16::splat(count as u8 - 1) - LANE_NUMBERS } else { LANE_NUMBERS };
            let skip = if mirrored { self.width - x - count } else { x };
            let keyed = |over: u8x16, under: u8x16, colours: u8x16| {
                ((over | never_key).simd_ne(KEY) & inside).select(colours, under)
            };
            match ink {
                Ink::Plain | Ink::Outline(_) | Ink::Solid(_) => {
                    let (keep, solid) = if let Ink::Solid(colour) = *ink { (0, colour) } else { (255, 0) };
                    let (keep, solid) = (u8x16::splat(keep), u8x16::splat(solid));
                    self.column(skip, x, source, target, |over, under| {
                        let over = over.shuffle_zeroing(order);
                        keyed(over, under, over & keep | solid)
                    });
                }
                Ink::Tint(table) | Ink::Shade(table) => {
                    let (table, tints) =
                        (table.table(), u8x16::splat(if let Ink::Tint(_) = ink { 255 } else { 0 }));
                    self.column(skip, x, source, target, |over, under| {
                        let over = over.shuffle_zeroing(order);
                        keyed(over, under, look_up(table, tints.select(over, under)))
                    });
                }
                Ink::Blend(table) => self.column(skip, x, source, target, |over, under| {
                    let over = over.shuffle_zeroing(order);
                    let mixed = |lane: usize| table.get(over.as_array()[lane], under.as_array()[lane]);
                    keyed(over, under, std::array::from_fn(mixed).into())
                }),
            }
        }
    }
}

#[inline(always)]
fn lanes_under(count: usize) -> u8x16 {
    LANE_NUMBERS.simd_lt(u8x16::splat(count as u8))
}

/// The opaque pixels of `over` on `under`. A transparent lane is zero, so the select is an AND and an OR.
#[inline(always)]
fn lay(over: u8x16, under: u8x16) -> u8x16 {
    over | (under & over.simd_eq(KEY))
}

/// Written out, because a build for size would leave a loop rolled up.
#[inline(always)]
fn look_up(table: &[u8; 256], run: u8x16) -> u8x16 {
    let at = |lane: usize| table[usize::from(run.as_array()[lane])];
    #[rustfmt::skip]
    let found = [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7),
                 at(8), at(9), at(10), at(11), at(12), at(13), at(14), at(15)];
    found.into()
}

#[inline(always)]
fn load(pixels: &[u8]) -> u8x16 {
    u8x16::from_array(pixels.first_chunk().copied().unwrap_or_default())
}

#[inline(always)]
fn store(run: u8x16, pixels: &mut [u8]) {
    if let Some(pixels) = pixels.first_chunk_mut() {
        *pixels = run.to_array();
    }
}

#[inline(never)]
fn load_short(pixels: &[u8]) -> u8x16 {
    let mut run = [0; LANES];
    run.iter_mut().zip(pixels).for_each(|(lane, &pixel)| *lane = pixel);
    run.into()
}

#[inline(never)]
fn store_short(run: u8x16, pixels: &mut [u8]) {
    pixels.iter_mut().zip(run.to_array()).for_each(|(pixel, lane)| *pixel = lane);
}
