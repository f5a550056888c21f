//! A parsed tune. Parts, repeats and chords are all worked out by the parser, so what is left is
//! a flat list of timed notes for each channel.

use std::any::Any;
use std::sync::Arc;

use super::{band::Band, instrument::Instrument};
use crate::Note;
use crate::sound::source::{Cue, Level, Source, Voice};

pub(super) const CHANNELS: usize = 9;
/// Divisible by 3 and by 32, so triplets and dotted sixty-fourths are exact.
pub const PULSES_PER_BEAT: u32 = 96;

#[derive(Clone, Default, PartialEq, Eq)]
pub(in crate::sound) struct Score {
    /// Beats a minute.
    pub tempo: u32,
    pub pulses_a_minute: u32,
    pub pulses: u32,
    pub loop_pulse: u32,
    /// A note longer than this many pulses has the same gap as one of this length.
    pub longest_gapped: u32,
    pub instruments: Vec<Instrument>,
    pub channels: [Vec<Stroke>; CHANNELS],
}

/// A note with all that is needed to play it. Times are pulses; pitches are MIDI keys times 100.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::sound) struct Stroke {
    pub start: u32,
    pub length: u32,
    pub pitch: i16,
    /// How far the pitch slides during the note.
    pub slide: i16,
    pub instrument: u8,
    /// In the chip's steps of 0.75 dB.
    pub attenuation: u8,
    /// Eighths of the note left silent at its end.
    pub gap: u8,
    /// -1 is left, 1 right.
    pub side: i8,
    /// Carries on from the note before without a new attack.
    pub slurred: bool,
    pub drum: bool,
    pub echo: bool,
}

impl Stroke {
    pub fn end(&self) -> u32 {
        self.start + self.length
    }
}

impl Score {
    /// When a note is let go.
    pub fn release(&self, stroke: &Stroke) -> u32 {
        stroke.end() - stroke.length.min(self.longest_gapped) * u32::from(stroke.gap) / 8
    }

    pub fn notes(&self, channel: usize) -> impl Iterator<Item = Note> {
        self.channels.get(channel.wrapping_sub(1)).into_iter().flatten().map(|stroke| Note {
            start: self.millis_at(stroke.start),
            end: self.millis_at(stroke.end()),
            key: (!stroke.drum).then_some(((stroke.pitch + 50) / 100) as u8),
        })
    }

    fn millis_at(&self, pulse: u32) -> u32 {
        (u64::from(pulse) * 60_000 / u64::from(self.pulses_a_minute)) as u32
    }
}

impl Source for Score {
    fn duration(&self) -> u32 {
        self.millis_at(self.pulses)
    }

    fn loop_start(&self) -> u32 {
        self.millis_at(self.loop_pulse)
    }

    fn level(&self) -> Level {
        Level::Chip
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn start(self: Arc<Self>, cue: Cue) -> Box<dyn Voice> {
        Box::new(Band::new(self, cue))
    }
}
