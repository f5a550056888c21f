//! The still parts of round landmarks.

use vblank::{Point, Vec2};

use super::{WorldRamps, over};
use crate::cast::Ramp;
use crate::cast::ramps::{
    AURORA, BLUE, BROWN, CREAM, CYAN, GOLD, GREEN, ICE, NIGHT, OLIVE, ORANGE, PURPLE, SNOW, STEEL, STONE,
    TEAL, WATER,
};
use crate::pictures::grain::hash;
use crate::rules::{Landmark, World};
use crate::view::marks::{around, orbit};
use crate::view::terrain::{Cell, STEP, Terrain, Tone, reach};

const CLOD: &str = "..776.. .776543 7654432 -43321= .=====.";
/// An arrow on a post, which marks the way in.
const SIGN: &str = "00000000000 066665h6550 0655555h540 05hhhhhhh40 0544444h430 044443h3320 00000400000 ....0420... \
    ....0420... ....0320... ....-000==.";

/// A pixel in or near an oval.
struct Place {
    at: Point,
    /// How far out it is: 256 on the rim.
    out: i32,
    /// How far it is outside the rim, in about sixteenths of a pixel.
    beyond: i32,
    /// Whether it is on the side nearest the light, which in a hollow lies in shadow.
    is_far_side: bool,
    /// Its way from the middle, as if the oval were a circle.
    offset: Point,
    ground: Tone,
}

impl Place {
    /// Its bearing from the middle, where a whole turn is 256.
    fn turn(&self) -> i32 {
        i32::from(Vec2::new(self.offset.x / 8, self.offset.y / 8).angle().to_bits() >> 8)
    }
}

/// Paints an oval whose rim wanders by about `ragged` pixels.
fn oval(
    terrain: &mut Terrain,
    centre: Point,
    radii: (i32, i32),
    ragged: i32,
    brush: &dyn Fn(Place) -> Option<Tone>,
) {
    let dice = terrain.dice();
    over(terrain, around(centre, radii.0 * 5 / 4 + 10, radii.1 * 5 / 4 + 10), &|at, ground| {
        let out = reach(at.x, at.y, centre, radii);
        let offset = Point::new((at.x - centre.x) * radii.1, (at.y - centre.y) * radii.0);
        let beyond = (out - 256) * (radii.0 + radii.1) / 32 + dice.noise(at.x, at.y, (16, 8)) * ragged / 8;
        brush(Place { at, out, beyond, is_far_side: offset.x / 2 + offset.y < 0, offset, ground })
    });
}

/// The raised lip of a hollow, and the ground just outside it.
fn bank(place: &Place, ramps: WorldRamps) -> Option<Tone> {
    let grit = hash(place.at.x, place.at.y) / 20;
    match place.beyond {
        72.. => None,
        48.. => Some((place.ground.0, place.ground.1 + if place.is_far_side { STEP / 2 } else { -STEP })),
        24.. => Some((ramps.earth, 6 * STEP + grit)),
        _ => Some((ramps.earth, if place.is_far_side { 2 * STEP } else { 5 * STEP } + grit)),
    }
}

pub fn mud(terrain: &mut Terrain, mud: Landmark, ramps: WorldRamps) {
    let dice = terrain.dice();
    oval(terrain, mud.from, mud.radii(), 4, &|place| {
        let Point { x, y } = place.at;
        let swell = |y| dice.noise(x, y, (10, 5)) + dice.noise(x, y + 50, (5, 3)) / 2;
        let glint = if swell(y) > 70 && swell(y - 1) <= 70 { 2 * STEP } else { 0 };
        match place.beyond {
            0.. => bank(&place, ramps),
            // Polar mud is broken ice, afloat.
            _ if ramps.world == World::Polar => Some(match dice.cell(x, y, 15) {
                Cell { rim: ..9, .. } => (WATER, ((x / 3 + y) & 7) * STEP),
                Cell { rim: ..16, below: 1.., .. } => (ICE, 2 * STEP),
                Cell { below, .. } => (SNOW, 5 * STEP - below * 2),
            }),
            -28.. if place.is_far_side => Some((ramps.mud, STEP / 2)),
            _ => Some((ramps.mud, 2 * STEP + (swell(y + 1) - swell(y)) / 5 + glint)),
        }
    });
}

