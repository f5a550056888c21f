//! Keeps the work in the browser's local storage, and says whether it is safe there.
//! Stored work that cannot be read is left as it is, until the artist says otherwise.

use vblank_lab::Work;
use web_sys::{Storage, StorageEvent};

use super::dom;

const KEY: &str = "vblank-lab";

pub struct Store {
    storage: Option<Storage>,
    /// The work at the last attempt to save, and whether that succeeded.
    offered: Option<Work>,
    is_saved: bool,
    unreadable: Option<String>,
}

impl Store {
    pub fn open() -> (Self, Work) {
        let storage = dom::window().local_storage().ok().flatten();
        let stored = storage.as_ref().map(|storage| storage.get_item(KEY));
        let storage = storage.filter(|_| matches!(stored, Some(Ok(_))));
        let mut store = Self { is_saved: storage.is_some(), storage, offered: None, unreadable: None };
        let work = stored.and_then(|stored| store.read(&stored.ok()??)).unwrap_or_else(Work::starter);
        store.offered = Some(work.clone());
        (store, work)
    }

    fn read(&mut self, stored: &str) -> Option<Work> {
        let work = Work::from_stored(stored);
        self.unreadable = work.as_ref().err().map(|error| error.cause().to_owned());
        work.ok()
    }

    /// What another tab has stored. It is not written back, or the two would take turns for ever.
    pub fn changed_elsewhere(&mut self, event: &StorageEvent) -> Option<Work> {
        let stored = event.new_value().filter(|_| event.key().as_deref() == Some(KEY) && self.is_saved)?;
        let work = self.read(&stored)?;
        self.offered = Some(work.clone());
        Some(work)
    }

    pub fn allow_overwriting(&mut self) {
        (self.unreadable, self.offered) = (None, None);
    }

    pub fn would_lose_work(&self) -> bool {
        !self.is_saved || self.unreadable.is_some()
    }

    pub fn save(&mut self, work: &Work) {
        if self.unreadable.is_none() && self.offered.as_ref() != Some(work) {
            self.offered = Some(work.clone());
            let write = |storage: &Storage| storage.set_item(KEY, &work.to_stored()?).ok();
            self.is_saved = self.storage.as_ref().and_then(write).is_some();
        }
        let state = match &self.unreadable {
            Some(cause) => &format!("Not saving: the stored work cannot be read, as {cause}"),
            None if self.is_saved => "Saved in this browser",
            None if self.storage.is_some() => {
                "Not saved: too large for this browser's storage. Export your work."
            }
            None => "Not saved: this browser allows no storage. Export your work.",
        };
        let label = dom::find("#saved");
        dom::set_text(&label, state);
        label.set_class_name(if self.would_lose_work() { "fault" } else { "" });
        dom::set(&dom::control("overwrite"), "hidden", self.unreadable.is_none());
    }
}
