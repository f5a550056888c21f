//! What the `vblank` command, the code that it generates and the Lab need. This is not part of the engine's API.
#![allow(missing_docs)]

#[cfg(feature = "tracker")]
pub use super::baked::load_tracker;
pub use super::baked::{Baked, load_basic, load_chip_log, load_samples, load_text};
use super::notation;
pub use super::notation::{Outline, PULSES_PER_BEAT, PartSpan, Sign, Token};
use crate::{Error, Tune};

/// The built-in instruments, a line each: the name, then the rest of an `instrument` line.
pub const BANK: &str = include_str!("bank.txt");

/// The tunes of a text, and where each of their sounds is written.
pub fn outline(text: &str) -> Result<(Vec<Tune>, Outline), Error> {
    let mut outline = Outline::default();
    let tunes = notation::tunes(text, notation::MAX_TUNES, Some(&mut outline)).map_err(|error| *error)?;
    Ok((tunes, outline))
}

/// The tune with only the channels, 1 to 9, that are kept.
pub fn keep_channels(tune: &Tune, is_kept: &dyn Fn(usize) -> bool) -> Tune {
    tune.keeping_channels(is_kept)
}
