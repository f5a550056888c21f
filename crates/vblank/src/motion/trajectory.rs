//! A position for every time. Asking never changes the answer.

use std::fmt;
use std::sync::Arc;

use super::Easing;
use crate::{Fixed, Vec2};

const MICROS_A_SECOND: u64 = 1_000_000;
/// The duration of a trajectory that does not end.
const FOR_EVER: u64 = u64::MAX;

/// A way through space and time, for [`Sprite::travel`](crate::Sprite::travel) or to ask directly.
///
/// Speeds are in pixels a second. At a speed of zero or less a trajectory waits at its start for ever,
/// unless it has no length. Clones share the way.
///
/// ```
/// use vblank::{Trajectory, Vec2};
/// let patrol = Trajectory::waypoints([(0, 0), (100, 0), (100, 50)], 50).back_and_forth();
/// assert_eq!(patrol.position_at(2500), Vec2::new(100, 25));
/// ```
#[derive(Clone)]
pub struct Trajectory {
    at_micros: Arc<dyn Fn(u64) -> Vec2 + Send + Sync>,
    duration_micros: u64,
    /// How often it jumps back to its start, if it does.
    lap_micros: Option<u64>,
}

impl Trajectory {
    /// Your own function of the seconds since the start, for `millis` milliseconds.
    pub fn of_time(millis: u32, position: impl Fn(Fixed) -> Vec2 + Send + Sync + 'static) -> Self {
        let seconds = |micros: u64| Fixed::saturate(((micros << 16) / MICROS_A_SECOND) as i64);
        Self::new(u64::from(millis) * 1000, move |micros| position(seconds(micros)))
    }

    /// Your own function of the distance covered, which grows at `speed` up to `length`.
    pub fn of_distance(
        length: impl Into<Fixed>,
        speed: impl Into<Fixed>,
        position: impl Fn(Fixed) -> Vec2 + Send + Sync + 'static,
    ) -> Self {
        let length = length.into().to_bits().max(0) as u64;
        Self::at_speed(length, speed.into(), move |bits| position(Fixed::saturate(bits as i64)))
    }

    /// `length` and the distance handed to `position` are in 65536ths of a pixel.
    pub(super) fn at_speed(
        length: u64,
        speed: Fixed,
        position: impl Fn(u64) -> Vec2 + Send + Sync + 'static,
    ) -> Self {
        let speed = speed.to_bits().max(0) as u64;
        let duration = match (length, speed) {
            (0, _) => 0,
            (_, 0) => FOR_EVER,
            _ => length.saturating_mul(MICROS_A_SECOND).div_ceil(speed),
        };
        Self::new(duration, move |micros| {
            position(if micros == duration { length } else { micros.saturating_mul(speed) / MICROS_A_SECOND })
        })
    }

    fn new(duration_micros: u64, at_micros: impl Fn(u64) -> Vec2 + Send + Sync + 'static) -> Self {
        Self { at_micros: Arc::new(at_micros), duration_micros, lap_micros: None }
    }

    /// The same way in the same time, at a pace set by `easing`. One that never ends is unchanged.
    #[must_use]
    pub fn eased(self, easing: Easing) -> Self {
        let duration = self.duration_micros;
        if duration == 0 || duration == FOR_EVER {
            return self;
        }
        Self::new(duration, move |micros| {
            let time = Fixed::from_bits(((u128::from(micros) << 16) / u128::from(duration)) as i32);
            self.at_micros(((u128::from(duration) * easing.apply(time).to_bits() as u128) >> 16) as u64)
        })
    }

    /// The same way again and again, from its start each time. If it ends elsewhere, a sprite that travels it
    /// is put back at the start, and meets nothing between.
    #[must_use]
    pub fn looped(self) -> Self {
        let lap = self.duration_micros;
        if lap == FOR_EVER {
            return self;
        }
        let is_open = self.at_micros(0).distance(self.at_micros(lap)) > Fixed::ONE;
        let looped = Self::new(FOR_EVER, move |micros| self.at_micros(micros % lap.max(1)));
        Self { lap_micros: is_open.then_some(lap), ..looped }
    }

    /// The same way there and back, for ever.
    #[must_use]
    pub fn back_and_forth(self) -> Self {
        if self.duration_micros == FOR_EVER {
            return self;
        }
        let round_trip = self.duration_micros.saturating_mul(2).max(1);
        Self::new(FOR_EVER, move |micros| {
            let time = micros % round_trip;
            self.at_micros(time.min(round_trip - time))
        })
    }

    /// Where it is `millis` after the start. Past its end it stays exactly on its last point.
    pub fn position_at(&self, millis: u64) -> Vec2 {
        self.at_micros(millis.saturating_mul(1000))
    }

    /// How many milliseconds it takes, unless it never ends.
    pub fn duration(&self) -> Option<u64> {
        (self.duration_micros != FOR_EVER).then(|| self.duration_micros.div_ceil(1000))
    }

    pub(crate) fn at_micros(&self, micros: u64) -> Vec2 {
        (self.at_micros)(micros.min(self.duration_micros).min(FOR_EVER - 1))
    }

    /// Whether it jumps back to its start after `from`, and by `to`.
    pub(crate) fn restarts_between(&self, from: u64, to: u64) -> bool {
        self.lap_micros.is_some_and(|lap| from.checked_div(lap) != to.checked_div(lap))
    }

    pub(crate) fn is_over(&self, micros: u64) -> bool {
        micros >= self.duration_micros
    }
}

impl fmt::Debug for Trajectory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trajectory").field("duration", &self.duration()).finish_non_exhaustive()
    }
}
