//! The way from one position to another, which can be longer than a [`Vec2`] holds.

use std::ops::{Add, Mul, Sub};

use super::{Angle, Fixed, Vec2};

/// An offset in 65536ths of a pixel. It rounds as [`Vec2`] does, but does not saturate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span([i64; 2]);

impl Span {
    pub(crate) fn between(from: Vec2, to: Vec2) -> Self {
        Self::of(to) - Self::of(from)
    }

    fn of(offset: Vec2) -> Self {
        Self([offset.x, offset.y].map(|part| part.to_bits().into()))
    }

    /// Where it leads from `start`, or the nearest position to that.
    pub(crate) fn after(self, start: Vec2) -> Vec2 {
        let [x, y] = (Self::of(start) + self).0.map(Fixed::saturate);
        Vec2 { x, y }
    }

    pub(crate) fn length(self) -> i64 {
        let spare = self.spare_bits(0);
        let [x, y] = self.0.map(|part| (part >> spare).unsigned_abs().pow(2));
        ((x + y).isqrt() as i64) << spare
    }

    /// Zero stays zero.
    pub(crate) fn with_length(self, length: i64) -> Self {
        let present = self.length();
        let spare = self.spare_bits(length);
        if present == 0 || present == length {
            return self;
        }
        Self(self.0.map(|part| rounded(part * (length >> spare), present) << spare))
    }

    pub(crate) fn rotated(self, angle: Angle) -> Self {
        let by_sin = (self * angle.sin()).0;
        let by_cos = (self * angle.cos()).0;
        Self([by_cos[0] - by_sin[1], by_sin[0] + by_cos[1]])
    }

    /// How many low bits to drop so that products fit: none unless it, or `length`, is beyond a `Fixed`.
    fn spare_bits(self, length: i64) -> u32 {
        if self.0[0].abs().max(self.0[1].abs()).max(length) > i32::MAX.into() { 3 } else { 0 }
    }
}

fn rounded(dividend: i64, divisor: i64) -> i64 {
    (dividend + dividend.signum() * (divisor / 2)) / divisor
}

impl Add for Span {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }
}

impl Sub for Span {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self([self.0[0] - other.0[0], self.0[1] - other.0[1]])
    }
}

impl Mul<Fixed> for Span {
    type Output = Self;
    fn mul(self, factor: Fixed) -> Self {
        Self(self.0.map(|part| rounded(part * i64::from(factor.to_bits()), 1 << 16)))
    }
}
