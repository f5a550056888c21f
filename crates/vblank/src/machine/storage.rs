//! A small store of text under keys, for saves and settings.

use std::cell::RefCell;
use std::rc::Rc;

use crate::Error;

/// Text kept under keys between runs: local storage in a browser, files on the desktop, [`MemoryStorage`] in a test.
///
/// Every call reaches the store itself, so a read sees what another tab has just written, and every call
/// can fail: players block storage, and it fills up. All the pages of one site share its keys, so begin yours
/// with the game's name.
pub trait Storage {
    /// The text under `key`, if there is any.
    fn get(&self, key: &str) -> Result<Option<String>, Error>;

    /// Puts `value` under `key`. If that fails, what was there stays.
    fn set(&mut self, key: &str, value: &str) -> Result<(), Error>;

    /// Removes whatever is under `key`.
    fn remove(&mut self, key: &str) -> Result<(), Error>;
}

impl dyn Storage + '_ {
    /// The value under `key`, parsed; its type's default if there is none. Text that does not parse is an error.
    ///
    /// ```
    /// fn best_score(tick: &mut vblank::Tick) -> u32 {
    ///     tick.storage().load("breakout.best").unwrap_or(0)
    /// }
    /// ```
    pub fn load<T: std::str::FromStr + Default>(&self, key: &str) -> Result<T, Error> {
        let unreadable = |_| Error::new(format!("what is stored under {key} cannot be read"));
        self.get(key)?.map_or(Ok(T::default()), |text| text.parse().map_err(unreadable))
    }
}

/// Storage in memory. Clones share it, as two tabs do, so a test can keep one to look inside.
///
/// ```
/// use vblank::{MemoryStorage, Storage};
/// let mut storage = MemoryStorage::with_quota(16);
/// storage.set("best", "1200")?;
/// assert!(storage.set("best", "more than there is room for").is_err());
/// assert_eq!(storage.get("best")?.as_deref(), Some("1200"));
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct MemoryStorage {
    entries: Rc<RefCell<Vec<(String, String)>>>,
    quota: usize,
}

impl MemoryStorage {
    /// An empty store with room for 5 MB, as browsers give.
    pub fn new() -> Self {
        Self::with_quota(5_000_000)
    }

    /// An empty store with room for `bytes` of keys and values.
    pub fn with_quota(bytes: usize) -> Self {
        Self { entries: Rc::default(), quota: bytes }
    }
}

impl Default for MemoryStorage {
    fn default() -> Self {
        Self::new()
    }
}

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Error> {
        Ok(self.entries.borrow().iter().find(|(known, _)| known == key).map(|(_, value)| value.clone()))
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let others =
            |(known, value): &(String, String)| if known == key { 0 } else { known.len() + value.len() };
        if self.entries.borrow().iter().map(others).sum::<usize>() + key.len() + value.len() > self.quota {
            return Err(Error::new("the storage is full"));
        }
        self.remove(key)?;
        self.entries.borrow_mut().push((key.into(), value.into()));
        Ok(())
    }

    fn remove(&mut self, key: &str) -> Result<(), Error> {
        self.entries.borrow_mut().retain(|(known, _)| known != key);
        Ok(())
    }
}
