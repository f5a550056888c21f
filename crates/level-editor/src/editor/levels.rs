//! Opening, adding, importing and deleting levels, and storing the one on the field.

use star_rustler::contest::Venue;
use star_rustler::link::{self, Unreadable};
use star_rustler::open_levels;
use star_rustler::rules::{Level, World};
use vblank::Tick;

use super::Editor;
use crate::draft::Draft;
use crate::shelf::{SLOTS, Shelf};

pub fn blank() -> Level {
    Draft::new(Level { name: "My Pasture".into(), ..Level::new(World::Farm) }).level().clone()
}

/// The level in a level's text, or in a link to one.
fn read(text: &str) -> Result<Level, String> {
    // A level's comment can look like the start of a link, so the level is tried first.
    let flight = match (Level::from_text(text), link::read(text)) {
        (Ok(level), _) => return Ok(level),
        (Err(error), Err(Unreadable::NotALink)) => return Err(format!("That is no level: {error}.")),
        (Err(_), flight) => flight.map_err(|why| why.to_string())?,
    };
    match flight.entry.venue {
        Venue::Custom(level) => Ok(Level::clone(&level)),
        _ => Err("That link is to one of the game's own levels.".into()),
    }
}

impl Editor {
    pub(super) fn open_last(&mut self, tick: &mut Tick) {
        self.open_levels = open_levels(tick.storage());
        self.shelf.refresh(tick.storage());
        let last =
            self.shelf.last_open(tick.storage()).or_else(|| self.shelf.levels().next().map(|(slot, _)| slot));
        match last {
            Some(slot) => self.open(slot, tick),
            None => self.add(blank(), tick),
        }
        if let unreadable @ 1.. = self.shelf.unreadable() {
            self.news = format!(
                "{unreadable} of your levels cannot be read by this version. They are left as they are."
            );
        }
    }

    pub(super) fn open(&mut self, slot: usize, tick: &mut Tick) {
        self.shelf.refresh(tick.storage());
        if let Some(level) = self.shelf.level(slot).cloned() {
            self.show(slot, level, tick);
        }
    }

    fn show(&mut self, slot: usize, level: Level, tick: &mut Tick) {
        self.draft = Draft::new(level);
        self.slot = slot;
        self.drag = None;
        self.show_wave(0);
        Shelf::note_open(tick.storage(), slot);
    }

    /// Opens a level in a slot of its own.
    pub(super) fn add(&mut self, level: Level, tick: &mut Tick) {
        self.shelf.refresh(tick.storage());
        // A blank that was never touched is not worth keeping.
        let is_blank = self.shelf.level(self.slot) == Some(&blank()) && !self.draft.can_redo();
        match Some(self.slot).filter(|_| is_blank).or(self.shelf.free_slot()) {
            Some(slot) => self.show(slot, level, tick),
            None => self.news = format!("You have {SLOTS} levels, which is the most. Export and delete one."),
        }
    }

    pub(super) fn start_from_campaign(&mut self, number: u8, tick: &mut Tick) {
        if let Some(level) = Level::get(number).filter(|_| number <= self.open_levels) {
            self.add(Level { guide: None, ..level.clone() }, tick);
        }
    }

    pub(super) fn delete(&mut self, tick: &mut Tick) {
        let name = self.level().name.clone();
        self.shelf.remove(tick.storage(), self.slot);
        self.open_last(tick);
        self.news = format!("Deleted \"{name}\".");
    }

    pub(super) fn import(&mut self, text: &str, tick: &mut Tick) {
        let level = match read(text) {
            Ok(level) => Draft::new(level).level().clone(),
            Err(why) => {
                self.news = why;
                return;
            }
        };
        let kept = self.shelf.levels().find(|(_, kept)| **kept == level).map(|(slot, _)| slot);
        self.news = format!("\"{}\" is now among your levels.", level.name);
        match kept {
            Some(slot) => self.open(slot, tick),
            None => self.add(level, tick),
        }
    }

    /// Keeps the level of a link that the page's address holds.
    pub(super) fn import_address(&mut self, tick: &mut Tick) {
        let fragment = tick.host().fragment().to_owned();
        if !fragment.is_empty() {
            self.end_trial(tick);
            self.import(&fragment, tick);
            tick.host().set_fragment("");
        }
    }

    pub(super) fn store(&mut self, tick: &mut Tick) {
        if self.shelf.level(self.slot) == Some(self.draft.level()) {
            return self.shelf.flush(tick.storage());
        }
        let slot = self.shelf.put(tick.storage(), self.slot, self.draft.level());
        if std::mem::replace(&mut self.slot, slot) != slot {
            Shelf::note_open(tick.storage(), slot);
            self.news = "Another tab has changed this level, so yours is now a level of its own.".into();
        }
        tick.host().keep_storage();
    }
}
