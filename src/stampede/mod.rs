//! The bonus ride after each boss: a [`Stampede`] is stepped with one command a tick for each saucer, and
//! knows nothing of drawing or sound.
//!
//! Everything is placed on the screen, which the camera carries along the [`Trail`]. So a lasso stays where it
//! was laid, while the land slides left under it and the herd gains slowly to the right.

pub mod bots;
mod dam;
mod herd;
mod names;
mod ride;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod trail;

pub use herd::{Coat, Runner, pixel};
pub use names::{kind, name};
pub use ride::{Catch, GOLDEN_HEADS, Medal, POINTS_A_HEAD, Stampede, TICKS};
pub use trail::{HORIZON, Rock, Slice, Trail, VERGE};

/// Places and speeds are in 256ths of a pixel.
pub const FINE: i32 = 256;
/// The camera's speed over the land, a tick.
pub const CAMERA_SPEED: i32 = 176;
/// Raised with every change that makes the same commands give another ride. Links carry it.
pub const RULES_VERSION: u32 = 2;
