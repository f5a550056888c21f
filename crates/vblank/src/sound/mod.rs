//! AdLib and PC-speaker sound. Text is parsed into a [`Tune`]; a game asks for tunes through
//! [`Sounds`]; a [`Mixer`] turns those requests into samples. Nothing flows back to the game.

mod bus;
mod chord;
mod cursor;
mod instrument;
mod mixer;
mod mml;
mod parse;
mod pitch;
mod player;
mod queue;
mod speaker;
mod tune;
mod wav;

pub use mixer::Mixer;
pub use queue::{Effect, SoundDevice, SoundRequest, SoundSettings, Sounds};
pub use tune::{Note, Tune};
pub use wav::wav;
