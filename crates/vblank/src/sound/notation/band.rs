//! Plays one score on a chip of its own, which is why an effect never takes a voice from the music.
//!
//! About once a millisecond the band works out the time from the count of samples, so it cannot
//! drift, and updates the chip. A loop only winds that time back: the chip rings on, so there is
//! no seam. Each channel alternates between two of the chip's voices, because striking a voice
//! that still sounds resets its phase with a click.

use std::sync::Arc;

use oplon::Opl2;

use super::instrument::Instrument;
use super::score::{CHANNELS, Score, Stroke};
use super::speaker::Speaker;
use crate::SoundDevice;
use crate::sound::pitch;
use crate::sound::source::{Controls, Cue, Voice};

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

pub(super) struct Band {
    score: Arc<Score>,
    cue: Cue,
    controls: Controls,
    chip: Opl2,
    speaker: Speaker,
    channels: [Channel; CHANNELS],
    frames: u64,
    frames_to_update: u32,
    /// The pulses taken off the time by looping.
    rewound: u64,
    ended: bool,
    random: u32,
}

impl Voice for Band {
    fn render(&mut self, frames: &mut [[i32; 2]], controls: Controls) -> usize {
        let mut before_end = 0;
        for frame in frames {
            if self.frames_to_update == 0 {
                self.frames_to_update = self.cue.sample_rate / 1000;
                self.controls = controls;
                self.update();
            }
            self.frames_to_update -= 1;
            self.frames += 1;
            before_end += usize::from(!self.ended);
            let (left, right) = match self.controls.device {
                SoundDevice::AdLib => self.chip.render_frame(),
                SoundDevice::Speaker => (0, 0),
            };
            let beep = self.speaker.sample();
            *frame = [left + beep, right + beep];
        }
        before_end
    }
}

impl Band {
    pub fn new(score: Arc<Score>, cue: Cue) -> Self {
        let mut chip = Opl2::new(cue.sample_rate);
        // The second bank of voices costs time, and up to four channels fit in the first.
        chip.set_opl3_enabled(score.channels[4..].iter().any(|strokes| !strokes.is_empty()));
        chip.write_rhythm(DEEP_TREMOLO);
        let mut band = Self {
            score,
            cue,
            controls: Controls { device: SoundDevice::AdLib, cents: 0 },
            chip,
            speaker: Speaker::default(),
            channels: Default::default(),
            frames: u64::from(cue.from_millis) * u64::from(cue.sample_rate) / 1000,
            frames_to_update: 0,
            rewound: 0,
            ended: false,
            random: 1,
        };
        // A millisecond is rounded down, and must not land in the last moment of the note before.
        let pulse = ((u64::from(cue.from_millis) + 1) * u64::from(band.score.pulses_a_minute) - 1) / 60_000;
        for (channel, strokes) in band.channels.iter_mut().zip(&band.score.channels) {
            channel.next = strokes.partition_point(|stroke| u64::from(stroke.end()) <= pulse);
        }
        band
    }

    /// In `FINE` parts of a pulse.
    fn time(&self) -> u64 {
        let fine_a_minute = u64::from(self.score.pulses_a_minute) * FINE;
        let frames_a_minute = 60 * u64::from(self.cue.sample_rate);
        let minutes = self.frames / frames_a_minute;
        let frames = self.frames % frames_a_minute;
        minutes * fine_a_minute + frames * fine_a_minute / frames_a_minute - self.rewound * FINE
    }

    fn rewind(&mut self, score: &Score) {
        self.rewound += u64::from(score.pulses - score.loop_pulse);
        for (index, strokes) in score.channels.iter().enumerate() {
            self.release(index);
            if let Some(stroke) = &mut self.channels[index].stroke {
                // Its place in time is gone, so it is frozen as it ends.
                *stroke =
                    Stroke { start: 0, length: 0, pitch: stroke.pitch + stroke.slide, slide: 0, ..*stroke };
            }
            // A note that is tied into the loop is struck again, but an echo from before it is not.
            let is_past = |stroke: &Stroke| {
                if stroke.echo { stroke.start < score.loop_pulse } else { stroke.end() <= score.loop_pulse }
            };
            self.channels[index].next = strokes.partition_point(is_past);
        }
    }

    fn update(&mut self) {
        let score = self.score.clone();
        let device = self.controls.device;
        if self.time() >= u64::from(score.pulses) * FINE {
            if self.cue.looping {
                self.rewind(&score);
            } else {
                self.ended = true;
            }
        }
        let time = self.time();
        let mut beep = None;
        // Backwards, so that the lowest channel has the last word on the speaker.
        for index in (0..CHANNELS).rev() {
            let Some(stroke) = self.follow(index, &score, (time / FINE) as u32) else {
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
        self.speaker.set(beep, self.cue.sample_rate);
    }

    /// Strikes and releases a channel's notes up to `pulse`, and returns the latest.
    fn follow(&mut self, index: usize, score: &Score, pulse: u32) -> Option<Stroke> {
        let strokes = &score.channels[index];
        while let Some(stroke) = strokes.get(self.channels[index].next).filter(|stroke| stroke.start <= pulse)
        {
            let instrument = &score.instruments[usize::from(stroke.instrument)];
            let struck = !(stroke.slurred && self.channels[index].held);
            if struck {
                self.release(index);
                let channel = &mut self.channels[index];
                channel.second_voice = !channel.second_voice;
                channel.held = true;
                channel.age = -1;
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
        if score.release(&self.channels[index].stroke?) <= pulse {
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
        let shift = if stroke.drum { 0 } else { self.controls.cents };
        i32::from(stroke.pitch) + shift + slide + vibrato + drop + noise
    }
}
