//! The shapes that pictures are made of. A shape decides which pixels it covers and gives each a *depth*
//! from 0 to 256: down a box, away from the light on a ball, outwards in a halo. The brush turns depth
//! into a shade of its ramp, adds texture and dithers the result.

use super::grain::{dither, hash, mix, noise, rough, round, threshold, within};
use crate::cast::ramps::{INK, Ramp, lighten};
use crate::root::root;

pub const WIDTH: i32 = 320;
pub const HEIGHT: i32 = 200;

/// How shapes are filled. Shades are in tenths of a step of the ramp.
#[derive(Clone, Copy, Default)]
pub struct Brush {
    /// Without a ramp, the brush lightens or darkens what is already there.
    pub ramp: Option<Ramp>,
    /// The shade at depth 0, the shade at depth 256, and the change from left to right.
    pub shades: [i32; 3],
    /// Noise: its strength, and its cell's width and height.
    pub grain: [i32; 3],
    /// Planks and courses: their seams' shade, and the columns and rows between seams.
    pub seams: [i32; 3],
    /// How many sixteenths of the pixels are left out at depth 0 and at depth 256.
    pub veil: [i32; 2],
    /// Paints only where something has been painted.
    pub onto: bool,
}

/// One plane of a picture while it is painted. It wraps round from right to left.
pub struct Easel {
    pub pixels: Vec<u8>,
    pub brush: Brush,
}

/// Whether a point is inside a polygon, given as x, y, x, y...
pub fn encloses(corners: &[i32], x: i32, y: i32) -> bool {
    let corners = corners.as_chunks::<2>().0;
    let Some(&[mut bx, mut by]) = corners.first() else { return false };
    let mut inside = false;
    for &[ax, ay] in corners.iter().rev() {
        inside ^= (ay > y) != (by > y) && x < ax + (bx - ax) * (y - ay) / (by - ay);
        [bx, by] = [ax, ay];
    }
    inside
}

impl Easel {
    pub fn new() -> Self {
        Self { pixels: vec![0; (WIDTH * HEIGHT) as usize], brush: Brush::default() }
    }

    #[inline(always)]
    fn index(x: i32, y: i32) -> usize {
        let column = if (0..WIDTH).contains(&x) { x } else { x.rem_euclid(WIDTH) };
        (within(y, 0, HEIGHT - 1) * WIDTH + column) as usize
    }

    #[inline(always)]
    pub fn get(&self, x: i32, y: i32) -> u8 {
        self.pixels[Self::index(x, y)]
    }

    #[inline(always)]
    pub fn set(&mut self, x: i32, y: i32, colour: u8) {
        if (0..HEIGHT).contains(&y) {
            self.pixels[Self::index(x, y)] = colour;
        }
    }

    fn dab(&mut self, x: i32, y: i32, depth: i32, across: i32) {
        let Brush { ramp, shades, grain, seams, veil, onto } = self.brush;
        let under = self.get(x, y);
        let depth = within(depth, -64, 256);
        if mix(veil[0], veil[1], depth.max(0)) > threshold(x, y) || (onto && under == 0) {
            return;
        }
        let mut shade = mix(shades[0] * 16, shades[1] * 16, depth) + shades[2] * across / 16;
        if grain[0] != 0 {
            shade += grain[0] * rough(x, y, (grain[1], grain[2])) / 8;
        }
        if (seams[1] > 0 && x % seams[1] == 0) || (seams[2] > 0 && y % seams[2] == 0) {
            shade += seams[0] * 16;
        }
        let colour = match ramp {
            Some(ramp) => dither(ramp, shade / 10, x, y),
            None => lighten(under, round(shade / 10, x, y)),
        };
        self.set(x, y, colour);
    }

    /// Paints the pixels of a box for which `depth` answers. It is given the pixel, then its place in the
    /// box from -256 to 256 each way.
    fn cover(&mut self, [left, top, width, height]: [i32; 4], depth: &dyn Fn([i32; 4]) -> Option<i32>) {
        for y in top..top + height {
            for x in left..left + width {
                let u = ((x - left) * 2 + 1) * 256 / width - 256;
                let v = ((y - top) * 2 + 1) * 256 / height - 256;
                if let Some(depth) = depth([x, y, u, v]) {
                    self.dab(x, y, depth, u / 2);
                }
            }
        }
    }

