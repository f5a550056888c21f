//! The only code in the engine that touches the browser.

mod address;
mod audio;
#[cfg(feature = "dev")]
pub(super) mod dev;
mod dom;
mod failure;
mod files;
mod fullscreen;
mod gamepad;
mod keyboard;
mod links;
mod never_dropped;
mod page;
mod pointer;
mod presenter;
mod running;
mod services;
mod sharing;
mod storage;
mod surface;
mod touch_pad;

pub(super) use failure::{log_panics, report};
pub(crate) use links::{Links, TouchPadLink};
pub(super) use never_dropped::NeverDropped;
pub(super) use running::Running;

pub(super) fn random_seed() -> u64 {
    js_sys::Math::random().to_bits().wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32)
}
