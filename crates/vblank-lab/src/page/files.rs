//! Files in: by the picker, a drop, a paste or a link.

use js_sys::{Array, Promise, Uint8Array};
use vblank_import::MAX_FILE_BYTES;
use vblank_lab::{InputFile, MAX_WORK_BYTES, Refusal, WORK_EXTENSION, Work};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DragEvent, Event, File, FileList};

use super::notices::{self, Answer};
use super::saving::DiskFile;
use super::shell::TYPING_FIELDS;
use super::{Page, Shared, dom, report};

const MOST_PROBLEMS: usize = 20;

/// A file, and its handle or the promise of one where the browser gives those.
type Picked = (File, JsValue);
/// A file that has been read, and where Save could write it.
pub type Incoming = (InputFile, Option<DiskFile>);

pub fn listen(shared: &Shared) {
    shared.on(&dom::control("open"), &["click"], |page, event| {
        // Only this picker gives handles. It is refused in a frame.
        let window = dom::window();
        if dom::get(&window, "showOpenFilePicker").is_function()
            && dom::get(&window, "top") == JsValue::from(&window)
        {
            event.prevent_default();
            spawn_local(pick_with_handles(page.this.clone()));
        }
    });
    shared.on_change("open", |page, _| {
        let picker = dom::control("open");
        spawn_local(read(without_handles(&dom::get(&picker, "files").unchecked_into()), page.this.clone()));
        // Otherwise picking the same file again would be no change.
        dom::set(&picker, "value", "");
    });
    shared.on(&dom::window(), &["dragover", "dragleave", "drop"], Page::on_drag);
    shared.on(&dom::window(), &["paste"], Page::on_paste);
    shared.on(&dom::window(), &["hashchange"], |page, _| {
        page.open_link();
        page.show();
    });
}

fn without_handles(files: &FileList) -> Vec<Picked> {
    (0..files.length()).filter_map(|number| Some((files.item(number)?, JsValue::UNDEFINED))).collect()
}

async fn pick_with_handles(shared: Shared) {
    let options = dom::options("multiple", true);
    let Ok(handles) = dom::call_async(&dom::window(), "showOpenFilePicker", &[options]).await else { return };
    let mut picked = Vec::new();
    for handle in Array::from(&handles) {
        match dom::call_async(&handle, "getFile", &[]).await {
            Ok(file) => picked.push((file.unchecked_into(), handle)),
            Err(_) => refuse(&dom::text_of(&handle, "name"), "it cannot be read"),
        }
    }
    read(picked, shared).await;
}

fn refuse(name: &str, cause: impl std::fmt::Display) {
    notices::fault(&format!("{name} was not opened: {cause}"));
}

async fn read(picked: Vec<Picked>, shared: Shared) {
    notices::dismiss();
    let mut files = Vec::new();
    for (file, handle) in picked {
        let name = file.name();
        let limit =
            if name.contains(&format!(".{WORK_EXTENSION}")) { MAX_WORK_BYTES } else { MAX_FILE_BYTES };
        if file.size() > limit as f64 {
            refuse(&name, format!("it is larger than the limit of {} MB", limit / 1_000_000));
        } else if let Ok(bytes) = JsFuture::from(file.array_buffer()).await {
            let handle = JsFuture::from(Promise::resolve(&handle)).await.ok().filter(JsValue::is_object);
            let disk_file = handle.map(|handle| DiskFile { handle, modified: file.last_modified() });
            files.push((InputFile::new(&name, Uint8Array::new(&bytes).to_vec()), disk_file));
        } else {
            refuse(&name, "it is not a file that can be read");
        }
    }
    shared.with(move |page| {
        page.open(files);
        page.show();
    });
}

