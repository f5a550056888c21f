//! Plays one tune on a chip of its own, which is why an effect never takes a voice from the music.
//!
//! About once a millisecond the player works out the time from the count of samples, so it cannot
//! drift, and updates the chip. A loop only winds that time back: the chip rings on, so there is
//! no seam. Each channel alternates between two of the chip's voices, because striking a voice
//! that still sounds resets its phase with a click.

use oplon::Opl2;

use super::{
    Effect, SoundDevice, Tune,
    instrument::Instrument,
    pitch,
    speaker::Speaker,
    tune::{CHANNELS, PULSES_PER_BEAT, Stroke},
};

/// Full volume, for gains.
pub(super) const UNITY: i32 = 1 << 24;
/// The shortest fade that does not click.
const QUICKEST_FADE_MILLIS: u32 = 20;
/// How long the last notes may ring before they are faded.
const LONGEST_TAIL_MILLIS: u64 = 1500;
/// A tail that stays within `INAUDIBLE` (some 55 dB down) for this long is over.
const QUIET_MILLIS: u32 = 30;
const INAUDIBLE: i32 = 8;
/// The bit of the chip's rhythm register that makes tremolo 4.8 dB deep.
const DEEP_TREMOLO: u8 = 0x80;
/// Time is counted in these parts of a pulse, to keep slides smooth.
const FINE: u64 = 256;

#[derive(Clone, Copy, Default)]
struct Channel {
    /// The index of the next note.
    next: usize,
    /// The latest note. Its vibrato and noise go on while it dies away.
    stroke: Option<Stroke>,
    held: bool,
    second_voice: bool,
    /// Milliseconds since the attack.
    age: i32,
}

pub(super) struct Player {
    effect: Effect,
    looping: bool,
    sample_rate: u32,
    chip: Opl2,
    speaker: Speaker,
    device: SoundDevice,
    channels: [Channel; CHANNELS],
    frames: u64,
    frames_to_update: u32,
    /// The pulses taken off the time by looping.
    rewound: u64,
    ended: bool,
    quiet_frames: u32,
    random: u32,
    gain: i32,
    gain_step: i32,
}

impl Player {
    pub fn new(effect: Effect, may_loop: bool, sample_rate: u32) -> Self {
        let mut chip = Opl2::new(sample_rate);
        // The second bank of voices costs time, and up to four channels fit in the first.
        chip.set_opl3_enabled(effect.tune.0.channels[4..].iter().any(|strokes| !strokes.is_empty()));
        chip.write_rhythm(DEEP_TREMOLO);
        Self {
            looping: may_loop && effect.tune.0.loop_pulse.is_some(),
            effect,
            sample_rate,
            chip,
            speaker: Speaker::default(),
            device: SoundDevice::AdLib,
            channels: Default::default(),
            frames: 0,
            frames_to_update: 0,
            rewound: 0,
            ended: false,
            quiet_frames: 0,
            random: 1,
            gain: UNITY,
            gain_step: 0,
        }
    }

    pub fn is_looping(&self, tune: &Tune) -> bool {
        self.looping && !self.is_fading_out() && self.effect.tune == *tune
    }

    pub fn is_fading_out(&self) -> bool {
        self.gain_step < 0
    }

    pub fn is_finished(&self) -> bool {
        let quiet = self.quiet_frames > self.sample_rate * QUIET_MILLIS / 1000;
        self.is_fading_out() && self.gain == 0 || self.ended && quiet
    }

    pub fn fade_in(&mut self, millis: u32) {
        (self.gain, self.gain_step) = (0, self.step_over(millis));
    }

    /// A fade already under way is hurried, but never slowed.
    pub fn fade_out(&mut self, millis: u32) {
        self.gain_step = self.gain_step.min(-self.step_over(millis.max(QUICKEST_FADE_MILLIS)));
        if self.frames == 0 {
            self.gain = 0;
        }
    }

    fn step_over(&self, millis: u32) -> i32 {
        let frames = u64::from(millis) * u64::from(self.sample_rate) / 1000;
        (UNITY as u64).div_ceil(frames.max(1)) as i32
    }

    /// Adds this tune's next frames to `mix`.
    pub fn add_to(&mut self, mix: &mut [[i32; 2]], device: SoundDevice) {
        let Effect { pan, volume, .. } = self.effect;
        let pan = if device == SoundDevice::Speaker { 0 } else { pan };
        let sides = [100 - pan, 100 + pan].map(|side| side.min(100) * i32::from(volume) * 1024 / 10_000);
        for frame in mix {
            if self.is_finished() {
                return;
            }
            if self.frames_to_update == 0 {
                self.frames_to_update = self.sample_rate / 1000;
                self.update(device);
            }
            self.frames_to_update -= 1;
            self.frames += 1;
            self.gain = (self.gain + self.gain_step).clamp(0, UNITY);
            let (left, right) =
                if self.device == SoundDevice::AdLib { self.chip.render_frame() } else { (0, 0) };
            let beep = self.speaker.sample();
            let audible = (left + beep).abs().max(right.abs()) > INAUDIBLE;
            self.quiet_frames = if audible { 0 } else { self.quiet_frames.saturating_add(1) };
            for ((sum, sample), side) in frame.iter_mut().zip([left, right]).zip(sides) {
                *sum += ((sample + beep) * (((self.gain >> 12) * side) >> 10)) >> 12;
            }
        }
    }

