//! Turns requests into samples: one bus for the music and one for the effects.

use super::{Effect, SoundDevice, SoundRequest, Tune, bus::Bus, player::Player};

const MUSIC_BOOST: i32 = 2;
/// An effect of one channel has to be heard over music of nine.
const EFFECTS_BOOST: i32 = 3;

/// The synthesiser. The browser runs one for you; make your own to render or measure sound.
///
/// It works in integers, and its output does not depend on how it is cut into buffers.
///
/// ```
/// use vblank::{Mixer, Sounds, Tune};
///
/// let mut sounds = Sounds::default();
/// sounds.play_music(&Tune::from_text("1 @brass l8 c e g >c2")?);
/// let mut mixer = Mixer::new(44_100);
/// mixer.send(sounds.requests());
/// let mut frames = vec![[0; 2]; 2 * 44_100];
/// mixer.render(&mut frames);
/// let file = vblank::wav(&frames, mixer.sample_rate())?;
/// assert!(file.starts_with(b"RIFF"));
/// # Ok::<(), vblank::Error>(())
/// ```
pub struct Mixer {
    sample_rate: u32,
    device: SoundDevice,
    music: Bus,
    effects: Bus,
}

impl Mixer {
    pub(crate) const MAX_EFFECTS: usize = 12;

    /// A silent mixer. The rate is held between 8,000 and 384,000 frames a second.
    pub fn new(sample_rate: u32) -> Self {
        let sample_rate = sample_rate.clamp(8000, 384_000);
        let music = Bus::new(1, MUSIC_BOOST, sample_rate);
        let effects = Bus::new(Self::MAX_EFFECTS, EFFECTS_BOOST, sample_rate);
        Self { sample_rate, device: SoundDevice::default(), music, effects }
    }

    /// Frames a second.
    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// Acts on requests, from the next frame rendered. A thirteenth effect fades out the oldest.
    pub fn send(&mut self, requests: &[SoundRequest]) {
        for request in requests {
            match request {
                SoundRequest::Effect(effect) => self.start_effect(effect),
                SoundRequest::StopEffect(effect) => {
                    let players = self.effects.players().iter_mut();
                    players
                        .filter(|player| effect.stops(player.effect()))
                        .for_each(|player| player.fade_out(0));
                }
                SoundRequest::StopEffects => {
                    self.effects.players().iter_mut().for_each(|player| player.fade_out(0))
                }
                SoundRequest::Music { tune, fade_millis } => self.start_music(tune, *fade_millis),
                SoundRequest::StopMusic { fade_millis } => self.fade_out_music(*fade_millis),
                SoundRequest::Configure(settings) => {
                    self.device = settings.device;
                    self.music.set_volume(if settings.muted { 0 } else { settings.music });
                    self.effects.set_volume(if settings.muted { 0 } else { settings.effects });
                }
            }
        }
    }

    /// Overwrites `frames` with what comes next, as left and right samples.
    pub fn render(&mut self, frames: &mut [[i16; 2]]) {
        frames.fill([0; 2]);
        self.add_music(frames);
        self.add_effects(frames);
    }

    /// Whether any music or effect has more to play.
    pub fn is_playing(&self) -> bool {
        self.has_music() || self.has_effects()
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn keep_newest_effects(&mut self, count: usize) {
        self.effects.keep_newest(count);
    }

    pub(crate) fn has_music(&self) -> bool {
        self.music.is_playing()
    }

    pub(crate) fn has_effects(&self) -> bool {
        self.effects.is_playing()
    }

    pub(crate) fn add_music(&mut self, frames: &mut [[i16; 2]]) {
        self.music.add_to(frames, self.device);
    }

    pub(crate) fn add_effects(&mut self, frames: &mut [[i16; 2]]) {
        self.effects.add_to(frames, self.device);
    }

    fn start_effect(&mut self, effect: &Effect) {
        let is_continued = |player: &&mut Player| player.is_looping() && effect.continues(player.effect());
        match self.effects.players().iter_mut().find(is_continued) {
            Some(player) => player.adjust(effect),
            None => self.effects.add(Player::new(effect.clone(), self.sample_rate)),
        }
    }

    fn start_music(&mut self, tune: &Tune, fade_millis: u32) {
        if self.music.players().iter().any(|player| player.is_looping() && player.effect().tune == *tune) {
            return;
        }
        self.fade_out_music(fade_millis);
        let mut effect = Effect::new(tune);
        effect.looping = tune.loop_start().is_some();
        let mut player = Player::new(effect, self.sample_rate);
        player.fade_in(fade_millis);
        self.music.add(player);
    }

    fn fade_out_music(&mut self, millis: u32) {
        self.music.players().iter_mut().for_each(|player| player.fade_out(millis));
    }
}
