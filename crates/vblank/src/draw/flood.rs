//! The flood fill. The patch is marked on a stencil a span at a time and painted afterwards, so it ends
//! whatever the paint leaves behind.

use super::stencil::Stencil;
use super::{Canvas, Paint};
use crate::Point;

impl Canvas {
    /// Paints the patch of one colour that `at` lies in. It spreads up, down, left and right, so a
    /// diagonal line stops it, and so does the clip rectangle.
    pub fn flood_fill<'a>(&mut self, at: impl Into<Point>, paint: impl Into<Paint<'a>>) {
        self.flood(at.into(), paint.into());
    }

    fn flood(&mut self, start: Point, paint: Paint) {
        let area = self.visible();
        let Some(patch) = self.get(start).filter(|_| area.contains(start)) else { return };
        let row =
            |y: i32| &self.pixmap.pixels()[self.offset_of(Point::new(area.x, y))..][..area.width as usize];
        let mut stencil = Stencil::over(area);
        let mut seeds = vec![start];
        while let Some(seed) = seeds.pop() {
            if stencil.is_marked(seed) {
                continue;
            }
            let (before, after) = row(seed.y).split_at((seed.x - area.x) as usize);
            let left = before.iter().rposition(|&pixel| pixel != patch).map_or(0, |wall| wall + 1);
            let right = before.len() + after.iter().position(|&pixel| pixel != patch).unwrap_or(after.len());
            stencil.mark(seed.y, area.x + left as i32, area.x + right as i32 - 1);
            // One seed for each span that it touches in the rows above and below.
            for y in [seed.y - 1, seed.y + 1].into_iter().filter(|y| (area.y..area.bottom()).contains(y)) {
                let mut in_span = false;
                for (&pixel, x) in row(y)[left..right].iter().zip(area.x + left as i32..) {
                    if pixel == patch && !in_span && !stencil.is_marked(Point::new(x, y)) {
                        seeds.push(Point::new(x, y));
                    }
                    in_span = pixel == patch;
                }
            }
        }
        stencil.paint(self, paint);
    }
}
