//! What outlives a visit: settings, stars, records and high scores.
//!
//! Progress only ever grows, so two saves can always be merged without loss. That one operation serves
//! both for importing a file and for sharing the browser's storage with another tab.

mod dailies;
mod format;
mod store;
#[cfg(test)]
mod tests;

pub use dailies::{Dailies, DailyRecord};
#[cfg(not(target_arch = "wasm32"))]
pub use store::KEY;
pub use store::{SaveStore, open_levels};

use crate::rules::{Difficulty, LEVELS, Players, World};

/// The rows of a high-score table.
pub const PLACES: usize = 10;
/// The top of a volume control.
pub const LOUDEST: u8 = 10;

/// Everything in the options menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub difficulty: Difficulty,
    pub music: u8,
    pub effects: u8,
    pub muted: bool,
    pub device: Device,
    pub reduced_effects: bool,
    pub monitor: Monitor,
}

/// What makes the sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    AdLib,
    Speaker,
}

/// What the picture is shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Monitor {
    Sharp,
    FourByThree,
    Scanlines,
}

/// The best that was ever done on one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Cleared, under par, and a big catch. They need not come from the same try.
    pub stars: [bool; 3],
    pub points: u32,
}

/// The high-score tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Table {
    #[default]
    Campaign,
    Endless,
    PosseCampaign,
    PosseEndless,
}

impl Table {
    pub const ALL: [Self; 4] = [Self::Campaign, Self::Endless, Self::PosseCampaign, Self::PosseEndless];

    /// The table of the same game for a pair.
    pub fn for_posse(self) -> Self {
        match self {
            Self::Campaign | Self::PosseCampaign => Self::PosseCampaign,
            Self::Endless | Self::PosseEndless => Self::PosseEndless,
        }
    }
}

/// Three capitals, digits or dashes.
pub type Initials = [u8; 3];
/// The initials of a score that nobody has signed.
pub const UNSIGNED: Initials = *b"---";
/// The most kinds of catch that are counted.
const MOST_KINDS: usize = 100;

/// One row of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Tells runs apart, so that a run which is saved after every level still fills only one row.
    pub run: u32,
    pub initials: Initials,
    pub points: u32,
    /// The last level, or in Endless the last wave.
    pub reached: u32,
    pub difficulty: Difficulty,
}

/// All that is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub settings: Settings,
    /// The initials entered last, which are offered for the next score and sign links.
    pub initials: Initials,
    records: [Record; LEVELS as usize],
    tables: [Vec<Score>; Table::ALL.len()],
    /// The most heads in each stampede, alone and as a pair.
    stampedes: [[u32; 2]; World::ALL.len()],
    pub dailies: Dailies,
    /// How many of each kind have ever been rustled, in the order of their names.
    rustled: Vec<(String, u32)>,
}

/// Whether a character may be one of the initials.
pub fn is_initial(byte: u8) -> bool {
    matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'-')
}

/// Initials as text.
pub fn spell(initials: &[u8]) -> &str {
    str::from_utf8(initials).unwrap_or("---")
}

impl Default for Save {
    fn default() -> Self {
        let settings = Settings {
            difficulty: Difficulty::Normal,
            music: 7,
            effects: 8,
            muted: false,
            device: Device::AdLib,
            reduced_effects: false,
            monitor: Monitor::Sharp,
        };
        Self {
            settings,
            initials: UNSIGNED,
            records: Default::default(),
            tables: Default::default(),
            stampedes: Default::default(),
            dailies: Dailies::default(),
            rustled: Vec::new(),
        }
    }
}

impl Save {
    /// The record of a level from 1 to 24; of any other, an empty one.
    pub fn record(&self, level: u8) -> Record {
        self.records.get(usize::from(level).wrapping_sub(1)).copied().unwrap_or_default()
    }

