//! The levels: what stands on each field, and which creatures each wave brings.

use std::sync::{LazyLock, OnceLock};

use vblank::Point;

use super::level_text;
use super::terrain::Terrain;
use crate::cast::{Figure, Prop};
use crate::creatures::{Route, heads};

/// How many levels the campaign has.
pub const LEVELS: u8 = 24;

/// Six levels with one look, the last a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    /// Levels 1 to 6.
    Farm,
    /// Levels 7 to 12.
    Desert,
    /// Levels 13 to 18.
    Polar,
    /// Levels 19 to 24.
    Alien,
}

impl World {
    /// In the order played.
    pub const ALL: [Self; 4] = [Self::Farm, Self::Desert, Self::Polar, Self::Alien];

    /// Its name, for a title card.
    pub const fn name(self) -> &'static str {
        ["Moonlit Farm", "Desert Base", "Polar Night", "Alien Pasture"][self as usize]
    }

    /// Its six levels.
    pub fn levels(self) -> &'static [Level] {
        &BOOKS[self as usize][..6]
    }

    /// Its field for Endless.
    pub(crate) fn endless(self) -> &'static Level {
        &BOOKS[self as usize][6]
    }

    pub(super) const fn text(self) -> &'static str {
        [
            include_str!("../../assets/levels/farm.txt"),
            include_str!("../../assets/levels/desert.txt"),
            include_str!("../../assets/levels/polar.txt"),
            include_str!("../../assets/levels/alien.txt"),
        ][self as usize]
    }
}

/// Each world's six levels, then its field for Endless. A test reads the same text and shows any error.
static BOOKS: LazyLock<[Vec<Level>; 4]> =
    LazyLock::new(|| World::ALL.map(|world| level_text::read(world, world.text()).unwrap_or_default()));

/// One field and its waves.
#[derive(Debug)]
pub struct Level {
    /// From 1 to 24, or 0 for Endless.
    pub number: u8,
    /// Its title.
    pub name: &'static str,
    /// One line that gives away the level's idea.
    pub hint: &'static str,
    /// Where it is.
    pub world: World,
    /// The obstacles, each with the place of its hotspot.
    pub props: Vec<(Prop, Point)>,
    /// The time to beat for a star.
    pub par_seconds: u32,
    /// How many animals in one loop earn a star.
    pub big_catch: u32,
    pub(crate) start: Point,
    /// How fast its threats move and how often they attack, in per cent.
    pub(crate) menace: i32,

    /// The middle of the first loop, where the level marks it out.
    pub(crate) guide: Option<Point>,
    pub(crate) waves: Vec<Wave>,
    pub(super) terrain: OnceLock<Terrain>,
}

/// What changes when the field is nearly clear.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wave {
    pub groups: Vec<Group>,
    /// Whether the threats and the weather of earlier waves leave.
    pub calm: bool,
    /// The seconds between gusts from now on.
    pub gusts: Option<u32>,
}

/// Creatures of one kind that arrive together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Group {
    pub figure: Figure,
    pub count: u32,
    /// Where they gather and how loosely, unless they are scattered over the whole field.
    pub around: Option<(Point, i32)>,
    pub route: Option<Route>,
}

impl Level {
    /// The level of this number, from 1 to 24.
    pub fn get(number: u8) -> Option<&'static Self> {
        let index = usize::from(number.checked_sub(1)?);
        Some(&World::ALL.get(index / 6)?.levels()[index % 6])
    }

    /// The campaign, in order.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        (1..=LEVELS).filter_map(Self::get)
    }

    pub(crate) fn terrain(&self) -> &Terrain {
        self.terrain.get_or_init(|| Terrain::of(self))
    }

    /// Whether it ends with the fall of a boss, and has no quota.
    pub fn is_boss(&self) -> bool {
        self.number > 0 && self.number.is_multiple_of(6)
    }

    /// How many animals it holds, with every blob counted as the small ones it can split into.
    pub fn animals(&self) -> u32 {
        self.waves.iter().flat_map(|wave| &wave.groups).map(|group| group.count * heads(group.figure)).sum()
    }
}
