//! What collision does to whole masks, 64 pixels at a time.

use super::Mask;
use crate::{Point, Rect, Size};

/// The most rows or columns of offsets that are tested at once: enough for two moves of two pixels.
const MAX_SPREAD: i32 = 5;

impl Mask {
    /// Becomes a clear mask of `size`, keeping its memory.
    pub(crate) fn reset(&mut self, size: Size) {
        self.size = size;
        self.words_per_row = (size.width as usize).div_ceil(64);
        self.words.clear();
        self.words.resize(self.words_per_row * size.height as usize, 0);
    }

    /// Becomes a copy of `other`, keeping its memory.
    pub(crate) fn copy(&mut self, other: &Self) {
        self.size = other.size;
        self.words_per_row = other.words_per_row;
        self.words.clone_from(&other.words);
    }

    /// Whether a pixel of `area` is solid.
    pub(crate) fn any_in(&self, area: Rect) -> bool {
        let area = area.intersection(self.size.into());
        let run = |x: i32, y: i32| self.bits_at(Point::new(x, y)) << (64 - (area.right() - x).min(64));
        (area.y..area.bottom()).any(|y| (area.x..area.right()).step_by(64).any(|x| run(x, y) != 0))
    }

    /// False only if `other` overlaps it at none of `offsets`.
    #[inline]
    pub(crate) fn may_overlap(&self, other: &Self, offsets: Rect) -> bool {
        let Rect { x, y, width, height } = offsets;
        let narrow = self.words_per_row == 1 && other.size.width + width <= 65;
        if !narrow || width.max(height) > MAX_SPREAD || x.abs() >= 64 {
            return true;
        }
        let (left, right) = (x.max(0), (-x).max(0));
        // Three shifts widen a row by up to four pixels. Nothing in the loop depends on how many.
        let shifts = [(width - 1).min(1), (width - 2).clamp(0, 2), (width - 4).max(0)];
        let last_row = other.size.height - 1;
        for row in y.max(0)..self.size.height.min(y + height + last_row) {
            // All the rows of `other` that can come to lie on this one.
            let (first, last) = ((row - y - height + 1).max(0), (row - y).min(last_row));
            let passing = |n: i32| other.words[(first + n).min(last) as usize];
            let mut spread = passing(0) | passing(1) | passing(2) | passing(3) | passing(4);
            spread |= spread << shifts[0];
            spread |= spread << shifts[1];
            spread |= spread << shifts[2];
            if self.words[row as usize] >> left & spread >> right != 0 {
                return true;
            }
        }
        false
    }

    /// Makes solid the solid pixels of `other`, with its top left corner at `offset`.
    pub(crate) fn add(&mut self, other: &Self, offset: Point) {
        let area = Rect::at(offset, other.size).intersection(self.size.into());
        for y in area.y..area.bottom() {
            for column in area.x / 64..(area.right() + 63) / 64 {
                let bits = other.bits_at(Point::new(column * 64, y) - offset) & self.in_use(column as usize);
                self.words[y as usize * self.words_per_row + column as usize] |= bits;
            }
        }
    }

    /// Clears the pixels that are clear in `other`, which is of the same size.
    pub(crate) fn keep(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(word, kept)| *word &= kept);
    }

    pub(crate) fn invert(&mut self) {
        for index in 0..self.words.len() {
            self.words[index] ^= self.in_use(index % self.words_per_row);
        }
    }

    /// Spreads its pixels up, down and sideways through those of `open`, which is of the same size.
    pub(crate) fn flood(&mut self, open: &Self) {
        let count = self.words.len();
        let stride = self.words_per_row;
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for index in (0..count).chain((0..count).rev()) {
                let word = |index: usize| self.words.get(index).copied().unwrap_or(0);
                let left = if index % stride > 0 { word(index - 1) >> 63 } else { 0 };
                let right = if (index + 1) % stride > 0 { word(index + 1) << 63 } else { 0 };
                let seeds =
                    word(index) | word(index.wrapping_sub(stride)) | word(index + stride) | left | right;
                let filled = word(index) | fill_runs(seeds, open.words[index]);
                changed |= filled != word(index);
                self.words[index] = filled;
            }
        }
    }

    /// The bits of a row's word that are pixels.
    fn in_use(&self, column: usize) -> u64 {
        u64::MAX >> (64 * (column + 1)).saturating_sub(self.size.width as usize)
    }
}

/// The runs of bits in `open` that hold a seed.
fn fill_runs(seeds: u64, open: u64) -> u64 {
    // An addition's carry runs up through the bits that are set.
    let upwards = |seeds: u64, open: u64| (open.wrapping_add(seeds) ^ open) & open | seeds;
    let seeds = seeds & open;
    upwards(seeds, open) | upwards(seeds.reverse_bits(), open.reverse_bits()).reverse_bits()
}
