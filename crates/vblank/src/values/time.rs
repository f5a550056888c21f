//! Game time: whole ticks for the simulation, and moments between them for drawing.

use super::{Angle, Fixed};
use crate::Error;

/// Ticks a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TickRate(u16);

impl TickRate {
    /// 70 a second, the refresh rate of VGA mode 13h, and the default.
    pub const VGA: Self = Self(70);

    /// A rate of 1 to 1000 ticks a second; any other is refused.
    pub fn new(per_second: u32) -> Result<Self, Error> {
        match per_second {
            1..=1000 => Ok(Self(per_second as u16)),
            _ => Err(Error::new(format!("the tick rate must be 1 to 1000 a second, not {per_second}"))),
        }
    }

    /// The number of ticks in a second.
    pub const fn per_second(self) -> u32 {
        self.0 as u32
    }

    /// The nearest number of ticks to `millis` milliseconds.
    pub const fn ticks_in(self, millis: u32) -> u32 {
        ((millis as u64 * self.0 as u64 + 500) / 1000) as u32
    }
}

impl Default for TickRate {
    fn default() -> Self {
        Self::VGA
    }
}

/// An instant of game time: the end of a tick, or somewhere within it.
///
/// The display's frames seldom fall on ticks. `draw` is given the moment that the frame stands for, which
/// lies within the last tick run; [`blend`](Self::blend) says how far, so that motion can be drawn smoothly.
///
/// ```
/// use vblank::{Moment, TickRate};
/// assert_eq!(Moment::at(35, TickRate::VGA).millis(), 500);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Moment {
    ticks: u64,
    blend: Fixed,
    rate: TickRate,
}

impl Moment {
    /// The moment when `ticks` ticks have run.
    pub const fn at(ticks: u64, rate: TickRate) -> Self {
        Self { ticks, blend: Fixed::ONE, rate }
    }

    /// The moment `blend` (0 to 1) of the way through this one's last tick.
    #[must_use]
    pub fn with_blend(self, blend: Fixed) -> Self {
        Self { blend: blend.max(Fixed::ZERO).min(Fixed::ONE), ..self }
    }

    /// How many ticks have run. In `update` it includes the current one.
    pub const fn ticks(self) -> u64 {
        self.ticks
    }

    /// How far through the last tick this is: 0 at its start, 1 at its end.
    pub const fn blend(self) -> Fixed {
        self.blend
    }

    /// The rate of the ticks.
    pub const fn rate(self) -> TickRate {
        self.rate
    }

    /// Milliseconds since the game began.
    pub const fn millis(self) -> u64 {
        let lag = (Fixed::ONE.to_bits() - self.blend.to_bits()) as u64;
        self.ticks.saturating_mul(1000).saturating_sub((lag * 1000) >> 16) / self.rate.0 as u64
    }

    /// An angle that goes round once every `period_millis`, for waves and spins. A period of zero stands still.
    pub const fn phase(self, period_millis: u32) -> Angle {
        match self.millis().checked_rem(period_millis as u64) {
            Some(part) => Angle::from_bits(((part << 16) / period_millis as u64) as u16),
            None => Angle::ZERO,
        }
    }
}
