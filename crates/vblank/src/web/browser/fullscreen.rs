//! Full screen, where the browser has it and the embedding page allows it.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::dom;

#[wasm_bindgen]
extern "C" {
    /// web-sys drops the promise that this returns.
    type Frame;
    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    fn request_fullscreen(this: &Frame) -> Result<js_sys::Promise, JsValue>;
}

pub(super) fn is_available() -> bool {
    dom::document().fullscreen_enabled()
}

pub(super) fn is_on() -> bool {
    dom::document().fullscreen_element().is_some()
}

pub(super) fn set(frame: &HtmlElement, on: bool) {
    if on {
        dom::ignore_failure(frame.unchecked_ref::<Frame>().request_fullscreen());
    } else if is_on() {
        dom::document().exit_fullscreen();
    }
}
