//! Files in, by drop, pick or paste, and files out, as downloads.

use js_sys::{Array, Uint8Array};
use vblank_import::{MAX_FILE_BYTES, Output};
use vblank_lab::Lab;
use wasm_bindgen::JsCast;
use web_sys::{Blob, File, FileList, FileReader, HtmlElement, Url};

use super::{Page, Shared, dom, say};

pub fn open(files: &FileList, shared: &Shared) {
    read_next((0..files.length()).rev().filter_map(|number| files.item(number)).collect(), shared.clone());
}

/// One at a time, so that frames keep their order and a palette follows its sprite.
fn read_next(mut waiting: Vec<File>, shared: Shared) {
    let (Some(file), Ok(reader)) = (waiting.pop(), FileReader::new()) else { return };
    let name = file.name();
    if file.size() > MAX_FILE_BYTES as f64 {
        say(&format!("{name}: the file is larger than the limit of 64 MB"), true);
        return read_next(waiting, shared);
    }
    _ = reader.read_as_array_buffer(&file);
    let source = reader.clone();
    let loaded = wasm_bindgen::closure::Closure::once_into_js(move || {
        match source.result().ok().filter(|bytes| bytes.is_object()) {
            Some(bytes) => shared.with(|page| page.open(&name, &Uint8Array::new(&bytes).to_vec())),
            None => say(&format!("{name}: this is not a file that can be read"), true),
        }
        read_next(waiting, shared);
    });
    reader.set_onloadend(Some(loaded.unchecked_ref()));
}

impl Page {
    pub(super) fn open(&mut self, name: &str, file: &[u8]) {
        self.text.end_typing();
        let outcome = self.lab.open(name, file);
        let (Ok(problems) | Err(problems)) = &outcome;
        let verb = if outcome.is_ok() { "was opened, but" } else { "was not opened:" };
        problems
            .iter()
            .take(20)
            .for_each(|problem| say(&format!("{name} {verb} {problem}"), outcome.is_err()));
        self.show();
    }
}

pub fn export(lab: &Lab, extension: &str) {
    let (name, export) = match lab.export(Output::from_extension(extension).unwrap_or(Output::Png)) {
        Ok(exported) => exported,
        Err(error) => return say(&format!("Nothing was exported: {error}."), true),
    };
    export.warnings().iter().for_each(|warning| say(&format!("{name}: {warning}"), false));
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(export.bytes())));
    if let (Ok(url), Ok(link)) =
        (blob.and_then(|blob| Url::create_object_url_with_blob(&blob)), dom::document().create_element("a"))
    {
        dom::set(&link, "href", url);
        dom::set(&link, "download", name);
        // The URL is not revoked: Safari reads it some time after the click, and no event says when.
        link.unchecked_into::<HtmlElement>().click();
    }
}
