//! The logo, cast in metal from flat outlines. Each word is bent into shape, given sides, bevelled by its
//! pixels' distance from the edge, and filled with the horizon that polished metal would reflect.

use super::brush::{Easel, WIDTH, encloses};
use super::grain::{dither, mix};
use super::script::numbers;
use crate::cast::ramps::{BLUE, CYAN, GOLD, INK, ORANGE, PURPLE, RED, Ramp, STEEL};

const LETTERS: &str = include_str!("../../assets/pictures/logo.txt");
const ROWS: i32 = 94;
/// How far a letter may reach outside its width, and how far down, in sixteenths.
const MARGIN: i32 = 6 * 16;
const TALLEST: i32 = 52 * 16;

struct Word {
    text: &'static str,
    left: i32,
    /// From a pixel to the letters' own space, in sixteenths.
    bend: fn(i32, i32) -> (i32, i32),
    /// Bands of reflection: the row where each ends, its ramp, and its first and last shade.
    face: [(i32, Ramp, i32, i32); 4],
    bevel: Ramp,
    side: Ramp,
    thickness: i32,
}

const WORDS: [Word; 2] = [
    Word {
        text: "RUSTLER",
        left: 19,
        bend: |x, y| {
            let arch = (x - 160) * (x - 160) / 80;
            (x * 16 + 8, (y * 16 + 8 - 37 * 16) * 48 * 16 / (37 * 16 + arch))
        },
        face: [(23, GOLD, 4, 7), (27, ORANGE, 1, 2), (36, ORANGE, 3, 5), (50, GOLD, 4, 7)],
        bevel: GOLD,
        side: RED,
        thickness: 6,
    },
    Word {
        text: "star",
        left: 79,
        bend: |x, y| (x * 16 + 8 + (y - 17) * 4, (y - 5) * 16 + 8),
        face: [(8, BLUE, 3, 6), (13, CYAN, 6, 8), (16, STEEL, 1, 2), (27, STEEL, 3, 8)],
        bevel: STEEL,
        side: PURPLE,
        thickness: 4,
    },
];

impl Word {
    /// Marks the pixels that the letters cover.
    fn stencil(&self) -> Easel {
        let mut stencil = Easel::new();
        let mut left = self.left;
        for letter in self.text.chars() {
            let line = LETTERS.lines().find(|line| line.starts_with(letter)).unwrap_or("0");
            let mut loops =
                line.split('|').map(|part| numbers(part).iter().map(|n| n * 16).collect::<Vec<_>>());
            let outline = loops.next().unwrap_or_default();
            let hole = loops.next().unwrap_or_default();
            let Some((width, outline)) = outline.split_first() else { continue };
            for y in 0..ROWS {
                for x in left - 16..left + 54 {
                    let (u, v) = (self.bend)(x, y);
                    let u = u - left * 16;
                    let is_near = (-MARGIN..width + MARGIN).contains(&u) && (-MARGIN..TALLEST).contains(&v);
                    if is_near && encloses(outline, u, v) && !encloses(&hole, u, v) {
                        stencil.set(x, y, 1);
                    }
                }
            }
            left += width / 16 + 3;
        }
        stencil
    }

    fn reflection(&self, x: i32, y: i32) -> u8 {
        let row = (self.bend)(x, y).1 + (x * 3 % 64 - 32).abs() / 2 - 8;
        let mut start = 0;
        for (end, ramp, first, last) in self.face {
            if row < end * 16 {
                return dither(
                    ramp,
                    mix(first * 16, last * 16, (row - start * 16) * 16 / (end - start)),
                    x,
                    y,
                );
            }
            start = end;
        }
        self.bevel.last()
    }

    fn cast(&self, easel: &mut Easel) {
        let stencil = self.stencil();
        let solid = |x: i32, y: i32| i32::from(stencil.get(x, y));
        let mut pixels = Vec::new();
        for y in 0..ROWS {
            pixels.extend((0..WIDTH).filter(|&x| solid(x, y) == 1).map(|x| (x, y)));
        }
        for layer in (1..=self.thickness).rev() {
            for &(x, y) in &pixels {
                let shade = (2 + solid(x + 1, y) * 2 - solid(x, y + 1)) * 16 - layer * 32 / self.thickness;
                easel.set(x + (160 - x) * layer / 220, y + layer, dither(self.side, shade, x, y + layer));
            }
        }
        for &(x, y) in &pixels {
            for (dx, dy) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                easel.set(x + dx, y + dy, INK);
            }
        }
        for &(x, y) in &pixels {
            let edge = |n| solid(x - n, y) + solid(x + n, y) + solid(x, y - n) + solid(x, y + n) < 4;
            let slope = |n| (solid(x, y + n) - solid(x, y - n)) * 3 + (solid(x + n, y) - solid(x - n, y)) * 2;
            let colour = match (edge(1), edge(2) && self.thickness > 4) {
                (true, _) => self.bevel.at(5 + slope(1)),
                (_, true) => self.bevel.at(4 + slope(2) * 2 / 3),
                _ => self.reflection(x, y),
            };
            easel.set(x, y, colour);
        }
    }
}

/// Paints the logo across the top of a plane.
pub fn paint() -> Easel {
    let mut easel = Easel::new();
    WORDS.iter().for_each(|word| word.cast(&mut easel));
    easel.outline();
    easel
}
