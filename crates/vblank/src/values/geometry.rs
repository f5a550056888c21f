//! Whole-pixel geometry. x grows to the right and y downwards; sums saturate.

use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

use super::saturating::{difference, sum};

/// A pixel's place, or an offset in pixels. `(x, y)` converts to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Pixels to the right.
    pub x: i32,
    /// Pixels down.
    pub y: i32,
}

impl Point {
    /// The top left corner.
    pub const ZERO: Self = Self::new(0, 0);

    /// The point `(x, y)`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Point {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(sum(self.x, other.x), sum(self.y, other.y))
    }
}

impl Sub for Point {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(difference(self.x, other.x), difference(self.y, other.y))
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Point {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Neg for Point {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul<i32> for Point {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x.saturating_mul(factor), self.y.saturating_mul(factor))
    }
}

/// A width and a height in pixels. `(width, height)` converts to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// Pixels across.
    pub width: i32,
    /// Pixels down.
    pub height: i32,
}

impl Size {
    /// The size `width` by `height`.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Refuses a size with a side outside 1 to `limit`, naming `what` was asked for.
    pub(crate) fn within(self, limit: i32, what: &str) -> Result<Self, crate::Error> {
        let Self { width, height } = self;
        if (1..=limit).contains(&width) && (1..=limit).contains(&height) {
            return Ok(self);
        }
        Err(crate::Error::new(format!("{what} cannot be {width}x{height}: each side must be 1 to {limit}")))
    }
}

impl From<(i32, i32)> for Size {
    fn from((width, height): (i32, i32)) -> Self {
        Self { width, height }
    }
}

/// A rectangle of pixels. `(x, y, width, height)` converts to it. With a side of zero or less it is empty.
///
/// ```
/// use vblank::Rect;
/// let button = Rect::new(10, 10, 40, 12);
/// assert!(button.contains((49, 21)));
/// assert!(!button.contains((button.right(), 10)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// Pixels across.
    pub width: i32,
    /// Pixels down.
    pub height: i32,
}

impl Rect {
    /// The rectangle with its top left pixel at `(x, y)`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle of `size` with its top left pixel at `top_left`.
    #[inline]
    pub fn at(top_left: impl Into<Point>, size: impl Into<Size>) -> Self {
        let Point { x, y } = top_left.into();
        let Size { width, height } = size.into();
        Self { x, y, width, height }
    }

    #[inline]
    pub(crate) const fn from_edges(left: i32, top: i32, right: i32, bottom: i32) -> Self {
        Self::new(left, top, difference(right, left), difference(bottom, top))
    }

    /// The first column to the right of the rectangle.
    #[inline]
    pub const fn right(self) -> i32 {
        sum(self.x, self.width)
    }

    /// The first row below the rectangle.
    #[inline]
    pub const fn bottom(self) -> i32 {
        sum(self.y, self.height)
    }

    /// The top left pixel.
    pub const fn top_left(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The middle pixel; of two, the right or lower.
    pub const fn centre(self) -> Point {
        Point::new(sum(self.x, self.width / 2), sum(self.y, self.height / 2))
    }

    /// The width and the height.
    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// Whether it holds no pixel.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether `point` is one of its pixels.
    #[inline]
    pub fn contains(self, point: impl Into<Point>) -> bool {
        let Point { x, y } = point.into();
        x >= self.x && x < self.right() && y >= self.y && y < self.bottom()
    }

    /// The pixels in both rectangles, which may be none.
    #[must_use]
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let (left, top) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::from_edges(left, top, right.max(left), bottom.max(top))
    }

    /// Whether the rectangles share a pixel.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// The least rectangle that holds the pixels of both.
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::from_edges(self.x.min(other.x), self.y.min(other.y), right, bottom)
    }

    /// The rectangle moved by `offset`.
    #[must_use]
    #[inline]
    pub fn moved(self, offset: impl Into<Point>) -> Self {
        Self::at(self.top_left() + offset.into(), self.size())
    }

    /// The rectangle with `margin` more pixels on every side, or fewer if it is negative.
    #[must_use]
    pub const fn grown(self, margin: i32) -> Self {
        let both = margin.saturating_mul(2);
        let (x, y) = (difference(self.x, margin), difference(self.y, margin));
        Self::new(x, y, sum(self.width, both), sum(self.height, both))
    }

    /// Its pixel nearest to `point`; the top left corner if it is empty.
    pub fn clamp(self, point: impl Into<Point>) -> Point {
        let Point { x, y } = point.into();
        let (last_x, last_y) = (difference(self.right(), 1), difference(self.bottom(), 1));
        Point::new(x.min(last_x).max(self.x), y.min(last_y).max(self.y))
    }
}

impl From<(i32, i32, i32, i32)> for Rect {
    fn from((x, y, width, height): (i32, i32, i32, i32)) -> Self {
        Self { x, y, width, height }
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::at(Point::ZERO, size)
    }
}
