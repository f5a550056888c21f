//! The alien pasture: scaly violet turf, beds of moss and glowing veins, under a ringed planet.

use vblank::Point;

use super::{HORIZON, sky};
use crate::cast::ramps::{AURORA, CREAM, CYAN, MAGENTA, ORANGE, PLUM, PURPLE, TEAL};
use crate::pictures::grain::hash;
use crate::root::root;
use crate::view::FIELD_HEIGHT;
use crate::view::terrain::{STEP, Terrain, reach, wave};

const SPROUTS: [&str; 3] = [".4. .d. .c. -=-", "4...3 d.4.c .cdc. .-=-.", ".dd. d..3 c... c-.."];
const FRONDS: [&str; 2] = [". . .4..3. ..33.. .111..", ".44.... ...3.43 43.33.. ..333.. .11111."];
const TOADSTOOL: &str = "..5444.. .444333. 33322221 ...11... ...1.... ...1.... ...11...";

pub fn ground(terrain: &mut Terrain, variant: i32) {
    horizon(terrain, variant);
    let dice = terrain.dice();
    let lush = [44, 14, 24, 30, 20, 44][variant as usize];
    let moss = |x, y: i32| dice.rough(x, y + 300, (64, 36)) - lush - (40 - y).max(0) * 6;
    terrain.paint(HORIZON..FIELD_HEIGHT, &|x, y, _| {
        // The scales shrink towards the horizon.
        let cell = dice.cell(x, y + root(y * 64), 20);
        let base = 74 + (dice.noise(x + 5, y + 5, (64, 32)) - dice.noise(x, y, (64, 32))) / 3;
        let moss = moss(x, y);
        Some(match cell.rim {
            // Moss creeps along the cracks before it covers the scales, and glows where it is thinnest.
            ..5 if (-26..0).contains(&moss) => (TEAL, 3 * STEP + moss),
            rim if rim < moss => (TEAL, 34 + dice.noise(x, y, (10, 5)) / 20 - (12 - moss + rim).max(0)),
            ..5 => (PLUM, base - 17),
            5..16 => (PLUM, base - (cell.below * 2).clamp(-10, 6)),
            _ => (PLUM, base - cell.below / 2),
        })
    });
    terrain.strew(70, PLUM, &[".--. -..+ .++.", "+ -", "-- ++"], [PLUM; 2]);
    terrain.plant(&FRONDS, [TEAL; 2], &|_, at| {
        if hash(at.y, at.x) < 90 { (moss(at.x, at.y) - 8).div_euclid(30) } else { -1 }
    });
    terrain.strew(70, TEAL, &SPROUTS, [CYAN, TEAL]);
    terrain.strew(16, PLUM, &SPROUTS, [MAGENTA, PURPLE]);
    for at in dice.scatter(2, 14, HORIZON - 4..HORIZON + 1) {
        terrain.stamp(at, TOADSTOOL, [TEAL; 2]);
    }
}

fn horizon(terrain: &mut Terrain, variant: i32) {
    let dice = terrain.dice();
    sky::gradient(terrain, TEAL, -1, 4);
    sky::stars(terrain, 50);
    let planet = Point::new(236 - variant * 26, 11);
    let ring = |terrain: &mut Terrain, near: bool| {
        terrain.paint(0..HORIZON, &|x, y, _| {
            let tilted = y * 6 + (x - planet.x);
            let band = reach(x, tilted, Point::new(planet.x, planet.y * 6), (30, 30));
            ((170..256).contains(&band) && (tilted > planet.y * 6) == near).then_some((CREAM, 150 - band / 3))
        });
    };
    ring(terrain, false);
    sky::globe(terrain, planet, 11, &|x, y, turned| (ORANGE, 66 - turned / 5 + wave((y * 6 + x) * 9, 10)));
    ring(terrain, true);
    sky::globe(terrain, Point::new(planet.x + 52, 6), 3, &|_, _, turned| (MAGENTA, 80 - turned / 5));
    for (layer, shade) in [(0, 2 * STEP), (1, STEP)] {
        let spire = |x| {
            let height = (dice.noise(x, 20 + layer, (5, 1)) - 10).max(0);
            20 + layer * 2 - height * height / 1000 + dice.noise(x, 30 + layer, (32, 1)) / 60
        };
        terrain.ridge(HORIZON + layer, &spire, &|x, y, depth| {
            ([PURPLE, PLUM][layer as usize], shade + if y < spire(x - 1) || depth == 0 { STEP } else { 0 })
        });
    }
}

/// Tendrils with lamps at their tips.
pub fn foreground(terrain: &mut Terrain) {
    let dice = terrain.dice();
    for (n, at) in (0..).zip(dice.scatter(3, 90, 2..8)) {
        let length = at.y + super::corner_rise(at.x) * (1 + n % 3) / 2;
        let place = |up| Point::new(at.x + wave(up * 14 + n * 50, up) / 4, FIELD_HEIGHT - 1 - up);
        for up in 0..length {
            terrain.stamp(place(up), if up * 2 < length { "300" } else { "30" }, [PURPLE; 2]);
        }
        if n % 3 == 2 {
            let lamp = [".2. 2a2 .1.", ".2. 2d2 .1.", ".2. 2g2 .1."][hash(n, 0) as usize % 3];
            terrain.stamp(place(length + 1), lamp, [TEAL, AURORA]);
        }
    }
    let bank = |x| FIELD_HEIGHT - 1 - super::corner_rise(x) / 2 - wave(x * 10, 2).abs();
    terrain.ridge(FIELD_HEIGHT, &bank, &|_, _, depth| (PURPLE, if depth == 0 { 2 * STEP } else { 0 }));
}