    /// Paints the shape of this name within a box. Returns `None` if there is no such shape.
    pub fn solid(&mut self, shape: &str, area: [i32; 4]) -> Option<()> {
        let bulge = |u: i32, v: i32| (u * u + v * v <= 65536).then(|| root(65536 - u * u - v * v));
        let lit = |u: i32, v: i32, out: i32| 210 + (u * 120 + v * 150 - out * 150) * 5 / 1536;
        let cell = ((area[2] / 5).max(3), (area[3] / 3).max(3));
        let depth: &dyn Fn([i32; 4]) -> Option<i32> = match shape {
            "box" => &|[.., v]| Some(v / 2 + 128),
            "oval" => &|[.., u, v]| bulge(u, v).map(|_| v / 2 + 128),
            "halo" => &|[.., u, v]| bulge(u, v).map(|_| root(u * u + v * v)),
            "ring" => &|[.., u, v]| bulge(u, v).filter(|&out| out < 170).map(|out| out * 3 / 2),
            "ball" => &|[.., u, v]| bulge(u, v).map(|out| lit(u, v, out)),
            "dome" => &|[.., u, v]| bulge(u, v / 2 - 128).map(|out| lit(u, v / 2 - 128, out)),
            "bowl" => &|[.., u, v]| bulge(u, v / 2 + 128).map(|out| lit(u, v / 4, out)),
            "tube" => &|[.., u, _]| bulge(u, 0).map(|out| lit(u * 3 / 2, 0, out)),
            "puff" => &|[x, y, u, v]| {
                let lump = rough(x, y, cell);
                let relief = rough(x - 1, y - 2, cell) - lump;
                (u * u + v * v < 40000 + lump * 330).then_some(128 + v / 2 + u / 6 + relief * 3 / 2)
            },
            _ => return None,
        };
        self.cover(area, depth);
        Some(())
    }

    pub fn polygon(&mut self, corners: &[i32]) {
        let span = |axis: usize| {
            let values = corners.iter().skip(axis).step_by(2);
            values.fold((i32::MAX, i32::MIN), |(low, high), &at| (low.min(at), high.max(at)))
        };
        let ((left, right), (top, bottom)) = (span(0), span(1));
        let fine: Vec<i32> = corners.iter().map(|at| at * 16).collect();
        self.cover([left, top, right - left, bottom - top], &|[x, y, _, v]| {
            encloses(&fine, x * 16 + 8, y * 16 + 8).then_some(v / 2 + 128)
        });
    }

    pub fn line(&mut self, points: &[i32]) {
        for pair in points.as_chunks::<2>().0.windows(2) {
            let ([ax, ay], [bx, by]) = (pair[0], pair[1]);
            let steps = (bx - ax).abs().max((by - ay).abs()).max(1);
            for step in 0..=steps {
                let along =
                    |from: i32, to: i32| from + ((to - from) * step * 2 + steps).div_euclid(steps * 2);
                self.dab(along(ax, bx), along(ay, by), step * 256 / steps, 0);
            }
        }
    }

    /// Rolling ground from a skyline downwards, with a lit rim.
    pub fn hills(&mut self, [level, rise, cell, deep]: [i32; 4]) {
        for x in 0..WIDTH {
            let top = level + noise(x, level * 7, (cell, 1)) * rise / 128;
            for y in top..HEIGHT {
                self.dab(x, y, if y == top { -64 } else { (y - top) * 256 / deep.max(1) }, 0);
            }
        }
    }

    /// Mountains, whose faces to the left of each spur catch the light.
    pub fn peaks(&mut self, [foot, rise, cell, seed]: [i32; 4]) {
        let height = |x: i32| {
            let column = x.div_euclid(cell);
            let part = x.rem_euclid(cell) * 256 / cell;
            let corner = |n: i32| {
                let n = n.rem_euclid(WIDTH / cell);
                hash(n, seed) / 2 + n % 2 * 110 + 20
            };
            mix(corner(column), corner(column + 1), part)
        };
        for x in 0..WIDTH {
            let top = foot - height(x) * rise / 256 + rough(x, seed, (10, 1)) / 40;
            for y in top..HEIGHT.min(foot + 40) {
                let spur = x + rough(x, y, (16, 10)) * (y - top + 6).min(24) / 220;
                let shadow = if height(spur + 1) > height(spur - 1) { 0 } else { 130 };
                let haze = ((y - foot + rise) * 256 / rise).clamp(0, 256);
                self.dab(x, y, mix(shadow + haze / 3, 190, haze * haze / 256), 0);
            }
        }
    }

    /// An aurora: rays that stand on a wavering hem.
    pub fn curtain(&mut self, [level, sway, cell, tall]: [i32; 4]) {
        for x in 0..WIDTH {
            let hem = level + noise(x, level, (cell, 1)) * sway / 128;
            let rays = (tall + rough(x, level, (8, 1)) * tall / 220).max(1);
            for y in hem - rays..hem {
                self.dab(x, y, (hem - y) * 256 / rays, 0);
            }
        }
    }

    /// Single pixels scattered over a box: stars, pebbles, flowers. The faint ones are the most common.
    pub fn specks(&mut self, [left, top, width, height]: [i32; 4], count: i32) {
        for n in 0..count {
            let pick = |axis: i32, size: i32| (hash(n, count + axis) * 256 + hash(axis, n)) * size / 65536;
            self.dab(left + pick(1, width), top + pick(2, height), (hash(n, 3) * 256).isqrt(), 0);
        }
    }

    /// Draws a dark line round everything on the plane.
    pub fn outline(&mut self) {
        for y in 0..HEIGHT {
            for x in 0..WIDTH {
                if !matches!(self.get(x, y), 0 | INK) {
                    self.ink_around(x, y);
                }
            }
        }
    }

    fn ink_around(&mut self, x: i32, y: i32) {
        for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            if self.get(x + dx, y + dy) == 0 {
                self.set(x + dx, y + dy, INK);
            }
        }
    }
}
