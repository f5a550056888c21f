//! The beam-up. The ground inside the loop shimmers and the rope draws tight; each animal floats up a
//! pillar of light, then shrinks along a ray into the saucer. The more there are, the taller the
//! pillars, until they reach the mothership and a star of rays wheels behind them.

use vblank::{Angle, Canvas, Fixed, Ink, Point, Rect, Transform};

use super::light::LIGHTS;
use super::marks::{self, around, between, orbit, sideways};
use super::terrain::{picture, wave};
use crate::cast::ramps::{BEAM, MAGENTA, TEAL, WHITE};
use crate::cast::{Pose, clip};
use crate::pictures::grain::hash;
use crate::rules::{Actor, Player};

/// The sizes of catch at which the show grows.
pub const GOOD: i32 = 3;
pub const GREAT: i32 = 5;
pub const HUGE: i32 = 8;

/// How long an animal takes to fly from the top of its pillar to the saucer, in milliseconds.
const FLIGHT: i32 = 260;

/// The ground inside a closed loop.
pub struct Shimmer {
    outline: Vec<Point>,
    bounds: Rect,
    /// The inside, as the left end of each run of pixels and the column of its right end.
    runs: Vec<(Point, i32)>,
    count: i32,
    /// Whether it may light the whole area, which counts as a large flash.
    bright: bool,
}

impl Shimmer {
    pub fn new(outline: &[Point], count: i32, bright: bool) -> Self {
        let bounds = outline.iter().map(|&at| around(at, 0, 0)).reduce(Rect::union).unwrap_or_default();
        let mut stencil = Canvas::from(picture((bounds.width, bounds.height), &|_, _| 0));
        stencil.set_origin(-bounds.top_left());
        stencil.fill_polygon(outline, WHITE);
        let mut runs = Vec::new();
        stencil.for_each_row(bounds, |mut start, row| {
            for run in row.chunk_by(|a, b| a == b) {
                runs.extend((run[0] == WHITE).then_some((start, start.x + run.len() as i32 - 1)));
                start.x += run.len() as i32;
            }
        });
        Self { outline: outline.to_vec(), bounds, runs, count, bright }
    }

    pub fn life(&self) -> i32 {
        if self.count == 0 { 260 } else { 560 + self.count.min(HUGE) * 50 }
    }

