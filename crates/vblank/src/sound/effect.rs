//! How a tune is to be played as an effect.

use super::Tune;

/// A tune to be played over the music, at a pitch, a place and a volume.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    pub(super) tune: Tune,
    pub(super) cents: i32,
    pub(super) pan: i32,
    pub(super) volume: u8,
    pub(super) looping: bool,
    id: Option<u32>,
}

impl Effect {
    /// The tune as written: in the centre, at full volume, and once, even if it has a loop point.
    pub fn new(tune: &Tune) -> Self {
        Self { tune: tune.clone(), cents: 0, pan: 0, volume: 100, looping: false, id: None }
    }

    /// Raises the pitch, or lowers it if negative. The tempo stays the same, but a WAV or a tracker module
    /// speeds up as a tape would.
    #[must_use]
    pub fn semitones(self, semitones: i32) -> Self {
        self.cents(semitones.saturating_mul(100))
    }

    /// Raises the pitch by hundredths of a semitone. Shifts add up, to four octaves either way.
    #[must_use]
    pub fn cents(self, cents: i32) -> Self {
        Self { cents: self.cents.saturating_add(cents).clamp(-4800, 4800), ..self }
    }

    /// Places the effect, from -100 (left) to 100 (right).
    #[must_use]
    pub fn pan(self, pan: i32) -> Self {
        Self { pan: pan.clamp(-100, 100), ..self }
    }

    /// Sets the volume, from 0 to 100.
    #[must_use]
    pub fn volume(self, volume: u8) -> Self {
        Self { volume: volume.min(100), ..self }
    }

    /// Makes it loop until it is [stopped](crate::Sounds::stop). If it is asked for again meanwhile, it carries on
    /// with the new pitch, place and volume.
    ///
    /// ```
    /// use vblank::{Effect, Sounds, Tune};
    ///
    /// fn engine(sounds: &mut Sounds, hum: &Tune, speed: i32) {
    ///     if speed > 0 {
    ///         sounds.play(Effect::new(hum).looping().cents(speed * 10));
    ///     } else {
    ///         sounds.stop(hum);
    ///     }
    /// }
    /// ```
    #[must_use]
    pub fn looping(self) -> Self {
        Self { looping: true, ..self }
    }

    /// Tells it apart from other effects of the same tune, so that each can be changed or stopped alone.
    #[must_use]
    pub fn id(self, id: u32) -> Self {
        Self { id: Some(id), ..self }
    }

    /// Whether it plays until it is stopped.
    pub fn is_looping(&self) -> bool {
        self.looping
    }

    /// Whether asking for this only changes `playing`.
    pub(crate) fn continues(&self, playing: &Self) -> bool {
        self.looping && playing.looping && self.id == playing.id && self.tune.is_same_sound(&playing.tune)
    }

    /// Whether a request to stop this stops `playing`.
    pub(crate) fn stops(&self, playing: &Self) -> bool {
        (self.id.is_none() || self.id == playing.id) && self.tune.is_same_sound(&playing.tune)
    }

    /// The tune to be played.
    pub fn tune(&self) -> &Tune {
        &self.tune
    }

    /// How far the pitch is shifted, in cents.
    pub fn pitch_shift(&self) -> i32 {
        self.cents
    }

    /// Where the effect is, from -100 (left) to 100 (right).
    pub fn stereo_position(&self) -> i32 {
        self.pan
    }
}

impl From<&Tune> for Effect {
    fn from(tune: &Tune) -> Self {
        Self::new(tune)
    }
}
