//! For testing a game: record and replay its input, rewind it, and compare its frames.
//!
//! A [`Machine`](crate::Machine) already runs a game with no browser. PNG and GIF output and reference
//! pictures need the `pictures` feature; turn it on in `[dev-dependencies]`.

pub(crate) mod entries;
mod frames;
#[cfg(feature = "pictures")]
mod pictures;
pub(crate) mod recording;
#[cfg(feature = "pictures")]
mod reference;
mod replay;
mod rewind;

pub use frames::{frame_hash, to_text};
#[cfg(feature = "pictures")]
pub use pictures::{Gif, png};
pub use recording::Recording;
#[cfg(feature = "pictures")]
pub use reference::{assert_matches, compare};
pub use replay::{Recorder, Replay};
pub use rewind::History;
