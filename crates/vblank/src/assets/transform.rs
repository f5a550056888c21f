//! Flips, scaling and rotation about a hotspot.
//!
//! Each pixel of the result looks up the source pixel under its centre, so there are no holes. Drawing and
//! masks share the one [`Sampler`], which is why a mask follows its picture exactly.

mod crossing;
mod sampler;

pub(crate) use sampler::Sampler;

use crate::{Angle, Fixed, Point, Size, Vec2};

/// Which ways a picture is mirrored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Flip {
    /// As it was drawn.
    #[default]
    None,
    /// Left for right.
    Horizontal,
    /// Top for bottom.
    Vertical,
    /// Both: the same as a half turn.
    Both,
}

impl Flip {
    /// [`Flip::Horizontal`] if `mirrored`, else [`Flip::None`].
    pub const fn horizontal_if(mirrored: bool) -> Self {
        if mirrored { Self::Horizontal } else { Self::None }
    }

    /// The flip in which x, and in which y, runs backwards.
    pub(crate) const fn of_axes(mirrored: bool, upended: bool) -> Self {
        match (mirrored, upended) {
            (false, false) => Self::None,
            (true, false) => Self::Horizontal,
            (false, true) => Self::Vertical,
            (true, true) => Self::Both,
        }
    }

    /// Whether x, and whether y, runs backwards.
    pub(crate) const fn axes(self) -> (bool, bool) {
        (matches!(self, Self::Horizontal | Self::Both), matches!(self, Self::Vertical | Self::Both))
    }
}

/// A flip, then a scale, then a rotation, all about the top left corner of the hotspot pixel.
///
/// A hotspot in the middle column or row of a picture of odd size stands for the picture's very middle, so
/// such a picture flips and turns in place.
///
/// Flips, quarter turns and whole scales lose no pixel.
///
/// ```
/// use vblank::{Angle, Flip, Transform};
/// let tumbling = Transform::new().flipped(Flip::Horizontal).scaled(2).rotated(Angle::degrees(30));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transform {
    flip: Flip,
    scale: Vec2,
    angle: Angle,
}

impl Transform {
    /// The transform that changes nothing.
    pub const fn new() -> Self {
        Self { flip: Flip::None, scale: Vec2 { x: Fixed::ONE, y: Fixed::ONE }, angle: Angle::ZERO }
    }

    /// Sets the flip.
    #[must_use]
    pub const fn flipped(self, flip: Flip) -> Self {
        Self { flip, ..self }
    }

    /// Sets one scale for both axes. At 1/256 or less nothing is left; more than 256 counts as 256.
    #[must_use]
    pub fn scaled(self, scale: impl Into<Fixed>) -> Self {
        let scale = scale.into();
        self.stretched(scale, scale)
    }

    /// Sets a scale for each axis, within the limits of [`scaled`](Self::scaled).
    #[must_use]
    pub fn stretched(self, across: impl Into<Fixed>, down: impl Into<Fixed>) -> Self {
        let most = Fixed::new(256);
        Self { scale: Vec2::new(across.into().min(most), down.into().min(most)), ..self }
    }

    /// Sets the rotation, clockwise.
    #[must_use]
    pub const fn rotated(self, angle: Angle) -> Self {
        Self { angle, ..self }
    }

    /// Sets the flip across, and keeps the one down.
    pub(crate) const fn mirrored(self, mirrored: bool) -> Self {
        self.flipped(Flip::of_axes(mirrored, self.flip.axes().1))
    }

    /// The flip, if that is all this does.
    pub(crate) fn as_flip(self) -> Option<Flip> {
        (self == Self::new().flipped(self.flip)).then_some(self.flip)
    }
}

impl Default for Transform {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Flip> for Transform {
    fn from(flip: Flip) -> Self {
        Self::new().flipped(flip)
    }
}

/// How many half pixels past the hotspot's corner a picture is flipped and turned about, across and down.
pub(super) fn pivot_halves(size: Size, hotspot: Point) -> [i32; 2] {
    [i32::from(size.width == 2 * hotspot.x + 1), i32::from(size.height == 2 * hotspot.y + 1)]
}
