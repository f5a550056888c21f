//! Flips, scaling and rotation about a hotspot.
//!
//! Each pixel of the result looks up the source pixel under its centre, so there are no holes. Drawing and
//! masks share the one [`Sampler`], which is why a mask follows its picture exactly.

use super::Pixmap;
use crate::{Angle, Fixed, Point, Rect, Size, Vec2};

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
    [(size.width, hotspot.x), (size.height, hotspot.y)].map(|(side, held)| i32::from(side == 2 * held + 1))
}

/// Finds the source pixel for each pixel of a transformed picture, by its offset from the hotspot.
pub(crate) struct Sampler<'a> {
    source: &'a Pixmap,
    hotspot: Point,
    /// The inverse matrix, by rows, in units of 2^-24.
    inverse: [[i64; 2]; 2],
    /// Added to each row's product, in units of 2^-25: it moves the pivot into the hotspot pixel.
    shift: [i64; 2],
    /// Holds every offset that has a source pixel.
    pub(crate) bounds: Rect,
}

impl<'a> Sampler<'a> {
    pub(crate) fn new(source: &'a Pixmap, hotspot: Point, transform: Transform) -> Self {
        let Transform { flip, scale, angle } = transform;
        if scale.x.min(scale.y) <= Fixed::ratio(1, 256) {
            return Self { source, hotspot, inverse: [[0; 2]; 2], shift: [0; 2], bounds: Rect::default() };
        }
        let signed = |scale: Fixed, backwards| i64::from(scale.to_bits()) * if backwards { -1 } else { 1 };
        let (across, down) = (signed(scale.x, flip.axes().0), signed(scale.y, flip.axes().1));
        let (sin, cos) = (i64::from(angle.sin().to_bits()), i64::from(angle.cos().to_bits()));
        let inverse =
            [[(cos << 24) / across, (sin << 24) / across], [(-sin << 24) / down, (cos << 24) / down]];

        // Where the pivot is shown, in units of 2^-17. A quarter turn swaps its halves, as it does the sides.
        let halves = pivot_halves(source.size(), hotspot).map(i64::from);
        let (half_x, half_y) = (halves[0] * across.abs(), halves[1] * down.abs());
        let swapped = ((half_y - half_x) * sin * sin) >> 32;
        let pivot = [half_x + swapped, half_y - swapped];
        let shift = [
            (halves[0] << 24) - ((pivot[0] * cos + pivot[1] * sin) << 8) / across,
            (halves[1] << 24) - ((pivot[1] * cos - pivot[0] * sin) << 8) / down,
        ];

        let area = Rect::at(-hotspot, source.size());
        let (mut least, mut most) = ([i64::MAX; 2], [i64::MIN; 2]);
        for corner in 0..4 {
            let x = (2 * i64::from(if corner & 1 == 0 { area.x } else { area.right() }) - halves[0]) * across;
            let y = (2 * i64::from(if corner & 2 == 0 { area.y } else { area.bottom() }) - halves[1]) * down;
            for (axis, turned) in [x * cos - y * sin, x * sin + y * cos].into_iter().enumerate() {
                let shown = turned + (pivot[axis] << 16);
                least[axis] = least[axis].min(shown);
                most[axis] = most[axis].max(shown);
            }
        }
        let [left, top] = least.map(|edge| (edge >> 33) as i32);
        let [right, bottom] = most.map(|edge| -(-edge >> 33) as i32);
        Self { source, hotspot, inverse, shift, bounds: Rect::from_edges(left, top, right, bottom) }
    }

    /// The colour shown at `offset` from the hotspot, unless it is transparent there.
    #[inline]
    pub(crate) fn colour(&self, offset: Point) -> Option<u8> {
        if !self.bounds.contains(offset) {
            return None;
        }
        let (x, y) = (i64::from(offset.x) * 2 + 1, i64::from(offset.y) * 2 + 1);
        let along = |axis: usize| {
            let [by_x, by_y] = self.inverse[axis];
            ((x * by_x + y * by_y + self.shift[axis]) >> 25) as i32
        };
        let at = self.hotspot + Point::new(along(0), along(1));
        self.source.get(at).filter(|&colour| colour != 0 || self.source.is_opaque())
    }
}
