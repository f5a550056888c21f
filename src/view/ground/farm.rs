//! The moonlit farm: a meadow under a full moon, with a cart track, a crop circle or mown stripes.

use vblank::Point;

use super::{HORIZON, sky};
use crate::cast::ramps::{BLUE, CREAM, GOLD, GRASS, GREEN, NIGHT, OLIVE, ORANGE, PURPLE, SOIL, STEEL, STONE};
use crate::pictures::grain::hash;
use crate::view::terrain::{STEP, Terrain, reach, wave};
use crate::view::{FIELD_HEIGHT, WIDTH};

const TUFTS: [&str; 4] =
    ["+...+ .+.+. .---.", "..+.. +.+.+ .+++. .---.", "+.+ +.+ ---", ".*. .+.+ ++.+ .--."];
const LONG_GRASS: [&str; 4] = [
    ". . .7..7 .6.6. .-==-",
    ". ...7... .7.7..7 .6.6.6. ..666.. .-===-.",
    "....8.. .7..7.. .7.67.7 ..666.6 6.5666. .55555. -=====-",
    ".8...8... .7..77..8 .77.76.7. 7.6.6667. .666565.. ..55554.. -=======-",
];
const SUNFLOWER: &str = ".443. 41103 41002 .322. ..e.. .ee.d ..ed. ..d.. ..d..";
const PUMPKIN: &str = "...g.... .76f65.. 7676554. 6565454= .54443== ..====..";
const WINDMILL: &str =
    "3.....3 .3...3. ..3.3.. ...3... ..333.. .3.3.3. 3.333.3 ..3g3.. ..333.. .33333. .33333.";
const FARMHOUSE: &str = "......3.. ..99993.. .9999999. 333333333 .3g333g3. .3333333.";

pub fn ground(terrain: &mut Terrain, variant: i32) {
    horizon(terrain);
    let dice = terrain.dice();
    terrain.paint(HORIZON..FIELD_HEIGHT, &|x, y, _| {
        // Noise that is one pixel wide and three tall frays the edge of each patch into blades.
        let blades = hash(x, (y + hash(x, 0)) / 3) / 24 - 5;
        let mown = if variant % 3 == 1 { wave((x + y) * 5, 24).clamp(-6, 6) } else { 0 };
        let shade = 92 + dice.rough(x, y, (64, 32)) / 7 + mown + blades;
        Some((GRASS, shade / STEP * STEP))
    });
    match variant % 3 {
        0 => track(terrain, variant),
        1 => bare_patches(terrain),
        _ => crop_circle(terrain),
    }
    if variant > 3 {
        furrows(terrain);
    }
    terrain.strew(260, GRASS, &TUFTS, [GRASS; 2]);
    // The herd has grazed the middle of the field, and left long grass round the sides.
    terrain.plant(&LONG_GRASS, [GRASS; 2], &|terrain, at| {
        let wild = reach(at.x, at.y, Point::new(160, 104), (170, 90)) / 2 - 112;
        let vigour = wild + dice.rough(at.x, at.y + 200, (40, 24)) + hash(at.y, at.x) / 12;
        if terrain.is(at, GRASS) && hash(at.x + 9, at.y) < 130 { vigour.div_euclid(18) } else { -1 }
    });
    terrain.strew(130, SOIL, &["+ -", "*+ --", "-"], [SOIL; 2]);
    terrain.strew(9, GRASS, &[".43. 4322 -==-", "43 =-"], [STONE; 2]);
    flowers(terrain);
    for at in dice.scatter(5, 40, HORIZON - 9..HORIZON - 5) {
        if dice.noise(at.x, 40, (32, 1)) > 30 && at.x > 60 {
            terrain.stamp(at, SUNFLOWER, [GOLD, GREEN]);
        }
    }
    fence(terrain);
    for at in dice.scatter(6, 5, HORIZON + 3..HORIZON + 7) {
        terrain.stamp(at, PUMPKIN, [ORANGE, GREEN]);
    }
}

