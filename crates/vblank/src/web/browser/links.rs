//! The page's code for sound, files, storage and the host's requests is reached through function pointers that only
//! the game's own calls name. A program that makes no such call does not download that code.

use std::cell::Cell;

use super::audio::{self, NewOutput};
use super::files::{self, NewFileSource};
use super::services::{self, NewServices};
use super::storage::LocalStorage;
use super::touch_pad::{self, NewScreenPad};
use crate::{MemoryStorage, Storage};

#[derive(Default)]
pub(crate) struct Links {
    /// A machine can also run in wasm with no page, in a test.
    pub(super) is_on_page: bool,
    pub(super) sound: Cell<Option<NewOutput>>,
    pub(super) files: Cell<Option<NewFileSource>>,
    pub(super) services: Cell<Option<NewServices>>,
}

/// The host keeps this one, since the pad is asked of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct TouchPadLink(pub(super) Option<NewScreenPad>);

impl TouchPadLink {
    pub(crate) fn link(&mut self) {
        self.0 = Some(touch_pad::new);
    }
}

impl Links {
    pub(crate) fn link_sound(&self) {
        self.sound.set(Some(audio::new_output));
    }

    pub(crate) fn link_files(&self) {
        self.files.set(Some(files::new_source));
    }

    /// The host can open a file picker, so it needs the files too.
    pub(crate) const fn link_host(&self) {
        self.services.replace(Some(services::new));
        self.files.replace(Some(files::new_source));
    }

    pub(crate) fn new_storage(&self) -> Box<dyn Storage> {
        if self.is_on_page { Box::new(LocalStorage) } else { Box::new(MemoryStorage::new()) }
    }
}