    fn update(&mut self, device: SoundDevice) {
        self.device = device;
        let tune = self.effect.tune.clone();
        let score = &*tune.0;
        let pulses_a_minute = u64::from(score.tempo * PULSES_PER_BEAT);
        let mut time =
            self.frames * pulses_a_minute * FINE / (60 * u64::from(self.sample_rate)) - self.rewound * FINE;
        if let Some(overrun) = time.checked_sub(u64::from(score.pulses) * FINE) {
            if let Some(loop_pulse) = score.loop_pulse.filter(|_| self.looping) {
                self.rewound += u64::from(score.pulses - loop_pulse);
                time = u64::from(loop_pulse) * FINE + overrun;
                for (index, strokes) in score.channels.iter().enumerate() {
                    self.release(index);
                    if let Some(stroke) = &mut self.channels[index].stroke {
                        // Its place in time is gone, so it is frozen as it ends.
                        *stroke = Stroke {
                            start: 0,
                            length: 0,
                            pitch: stroke.pitch + stroke.slide,
                            slide: 0,
                            ..*stroke
                        };
                    }
                    self.channels[index].next = strokes.partition_point(|stroke| stroke.start < loop_pulse);
                }
            } else {
                self.ended = true;
                if overrun * 60_000 / (pulses_a_minute * FINE) > LONGEST_TAIL_MILLIS {
                    self.fade_out(100);
                }
            }
        }
        let mut beep = None;
        // Backwards, so that the lowest channel has the last word on the speaker.
        for (index, strokes) in score.channels.iter().enumerate().rev() {
            let Some(stroke) = self.follow(index, strokes, &score.instruments, (time / FINE) as u32) else {
                continue;
            };
            let instrument = &score.instruments[usize::from(stroke.instrument)];
            let pitch = self.pitch_now(&stroke, instrument, self.channels[index].age, time);
            let (number, block) = pitch::number_and_block(pitch);
            self.chip.set_frequency(self.voice(index), number, block);
            let current = time < u64::from(stroke.end()) * FINE;
            if current && (instrument.speaker || device == SoundDevice::Speaker && index < 2) {
                let channel = &self.channels[index];
                beep = (channel.held && !(stroke.drum && channel.age > 40)).then_some(pitch);
            }
        }
        self.speaker.set(beep, self.sample_rate);
    }

    /// Strikes and releases a channel's notes up to `pulse`, and returns the latest.
    fn follow(
        &mut self,
        index: usize,
        strokes: &[Stroke],
        instruments: &[Instrument],
        pulse: u32,
    ) -> Option<Stroke> {
        while let Some(stroke) = strokes.get(self.channels[index].next).filter(|stroke| stroke.start <= pulse)
        {
            let instrument = &instruments[usize::from(stroke.instrument)];
            let struck = !(stroke.slurred && self.channels[index].held);
            if struck {
                self.release(index);
                let channel = &mut self.channels[index];
                (channel.second_voice, channel.held, channel.age) = (!channel.second_voice, true, -1);
            }
            let voice = self.voice(index);
            if !instrument.speaker {
                self.chip.set_patch(voice, &instrument.patch(stroke.attenuation));
                self.chip.set_pan(voice, stroke.side <= 0, stroke.side >= 0);
                if struck {
                    self.chip.key_on(voice);
                }
            }
            self.channels[index].stroke = Some(*stroke);
            self.channels[index].next += 1;
        }
        if self.channels[index].stroke?.release() <= pulse {
            self.release(index);
        }
        let channel = &mut self.channels[index];
        channel.age = channel.age.saturating_add(1);
        channel.stroke
    }

    fn voice(&self, index: usize) -> usize {
        2 * index + usize::from(self.channels[index].second_voice)
    }

    fn release(&mut self, index: usize) {
        self.channels[index].held = false;
        self.chip.key_off(self.voice(index));
    }

    fn pitch_now(&mut self, stroke: &Stroke, instrument: &Instrument, age: i32, time: u64) -> i32 {
        let length = u64::from(stroke.length.max(1)) * FINE;
        let elapsed = (time - u64::from(stroke.start) * FINE).min(length);
        let slide = (i64::from(stroke.slide) * elapsed as i64 / length as i64) as i32;
        // A triangle wave that grows over its first two cycles, as a singer's vibrato does.
        let thousandths = age.wrapping_mul(instrument.vibrato_hertz) & (i32::MAX >> 1);
        let triangle = ((thousandths + 750) % 1000 - 500).abs() - 250;
        let vibrato = instrument.vibrato_cents * triangle / 250 * thousandths.min(2000) / 2000;
        // A parabola that lands on the note after 64 ms.
        let drop = instrument.drop_semitones * 100 * (64 - age).max(0).pow(2) / (64 * 64);
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let noise = instrument.noise_semitones * 100 * (self.random.cast_signed() >> 24) / 128;
        let shift = if stroke.drum { 0 } else { self.effect.cents };
        i32::from(stroke.pitch) + shift + slide + vibrato + drop + noise
    }
}
