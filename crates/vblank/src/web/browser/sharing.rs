//! The share sheet and the clipboard. A plain HTTP page has neither, and a frame may be refused both, so each way
//! falls back on the next.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

use super::dom;
use crate::ShareOutcome;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_sheet(data: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = document, js_name = execCommand)]
    fn exec_command(command: &str) -> Result<bool, JsValue>;

    type TextArea;
    #[wasm_bindgen(method)]
    fn select(this: &TextArea);
}

/// Where the outcome is left for the next tick.
pub(super) type Outcome = Rc<Cell<Option<ShareOutcome>>>;

pub(super) fn share(text: String, outcome: Outcome) {
    let data = Object::new();
    Reflect::set(&data, &"text".into(), &text.as_str().into()).ok();
    let is_named =
        |error: &JsValue, name: &str| Reflect::get(error, &"name".into()).is_ok_and(|known| known == name);
    dom::when_settled(
        open_sheet(&data),
        Rc::new(move |answer| match answer {
            Ok(_) => outcome.set(Some(ShareOutcome::Shared)),
            Err(error) if is_named(&error, "AbortError") => outcome.set(Some(ShareOutcome::Cancelled)),
            Err(_) => copy(text.clone(), outcome.clone()),
        }),
    );
}

pub(super) fn copy(text: String, outcome: Outcome) {
    dom::when_settled(
        write_text(&text),
        Rc::new(move |answer| {
            let copied = answer.is_ok() || copy_selection(&text);
            outcome.set(Some(if copied { ShareOutcome::Copied } else { ShareOutcome::Failed }));
        }),
    );
}

/// The old way: select the text in a field, and copy that.
fn copy_selection(text: &str) -> bool {
    let document = dom::document();
    let Some(body) = document.body() else { return false };
    let focused = document.active_element();
    let field: HtmlElement = dom::create("textarea");
    // A phone would raise its keyboard for a field that can be changed.
    dom::set_attribute(&field, "readonly", "");
    dom::add_style(&field, "position:fixed;top:0;opacity:0");
    field.set_text_content(Some(text));
    body.append_child(&field).ok();
    field.unchecked_ref::<TextArea>().select();
    let copied = exec_command("copy").unwrap_or(false);
    field.remove();
    if let Some(focused) = focused {
        focused.unchecked_ref::<HtmlElement>().focus().ok();
    }
    copied
}
