//! What every kind of sound has in common. Each is reached only through these traits, so a program links the
//! players of just the kinds that it reads.

use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use super::SoundDevice;

/// The longest that a sound file may play before it ends or loops.
pub(super) const MAX_MILLIS: u64 = 20 * 60_000;
pub(super) const TOO_LONG: &str = "it lasts longer than the limit of 20 minutes";

/// The content of a tune, which never changes.
pub(super) trait Source: Any + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// In milliseconds.
    fn duration(&self) -> u32;

    /// The millisecond to which it goes back when it is looped.
    fn loop_start(&self) -> u32;

    fn level(&self) -> Level;

    fn equals(&self, other: &dyn Any) -> bool;

    fn start(self: Arc<Self>, cue: Cue) -> Box<dyn Voice>;
}

/// The scale of a voice's samples.
#[derive(Clone, Copy)]
pub(super) enum Level {
    /// The FM chip's, on which a channel peaks at 4084. Each bus amplifies it.
    Chip,
    /// That of [`line_level`].
    Line,
}

/// Scales a 16-bit sample so that its peak is just under a bus's ceiling.
pub(super) fn line_level(sample: i32) -> i32 {
    sample * 15 / 32
}

/// What is fixed when a sound starts.
#[derive(Clone, Copy)]
pub(super) struct Cue {
    pub sample_rate: u32,
    pub looping: bool,
    /// Never more than the duration.
    pub from_millis: u32,
}

/// What may change while it plays.
#[derive(Clone, Copy)]
pub(super) struct Controls {
    pub device: SoundDevice,
    pub cents: i32,
}

/// A source being played.
pub(super) trait Voice: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Fills `frames`, which are silent, and says how many of them came before the end. Notes may ring on after it.
    fn render(&mut self, frames: &mut [[i32; 2]], controls: Controls) -> usize;
}
