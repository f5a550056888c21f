//! One picture of a sprite, with the point it is held by and the shape it collides with.

use super::transform::pivot_halves;
use super::{Flip, Mask, Pixmap, Sampler, Transform};
use crate::lanes::merge;
use crate::{Point, Rect, Size};

/// A pixmap with its hotspot and its mask. A sprite's position is where its hotspot is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    pixmap: Pixmap,
    hotspot: Point,
    mask: Mask,
    /// Where the solid pixels are, in the pixmap.
    solid: Rect,
}

impl Frame {
    /// A frame held by `hotspot`, counted from the pixmap's top left corner and kept within 16384 of it.
    pub fn new(pixmap: Pixmap, hotspot: impl Into<Point>) -> Self {
        let mask = Mask::from_pixmap(&pixmap);
        let hotspot = Rect::new(0, 0, 1, 1).grown(Mask::MAX_SIDE).clamp(hotspot);
        Self { solid: mask.solid_bounds(), pixmap, hotspot, mask }
    }

    /// The picture.
    #[inline]
    pub const fn pixmap(&self) -> &Pixmap {
        &self.pixmap
    }

    /// The pixel that the frame is placed by.
    #[inline]
    pub const fn hotspot(&self) -> Point {
        self.hotspot
    }

    /// The opaque pixels.
    #[inline]
    pub const fn mask(&self) -> &Mask {
        &self.mask
    }

    /// The least rectangle round the opaque pixels, counted from the hotspot.
    #[inline]
    pub fn solid_bounds(&self) -> Rect {
        self.solid.moved(-self.hotspot)
    }

    /// Whether this frame at `at` and `other` at `other_at` share an opaque pixel.
    pub fn touches(&self, at: impl Into<Point>, other: &Self, other_at: impl Into<Point>) -> bool {
        self.mask.overlaps(&other.mask, (other_at.into() - other.hotspot) - (at.into() - self.hotspot))
    }

    /// The frame flipped, scaled and turned about its hotspot, with a mask to match.
    ///
    /// The result is cut to [`Pixmap::MAX_SIDE`] round the hotspot, and index 0 is transparent in it.
    #[must_use]
    pub fn transformed(&self, transform: impl Into<Transform>) -> Self {
        let mut result = Self::empty();
        self.transform_into(transform.into(), &mut result);
        result
    }

    /// The hotspot, and the box round the opaque pixels within the pixmap.
    #[inline]
    pub(crate) const fn outline(&self) -> (Point, Rect) {
        (self.hotspot, self.solid)
    }

    /// The hotspot of the picture once that is flipped.
    #[inline]
    pub(crate) fn flipped_hotspot(&self, flip: Flip) -> Point {
        let size = self.pixmap.size();
        let Point { x, y } = self.hotspot;
        let [half_x, half_y] = pivot_halves(size, self.hotspot);
        let (mirrored, upended) = flip.axes();
        Point::new(
            if mirrored { size.width - x - half_x } else { x },
            if upended { size.height - y - half_y } else { y },
        )
    }

    /// A frame with nothing to see or hit.
    pub(crate) fn empty() -> Self {
        Self::new(Pixmap::blank(Size::new(1, 1)), Point::ZERO)
    }

    /// Like `transformed`, but reuses the memory of `result`, so that a spinning sprite does not allocate.
    pub(crate) fn transform_into(&self, transform: Transform, result: &mut Self) {
        let sampler = Sampler::new(&self.pixmap, self.hotspot, transform);
        let mut area = sampler.bounds;
        if area.width.max(area.height) > Pixmap::MAX_SIDE {
            area = area.intersection(Rect::default().grown(Pixmap::MAX_SIDE / 2));
        }
        result.pixmap.reset(Size::new(area.width.max(1), area.height.max(1)));
        let stride = result.pixmap.width() as usize;
        let pixels = result.pixmap.with_slack_mut();
        sampler.draw(area, pixels, stride, merge);
        result.hotspot = Rect::new(0, 0, 1, 1).grown(Mask::MAX_SIDE).clamp(-area.top_left());
        result.mask.trace(&result.pixmap);
        result.solid = result.mask.solid_bounds();
    }
}
