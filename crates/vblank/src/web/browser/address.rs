//! Where the page is, and when.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::dom;
use crate::CalendarDate;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = location)]
    fn assign(address: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = history, js_name = replaceState)]
    fn replace_state(state: JsValue, title: &str, address: &str) -> Result<(), JsValue>;
}

pub(super) fn current() -> String {
    dom::document().url().unwrap_or_default()
}

pub(super) fn open(relative_address: &str) {
    assign(relative_address).ok();
}

pub(super) fn set_fragment(fragment: &str) {
    let mut address = current();
    address.truncate(address.find('#').unwrap_or(address.len()));
    if !fragment.is_empty() {
        address.push('#');
        address.push_str(fragment);
    }
    replace_state(JsValue::NULL, "", &address).ok();
}

pub(super) fn today() -> CalendarDate {
    let now = Date::new_0();
    let minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
    CalendarDate::from_days((minutes / (24.0 * 60.0)).floor() as i32)
}
