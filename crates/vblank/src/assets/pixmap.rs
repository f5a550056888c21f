//! A rectangle of palette indices: one byte a pixel, row after row.

use super::Remap;
use crate::{Error, Point, Rect, Size};

/// Zeros kept after the last pixel, so that the blit can take 16 at once from anywhere.
const SLACK: usize = 15;

/// A picture made of palette indices. Index 0 is transparent unless the pixmap is declared opaque.
///
/// ```
/// let arrow = vblank::Pixmap::from_text("3 2 2\n. 0\nx 14\n.x.\nxxx")?;
/// assert_eq!(arrow.pixels(), [0, 14, 0, 14, 14, 14]);
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pixmap {
    size: Size,
    pixels: Vec<u8>,
    opaque: bool,
}

impl Pixmap {
    /// The most pixels along a side.
    pub const MAX_SIDE: i32 = 8192;

    /// A transparent pixmap. A side outside 1 to [`MAX_SIDE`](Self::MAX_SIDE) is refused.
    pub fn new(size: impl Into<Size>) -> Result<Self, Error> {
        Ok(Self::blank(size.into().within(Self::MAX_SIDE, "a pixmap")?))
    }

    /// A pixmap of these indices, row after row. Refuses a bad size, or a count that does not match it.
    pub fn from_pixels(size: impl Into<Size>, mut pixels: Vec<u8>) -> Result<Self, Error> {
        let size @ Size { width, height } = size.into().within(Self::MAX_SIDE, "a pixmap")?;
        let needed = (width * height) as usize;
        let given = pixels.len();
        if given != needed {
            return Err(Error::new(format!("a {width}x{height} pixmap needs {needed} pixels, not {given}")));
        }
        pixels.reserve_exact(SLACK);
        pixels.resize(needed + SLACK, 0);
        Ok(Self { size, pixels, opaque: false })
    }

    /// A pixmap whose pixel at `(x, y)` is `colour(x, y)`. Refuses a bad size.
    pub fn from_fn(size: impl Into<Size>, mut colour: impl FnMut(i32, i32) -> u8) -> Result<Self, Error> {
        let mut pixmap = Self::new(size)?;
        for y in 0..pixmap.height() {
            pixmap.row_mut(y).iter_mut().zip(0..).for_each(|(pixel, x)| *pixel = colour(x, y));
        }
        Ok(pixmap)
    }

    /// A transparent pixmap of a size already known to be within the limits.
    pub(crate) fn blank(size: Size) -> Self {
        Self { size, pixels: vec![0; (size.width * size.height) as usize + SLACK], opaque: false }
    }

    /// Becomes a transparent pixmap of `size`, keeping its memory.
    pub(crate) fn reset(&mut self, size: Size) {
        self.size = size;
        self.opaque = false;
        self.pixels.clear();
        self.pixels.resize((size.width * size.height) as usize + SLACK, 0);
    }

    /// The same picture with index 0 drawn and solid like any other, as for a backdrop.
    #[must_use]
    pub fn opaque(self) -> Self {
        Self { opaque: true, ..self }
    }

    /// Whether index 0 is a colour rather than a hole.
    #[inline]
    pub const fn is_opaque(&self) -> bool {
        self.opaque
    }

    /// Pixels across.
    #[inline]
    pub const fn width(&self) -> i32 {
        self.size.width
    }

    /// Pixels down.
    #[inline]
    pub const fn height(&self) -> i32 {
        self.size.height
    }

    /// The width and the height.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Every index, row after row.
    #[inline]
    pub fn pixels(&self) -> &[u8] {
        &self.pixels[..self.pixels.len() - SLACK]
    }

    /// Every index, row after row, to change.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [u8] {
        let count = self.pixels.len() - SLACK;
        &mut self.pixels[..count]
    }

    #[inline(always)]
    pub(crate) fn with_slack(&self) -> &[u8] {
        &self.pixels
    }

    /// The slack must be left as it is.
    #[inline(always)]
    pub(crate) fn with_slack_mut(&mut self) -> &mut [u8] {
        &mut self.pixels
    }

    /// The indices of row `y`; none if there is no such row.
    #[inline]
    pub fn row(&self, y: i32) -> &[u8] {
        &self.pixels[self.row_range(y)]
    }

    /// The indices of row `y`, to change; none if there is no such row.
    #[inline]
    pub fn row_mut(&mut self, y: i32) -> &mut [u8] {
        let range = self.row_range(y);
        &mut self.pixels[range]
    }

    #[inline]
    fn row_range(&self, y: i32) -> std::ops::Range<usize> {
        let width = self.width() as usize;
        if (0..self.height()).contains(&y) { y as usize * width..(y as usize + 1) * width } else { 0..0 }
    }

    /// The index at a point, if that is inside.
    #[inline]
    pub fn get(&self, at: impl Into<Point>) -> Option<u8> {
        let at = at.into();
        self.row(at.y).get(at.x as usize).copied()
    }

    /// Sets the index at a point, if that is inside.
    #[inline]
    pub fn set(&mut self, at: impl Into<Point>, colour: u8) {
        let at = at.into();
        if let Some(pixel) = self.row_mut(at.y).get_mut(at.x as usize) {
            *pixel = colour;
        }
    }

    /// A copy of `area`. Refuses an area that is empty or not wholly inside.
    pub fn cropped(&self, area: impl Into<Rect>) -> Result<Self, Error> {
        let area @ Rect { x, y, width, height } = area.into();
        if area.is_empty() || area.intersection(self.size.into()) != area {
            let (across, down) = (self.width(), self.height());
            let cause =
                format!("{width}x{height} pixels at ({x}, {y}) are not within a {across}x{down} pixmap");
            return Err(Error::new(cause));
        }
        let mut part = Self { opaque: self.opaque, ..Self::blank(area.size()) };
        for row in 0..height {
            part.row_mut(row).copy_from_slice(&self.row(y + row)[x as usize..][..width as usize]);
        }
        Ok(part)
    }

    /// A copy with each colour changed by `remap`. Transparent pixels stay transparent.
    #[must_use]
    pub fn tinted(&self, remap: &Remap) -> Self {
        let mut copy = self.clone();
        for pixel in copy.pixels_mut().iter_mut().filter(|pixel| self.opaque || **pixel != 0) {
            *pixel = remap.get(*pixel);
        }
        copy
    }
}
