//! A parsed tune. Parts, repeats and chords are all worked out by the parser, so what is left is
//! a flat list of timed notes for each channel.

use std::{fmt, sync::Arc};

use super::{instrument::Instrument, parse};
use crate::Error;

pub(super) const CHANNELS: usize = 9;
/// Divisible by 3 and by 32, so triplets and dotted sixty-fourths are exact.
pub(super) const PULSES_PER_BEAT: u32 = 96;

/// A piece of music or a sound effect, parsed from text. It is cheap to clone.
///
/// The notation is described in the manual's page on sound.
///
/// ```
/// let tune = vblank::Tune::from_text(
///     "tempo 120
///      loop
///      chords C | G7
///      1 @flute o5 c e g e | d2 <b2
///      2 @bass o2 R F
///      3 l8 k h s h",
/// )?;
/// assert_eq!(tune.duration(), 4000);
/// assert_eq!(tune.loop_start(), Some(0));
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Tune(pub(super) Arc<Score>);

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Score {
    pub name: String,
    /// Beats a minute.
    pub tempo: u32,
    pub pulses: u32,
    pub loop_pulse: Option<u32>,
    pub instruments: Vec<Instrument>,
    pub channels: [Vec<Stroke>; CHANNELS],
}

/// A note with all that is needed to play it. Times are pulses; pitches are MIDI keys times 100.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Stroke {
    pub start: u32,
    pub length: u32,
    pub pitch: i16,
    /// How far the pitch slides during the note.
    pub slide: i16,
    pub instrument: u8,
    /// In the chip's steps of 0.75 dB.
    pub attenuation: u8,
    /// Eighths of the note, or of a beat if that is shorter, left silent at its end.
    pub gap: u8,
    /// -1 is left, 1 right.
    pub side: i8,
    /// Carries on from the note before without a new attack.
    pub slurred: bool,
    pub drum: bool,
}

impl Stroke {
    pub fn end(&self) -> u32 {
        self.start + self.length
    }

    pub fn release(&self) -> u32 {
        self.end() - self.length.min(PULSES_PER_BEAT) * u32::from(self.gap) / 8
    }
}

/// One note of a [`Tune`], for drawing or checking it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// When it starts, in milliseconds from the start of the tune.
    pub start: u32,
    /// When its written length is over, in milliseconds from the start of the tune.
    pub end: u32,
    /// The MIDI key at which it starts (60 is middle C), or `None` for a drum.
    pub key: Option<u8>,
}

impl Tune {
    /// Reads a text that holds one tune.
    ///
    /// # Errors
    /// The line, column and cause of the first mistake, or of the first limit passed.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Ok(parse::tunes(text, 1).map_err(|error| *error)?.swap_remove(0))
    }

    /// Reads up to 256 tunes, each headed by `tune NAME`, which share the text's instruments.
    ///
    /// # Errors
    /// As for [`from_text`](Self::from_text).
    pub fn all_from_text(text: &str) -> Result<Vec<Self>, Error> {
        parse::tunes(text, 256).map_err(|error| *error)
    }

    /// The names of the built-in instruments.
    pub fn instruments() -> impl Iterator<Item = &'static str> {
        super::instrument::bank().into_iter().map(|(name, _)| name)
    }

    /// The name on its `tune` line; empty if it has none.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Beats a minute.
    pub fn tempo(&self) -> u32 {
        self.0.tempo
    }

    /// How many milliseconds it takes to play through once.
    pub fn duration(&self) -> u32 {
        self.millis_at(self.0.pulses)
    }

    /// The millisecond to which it goes back after the end, if it loops.
    pub fn loop_start(&self) -> Option<u32> {
        self.0.loop_pulse.map(|pulse| self.millis_at(pulse))
    }

    /// The notes of a channel, 1 to 9, in order. Any other channel has none.
    pub fn notes(&self, channel: usize) -> impl Iterator<Item = Note> {
        self.0.channels.get(channel.wrapping_sub(1)).into_iter().flatten().map(|stroke| Note {
            start: self.millis_at(stroke.start),
            end: self.millis_at(stroke.end()),
            key: (!stroke.drum).then_some(((stroke.pitch + 50) / 100) as u8),
        })
    }

    /// The same tune with every channel but this one silent.
    #[must_use]
    pub fn solo(&self, channel: usize) -> Self {
        let mut score = Score::clone(&self.0);
        for (number, strokes) in (1..).zip(&mut score.channels) {
            if number != channel {
                strokes.clear();
            }
        }
        Self(Arc::new(score))
    }

    fn millis_at(&self, pulse: u32) -> u32 {
        (u64::from(pulse) * 60_000 / u64::from(self.0.tempo * PULSES_PER_BEAT)) as u32
    }
}

impl fmt::Debug for Tune {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Tune({:?}, {} ms)", self.name(), self.duration())
    }
}
