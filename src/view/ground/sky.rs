//! What the four skies have in common: a gradient, stars, and globes lit from the top left.

use vblank::Point;

use super::HORIZON;
use crate::cast::Ramp;
use crate::cast::ramps::{NIGHT, STEEL};
use crate::view::terrain::{STEP, Terrain, Tone, reach};

/// Fills the sky from the shade `top` down to the shade `bottom`, with streaks of thin cloud.
pub fn gradient(terrain: &mut Terrain, ramp: Ramp, top: i32, bottom: i32) {
    let dice = terrain.dice();
    terrain.paint(0..HORIZON, &|x, y, _| {
        let streak = dice.noise(x + y * 5, y, (40, 3)) / 14;
        Some((ramp, top * STEP + (bottom - top) * STEP * y / (HORIZON - 4) + streak))
    });
}

pub fn stars(terrain: &mut Terrain, count: i32) {
    for (n, at) in terrain.dice().scatter(1, count, 0..HORIZON - 8).enumerate() {
        let art = match n % 12 {
            0 => ".j. j7j .j.",
            1..4 => "5",
            4..8 => "l",
            _ => "j",
        };
        terrain.stamp(at, art, [STEEL, NIGHT]);
    }
}

/// A disc whose brush is told how far, from -256 to 256, each pixel is turned away from the light.
pub fn globe(terrain: &mut Terrain, centre: Point, radius: i32, brush: &dyn Fn(i32, i32, i32) -> Tone) {
    let light = Point::new(centre.x - radius / 2, centre.y - radius / 2);
    terrain.paint(centre.y - radius..(centre.y + radius + 1).min(HORIZON), &|x, y, _| {
        let inside = (x - centre.x).pow(2) + (y - centre.y).pow(2) < radius * radius + radius / 2;
        inside.then(|| brush(x, y, reach(x, y, light, (radius, radius)) - 200))
    });
}
