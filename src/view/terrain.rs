//! A picture in the making, kept as a ramp and a fine shade for each pixel. Because the shade is still a
//! number, light, shadow and small details can be added to whatever lies there; dithering comes last.

use std::ops::Range;
use std::sync::LazyLock;

use vblank::{Angle, Fixed, Pixmap, Point};

use super::ground::HORIZON;
use super::{FIELD_HEIGHT, WIDTH};
use crate::cast::Ramp;
use crate::cast::ramps::{GRASS, GREEN, NIGHT, PLUM, SAND, SNOW};
use crate::pictures::grain::{self, within};
use crate::root::root;

/// One step of a ramp, in the units of a shade.
pub const STEP: i32 = 16;

/// A ramp, and a shade of it in sixteenths of a step.
pub type Tone = (Ramp, i32);

/// The whole field. What has not been painted is transparent.
pub struct Terrain {
    tones: Vec<Option<(Ramp, i16)>>,
    dice: Dice,
}

/// A level's own noise and luck.
#[derive(Clone, Copy)]
pub struct Dice(pub i32);

impl Dice {
    /// A number within `range`, always the same for the same `salt`.
    pub fn roll(self, salt: i32, range: Range<i32>) -> i32 {
        let wide = grain::hash(salt, self.0) << 8 | grain::hash(self.0 + 77, salt * 3 + grain::hash(salt, 5));
        range.start + ((wide * (range.end - range.start)) >> 16)
    }

    /// Smooth noise from -128 to 127.
    pub fn noise(self, x: i32, y: i32, cell: (i32, i32)) -> i32 {
        grain::noise(x, y + self.0 * 613, cell)
    }

    /// Noise with finer noise on top.
    pub fn rough(self, x: i32, y: i32, cell: (i32, i32)) -> i32 {
        grain::rough(x, y + self.0 * 613, cell)
    }

    /// Points strewn over these rows.
    pub fn scatter(self, salt: i32, count: i32, rows: Range<i32>) -> impl Iterator<Item = Point> {
        (salt * 4096..salt * 4096 + count)
            .map(move |n| Point::new(self.roll(2 * n, 0..WIDTH), self.roll(2 * n + 1, rows.clone())))
    }

    /// Splits the plane into uneven cells, like dried mud.
    pub fn cell(self, x: i32, y: i32, size: i32) -> Cell {
        // The ground is seen at a slant, so cells are wider than they are tall.
        let y = y * 3 / 2;
        let mut nearest = i32::MAX;
        let mut second = i32::MAX;
        let mut below = 0;
        let own_column = x / size;
        let own_row = y / size;
        for row in own_row - 1..own_row + 2 {
            for column in own_column - 1..own_column + 2 {
                let luck = grain::hash(column + self.0, row);
                let dx = x - column * size - (((luck & 15) * size) >> 4);
                let dy = y - row * size - (((luck >> 4) * size) >> 4);
                let distance = dx * dx + dy * dy;
                second = second.min(distance.max(nearest));
                if distance < nearest {
                    nearest = distance;
                    below = dy + dx / 2;
                }
            }
        }
        Cell { rim: root(second * 16) - root(nearest * 16), below }
    }
}

/// Works out `height` once for each pixel of the ground and the two rows above it, for a painter that looks at
/// a pixel's neighbours too.
pub fn survey(height: &dyn Fn(i32, i32) -> i32) -> impl Fn(i32, i32) -> i32 + use<> {
    const TOP: i32 = HORIZON - 2;
    let heights: Vec<_> = (TOP * WIDTH..FIELD_HEIGHT * WIDTH).map(|n| height(n % WIDTH, n / WIDTH)).collect();
    move |x, y| heights[((within(y, TOP, FIELD_HEIGHT - 1) - TOP) * WIDTH + within(x, 0, WIDTH - 1)) as usize]
}

/// A pixel's place in its cell.
pub struct Cell {
    /// How far it is from the nearest crack, in eighths of a pixel.
    pub rim: i32,
    /// How far it lies from the cell's middle, away from the light.
    pub below: i32,
}

/// A sine wave of this `height` whose period is 256.
pub fn wave(phase: i32, height: i32) -> i32 {
    static SINES: LazyLock<[Fixed; 256]> =
        LazyLock::new(|| std::array::from_fn(|phase| Angle::from_bits((phase << 8) as u16).sin()));
    (SINES[phase as usize & 255] * height).round()
}

/// How far a pixel is from `centre`, where 256 is the rim of an ellipse with these radii.
pub fn reach(x: i32, y: i32, centre: Point, radii: (i32, i32)) -> i32 {
    let (dx, dy) = ((x - centre.x) * 256 / radii.0, (y - centre.y) * 256 / radii.1);
    let (dx, dy) = (within(dx, -9999, 9999), within(dy, -9999, 9999));
    root(dx * dx + dy * dy)
}

impl Terrain {
    pub fn new(dice: Dice) -> Self {
        Self { tones: vec![None; (WIDTH * FIELD_HEIGHT) as usize], dice }
    }

    pub fn dice(&self) -> Dice {
        self.dice
    }

    #[inline(always)]
    fn place(x: i32, y: i32) -> Option<usize> {
        ((0..WIDTH).contains(&x) && (0..FIELD_HEIGHT).contains(&y)).then(|| (y * WIDTH + x) as usize)
    }

    #[inline(always)]
    pub fn get(&self, x: i32, y: i32) -> Option<Tone> {
        self.tones[Self::place(x, y)?].map(|(ramp, shade)| (ramp, shade.into()))
    }

    /// Whether this point is painted in this ramp.
    pub fn is(&self, at: Point, ramp: Ramp) -> bool {
        self.get(at.x, at.y).is_some_and(|tone| tone.0 == ramp)
    }

