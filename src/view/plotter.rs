//! Direct access to the field's pixels, for the many single dots and short runs that a frame is made of.
//! A canvas works out its clipping afresh for every shape, which would cost more here than the drawing.

use vblank::{Canvas, Point, Remap};

use super::{FIELD_HEIGHT, WIDTH};
use crate::pictures::grain::threshold;

/// The field's part of a screen, moved by the canvas's origin.
pub struct Plotter<'a> {
    pixels: &'a mut [u8],
    stride: i32,
    origin: Point,
}

impl<'a> Plotter<'a> {
    pub fn new(canvas: &'a mut Canvas) -> Self {
        Self { stride: canvas.width(), origin: canvas.origin(), pixels: canvas.pixels_mut() }
    }

    #[inline(always)]
    fn pixel(&mut self, x: i32, y: i32) -> Option<&mut u8> {
        let (x, y) = (x + self.origin.x, y + self.origin.y);
        let inside = (0..WIDTH).contains(&x) && (0..FIELD_HEIGHT).contains(&y);
        if inside { self.pixels.get_mut((y * self.stride + x) as usize) } else { None }
    }

    #[inline(always)]
    pub fn dot(&mut self, x: i32, y: i32, colour: u8) {
        if let Some(pixel) = self.pixel(x, y) {
            *pixel = colour;
        }
    }

    #[inline(always)]
    pub fn shade(&mut self, x: i32, y: i32, table: &Remap) {
        if let Some(pixel) = self.pixel(x, y) {
            *pixel = table.get(*pixel);
        }
    }

    /// Passes `density` in 16 of the pixels from `left` to `right`, both included, through `table`.
    pub fn run(&mut self, left: i32, right: i32, y: i32, table: &Remap, density: i32) {
        let (left, right) = ((left + self.origin.x).max(0), (right + self.origin.x).min(WIDTH - 1));
        let y = y + self.origin.y;
        if left > right || !(0..FIELD_HEIGHT).contains(&y) {
            return;
        }
        let Some(row) =
            self.pixels.get_mut((y * self.stride + left) as usize..=(y * self.stride + right) as usize)
        else {
            return;
        };
        if density >= 16 {
            let (fours, rest) = row.as_chunks_mut();
            for [a, b, c, d] in fours {
                (*a, *b, *c, *d) = (table.get(*a), table.get(*b), table.get(*c), table.get(*d));
            }
            return rest.iter_mut().for_each(|pixel| *pixel = table.get(*pixel));
        }
        for phase in 0..4 {
            let mut place = if threshold(left + phase, y) < density { phase as usize } else { row.len() };
            while let Some(pixel) = row.get_mut(place) {
                *pixel = table.get(*pixel);
                place += 4;
            }
        }
    }

    /// A run that reaches `half` to each side of `x`, and is chequered for `fringe` pixels at each end.
    pub fn soft_run(&mut self, x: i32, y: i32, half: i32, fringe: i32, table: &Remap) {
        let core = half - fringe;
        if core < 0 {
            return self.run(x - half, x + half, y, table, 8);
        }
        self.run(x - core, x + core, y, table, 16);
        let mut aside = core + 1 + ((x + y + core + 1) & 1);
        while aside <= half {
            self.shade(x - aside, y, table);
            self.shade(x + aside, y, table);
            aside += 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use vblank::{Paint, Rng};

    use super::super::FIELD;
    use super::*;

    #[test]
    fn a_run_matches_the_engines_stipple_wherever_it_is_clipped() {
        let (mut rng, table) = (Rng::new(1), Remap::from_fn(|_| 7));
        for _ in 0..300 {
            let mut fast = Canvas::new((320, 200)).unwrap();
            fast.set_clip(FIELD);
            let mut plain = fast.clone();
            let (origin, at) = (rng.point_in((-3, -3, 7, 7)), rng.point_in(FIELD.grown(20)));
            let (length, density) = (rng.range(1..90), rng.range(0..17));
            fast.set_origin(origin);
            Plotter::new(&mut fast).run(at.x, at.x + length - 1, at.y, &table, density);
            plain.line(
                at + origin,
                at + origin + Point::new(length - 1, 0),
                Paint::Stipple(7, density as u8),
            );
            assert!(fast.pixmap() == plain.pixmap(), "{length} pixels from {at:?}, moved by {origin:?}");
        }
    }
}
