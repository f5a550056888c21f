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
    /// Whether the next tick has been run already.
    ahead: bool,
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
        if ticks > 0 && std::mem::take(&mut self.ahead) { ticks - 1 } else { ticks }
    }

    /// Lets the next tick run before it is due, unless one has done so already.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(super) fn borrow_tick(&mut self) -> bool {
        let allowed = self.last_micros.is_some() && !self.ahead;
        self.ahead |= allowed;
        allowed
    }

    /// How much of the next tick has passed.
    pub(super) fn fraction(&self) -> Fixed {
        if self.ahead { Fixed::ZERO } else { Fixed::ratio(self.accumulator as i32, ONE_TICK as i32) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn borrowed_ticks_are_paid_back() {
        let mut clock = Clock::default();
        assert!(!clock.borrow_tick());
        let mut ticks = 0;
        for millis in (0..=1000).step_by(4) {
            ticks += u32::from(clock.borrow_tick()) + u32::from(clock.borrow_tick());
            ticks += clock.advance(millis.into(), TickRate::VGA);
        }
        assert_eq!(ticks, 70);
    }
}
