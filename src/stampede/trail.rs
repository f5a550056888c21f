//! The land of a stampede: where the herd runs, where canyons squeeze it and forks split it, and the rocks.

use vblank::{Point, Rng};

use super::{CAMERA_SPEED, FINE, TICKS};
use crate::rules::World;

/// The first row of land below the sky.
pub const HORIZON: i32 = 46;
/// The last row on which an animal can be seen to run.
pub const VERGE: i32 = 176;
/// The distance between two [`Stretch`]es.
const SPAN: i32 = 170;
/// Further than any cliff can be seen.
const OPEN_LAND: i32 = 96;

/// What the trail does round a row.
#[derive(Clone, Copy)]
enum Stretch {
    Plain(i32),
    Wide(i32),
    Canyon(i32),
    Fork(i32),
}

use Stretch::{Canyon, Fork, Plain, Wide};

#[rustfmt::skip]
const fn stretches(world: World) -> [Stretch; 17] {
    match world {
        World::Farm => [
            Plain(112), Plain(116), Wide(108), Plain(86), Plain(130), Canyon(140), Canyon(116), Plain(96), Fork(110),
            Fork(114), Plain(136), Plain(90), Canyon(92), Canyon(128), Wide(116), Wide(112), Wide(112),
        ],
        World::Desert => [
            Wide(112), Plain(124), Canyon(132), Canyon(94), Canyon(100), Plain(134), Fork(114), Fork(110), Plain(84),
            Canyon(96), Canyon(142), Canyon(118), Fork(112), Plain(134), Plain(96), Wide(112), Wide(112),
        ],
        World::Polar => [
            Plain(104), Wide(112), Fork(112), Fork(116), Plain(138), Plain(88), Canyon(90), Canyon(132), Fork(112),
            Plain(86), Fork(110), Fork(114), Canyon(138), Plain(98), Wide(112), Wide(112), Wide(112),
        ],
        World::Alien => [
            Plain(120), Plain(96), Plain(138), Canyon(96), Fork(112), Canyon(138), Plain(86), Fork(110), Fork(114),
            Canyon(90), Canyon(144), Fork(112), Plain(84), Plain(136), Canyon(110), Wide(112), Wide(112),
        ],
    }
}

/// The trail in one column of the land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    /// The row of its middle.
    pub centre: i32,
    /// From the middle to each edge of the trodden ground.
    pub reach: i32,
    /// From the middle to each shore of a fork's island; less than 1 where there is none.
    pub island: i32,
    /// From each edge to the foot of the cliffs.
    pub margin: i32,
}

impl Stretch {
    const fn slice(self) -> Slice {
        match self {
            Plain(centre) => Slice { centre, reach: 28, island: -16, margin: OPEN_LAND },
            Wide(centre) => Slice { centre, reach: 40, island: -16, margin: OPEN_LAND },
            Canyon(centre) => Slice { centre, reach: 19, island: -16, margin: 5 },
            Fork(centre) => Slice { centre, reach: 54, island: 22, margin: OPEN_LAND },
        }
    }
}

impl Slice {
    /// The first and last rows between the cliffs.
    pub fn banks(self) -> (i32, i32) {
        let room = self.reach + self.margin;
        ((self.centre - room).max(HORIZON + 6), (self.centre + room).min(VERGE))
    }

    /// The row of a lane. From -256 to 256, lanes span the trodden ground; beyond, they lie out on the grass.
    pub fn row(self, lane: i32) -> i32 {
        let inner = (self.island + 4).max(0);
        let (top, bottom) = self.banks();
        let aside = inner + (self.reach - inner) * lane.abs() / 256;
        (self.centre + aside * lane.signum()).clamp(top + 2, bottom - 2)
    }
}

/// A boulder that the herd flows round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rock {
    /// Its middle on the land.
    pub at: Point,
    /// Half its width.
    pub radius: i32,
}

/// The whole way, from the left of the first screen to the right of the last.
#[derive(Clone, Debug)]
pub struct Trail {
    slices: Vec<Slice>,
    /// From left to right.
    rocks: Vec<Rock>,
}

impl Trail {
    /// Its length in pixels.
    pub const LENGTH: i32 = TICKS as i32 * CAMERA_SPEED / FINE + 400;

    /// A world's trail. The seed places the rocks.
    pub fn new(world: World, rng: &mut Rng) -> Self {
        let stretches = stretches(world);
        let slice_at = |x: i32| {
            let [from, to] = [0, 1].map(|next| stretches[(x / SPAN + next) as usize].slice());
            let part = x % SPAN * 256 / SPAN;
            let eased = part * part * (768 - 2 * part) / 65536;
            let mix = |from: i32, to: i32| from + (to - from) * eased / 256;
            Slice {
                centre: mix(from.centre, to.centre),
                reach: mix(from.reach, to.reach),
                island: mix(from.island, to.island),
                margin: mix(from.margin, to.margin),
            }
        };
        let slices: Vec<Slice> = (0..Self::LENGTH).map(slice_at).collect();
        let mut rocks = Vec::new();
        let mut x = 60;
        while let Some(slice) = slices.get(x as usize) {
            // A rock in a canyon or on a branch of a fork would stop the way.
            if slice.margin > 30 && slice.island < -8 {
                let at = Point::new(x, slice.row(rng.range(-420..420)).clamp(HORIZON + 20, VERGE - 16));
                rocks.push(Rock { at, radius: rng.range(7..12) });
            }
            x += rng.range(44..100);
        }
        Self { slices, rocks }
    }

    /// The trail at a column of the land, or at the nearest.
    pub fn slice(&self, x: i32) -> Slice {
        self.slices[x.clamp(0, Self::LENGTH - 1) as usize]
    }

    /// The rocks whose middles lie in these columns.
    pub fn rocks(&self, left: i32, right: i32) -> &[Rock] {
        let index = |x: i32| self.rocks.partition_point(|rock| rock.at.x < x);
        &self.rocks[index(left)..index(right)]
    }
}