    #[inline(always)]
    pub fn put(&mut self, x: i32, y: i32, (ramp, shade): Tone) {
        if let Some(place) = Self::place(x, y) {
            self.tones[place] = Some((ramp, shade as i16));
        }
    }

    pub fn lighten(&mut self, x: i32, y: i32, amount: i32) {
        if let Some((ramp, shade)) = self.get(x, y) {
            self.put(x, y, (ramp, shade + amount));
        }
    }

    /// Offers each pixel of these rows to `brush`, with its tone so far.
    pub fn paint(&mut self, rows: Range<i32>, brush: &dyn Fn(i32, i32, Tone) -> Option<Tone>) {
        for y in rows.start.max(0)..rows.end.min(FIELD_HEIGHT) {
            paint_row(&mut self.tones[(y * WIDTH) as usize..][..WIDTH as usize], y, brush);
        }
    }

    /// Paints each column from the row that `top` gives down to `bottom`. The brush is told the depth.
    pub fn ridge(&mut self, bottom: i32, top: &dyn Fn(i32) -> i32, brush: &dyn Fn(i32, i32, i32) -> Tone) {
        for x in 0..WIDTH {
            let top = top(x);
            for y in top..bottom {
                self.put(x, y, brush(x, y, y - top));
            }
        }
    }

    /// A soft pool of light, or of shade if `amount` is negative.
    pub fn pool(&mut self, centre: Point, radii: (i32, i32), amount: i32) {
        for y in centre.y - radii.1..=centre.y + radii.1 {
            for x in centre.x - radii.0..=centre.x + radii.0 {
                self.lighten(x, y, amount * (256 - reach(x, y, centre, radii)).clamp(0, 192) / 192);
            }
        }
    }

    /// Draws a small detail whose rows are parted by spaces. `0` to `7` are shades of the first ramp and
    /// `a` to `h` of the second; `+` and `*` lighten what is there, and `-` and `=` darken it.
    pub fn stamp(&mut self, at: Point, art: &str, ramps: [Ramp; 2]) {
        for (y, row) in (at.y..).zip(art.as_bytes().split(|&symbol| symbol == b' ')) {
            for (x, &symbol) in (at.x..).zip(row) {
                match symbol {
                    b'0'..=b'9' => self.put(x, y, (ramps[0], i32::from(symbol - b'0') * STEP)),
                    b'a'..=b'n' => self.put(x, y, (ramps[1], i32::from(symbol - b'a') * STEP)),
                    b'+' => self.lighten(x, y, STEP),
                    b'*' => self.lighten(x, y, 2 * STEP),
                    b'-' => self.lighten(x, y, -STEP),
                    b'=' => self.lighten(x, y, -2 * STEP),
                    _ => {}
                }
            }
        }
    }

    /// Stamps `count` details, taken in turn from `arts`, wherever they fall on the ramp `on`.
    pub fn strew(&mut self, count: i32, on: Ramp, arts: &[&str], ramps: [Ramp; 2]) {
        let salt = count + i32::from(ramps[0].first());
        let places = self.dice.scatter(salt, count, HORIZON + 6..FIELD_HEIGHT);
        for (at, art) in places.zip(arts.iter().cycle()) {
            if self.is(at, on) && self.is(Point::new(at.x + 4, at.y + 3), on) {
                self.stamp(at, art, ramps);
            }
        }
    }

    /// Plants rows of `clumps` from the back to the front. `vigour` picks one for each spot, or none if negative.
    pub fn plant(&mut self, clumps: &[&str], ramps: [Ramp; 2], vigour: &dyn Fn(&Self, Point) -> i32) {
        for y in (HORIZON + 6..FIELD_HEIGHT).step_by(3) {
            for x in (-6..WIDTH).step_by(6) {
                let luck = grain::hash(x, y);
                let foot = Point::new(x + luck % 5, y + luck / 128);
                if let Ok(size) = usize::try_from(vigour(self, foot)) {
                    self.stamp(foot - Point::new(3, 4), clumps[size.min(clumps.len() - 1)], ramps);
                }
            }
        }
    }

    /// The finished picture of these rows.
    pub fn dither(&self, rows: Range<i32>) -> Pixmap {
        let colour = |x, y, (ramp, shade): Tone| match grain::round(shade, x, y) {
            // A ground's ramp is short, so deep shadow and bright light carry on in a neighbouring one.
            step @ ..0 if ramp == SNOW => NIGHT.at(6 + step),
            step @ ..0 if ramp == SAND => PLUM.at(2 + step),
            step @ 8.. if ramp == GRASS => GREEN.at(step - 3),
            step => ramp.at(step),
        };
        picture((WIDTH, rows.end - rows.start), &|x, y| {
            self.get(x, rows.start + y).map_or(0, |tone| colour(x, y, tone))
        })
    }
}

fn paint_row(tones: &mut [Option<(Ramp, i16)>], y: i32, brush: &dyn Fn(i32, i32, Tone) -> Option<Tone>) {
    for (tone, x) in tones.iter_mut().zip(0..) {
        let (ramp, shade) = tone.unwrap_or((NIGHT, 0));
        if let Some((ramp, shade)) = brush(x, y, (ramp, shade.into())) {
            *tone = Some((ramp, shade as i16));
        }
    }
}

/// A pixmap no larger than the screen.
pub fn picture((width, height): (i32, i32), colour: &dyn Fn(i32, i32) -> u8) -> Pixmap {
    let Ok(pixmap) = Pixmap::from_fn((width.clamp(1, WIDTH), height.clamp(1, FIELD_HEIGHT)), colour) else {
        unreachable!("the size has just been clamped")
    };
    pixmap
}
