//! Points, lines, rectangles and ellipses.
//!
//! An ellipse is worked out a row at a time, for the visible rows alone, so one the size of a planet costs
//! no more than the screen. Its outline is exactly the edge of its filling.

use std::ops::Range;

use super::line::Line;
use super::{Canvas, Paint};
use crate::{Point, Rect};

impl Canvas {
    /// Draws one pixel.
    pub fn point<'a>(&mut self, at: impl Into<Point>, paint: impl Into<Paint<'a>>) {
        let at = at.into();
        match paint.into() {
            Paint::Solid(colour) if self.visible().contains(at) => self.pixmap.set(at + self.origin, colour),
            paint => self.paint(Rect::at(at, (1, 1)), paint),
        }
    }

    /// Draws a line, with both its ends. [`line_points`](crate::line_points) lists its pixels.
    pub fn line<'a>(&mut self, from: impl Into<Point>, to: impl Into<Point>, paint: impl Into<Paint<'a>>) {
        self.paint_line(Line::new(from.into(), to.into()), paint.into());
    }

    /// Draws the outermost pixels of a rectangle.
    pub fn rect<'a>(&mut self, area: impl Into<Rect>, paint: impl Into<Paint<'a>>) {
        self.paint_border(edges(area.into()), paint.into());
    }

    /// Draws the outline of the ellipse that touches all four sides of `area`.
    pub fn ellipse<'a>(&mut self, area: impl Into<Rect>, paint: impl Into<Paint<'a>>) {
        self.paint_ellipse(edges(area.into()), false, paint.into());
    }

    /// Fills the ellipse that touches all four sides of `area`.
    pub fn fill_ellipse<'a>(&mut self, area: impl Into<Rect>, paint: impl Into<Paint<'a>>) {
        self.paint_ellipse(edges(area.into()), true, paint.into());
    }

    /// Draws the outline of a circle, `2 * radius + 1` pixels across.
    pub fn circle<'a>(&mut self, centre: impl Into<Point>, radius: i32, paint: impl Into<Paint<'a>>) {
        self.paint_ellipse(square_round(centre.into(), radius), false, paint.into());
    }

    /// Fills a circle, `2 * radius + 1` pixels across.
    pub fn fill_circle<'a>(&mut self, centre: impl Into<Point>, radius: i32, paint: impl Into<Paint<'a>>) {
        self.paint_ellipse(square_round(centre.into(), radius), true, paint.into());
    }

    /// The visible columns and rows.
    pub(super) fn window(&self) -> (Range<i64>, Range<i64>) {
        let [left, top, right, bottom] = edges(self.visible());
        (left..right, top..bottom)
    }

    fn paint_line(&mut self, line: Line, paint: Paint) {
        let (columns, rows) = self.window();
        line.within(columns, rows).for_each(|at| self.point(at, paint));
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

    fn paint_ellipse(&mut self, [left, top, right, bottom]: [i64; 4], filled: bool, paint: Paint) {
        let (width, height, (_, rows)) = (right - left, bottom - top, self.window());
        if width <= 0 {
            return;
        }
        for y in top.max(rows.start)..bottom.min(rows.end) {
            let from_end = (y - top).min(bottom - 1 - y);
            let outer = inset(width, height, from_end);
            // The outline reaches in to where the next row towards the nearer end begins.
            let inner = if filled || from_end == 0 { width } else { inset(width, height, from_end - 1) };
            let inner = inner.max(outer + 1);
            if 2 * inner >= width {
                self.paint_between([left + outer, y, right - outer, y + 1], paint);
            } else {
                self.paint_between([left + outer, y, left + inner, y + 1], paint);
                self.paint_between([right - inner, y, right - outer, y + 1], paint);
            }
        }
    }
}

/// Left, top, and the first column and row beyond, with nothing lost to saturation.
pub(super) fn edges(area: Rect) -> [i64; 4] {
    let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(i64::from);
    [x, y, x + width, y + height]
}

fn square_round(centre: Point, radius: i32) -> [i64; 4] {
    let [x, y, radius] = [centre.x, centre.y, radius].map(i64::from);
    [x - radius, y - radius, x + radius + 1, y + radius + 1]
}

/// How many pixels at each end of `row` are outside the ellipse. A pixel is inside if its centre is,
/// and so are the middle rows and columns, which keeps a thin ellipse as long as it was asked to be.
fn inset(width: i64, height: i64, row: i64) -> i64 {
    let (width, height) = (width as u64, height as u64);
    let down = height - 1 - 2 * row as u64;
    if down <= 1 {
        return 0;
    }
    let (wide, tall) = (width * width, height * height - down * down);
    let is_within = |across: u64| match width.max(height) {
        // Wasm has no 128-bit multiplication of its own.
        ..0x1_0000 => across * across <= wide * tall,
        _ => u128::from(across) * u128::from(across) <= u128::from(wide) * u128::from(tall),
    };
    let (mut least, mut most) = (0, (width - 1) / 2);
    while least < most {
        let middle = (least + most) / 2;
        if is_within((width - 1 - 2 * middle) * height) { most = middle } else { least = middle + 1 }
    }
    least as i64
}
