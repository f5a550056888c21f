//! The game's art as the engine wants it: the master palette, a clip for every pose of every figure, and
//! the props with their solid parts. All of it is text in `assets/`, packed by `build.rs` and unpacked on
//! first use, so a world's pictures cost no time until that world is played.

mod clips;
mod figure;
mod palette;
mod predictor;
mod prop;
pub mod ramps;
mod runners;
mod unpack;

pub use clips::clip;
pub use figure::{Facing, Figure, Pose};
pub use palette::palette;
pub use prop::Prop;
pub use ramps::Ramp;
pub use runners::runner_strip;
