//! The whole square root, for loops that take many.

/// The same as `isqrt`, in one instruction: an `f64` holds any `i32` exactly, and its root is correctly rounded.
#[inline(always)]
pub fn root(square: i32) -> i32 {
    f64::from(square).sqrt() as i32
}
