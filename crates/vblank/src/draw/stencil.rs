//! One bit for each pixel of a visible area, for shapes that may cross themselves or wind about.

use super::line::{Line, Quotients};
use super::span::Spans;
use super::{Canvas, Paint};
use crate::{Point, Rect};

const WORD: usize = 64;

pub(super) struct Stencil {
    area: Rect,
    words_per_row: usize,
    /// Bit 0 is at the left.
    words: Vec<u64>,
}

impl Stencil {
    /// `area` is not empty.
    pub fn over(area: Rect) -> Self {
        let words_per_row = (area.width as usize).div_ceil(WORD);
        Self { area, words_per_row, words: vec![0; words_per_row * area.height as usize] }
    }

    /// The word that holds a pixel of the area, and its bit there.
    #[inline(always)]
    fn place(&self, x: i32, y: i32) -> (usize, usize) {
        let (column, row) = ((x - self.area.x) as usize, (y - self.area.y) as usize);
        (row * self.words_per_row + column / WORD, column % WORD)
    }

    #[inline(always)]
    pub fn is_marked(&self, at: Point) -> bool {
        let (word, bit) = self.place(at.x, at.y);
        (self.words[word] >> bit) & 1 != 0
    }

    /// Marks those of the columns from `first` to `last` that are in the area, in one of its rows.
    #[inline(always)]
    pub fn mark(&mut self, y: i32, first: i32, last: i32) {
        let (first, last) = (first.max(self.area.x), last.min(self.area.x + self.area.width - 1));
        if first > last {
            return;
        }
        let (mut word, first_bit) = self.place(first, y);
        let (last_word, last_bit) = self.place(last, y);
        let mut bits = u64::MAX << first_bit;
        while word < last_word {
            self.words[word] |= bits;
            bits = u64::MAX;
            word += 1;
        }
        self.words[word] |= bits & (u64::MAX >> (WORD - 1 - last_bit));
    }

    pub fn mark_line(&mut self, from: Point, to: Point) {
        let (top, bottom) = (self.area.y, self.area.bottom());
        Line::new(from, to).for_each_row(
            top,
            bottom,
            #[inline(always)]
            |y, first, last| self.mark(y, first, last),
        );
    }

    /// Marks each pixel that has an odd number of crossings to its left, on a stencil that has only those.
    pub fn mark_between_crossings(&mut self) {
        for row in self.words.chunks_mut(self.words_per_row) {
            let mut inside = 0;
            for word in row {
                *word = odd_so_far(*word) ^ inside;
                inside = (word.cast_signed() >> (WORD - 1)).cast_unsigned();
            }
        }
    }

    /// In each row but its last, flips the pixel that an edge passes just left of.
    pub fn flip_crossings(&mut self, from: Point, to: Point) {
        let (upper, lower) = if from.y < to.y { (from, to) } else { (to, from) };
        let rows = upper.y.max(self.area.y)..lower.y.min(self.area.bottom());
        if rows.is_empty() {
            return;
        }
        let gap = |from: i32, to: i32| i64::from(to) - i64::from(from);
        let run = gap(upper.x, lower.x);
        let mut drifted = Quotients::shares(run, gap(upper.y, rows.start), gap(upper.y, lower.y));
        for y in rows {
            let x = (i64::from(upper.x) + run.signum() * drifted.value()) as i32;
            if x < self.area.x + self.area.width {
                let (word, bit) = self.place(x.max(self.area.x), y);
                self.words[word] ^= 1 << bit;
            }
            drifted.advance();
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, paint: Paint) {
        let (left, top) = canvas.in_window(self.area.top_left());
        canvas.with_spans(
            &paint,
            #[inline(always)]
            |spans| self.paint_spans(spans, left, top),
        );
    }

    #[inline(always)]
    fn paint_spans(&self, mut spans: Spans, left: i64, top: i64) {
        for (row, y) in self.words.chunks(self.words_per_row).zip(top..) {
            let mut x = left;
            for &word in row {
                let mut left_over = word;
                while left_over != 0 {
                    // Adding its lowest bit carries through the first span of ones.
                    let carried = left_over.wrapping_add(1 << left_over.trailing_zeros());
                    let (start, end) = (left_over.trailing_zeros(), carried.trailing_zeros());
                    spans.paint(y, x + i64::from(start), x + i64::from(end));
                    left_over &= carried;
                }
                x += WORD as i64;
            }
        }
    }
}

/// Each bit becomes whether an odd number are set up to and including it.
#[inline(always)]
fn odd_so_far(mut bits: u64) -> u64 {
    bits ^= bits << 1;
    bits ^= bits << 2;
    bits ^= bits << 4;
    bits ^= bits << 8;
    bits ^= bits << 16;
    bits ^ (bits << 32)
}
