//! Plane geometry in floating point, for the bots' plans. Nothing here reaches the rules but as a clicked pixel.

use std::ops::{Add, Mul, Sub};

use vblank::{Point, Vec2};

/// A place on the field, or a displacement.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Spot {
    pub x: f32,
    pub y: f32,
}

impl Spot {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn at_angle(radians: f32) -> Self {
        Self::new(radians.cos(), radians.sin())
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(0.001))
    }

    /// Turned by the angle of a unit vector.
    pub fn turned(self, by: Self) -> Self {
        Self::new(self.x * by.x - self.y * by.y, self.x * by.y + self.y * by.x)
    }

    /// At most `step` nearer to `goal`.
    pub fn towards(self, goal: Self, step: f32) -> Self {
        if self.distance(goal) <= step { goal } else { self + (goal - self).unit() * step }
    }

    pub fn on_field(self) -> Self {
        Self::new(self.x.clamp(0.0, 319.0), self.y.clamp(0.0, 183.0))
    }

    pub fn distance_to_line(self, from: Self, to: Self) -> f32 {
        let line = to - from;
        self.distance(from + line * ((self - from).dot(line) / line.dot(line).max(0.001)).clamp(0.0, 1.0))
    }

    /// Whether a convex outline holds this spot.
    pub fn inside(self, outline: &[Self]) -> bool {
        let mut before = outline[outline.len() - 1];
        let mut sides = (false, false);
        for &corner in outline {
            let side = (corner - before).cross(self - before);
            sides = (sides.0 || side > 0.0, sides.1 || side < 0.0);
            before = corner;
        }
        sides.0 != sides.1
    }

    pub fn pixel(self) -> Point {
        Point::new(self.x.round() as i32, self.y.round() as i32)
    }

    pub fn mean(spots: &[Self]) -> Self {
        spots.iter().fold(Self::default(), |sum, &spot| sum + spot) * (1.0 / spots.len().max(1) as f32)
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self::new(point.x as f32, point.y as f32)
    }
}

impl From<Vec2> for Spot {
    fn from(exact: Vec2) -> Self {
        Self::new(exact.x.to_bits() as f32, exact.y.to_bits() as f32) * (1.0 / 65536.0)
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Spot {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
