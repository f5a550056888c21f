//! 16.16 fixed point. Every operation saturates, so no input can make one panic.

use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::saturating::{difference, sum};

/// A number from -32768 to 32767 in steps of 1/65536, the same on every machine.
///
/// Results saturate at the ends of the range. Dividing by zero gives the end on the dividend's side,
/// and zero for zero.
///
/// ```
/// use vblank::Fixed;
/// let speed = Fixed::ratio(5, 2);
/// assert_eq!((speed * 3).round(), 8);
/// assert_eq!((-speed).floor(), -3);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(i32);

impl Fixed {
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 0.5.
    pub const HALF: Self = Self(1 << 15);
    /// 1.
    pub const ONE: Self = Self(1 << 16);
    /// The greatest value, just under 32768.
    pub const MAX: Self = Self(i32::MAX);
    /// The least value, -32768.
    pub const MIN: Self = Self(i32::MIN);

    /// A whole number.
    pub const fn new(whole: i32) -> Self {
        Self::saturate((whole as i64) << 16)
    }

    /// `numerator / denominator`.
    pub const fn ratio(numerator: i32, denominator: i32) -> Self {
        Self::quotient((numerator as i64) << 16, denominator as i64)
    }

    /// The number that is `bits` 65536ths.
    pub const fn from_bits(bits: i32) -> Self {
        Self(bits)
    }

    /// The number in 65536ths.
    pub const fn to_bits(self) -> i32 {
        self.0
    }

    /// The greatest whole number that is not above this one.
    pub const fn floor(self) -> i32 {
        self.0 >> 16
    }

    /// The nearest whole number. Halves go up on both sides of zero, so a pixel is as wide there as anywhere.
    pub const fn round(self) -> i32 {
        ((self.0 as i64 + (1 << 15)) >> 16) as i32
    }

    /// The number without its sign.
    #[must_use]
    pub const fn abs(self) -> Self {
        Self(self.0.saturating_abs())
    }

    /// -1, 0 or 1.
    pub const fn signum(self) -> i32 {
        self.0.signum()
    }

    /// The square root, or zero for a negative number.
    #[must_use]
    pub const fn sqrt(self) -> Self {
        if self.0 <= 0 { Self::ZERO } else { Self(((self.0 as u64) << 16).isqrt() as i32) }
    }

    /// The number `amount` of the way to `other`: this one at 0, exactly `other` at 1.
    #[must_use]
    pub const fn lerp(self, other: Self, amount: Self) -> Self {
        let span = other.0 as i64 - self.0 as i64;
        Self::saturate(self.0 as i64 + (span.saturating_mul(amount.0 as i64) >> 16))
    }

    pub(crate) const fn saturate(bits: i64) -> Self {
        if bits > i32::MAX as i64 {
            Self::MAX
        } else if bits < i32::MIN as i64 {
            Self::MIN
        } else {
            Self(bits as i32)
        }
    }

    /// `bits / divisor` to the nearest step. Rounding ignores the sign, so left is as fast as right.
    pub(crate) const fn quotient(bits: i64, divisor: i64) -> Self {
        if divisor == 0 {
            return Self::saturate(bits.signum() * i64::MAX);
        }
        Self::saturate((bits + bits.signum() * (divisor.abs() / 2)) / divisor)
    }
}

impl From<i32> for Fixed {
    fn from(whole: i32) -> Self {
        Self::new(whole)
    }
}

impl Add for Fixed {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(sum(self.0, other.0))
    }
}

impl Sub for Fixed {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(difference(self.0, other.0))
    }
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Fixed {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Fixed {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

impl Mul for Fixed {
    type Output = Self;
    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::quotient(i64::from(self.0) * i64::from(other.0), 1 << 16)
    }
}

impl Mul<i32> for Fixed {
    type Output = Self;
    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::saturate(i64::from(self.0) * i64::from(factor))
    }
}

impl Div for Fixed {
    type Output = Self;
    #[inline]
    fn div(self, other: Self) -> Self {
        Self::ratio(self.0, other.0)
    }
}

impl Div<i32> for Fixed {
    type Output = Self;
    #[inline]
    fn div(self, divisor: i32) -> Self {
        Self::quotient(self.0.into(), divisor.into())
    }
}

/// Three decimal places, with no floating point to download.
impl fmt::Display for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = (u64::from(self.0.unsigned_abs()) * 1000 + (1 << 15)) >> 16;
        let sign = if self.0 < 0 && thousandths > 0 { "-" } else { "" };
        write!(f, "{sign}{}.{:03}", thousandths / 1000, thousandths % 1000)
    }
}

impl fmt::Debug for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
