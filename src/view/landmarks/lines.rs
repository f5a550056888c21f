//! The still parts of landmarks that run from one point to another.

use vblank::{Point, Rect, line_points};

use super::{WorldRamps, over};
use crate::cast::ramps::{BLUE, GOLD, GREEN, ICE, MAGENTA, PURPLE, RED, STEEL, STONE, TEAL, WATER};
use crate::pictures::grain::hash;
use crate::root::root;
use crate::rules::{Landmark, World, gap_squared};
use crate::view::ground::HORIZON;
use crate::view::marks::{around, between, sideways};
use crate::view::terrain::{STEP, Terrain};

const SHARD: &str = "....0.... ...070... ...0750.. ..07640.. ..076430. .0776430. .0765420. 076654320 076554310 \
    065543210 .0544210. .0433210. ..03210.. ...000==.";
const HALF: i32 = Landmark::HALF_WIDTH * 16;
/// The rows below the horizon in which a creek dwindles into the distance.
pub const NARROWING: i32 = 14;

fn bounds(line: &Landmark, margin: i32) -> Rect {
    around(line.from, margin, margin).union(around(line.to, margin, margin))
}

/// How far a pixel is from a line, ends included, in sixteenths.
fn distance(line: &Landmark, at: Point) -> i32 {
    match line.along_and_across(at) {
        (..=0, _) => root(gap_squared(at, line.from) * 256),
        (along, _) if along > line.length() * 16 => root(gap_squared(at, line.to) * 256),
        (_, across) => across.abs(),
    }
}

/// All of a level's creeks at once, so that one runs into the next with no bank between.
pub fn creeks(terrain: &mut Terrain, creeks: &[&Landmark], ramps: WorldRamps) {
    let reaches: Vec<Rect> = creeks.iter().map(|creek| bounds(creek, 22)).collect();
    let Some(area) = reaches.iter().copied().reduce(Rect::union) else { return };
    let dice = terrain.dice();
    over(terrain, area, &|at, (ramp, shade)| {
        let near = creeks.iter().zip(&reaches).filter(|(_, reach)| reach.contains(at));
        let (gap, creek) = near.map(|(creek, _)| (distance(creek, at), creek)).min_by_key(|pair| pair.0)?;
        let farness = (HORIZON + NARROWING - at.y).max(0);
        let shore = gap - HALF + farness * farness + dice.noise(at.x, at.y, (10, 8)) / 3;
        if shore >= 80 {
            return None;
        }
        let is_far_bank = distance(creek, at + Point::new(1, 2)) < gap;
        let (along, across) = creek.along_and_across(at);
        Some(match shore {
            44.. => (ramp, shade + if is_far_bank { STEP } else { -STEP / 2 }),
            0.. if is_far_bank => (ramps.earth, STEP + shore + hash(at.x, 0) / 16),
            0.. => (ramps.earth, 5 * STEP + shore / 2 + hash(at.x, at.y) / 16),
            -16.. if is_far_bank => (BLUE, STEP / 2),
            -16.. => (ICE, 3 * STEP + hash(at.x / 3, at.y) / 8),
            // The glint in the water's cycling colours runs downstream, along each streak at its own time.
            _ if hash(across >> 4, along / 400) < 120 => {
                (WATER, ((hash(across >> 4, 7) + along / 56) & 7) * STEP)
            }
            _ => (BLUE, 2 * STEP + shore / 14 + dice.noise(at.x, at.y, (20, 4)) / 16),
        })
    });
    for (creek, n) in creeks.iter().flat_map(|creek| (0..creek.length() / 11).map(move |n| (creek, n))) {
        let side = sideways(creek.from, creek.to, if n % 2 == 0 { 16 } else { -17 });
        let at = between(creek.from, creek.to, hash(n, creek.to.x)) + side;
        if at.y > 30 && creeks.iter().all(|creek| distance(creek, at) > HALF) {
            match (ramps.world, n % 3) {
                (World::Farm, 1..) => terrain.stamp(
                    at - Point::new(2, 7),
                    "..a.. a.a.b 5.6.b 5.6.4 45.54 .454. .343. -===-",
                    [GREEN, GOLD],
                ),
                (World::Polar, _) => {
                    terrain.stamp(at - Point::new(2, 2), ".776. 77654 65443 -===-", [ICE; 2])
                }
                _ => terrain.stamp(at - Point::new(2, 2), ".54.. 5433. 43221 -===-", [STONE; 2]),
            }
        }
    }
}

