//! Sixteen pixels at once: the few operations that every pixel loop is made of.
//!
//! A run is read with whatever follows the pixels that are wanted, and the extra lanes are masked off.
//! A pixmap keeps slack after its last pixel, so a run can start anywhere in it.
//!
//! Games are built for size, which inlines little and leaves loops rolled up. Hence `inline(always)`.

use wide::{bytemuck, u8x16, u32x4, u64x2};

pub(crate) const LANES: usize = 16;
pub(crate) const LANE_NUMBERS: u8x16 =
    u8x16::from_array([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
pub(crate) const NO_LANES: u8x16 = u8x16::splat(0);
pub(crate) const ALL_LANES: u8x16 = u8x16::splat(255);

pub(crate) type Run = [u8; LANES];

/// The first `count` lanes, of 16 at most.
#[inline(always)]
pub(crate) fn first_lanes(count: usize) -> u8x16 {
    static MASKS: [Run; 2] = [[255; LANES], [0; LANES]];
    load(MASKS.as_flattened(), LANES.wrapping_sub(count))
}

/// The lanes that are not index 0.
#[inline(always)]
pub(crate) fn coloured(pixels: u8x16) -> u8x16 {
    !pixels.simd_eq(NO_LANES)
}

/// The opaque pixels of `over` on `under`. A transparent lane is zero, so the select is an AND and an OR.
#[inline(always)]
pub(crate) fn lay(over: u8x16, under: u8x16) -> u8x16 {
    over | (under & over.simd_eq(NO_LANES))
}

/// The run that starts at `offset`.
#[inline(always)]
#[expect(unsafe_code, reason = "one check where slicing takes two; see docs/performance.md")]
pub(crate) fn run_at(pixels: &mut [u8], offset: usize) -> Option<&mut Run> {
    // SAFETY: the run's last pixel is within the slice, and a run needs no alignment.
    starts_a_run(pixels, offset).then(|| unsafe { &mut *pixels.as_mut_ptr().add(offset).cast() })
}

/// The run that starts at `offset`, if there is one, or else zeros.
#[inline(always)]
#[expect(unsafe_code, reason = "as for `run_at`")]
pub(crate) fn load(pixels: &[u8], offset: usize) -> u8x16 {
    if !starts_a_run(pixels, offset) {
        return NO_LANES;
    }
    // SAFETY: as in `run_at`.
    u8x16::from_array(unsafe { *pixels.as_ptr().add(offset).cast() })
}

#[inline(always)]
fn starts_a_run(pixels: &[u8], offset: usize) -> bool {
    offset < pixels.len().saturating_sub(LANES - 1)
}

#[inline(always)]
pub(crate) fn store(pixels: &mut [u8], offset: usize, colours: u8x16) {
    if let Some(run) = run_at(pixels, offset) {
        *run = colours.to_array();
    }
}

/// Changes the `shown` lanes of a run to `colours`.
#[inline(always)]
pub(crate) fn merge(run: &mut Run, colours: u8x16, shown: u8x16) {
    *run = shown.select(colours, u8x16::from_array(*run)).to_array();
}

/// Half a run. Whole runs laid 8 pixels apart would overlap, and each would wait for the last one's store.
#[inline(always)]
pub(crate) fn widen(half: [u8; 8]) -> u8x16 {
    bytemuck::cast(u64x2::from_array([u64::from_ne_bytes(half), 0]))
}

#[inline(always)]
pub(crate) fn first_half(run: u8x16) -> [u8; 8] {
    bytemuck::cast::<_, u64x2>(run).to_array()[0].to_ne_bytes()
}

/// Looks lanes up one by one, which is slow, so it skips each four that has no bit in `wanted`.
#[inline(always)]
pub(crate) fn gather<Key: Copy>(wanted: u32, keys: [Key; LANES], look_up: impl Fn(Key) -> u8) -> u8x16 {
    let mut found = NO_LANES;
    macro_rules! fill_four {
        ($first:literal $($lane:literal)*) => {
            if wanted & (0b1111 << $first) != 0 {
                found = found.replace_const::<$first>(look_up(keys[$first]));
                $(found = found.replace_const::<$lane>(look_up(keys[$lane]));)*
            }
        };
    }
    fill_four!(0 1 2 3);
    fill_four!(4 5 6 7);
    fill_four!(8 9 10 11);
    fill_four!(12 13 14 15);
    found
}

/// The `wanted` lanes' pixels. A place past the end gives the last pixel.
#[inline(always)]
#[expect(unsafe_code, reason = "clamping four places at once, not checking each; see docs/performance.md")]
pub(crate) fn gather_pixels(wanted: u32, places: [u32x4; 4], pixels: &[u8]) -> u8x16 {
    let Some(last) = pixels.len().checked_sub(1) else { return NO_LANES };
    let last = u32x4::from_array([last as u32, last as u32, last as u32, last as u32]);
    let [a, b, c, d] = places;
    let places = bytemuck::cast([a.min(last), b.min(last), c.min(last), d.min(last)]);
    // SAFETY: no place is past the last pixel.
    gather(wanted, places, |place: u32| unsafe { *pixels.get_unchecked(place as usize) })
}
