//! Keeps the save in memory and the one in storage together. Every change reads storage first and merges
//! what another tab has put there, and nothing is written unless what was there could be read.

use vblank::Storage;

use super::Save;
use super::format::Unreadable;
use crate::flight::shelf::store_before_ghosts;

/// Where the save is in storage.
pub const KEY: &str = "star-rustler.save";

/// How many of the campaign's levels the stored save has opened.
pub fn open_levels(storage: &dyn Storage) -> u8 {
    let text = storage.get(KEY).ok().flatten().unwrap_or_default();
    Save::read(text.as_bytes()).unwrap_or_default().frontier()
}

/// The save, and its link to storage. Errors are messages for the player; play goes on from memory.
#[derive(Default)]
pub struct SaveStore {
    save: Save,
    /// The stored text, as last read or written here.
    seen: Option<String>,
}

impl SaveStore {
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Takes in whatever is new in storage.
    pub fn refresh(&mut self, storage: &mut dyn Storage) -> Result<(), String> {
        let stored = storage
            .get(KEY)
            .map_err(|_| "Cannot save: this browser blocks storage. Export from Options instead.")?;
        let Some(text) = stored.filter(|text| Some(text) != self.seen.as_ref()) else { return Ok(()) };
        let theirs = Save::read(text.as_bytes())
            .map_err(|why| format!("Cannot save. The stored save is left as it is, because {why}."))?;
        let ours = std::mem::replace(&mut self.save, theirs.clone());
        self.save.absorb(&ours);
        self.seen = Some(text);
        // Two tabs that write in the same instant each miss the other's write. The loser puts its part back.
        if self.save == theirs { Ok(()) } else { self.write(storage) }
    }

    /// Changes the save and stores it. The change holds in memory even if storing fails.
    pub fn change(
        &mut self,
        storage: &mut dyn Storage,
        change: &mut dyn FnMut(&mut Save),
    ) -> Result<(), String> {
        let read = self.refresh(storage);
        change(&mut self.save);
        read?;
        self.write(storage)
    }

    /// The stored text, if it is damaged. One from a newer version is sound, and only not ours to touch.
    pub fn damaged_text(storage: &dyn Storage) -> Option<String> {
        let text = storage.get(KEY).ok()??;
        Save::read(text.as_bytes()).is_err_and(|why| why != Unreadable::Newer).then_some(text)
    }

    /// Moves a damaged save to a key of its own, so that saving can begin again.
    pub fn set_damaged_aside(storage: &mut dyn Storage) -> Result<(), String> {
        let Some(text) = Self::damaged_text(storage) else { return Ok(()) };
        let mut keys = (1..100).map(|number| format!("{KEY}.damaged-{number}"));
        let free = keys.find(|key| matches!(storage.get(key), Ok(None)));
        free.and_then(|key| store_before_ghosts(storage, &key, &text).and_then(|()| storage.remove(KEY)).ok())
            .ok_or_else(|| "Cannot restore: there is no room to keep the damaged save.".into())
    }

    fn write(&mut self, storage: &mut dyn Storage) -> Result<(), String> {
        let text = self.save.to_string();
        store_before_ghosts(storage, KEY, &text)
            .map_err(|_| "Cannot save: storage is full or blocked. Export from Options instead.")?;
        self.seen = Some(text);
        Ok(())
    }
}
