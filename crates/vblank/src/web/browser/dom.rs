//! Short ways to say what the rest of the layer asks of the document.

use std::rc::Rc;

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Document, EventTarget, HtmlElement, Window};

#[wasm_bindgen]
extern "C" {
    // `web_sys::window()` searches every kind of global scope, at a cost in download.
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;
    #[wasm_bindgen(thread_local_v2, js_name = document)]
    static DOCUMENT: Document;
}

pub(super) fn window() -> Window {
    WINDOW.with(Clone::clone)
}

pub(super) fn document() -> Document {
    DOCUMENT.with(Clone::clone)
}

/// Whether the page is in a frame of another.
pub(super) fn is_framed() -> bool {
    window().top().ok().flatten() != Some(window())
}

/// A new element. `T` must be the type that goes with `tag`.
pub(super) fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).unwrap_throw().unchecked_into()
}

pub(super) fn set_attribute(element: &HtmlElement, name: &str, value: &str) {
    element.set_attribute(name, value).ok();
}

/// Adds declarations to an element's own style, and keeps those that it has.
pub(super) fn add_style(element: &HtmlElement, declarations: &str) {
    let style = element.style();
    style.set_css_text(&(style.css_text() + declarations));
}

/// Event listeners, which are removed when this is dropped.
pub(super) struct Listeners {
    pub(super) callback: Function,
    added: Vec<(EventTarget, &'static str, bool)>,
}

impl Listeners {
    pub(super) fn new(callback: &Function) -> Self {
        Self { callback: callback.clone(), added: Vec::new() }
    }

    pub(super) fn add(&mut self, target: &EventTarget, events: &[&'static str]) {
        self.listen(target, events, false);
    }

    /// Hears events on their way down to an element within `target`, so also those that do not bubble.
    pub(super) fn add_capturing(&mut self, target: &EventTarget, events: &[&'static str]) {
        self.listen(target, events, true);
    }

    fn listen(&mut self, target: &EventTarget, events: &[&'static str], capture: bool) {
        for &event in events {
            target.add_event_listener_with_callback_and_bool(event, &self.callback, capture).ok();
            self.added.push((target.clone(), event, capture));
        }
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        for (target, event, capture) in &self.added {
            target.remove_event_listener_with_callback_and_bool(event, &self.callback, *capture).ok();
        }
    }
}

#[wasm_bindgen]
extern "C" {
    /// A promise whose `catch` takes a plain function, which needs no closure kept alive.
    type Settling;
    #[wasm_bindgen(method, js_name = catch)]
    fn on_failure(this: &Settling, handler: &Function);
    #[wasm_bindgen(method, js_name = then)]
    fn on_either(this: &Settling, success: &JsValue, failure: &JsValue);
    #[wasm_bindgen(thread_local_v2, js_namespace = Function, js_name = prototype)]
    static DO_NOTHING: Function;
}

/// Calls `then` with the promise's value or its error; at once, if asking for the promise threw.
pub(super) fn when_settled(promise: Result<Promise, JsValue>, then: Rc<dyn Fn(Result<JsValue, JsValue>)>) {
    let handler = |outcome: fn(JsValue) -> Result<JsValue, JsValue>| {
        let then = then.clone();
        Closure::<dyn Fn(JsValue)>::new(move |value| then(outcome(value))).into_js_value()
    };
    match promise {
        Ok(promise) => promise.unchecked_ref::<Settling>().on_either(&handler(Ok), &handler(Err)),
        Err(error) => then(Err(error)),
    }
}

/// A browser that refuses sound or full screen is no error for the page to report.
pub(super) fn ignore_failure(promise: Result<Promise, JsValue>) {
    if let Ok(promise) = promise {
        DO_NOTHING.with(|handler| promise.unchecked_ref::<Settling>().on_failure(handler));
    }
}
