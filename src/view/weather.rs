//! The planes above the action: cloud shadows and fireflies, blown sand, snow, and rising spores. Each
//! mote's place is a function of the time and of how far the wind has blown, and nearer motes move faster.

use vblank::{Canvas, Flip, Ink, Pixmap, Point, Vec2};

use super::ground::HORIZON;
use super::light::LIGHTS;
use super::marks::{self, around};
use super::terrain::{Dice, picture, reach, wave};
use super::{FIELD_HEIGHT, WIDTH};
use crate::cast::ramps::{CYAN, ICE, LIME, MAGENTA, SAND, SNOW, STEEL, WHITE};
use crate::pictures::grain::{hash, threshold};
use crate::rules::World;

const CLOUD: (i32, i32) = (120, 44);

pub struct Weather {
    world: World,
    /// The shape of a cloud's shadow, or of a bank of mist.
    cloud: Pixmap,
    /// How far gusts have carried the air, in sixteenths of a pixel.
    blown: Point,
    wind: Vec2,
}

impl Weather {
    pub fn new(world: World) -> Self {
        let (middle, dice) = (Point::new(CLOUD.0 / 2, CLOUD.1 / 2), Dice(world as i32));
        let cloud = picture(CLOUD, &|x, y| {
            let depth = 200 - reach(x, y, middle, (middle.x, middle.y)) + dice.noise(x, y, (16, 8)) * 2 / 5;
            u8::from(depth > threshold(x, y) * 3)
        });
        Self { world, cloud, blown: Point::ZERO, wind: Vec2::ZERO }
    }

    /// Lets one tick's wind, in pixels a second, carry the air along.
    pub fn blow(&mut self, wind: Vec2) {
        self.wind = wind;
        self.blown += wind.round();
    }

    /// Draws what falls on the field and all that stands there.
    pub fn draw_shade(&self, canvas: &mut Canvas, time: i32) {
        let ink = match self.world {
            World::Farm => Ink::Shade(LIGHTS.dim.clone()),
            World::Alien => Ink::Shade(LIGHTS.lift.clone()),
            World::Desert => return draw_vulture(canvas, time),
            World::Polar => return,
        };
        for (n, flip) in [(0, Flip::None), (1, Flip::horizontal_if(true))] {
            let travelled = time / (130 - n * 30) + n * 250 + 130;
            let (lap, x) = (travelled / (WIDTH + CLOUD.0), travelled % (WIDTH + CLOUD.0));
            canvas.blit_with(&self.cloud, (x - CLOUD.0, HORIZON + 6 + n * 60 + hash(lap, n) / 6), flip, &ink);
        }
    }

    /// Draws what is in the air.
    pub fn draw_motes(&self, canvas: &mut Canvas, time: i32) {
        let drift = |n: i32, dx: i32, dy: i32| {
            let x = hash(n, 1) * 5 / 4 + dx;
            Point::new((x + 8).rem_euclid(WIDTH + 16) - 8, (hash(n, 2) + dy).rem_euclid(FIELD_HEIGHT))
        };
        match self.world {
            World::Farm => (0..14).for_each(|n| {
                let at = drift(n, wave(time / (23 + n) + n * 40, 18), wave(time / (37 - n) + n * 90, 9));
                draw_glimmer(canvas, at, wave(time / 11 + n * 53, 4), LIME.at(6));
            }),
            World::Desert => (0..26).for_each(|n| {
                let near = 1 + n % 3;
                let at = drift(n, time * (near + 1) / 36, time / 160 + wave(time / 9 + n * 40, 3));
                if at.y > HORIZON {
                    canvas.line(at, at - Point::new(near * 3, 0), &LIGHTS.lift);
                    canvas.point(at, SAND.at(7));
                }
            }),
            World::Polar => (0..96).for_each(|n| {
                let near = 1 + n % 8 / 4 + n % 8 / 7;
                let blown = self.blown * near;
                let sway = wave(time / 10 + n * 37, 1 + near) - time * near / 170;
                let at = drift(n, sway + blown.x / 40, time * (near + 1) / 120 + blown.y / 40);
                let colour = [SNOW.at(6), ICE.at(6), WHITE][near as usize - 1];
                canvas.line(at, at - (self.wind * near / 16).round(), colour);
                if near == 3 {
                    canvas.fill_rect((at.x, at.y, 2, 2), STEEL.at(6));
                    canvas.point(at, WHITE);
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

fn draw_glimmer(canvas: &mut Canvas, at: Point, strength: i32, colour: u8) {
    if strength > 1 {
        marks::pool(canvas, at, (strength - 1, strength - 1), 0, &LIGHTS.lift);
        canvas.fill_ellipse(around(at, 1, 1), &LIGHTS.lift);
    }
    if strength > 0 {
        canvas.point(at, colour);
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
