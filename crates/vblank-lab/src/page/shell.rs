//! What all editors share: the tabs, the list of documents, undo, and the keys.

use vblank_lab::map::MapView;
use vblank_lab::{Command, Content, Document, FileFormat, Kind, Lab};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

use super::{Page, Shared, dom, lists, notices};

/// Where keys are text.
pub const TYPING_FIELDS: &str = "textarea, input:not([type]), [type=text], [type=number]";
const THUMBNAIL_SIDE: i32 = 64;

pub fn listen(shared: &Shared) {
    shared.on_change("editor", |page, value| {
        if let Some(kind) = Kind::ALL.into_iter().find(|kind| kind.noun() == value) {
            page.run(Command::ShowEditor(kind));
        }
    });
    shared.on_change("document", |page, value| {
        if let Some(document) = value.parse().ok().and_then(|number: usize| page.library.shown.get(number)) {
            page.run(Command::Open(document.id));
        }
    });
    shared.button("undo", Command::Undo);
    shared.button("redo", Command::Redo);
    shared.button("new", Command::New);
    shared.button("duplicate", Command::Duplicate);
    shared.button("delete", Command::Delete);
    shared.field("rename", |name| Ok(Command::Rename(name.to_owned())));
    shared.on(&dom::window(), &["keydown"], Page::on_key);
    shared.on(&dom::window(), &["resize"], |page, _| page.show());
}

/// The documents on show, so that only those that have changed are drawn again.
#[derive(Default)]
pub struct Library {
    shown: Vec<Document>,
}

impl Library {
    pub fn show(&mut self, lab: &Lab) {
        let work = lab.work();
        let kind = lab.work().kind();
        if self.shown.first().is_none_or(|document| document.content.kind() != kind) {
            show_editor(kind);
        }
        let documents: Vec<_> = work.of_kind(kind).cloned().collect();
        if documents != self.shown {
            let names: Vec<_> = documents.iter().map(|document| document.name.clone()).collect();
            for (number, canvas) in lists::show_captions("#documents", "document", &names).iter().enumerate()
            {
                let content = &documents[number].content;
                if self.shown.get(number).is_some_and(|shown| shown.content == *content) {
                    continue;
                }
                match content {
                    Content::Sprite(sprite) => dom::paint(canvas, &sprite.thumbnail(0, THUMBNAIL_SIDE)),
                    Content::Map(map) => {
                        if let Some(sprite) = work.sprite_with(map.tile_set) {
                            let area = map.tiles.pixel_size().into();
                            dom::paint(canvas, &map.render(sprite, MapView::reduced(area, THUMBNAIL_SIDE)));
                        }
                    }
                    Content::Tune(_) => {}
                }
            }
            self.shown = documents;
        }
        lists::choose(
            "document",
            self.shown.iter().position(|each| each.id == work.current().id).unwrap_or(0),
        );
        dom::show_value(&dom::control("rename"), &work.current().name);
        dom::enable("undo", lab.can_undo());
        dom::enable("redo", lab.can_redo());
        dom::enable("delete", self.shown.len() > 1);
    }
}

fn show_editor(kind: Kind) {
    let noun = kind.noun();
    _ = dom::find("main").set_attribute("data-kind", noun);
    lists::choose("editor", noun);
    dom::set_text(&dom::find("#library-title"), &format!("{noun}s"));
    for (name, verb) in [("new", "New"), ("duplicate", "Copy the"), ("delete", "Delete the")] {
        _ = dom::control(name).set_attribute("aria-label", &format!("{verb} {noun}"));
    }
    let formats =
        FileFormat::offered(kind).iter().map(|&(format, caption)| (format.extension().to_owned(), caption));
    lists::show_options("format", &formats.collect::<Vec<_>>());
    dom::set(&dom::control("format"), "selectedIndex", 0);
}

/// Ctrl, or Command on a Mac. With Alt as well it is AltGr, which types.
pub fn is_shortcut(key: &KeyboardEvent) -> bool {
    (key.ctrl_key() || key.meta_key()) && !key.alt_key()
}

/// Whether a key belongs to a field, a menu or a running game rather than to the editor.
pub fn is_taken(key: &KeyboardEvent) -> bool {
    dom::closest(key, &format!("{TYPING_FIELDS}, select, canvas[data-state=running]")).is_some()
}

impl Page {
    fn on_key(&mut self, event: &Event) {
        // Autofill sends a `keydown` that is no key's.
        let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|_| !notices::is_asking()) else { return };
        let name = key.key().to_lowercase();
        if name == "escape" {
            notices::dismiss();
        }
        match (is_shortcut(key), &*name) {
            (true, "z" | "y") if dom::closest(key, "[type=number]").is_none() => {
                notices::dismiss();
                self.run(if name == "y" || key.shift_key() { Command::Redo } else { Command::Undo });
            }
            (true, "s") => self.save(),
            _ => {
                let is_used = match self.lab.work().kind() {
                    Kind::Sprite => self.on_sprite_key(key),
                    Kind::Map => self.on_map_key(key),
                    Kind::Tune => self.on_sound_key(key),
                };
                if !is_used {
                    return;
                }
            }
        }
        event.prevent_default();
        self.show();
    }
}
