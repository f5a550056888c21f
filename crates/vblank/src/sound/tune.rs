//! A sound of any kind, ready to be played.

use std::any::Any;
use std::{fmt, sync::Arc};

use super::notation::{self, Score};
use super::source::Source;
use crate::Error;

/// A piece of music or a sound effect: notes written as text, or a WAV, MIDI, AdLib or tracker file. It is cheap
/// to clone.
///
/// The notation and the files are described in the manual's pages on sound.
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
#[derive(Clone)]
pub struct Tune {
    pub(super) source: Arc<dyn Source>,
    name: Arc<str>,
    loops: bool,
    pub(super) from_millis: u32,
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
    pub(super) fn new(source: impl Source, name: &str, loops: bool) -> Self {
        Self { source: Arc::new(source), name: name.into(), loops, from_millis: 0 }
    }

    /// Reads a text that holds one tune.
    ///
    /// # Errors
    /// The line, column and cause of the first mistake, or of the first limit passed.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Ok(notation::tunes(text, 1, None).map_err(|error| *error)?.swap_remove(0))
    }

    /// Reads up to 256 tunes, each headed by `tune NAME`, which share the text's instruments.
    ///
    /// # Errors
    /// As for [`from_text`](Self::from_text).
    pub fn all_from_text(text: &str) -> Result<Vec<Self>, Error> {
        notation::tunes(text, notation::MAX_TUNES, None).map_err(|error| *error)
    }

    /// Reads a string for BASIC's `PLAY`, or a program's `PLAY "..."` statements, as a tune for the PC speaker.
    ///
    /// ```
    /// let tune = vblank::Tune::from_basic("MB T120 O2 L8 CDE P8 G2")?;
    /// assert_eq!(tune.duration(), 2000);
    /// assert_eq!(tune.notes(1).next().and_then(|note| note.key), Some(60));
    /// # Ok::<(), vblank::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`from_text`](Self::from_text).
    pub fn from_basic(text: &str) -> Result<Self, Error> {
        Ok(Self::new(notation::basic(text).map_err(|error| *error)?, "", false))
    }

    /// The names of the built-in instruments.
    pub fn instruments() -> impl Iterator<Item = &'static str> {
        notation::bank().into_iter().map(|(name, _)| name)
    }

    /// The name on its `tune` line, or from [`named`](Self::named); empty if it has none.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same tune under a name, by which a test can know it.
    #[must_use]
    pub fn named(&self, name: &str) -> Self {
        Self { name: name.into(), ..self.clone() }
    }

    /// The same tune, made to loop as music or to play once. It goes back to its own loop point if it has one, and
    /// otherwise to its start.
    #[must_use]
    pub fn looping(&self, loops: bool) -> Self {
        Self { loops, ..self.clone() }
    }

    /// The same tune, played from this millisecond on. Its duration and its loop stay the same. A tracker
    /// module leaves out the notes that began earlier.
    #[must_use]
    pub fn starting_at(&self, millis: u32) -> Self {
        Self { from_millis: millis.min(self.duration()), ..self.clone() }
    }

    /// Beats a minute; 0 if the tune was not read from text.
    pub fn tempo(&self) -> u32 {
        self.score().map_or(0, |score| score.tempo)
    }

    /// How many milliseconds it takes to play through once.
    pub fn duration(&self) -> u32 {
        self.source.duration()
    }

    /// The millisecond to which it goes back after the end, if it loops.
    pub fn loop_start(&self) -> Option<u32> {
        self.loops.then(|| self.source.loop_start())
    }

    /// The notes of a channel, 1 to 9, in order. Any other channel has none, nor has a tune that was not read
    /// from text.
    pub fn notes(&self, channel: usize) -> impl Iterator<Item = Note> {
        self.score().into_iter().flat_map(move |score| score.notes(channel))
    }

    /// The same tune with every channel but this one silent. A tune that was not read from text is unchanged.
    #[must_use]
    pub fn solo(&self, channel: usize) -> Self {
        self.keeping_channels(&|number| number == channel)
    }

    pub(super) fn keeping_channels(&self, keep: &dyn Fn(usize) -> bool) -> Self {
        let Some(mut score) = self.score().cloned() else { return self.clone() };
        for (number, strokes) in (1..).zip(&mut score.channels) {
            if !keep(number) {
                strokes.clear();
            }
        }
        Self { source: Arc::new(score), ..self.clone() }
    }

    /// Whether the two differ at most in where they start and whether they loop.
    pub(super) fn is_same_sound(&self, other: &Self) -> bool {
        let is_shared = Arc::ptr_eq(&self.source, &other.source);
        self.name == other.name && (is_shared || self.source.equals(other.content()))
    }

    pub(super) fn content(&self) -> &dyn Any {
        &*self.source
    }

    fn score(&self) -> Option<&Score> {
        self.content().downcast_ref()
    }
}

impl PartialEq for Tune {
    fn eq(&self, other: &Self) -> bool {
        self.loops == other.loops && self.from_millis == other.from_millis && self.is_same_sound(other)
    }
}

impl Eq for Tune {}

impl fmt::Debug for Tune {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Tune({:?}, {} ms)", self.name(), self.duration())
    }
}
