//! Recorded sound, as a Sound Blaster played it: faster for a higher pitch.

use std::any::Any;
use std::sync::Arc;

use super::pitch;
use super::source::{Controls, Cue, Level, MAX_MILLIS, Source, TOO_LONG, Voice, line_level};
use crate::Error;

/// Positions have this many bits of fraction.
const FRACTION: u32 = 32;
/// When the recording is played at least twice as fast as the output, up to this many points are averaged.
const MOST_POINTS: u64 = 8;

#[derive(PartialEq, Eq)]
pub(super) struct Samples {
    pub rate: u32,
    pub channels: usize,
    /// Frame after frame.
    pub values: Vec<i16>,
    /// The first frame of the part that loops, and the frame after its last.
    pub looped: [u32; 2],
}

impl Samples {
    /// Without `looped`, it is the whole that can loop.
    pub fn new(
        rate: u32,
        channels: usize,
        values: Vec<i16>,
        looped: Option<[u32; 2]>,
    ) -> Result<Self, Error> {
        if !(1..=2).contains(&channels) || rate == 0 || values.len() < channels {
            return Err(Error::new("it has no samples"));
        }
        let frames = (values.len() / channels) as u32;
        if u64::from(frames) * 1000 / u64::from(rate) > MAX_MILLIS {
            return Err(Error::new(TOO_LONG));
        }
        let looped = looped.map(|[start, end]| [start, end.min(frames)]).filter(|[start, end]| start < end);
        Ok(Self { rate, channels, values, looped: looped.unwrap_or([0, frames]) })
    }

    fn frames(&self) -> u64 {
        (self.values.len() / self.channels) as u64
    }
}

impl Source for Samples {
    fn duration(&self) -> u32 {
        (self.frames() * 1000).div_ceil(u64::from(self.rate)) as u32
    }

    fn loop_start(&self) -> u32 {
        (u64::from(self.looped[0]) * 1000 / u64::from(self.rate)) as u32
    }

    fn level(&self) -> Level {
        Level::Line
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn start(self: Arc<Self>, cue: Cue) -> Box<dyn Voice> {
        let frame = (u64::from(cue.from_millis) * u64::from(self.rate) / 1000).min(self.frames());
        Box::new(Sampler { samples: self, cue, position: frame << FRACTION })
    }
}

struct Sampler {
    samples: Arc<Samples>,
    cue: Cue,
    position: u64,
}

impl Sampler {
    /// A frame past the loop's end is the same as one within it.
    fn wrapped(&self, frame: u64) -> u64 {
        let [start, end] = self.samples.looped.map(u64::from);
        if self.cue.looping && frame >= end { start + (frame - start) % (end - start) } else { frame }
    }

    fn value(&self, frame: u64, channel: usize) -> i64 {
        let index = self.wrapped(frame) as usize * self.samples.channels + channel;
        self.samples.values.get(index).map_or(0, |&value| i64::from(value))
    }

    /// The Catmull-Rom curve through the four nearest samples.
    fn interpolated(&self, position: u64, channel: usize) -> i64 {
        let frame = position >> FRACTION;
        let part = i64::from((position >> (FRACTION - 16)) as u16);
        let before = frame.saturating_sub(1);
        let [a, b, c, d] = [before, frame, frame + 1, frame + 2].map(|frame| self.value(frame, channel));
        let cubic = 3 * (b - c) + d - a;
        let square = 2 * a - 5 * b + 4 * c - d + ((cubic * part) >> 16);
        let linear = c - a + ((square * part) >> 16);
        b + ((linear * part) >> 17)
    }
}

impl Voice for Sampler {
    fn render(&mut self, frames: &mut [[i32; 2]], controls: Controls) -> usize {
        let natural = (u64::from(self.samples.rate) << FRACTION) / u64::from(self.cue.sample_rate);
        let step = pitch::shifted(natural, controls.cents);
        let points = (step >> FRACTION).clamp(1, MOST_POINTS);
        for (index, frame) in frames.iter_mut().enumerate() {
            let whole = self.position >> FRACTION;
            // The position stays a frame past the loop's start, so that the frame before it is the loop's last.
            let passed = whole.saturating_sub(1);
            self.position -= (passed - self.wrapped(passed)) << FRACTION;
            if !self.cue.looping && whole >= self.samples.frames() {
                return index;
            }
            let level = |channel| {
                let each = |point| self.interpolated(self.position + step / points * point, channel);
                line_level(((0..points).map(each).sum::<i64>() / points as i64) as i32)
            };
            let left = level(0);
            *frame = [left, if self.samples.channels == 2 { level(1) } else { left }];
            self.position += step;
        }
        frames.len()
    }
}
