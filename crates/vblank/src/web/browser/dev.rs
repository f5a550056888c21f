//! What `vblank run` needs of a page. The session waits out a reload in the tab's own storage.

use wasm_bindgen::prelude::*;
use web_sys::console;

use super::{address, dom, files};
use crate::{DroppedFile, Error};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub(in crate::web) fn now_millis() -> f64;
    #[wasm_bindgen(js_namespace = location)]
    fn reload();
}

/// Another query is another way to start the game, and so another session.
fn key() -> String {
    format!("vblank session {}", address::current().split('#').next().unwrap_or_default())
}

fn tab_storage() -> Option<web_sys::Storage> {
    dom::window().session_storage().ok().flatten()
}

pub(in crate::web) fn load_session() -> Option<Vec<u8>> {
    let text = tab_storage()?.get_item(&key()).ok()??;
    text.chars().map(|character| character.try_into().ok()).collect()
}

/// Saves the session when the page goes, even after a panic.
pub(in crate::web) struct Keeper {
    _listeners: dom::Listeners,
    _callback: Closure<dyn Fn()>,
}

impl Keeper {
    pub(in crate::web) fn new(session: impl Fn() -> Vec<u8> + 'static) -> Self {
        let callback = Closure::<dyn Fn()>::new(move || {
            let text: String = session().into_iter().map(char::from).collect();
            if tab_storage().is_none_or(|storage| storage.set_item(&key(), &text).is_err()) {
                forget_session();
                log("vblank: the browser has no room for the session, so the game will start afresh");
            }
        });
        let mut listeners = dom::Listeners::new(callback.as_ref().unchecked_ref());
        listeners.add(&dom::window(), &["pagehide"]);
        Self { _listeners: listeners, _callback: callback }
    }

    pub(in crate::web) fn poll(&self) {}
}

fn forget_session() {
    if let Some(storage) = tab_storage() {
        storage.remove_item(&key()).ok();
    }
}

pub(in crate::web) fn start_afresh() {
    forget_session();
    reload();
}

/// Gives the name that the file has.
pub(in crate::web) fn save_capture(file: &DroppedFile) -> Result<String, Error> {
    files::save(file);
    Ok(file.name().into())
}

pub(in crate::web) fn log(message: &str) {
    console::log_1(&message.into());
}

pub(in crate::web) fn mark_resumed(ticks: u64) {
    if let Ok(Some(canvas)) = dom::document().query_selector("#screen") {
        canvas.set_attribute("data-resumed", &ticks.to_string()).ok();
    }
}
