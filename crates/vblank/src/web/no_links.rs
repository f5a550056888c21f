//! Natively there is no download to keep small, so a game's calls have nothing to link.

use crate::{MemoryStorage, Storage};

#[derive(Default)]
pub(crate) struct Links {}

#[derive(Clone, Debug, Default)]
pub(crate) struct TouchPadLink {}

impl TouchPadLink {
    pub(crate) const fn link(&mut self) {}
}

impl Links {
    pub(crate) const fn link_sound(&self) {}

    pub(crate) const fn link_files(&self) {}

    pub(crate) const fn link_host(&self) {}

    pub(crate) fn new_storage(&self) -> Box<dyn Storage> {
        Box::new(MemoryStorage::new())
    }
}
