//! What outlives a visit: settings, stars and high scores.
//!
//! Progress only ever grows, so two saves can always be merged without loss. That one operation serves
//! both for importing a file and for sharing the browser's storage with another tab.

mod format;
mod keeper;
#[cfg(test)]
mod tests;

#[cfg(not(target_arch = "wasm32"))]
pub use keeper::KEY;
pub use keeper::Keeper;

use crate::rules::{Difficulty, LEVELS};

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
    pub speaker: bool,
    pub reduced_effects: bool,
    /// 0 for square pixels, 1 for a 4:3 monitor, 2 for one with scanlines.
    pub monitor: u8,
}

/// The best that was ever done on one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Cleared, under par, and a big catch. They need not come from the same try.
    pub stars: [bool; 3],
    pub points: u32,
}

/// The two high-score tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Table {
    #[default]
    Campaign,
    Endless,
}

/// Three capitals, digits or dashes.
pub type Initials = [u8; 3];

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
    /// The initials entered last, which sign new scores until others are entered.
    pub initials: Initials,
    records: [Record; LEVELS as usize],
    tables: [Vec<Score>; 2],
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
            speaker: false,
            reduced_effects: false,
            monitor: 0,
        };
        Self { settings, initials: *b"---", records: Default::default(), tables: Default::default() }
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
        self.initials = initials;
        if let Some(row) = self.place(table, run) {
            self.tables[table as usize][row].initials = initials;
        }
    }

    /// Adds the other save's stars and scores. Where the two differ in anything else, this one stands.
    pub fn absorb(&mut self, other: &Self) {
        (1..=LEVELS).for_each(|level| self.improve(level, other.record(level)));
        for table in [Table::Campaign, Table::Endless] {
            other.table(table).iter().for_each(|&score| self.post(table, score));
        }
    }
}