fn horizon(terrain: &mut Terrain) {
    let dice = terrain.dice();
    sky::gradient(terrain, NIGHT, 4, 9);
    sky::stars(terrain, 60);
    // On the left, where the light comes from, and clear of the level's name.
    let moon = Point::new(58, 9);
    terrain.pool(moon, (34, 22), 3 * STEP);
    sky::globe(terrain, moon, 7, &|_, _, turned| (CREAM, 7 * STEP - turned.max(0) / 7));
    terrain.stamp(
        moon - Point::new(4, 4),
        ".==...... ==-...=-. .-....==. ......... ...=-.... ...==..-. -...-....",
        [CREAM; 2],
    );
    let hill = |x| 17 + dice.noise(x, 0, (40, 1)) / 26;
    terrain
        .ridge(HORIZON, &hill, &|_, _, depth| (NIGHT, if depth == 0 { 7 * STEP } else { 5 * STEP + depth }));
    for (art, x, height) in [(WINDMILL, dice.roll(1, 180..220), 10), (FARMHOUSE, dice.roll(2, 232..300), 5)] {
        terrain.stamp(Point::new(x, hill(x + 3) - height), art, [NIGHT, GOLD]);
    }
    let trees = |x| 21 - wave(x * 14, 3).abs() + dice.noise(x, 9, (16, 1)) / 40;
    terrain.ridge(HORIZON, &trees, &|x, y, depth| {
        (GREEN, if depth < 2 && trees(x + 1) <= trees(x - 1) { 2 * STEP } else { hash(x, y) / 12 })
    });
}

/// Two ruts that wind across the field.
fn track(terrain: &mut Terrain, variant: i32) {
    let dice = terrain.dice();
    let phase = dice.roll(3, 0..256);
    let slope = if variant == 0 { -3 } else { 2 };
    terrain.paint(HORIZON + 4..FIELD_HEIGHT, &|x, y, (_, shade)| {
        let across = (y - 122) * 16 - (x - 160) * slope - wave(x + phase, 200);
        let edge = 176 + dice.noise(x, y, (10, 6)) / 5 + hash(x, y / 2) / 12 - across.abs();
        let rut = (across.abs() - 88).abs() < 24;
        let verge = across.abs() < 20 + dice.noise(x, y, (8, 4)) / 4 - hash(x, y) / 16;
        match edge {
            ..-16 => None,
            -16..0 => Some((GRASS, shade + across.signum() * STEP)),
            _ if verge => Some((GRASS, shade)),
            0..20 if across < 0 => Some((SOIL, 2 * STEP)),
            _ => Some((SOIL, 88 + dice.noise(x, y, (10, 2)) / 14 - if rut { STEP } else { 0 })),
        }
    });
}

/// Earth that the herd has trodden bare.
fn bare_patches(terrain: &mut Terrain) {
    let dice = terrain.dice();
    let bare = |x, y| dice.rough(x, y + 400, (64, 24)) + hash(x, y / 3) / 16 > 70;
    terrain.paint(HORIZON + 12..FIELD_HEIGHT, &|x, y, _| {
        bare(x, y).then(|| {
            (
                SOIL,
                if bare(x, y - 1) {
                    80 + (dice.noise(x, y + 1, (4, 3)) - dice.noise(x, y, (4, 3))) / 4
                } else {
                    3 * STEP
                },
            )
        })
    });
}