pub fn ice(terrain: &mut Terrain, ice: Landmark) {
    let dice = terrain.dice();
    oval(terrain, ice.from, ice.radii(), 2, &|place| {
        let Point { x, y } = place.at;
        let sheen = if matches!((x + 2 * y) % 70, 0..8 | 12..15) { STEP } else { 0 };
        let scratch = [(-26, 4, 30), (22, -5, 36), (0, 8, 52)].into_iter().any(|(dx, dy, radius)| {
            (reach(x, y, ice.from + Point::new(dx, dy), (radius, radius / 2)) - 256).abs() < 5
                && hash(x / 5, y / 3) > 70
        });
        match place.beyond {
            80.. => None,
            60.. => Some((place.ground.0, place.ground.1 - if place.is_far_side { 0 } else { 2 * STEP })),
            0.. => Some((SNOW, 7 * STEP - (place.beyond - 30).abs() / 2)),
            -28.. if place.is_far_side => Some((ICE, STEP)),
            _ if scratch => Some((ICE, 5 * STEP)),
            _ => Some((CYAN, 2 * STEP + 6 + sheen + dice.noise(x, y, (40, 10)) / 14)),
        }
    });
}

/// A crop circle, a turntable, a whirlpool or a vortex.
pub fn whirl(terrain: &mut Terrain, whirl: Landmark, ramps: WorldRamps) {
    let ragged = if ramps.world == World::Polar { 3 } else { 0 };
    oval(terrain, whirl.from, whirl.radii(), ragged, &|place| {
        let Place { at, out, beyond, is_far_side, ground, .. } = place;
        let turn = place.turn();
        let spiral = turn * 3 + out * 2;
        match (ramps.world, beyond) {
            (World::Farm, 96..) => None,
            (World::Farm, 56..) => Some((OLIVE, 4 * STEP + hash(at.x, at.y) / 16)),
            (World::Farm, 0..) => Some((ground.0, ground.1 - STEP)),
            (World::Farm, _) if spiral & 255 < 150 || out < 40 => {
                Some((OLIVE, 3 * STEP + hash(out / 9, turn / 12) / 12 + (spiral & 255) / 12))
            }
            (World::Farm, _) => Some((ground.0, ground.1 - if spiral & 255 < 180 { STEP } else { 0 })),
            (World::Desert, 80..) => None,
            (World::Desert, 48..) => Some((ground.0, ground.1 - if is_far_side { STEP } else { 3 * STEP })),
            (World::Desert, 0..) => Some(if turn / 6 % 2 == 0 { (GOLD, 4 * STEP) } else { (STONE, STEP) }),
            (World::Desert, _) if out % 80 < 9 || beyond > -16 => Some((STEEL, STEP)),
            (World::Desert, _) => {
                Some((STEEL, 2 * STEP + ((turn + 32) % 128 - 64).abs() / 4 + hash(out / 6, 0) / 40))
            }
            (World::Polar | World::Alien, 0..) => bank(&place, ramps),
            (World::Polar | World::Alien, _) if out < 36 => Some((NIGHT, out)),
            (World::Polar, _) if spiral & 255 < 26 => Some((ICE, 2 * STEP + out / 5)),
            (World::Polar, _) => Some((WATER, ((turn / 8 + out / 24 + hash(out / 10, 0) / 64) & 7) * STEP)),
            (World::Alien, _) if spiral & 255 < 30 => Some((AURORA, ((-out / 24) & 7) * STEP)),
            (World::Alien, _) => Some((PURPLE, out / 8 + (255 - (spiral & 255)) / 12 - STEP)),
        }
    });
}

pub fn spring(terrain: &mut Terrain, spring: Landmark, ramps: WorldRamps) {
    const REEDS: &str = ".7...6. ..7.6.6 7.665.5 .65654. ..5443. .-===-.";
    let (dice, (across, down)) = (terrain.dice(), spring.radii());
    oval(terrain, spring.from, (across + 16, down + 11), 6, &|place| {
        let Point { x, y } = place.at;
        let is_lush = place.beyond + hash(x, y / 2) / 3 < 30;
        is_lush.then(|| (GREEN, 4 * STEP + dice.noise(x, y, (8, 4)) / 12 + hash(x, y / 3) / 24 - 8))
    });
    oval(terrain, spring.from, (across, down), 2, &|place| match place.beyond {
        0.. => bank(&place, ramps),
        -24.. if place.is_far_side => Some((BLUE, STEP)),
        _ if hash(place.at.x / 7, place.at.y) < 40 => Some((WATER, ((place.at.x / 2) & 7) * STEP)),
        _ => Some((CYAN, STEP + place.out / 8)),
    });
    for n in 0..14 {
        let out = orbit(Point::ZERO, n * 18 + hash(n, 1) / 24, 100);
        let at = spring.from + Point::new(out.x * (across + 9) / 100, out.y * (down + 7) / 100);
        terrain.stamp(at - Point::new(3, 4), REEDS, [GREEN; 2]);
    }
}