    pub fn draw_floor(&self, canvas: &mut Canvas, age: i32) {
        let lights = &*LIGHTS;
        let centre = self.bounds.centre();
        let left = 256 - age * 256 / self.life();
        if self.bright && self.count >= HUGE {
            for ray in 0..10 {
                let [a, b] = [-1, 1]
                    .map(|side| orbit(centre, ray * 256 / 10 + age / 24 + side * left / 44, 60 + age / 3));
                marks::wedge(canvas, &[centre, a, b], &lights.lift, 16);
            }
        }
        let table = if self.bright { &lights.beam } else { &lights.lift };
        for &(start, right) in &self.runs {
            // Bands of light climb the area while the dither thins out.
            let band = (start.y + age / 22) & 7;
            let table = if self.bright && band == 0 && left > 120 { &lights.blaze } else { table };
            marks::light_run(
                canvas,
                start.x,
                right,
                start.y,
                table,
                (left / 9 - band) / if self.bright { 1 } else { 9 },
            );
        }
        for ring in
            0..[GOOD, GREAT, HUGE].iter().filter(|&&size| self.bright && self.count >= size).count() as i32
        {
            let spread = age - ring * 110;
            if (0..340).contains(&spread) {
                let edge =
                    around(centre, self.bounds.width / 2 + spread / 7, self.bounds.height / 2 + spread / 10);
                canvas.ellipse(edge, TEAL.at(7 - spread / 110));
                canvas.ellipse(edge.grown(-1), &lights.beam);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, age: i32) {
        let centre = self.bounds.centre();
        // An empty loop snaps shut; a full one holds, then goes out.
        let tight = if self.count == 0 { age * age / 280 } else { 0 };
        let fading = age * 8 / self.life();
        if fading < 6 {
            let next = self.outline.iter().cycle().skip(1);
            for (&from, &to) in self.outline.iter().zip(next) {
                let [from, to] = [from, to].map(|at| between(at, centre, tight));
                canvas.line(from + Point::new(1, 1), to + Point::new(1, 1), TEAL.at(4 - fading));
                canvas.line(from, to, if fading < 2 { WHITE } else { TEAL.at(9 - fading) });
            }
        }
        for n in 0..self.count.min(12) * 4 {
            let Some(&(start, right)) = self.runs.get(hash(n, 2) as usize * self.runs.len() / 256) else {
                break;
            };
            let risen = age - hash(n, 3) * self.life() / 512;
            if (0..self.life() / 2).contains(&risen) {
                let at = start + Point::new(hash(n, 1) * (right - start.x) / 256, -risen * (2 + n % 3) / 32);
                marks::sparkle(canvas, at, (n + risen / 70) % 3, BEAM.at(n & 7));
            }
        }
    }
}

/// An animal on its way up.
pub struct Riser {
    pub actor: Actor,
    /// Whose saucer takes it.
    pub by: Player,
    /// Its place in the queue for the hatch.
    pub turn: i32,
    /// How many were caught with it.
    pub count: i32,
    /// Where the rival is, if the rival took it.
    pub thief: Option<Point>,
    /// Whether its pillar may be more than a faint one.
    pub bright: bool,
}

impl Riser {
    fn hover(&self) -> i32 {
        300 + self.turn.min(12) * 45
    }

    pub fn life(&self) -> i32 {
        self.hover() + FLIGHT
    }

    pub fn draw_pillar(&self, canvas: &mut Canvas, age: i32) {
        let lights = &*LIGHTS;
        let foot = self.actor.position.round() + Point::new(0, 7);
        let half = (age / 10).min((self.hover() + 120 - age) / 14).min(7);
        if half < 0 || self.thief.is_some() {
            return;
        }
        let height =
            if self.count >= GREAT && self.bright { foot.y + 40 } else { 44 + self.count.min(GREAT) * 7 };
        if self.bright {
            marks::pool(canvas, foot, (half + 3, half / 2), 2, &lights.blaze);
        }
        for up in 0..height.min(age).min(foot.y + 4) {
            let (y, left) = (foot.y - up, (height - up).min(32));
            let half = half * (48 + left) / 80;
            if left < 12 && up & 1 == 1 {
                continue;
            }
            if self.bright {
                marks::soft_run(canvas, foot.x, y, half, if left < 24 { half + 1 } else { 2 }, &lights.beam);
            } else {
                marks::light_run(canvas, foot.x - half / 2, foot.x + half / 2, y, &lights.beam, 2);
            }
            if self.bright && left > 16 {
                marks::soft_run(canvas, foot.x, y, half * 2 / 3, 2, &lights.blaze);
                (foot.x - half / 5..=foot.x + half / 5)
                    .for_each(|x| canvas.point((x, y), BEAM.at((-up >> 2) & 7)));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, age: i32, saucer: Point) {
        let lifted = (age.min(self.hover()) * 3 / 2).isqrt();
        let flown = (age - self.hover()).max(0) * 256 / FLIGHT;
        let hatch = self.thief.unwrap_or(saucer);
        let at = between(self.actor.position.round() - Point::new(0, lifted), hatch, flown * flown / 256);
        if flown > 0 || self.thief.is_some() {
            let side = sideways(hatch, at, 7 - flown / 48);
            marks::wedge(
                canvas,
                &[hatch, at + side, at - side],
                if self.thief.is_some() { &LIGHTS.danger } else { &LIGHTS.blaze },
                8,
            );
        }
        let frame = clip(self.actor.figure, Pose::Caught, self.actor.facing).frame_at(age as u64);
        let tilt = wave(age / 2 + self.turn * 70, 14) * i32::from(age > 120) + flown * flown / 300;
        let transform = Transform::new().scaled(Fixed::ratio(300 - flown, 300)).rotated(Angle::degrees(tilt));
        let ink = if self.thief.is_some() { Ink::Outline(MAGENTA.at(6)) } else { Ink::Plain };
        canvas.draw_frame_with(frame, at, transform, &ink);
    }
}
