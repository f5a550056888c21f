//! What a game asks to hear. Requests are plain values in a list, so sound cannot affect the
//! simulation, and a test reads the same list that the browser plays.

use super::{Effect, Tune};

/// The sounds that a game has asked for, as returned by `tick.sounds()`.
///
/// ```
/// use vblank::{Effect, SoundRequest, Sounds, Tune};
///
/// let coin = Tune::from_text("tune coin\n1 @bell o5 b16 >e4")?;
/// let mut sounds = Sounds::default();
/// sounds.play(Effect::new(&coin).pan(-50).semitones(2));
/// assert!(matches!(sounds.requests(), [SoundRequest::Effect(effect)] if effect.tune().name() == "coin"));
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sounds {
    requests: Vec<SoundRequest>,
}

impl Sounds {
    /// Plays an effect, or a `&Tune` as one, over the music and any other effects.
    pub fn play(&mut self, effect: impl Into<Effect>) {
        self.requests.push(SoundRequest::Effect(effect.into()));
    }

    /// Stops every effect that plays this `&Tune`; or, given an [`Effect`] with an [`id`](Effect::id), only those
    /// with that id.
    pub fn stop(&mut self, effect: impl Into<Effect>) {
        self.requests.push(SoundRequest::StopEffect(effect.into()));
    }

    /// Stops every effect, and leaves the music.
    pub fn stop_effects(&mut self) {
        self.requests.push(SoundRequest::StopEffects);
    }

    /// Makes `tune` the music. If it loops and is already playing, it carries on undisturbed.
    pub fn play_music(&mut self, tune: &Tune) {
        self.fade_in_music(tune, 0);
    }

    /// Like [`play_music`](Self::play_music), but cross-fades from the old music.
    pub fn fade_in_music(&mut self, tune: &Tune, millis: u32) {
        self.requests.push(SoundRequest::Music { tune: tune.clone(), fade_millis: millis });
    }

    /// Fades the music out and stops it. With 0 it stops as fast as it can without a click.
    pub fn fade_out_music(&mut self, millis: u32) {
        self.requests.push(SoundRequest::StopMusic { fade_millis: millis });
    }

    /// Sets the volumes, mute and device, for what is playing and for what follows.
    pub fn configure(&mut self, settings: SoundSettings) {
        self.requests.push(SoundRequest::Configure(settings));
    }

    /// What has been asked for, oldest first.
    pub fn requests(&self) -> &[SoundRequest] {
        &self.requests
    }

    pub(crate) fn clear(&mut self) {
        self.requests.clear();
    }
}

/// One call to [`Sounds`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SoundRequest {
    /// Play an effect.
    Effect(Effect),
    /// Change the music.
    #[non_exhaustive]
    Music {
        /// The new music.
        tune: Tune,
        /// How long the cross-fade takes.
        fade_millis: u32,
    },
    /// Stop the music.
    #[non_exhaustive]
    StopMusic {
        /// How long the fade takes.
        fade_millis: u32,
    },
    /// Change the settings.
    Configure(SoundSettings),
    /// Stop the effects of one tune.
    StopEffect(Effect),
    /// Stop every effect.
    StopEffects,
}

/// The hardware to imitate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SoundDevice {
    /// Two-operator FM synthesis.
    #[default]
    AdLib,
    /// One square wave for each tune: its channel 1, or channel 2 while that rests. Sound files play as they
    /// are, unpanned.
    Speaker,
}

/// The player's choices. The default is an AdLib at full volume.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoundSettings {
    pub(super) music: u8,
    pub(super) effects: u8,
    pub(super) muted: bool,
    pub(super) device: SoundDevice,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { music: 100, effects: 100, muted: false, device: SoundDevice::AdLib }
    }
}

impl SoundSettings {
    /// Sets the music's volume, from 0 to 100. At 50 it is 12 dB down.
    #[must_use]
    pub fn music(self, volume: u8) -> Self {
        Self { music: volume.min(100), ..self }
    }

    /// Sets the effects' volume, from 0 to 100.
    #[must_use]
    pub fn effects(self, volume: u8) -> Self {
        Self { effects: volume.min(100), ..self }
    }

    /// Silences everything. The music keeps time meanwhile.
    #[must_use]
    pub fn muted(self, muted: bool) -> Self {
        Self { muted, ..self }
    }

    /// Chooses the hardware.
    #[must_use]
    pub fn device(self, device: SoundDevice) -> Self {
        Self { device, ..self }
    }
}
