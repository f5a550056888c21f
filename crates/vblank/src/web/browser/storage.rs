//! The browser's local storage. Even asking for it throws where the player or a frame has blocked it.

use wasm_bindgen::JsValue;

use super::dom;
use crate::machine::demand::STORAGE;
use crate::{Error, Storage};

pub(super) struct LocalStorage;

fn open() -> Result<web_sys::Storage, Error> {
    dom::window().local_storage().ok().flatten().ok_or_else(|| blocked(JsValue::NULL))
}

fn blocked(_: JsValue) -> Error {
    Error::new("the storage is blocked")
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Error> {
        if STORAGE.is_raised() { open()?.get_item(key).map_err(blocked) } else { Ok(None) }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        if STORAGE.is_raised() {
            open()?.set_item(key, value).map_err(|_| Error::new("the storage is full"))
        } else {
            Ok(())
        }
    }

    fn remove(&mut self, key: &str) -> Result<(), Error> {
        if STORAGE.is_raised() { open()?.remove_item(key).map_err(blocked) } else { Ok(()) }
    }
}
