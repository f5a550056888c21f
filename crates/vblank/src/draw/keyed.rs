//! The inner loops of the blit, for a block that is already clipped.
//!
//! A keyed copy is a compare and a select on 16 pixels at once. A row that is no multiple of 16 ends with
//! a run that overlaps the one before. A row under 16 is read with what follows it, which a pixmap's slack
//! makes possible for the last row too, and the extra lanes are masked off.

use std::slice;

use wide::u8x16;

use super::Ink;

const LANES: usize = 16;
const LANE_NUMBERS: u8x16 = u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
const KEY: u8x16 = u8x16::splat(0);

type Run = [u8; LANES];

/// Where a block lies in one buffer.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub offset: usize,
    pub stride: u16,
}

impl Place {
    #[inline(always)]
    pub(super) fn moved(self, columns: usize, rows: u16) -> Self {
        Self { offset: self.offset + columns + usize::from(rows) * usize::from(self.stride), ..self }
    }
}

/// A clipped rectangle of one pixel or more, in the source and in the target.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub width: u16,
    pub height: u16,
    pub from: Place,
    pub to: Place,
}

impl Block {
    /// Hands `copy` `span` pixels from the start of each source row, and the pixels that they land on.
    #[inline(always)]
    #[expect(unsafe_code, reason = "checking bounds once, not in each row; see docs/performance.md")]
    fn rows(self, span: u16, source: &[u8], target: &mut [u8], mut copy: impl FnMut(&[u8], &mut [u8])) {
        let Self { from, to, height, .. } = self;
        let Some(last_row) = height.checked_sub(1) else { return };
        // Three 16-bit numbers cannot overflow 32 bits here.
        let extent = |place: Place| usize::from(last_row) * usize::from(place.stride) + usize::from(span);
        let mut over = source[from.offset..][..extent(from)].as_ptr();
        let mut under = target[to.offset..][..extent(to)].as_mut_ptr();
        for _ in 0..usize::from(height) {
            // SAFETY: the slices above reach to the end of the last row's span, so they hold every row's.
            // They are borrowed for this call, one of them uniquely, and `copy` cannot keep what it is given.
            unsafe {
                copy(slice::from_raw_parts(over, span.into()), slice::from_raw_parts_mut(under, span.into()));
            }
            (over, under) = (over.wrapping_add(from.stride.into()), under.wrapping_add(to.stride.into()));
        }
    }

    /// Replaces the run at the start of each of the target's rows with `combine(over, under)`.
    #[inline(always)]
    fn runs(self, source: &[u8], target: &mut [u8], combine: impl Fn(&Run, &Run) -> u8x16) {
        self.rows(LANES as u16, source, target, |from, to| {
            if let (Some(over), Some(under)) = (from.first_chunk(), to.first_chunk_mut()) {
                *under = combine(over, under).to_array();
            }
        });
    }

    #[inline(always)]
    pub(super) fn copy_opaque(self, source: &[u8], target: &mut [u8]) {
        self.rows(self.width, source, target, |from, to| to.copy_from_slice(from));
    }

    /// Copies every pixel but index 0.
    #[inline(always)]
    pub(super) fn copy_keyed(self, source: &[u8], target: &mut [u8]) {
        let width = usize::from(self.width);
        if width <= LANES {
            let inside = lanes_under(width);
            self.runs(source, target, |&over, &under| lay(u8x16::from(over) & inside, under.into()));
        } else if width == 2 * LANES {
            // With the width known to the compiler, this common size is a quarter quicker.
            self.rows(2 * LANES as u16, source, target, copy_two_runs);
        } else if width < 2 * LANES {
            self.rows(self.width, source, target, copy_two_runs);
        } else {
            self.rows(self.width, source, target, copy_keyed_row);
        }
    }

    /// Draws in any ink, as it is or mirrored, a column of runs at a time.
    pub(super) fn mix(self, source: &[u8], target: &mut [u8], opaque: bool, mirrored: bool, ink: &Ink) {
        let (width, never_key) = (usize::from(self.width), u8x16::splat(if opaque { 255 } else { 0 }));
        for x in (0..width).step_by(LANES) {
            let count = LANES.min(width - x);
            let inside = lanes_under(count);
            let order = if mirrored { u8x16::splat(count as u8 - 1) - LANE_NUMBERS } else { LANE_NUMBERS };
            let from = self.from.moved(if mirrored { width - x - count } else { x }, 0);
            let column = Self { from, to: self.to.moved(x, 0), ..self };
            let turned = |run: Run| u8x16::from(run).shuffle_zeroing(order);
            let keyed = |over: &Run, under: &Run, colours: u8x16| {
                ((turned(*over) | never_key).simd_ne(KEY) & inside).select(colours, (*under).into())
            };
            match ink {
                Ink::Plain | Ink::Outline(_) => {
                    column.runs(source, target, |over, under| keyed(over, under, turned(*over)));
                }
                &Ink::Solid(colour) => {
                    column.runs(source, target, |over, under| keyed(over, under, u8x16::splat(colour)));
                }
                Ink::Tint(table) => {
                    let table = table.table();
                    column
                        .runs(source, target, |over, under| keyed(over, under, turned(look_up(table, over))));
                }
                Ink::Shade(table) => {
                    let table = table.table();
                    column
                        .runs(source, target, |over, under| keyed(over, under, look_up(table, under).into()));
                }
                Ink::Blend(table) => column.runs(source, target, |over, under| {
                    let colours = turned(*over).to_array();
                    keyed(
                        over,
                        under,
                        std::array::from_fn(|lane| table.get(colours[lane], under[lane])).into(),
                    )
                }),
            }
        }
    }
}

/// For rows of 16 to 32 pixels.
#[inline(always)]
fn copy_two_runs(from: &[u8], to: &mut [u8]) {
    let tail = to.len() - LANES;
    // Both are read before either is written, or the second would wait for the first's store.
    let (first, last) = (lay(load(from), load(to)), lay(load(&from[tail..]), load(&to[tail..])));
    store(first, to);
    store(last, &mut to[tail..]);
}

/// Copies every pixel but index 0, between rows of the same length.
#[inline(always)]
pub(super) fn copy_keyed_row(from: &[u8], to: &mut [u8]) {
    let Some(tail) = to.len().checked_sub(LANES) else {
        return from.iter().zip(to).filter(|(over, _)| **over != 0).for_each(|(over, under)| *under = *over);
    };
    let last = lay(load(&from[tail..]), load(&to[tail..]));
    for (&over, under) in from.as_chunks().0.iter().zip(to.as_chunks_mut().0) {
        *under = lay(over.into(), u8x16::from_array(*under)).to_array();
    }
    store(last, &mut to[tail..]);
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

/// Written out, because a build for size would leave a loop rolled up. Sixteen shuffles are slower.
#[inline(always)]
fn look_up(table: &[u8; 256], run: &Run) -> Run {
    let at = |lane: usize| table[usize::from(run[lane])];
    #[rustfmt::skip]
    let found = [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7),
                 at(8), at(9), at(10), at(11), at(12), at(13), at(14), at(15)];
    found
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
