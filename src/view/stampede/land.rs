//! The ground of a stampede. It is painted a column at a time, just before it scrolls into view.

use vblank::{Canvas, Pixmap, Point};

use crate::cast::Ramp;
use crate::cast::ramps::{
    BROWN, CYAN, GOLD, GRASS, GREEN, ICE, INK, LIME, NIGHT, OLIVE, ORANGE, PLUM, PURPLE, SAND, SNOW, SOIL,
    STEEL, STONE, TEAL,
};
use crate::pictures::grain::{dither, hash, noise};
use crate::rules::World;
use crate::stampede::{HORIZON, Rock, Trail};
use crate::view::{FIELD_HEIGHT, WIDTH};

/// How far the top of a cliff is above its foot.
const CLIFF: i32 = 11;
const TOP: i32 = HORIZON - 1;

/// A ramp, and a shade of it in sixteenths.
type Tone = (Ramp, i32);

/// What a world's land is made of.
struct Materials {
    ground: Tone,
    trodden: Tone,
    plateau: Tone,
    /// The size of the lumps on the plateau: treetops, slabs or drifts.
    lumps: (i32, i32),
    cliff: Tone,
    rock: Ramp,
    tufts: Tone,
    flowers: Tone,
}

const fn materials(world: World) -> Materials {
    match world {
        World::Farm => Materials {
            ground: (GRASS, 84),
            trodden: (SOIL, 76),
            plateau: (GREEN, 40),
            lumps: (8, 6),
            cliff: (STONE, 36),
            rock: STONE,
            tufts: (GRASS, 112),
            flowers: (GOLD, 4 * 16),
        },
        World::Desert => Materials {
            ground: (SAND, 58),
            trodden: (SAND, 92),
            plateau: (BROWN, 72),
            lumps: (16, 5),
            cliff: (ORANGE, 26),
            rock: BROWN,
            tufts: (OLIVE, 56),
            flowers: (STONE, 5 * 16),
        },
        World::Polar => Materials {
            ground: (SNOW, 88),
            trodden: (SNOW, 56),
            plateau: (STEEL, 86),
            lumps: (20, 5),
            cliff: (ICE, 56),
            rock: ICE,
            tufts: (SNOW, 116),
            flowers: (CYAN, 6 * 16),
        },
        World::Alien => Materials {
            ground: (PLUM, 78),
            trodden: (NIGHT, 84),
            plateau: (TEAL, 40),
            lumps: (10, 5),
            cliff: (PURPLE, 44),
            rock: PURPLE,
            tufts: (TEAL, 44),
            flowers: (LIME, 5 * 16),
        },
    }
}

pub struct Land {
    materials: Materials,
    picture: Pixmap,
    /// The columns painted so far.
    painted: i32,
}

impl Land {
    pub fn new(world: World) -> Self {
        let picture = Pixmap::new((Trail::LENGTH, FIELD_HEIGHT - TOP)).expect("a pixmap may be this size");
        Self { materials: materials(world), picture, painted: 0 }
    }

    /// Paints as far as can be seen when the camera has gone `scroll` pixels.
    pub fn paint_up_to(&mut self, trail: &Trail, scroll: i32) {
        while self.painted < (scroll + WIDTH + 2).min(Trail::LENGTH) {
            let column = Column::new(trail, self.painted, &self.materials);
            for y in TOP..FIELD_HEIGHT {
                self.picture.set((self.painted, y - TOP), column.colour(y));
            }
            self.painted += 1;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scroll: i32) {
        canvas.blit(&self.picture, (-scroll, TOP));
    }
}

/// Noise that does not repeat from one screen to the next.
fn grain(x: i32, y: i32, cell: (i32, i32)) -> i32 {
    noise(x, y, cell) * 2 / 3 + noise(x * 7 / 9, y + 500, cell) / 2
}

/// One column of the land.
struct Column<'a> {
    x: i32,
    materials: &'a Materials,
    rocks: &'a [Rock],
    centre: i32,
    reach: i32,
    island: i32,
    /// The rows that each of the highlands covers on the ground: beyond the trail, within a fork, and this side.
    highlands: [(i32, i32); 3],
}

impl<'a> Column<'a> {
    fn new(trail: &'a Trail, x: i32, materials: &'a Materials) -> Self {
        let slice = trail.slice(x);
        let ragged = |salt: i32| (grain(x, salt * 40, (16, 1)) + grain(x, salt * 9, (5, 1)) / 2 + 220) / 50;
        let room = slice.reach + slice.margin;
        // A top is drawn above its foot, so the near cliffs stand back by their height to leave the herd in view.
        let highlands = [
            (-99, slice.centre - room - ragged(1) + 2),
            (slice.centre - slice.island + CLIFF + ragged(2) - 4, slice.centre + slice.island - ragged(3)),
            (slice.centre + room + CLIFF + ragged(4), 999),
        ];
        let rocks = trail.rocks(x - 20, x + 14);
        Self {
            x,
            materials,
            rocks,
            centre: slice.centre,
            reach: slice.reach,
            island: slice.island,
            highlands,
        }
    }