/// A cone, in a stain as wide as its eruption.
pub fn geyser(terrain: &mut Terrain, geyser: Landmark, ramps: WorldRamps) {
    let radius = geyser.radius();
    let vent = geyser.from;
    oval(terrain, vent, (radius + 6, radius), 3, &|place| {
        let splash = place.beyond + hash(place.turn() / 5, 3) / 3;
        let gloss =
            if place.out % 48 < 9 && hash(place.turn() / 20, place.out / 48) < 150 { STEP } else { 0 };
        Some(match (splash, ramps.world) {
            (70.., _) => return None,
            (30.., _) => (place.ground.0, place.ground.1 - STEP),
            (_, World::Desert) => (NIGHT, 2 * STEP + gloss * 4),
            (-40.., _) => (ORANGE, 2 * STEP + gloss),
            (-90.., _) => (GOLD, 3 * STEP + gloss),
            (_, _) => (TEAL, 4 * STEP + gloss),
        })
    });
    oval(terrain, vent + Point::new(0, 2), (14, 9), 1, &|place| {
        let slope = (vent.x - place.at.x) * 2 + hash(place.turn() / 8, 1) / 14;
        (place.beyond < 16).then_some((STONE, if place.beyond >= 0 { 0 } else { 3 * STEP + slope }))
    });
    oval(terrain, vent - Point::new(0, 2), (6, 3), 0, &|place| match place.out {
        ..200 => Some((ramps.spout, 6 * STEP - place.out / 3)),
        200..280 => Some((STONE, 0)),
        280..380 => Some((STONE, if place.is_far_side { 7 * STEP } else { 5 * STEP })),
        _ => None,
    });
}

/// Two holes, and the ridge of earth that the tunnel has raised between them.
pub fn burrow(terrain: &mut Terrain, burrow: Landmark, ramps: WorldRamps) {
    let length = burrow.length();
    let glow = if ramps.world == World::Alien { PURPLE } else { ramps.earth };
    for along in (12..length - 12).step_by(3) {
        let wander =
            Point::new(0, terrain.dice().noise(along, burrow.to.x, (20, 1)) / 32 + hash(along, 1) / 64 - 4);
        let at = burrow.from + (burrow.direction() * along).round() + wander;
        terrain.stamp(at - Point::new(3, 0), CLOD, [glow; 2]);
    }
    for (hole, size) in [(burrow.from, 12), (burrow.to, 9)] {
        mound(terrain, hole, size, glow);
        oval(terrain, hole - Point::new(0, 2), (size, size / 2 + 1), 1, &|place| match place.out {
            ..256 if ramps.world == World::Alien && place.out > 70 => {
                Some((AURORA, (((place.turn() + place.out) / 16) & 7) * STEP))
            }
            ..256 if place.is_far_side && place.out > 170 => Some((glow, hash(place.at.x, 1) / 12)),
            ..256 => Some((NIGHT, STEP)),
            _ => None,
        });
    }
    terrain.stamp(burrow.from + Point::new(-24, -16), SIGN, [BROWN, CREAM]);
}

/// A heap of spoil, with clods round its foot.
fn mound(terrain: &mut Terrain, centre: Point, size: i32, earth: Ramp) {
    oval(terrain, centre, (size * 2, size + 2), 4, &|place| {
        let grit = hash(place.at.x / 2, place.at.y / 2) / 12;
        let slope = (centre.x - place.at.x) + (centre.y - place.at.y) * 2 - place.out / 10;
        match place.beyond {
            40.. => None,
            0.. => Some((place.ground.0, place.ground.1 - if place.is_far_side { STEP } else { 3 * STEP })),
            _ => Some((earth, 6 * STEP + slope + grit)),
        }
    });
    for n in 0..9 {
        let out = orbit(Point::ZERO, n * 28 + hash(n, centre.x) / 16, size + 2);
        terrain.stamp(centre + Point::new(out.x * 7 / 4 - 3, out.y - 2), CLOD, [earth; 2]);
    }
}

/// The ring that the arm has worn, with a rut for each of its wheels.
pub fn sweep(terrain: &mut Terrain, sweep: Landmark, ramps: WorldRamps) {
    let radius = sweep.radius();
    let crop = match ramps.world {
        World::Farm => GREEN,
        World::Desert => OLIVE,
        World::Polar => ICE,
        World::Alien => TEAL,
    };
    oval(terrain, sweep.from + Point::new(0, 3), (radius + 2, radius + 2), 0, &|place| {
        let row = place.out * radius / 256 % 6;
        match place.beyond {
            40.. => None,
            0.. => Some((ramps.earth, if place.is_far_side { 2 * STEP } else { 5 * STEP })),
            _ if row < 2 => Some((ramps.earth, (2 + row) * STEP)),
            _ => Some((crop, (6 - row / 2) * STEP - STEP - hash(place.at.x / 2, place.at.y / 2) / 12)),
        }
    });
}