impl Page {
    /// Maps and sheets are opened first, since they use up the files that they draw on. The rest keep their order.
    pub(super) fn open(&mut self, mut incoming: Vec<Incoming>) {
        self.end_typing();
        let is_awaited =
            |(_, name): &(_, String)| incoming.iter().any(|(file, _)| file.name.eq_ignore_ascii_case(name));
        incoming.extend(self.incomplete.take().filter(is_awaited).into_iter().flat_map(|(files, _)| files));
        incoming.sort_by_cached_key(|(file, _)| !file.names_others());
        let (files, disk_files): (Vec<_>, Vec<_>) = incoming.into_iter().unzip();
        let mut used = Vec::new();
        for (number, (file, disk_file)) in files.iter().zip(&disk_files).enumerate() {
            if used.contains(&file.name) {
                continue;
            }
            if let Some(work) = file.to_work() {
                work.map_or_else(|error| refuse(&file.name, error), |work| self.offer_work(&file.name, work));
                continue;
            }
            match self.lab.open(file, &files) {
                Ok(mut opened) => {
                    for problem in opened.problems.iter().take(MOST_PROBLEMS) {
                        notices::say(&format!("{} was opened, but {problem}", file.name));
                    }
                    used.append(&mut opened.companions);
                    if let Some(disk_file) = disk_file {
                        self.remember_origin(file, disk_file.clone(), opened);
                    }
                }
                Err(Refusal::Broken(errors)) => {
                    errors.iter().take(MOST_PROBLEMS).for_each(|error| refuse(&file.name, error))
                }
                Err(Refusal::Needs(name)) => {
                    notices::fault(&format!(
                        "{} needs {name}. Open or drop that next, with any others that it needs.",
                        file.name
                    ));
                    self.incomplete = Some((files.into_iter().zip(disk_files).skip(number).collect(), name));
                    return;
                }
            }
        }
    }

    fn offer_work(&mut self, name: &str, work: Work) {
        if notices::is_asking() {
            return refuse(name, "only one whole work is opened at a time");
        }
        let added = work.clone();
        self.ask(
            &format!("{name} is a whole work. Should it join what is here, or take its place? Undo reverses either."),
            vec![
                Answer::new("Add it", move |page| report(page.lab.add_work(&added))),
                Answer::new("Replace mine", move |page| report(page.lab.replace_with_work(&work))),
            ],
        );
    }

    pub(super) fn open_link(&mut self) {
        let location = dom::window().location();
        match self.lab.open_link(location.hash().unwrap_or_default().trim_start_matches('#')) {
            Ok(false) => return,
            Ok(true) => {
                notices::say(&format!("The link's {} is in your work now.", self.lab.work().kind().noun()))
            }
            Err(error) => refuse("The link", error.cause()),
        }
        // Otherwise a reload would open it again.
        let address = location.pathname().unwrap_or_default() + &location.search().unwrap_or_default();
        _ = dom::window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
    }

    fn on_drag(&mut self, event: &Event) {
        let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
        let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0)) else {
            return;
        };
        // Otherwise the browser would leave the Lab to show the file.
        event.prevent_default();
        dom::find("body").set_class_name(if event.type_() == "dragover" { "dropping" } else { "" });
        if event.type_() == "drop" {
            let items = transfer.items();
            let picked = (0..items.length()).filter_map(|number| {
                let item = items.get(number)?;
                Some((
                    item.get_as_file().ok()??,
                    dom::call(&item, "getAsFileSystemHandle", &[]).unwrap_or_default(),
                ))
            });
            spawn_local(read(picked.collect(), self.this.clone()));
        }
    }

    fn on_paste(&mut self, event: &Event) {
        let Some(clipboard) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
        let text = clipboard.get_data("text/plain").unwrap_or_default();
        if let Some(pasted) = clipboard.files().filter(|files| files.length() > 0) {
            event.prevent_default();
            spawn_local(read(without_handles(&pasted), self.this.clone()));
        } else if dom::closest(event, TYPING_FIELDS).is_none() && !notices::is_asking() {
            notices::dismiss();
            if !self.paste_pixels(&text) && !text.is_empty() {
                self.open(vec![(InputFile::new("pasted", text), None)]);
            }
            self.show();
        }
    }
}
