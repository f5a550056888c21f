//! The inner loops of the blit, for a block that is already clipped.
//!
//! A keyed copy is a compare and a select on 16 pixels at once. A row that is no multiple of 16 ends with
//! a run that overlaps the one before, which is harmless because drawing a pixel twice changes nothing.
//! A row under 16 is read with what follows it, and the extra lanes are masked off.

use wide::u8x16;

const LANES: usize = 16;

/// Where a clipped rectangle lies in the source and the target, as offsets into their buffers.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub width: usize,
    pub height: usize,
    /// The leftmost pixel of the source row that is drawn first.
    pub from: usize,
    /// Wraps round to step backwards, for a vertical flip.
    pub from_stride: usize,
    pub to: usize,
    pub to_stride: usize,
}

impl Block {
    #[inline(always)]
    fn offsets(self, mut row: impl FnMut(usize, usize)) {
        let (mut from, mut to) = (self.from, self.to);
        for _ in 0..self.height {
            row(from, to);
            (from, to) = (from.wrapping_add(self.from_stride), to + self.to_stride);
        }
    }

    /// Hands `row` each source row and the target row it lands on.
    #[inline(always)]
    pub(super) fn rows(self, source: &[u8], target: &mut [u8], mut row: impl FnMut(&[u8], &mut [u8])) {
        self.offsets(|from, to| row(&source[from..][..self.width], &mut target[to..][..self.width]));
    }

    /// Copies every pixel but index 0, left to right or mirrored.
    #[inline(always)]
    pub(super) fn copy_keyed<const MIRRORED: bool>(self, source: &[u8], target: &mut [u8]) {
        let width = self.width;
        let run = |row: &[u8], x: usize| {
            if MIRRORED { reversed(load(&row[width - LANES - x..])) } else { load(&row[x..]) }
        };
        if width < LANES {
            self.copy_narrow::<MIRRORED>(source, target);
        } else if width == LANES {
            self.rows(source, target, |from, to| lay(run(from, 0), to));
        } else if width <= 2 * LANES {
            self.rows(source, target, |from, to| {
                lay(run(from, 0), to);
                lay(run(from, width - LANES), &mut to[width - LANES..]);
            });
        } else {
            self.rows(source, target, |from, to| {
                for x in (0..width - LANES).step_by(LANES) {
                    lay(run(from, x), &mut to[x..]);
                }
                lay(run(from, width - LANES), &mut to[width - LANES..]);
            });
        }
    }

    #[inline(always)]
    fn copy_narrow<const MIRRORED: bool>(self, source: &[u8], target: &mut [u8]) {
        let width = self.width;
        let lane = u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        let (inside, backwards) =
            (lane.simd_lt(u8x16::splat(width as u8)), u8x16::splat(width as u8 - 1) - lane);
        self.offsets(|from, to| {
            match (source[from..].first_chunk(), target[to..].first_chunk_mut::<LANES>()) {
                (Some(&run), Some(under)) => {
                    let run = u8x16::from_array(run);
                    lay(if MIRRORED { run.shuffle_zeroing(backwards) } else { run & inside }, under);
                }
                // Only at the very end of a buffer is there no room for a whole run.
                _ => copy_one_by_one(&source[from..][..width], &mut target[to..][..width], MIRRORED),
            }
        });
    }
}

#[inline(never)]
fn copy_one_by_one(from: &[u8], to: &mut [u8], mirrored: bool) {
    for (x, under) in to.iter_mut().enumerate() {
        let over = from[if mirrored { from.len() - 1 - x } else { x }];
        *under = if over == 0 { *under } else { over };
    }
}

#[inline(always)]
fn load(pixels: &[u8]) -> u8x16 {
    u8x16::from_array(pixels.first_chunk().copied().unwrap_or_default())
}

#[inline(always)]
fn reversed(run: u8x16) -> u8x16 {
    run.shuffle(u8x16::from_array([15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]))
}

/// Lays the opaque pixels of `run` on the first 16 of `target`.
#[inline(always)]
fn lay(run: u8x16, target: &mut [u8]) {
    if let Some(under) = target.first_chunk_mut() {
        // A transparent lane is zero, so the select needs no more than an AND and an OR.
        *under = (run | (u8x16::from_array(*under) & run.simd_eq(u8x16::splat(0)))).to_array();
    }
}