    /// Keeps whatever is better in `new` than in the level's record.
    pub fn improve(&mut self, level: u8, new: Record) {
        if let Some(record) = self.records.get_mut(usize::from(level).wrapping_sub(1)) {
            record.points = record.points.max(new.points);
            record.stars = [0, 1, 2].map(|star| record.stars[star] || new.stars[star]);
        }
    }

    /// The level after the furthest one cleared. It and all before it are open.
    pub fn frontier(&self) -> u8 {
        (1..LEVELS).rfind(|&level| self.record(level).stars[0]).unwrap_or(0) + 1
    }

    /// The stars won on all levels.
    pub fn stars(&self) -> usize {
        self.records.iter().flat_map(|record| record.stars).filter(|&won| won).count()
    }

    /// Whether a world's boss has been beaten, or passed.
    pub fn is_stampede_open(&self, world: World) -> bool {
        (world.boss_level()..=LEVELS).any(|level| self.record(level).stars[0])
    }

    /// The most heads taken in a stampede.
    pub fn heads(&self, world: World, players: Players) -> u32 {
        self.stampedes[world as usize][players.count() - 1]
    }

    /// Keeps a count of heads if it is the record.
    pub fn improve_heads(&mut self, world: World, players: Players, heads: u32) {
        let record = &mut self.stampedes[world as usize][players.count() - 1];
        *record = heads.max(*record);
    }

    /// How many of a kind have been rustled.
    pub fn rustled(&self, kind: &str) -> u32 {
        self.rustled.iter().find(|(name, _)| name == kind).map_or(0, |(_, count)| *count)
    }

    /// Raises the count of a kind to `count`.
    pub fn improve_rustled(&mut self, kind: &str, count: u32) {
        match self.rustled.binary_search_by(|(name, _)| name.as_str().cmp(kind)) {
            Ok(index) => self.rustled[index].1 = count.max(self.rustled[index].1),
            Err(index) if self.rustled.len() < MOST_KINDS => self.rustled.insert(index, (kind.into(), count)),
            Err(_) => {}
        }
    }

    /// A table, from the top.
    pub fn table(&self, table: Table) -> &[Score] {
        &self.tables[table as usize]
    }

    /// A run's row in a table, if it has one.
    pub fn place(&self, table: Table, run: u32) -> Option<usize> {
        self.table(table).iter().position(|score| score.run == run)
    }

    /// Enters a score if it is high enough, in place of a lesser one from the same run.
    pub fn post(&mut self, table: Table, score: Score) {
        let earlier = self.place(table, score.run);
        let rows = &mut self.tables[table as usize];
        match earlier {
            Some(row) if (rows[row].points, rows[row].reached) >= (score.points, score.reached) => return,
            Some(row) => _ = rows.remove(row),
            None if score.points == 0 => return,
            None => {}
        }
        rows.insert(rows.iter().take_while(|row| row.points >= score.points).count(), score);
        rows.truncate(PLACES);
    }

    /// Puts initials to a run's row, and remembers them for the next.
    pub fn sign(&mut self, table: Table, run: u32, initials: Initials) {
        self.remember(initials);
        if let Some(row) = self.place(table, run) {
            self.tables[table as usize][row].initials = initials;
        }
    }

    /// Remembers initials, unless they are blank.
    pub fn remember(&mut self, initials: Initials) {
        if initials != UNSIGNED {
            self.initials = initials;
        }
    }

    /// Adds the other save's stars and scores. Where the two differ in anything else, this one stands.
    pub fn absorb(&mut self, other: &Self) {
        (1..=LEVELS).for_each(|level| self.improve(level, other.record(level)));
        for table in Table::ALL {
            other.table(table).iter().for_each(|&score| self.post(table, score));
        }
        for world in World::ALL {
            for players in [Players::One, Players::Two] {
                self.improve_heads(world, players, other.heads(world, players));
            }
        }
        other.dailies.all().iter().for_each(|&record| self.dailies.improve(record));
        other.rustled.iter().for_each(|(kind, count)| self.improve_rustled(kind, *count));
    }
}
