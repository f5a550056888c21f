//! Ways of speeding up and slowing down.

use crate::Fixed;

/// How progress from 0 to 1 is spread over time.
///
/// ```
/// use vblank::{Easing, Fixed};
/// assert_eq!(Easing::In.apply(Fixed::HALF), Fixed::ratio(1, 4));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Easing {
    /// At one speed.
    #[default]
    Linear,
    /// Starts slowly.
    In,
    /// Ends slowly.
    Out,
    /// Starts and ends slowly.
    InOut,
    /// Falls to the end and bounces on it three times.
    Bounce,
}

impl Easing {
    /// The progress made when `time` (0 to 1) of the time has passed: exactly 0 at 0, and 1 at 1.
    pub fn apply(self, time: Fixed) -> Fixed {
        let time = time.clamp(Fixed::ZERO, Fixed::ONE);
        let left = Fixed::ONE - time;
        match self {
            Self::Linear => time,
            Self::In => time * time,
            Self::Out => Fixed::ONE - left * left,
            Self::InOut => time * time * (Fixed::new(3) - time * 2),
            Self::Bounce => {
                // In elevenths: a fall of 4, then hops of 4, 2 and 1, each a quarter as high as the last.
                let time = time * 11;
                let (twice_peak, width) = match time.floor() {
                    0..4 => (0, 8),
                    4..8 => (12, 4),
                    8..10 => (18, 2),
                    _ => (21, 1),
                };
                let from_peak = time * 2 - Fixed::new(twice_peak);
                Fixed::ONE - (Fixed::new(width * width) - from_peak * from_peak) / 64
            }
        }
    }
}
