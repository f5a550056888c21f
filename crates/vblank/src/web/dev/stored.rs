//! Storage that a replay finds as the session first did, although the game has written to it since.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::journal::Journal;
use crate::{Error, Storage};

#[derive(Clone)]
pub(super) struct JournalStorage(Rc<RefCell<Shared>>);

struct Shared {
    real: Box<dyn Storage>,
    journal: Rc<RefCell<Journal>>,
    /// Until the replay ends, these values stand in for the real ones.
    replayed: Option<BTreeMap<String, Option<String>>>,
}

impl JournalStorage {
    pub(super) fn new(real: Box<dyn Storage>, journal: Rc<RefCell<Journal>>) -> Self {
        let replayed = Some(journal.borrow().stored.iter().cloned().collect());
        Self(Rc::new(RefCell::new(Shared { real, journal, replayed })))
    }

    /// Makes the real storage what the replay has left.
    pub(super) fn end_replay(&self) {
        let shared = &mut *self.0.borrow_mut();
        for (key, value) in shared.replayed.take().into_iter().flatten() {
            // The game learns of a store that fails when it next writes.
            shared.put(&key, value.as_deref()).ok();
        }
    }
}

impl Shared {
    fn get(&self, key: &str) -> Result<Option<String>, Error> {
        if let Some(value) = self.replayed.as_ref().and_then(|replayed| replayed.get(key)) {
            return Ok(value.clone());
        }
        let value = self.real.get(key)?;
        let first_values = &mut self.journal.borrow_mut().stored;
        if first_values.iter().all(|(known, _)| known != key) {
            first_values.push((key.into(), value.clone()));
        }
        Ok(value)
    }

    fn put(&mut self, key: &str, value: Option<&str>) -> Result<(), Error> {
        // Reading notes the first value.
        self.get(key).ok();
        match (&mut self.replayed, value) {
            (Some(replayed), _) => _ = replayed.insert(key.into(), value.map(Into::into)),
            (None, Some(value)) => self.real.set(key, value)?,
            (None, None) => self.real.remove(key)?,
        }
        Ok(())
    }
}

impl Storage for JournalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Error> {
        self.0.borrow().get(key)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        self.0.borrow_mut().put(key, Some(value))
    }

    fn remove(&mut self, key: &str) -> Result<(), Error> {
        self.0.borrow_mut().put(key, None)
    }
}
