//! The browser's local storage. Even asking for it throws where the player or a frame has blocked it.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::dom;
use crate::{Error, Storage};

#[wasm_bindgen]
extern "C" {
    /// Throws on a plain HTTP page, which has no `navigator.storage`.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
    #[wasm_bindgen(thread_local_v2, js_namespace = navigator, js_name = vendor)]
    static VENDOR: Option<String>;
}

/// Asks the browser to keep the storage, and later sets `may_vanish`.
///
/// Other engines often say no too, but clear a site only when the disk is full, which is no cause for a warning.
pub(super) fn keep(may_vanish: Rc<Cell<bool>>) {
    let is_webkit = VENDOR.with(|vendor| vendor.as_ref().is_some_and(|vendor| vendor.starts_with("Apple")));
    dom::when_settled(
        persist(),
        Rc::new(move |answer| may_vanish.set(is_webkit && (dom::is_framed() || answer != Ok(JsValue::TRUE)))),
    );
}

pub(super) struct LocalStorage;

fn open() -> Result<web_sys::Storage, Error> {
    dom::window().local_storage().ok().flatten().ok_or_else(|| blocked(JsValue::NULL))
}

fn blocked(_: JsValue) -> Error {
    Error::new("the storage is blocked")
}

impl Storage for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Error> {
        open()?.get_item(key).map_err(blocked)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        open()?.set_item(key, value).map_err(|_| Error::new("the storage is full"))
    }

    fn remove(&mut self, key: &str) -> Result<(), Error> {
        open()?.remove_item(key).map_err(blocked)
    }
}
