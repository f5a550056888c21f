//! Tunes as text: the engine's own notation and BASIC's, the score that both are read into, and its player.

mod advice;
mod band;
mod basic;
mod chord;
mod cursor;
mod instrument;
mod mml;
mod outline;
mod parse;
mod score;
mod speaker;

pub(super) use basic::basic;
pub(super) use instrument::bank;
#[cfg(feature = "midi")]
pub(super) use instrument::{Instrument, instruments_in};
pub use outline::{Outline, PartSpan, Sign, Token};
pub(super) use parse::{MAX_TUNES, tunes};
pub use score::PULSES_PER_BEAT;
pub(super) use score::Score;
