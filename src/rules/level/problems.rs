//! Why a level cannot be played, in words for the person who made it.

use std::fmt;

use vblank::Point;

use super::{Level, LevelKind, limits};
use crate::cast::Figure;
use crate::rules::creatures::{role, walks};
use crate::rules::terrain::Terrain;
use crate::rules::{FIELD, Role};

/// The field is surveyed at one spot in every square of this side.
const GRID: i32 = 4;
const COLUMNS: i32 = FIELD.width / GRID;
const SPOTS: i32 = COLUMNS * (FIELD.height / GRID);
/// The open ground that each walker of a wave needs, and that any wave does, in such spots.
const ROOM_EACH: u32 = 20;
const LEAST_ROOM: u32 = 200;

/// A reason why a level cannot be played. It prints as one sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// It goes past one of the [`limits`], for this cause.
    PastLimit(String),
    /// There is nothing to catch.
    NoAnimals,
    /// A boss level's first wave has no boss.
    NoBoss,
    /// A boss is where none can be.
    StrayBoss,
    /// A boss level has waves that would never come.
    TooManyBossWaves,
    /// The saucer would begin here, inside a tall prop.
    StartInWall(Point),
    /// The wave of this number, from 1, has too little open ground.
    NoRoom(usize),
    /// An animal could be here, where the saucer cannot get.
    WalledOff(Point),
}

impl Problem {
    /// The spot to mark, if it has one.
    pub fn place(&self) -> Option<Point> {
        match *self {
            Self::StartInWall(at) | Self::WalledOff(at) => Some(at),
            Self::PastLimit(_)
            | Self::NoAnimals
            | Self::NoBoss
            | Self::StrayBoss
            | Self::TooManyBossWaves
            | Self::NoRoom(_) => None,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::PastLimit(cause) => write!(out, "The level is past a limit: {cause}."),
            Self::NoAnimals => write!(out, "There are no animals to catch."),
            Self::NoBoss => write!(out, "A boss level needs a boss in its first wave."),
            Self::StrayBoss => write!(out, "Only a boss level has a boss: one, in its first wave."),
            Self::TooManyBossWaves => write!(out, "A boss level has {} waves at most.", limits::BOSS_WAVES),
            Self::StartInWall(_) => write!(out, "The saucer starts inside a tall prop."),
            Self::NoRoom(wave) => {
                write!(out, "There is no room for wave {wave}. Take some props or fences away.")
            }
            Self::WalledOff(_) => write!(out, "Tall props wall the saucer off from part of the field."),
        }
    }
}

impl Level {
    /// All that keeps it from being played. A level with no problem may still be too hard to win.
    pub fn problems(&self) -> Vec<Problem> {
        if let Err(error) = Self::from_text(&self.to_text()) {
            return vec![Problem::PastLimit(error.cause().to_owned())];
        }
        let mut problems = self.cast_problems();
        problems.extend(self.ground_problems());
        problems
    }

    fn cast_problems(&self) -> Vec<Problem> {
        let bosses = |wave: &super::Wave| -> u32 {
            wave.groups.iter().filter(|group| role(group.figure) == Role::Boss).map(|group| group.count).sum()
        };
        let at_first = self.waves.first().map_or(0, bosses);
        let allowed = at_first.min(self.is_boss().into());
        let checks = [
            (self.kind == LevelKind::Roundup && self.animals() == 0, Problem::NoAnimals),
            (self.is_boss() && at_first == 0, Problem::NoBoss),
            (self.waves.iter().map(bosses).sum::<u32>() > allowed, Problem::StrayBoss),
            (self.is_boss() && self.waves.len() > limits::BOSS_WAVES, Problem::TooManyBossWaves),
        ];
        checks.into_iter().filter_map(|(found, problem)| found.then_some(problem)).collect()
    }

    fn ground_problems(&self) -> Vec<Problem> {
        let terrain = Terrain::of(self);
        let open_to = |figure| (0..SPOTS).filter(|&index| terrain.has_room_for(figure, spot(index))).count();
        let mut problems = Vec::new();
        for (wave, number) in self.waves.iter().zip(1..) {
            let walkers = || wave.groups.iter().filter(|group| walks(group.figure));
            let needed = LEAST_ROOM.max(ROOM_EACH * walkers().map(|group| group.count).sum::<u32>());
            let widest = walkers().map(|group| group.figure).max_by_key(|&figure| Terrain::girth(figure));
            if widest.is_some_and(|figure| open_to(figure) < needed as usize) {
                problems.push(Problem::NoRoom(number));
            }
        }
        if terrain.obstacle_at(self.start).is_some() {
            problems.push(Problem::StartInWall(self.start));
            return problems;
        }
        let reached = reach_of_saucer(&terrain, self.start);
        let mut unreached = (0..SPOTS).filter(|&index| !reached[index as usize]).map(spot);
        problems.extend(
            unreached.find(|&at| terrain.has_room_for(Figure::BlobSmall, at)).map(Problem::WalledOff),
        );
        problems
    }
}

fn spot(index: i32) -> Point {
    Point::new(index % COLUMNS, index / COLUMNS) * GRID
}

/// For each spot, whether the saucer can get there.
fn reach_of_saucer(terrain: &Terrain, start: Point) -> Vec<bool> {
    let mut reached = vec![false; SPOTS as usize];
    let corner = Point::new(start.x / GRID, start.y / GRID) * GRID;
    let mut frontier = [(0, 0), (GRID, 0), (0, GRID), (GRID, GRID)].map(|step| corner + step.into()).to_vec();
    while let Some(at) = frontier.pop() {
        let index = (at.y / GRID * COLUMNS + at.x / GRID) as usize;
        if FIELD.contains(at) && !reached[index] && terrain.obstacle_at(at).is_none() {
            reached[index] = true;
            frontier.extend([(GRID, 0), (-GRID, 0), (0, GRID), (0, -GRID)].map(|step| at + step.into()));
        }
    }
    reached
}
