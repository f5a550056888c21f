//! The PC speaker: a square wave from the 8253 timer, which divides 1.193182 MHz by a whole
//! number. Each sample is the wave's average over that sample's time, which tames aliasing.

use crate::sound::pitch;

const TIMER_HERTZ: u64 = 1_193_182;
/// About as loud as one FM channel.
const AMPLITUDE: i32 = 1600;
/// The cone takes some 20 samples to start or stop, which spares the listener a click.
const AMPLITUDE_STEP: i32 = 80;

#[derive(Default)]
pub(super) struct Speaker {
    phase: u32,
    step: u32,
    amplitude: i32,
    on: bool,
}

impl Speaker {
    /// Sounds a pitch, or with `None` falls silent.
    pub fn set(&mut self, pitch: Option<i32>, sample_rate: u32) {
        self.on = pitch.is_some();
        if let Some(pitch) = pitch {
            let frequency = u64::from(pitch::frequency(pitch));
            let divisor = (TIMER_HERTZ * 8192 + frequency / 2) / frequency;
            self.step = ((TIMER_HERTZ << 32) / (divisor * u64::from(sample_rate))).min(1 << 31) as u32;
        }
    }

    pub fn sample(&mut self) -> i32 {
        let change = if self.on { AMPLITUDE_STEP } else { -AMPLITUDE_STEP };
        self.amplitude = (self.amplitude + change).clamp(0, AMPLITUDE);
        if self.amplitude == 0 {
            return 0;
        }
        // A triangle is the integral of a square wave.
        let integral = |phase: u32| i64::from(phase.cast_signed()).abs();
        let before = integral(self.phase);
        self.phase = self.phase.wrapping_add(self.step);
        ((integral(self.phase) - before) * i64::from(self.amplitude) / i64::from(self.step.max(1))) as i32
    }
}
