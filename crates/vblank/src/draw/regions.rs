//! Shapes that may cross themselves or wind about: polygons and flood fills.
//!
//! Each is first marked on a stencil no larger than the visible area and then painted in one go, so that
//! no pixel is painted twice.

use super::line::{Line, share};
use super::{Canvas, Paint};
use crate::{Point, Rect};

const MARKED: u8 = 1;
/// An edge passes just left of this pixel, so inside and outside change places here.
const CROSSING: u8 = 2;

struct Stencil {
    area: Rect,
    cells: Vec<u8>,
}

impl Stencil {
    fn over(area: Rect) -> Option<Self> {
        (!area.is_empty()).then(|| Self { area, cells: vec![0; (area.width * area.height) as usize] })
    }

    fn cell(&mut self, at: Point) -> Option<&mut u8> {
        let Rect { x, y, width, .. } = self.area;
        self.area.contains(at).then(|| &mut self.cells[((at.y - y) * width + at.x - x) as usize])
    }

    fn mark(&mut self, at: Point, flag: u8) {
        if let Some(cell) = self.cell(at) {
            *cell = (*cell ^ flag) | (flag & MARKED);
        }
    }

    fn mark_line(&mut self, from: Point, to: Point) {
        let [left, top, right, bottom] = super::shapes::edges(self.area);
        Line::new(from, to).within(left..right, top..bottom).for_each(|at| self.mark(at, MARKED));
    }

    fn mark_crossings(&mut self, from: Point, to: Point) {
        let (upper, lower) = if from.y < to.y { (from, to) } else { (to, from) };
        let [x, top, run, bottom] = [upper.x, upper.y, lower.x, lower.y].map(i64::from);
        for y in upper.y.max(self.area.y)..lower.y.min(self.area.bottom()) {
            let x = x + share(run - x, i64::from(y) - top, bottom - top);
            self.mark(Point::new((x as i32).max(self.area.x), y), CROSSING);
        }
    }
}

impl Canvas {
    /// Draws lines from each of `points` to the next.
    pub fn polyline<'a>(&mut self, points: &[impl Into<Point> + Copy], paint: impl Into<Paint<'a>>) {
        self.paint_path(&corners(points), false, false, paint.into());
    }

    /// Draws lines from each of `points` to the next, and from the last to the first.
    pub fn polygon<'a>(&mut self, points: &[impl Into<Point> + Copy], paint: impl Into<Paint<'a>>) {
        self.paint_path(&corners(points), true, false, paint.into());
    }

    /// Fills a polygon, outline included. It may be concave or cross itself: a pixel is inside if an odd
    /// number of edges lie to its left.
    ///
    /// ```
    /// let mut canvas = vblank::Canvas::new((32, 32))?;
    /// canvas.fill_polygon(&[(16, 2), (30, 28), (2, 28)], 14);
    /// assert_eq!(canvas.get((16, 16)), Some(14));
    /// # Ok::<(), vblank::Error>(())
    /// ```
    pub fn fill_polygon<'a>(&mut self, points: &[impl Into<Point> + Copy], paint: impl Into<Paint<'a>>) {
        self.paint_path(&corners(points), true, true, paint.into());
    }

    /// Paints the patch of one colour that `at` lies in. It spreads up, down, left and right, so a
    /// diagonal line stops it, and so does the clip rectangle.
    pub fn flood_fill<'a>(&mut self, at: impl Into<Point>, paint: impl Into<Paint<'a>>) {
        self.flood(at.into(), paint.into());
    }

    fn paint_path(&mut self, points: &[Point], closed: bool, filled: bool, paint: Paint) {
        let near = self.visible().grown(1);
        let bounds =
            points.iter().fold(Rect::default(), |all, &at| all.union(Rect::at(near.clamp(at), (1, 1))));
        let Some(mut stencil) = Stencil::over(bounds.intersection(self.visible())) else { return };
        let mut from = points[if closed { points.len() - 1 } else { 0 }];
        for &to in points {
            stencil.mark_line(from, to);
            if filled {
                stencil.mark_crossings(from, to);
            }
            from = to;
        }
        self.paint_stencil(&stencil, paint);
    }

    fn flood(&mut self, start: Point, paint: Paint) {
        let Some(mut stencil) = Stencil::over(self.visible()) else { return };
        let patch = self.get(start);
        let open =
            |stencil: &mut Stencil, at| stencil.cell(at).is_some_and(|c| *c == 0) && self.get(at) == patch;
        let mut seeds = vec![start];
        while let Some(mut at) = seeds.pop() {
            if !open(&mut stencil, at) {
                continue;
            }
            while open(&mut stencil, Point::new(at.x - 1, at.y)) {
                at.x -= 1;
            }
            // One seed for each run in the rows above and below.
            let mut in_run = [false; 2];
            while open(&mut stencil, at) {
                stencil.mark(at, MARKED);
                for (in_run, y) in in_run.iter_mut().zip([at.y - 1, at.y + 1]) {
                    let was_in_run = std::mem::replace(in_run, open(&mut stencil, Point::new(at.x, y)));
                    if *in_run && !was_in_run {
                        seeds.push(Point::new(at.x, y));
                    }
                }
                at.x += 1;
            }
        }
        self.paint_stencil(&stencil, paint);
    }

    fn paint_stencil(&mut self, stencil: &Stencil, paint: Paint) {
        let area = stencil.area;
        for (row, y) in stencil.cells.chunks(area.width as usize).zip(area.y..) {
            let (mut inside, mut run_start) = (false, area.x);
            for (cell, x) in row.iter().zip(area.x..) {
                inside ^= cell & CROSSING != 0;
                if !inside && cell & MARKED == 0 {
                    if x > run_start {
                        self.paint(Rect::new(run_start, y, x - run_start, 1), paint);
                    }
                    run_start = x + 1;
                }
            }
            self.paint(Rect::new(run_start, y, area.right() - run_start, 1), paint);
        }
    }
}

fn corners(points: &[impl Into<Point> + Copy]) -> Vec<Point> {
    points.iter().map(|&point| point.into()).collect()
}
