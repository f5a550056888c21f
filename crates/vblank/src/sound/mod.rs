//! Sound. Text or a file is read into a [`Tune`]; a game asks for tunes through [`Sounds`]; a [`Mixer`] turns
//! those requests into samples. Nothing flows back to the game.

mod baked;
mod bus;
mod chip;
mod chip_log;
mod effect;
mod files;
mod mixer;
mod notation;
mod pitch;
mod player;
mod queue;
mod samples;
#[doc(hidden)]
pub mod sound_tools;
mod source;
mod tune;
mod wav;

pub use effect::Effect;
#[cfg(feature = "midi")]
pub use files::FmBank;
#[cfg(feature = "sound-files")]
pub use files::SoundFile;
pub use mixer::Mixer;
pub use queue::{SoundDevice, SoundRequest, SoundSettings, Sounds};
pub use tune::{Note, Tune};
pub use wav::wav;
