//! Binary angles, with integer trigonometry: Rust leaves the precision of `sin` and `atan2` open,
//! and a replay must not depend on it.

use std::ops::{Add, AddAssign, Neg, Sub};

use super::Fixed;

/// A direction in 65536ths of a turn, clockwise on screen from pointing right. It wraps round.
///
/// ```
/// use vblank::{Angle, Fixed};
/// assert_eq!(Angle::degrees(90), Angle::QUARTER);
/// assert_eq!(Angle::degrees(-270).sin(), Fixed::ONE);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle(u16);

impl Angle {
    /// Pointing right.
    pub const ZERO: Self = Self(0);
    /// A quarter turn: pointing down.
    pub const QUARTER: Self = Self(1 << 14);
    /// A half turn: pointing left.
    pub const HALF: Self = Self(1 << 15);

    /// The angle of so many degrees.
    pub const fn degrees(degrees: i32) -> Self {
        Self::turns(degrees, 360)
    }

    /// `numerator / denominator` of a whole turn; zero if the denominator is.
    pub const fn turns(numerator: i32, denominator: i32) -> Self {
        if denominator == 0 {
            return Self::ZERO;
        }
        Self(Fixed::ratio(numerator.wrapping_rem(denominator), denominator).to_bits() as u16)
    }

    /// The angle of `bits` 65536ths of a turn.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The angle in 65536ths of a turn.
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// The nearest number of degrees, from -180 to 180.
    pub const fn to_degrees(self) -> i32 {
        Fixed::from_bits(self.0 as i16 as i32 * 360).round()
    }

    /// The sine, exact at quarter turns.
    pub const fn sin(self) -> Fixed {
        // The Taylor series of sin(x * pi / 2), highest power first, in units of 2^-30.
        const TERMS: [i64; 5] = [172_272, -5_026_995, 85_569_306, -693_598_668, 1_686_629_713];
        let in_half = (self.0 & 0x7fff) as i64;
        let x = if in_half > 1 << 14 { (1 << 15) - in_half } else { in_half };
        let mut sum = 0;
        let mut term = 0;
        while term < TERMS.len() {
            sum = ((sum * x * x) >> 28) + TERMS[term];
            term += 1;
        }
        let bits = ((sum * x + (1 << 27)) >> 28) as i32;
        Fixed::from_bits(if self.0 < 1 << 15 { bits } else { -bits })
    }

    /// The cosine, exact at quarter turns.
    pub const fn cos(self) -> Fixed {
        Self(self.0.wrapping_add(1 << 14)).sin()
    }

    /// The direction of `(x, y)`, by CORDIC.
    pub(super) fn towards(x: i32, y: i32) -> Self {
        // atan(2^-n) in 2^24ths of a turn. Past the table, each is half the one before.
        const ARCTANGENTS: [i32; 7] = [2_097_152, 1_238_021, 654_136, 332_050, 166_669, 83_416, 41_718];
        if y == 0 {
            return if x < 0 { Self::HALF } else { Self::ZERO };
        }
        let side = if x < 0 { -1 } else { 1 };
        let mut turned = if x < 0 { 1 << 23 } else { 0 };
        let (mut x, mut y) = ((i64::from(x) * side) << 24, (i64::from(y) * side) << 24);
        for step in 0..20_usize {
            let way = if y < 0 { -1 } else { 1 };
            (x, y) = (x + way * (y >> step), y - way * (x >> step));
            turned += way as i32 * (ARCTANGENTS[step.min(6)] >> step.saturating_sub(6));
        }
        Self(((turned + 128) >> 8) as u16)
    }
}

impl Add for Angle {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl AddAssign for Angle {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Angle {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

impl Neg for Angle {
    type Output = Self;
    fn neg(self) -> Self {
        Self(self.0.wrapping_neg())
    }
}
