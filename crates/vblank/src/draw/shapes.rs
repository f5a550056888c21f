//! Points, lines, rectangles and ellipses.
//!
//! An ellipse is worked out a row at a time, for the visible rows alone, so one the size of a planet costs
//! no more than the screen. Its outline is exactly the edge of its filling.

use super::line::Line;
use super::{Canvas, Paint};
use crate::{Point, Rect};

impl Canvas {
    /// Draws one pixel. It costs little more than writing to the buffer, so plot with it freely.
    #[inline(always)]
    pub fn point<'a>(&mut self, at: impl Into<Point>, paint: impl Into<Paint<'a>>) {
        let at = at.into();
        // The origin is too near for a sum that wraps to land on the canvas.
        let (x, y) = (at.x.wrapping_add(self.origin.x), at.y.wrapping_add(self.origin.y));
        let within = |at: i32, start: i32, length: i32| (at.wrapping_sub(start) as u32) < length as u32;
        if within(x, self.clip.x, self.clip.width) && within(y, self.clip.y, self.clip.height) {
            let offset = (y * self.width() + x) as usize;
            if let Some(pixel) = self.pixmap.with_slack_mut().get_mut(offset) {
                *pixel = paint.into().over(*pixel, at);
            }
        }
    }

    /// Draws a line, with both its ends. [`line_points`](crate::line_points) lists its pixels.
    pub fn line<'a>(&mut self, from: impl Into<Point>, to: impl Into<Point>, paint: impl Into<Paint<'a>>) {
        self.paint_line(Line::new(from.into(), to.into()), paint.into());
    }

    /// Draws the outermost pixels of a rectangle.
    pub fn rect<'a>(&mut self, area: impl Into<Rect>, paint: impl Into<Paint<'a>>) {
        self.paint_border(self.window_edges(area.into()), paint.into());
    }

    /// Draws the outline of the ellipse that touches all four sides of `area`.
    pub fn ellipse<'a>(&mut self, area: impl Into<Rect>, paint: impl Into<Paint<'a>>) {
        self.paint_ellipse(self.window_edges(area.into()), false, paint.into());
    }

    /// Fills the ellipse that touches all four sides of `area`.
    pub fn fill_ellipse<'a>(&mut self, area: impl Into<Rect>, paint: impl Into<Paint<'a>>) {
        self.paint_ellipse(self.window_edges(area.into()), true, paint.into());
    }

    /// Draws the outline of a circle, `2 * radius + 1` pixels across.
    pub fn circle<'a>(&mut self, centre: impl Into<Point>, radius: i32, paint: impl Into<Paint<'a>>) {
        self.paint_ellipse(self.square_round(centre.into(), radius), false, paint.into());
    }

    /// Fills a circle, `2 * radius + 1` pixels across.
    pub fn fill_circle<'a>(&mut self, centre: impl Into<Point>, radius: i32, paint: impl Into<Paint<'a>>) {
        self.paint_ellipse(self.square_round(centre.into(), radius), true, paint.into());
    }

    #[inline(always)]
    fn square_round(&self, centre: Point, radius: i32) -> [i64; 4] {
        let ((x, y), radius) = (self.in_window(centre), i64::from(radius));
        [x - radius, y - radius, x + radius + 1, y + radius + 1]
    }

    #[inline(never)]
    fn paint_between(&mut self, edges: [i64; 4], paint: Paint) {
        self.spans(&paint).paint_between(edges);
    }

    fn paint_border(&mut self, [left, top, right, bottom]: [i64; 4], paint: Paint) {
        if right - left <= 2 || bottom - top <= 2 {
            return self.paint_between([left, top, right, bottom], paint);
        }
        self.paint_between([left, top, right, top + 1], paint);
        self.paint_between([left, top + 1, left + 1, bottom - 1], paint);
        self.paint_between([right - 1, top + 1, right, bottom - 1], paint);
        self.paint_between([left, bottom - 1, right, bottom], paint);
    }

    /// Each row is painted with its mirror image, counting from the top and bottom ends.
    fn paint_ellipse(&mut self, [left, top, right, bottom]: [i64; 4], filled: bool, paint: Paint) {
        let (width, height) = (right - left, bottom - top);
        let (window_width, window_height) = (i64::from(self.clip.width), i64::from(self.clip.height));
        if width <= 0 || right <= 0 || left >= window_width || window_height == 0 {
            return;
        }
        let first = (-top).min(bottom - window_height).max(0);
        let end = (window_height - top).min(bottom).min((height + 1) / 2);
        if first >= end {
            return;
        }
        let (mut rim, mut spans) = (Rim::new(width, height), self.spans(&paint));
        if filled {
            for row in first..end {
                let inset = rim.inset(row);
                spans.paint_twice(top + row, bottom - 1 - row, left + inset, right - inset);
            }
            return;
        }
        // The outline reaches in to where the row before begins.
        let mut before = if first == 0 { width } else { rim.inset(first - 1) };
        for row in first..end {
            let outer = rim.inset(row);
            let inner = before.max(outer + 1);
            let left_end = (left + inner).min(right - outer);
            spans.paint_twice(top + row, bottom - 1 - row, left + outer, left_end);
            spans.paint_twice(top + row, bottom - 1 - row, left_end.max(right - inner), right - outer);
            before = outer;
        }
    }
}

/// Follows the edge of an ellipse from its top towards its middle.
///
/// A pixel is inside if its centre is, and so are the middle rows and columns, which keeps a thin ellipse as
/// long as it was asked to be.
struct Rim {
    width: i64,
    height: i64,
    inset: i64,
}

impl Rim {
    /// Past this size it is quicker to search each row than to walk to it.
    const LONGEST_WALK: i64 = 1024;

    #[inline(always)]
    fn new(width: i64, height: i64) -> Self {
        Self { width, height, inset: (width - 1) / 2 }
    }

    /// How many pixels at each end of `row` are outside. Rows are asked for in order.
    #[inline(always)]
    fn inset(&mut self, row: i64) -> i64 {
        let Self { width, height, .. } = *self;
        let down = height - 1 - 2 * row;
        if down <= 1 {
            return 0;
        }
        if width.max(height) > Self::LONGEST_WALK {
            return searched_inset(width as u64, height as u64, down as u64);
        }
        let limit = width * width * (height * height - down * down);
        // The next pixel out. The one beyond the ellipse's box is never within the limit.
        let mut across = (width + 1 - 2 * self.inset) * height;
        while across * across <= limit {
            self.inset -= 1;
            across += 2 * height;
        }
        self.inset
    }
}

/// [`Rim::inset`] for the row that is `down` half pixels from the middle, at any size.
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
