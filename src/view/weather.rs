//! The planes above the action: cloud shadows and fireflies, blown sand, snow, and rising spores. Each
//! mote's place is a function of the time and of how far the wind has blown, and nearer motes move faster.

use vblank::{Canvas, Point, Vec2};

use super::ground::HORIZON;
use super::light::LIGHTS;
use super::marks;
use super::terrain::{Dice, wave};
use super::{FIELD_HEIGHT, WIDTH};
use crate::cast::ramps::{CYAN, ICE, LIME, MAGENTA, SAND, SNOW, STEEL, WHITE};
use crate::pictures::grain::hash;
use crate::rules::World;

const CLOUD: (i32, i32) = (140, 36);

pub struct Weather {
    world: World,
    /// The middle and the half width of each row of a cloud's shadow, or of a bank of mist.
    cloud: [(i32, i32); CLOUD.1 as usize],
    /// The sum of every tick's wind.
    blown: Point,
    wind: Point,
}

impl Weather {
    pub fn new(world: World) -> Self {
        let dice = Dice(world as i32);
        let cloud = std::array::from_fn(|row| {
            let row = row as i32;
            let billow = (row * (CLOUD.1 - row)).isqrt() * 2 + dice.noise(0, row, (1, 5)) / 12;
            (dice.noise(9, row, (1, 9)) / 8, billow)
        });
        Self { world, cloud, blown: Point::ZERO, wind: Point::ZERO }
    }

    /// Lets one tick's wind, in pixels a second, carry the air along.
    pub fn blow(&mut self, wind: Vec2) {
        self.wind = wind.round();
        self.blown += self.wind;
    }

    /// Draws what falls on the field and all that stands there.
    pub fn draw_shade(&self, canvas: &mut Canvas, time: i32) {
        let table = match self.world {
            World::Farm => &LIGHTS.dim,
            World::Alien => &LIGHTS.lift,
            World::Desert => return draw_vulture(canvas, time),
            World::Polar => return,
        };
        for (n, mirror) in [(0, 1), (1, -1)] {
            let travelled = time / (130 - n * 30) + n * 250 + 130;
            let lap = travelled / (WIDTH + CLOUD.0);
            let x = travelled % (WIDTH + CLOUD.0);
            for (y, &(middle, half)) in (HORIZON + 6 + n * 60 + hash(lap, n) / 6..).zip(&self.cloud) {
                marks::soft_run(canvas, x - CLOUD.0 / 2 + middle * mirror, y, half, 8, table);
            }
        }
    }

    /// Draws what is in the air.
    pub fn draw_motes(&self, canvas: &mut Canvas, time: i32) {
        let drift = |n: i32, dx: i32, dy: i32| {
            let x = hash(n, 1) * 5 / 4 + dx;
            Point::new((x + 8).rem_euclid(WIDTH + 16) - 8, (hash(n, 2) + dy).rem_euclid(FIELD_HEIGHT))
        };
        match self.world {
            World::Farm => (0..7).for_each(|n| {
                let at = drift(n, wave(time / (23 + n) + n * 40, 18), wave(time / (37 - n) + n * 90, 9));
                draw_glimmer(canvas, at, wave(time / 11 + n * 53, 4), LIME.at(4));
            }),
            World::Desert => (0..26).for_each(|n| {
                let near = 1 + n % 3;
                let at = drift(n, time * (near + 1) / 36, time / 160 + wave(time / 9 + n * 40, 3));
                if at.y > HORIZON {
                    marks::light_run(canvas, at.x - near * 3, at.x, at.y, &LIGHTS.lift, 16);
                    canvas.point(at, SAND.at(7));
                }
            }),
            World::Polar => (0..96).for_each(|n| {
                let near = 1 + n % 8 / 4 + n % 8 / 7;
                let blown = self.blown * near;
                let sway = wave(time / 10 + n * 37, 1 + near) - time * near / 170;
                let at = drift(n, sway + blown.x / 40, time * (near + 1) / 120 + blown.y / 40);
                let colour = [SNOW.at(6), ICE.at(6), WHITE][near as usize - 1];
                // A gust draws the flakes out into streaks.
                let trail = if self.wind == Point::ZERO { 1 } else { 2 * near };
                (0..trail).for_each(|back| {
                    canvas.point((at.x - self.wind.x * back / 40, at.y - self.wind.y * back / 40), colour)
                });
                if near == 3 {
                    [(1, 0), (0, 1), (1, 1)]
                        .into_iter()
                        .for_each(|(dx, dy)| canvas.point((at.x + dx, at.y + dy), STEEL.at(6)));
                }
            }),
            World::Alien => (0..24).for_each(|n| {
                let at = drift(n, wave(time / 17 + n * 61, 6), -time * (2 + n % 3) / 300);
                draw_glimmer(
                    canvas,
                    at,
                    1 + wave(time / 13 + n * 53, 2),
                    [CYAN, MAGENTA][n as usize % 2].at(5),
                );
            }),
        }
    }
}

fn draw_glimmer(canvas: &mut Canvas, Point { x, y }: Point, strength: i32, colour: u8) {
    let lift = &LIGHTS.lift;
    for reach in 1..strength.min(3) {
        for dy in -reach..=reach {
            let half = reach - dy.abs();
            for dx in -half..half + 1 {
                canvas.point((x + dx, y + dy), lift);
            }
        }
    }
    if strength > 0 {
        canvas.point((x, y), colour);
    }
}

/// The shadow of a bird that wheels somewhere overhead.
fn draw_vulture(canvas: &mut Canvas, time: i32) {
    let turn = time / 70;
    let lap = marks::orbit(Point::ZERO, turn, 110);
    let at = Point::new(160 + lap.x, 104 + lap.y / 2);
    let span = 12 + wave(time / 5, 1);
    let corner = |(bearing, length)| marks::orbit(at, turn + 64 + bearing, length);
    for side in [-1, 1] {
        let wing = [(0, 2), (side * 60, span), (side * 80, span), (side * 110, 3)];
        marks::wedge(canvas, &wing.map(corner), &LIGHTS.dim, 16);
    }
    marks::wedge(canvas, &[(0, 6), (118, 8), (-118, 8)].map(corner), &LIGHTS.dim, 16);
}
