//! Files out: as downloads, as links, and back to the file on disk that a document came from.

use js_sys::{Array, Uint8Array};
use vblank_import::Output;
use vblank_lab::{DocumentId, Exported, FileFormat, InputFile, Opened, TextColours, WORK_EXTENSION};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, HtmlElement, Url};

use super::notices::{self, Answer};
use super::{Page, Shared, dom};

#[derive(Clone)]
pub struct DiskFile {
    /// A `FileSystemFileHandle`.
    pub handle: JsValue,
    /// When it had last been changed, as far as the Lab knows.
    pub modified: f64,
}

/// A file that Save writes, and the documents that it holds.
#[derive(Clone)]
pub struct Origin {
    file: DiskFile,
    format: FileFormat,
    pub documents: Vec<DocumentId>,
    /// Whether the file has more than the Lab took from it, such as comments or layers.
    has_more: bool,
    /// The losses that the artist has agreed to.
    accepted: Vec<String>,
}

impl DiskFile {
    fn name(&self) -> String {
        dom::text_of(&self.handle, "name")
    }

    async fn modified_now(&self) -> Result<f64, JsValue> {
        Ok(dom::number_of(&dom::call_async(&self.handle, "getFile", &[]).await?, "lastModified"))
    }

    /// The browser replaces the file only once all is written. Gives its new time.
    async fn write(&self, bytes: &[u8]) -> Result<f64, JsValue> {
        let stream = dom::call_async(&self.handle, "createWritable", &[]).await?;
        dom::call_async(&stream, "write", &[Uint8Array::from(bytes).into()]).await?;
        dom::call_async(&stream, "close", &[]).await?;
        self.modified_now().await
    }
}

pub fn listen(shared: &Shared) {
    shared.on_click("export", |page, _| {
        let document = page.lab.work().current();
        let mut format = format_of(page, &dom::field("format")).unwrap_or(document.native_format());
        if let FileFormat::Wav(tune) = &mut format {
            *tune = page.sound.tune();
        }
        page.export(vec![document.id], format, |_, file| download(&file));
    });
    shared.on_click("save", |page, _| page.save());
    shared.on_click("share", |page, _| page.share());
    shared.on_click("export-all", |page, _| {
        let work = Answer::new("The whole work", |page| {
            let bytes = page.lab.work().to_stored().into_bytes();
            download(&Exported { name: format!("work.{WORK_EXTENSION}"), bytes, warnings: Vec::new() });
        });
        let assets = Answer::new("Assets for a game", |page| match page.lab.work().export_assets() {
            Ok(file) => download(&file),
            Err(error) => notices::fault(&format!("Nothing was written: {error}.")),
        });
        let question = "The whole work is one file that the Lab opens again, here or elsewhere.\n\
The assets are a zip of every sprite, map and tune, to unpack into a game's assets folder.";
        page.ask(question, vec![work, assets]);
    });
}

fn format_of(page: &Page, extension: &str) -> Option<FileFormat> {
    let mut formats = FileFormat::offered(page.lab.work().kind()).iter().map(|&(format, _)| format);
    formats.find(|format| format.extension().eq_ignore_ascii_case(extension))
}

fn download(file: &Exported) {
    file.warnings.iter().for_each(|warning| notices::say(&format!("{}: {warning}", file.name)));
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&file.bytes[..])));
    let url = blob.and_then(|blob| Url::create_object_url_with_blob(&blob));
    if let (Ok(url), Ok(link)) = (url, dom::document().create_element("a")) {
        dom::set(&link, "href", url);
        dom::set(&link, "download", &file.name);
        // The URL is not revoked: Safari reads it some time after the click, and no event says when.
        link.unchecked_into::<HtmlElement>().click();
    }
}

impl Page {
    /// Writes documents in memory and hands the file on, after a question if their colours would be lost.
    fn export(
        &mut self,
        ids: Vec<DocumentId>,
        format: FileFormat,
        deliver: impl FnOnce(&mut Self, Exported) + Clone + 'static,
    ) {
        let work = self.lab.work();
        let loses_colours =
            ids.iter().filter_map(|&id| work.get(id)).any(|each| each.loses_colours_as(format));
        let write = |colours| {
            let ids = ids.clone();
            let deliver = deliver.clone();
            move |page: &mut Self| match page.lab.work().export(&ids, format, colours) {
                Ok(file) => deliver(page, file),
                Err(error) => notices::fault(&format!("Nothing was written: {error}.")),
            }
        };
        if !loses_colours {
            return write(TextColours::KeepIndices)(self);
        }
        self.ask(
            "This text holds indices, not colours. It is read in the VGA's palette with index 0 transparent, so \
             this sprite would come back in other colours. Map the file to the nearest VGA colours, or keep the \
             indices and export the palette too.",
            vec![
                Answer::new("Map to VGA", write(TextColours::MapToVga)),
                Answer::new("Keep the indices", write(TextColours::KeepIndices)),
            ],
        );
    }

    fn share(&mut self) {
        let fragment = match self.lab.work().to_link() {
            Ok(fragment) => fragment,
            Err(error) => return notices::fault(&format!("No link was made: {error}.")),
        };
        let here = dom::window().location().href().unwrap_or_default();
        let link = format!("{}#{fragment}", here.split('#').next().unwrap_or_default());
        let copied = link.clone();
        let copy = Answer::new("Copy the link", move |_| copy_text(copied, true));
        let noun = self.lab.work().kind().noun();
        let fields = self.ask(&format!("The {noun} is in the link itself. Nothing is uploaded."), vec![copy]);
        let field = dom::append(&fields, "input");
        dom::set(&field, "readOnly", true);
        dom::set(&field, "ariaLabel", "Link");
        dom::set(&field, "value", link);
        _ = dom::call(&field, "select", &[]);
    }