/// A ploughed corner, with seedlings along its ridges.
fn furrows(terrain: &mut Terrain) {
    let dice = terrain.dice();
    terrain.paint(128..FIELD_HEIGHT, &|x, y, _| {
        let ridge = (y * 4 + x / 2 + wave(x, 4)) / 4 % 7;
        let inside = (y * 8 + x - 1130).min((128 - x + y / 4) * 4) + dice.noise(x, y, (4, 3)) / 14;
        let seedling = ridge < 2 && (x + ridge) % 6 < 2 + ridge && inside > 20;
        let shade = if inside < 8 { 3 } else { [5, 6, 6, 5, 4, 3, 4][ridge as usize] };
        (inside > 0).then_some(if seedling {
            (GREEN, (6 - ridge) * STEP)
        } else {
            (SOIL, shade * STEP + hash(x, y) / 24)
        })
    });
}

/// Somebody has been here before.
fn crop_circle(terrain: &mut Terrain) {
    let dice = terrain.dice();
    let centre = Point::new(dice.roll(4, 130..190), dice.roll(5, 96..116));
    let flat = |x: i32, y: i32| {
        let ring = reach(x, y, centre, (60, 38));
        let moon = reach((x - centre.x).abs(), y, Point::new(86, centre.y), (15, 10));
        let spoke = (y - centre.y).abs() < 2 && (100..310).contains(&ring);
        matches!(ring, ..60 | 120..150 | 220..256) || moon < 256 || spoke
    };
    terrain.paint(centre.y - 40..centre.y + 40, &|x, y, _| {
        let straw = if flat(x, y - 1) { 112 + dice.noise(x, y, (4, 1)) / 12 } else { 4 * STEP };
        flat(x, y + hash(x, 1) / 200).then_some((GRASS, straw))
    });
}

fn flowers(terrain: &mut Terrain) {
    let dice = terrain.dice();
    for (n, at) in dice.scatter(2, 200, HORIZON + 8..FIELD_HEIGHT).enumerate() {
        if dice.noise(at.x, at.y + 900, (40, 30)) > 60 && terrain.is(at, GRASS) {
            let ramp = [STEEL, BLUE, PURPLE][(at.x / 70 + at.y / 60) as usize % 3];
            terrain.stamp(
                at,
                if n % 2 == 0 { ".3. 343 .2. .f. .f= .=." } else { "33 32 f. f=" },
                [ramp, GREEN],
            );
        }
    }
}

fn fence(terrain: &mut Terrain) {
    terrain.paint(HORIZON - 2..HORIZON + 7, &|x, y, (ramp, shade)| match y - HORIZON {
        -2 | 1 => Some((STONE, 4 * STEP + hash(x / 4, y) / 16)),
        -1 | 2 => Some((SOIL, 2 * STEP)),
        6 => Some((ramp, shade - STEP)),
        _ => None,
    });
    for x in (5..WIDTH).step_by(18) {
        let post = "d5. 742 742 642 642 642 642 532 531 +-== ..--";
        terrain.stamp(Point::new(x, HORIZON - 5 + hash(x, 0) % 2), post, [SOIL, CREAM]);
    }
}

/// A bough over one corner, and ripe wheat along the near edge.
pub fn foreground(terrain: &mut Terrain) {
    let dice = terrain.dice();
    for at in dice.scatter(3, 900, -6..26) {
        let at = Point::new(at.x / 4 - 6, at.y);
        if at.x + at.y * 3 < 56 + wave(at.x * 11, 12) {
            let leaf =
                if hash(at.x, at.y) > 150 { ".332. 32210 .210. ..0.." } else { ".21.. 2110. .1100 ..00." };
            terrain.stamp(at, leaf, [GREEN; 2]);
        }
    }
    for (n, at) in dice.scatter(4, 420, 0..7).enumerate() {
        let top = FIELD_HEIGHT - 2 - at.y - super::corner_rise(at.x) + n as i32 / 100;
        for y in top + 3..FIELD_HEIGHT {
            terrain.put(at.x, y, (OLIVE, (3 * STEP - (y - top) * 4).max(0)));
        }
        let ear = [".4 43 32 2.", "5. 43 .3 2.", "3 2 2 1"][n % 3];
        terrain.stamp(Point::new(at.x, top), ear, [OLIVE; 2]);
    }
}
