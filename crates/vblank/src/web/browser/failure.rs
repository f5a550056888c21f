//! Tells the player and the programmer when a game cannot go on, so that it never just freezes.

use std::panic;
use std::sync::Once;

use web_sys::{HtmlElement, console};

use super::dom;

pub(in crate::web) fn log_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            console::error_1(&panic.to_string().into());
            earlier(panic);
        }));
    });
}

/// Shows a message over everything else in `frame`.
pub(super) fn show(frame: &HtmlElement, message: &str) {
    let notice: HtmlElement = dom::create("p");
    dom::set_attribute(&notice, "role", "alert");
    dom::add_style(
        &notice,
        "position:absolute;inset:0;margin:0;padding:1em;display:grid;place-items:center;\
         background:#00a;color:#fff;font:16px monospace",
    );
    notice.set_text_content(Some(message));
    frame.append_child(&notice).ok();
}

/// Shows a message over the whole page.
pub(in crate::web) fn report(message: &str) {
    if let Some(body) = dom::document().body() {
        show(&body, message);
    }
}
