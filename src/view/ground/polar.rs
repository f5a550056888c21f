//! The polar night: wind-carved snow and bare ice under the aurora, ending at the open sea.

use vblank::Point;

use super::{HORIZON, sky};
use crate::cast::ramps::{AURORA, ICE, NIGHT, SNOW, STEEL, TEAL, WATER};
use crate::pictures::grain::{hash, threshold};
use crate::view::terrain::{STEP, Terrain, survey, wave};
use crate::view::{FIELD_HEIGHT, WIDTH};

const FIR: &str = "...g... ...3... ..gf3.. ..332.. .gf332. ..322.. .gff32. gf33222 ...1-== ....--.";
const FLOE: &str = ".6777665.. 4566665543 .33332222.";

pub fn ground(terrain: &mut Terrain, variant: i32) {
    horizon(terrain);
    let dice = terrain.dice();
    let thaw = [40, 14, 30, 4, 24, -16][variant as usize];
    let bare =
        survey(&|x, y| dice.rough(x + y + wave(y * 9, 4), y + 500, (80, 48)) - thaw - (56 - y).max(0) * 5);
    // The wind cuts the snow into shelves, each with a bright lip and a blue shadow under it.
    let depth = survey(&|x, y| dice.noise(x + y, y, (64, 24)) + dice.noise(x, y, (16, 8)) / 9 + y * 3 + 256);
    let shelf = |x, y| depth(x, y) / 70;
    terrain.paint(HORIZON..FIELD_HEIGHT, &|x, y, _| {
        if bare(x, y) < 0 {
            let shore = bare(x, y + 1) >= 0 || bare(x, y - 1) >= 0;
            let carved = dice.noise(x, y + 90, (40, 20)) > -30;
            let relief = match () {
                () if shore || (carved && shelf(x, y + 1) > shelf(x, y)) => 22,
                () if carved && shelf(x, y - 2) < shelf(x, y) => -13,
                () => (depth(x, y) % 70 - 35) / 4,
            };
            return Some((SNOW, 72 + hash(x, y) / 48 + relief + dice.noise(x, y, (80, 40)) / 20));
        }
        if bare(x - 1, y - 2) < 0 {
            return Some((SNOW, 2 * STEP));
        }
        let crack = dice.cell(x + dice.noise(x, y, (8, 6)) / 50, y, 36).rim < 4;
        let sheen = dice.noise(x + y * 2, 0, (10, 1)) / 10;
        Some((ICE, if crack { 56 } else { 42 + sheen - bare(x, y).min(80) / 7 }))
    });
    terrain.strew(70, SNOW, &["..++++.. ++----++", "+++... .---++", ".++ +--"], [SNOW; 2]);
    terrain.strew(60, SNOW, &["7", "*", "*", ".+. +7+ .+."], [SNOW; 2]);
    terrain.strew(50, ICE, &["..+ .+. +..", "+", "...+ ..+. .+.+ +.+."], [ICE; 2]);
    terrain.strew(7, SNOW, &[".gg.. 3gf2. 2211- .---."], [STEEL, SNOW]);
    footprints(terrain);
    for at in dice.scatter(2, 60, HORIZON - 8..HORIZON - 2) {
        if dice.noise(at.x, 70, (32, 1)) > 10 {
            terrain.stamp(at, FIR, [NIGHT, SNOW]);
        }
    }
}

fn horizon(terrain: &mut Terrain) {
    let dice = terrain.dice();
    sky::gradient(terrain, NIGHT, 2, 5);
    sky::stars(terrain, 70);
    terrain.paint(0..HORIZON, &|x, y, _| {
        // A curtain is brightest at its hem and fades upwards in rays.
        let above = 9 + wave(x * 3 + dice.0 * 40, 3) + wave(x * 8, 2) - y;
        let glow = 62 + dice.noise(x, 3, (40, 1)) / 6 + dice.noise(x, 7, (2, 1)) / 8 - above * 7;
        match glow + threshold(x, y) / 2 {
            _ if above < -1 => None,
            _ if above < 0 => Some((TEAL, STEP)),
            56.. => Some((AURORA, (x / 14 + above / 3) % 8 * STEP)),
            8.. => Some((TEAL, glow * 5 / 4)),
            _ => None,
        }
    });
    for summit in dice.scatter(3, 22, 11..19) {
        terrain.paint(summit.y..HORIZON, &|x, y, _| {
            let aside = x - summit.x;
            let depth = y - summit.y;
            if aside.abs() > depth * 3 / 2 + hash(summit.x, y) / 160 {
                return None;
            }
            let sunlit = aside < dice.noise(summit.x, y, (1, 2)) / 50 + depth / 3;
            Some((SNOW, if sunlit { 6 * STEP - depth * 5 } else { STEP - depth * 2 }))
        });
    }
    terrain.ridge(HORIZON, &|x| 22 + dice.noise(x, 1, (20, 1)) / 60, &|_, _, depth| {
        (SNOW, 3 * STEP - depth * 4)
    });
}

fn footprints(terrain: &mut Terrain) {
    let dice = terrain.dice();
    let row = dice.roll(3, 80..140);
    let slope = dice.roll(4, -5..6);
    for x in (0..WIDTH).step_by(5) {
        let at = Point::new(x, row + ((x - 160) * slope + wave(x * 2, 160)) / 16 + x % 2 * 3);
        if at.y > HORIZON + 6 && terrain.is(at, SNOW) {
            terrain.stamp(at, "=- ++", [SNOW; 2]);
        }
    }
}

/// The edge of the ice shelf, and the sea below it.
pub fn foreground(terrain: &mut Terrain) {
    let dice = terrain.dice();
    let edge = |x: i32| FIELD_HEIGHT - 8 - super::corner_rise(x) + dice.noise(x / 3 * 3, 5, (10, 1)) / 50;
    terrain.ridge(FIELD_HEIGHT, &edge, &|x, y, depth| match depth {
        0 => (SNOW, 6 * STEP),
        1..4 => (ICE, (4 - depth + hash(x / 2, 0) / 128) * STEP),
        4 => (NIGHT, 3 * STEP),
        _ if y % 2 == 0 => (NIGHT, 5 * STEP),
        _ => (WATER, (x / 3 + hash(x / 12, y)) % 8 * STEP),
    });
    for x in [3, WIDTH - 16] {
        terrain.stamp(Point::new(x, FIELD_HEIGHT - 6), FLOE, [ICE; 2]);
    }
}