/// The frame and the bed of a conveyor. Its slats move.
pub fn conveyor(terrain: &mut Terrain, belt: Landmark) {
    let length = belt.length() * 16;
    let depth = |at: Point| {
        let (along, across) = belt.along_and_across(at);
        (HALF + 32 - across.abs()).min(along + 32).min(length + 32 - along)
    };
    over(terrain, bounds(&belt, 24), &|at, (ramp, shade)| {
        let (along, _) = belt.along_and_across(at);
        Some(match depth(at) {
            48.. => (STEEL, if depth(at - Point::new(1, 2)) < 48 { 0 } else { STEP + hash(at.x, at.y) / 48 }),
            0.. if (along + depth(at)).div_euclid(80) % 2 == 0 => {
                (GOLD, if depth(at - Point::new(1, 1)) < 0 { 6 } else { 4 } * STEP)
            }
            0.. => (STONE, STEP),
            _ if depth(at - Point::new(0, 3)) >= 0 => {
                (STEEL, if along / 16 % 9 == 4 { 5 * STEP } else { 2 * STEP })
            }
            _ if depth(at - Point::new(2, 6)) >= 0 => (ramp, shade - 2 * STEP),
            _ => return None,
        })
    });
}

pub fn fence(terrain: &mut Terrain, fence: Landmark, ramps: WorldRamps) {
    // From the back to the front, so that the nearer part covers the farther.
    let (back, front) =
        if fence.from.y <= fence.to.y { (fence.from, fence.to) } else { (fence.to, fence.from) };
    let is_steep = front.y - back.y > (front.x - back.x).abs();
    for at in line_points(back, front) {
        for down in 0..if is_steep { 1 } else { 3 } {
            (0..if is_steep { 4 } else { 1 })
                .for_each(|out| terrain.lighten(at.x + 2 + out, at.y + 5 + down, -2 * STEP));
        }
    }
    let (rail, steep_rail, post, spacing) = match ramps.world {
        World::Farm => (
            ". 6 4 1 . 5 3 1",
            ".0. 063 042",
            ".000. 07650 06430 05430 05420 05320 05420 04320 04310 03210 .000.",
            16,
        ),
        World::Desert => (
            "6 3 . . . . 4 2",
            "... .52 .41",
            "..6.. .0600 0753. 0642. 0642. 0642. 0542. 0531. 0531. 0421. 03310",
            18,
        ),
        World::Polar => {
            ("", "", ".0000000. 077777760 076666650 065555430 054454430 044444320 033333220 .0000000.", 8)
        }
        World::Alien => ("", "", SHARD, 7),
    };
    for (n, at) in line_points(back, front).enumerate() {
        let (art, left) = if is_steep { (steep_rail, 1) } else { (rail, 0) };
        terrain.stamp(at - Point::new(left, 5), art, [ramps.timber; 2]);
        if ramps.world == World::Desert && !is_steep {
            let mesh = (0..4).filter(|down| (n as i32 + down) % 3 == 0 || (n as i32 - down) % 3 == 0);
            mesh.for_each(|down| terrain.put(at.x, at.y - 3 + down, (STEEL, 4 * STEP)));
        }
    }
    let posts = (fence.length() / if is_steep { spacing * 2 / 3 } else { spacing }).max(1);
    for n in 0..=posts {
        let wobble = if ramps.world == World::Alien { n % 2 * 6 - 3 } else { 0 };
        let at = between(back, front, n * 256 / posts) + sideways(back, front, wobble);
        let (ramp, rise) = match ramps.world {
            World::Alien => ([TEAL, MAGENTA, PURPLE][n as usize % 3], 8 + hash(at.x, at.y) / 90),
            World::Polar => (ramps.timber, 4),
            World::Farm | World::Desert => (ramps.timber, 6),
        };
        terrain.stamp(at - Point::new(post.find(' ').unwrap_or(0) as i32 / 2, rise), post, [ramp; 2]);
    }
}

/// Two pylons, and the wire between them over a striped trench.
pub fn wire(terrain: &mut Terrain, wire: Landmark) {
    const PYLON: &str = "....000.... ...0hgf0... ..0hgfed0.. ..0gfedc0.. ...0edc0... ..0776540.. ...00300... \
                         .077765430. ..0003000.. 07776654430 .000030000. ...06430... ...06420... ..0654320.. \
                         .076554320. .054433210. .000000000= ..=========";
    over(terrain, bounds(&wire, 12), &|at, (ramp, shade)| {
        let (along, across) = wire.along_and_across(at);
        Some(match distance(&wire, at) {
            ..56 => (STONE, if distance(&wire, at - Point::new(1, 1)) < 56 { STEP } else { 0 }),
            56..104 if (along + across).div_euclid(72) % 2 == 0 => (GOLD, 4 * STEP - hash(at.x, at.y) / 20),
            56..104 => (STONE, STEP),
            104..150 => (ramp, shade - STEP - hash(at.x, at.y) / 16),
            150.. => return None,
        })
    });
    for (n, at) in line_points(wire.from, wire.to).enumerate() {
        terrain.put(at.x, at.y, if n % 8 < 2 { (RED, 5 * STEP) } else { (STEEL, 5 * STEP) });
    }
    for end in [wire.from, wire.to] {
        terrain.stamp(end - Point::new(5, 12), PYLON, [STEEL, RED]);
    }
}
