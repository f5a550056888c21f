//! Noise and ordered dithering: what turns a smooth shade into palette indices with some tooth.
//!
//! These run several times for each pixel of a picture that is painted within one frame, so they are inlined
//! and divide as little as they can.

use crate::cast::ramps::Ramp;

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// The pixel's place, 0 to 15, in the ordered dither.
#[inline(always)]
pub fn threshold(x: i32, y: i32) -> i32 {
    BAYER[(y & 3) as usize][(x & 3) as usize].into()
}

/// Rounds sixteenths to a whole number. Only the middle of each step is dithered, so that gradients
/// show clean bands with woven seams instead of a screen door all over.
#[inline(always)]
pub fn round(sixteenths: i32, x: i32, y: i32) -> i32 {
    (sixteenths >> 4) + i32::from((sixteenths & 15) * 2 - 8 > threshold(x, y))
}

/// The colour of a ramp at a shade given in sixteenths.
pub fn dither(ramp: Ramp, sixteenths: i32, x: i32, y: i32) -> u8 {
    ramp.at(round(sixteenths, x, y))
}

/// A number from 0 to 255 that depends on both arguments and looks random.
#[inline(always)]
pub fn hash(x: i32, y: i32) -> i32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 24) as i32
}

/// Goes from `from` to `to` as `amount` goes from 0 to 256.
#[inline(always)]
pub fn mix(from: i32, to: i32, amount: i32) -> i32 {
    from + (((to - from) * amount) >> 8)
}

/// `clamp`, which a build for size would leave as a call.
#[inline(always)]
pub fn within(number: i32, least: i32, most: i32) -> i32 {
    number.max(least).min(most)
}

/// Smooth noise from -128 to 127 with features of about `cell` pixels. It repeats every 320 pixels
/// across when the cell's width divides 320, so a plane can scroll without a seam.
pub fn noise(x: i32, y: i32, cell: (i32, i32)) -> i32 {
    let width = within(cell.0, 1, 320);
    let ((mut left, across), (row, down)) = (split(x, width), split(y, cell.1.max(1)));
    let mut right = left + 1;
    if left < 0 || (right + 1) * width > 320 {
        let cells = 320 / width;
        left = if (0..cells).contains(&left) { left } else { left.rem_euclid(cells) };
        right = if left + 1 == cells { 0 } else { left + 1 };
    }
    let above = mix(hash(left, row), hash(right, row), across);
    let below = mix(hash(left, row + 1), hash(right, row + 1), across);
    mix(above, below, down) - 128
}

/// The cell that a coordinate is in, and how far through it, eased, in 256ths.
#[inline(always)]
fn split(at: i32, size: i32) -> (i32, i32) {
    let fine = if at < 0 { (at * 256).div_euclid(size) } else { (at as u32 * 256 / size as u32) as i32 };
    let part = fine & 255;
    (fine >> 8, (part * part * (768 - 2 * part)) >> 16)
}

/// Three octaves of [`noise`].
pub fn rough(x: i32, y: i32, (width, height): (i32, i32)) -> i32 {
    let finer = noise(x, y + 999, (width >> 1, height >> 1)) >> 1;
    let finest = noise(x, y + 1998, (width >> 2, height >> 2)) >> 2;
    (noise(x, y, (width, height)) + finer + finest) * 3 / 4
}
