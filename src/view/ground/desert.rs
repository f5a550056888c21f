//! The desert base at sundown: rippled dunes, dried mud, and an airstrip or a landing pad behind the wire.

use vblank::Point;

use super::{HORIZON, sky};
use crate::cast::ramps::{CREAM, DUSK, GOLD, OLIVE, PLUM, RED, SAND, SOIL, STONE};
use crate::pictures::grain::hash;
use crate::view::terrain::{STEP, Terrain, reach, wave};
use crate::view::{FIELD_HEIGHT, WIDTH};

const TOWER: &str = "...e... .11111. 1111111 .1h1h1. .11111. ..1.1.. ..111.. ..1.1.. .1.1.1. .11.11. .1...1.";
const DISH: &str = "1...... 11..1.. 1111... .111... .11111. ..1.... .111...";
const SKULL: &str = "4.....3 4344433 .24241. ..443== ..32==. ...-...";
const RIBS: &str = ".4.4.3. 4.4.3.3 3-3-3-2 .-.-.-.";
const SCRUB: [&str; 2] = ["4..4..3 .3.3.3. ..322.. .-===--", "4.3 .32 -==-"];
const AGAVE: &str = "......3...... ..3...2...2.. ..2..32..21.. 3..2.21.21..2 .2.212111..1. .12111111.11. ..110101010.. ...0000000...";

pub fn ground(terrain: &mut Terrain, variant: i32) {
    horizon(terrain, variant);
    let dice = terrain.dice();
    terrain.paint(HORIZON..FIELD_HEIGHT, &|x, y, _| {
        // A dune climbs slowly towards the light, then drops away behind its crest.
        let drift = dice.noise(x, y, (80, 64));
        let dune = (y * 4 + x + drift + wave(x * 3, 14)).rem_euclid(230);
        let relief = if dune < 190 { dune / 10 - 6 } else { (dune - 230) / 3 - 6 };
        let ripple = (y * 16 + x * 4 + drift * 2 + wave(x * 11 + y * 3, 14)).rem_euclid(80);
        let rippled = dune < 180 && dice.noise(x, y + 300, (10, 4)) > 30;
        let shade = 62 + hash(x, y) / 40 - 3
            + relief
            + if rippled { [11, -11, 0, 0, 0][ripple as usize / 16] } else { 0 };
        let dried = dice.noise(x, y + 700, (64, 40)) - 36 - (dune - 60).max(0);
        if dried < 0 {
            return Some((SAND, shade));
        }
        let cell = dice.cell(x, y, 11);
        let crack = cell.rim < 5 && dried > 6;
        Some((SAND, if crack { shade - 24 } else { shade - (cell.below * 2).clamp(-10, 10) }))
    });
    match variant % 3 {
        0 => tyre_tracks(terrain),
        1 => airstrip(terrain),
        _ => landing_pad(terrain),
    }
    terrain.strew(110, SAND, &["*. --", "+ -", "-", ".*+. +--= .--."], [SAND; 2]);
    terrain.strew(14, SAND, &SCRUB, [OLIVE; 2]);
    terrain.strew(3, SAND, &[SKULL, RIBS], [CREAM; 2]);
    wire(terrain);
}

fn horizon(terrain: &mut Terrain, variant: i32) {
    let dice = terrain.dice();
    sky::gradient(terrain, DUSK, 2 - variant / 3, 6);
    let sun = Point::new(70 + variant * 5, 12 + variant);
    terrain.pool(sun, (70, 22), 2 * STEP);
    sky::globe(terrain, sun, 10, &|_, y, _| {
        if y > 12 && y % 3 == 0 { (DUSK, 6 * STEP) } else { (GOLD, 124 - y * 2) }
    });
    for (layer, ramp, shade) in [(0, DUSK, 3 * STEP), (1, PLUM, 5 * STEP)] {
        // Clamping noise gives a mesa its flat top and its cliffs.
        let mesa = |x: i32| {
            let height = dice.noise(x, 50 + layer, (20, 1)) - (40 - (x - sun.x).abs()).max(0) * 6;
            21 + layer - (height / 14).clamp(-1, 3) - (height - 40).clamp(0, 14) / (2 + layer)
        };
        terrain.ridge(HORIZON, &mesa, &|x, y, depth| {
            let sunlit = depth == 0 || y < mesa(x - 2);
            (ramp, shade + if sunlit { STEP } else { -(y % 3 / 2) * 8 * layer })
        });
    }
    terrain.stamp(Point::new(dice.roll(1, 250..300), 13), TOWER, [PLUM, RED]);
    terrain.stamp(Point::new(dice.roll(2, 150..230), 16), DISH, [PLUM; 2]);
}