    fn colour(&self, y: i32) -> u8 {
        if let Some(colour) = self.rocks.iter().find_map(|rock| self.rock(rock, y)) {
            return colour;
        }
        let (ramp, shade) = self.highland(y).unwrap_or_else(|| self.lowland(y));
        if y == TOP && hash(self.x / 3, 0) < 128 {
            return 0;
        }
        // The distance and the near edge are darker, which draws the eye to the herd.
        let dusk = (HORIZON + 14 - y).max(0) * 2 + (y - 160).max(0);
        dither(ramp, shade - dusk, self.x, y)
    }

    fn rock(&self, rock: &Rock, y: i32) -> Option<u8> {
        let Point { x: across, y: down } = Point::new(self.x, y) - rock.at;
        let radius = rock.radius - 1 + (hash(rock.at.x, (across + 40) / 4) - 128) / 100;
        // A dome with a flat foot.
        let tall = if down > 0 { down * 2 } else { down - across / 4 };
        let depth = radius - (across * across + tall * tall).isqrt();
        if depth <= 0 {
            return (depth == 0).then_some(INK);
        }
        let facet = hash(rock.at.x + (across + down / 2 + 40) / 5, (down - across / 3 + 40) / 4) / 14;
        let light = 46 - (across * 26 + down * 40) / rock.radius + facet * 3 / 2 - 6;
        Some(self.materials.rock.at(light / 16))
    }

    fn highland(&self, y: i32) -> Option<Tone> {
        let x = self.x;
        let materials = self.materials;
        let (top, foot) =
            self.highlands.into_iter().find(|&(top, foot)| top < foot && (top - CLIFF..foot).contains(&y))?;
        let down_the_face = y - (foot - CLIFF);
        if down_the_face > 0 {
            let (ramp, shade) = materials.cliff;
            let ribs = noise(x, y, (4, 14)) / 6;
            let strata = if (y + x / 23) % 4 == 0 { -12 } else { 0 };
            let overhang = if down_the_face == 1 { -32 } else { 0 };
            return Some((ramp, shade + 16 - down_the_face * 3 + ribs + strata + overhang));
        }
        let (ramp, shade) = materials.plateau;
        let relief = grain(x + 1, y + 1, materials.lumps) - grain(x, y, materials.lumps);
        let rim = match y - (top - CLIFF) {
            0 => -48,
            1 => 26,
            _ if down_the_face == 0 => 26,
            _ => 0,
        };
        let grit = hash(x, y) / 28;
        Some((ramp, shade + rim + grit + (relief / 2).clamp(-26, 22)))
    }

    fn lowland(&self, y: i32) -> Tone {
        let x = self.x;
        let materials = self.materials;
        let aside = (y - self.centre).abs();
        let inside = (self.reach + 3 - aside).min(aside - self.island + 4) * 16 + grain(x, y, (8, 3)) / 3;
        let (ramp, shade) = if inside > 0 {
            // The ruts follow the trail.
            let ruts = grain(x, y - self.centre, (40, 2)) / 9;
            let prints = if hash(x / 2, y) < 7 { -18 } else { 0 };
            let edge = if inside < 20 && y < self.centre { -20 } else { 0 };
            (materials.trodden.0, materials.trodden.1 + ruts + prints + edge)
        } else {
            self.wild_ground(y)
        };
        (ramp, shade - self.shadow(y))
    }

    fn wild_ground(&self, y: i32) -> Tone {
        let x = self.x;
        let materials = self.materials;
        let patches = grain(x, y, (32, 10));
        let (ramp, shade) = materials.ground;
        let is_tuft = |y: i32| hash(x / 2 + 31, y / 2) < patches / 6 + 4 && (x + y / 2) % 2 == 0;
        if is_tuft(y) {
            materials.tufts
        } else if is_tuft(y - 1) {
            (ramp, shade - 24)
        } else if patches > 30 && hash(x, y + 77) < 2 {
            materials.flowers
        } else {
            (ramp, shade + patches / 7 + hash(x / 2, y) / 32)
        }
    }

    /// How much the cliffs and the rocks darken the ground. The light is at the top left.
    fn shadow(&self, y: i32) -> i32 {
        let under_cliff = self.highlands.iter().filter(|(top, foot)| top < foot && y >= *foot);
        let by_cliffs = under_cliff.map(|(_, foot)| (7 - (y - foot)).max(0) * 6).max().unwrap_or(0);
        let by_rock = self.rocks.iter().any(|rock| {
            let away = Point::new(self.x - 4, y - rock.radius / 3) - rock.at;
            away.x * away.x + away.y * away.y * 5 < (rock.radius + 2).pow(2)
        });
        by_cliffs.max(if by_rock { 36 } else { 0 })
    }
}
