//! Turns the display's timestamps into fixed ticks, with an integer accumulator that cannot drift.

use crate::{Fixed, TickRate};

/// A longer gap is a hidden tab or a stall, and is not made up for.
const LONGEST_GAP_MICROS: i64 = 100_000;
/// The accumulator counts microseconds times the tick rate.
const ONE_TICK: u32 = 1_000_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Clock {
    last_micros: Option<i64>,
    accumulator: u32,
}

impl Clock {
    /// How many ticks fall due by `timestamp_millis`.
    pub(super) fn advance(&mut self, timestamp_millis: f64, rate: TickRate) -> u32 {
        if !timestamp_millis.is_finite() {
            return 0;
        }
        let now = (timestamp_millis * 1000.0 + 0.5) as i64;
        let gap = now.saturating_sub(self.last_micros.unwrap_or(now));
        // A small step back is jitter, and must not be counted twice; a large one is a new clock.
        if (-LONGEST_GAP_MICROS..0).contains(&gap) {
            return 0;
        }
        self.last_micros = Some(now);
        self.accumulator += gap.clamp(0, LONGEST_GAP_MICROS) as u32 * rate.per_second();
        let ticks = self.accumulator / ONE_TICK;
        self.accumulator %= ONE_TICK;
        ticks
    }

    /// How much of the next tick has passed.
    pub(super) fn fraction(&self) -> Fixed {
        Fixed::ratio(self.accumulator as i32, ONE_TICK as i32)
    }
}
