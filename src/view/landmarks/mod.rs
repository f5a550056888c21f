//! Landmarks. What keeps still is painted into the ground once, and what moves is drawn in every frame.
//! Each world builds them of its own stuff.

mod lines;
mod moving;
mod ovals;

use vblank::{Point, Rect};

pub use moving::{draw_floor, draw_over};

use super::FIELD;
use super::ground::HORIZON;
use super::terrain::{Terrain, Tone};
use crate::cast::Ramp;
use crate::cast::ramps::{BROWN, CYAN, ICE, LIME, MAGENTA, PLUM, PURPLE, SAND, SNOW, SOIL, STEEL, STONE};
use crate::rules::{LandmarkKind, Level, World};
use crate::sorting::sort_few_by_key;

/// What a world's landmarks are made of.
#[derive(Clone, Copy)]
struct WorldRamps {
    world: World,
    /// Banks and spoil heaps.
    earth: Ramp,
    /// Posts and rails.
    timber: Ramp,
    mud: Ramp,
    /// What a geyser throws up.
    spout: Ramp,
}

impl WorldRamps {
    const fn of(world: World) -> Self {
        let (earth, timber, mud, spout) = match world {
            World::Farm => (SOIL, BROWN, BROWN, CYAN),
            World::Desert => (SAND, STEEL, STONE, STEEL),
            World::Polar => (SNOW, ICE, ICE, ICE),
            World::Alien => (PLUM, PURPLE, MAGENTA, LIME),
        };
        Self { world, earth, timber, mud, spout }
    }
}

/// Paints the still parts of a level's landmarks: first what lies in the ground, then what stands on it.
pub fn paint(terrain: &mut Terrain, level: &Level) {
    let ramps = WorldRamps::of(level.world);
    let creeks: Vec<_> = level.landmarks.iter().filter(|creek| creek.kind == LandmarkKind::Creek).collect();
    lines::creeks(terrain, &creeks, ramps);
    let stands = |kind| matches!(kind, LandmarkKind::Fence | LandmarkKind::Wire);
    let mut landmarks = level.landmarks.clone();
    sort_few_by_key(&mut landmarks, |landmark| (stands(landmark.kind), landmark.from.y + landmark.to.y));
    for landmark in landmarks {
        match landmark.kind {
            LandmarkKind::Creek | LandmarkKind::Gate => {}
            LandmarkKind::Conveyor => lines::conveyor(terrain, landmark),
            LandmarkKind::Fence => lines::fence(terrain, landmark, ramps),
            LandmarkKind::Wire => lines::wire(terrain, landmark),
            LandmarkKind::Mud => ovals::mud(terrain, landmark, ramps),
            LandmarkKind::Ice => ovals::ice(terrain, landmark),
            LandmarkKind::Whirl => ovals::whirl(terrain, landmark, ramps),
            LandmarkKind::Spring => ovals::spring(terrain, landmark, ramps),
            LandmarkKind::Geyser => ovals::geyser(terrain, landmark, ramps),
            LandmarkKind::Burrow => ovals::burrow(terrain, landmark, ramps),
            LandmarkKind::Sweep => ovals::sweep(terrain, landmark, ramps),
        }
    }
}

/// Offers each pixel of the ground in `area` to `brush`, with its tone so far.
fn over(terrain: &mut Terrain, area: Rect, brush: &dyn Fn(Point, Tone) -> Option<Tone>) {
    let area = area.intersection(Rect::new(0, HORIZON, FIELD.width, FIELD.height - HORIZON));
    for y in area.y..area.bottom() {
        for x in area.x..area.right() {
            if let Some(tone) = terrain.get(x, y).and_then(|tone| brush(Point::new(x, y), tone)) {
                terrain.put(x, y, tone);
            }
        }
    }
}
