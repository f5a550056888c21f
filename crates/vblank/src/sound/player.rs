//! One sound in the mixer: its voice, with a volume, a place, fades, and a tail that is allowed to die away.

use super::source::{Controls, Cue, Level, Voice};
use super::{Effect, SoundDevice};

/// Full volume, for gains.
pub(super) const UNITY: i32 = 1 << 24;
/// The most frames that a player is asked for at once.
pub(super) const BLOCK_FRAMES: usize = 256;
/// The shortest fade that does not click.
const QUICKEST_FADE_MILLIS: u32 = 20;
/// How long the last notes may ring before they are faded.
const LONGEST_TAIL_MILLIS: u32 = 1500;
/// A tail that stays within `INAUDIBLE` (some 55 dB down) for this long is over.
const QUIET_MILLIS: u32 = 30;
const INAUDIBLE: i32 = 8;

pub(super) struct Player {
    effect: Effect,
    voice: Box<dyn Voice>,
    sample_rate: u32,
    has_begun: bool,
    /// Frames since the end.
    tail_frames: u32,
    quiet_frames: u32,
    gain: i32,
    gain_step: i32,
    /// The volume on the left and the right, out of 1024. It glides, so that a change does not click.
    sides: [i32; 2],
}

impl Player {
    pub fn new(effect: Effect, sample_rate: u32) -> Self {
        let cue = Cue { sample_rate, looping: effect.looping, from_millis: effect.tune.from_millis };
        Self {
            voice: effect.tune.source.clone().start(cue),
            effect,
            sample_rate,
            has_begun: false,
            tail_frames: 0,
            quiet_frames: 0,
            gain: UNITY,
            gain_step: 0,
            sides: [0; 2],
        }
    }

    pub fn effect(&self) -> &Effect {
        &self.effect
    }

    /// Whether it will play until it is stopped.
    pub fn is_looping(&self) -> bool {
        self.effect.looping && !self.is_fading_out()
    }

    /// Takes the pitch, place and volume of another effect of the same tune.
    pub fn adjust(&mut self, effect: &Effect) {
        self.effect = effect.clone();
    }

    pub fn is_fading_out(&self) -> bool {
        self.gain_step < 0
    }

    pub fn is_finished(&self) -> bool {
        let quiet = self.quiet_frames > self.frames_in(QUIET_MILLIS);
        self.is_fading_out() && self.gain == 0 || self.tail_frames > 0 && quiet
    }

    pub fn fade_in(&mut self, millis: u32) {
        self.gain = 0;
        self.gain_step = self.step_over(millis);
    }

    /// A fade already under way is hurried, but never slowed.
    pub fn fade_out(&mut self, millis: u32) {
        self.gain_step = self.gain_step.min(-self.step_over(millis.max(QUICKEST_FADE_MILLIS)));
        if !self.has_begun {
            self.gain = 0;
        }
    }

    fn frames_in(&self, millis: u32) -> u32 {
        self.sample_rate * millis / 1000
    }

    fn step_over(&self, millis: u32) -> i32 {
        let frames = u64::from(millis) * u64::from(self.sample_rate) / 1000;
        (UNITY as u64).div_ceil(frames.max(1)) as i32
    }

    /// Adds the next frames, a block at most, to `mix`. The FM chip's are multiplied by `chip_boost`.
    pub fn add_to(&mut self, mix: &mut [[i32; 2]], device: SoundDevice, chip_boost: i32) {
        let Effect { pan, volume, cents, .. } = self.effect;
        let pan = if device == SoundDevice::Speaker { 0 } else { pan };
        let wanted = [100 - pan, 100 + pan].map(|side| side.min(100) * i32::from(volume) * 1024 / 10_000);
        if !self.has_begun {
            self.has_begun = true;
            self.sides = wanted;
        }
        let boost = match self.effect.tune.source.level() {
            Level::Chip => chip_boost,
            Level::Line => 1,
        };
        let frames = &mut [[0; 2]; BLOCK_FRAMES][..mix.len()];
        let before_end = self.voice.render(frames, Controls { device, cents });
        for (index, (sums, frame)) in mix.iter_mut().zip(frames).enumerate() {
            if self.is_finished() {
                return;
            }
            self.tail_frames += u32::from(index >= before_end);
            if self.tail_frames == self.frames_in(LONGEST_TAIL_MILLIS) {
                self.fade_out(100);
            }
            let audible = frame[0].abs().max(frame[1].abs()) > INAUDIBLE;
            self.quiet_frames = if audible { 0 } else { self.quiet_frames.saturating_add(1) };
            self.gain = (self.gain + self.gain_step).clamp(0, UNITY);
            for side in 0..2 {
                self.sides[side] += (wanted[side] - self.sides[side]).signum();
                let gain = ((self.gain >> 12) * self.sides[side]) >> 10;
                sums[side] += ((i64::from(frame[side]) * i64::from(gain)) >> 12) as i32 * boost;
            }
        }
    }
}
