//! Seeded chance. Only 32-bit draws are offered, so wasm and 64-bit machines draw alike.

use std::ops::Range;

use super::{Angle, Fixed, Point, Rect};

/// A seeded random number generator (PCG): the same seed gives the same numbers everywhere.
///
/// ```
/// let mut rng = vblank::Rng::new(1993);
/// let die = rng.range(1..7);
/// assert!((1..=6).contains(&die));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(oorandom::Rand32);

impl Rng {
    /// A generator that starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        self.0.rand_u32()
    }

    /// A number in `range`; its start if it is empty.
    pub fn range(&mut self, range: Range<i32>) -> i32 {
        let span = (i64::from(range.end) - i64::from(range.start)).max(0) as u64;
        range.start.wrapping_add(((u64::from(self.bits()) * span) >> 32) as i32)
    }

    /// True `times` in `out_of`.
    pub fn chance(&mut self, times: i32, out_of: i32) -> bool {
        self.range(0..out_of) < times
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> Fixed {
        Fixed::from_bits((self.bits() >> 16) as i32)
    }

    /// Any direction.
    pub fn angle(&mut self) -> Angle {
        Angle::from_bits((self.bits() >> 16) as u16)
    }

    /// A pixel of `area`.
    pub fn point_in(&mut self, area: impl Into<Rect>) -> Point {
        let area = area.into();
        Point::new(self.range(area.x..area.right()), self.range(area.y..area.bottom()))
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.range(0..i32::try_from(items.len()).unwrap_or(i32::MAX)) as usize)
    }
}
