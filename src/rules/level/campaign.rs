//! The game's own levels, from `assets/levels/`. Each world's file has its six levels, then its field for
//! Endless. Tests read them all, so a mistake in one is a bug and stops the game with its line and column.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::{Level, World, read};

const LEVELS_IN_A_WORLD: u8 = 6;
/// How many levels the campaign has.
pub const LEVELS: u8 = LEVELS_IN_A_WORLD * World::ALL.len() as u8;

static FILES: LazyLock<[Vec<Arc<Level>>; 4]> = LazyLock::new(|| World::ALL.map(read_file));

fn read_file(world: World) -> Vec<Arc<Level>> {
    let text = match world {
        World::Farm => include_str!("../../../assets/levels/farm.txt"),
        World::Desert => include_str!("../../../assets/levels/desert.txt"),
        World::Polar => include_str!("../../../assets/levels/polar.txt"),
        World::Alien => include_str!("../../../assets/levels/alien.txt"),
    };
    match read::levels(text) {
        Ok(levels) => levels.into_iter().map(Arc::new).collect(),
        Err(error) => panic!("assets/levels/{}.txt: {error}", world.keyword()),
    }
}

impl World {
    /// The world of a campaign level. Any other number means the nearest level.
    pub fn of_level(number: u8) -> Self {
        Self::ALL[usize::from((number.clamp(1, LEVELS) - 1) / LEVELS_IN_A_WORLD)]
    }

    /// The number of its first level.
    pub const fn first_level(self) -> u8 {
        self as u8 * LEVELS_IN_A_WORLD + 1
    }

    /// The number of its last level, the boss's.
    pub const fn boss_level(self) -> u8 {
        self.first_level() + LEVELS_IN_A_WORLD - 1
    }

    /// The numbers of its levels.
    pub const fn levels(self) -> RangeInclusive<u8> {
        self.first_level()..=self.boss_level()
    }

    /// Its field for Endless.
    pub(crate) fn endless(self) -> &'static Arc<Level> {
        &FILES[self as usize][usize::from(LEVELS_IN_A_WORLD)]
    }
}

impl Level {
    /// The campaign's level of this number, from 1 to 24.
    pub fn get(number: u8) -> Option<&'static Self> {
        (1..=LEVELS).contains(&number).then(|| Self::nearest(number).as_ref())
    }

    /// The campaign in order, each level with its number.
    pub fn all() -> impl Iterator<Item = (u8, &'static Self)> {
        (1..=LEVELS).map(|number| (number, Self::nearest(number).as_ref()))
    }

    pub(crate) fn nearest(number: u8) -> &'static Arc<Self> {
        let world = World::of_level(number);
        &FILES[world as usize][usize::from(number.clamp(1, LEVELS) - world.first_level())]
    }
}