fn tyre_tracks(terrain: &mut Terrain) {
    let dice = terrain.dice();
    for (trail, slope) in [(6, 5), (7, -6)] {
        let row = dice.roll(trail, 90..130);
        let phase = dice.roll(trail + 2, 0..256);
        for x in 0..WIDTH {
            let y = row + ((x - 160) * slope + wave(x + phase, 220)) / 16;
            if y > HORIZON + 6 && dice.noise(x, trail, (32, 1)) > -70 {
                let tread = if x % 3 == 0 { "- . + . . . . - . +" } else { "- - + . . . . - - +" };
                terrain.stamp(Point::new(x, y), tread, [SAND; 2]);
            }
        }
    }
}

/// Lays worn concrete wherever `plan` says whether a pixel is painted on, and lets the sand blow over it.
fn pave(terrain: &mut Terrain, plan: &dyn Fn(i32, i32) -> Option<bool>) {
    let dice = terrain.dice();
    terrain.paint(HORIZON + 8..FIELD_HEIGHT, &|x, y, (_, sand)| {
        let Some(painted) = plan(x, y) else { return plan(x, y - 1).map(|_| (SAND, sand - 2 * STEP)) };
        let buried = dice.rough(x + y, y + 200, (40, 16)) + hash(x, y) / 12;
        let joint = (x + y / 3) % 32 == 0 || y % 18 == 0;
        Some(match buried {
            78.. => (SAND, sand),
            66.. => (SOIL, 6 * STEP),
            _ if painted && buried < 60 => (CREAM, 2 * STEP + 4),
            _ if joint || dice.cell(x, y, 44).rim < 3 => (SOIL, 56),
            _ => (SOIL, 78 + hash((x + y / 3) / 32, y / 18) / 20 + dice.noise(x, y, (40, 2)).min(20) / 9),
        })
    });
}

fn airstrip(terrain: &mut Terrain) {
    let middle = terrain.dice().roll(3, 96..126);
    pave(terrain, &|x, y| {
        let (across, along) = ((y - middle).abs(), x + (y - middle) / 3);
        let threshold = (14..44).contains(&along) && across < 18 && across % 6 > 2;
        (across < 24).then_some(across == 21 || threshold || (across < 2 && along > 56 && along % 32 < 16))
    });
}

fn landing_pad(terrain: &mut Terrain) {
    let centre = Point::new(terrain.dice().roll(3, 140..180), 108);
    pave(terrain, &|x, y| {
        let (dx, dy) = ((x - centre.x).abs(), (y - centre.y).abs());
        let letter = dx < 16 && dy < 13 && (dx > 10 || dy < 2);
        let ring = (236..256).contains(&reach(x, y, centre, (44, 28)));
        (dx < 66 && dy < 38 && dx + dy * 3 / 2 < 104).then_some(letter || ring)
    });
}

fn wire(terrain: &mut Terrain) {
    terrain.paint(HORIZON - 3..HORIZON + 5, &|x, y, (ramp, shade)| match y - HORIZON {
        -3 | 4 => Some((SOIL, 2 * STEP)),
        _ => ((x + y) % 4 == 0 || (x - y) % 4 == 0).then_some((ramp, shade - 24)),
    });
    for x in (9..WIDTH).step_by(25) {
        let post = "5. 51 51 41 41 41 41 41 41 31 31= ..== ....=- ......-";
        terrain.stamp(Point::new(x, HORIZON - 5), post, [STONE; 2]);
        if x % 4 == 2 {
            terrain.stamp(Point::new(x + 9, HORIZON - 2), "eeeeeee e00e00d eee0eed ddddddd", [SOIL, GOLD]);
        }
    }
}

/// The lip of a canyon, in shadow, with agaves on it.
pub fn foreground(terrain: &mut Terrain) {
    let dice = terrain.dice();
    let lip = |x| FIELD_HEIGHT - 5 - super::corner_rise(x) + dice.rough(x, 5, (16, 4)) / 32;
    for at in dice.scatter(3, 9, 0..1) {
        terrain.stamp(Point::new(at.x - 6, lip(at.x) - 6), AGAVE, [OLIVE; 2]);
    }
    terrain.ridge(FIELD_HEIGHT, &lip, &|x, y, depth| {
        let cell = dice.cell(x, y, 12);
        (
            SAND,
            if depth == 0 {
                2 * STEP
            } else if cell.rim < 5 {
                -2 * STEP
            } else {
                -cell.below * 3
            },
        )
    });
}
