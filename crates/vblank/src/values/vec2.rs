//! Positions and velocities finer than a pixel.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::{Angle, Fixed, Point};

/// An exact position, offset or velocity. A [`Point`] or a pair of numbers converts to it.
///
/// ```
/// use vblank::{Fixed, Point, Vec2};
/// let way = Vec2::new(30, 40);
/// assert_eq!(way.length(), Fixed::new(50));
/// assert_eq!(way.with_length(5).round(), Point::new(3, 4));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Vec2 {
    /// To the right.
    pub x: Fixed,
    /// Down.
    pub y: Fixed,
}

impl Vec2 {
    /// No offset.
    pub const ZERO: Self = Self { x: Fixed::ZERO, y: Fixed::ZERO };

    /// The vector `(x, y)`, from whole or [`Fixed`] numbers.
    #[inline]
    pub fn new(x: impl Into<Fixed>, y: impl Into<Fixed>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    /// The vector of `length` that points along `angle`.
    pub fn polar(angle: Angle, length: impl Into<Fixed>) -> Self {
        Self::new(angle.cos(), angle.sin()) * length.into()
    }

    /// The nearest pixel.
    #[inline]
    pub const fn round(self) -> Point {
        Point::new(self.x.round(), self.y.round())
    }

    /// Its length.
    pub fn length(self) -> Fixed {
        Fixed::saturate(self.length_bits())
    }

    /// The length of the straight line to `other`.
    pub fn distance(self, other: impl Into<Self>) -> Fixed {
        (other.into() - self).length()
    }

    /// The vector of `length` that points the same way. Zero stays zero.
    #[must_use]
    pub fn with_length(self, length: impl Into<Fixed>) -> Self {
        let wanted = i64::from(length.into().to_bits());
        let present = self.length_bits();
        let scale = |part: Fixed| Fixed::quotient(i64::from(part.to_bits()) * wanted, present);
        Self::new(scale(self.x), scale(self.y))
    }

    /// The way it points. Zero points right.
    pub fn angle(self) -> Angle {
        Angle::towards(self.x.to_bits(), self.y.to_bits())
    }

    /// The vector turned clockwise by `angle`.
    #[must_use]
    pub fn rotated(self, angle: Angle) -> Self {
        let (sin, cos) = (angle.sin(), angle.cos());
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// The dot product. It is rounded down, and saturates past 32767, so its sign is never the wrong one.
    pub fn dot(self, other: Self) -> Fixed {
        let product = |a: Fixed, b: Fixed| i64::from(a.to_bits()) * i64::from(b.to_bits());
        Fixed::saturate(product(self.x, other.x).saturating_add(product(self.y, other.y)) >> 16)
    }

    /// The position `amount` of the way to `other`: this one at 0, exactly `other` at 1.
    #[must_use]
    pub fn lerp(self, other: Self, amount: Fixed) -> Self {
        Self::new(self.x.lerp(other.x, amount), self.y.lerp(other.y, amount))
    }

    fn length_bits(self) -> i64 {
        let square = |part: Fixed| u64::from(part.to_bits().unsigned_abs()).pow(2);
        root(square(self.x) + square(self.y)) as i64
    }
}

/// The same as `isqrt`, for up to 2^63. A float gives it to within one, in a fraction of the time.
fn root(square: u64) -> u64 {
    let guess = (square as f64).sqrt() as u64;
    guess - u64::from(guess * guess > square) + u64::from((guess + 1) * (guess + 1) <= square)
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        Self::new(point.x, point.y)
    }
}

impl<X: Into<Fixed>, Y: Into<Fixed>> From<(X, Y)> for Vec2 {
    fn from((x, y): (X, Y)) -> Self {
        Self::new(x, y)
    }
}

impl Add for Vec2 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl AddAssign for Vec2 {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Vec2 {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Vec2 {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<Fixed> for Vec2 {
    type Output = Self;
    fn mul(self, factor: Fixed) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Mul<i32> for Vec2 {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Div<i32> for Vec2 {
    type Output = Self;
    fn div(self, divisor: i32) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    proptest::proptest! {
        #[test]
        fn root_is_exact_beside_each_square(side in 1..=(1u64 << 63).isqrt(), shift in 0..32u32) {
            let square = u64::pow(side >> shift, 2);
            for number in [square.saturating_sub(1), square, square + 1, 1 << 63] {
                assert_eq!(super::root(number), number.isqrt());
            }
        }
    }
}
