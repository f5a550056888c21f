//! Keeps the save in memory and the one in storage together. Every change reads storage first and merges
//! what another tab has put there, and nothing is written unless what was there could be read.

use vblank::Storage;

use super::Save;

/// Where the save is in storage.
pub const KEY: &str = "star-rustler.save";

/// The save, and its link to storage. Errors are messages for the player; play goes on from memory.
#[derive(Default)]
pub struct Keeper {
    save: Save,
    /// The stored text, as last read or written here.
    seen: Option<String>,
}

impl Keeper {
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

    fn write(&mut self, storage: &mut dyn Storage) -> Result<(), String> {
        let text = self.save.to_string();
        storage
            .set(KEY, &text)
            .map_err(|_| "Cannot save: storage is full or blocked. Export from Options instead.")?;
        self.seen = Some(text);
        Ok(())
    }
}
