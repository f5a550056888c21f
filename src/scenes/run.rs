//! A run: a player's go at the game, from one contest to the next, and what of it is saved.

use std::sync::Arc;

use crate::contest::{Entry, Venue};
use crate::flight::Flight;
use crate::rules::{LEVELS, Players, World};
use crate::save::{Save, Table};

/// What a run can win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Stars and records, and a place in this table.
    Ranked(Table),
    /// The stars or the record of one contest.
    Single,
    /// Nothing: it began at an address.
    Practice,
    /// Nothing: it was taken over from the demo.
    Demo,
    /// Nothing: it is a race from a link.
    Challenge,
    /// Nothing: the editor is trying a level.
    Trial,
}

impl Stakes {
    pub fn are_saved(self) -> bool {
        matches!(self, Self::Ranked(_) | Self::Single)
    }
}

/// A run, as it stood when its present contest began.
#[derive(Clone, Debug)]
pub struct Run {
    pub entry: Entry,
    pub stakes: Stakes,
    pub score: u32,
    /// The most that its score has been. A retry gives points back, but the list keeps this.
    pub best: u32,
    /// Its name in the high-score table, once it has been saved.
    pub id: Option<u32>,
    pub signed: bool,
    /// The flight whose ghost it races.
    pub rival: Option<Arc<Flight>>,
    /// What it has rustled, by kind.
    pub haul: Vec<(&'static str, u32)>,
    /// Whether it is a daily that was begun on its own day.
    pub on_the_day: bool,
}

impl Run {
    pub fn new(entry: Entry, stakes: Stakes) -> Self {
        let stakes = match stakes {
            Stakes::Ranked(table) if entry.players == Players::Two => Stakes::Ranked(table.for_posse()),
            other => other,
        };
        let haul = Vec::new();
        Self {
            entry,
            stakes,
            score: 0,
            best: 0,
            id: None,
            signed: false,
            rival: None,
            haul,
            on_the_day: false,
        }
    }

    /// The same contest as a flight's, against its ghost.
    pub fn race(rival: Arc<Flight>, stakes: Stakes) -> Self {
        Self { rival: Some(rival.clone()), ..Self::new(rival.entry.clone(), stakes) }
    }

    pub fn table(&self) -> Option<Table> {
        if let Stakes::Ranked(table) = self.stakes { Some(table) } else { None }
    }

    /// Its row in its high-score table, if it has one.
    pub fn place(&self, save: &Save) -> Option<usize> {
        save.place(self.table()?, self.id?)
    }

    /// Whether one contest leads to another.
    pub fn is_campaign(&self) -> bool {
        let travels = matches!(self.stakes, Stakes::Ranked(_) | Stakes::Practice);
        travels && matches!(self.entry.venue, Venue::Level(_) | Venue::Stampede(_))
    }

    /// What follows its present contest, short of the ending.
    pub fn next_venue(&self) -> Option<Venue> {
        match self.entry.venue {
            Venue::Level(level) if level == World::of_level(level).boss_level() => {
                Some(Venue::Stampede(World::of_level(level)))
            }
            Venue::Level(level) => Some(Venue::Level(level + 1)),
            Venue::Stampede(world) => {
                Some(world.boss_level() + 1).filter(|&level| level <= LEVELS).map(Venue::Level)
            }
            Venue::Endless | Venue::Daily(_) | Venue::Custom(_) => None,
        }
    }

    /// Changes the number of saucers. A run that a pair has shared goes on the pair's list from then on.
    pub fn set_players(&mut self, players: Players) {
        self.entry.players = players;
        if let (Stakes::Ranked(table), Players::Two) = (self.stakes, players) {
            self.stakes = Stakes::Ranked(table.for_posse());
        }
    }

    pub fn rustled(&self, kind: &str) -> u32 {
        self.haul.iter().filter(|(name, _)| *name == kind).map(|(_, count)| count).sum()
    }
}
