//! The author's levels. Each is its own text under its own key, so one that is damaged spoils no other.

use star_rustler::contest::Venue;
use star_rustler::flight::shelf::store_before_ghosts;
use star_rustler::link;
use star_rustler::rules::Level;
use vblank::Storage;

pub const SLOTS: usize = 100;
const OPEN: &str = "star-rustler.level.open";

fn key(slot: usize) -> String {
    format!("star-rustler.level.{}", slot + 1)
}

fn proof_key(slot: usize) -> String {
    format!("{}.cleared", key(slot))
}

#[derive(Clone, Default)]
struct Slot {
    level: Option<Level>,
    /// The stored text, as last read or written here.
    seen: Option<String>,
    /// Whether the level has changes that could not be stored.
    unsaved: bool,
    /// The fragment of the link with which its author cleared it.
    proof: Option<String>,
}

pub struct Shelf {
    slots: Vec<Slot>,
}

impl Shelf {
    pub fn new() -> Self {
        Self { slots: vec![Slot::default(); SLOTS] }
    }

    /// Takes in what is stored, by this tab or another, wherever there is nothing here to lose.
    pub fn refresh(&mut self, storage: &dyn Storage) {
        for (index, slot) in self.slots.iter_mut().enumerate().filter(|(_, slot)| !slot.unsaved) {
            if let Ok(text) = storage.get(&key(index))
                && text != slot.seen
            {
                slot.level = text.as_deref().and_then(|text| Level::from_text(text).ok());
                slot.proof = storage.get(&proof_key(index)).ok().flatten();
                slot.seen = text;
            }
        }
    }

    pub fn levels(&self) -> impl Iterator<Item = (usize, &Level)> {
        self.slots.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.level.as_ref()?)))
    }

    pub fn level(&self, slot: usize) -> Option<&Level> {
        self.slots.get(slot)?.level.as_ref()
    }

    /// How many stored texts are damaged or from a newer version. They are left as they are.
    pub fn unreadable(&self) -> usize {
        self.slots.iter().filter(|slot| slot.seen.is_some() && slot.level.is_none()).count()
    }

    pub fn has_unsaved(&self) -> bool {
        self.slots.iter().any(|slot| slot.unsaved)
    }

    pub fn free_slot(&self) -> Option<usize> {
        self.slots.iter().position(|slot| slot.level.is_none() && slot.seen.is_none())
    }

    /// The slot that was open last time.
    pub fn last_open(&self, storage: &dyn Storage) -> Option<usize> {
        let slot = storage.get(OPEN).ok()??.parse::<usize>().ok()?.checked_sub(1)?;
        self.level(slot).map(|_| slot)
    }

    pub fn note_open(storage: &mut dyn Storage, slot: usize) {
        _ = storage.set(OPEN, &(slot + 1).to_string());
    }

    /// Keeps a level, and returns its slot: another one, if another tab has written to this one meanwhile.
    pub fn put(&mut self, storage: &mut dyn Storage, mut slot: usize, level: &Level) -> usize {
        if storage.get(&key(slot)).is_ok_and(|text| text.is_some() && text != self.slots[slot].seen) {
            self.slots[slot].unsaved = false;
            self.refresh(storage);
            slot = self.free_slot().unwrap_or(slot);
        }
        self.slots[slot].level = Some(level.clone());
        self.slots[slot].unsaved = true;
        self.flush(storage);
        slot
    }

    /// Stores whatever is waiting to be, where that writes over nothing unseen.
    pub fn flush(&mut self, storage: &mut dyn Storage) {
        for (index, slot) in self.slots.iter_mut().enumerate().filter(|(_, slot)| slot.unsaved) {
            let text = slot.level.as_ref().map(Level::to_text).unwrap_or_default();
            let is_ours =
                storage.get(&key(index)).is_ok_and(|stored| stored.is_none() || stored == slot.seen);
            if is_ours && store_before_ghosts(storage, &key(index), &text).is_ok() {
                slot.seen = Some(text);
                slot.unsaved = false;
            }
        }
    }

    pub fn remove(&mut self, storage: &mut dyn Storage, slot: usize) {
        _ = storage.remove(&key(slot));
        _ = storage.remove(&proof_key(slot));
        self.slots[slot] = Slot::default();
    }

    pub fn prove(&mut self, storage: &mut dyn Storage, slot: usize, fragment: &str) {
        // It is done without if there is no room, as a ghost is.
        _ = storage.set(&proof_key(slot), fragment);
        self.slots[slot].proof = Some(fragment.into());
    }

    /// The fragment of a link that clears the level just as it now is.
    pub fn proof(&self, slot: usize) -> Option<&str> {
        let Slot { level, proof, .. } = &self.slots[slot];
        let flight = link::read(proof.as_deref()?).ok()?;
        proof.as_deref().filter(
            |_| matches!(&flight.entry.venue, Venue::Custom(cleared) if Some(&**cleared) == level.as_ref()),
        )
    }
}
