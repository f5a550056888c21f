//! Turns the page's events into calls on the Lab. A control is known by its `name`.

use vblank_lab::Tool;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, KeyboardEvent};

use super::{Page, Shared, dismiss_messages, dom, files, report};

pub fn listen(shared: &Shared) {
    let on = |target: &web_sys::EventTarget, kinds: &[&str], handle: fn(&mut Page, &Event)| {
        let shared = shared.clone();
        dom::listen(target, kinds, move |event| shared.with(|page| handle(page, &event)));
    };
    let (window, easel) = (dom::window(), dom::find("#easel"));
    on(&window, &["click", "change"], Page::on_control);
    on(&window, &["keydown"], Page::on_key);
    on(&window, &["dragover", "dragleave", "drop"], Page::on_drag);
    on(&window, &["paste"], Page::on_paste);
    on(&window, &["resize"], |page, _| page.easel.show(&page.lab));
    on(&window, &["storage"], |page, event| {
        if let Some(work) = page.store.changed_elsewhere(event.unchecked_ref()) {
            page.lab.replace_work(work);
            page.show();
        }
    });
    on(&dom::control("text"), &["input"], |page, event| {
        dismiss_messages();
        report(page.text.typed(&mut page.lab, event.time_stamp()));
        page.show();
    });
    on(
        &easel,
        &["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave", "blur"],
        |page, event| {
            let was_painting = page.lab.is_painting();
            page.easel.point(&mut page.lab, event);
            if was_painting || page.lab.is_painting() {
                page.show();
            }
        },
    );
    on(&easel, &["contextmenu"], |_, event| event.prevent_default());
    on(&window, &["keyup"], |page, event| {
        if page.lab.is_painting() && event.unchecked_ref::<KeyboardEvent>().key() == "Shift" {
            page.easel.release_key(&mut page.lab);
            page.show();
        }
    });
    on(&window, &["beforeunload"], |page, event| {
        if page.store.would_lose_work() && page.lab.can_undo() {
            event.prevent_default();
        }
    });
}

pub fn value_of(control: &Element) -> String {
    match &*dom::text_of(control, "type") {
        "checkbox" => dom::get(control, "checked").is_truthy().to_string(),
        _ => dom::text_of(control, "value"),
    }
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

const TYPING_FIELDS: &str = "textarea, [name=rename], [type=number]";

impl Page {
    fn on_control(&mut self, event: &Event) {
        let selector = if event.type_() == "click" { "button[name]" } else { "input, select" };
        if let Some(control) = closest(event, selector) {
            self.act(&dom::text_of(&control, "name"), &value_of(&control));
        }
    }

    fn act(&mut self, name: &str, value: &str) {
        let field = |name| value_of(&dom::control(name));
        dismiss_messages();
        self.text.end_typing();
        match name {
            "open" => {
                let picker = dom::control("open");
                files::open(&dom::get(&picker, "files").unchecked_into(), &self.this);
                // Otherwise picking the same file again would be no change.
                dom::set(&picker, "value", "");
            }
            "open-text" => {
                let text = field("text");
                report(self.lab.act("revert-frame", ""));
                self.open("typed", text.as_bytes());
            }
            "export" => files::export(&self.lab, &field("format")),
            "overwrite" => self.store.allow_overwriting(),
            "zoom" => self.easel.zoom(value),
            "go-to-line" => super::text::select_line(value.parse().unwrap_or(1)),
            "resize" | "scale" | "slice" => {
                report(self.lab.act(name, &format!("{}x{}", field("width"), field("height"))))
            }
            // These are read where they are needed.
            "dismiss" | "format" | "grid" | "play" | "clip" | "width" | "height" => {}
            _ => report(self.lab.act(name, value)),
        }
        self.show();
    }

    fn on_key(&mut self, event: &Event) {
        // Autofill sends a `keydown` that is no key's.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let name = key.key().to_lowercase();
        let is_command = key.ctrl_key() || key.meta_key();
        let tool = |letter: &str| {
            "begilrov".find(letter).filter(|_| letter.len() == 1).map(|place| Tool::NAMED[place].0)
        };
        let (control, value) = match &*name {
            "z" | "y" if is_command && closest(event, "[name=rename], [type=number]").is_none() => {
                (if name == "y" || key.shift_key() { "redo" } else { "undo" }, "")
            }
            "escape" => ("dismiss", ""),
            _ if is_command
                || key.alt_key()
                || closest(event, &format!("{TYPING_FIELDS}, select")).is_some() =>
            {
                return;
            }
            "," => ("previous-frame", ""),
            "." => ("next-frame", ""),
            "+" | "=" => ("zoom", "in"),
            "-" => ("zoom", "out"),
            "0" => ("zoom", "fit"),
            _ if closest(event, "#easel").is_some() && self.easel.press_key(&mut self.lab, key) => {
                event.prevent_default();
                return self.show();
            }
            letter => match tool(letter) {
                Some(tool) => ("tool", tool),
                None => return,
            },
        };
        event.prevent_default();
        self.act(control, value);
    }

    fn on_drag(&mut self, event: &Event) {
        let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
        let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0)) else {
            return;
        };
        // Otherwise the browser would leave the Lab to show the file.
        event.prevent_default();
        dom::find("body").set_class_name(if event.type_() == "dragover" { "dropping" } else { "" });
        if let Some(dropped) = transfer.files().filter(|_| event.type_() == "drop") {
            dismiss_messages();
            files::open(&dropped, &self.this);
        }
    }

    fn on_paste(&mut self, event: &Event) {
        let Some(clipboard) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
        let text = clipboard.get_data("text/plain").unwrap_or_default();
        if let Some(pasted) = clipboard.files().filter(|files| files.length() > 0) {
            event.prevent_default();
            dismiss_messages();
            files::open(&pasted, &self.this);
        } else if closest(event, TYPING_FIELDS).is_none() && !text.is_empty() {
            dismiss_messages();
            self.open("pasted", text.as_bytes());
        }
    }
}
