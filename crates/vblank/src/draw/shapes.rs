//! Points, lines, rectangles and ellipses.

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
        self.paint_ellipse(self.window_edges(area.into()), false, &paint.into());
    }

    /// Fills the ellipse that touches all four sides of `area`.
    pub fn fill_ellipse<'a>(&mut self, area: impl Into<Rect>, paint: impl Into<Paint<'a>>) {
        self.paint_ellipse(self.window_edges(area.into()), true, &paint.into());
    }

    /// Draws the outline of a circle, `2 * radius + 1` pixels across.
    pub fn circle<'a>(&mut self, centre: impl Into<Point>, radius: i32, paint: impl Into<Paint<'a>>) {
        self.paint_ellipse(self.square_round(centre.into(), radius), false, &paint.into());
    }

    /// Fills a circle, `2 * radius + 1` pixels across.
    pub fn fill_circle<'a>(&mut self, centre: impl Into<Point>, radius: i32, paint: impl Into<Paint<'a>>) {
        self.paint_ellipse(self.square_round(centre.into(), radius), true, &paint.into());
    }

    #[inline(always)]
    fn square_round(&self, centre: Point, radius: i32) -> [i64; 4] {
        let (x, y) = self.in_window(centre);
        let radius = i64::from(radius);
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
}
