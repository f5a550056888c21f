//! One bit a pixel: the shape that collides, kept apart from the picture.
//!
//! Rows are packed into 64-bit words, leftmost pixel in the lowest bit, so one AND tests 64 pixels.
//! The bits past the end of a row are always clear.

use super::Pixmap;
use crate::{Error, Point, Rect, Size};

/// Which pixels of a rectangle are solid.
///
/// ```
/// use vblank::Mask;
/// let ring = Mask::from_fn((9, 9), |x, y| x % 8 == 0 || y % 8 == 0)?;
/// let pebble = Mask::filled((3, 3))?;
/// assert!(!ring.overlaps(&pebble, (3, 3)));
/// assert!(ring.overlaps(&pebble, (6, 3)));
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    pub(super) size: Size,
    pub(super) words_per_row: usize,
    pub(super) words: Vec<u64>,
}

impl Mask {
    /// The most pixels along a side.
    pub const MAX_SIDE: i32 = 16384;

    /// A mask with nothing solid. A side outside 1 to [`MAX_SIDE`](Self::MAX_SIDE) is refused.
    pub fn new(size: impl Into<Size>) -> Result<Self, Error> {
        Ok(Self::blank(size.into().within(Self::MAX_SIDE, "a mask")?))
    }

    /// A solid box. Refuses a bad size.
    pub fn filled(size: impl Into<Size>) -> Result<Self, Error> {
        let mut mask = Self::new(size)?;
        mask.fill_rect(mask.size, true);
        Ok(mask)
    }

    /// A mask that is solid where `solid(x, y)` is true. Refuses a bad size.
    pub fn from_fn(size: impl Into<Size>, mut solid: impl FnMut(i32, i32) -> bool) -> Result<Self, Error> {
        let mut mask = Self::new(size)?;
        for y in 0..mask.size.height {
            (0..mask.size.width).for_each(|x| mask.set((x, y), solid(x, y)));
        }
        Ok(mask)
    }

    /// The mask of a pixmap's opaque pixels.
    pub fn from_pixmap(pixmap: &Pixmap) -> Self {
        let mut mask = Self::blank(Size::new(1, 1));
        mask.trace(pixmap);
        mask
    }

    pub(crate) fn blank(size: Size) -> Self {
        let words_per_row = (size.width as usize).div_ceil(64);
        Self { size, words_per_row, words: vec![0; words_per_row * size.height as usize] }
    }

    /// Becomes the mask of `pixmap`, keeping its memory.
    pub(crate) fn trace(&mut self, pixmap: &Pixmap) {
        self.size = pixmap.size();
        self.words_per_row = (pixmap.width() as usize).div_ceil(64);
        self.words.clear();
        for y in 0..pixmap.height() {
            for run in pixmap.row(y).chunks(64) {
                let solid = |pixel: &u8| u64::from(*pixel != 0 || pixmap.is_opaque());
                self.words.push(run.iter().rev().fold(0, |word, pixel| word << 1 | solid(pixel)));
            }
        }
    }

    /// The width and the height.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether a pixel is solid. Those outside are not.
    #[inline]
    pub fn get(&self, at: impl Into<Point>) -> bool {
        let at = at.into();
        Rect::from(self.size).contains(at) && self.bits_from(at.x, at.y) & 1 != 0
    }

    /// Makes a pixel solid or clear, if it is inside.
    #[inline]
    pub fn set(&mut self, at: impl Into<Point>, solid: bool) {
        let at = at.into();
        if Rect::from(self.size).contains(at) {
            let word = &mut self.words[at.y as usize * self.words_per_row + at.x as usize / 64];
            *word = *word & !(1 << (at.x % 64)) | u64::from(solid) << (at.x % 64);
        }
    }

    /// Makes the pixels of `area` solid or clear.
    pub fn fill_rect(&mut self, area: impl Into<Rect>, solid: bool) {
        let area = area.into().intersection(self.size.into());
        for y in area.y..area.bottom() {
            let mut x = area.x;
            while x < area.right() {
                let run = (64 - x % 64).min(area.right() - x);
                let bits = u64::MAX >> (64 - run) << (x % 64);
                let word = &mut self.words[y as usize * self.words_per_row + x as usize / 64];
                *word = if solid { *word | bits } else { *word & !bits };
                x += run;
            }
        }
    }

    /// Makes every pixel clear.
    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// How many pixels are solid.
    pub fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// The least rectangle that holds every solid pixel; empty if there is none.
    pub fn solid_bounds(&self) -> Rect {
        let mut bounds = Rect::default();
        for (index, &word) in self.words.iter().enumerate().filter(|(_, word)| **word != 0) {
            let (x, y) = ((index % self.words_per_row * 64) as i32, (index / self.words_per_row) as i32);
            let (left, right) = (word.trailing_zeros() as i32, 64 - word.leading_zeros() as i32);
            bounds = bounds.union(Rect::from_edges(x + left, y, x + right, y + 1));
        }
        bounds
    }

    /// Whether a solid pixel of `other`, with its top left corner at `offset` in this mask, lies on one here.
    pub fn overlaps(&self, other: &Self, offset: impl Into<Point>) -> bool {
        self.overlaps_at(other, offset.into())
    }

    #[inline]
    pub(crate) fn overlaps_at(&self, other: &Self, offset: Point) -> bool {
        let Size { width, height } = self.size;
        let its = other.size;
        if (offset.x >= width) | (offset.x <= -its.width) | (offset.y >= height) | (offset.y <= -its.height) {
            return false;
        }
        let (left, top) = (offset.x.max(0), offset.y.max(0));
        if self.words_per_row == 1 && other.words_per_row == 1 {
            // Most sprites are one word wide, and then a row is a shift and an AND.
            let (ours, theirs) = (&self.words[top as usize..], &other.words[(top - offset.y) as usize..]);
            return ours.iter().zip(theirs).any(|(our, their)| our >> left & their >> (left - offset.x) != 0);
        }
        let (right, bottom) = (width.min(offset.x + its.width), height.min(offset.y + its.height));
        if other.words_per_row == 1 {
            // A sprite against a level.
            let mut rows = (top..bottom).zip(&other.words[(top - offset.y) as usize..]);
            return rows.any(|(y, their)| self.bits_from(left, y) & their >> (left - offset.x) != 0);
        }
        for y in top..bottom {
            let mut x = left;
            while x < right {
                if self.bits_from(x, y) & other.bits_from(x - offset.x, y - offset.y) != 0 {
                    return true;
                }
                x += 64;
            }
        }
        false
    }

    /// The 64 pixels that start at `first`, wherever that is.
    #[inline]
    pub(crate) fn bits_at(&self, first: Point) -> u64 {
        if !(0..self.size.height).contains(&first.y) || first.x >= self.size.width || first.x <= -64 {
            return 0;
        }
        self.bits_from(first.x.max(0), first.y) << -first.x.min(0)
    }

    /// The 64 pixels that start at `(x, y)`, which must be inside.
    #[inline(always)]
    fn bits_from(&self, x: i32, y: i32) -> u64 {
        let column = x as usize / 64;
        let shift = x as u32 % 64;
        let index = y as usize * self.words_per_row + column;
        let low = self.words[index] >> shift;
        if shift == 0 || column + 1 == self.words_per_row {
            low
        } else {
            low | self.words[index + 1] << (64 - shift)
        }
    }
}