    pub(super) fn remember_origin(&mut self, input: &InputFile, file: DiskFile, opened: Opened) {
        let Some(format) = opened.format else { return };
        let is_flat =
            matches!(format, FileFormat::Tune | FileFormat::Picture(Output::Png | Output::Gif | Output::Pcx));
        let is_reproduced = || {
            let written = self.lab.work().export(&opened.documents, format, TextColours::KeepIndices);
            written.is_ok_and(|written| written.bytes == input.bytes)
        };
        let has_more = !(opened.problems.is_empty() && (is_flat || is_reproduced()));
        self.origins.push(Origin {
            file,
            format,
            documents: opened.documents,
            has_more,
            accepted: Vec::new(),
        });
    }

    fn origin(&self) -> Option<&Origin> {
        self.origins.iter().find(|origin| origin.documents.contains(&self.lab.work().current().id))
    }

    pub(super) fn show_origin(&self) {
        let target =
            self.origin().map_or("as a file".to_owned(), |origin| format!("to {}", origin.file.name()));
        dom::set(&dom::control("save"), "title", format!("Save {target} (Ctrl+S)"));
    }

    pub(super) fn save(&mut self) {
        notices::dismiss();
        match self.origin().cloned() {
            Some(origin) => self.save_to(origin),
            None => self.save_as(),
        }
    }

    fn save_as(&mut self) {
        let document = self.lab.work().current();
        let id = document.id;
        let format = document.native_format();
        if !dom::get(&dom::window(), "showSaveFilePicker").is_function() {
            notices::say("This browser cannot write to a file that was opened, so Save makes a download.");
            return self.export(vec![id], format, |_, file| download(&file));
        }
        let options = dom::options("suggestedName", document.file_name(format));
        let shared = self.this.clone();
        spawn_local(async move {
            let handle = dom::call_async(&dom::window(), "showSaveFilePicker", &[options]).await;
            shared.with(move |page| match handle {
                Ok(handle) => {
                    let file = DiskFile { handle, modified: f64::INFINITY };
                    let format =
                        file.name().rsplit('.').next().and_then(|end| format_of(page, end)).unwrap_or(format);
                    page.save_to(Origin {
                        file,
                        format,
                        documents: vec![id],
                        has_more: false,
                        accepted: Vec::new(),
                    });
                }
                Err(error) if dom::text_of(&error, "name") == "AbortError" => {}
                Err(_) => page.export(vec![id], format, |_, file| download(&file)),
            });
        });
    }

    fn save_to(&mut self, origin: Origin) {
        self.export(origin.documents.clone(), origin.format, move |page, exported| {
            let shared = page.this.clone();
            spawn_local(async move {
                let is_newer = origin.file.modified_now().await.is_ok_and(|now| now > origin.file.modified);
                shared.with(move |page| page.confirm_saving(origin, exported, is_newer));
            });
        });
    }

    /// Asks first if the file would lose anything.
    fn confirm_saving(&mut self, origin: Origin, exported: Exported, is_newer: bool) {
        let mut losses: Vec<&str> = Vec::new();
        if is_newer {
            losses.push("another program has changed it since, and that change would be lost");
        }
        if origin.has_more {
            losses.push("it is written afresh, without any comments, code, layers or other things that the Lab does not show");
        }
        if origin.documents.iter().any(|&id| self.lab.work().get(id).is_none()) {
            losses.push("what has been deleted here leaves it too");
        }
        losses.extend(
            exported.warnings.iter().filter(|each| !origin.accepted.contains(each)).map(String::as_str),
        );
        if losses.is_empty() {
            return self.write_file(origin, exported);
        }
        let question = format!("Save over {}? Note that {}.", origin.file.name(), losses.join("; and "));
        let overwrite = Answer::new("Save over it", move |page| page.write_file(origin, exported));
        self.ask(&question, vec![overwrite, Answer::new("Save as another file", Self::save_as)]);
    }

    fn write_file(&mut self, mut origin: Origin, exported: Exported) {
        let shared = self.this.clone();
        spawn_local(async move {
            let name = origin.file.name();
            origin.file.modified = match origin.file.write(&exported.bytes).await {
                Ok(modified) => modified,
                Err(error) => {
                    return notices::fault(&format!(
                        "{name} was not saved: {}",
                        dom::text_of(&error, "message")
                    ));
                }
            };
            notices::say(&format!("Saved to {name}."));
            origin.has_more = false;
            origin.accepted = exported.warnings;
            shared.with(move |page| {
                origin.documents.retain(|&id| page.lab.work().get(id).is_some());
                page.origins.retain(|old| old.file.handle != origin.file.handle);
                page.origins.insert(0, origin);
                page.show_origin();
            });
        });
    }
}

/// Puts text on the system's clipboard, and says how that went if `shows_notice`.
pub fn copy_text(text: String, shows_notice: bool) {
    let clipboard = dom::get(&dom::get(&dom::window(), "navigator"), "clipboard");
    spawn_local(async move {
        match dom::call_async(&clipboard, "writeText", &[text.into()]).await {
            Ok(_) if shows_notice => notices::say("Copied."),
            Err(_) if shows_notice => {
                notices::fault("This browser does not let the page copy: select the text and copy it.")
            }
            Ok(_) | Err(_) => {}
        }
    });
}
