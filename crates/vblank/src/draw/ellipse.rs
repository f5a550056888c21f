//! The rows of an ellipse.
//!
//! Only the visible rows are worked out, so one the size of a planet costs no more than the screen. A pixel is
//! inside if its centre is, and so are the middle rows and columns, which keeps a thin ellipse as long as it
//! was asked to be. Its outline is exactly the edge of its filling.

use std::ops::Range;

use super::span::Spans;
use super::{Canvas, Paint};

/// Past this size it is quicker to search each row for the rim than to walk along it.
const LONGEST_WALK: i64 = 1024;

impl Canvas {
    /// `edges` are counted as [`Spans`] counts them.
    pub(super) fn paint_ellipse(&mut self, edges: [i64; 4], filled: bool, paint: &Paint) {
        let [left, top, right, bottom] = edges;
        let (width, height) = (right - left, bottom - top);
        let window_width = i64::from(self.clip.width);
        let window_height = i64::from(self.clip.height);
        // Each row is painted with its mirror image. These count from both ends, and one of each two shows.
        let rows = (-top).min(bottom - window_height).max(0)
            ..(window_height - top).min(bottom).min((height + 1) / 2);
        if width <= 0 || right <= 0 || left >= window_width || window_height == 0 || rows.is_empty() {
            return;
        }
        if width.max(height) > LONGEST_WALK {
            let inset = |down| searched_inset(width as u64, height as u64, down as u64);
            return paint_rows(self.spans(paint), edges, rows, filled, inset);
        }
        let mut inset = (width - 1) / 2;
        let walk = {
            #[inline(always)]
            move |down: i64| {
                let limit = width * width * (height * height - down * down);
                // The next pixel out. The one beyond the ellipse's box is never within the limit.
                let mut across = (width + 1 - 2 * inset) * height;
                while across * across <= limit {
                    inset -= 1;
                    across += 2 * height;
                }
                inset
            }
        };
        self.with_spans(
            paint,
            #[inline(always)]
            |spans| paint_rows(spans, edges, rows, filled, walk),
        );
    }
}

/// `rim(down)` is how many pixels are outside at each end of the row `down` half pixels from the middle.
/// It is asked from the ends inwards.
#[inline(always)]
fn paint_rows(
    mut spans: Spans,
    [left, top, right, bottom]: [i64; 4],
    rows: Range<i64>,
    filled: bool,
    mut rim: impl FnMut(i64) -> i64,
) {
    let mut inset = {
        #[inline(always)]
        |row: i64| match bottom - top - 1 - 2 * row {
            ..=1 => 0,
            down => rim(down),
        }
    };
    if filled {
        return spans.paint_mirrored([left, top, right, bottom], rows, inset);
    }
    // The outline reaches in to where the row before begins.
    let mut before = if rows.start == 0 { right - left } else { inset(rows.start - 1) };
    for row in rows {
        let outer = inset(row);
        let inner = before.max(outer + 1);
        let left_end = (left + inner).min(right - outer);
        spans.paint_twice(top + row, bottom - 1 - row, left + outer, left_end);
        spans.paint_twice(top + row, bottom - 1 - row, left_end.max(right - inner), right - outer);
        before = outer;
    }
}

#[cold]
fn searched_inset(width: u64, height: u64, down: u64) -> i64 {
    let limit = u128::from(width * width) * u128::from(height * height - down * down);
    let (mut least, mut most) = (0, (width - 1) / 2);
    while least < most {
        let middle = (least + most) / 2;
        let across = u128::from((width - 1 - 2 * middle) * height);
        if across * across <= limit { most = middle } else { least = middle + 1 }
    }
    least as i64
}
