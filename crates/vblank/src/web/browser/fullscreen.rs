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

fn is_on() -> bool {
    dom::document().fullscreen_element().is_some()
}

#[derive(Default)]
pub(super) struct Fullscreen {
    pub(super) on: bool,
    game_asked_to_leave: bool,
}

impl Fullscreen {
    /// Looks again, and says whether the player has left. The browser keeps that Esc to itself.
    pub(super) fn was_left(&mut self) -> bool {
        let was_on = std::mem::replace(&mut self.on, is_on());
        was_on && !self.on && !std::mem::take(&mut self.game_asked_to_leave)
    }

    pub(super) fn set(&mut self, frame: &HtmlElement, on: bool) {
        if on {
            dom::ignore_failure(frame.unchecked_ref::<Frame>().request_fullscreen());
        } else if is_on() {
            self.game_asked_to_leave = true;
            dom::document().exit_fullscreen();
        }
    }
}
