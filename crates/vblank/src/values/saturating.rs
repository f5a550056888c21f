//! Sums that stop at the ends of the range.
//!
//! Wasm has no instruction for them, and the compiler would write out a dozen at each of a thousand uses. As
//! functions they are downloaded once, and the browser puts them back in line where they are hot.

#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline)]
pub(super) const fn sum(left: i32, right: i32) -> i32 {
    left.saturating_add(right)
}

#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline)]
pub(super) const fn difference(left: i32, right: i32) -> i32 {
    left.saturating_sub(right)
}

/// `i32::clamp`, for constants.
pub(crate) const fn clamp(number: i32, least: i32, most: i32) -> i32 {
    let number = if number < least { least } else { number };
    if number > most { most } else { number }
}
