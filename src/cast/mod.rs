//! The game's art as the engine wants it: the master palette, a clip for every pose of every figure, and
//! the props with their solid parts. All of it is text in `assets/`, packed by `build.rs` and unpacked
//! behind the menus, or else on first use.

mod clips;
mod figure;
mod palette;
mod predictor;
mod prop;
pub mod ramps;
mod runners;
mod unpack;

pub use clips::{clip, unpack_ahead};
pub use figure::{Facing, Figure, Pose};
pub use palette::palette;
pub use prop::Prop;
pub use ramps::Ramp;
pub use runners::runner_strip;
