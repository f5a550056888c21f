//! Full screen, where the browser has it and the embedding page allows it.

use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::dom;

#[wasm_bindgen]
extern "C" {
    /// web-sys drops the promise, and a refusal that nobody catches is reported as the page's error.
    type Refusable;
    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    fn request_fullscreen(this: &Refusable) -> Result<Refusable, JsValue>;
    #[wasm_bindgen(method, catch, js_name = catch)]
    fn on_refusal(this: &Refusable, handler: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(thread_local_v2, js_name = Boolean)]
    static HARMLESS_FUNCTION: JsValue;
}

pub(super) fn is_available() -> bool {
    dom::document().fullscreen_enabled()
}

pub(super) fn is_on() -> bool {
    dom::document().fullscreen_element().is_some()
}

pub(super) fn set(frame: &HtmlElement, on: bool) {
    if on {
        if let Ok(request) = frame.unchecked_ref::<Refusable>().request_fullscreen() {
            HARMLESS_FUNCTION.with(|ignore| request.on_refusal(ignore)).ok();
        }
    } else if is_on() {
        dom::document().exit_fullscreen();
    }
}
