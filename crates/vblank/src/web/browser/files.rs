//! Files that the player drops or picks, read one after another, and files that the game offers.

use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DragEvent, File, FileList, FileReader, HtmlElement, HtmlInputElement, Url};

use super::dom::{self, Listeners};
use crate::{DroppedFile, Event};

const LARGEST_BYTES: f64 = 64.0 * 1024.0 * 1024.0;

struct Files {
    picker: HtmlInputElement,
    reader: FileReader,
    /// The first is being read.
    waiting: Vec<File>,
    _listeners: Listeners,
}

/// Behind a trait object, reading files is left out of a program that never asks for one.
pub(super) trait FileSource {
    fn pick(&self);
    fn hear(&mut self, kind: &str, event: &web_sys::Event, events: &mut Vec<Event>);
}

pub(super) type NewFileSource = fn(&Function) -> Box<dyn FileSource>;

/// `callback` is to pass the events that it gets to [`FileSource::hear`].
pub(super) fn new_source(callback: &Function) -> Box<dyn FileSource> {
    Box::new(Files::new(callback))
}

impl Files {
    fn new(callback: &Function) -> Self {
        let mut listeners = Listeners::new(callback);
        let picker = dom::create::<HtmlInputElement>("input");
        let reader = FileReader::new().unwrap_throw();
        dom::set_attribute(&picker, "type", "file");
        listeners.add(&picker, &["change"]);
        listeners.add(&reader, &["loadend"]);
        Self { picker, reader, waiting: Vec::new(), _listeners: listeners }
    }

    fn picked(&mut self) {
        self.accept(self.picker.files());
        // Otherwise picking the same file again would be no change.
        self.picker.set_value("");
    }

    fn dropped(&mut self, event: &DragEvent) {
        self.accept(event.data_transfer().and_then(|transfer| transfer.files()));
    }

    fn accept(&mut self, files: Option<FileList>) {
        let was_idle = self.waiting.is_empty();
        for file in (0..).map_while(|index| files.as_ref()?.item(index)) {
            if file.size() > LARGEST_BYTES {
                refuse(&file, " is over the limit of 64 MB.");
            } else {
                self.waiting.push(file);
            }
        }
        if was_idle {
            self.read_next();
        }
    }

    fn read_next(&self) {
        if let Some(file) = self.waiting.first() {
            self.reader.read_as_array_buffer(file).ok();
        }
    }

    fn loaded(&mut self, events: &mut Vec<Event>) {
        let file = self.waiting.remove(0);
        match self.reader.result().ok().filter(|bytes| !bytes.is_null_or_undefined()) {
            Some(bytes) => {
                events.push(Event::File(DroppedFile::new(file.name(), Uint8Array::new(&bytes).to_vec())));
            }
            None => refuse(&file, " is not a file that can be read."),
        }
        self.read_next();
    }
}

impl FileSource for Files {
    fn pick(&self) {
        // WebKit heeds a click only within a gesture, and `showPicker` also for a moment after. Older browsers lack
        // it, and it is refused in a frame from another site.
        if self.picker.show_picker().is_err() {
            self.picker.click();
        }
    }

    fn hear(&mut self, kind: &str, event: &web_sys::Event, events: &mut Vec<Event>) {
        match kind {
            "drop" => self.dropped(event.unchecked_ref()),
            "change" => self.picked(),
            "loadend" => self.loaded(events),
            _ => {}
        }
    }
}

fn refuse(file: &File, why: &str) {
    dom::window().alert_with_message(&(file.name() + why)).ok();
}

pub(super) fn save(file: &DroppedFile) {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(file.bytes())));
    if let Ok(url) = blob.and_then(|blob| Url::create_object_url_with_blob(&blob)) {
        let link: HtmlElement = dom::create("a");
        dom::set_attribute(&link, "href", &url);
        dom::set_attribute(&link, "download", file.name());
        // The URL is not revoked: Safari reads it some time after the click, and no event says when.
        link.click();
    }
}
