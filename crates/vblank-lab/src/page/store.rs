//! Keeps the work in the browser, follows other tabs, and says whether the work is safe.
//! Stored work that cannot be read is left as it is, until the artist says otherwise.

use vblank_lab::{Lab, Work};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::BroadcastChannel;

use super::database::{Contents, Database, Write};
use super::{Page, Shared, dom, notices};

/// Where version 1 of the work lies in local storage, and the channel on which tabs announce a write.
const KEY: &str = "vblank-lab";
/// A write larger than this might not outlive the page.
const SURE_BYTES: usize = 2_000_000;

#[derive(Clone, PartialEq, Eq)]
enum Trouble {
    NoStorage,
    Refused(String),
    Unreadable(String),
}

pub struct Store {
    database: Option<Database>,
    channel: Option<BroadcastChannel>,
    /// What this tab's changes are reckoned from, and whether the database holds that or nothing.
    base: Work,
    holds_base: bool,
    revision: f64,
    /// The work at the last attempt to save.
    offered: Option<Work>,
    /// Text from local storage that is in the work now, and is to be noted as such with the next write.
    migrated: Option<String>,
    /// Reads and writes under way, and the size of the latest.
    pending: u32,
    pending_bytes: usize,
    /// Whether another tab has written since this one read.
    is_behind: bool,
    trouble: Option<Trouble>,
}

pub fn listen(shared: &Shared) {
    shared.on_click("overwrite", |page, _| {
        page.store.trouble = None;
        page.store.offered = None;
        page.store.holds_base = false;
    });
    shared.on(&dom::window(), &["beforeunload", "visibilitychange"], |page, event| {
        let store = &mut page.store;
        let work = page.lab.work();
        if event.type_() == "beforeunload" || dom::document().hidden() {
            store.write(work, &page.this);
            let is_at_risk =
                store.trouble.is_some() || (store.pending > 0 && store.pending_bytes > SURE_BYTES);
            if is_at_risk && page.lab.can_undo() {
                event.prevent_default();
            }
        } else {
            page.show();
        }
    });
    shared.with(|page| {
        let Some(channel) = &page.store.channel else { return };
        page.this.on(channel, &["message"], |page, _| {
            page.store.is_behind = true;
            page.show();
        });
    });
}

impl Store {
    pub async fn open() -> (Self, Lab) {
        let mut store = Self {
            database: None,
            channel: BroadcastChannel::new(KEY).ok(),
            base: Work::starter(),
            holds_base: false,
            revision: 0.0,
            offered: None,
            migrated: None,
            pending: 0,
            pending_bytes: 0,
            is_behind: false,
            trouble: Some(Trouble::NoStorage),
        };
        let mut contents = Contents::default();
        if let Ok(database) = Database::open().await
            && let Ok(read) = database.read().await
        {
            store.database = Some(database);
            store.take(&read);
            contents = read;
        }
        store.offered = Some(store.base.clone());
        let work = store.migrate(contents.migrated).unwrap_or_else(|| store.base.clone());
        (store, Lab::new(work))
    }

    /// Makes what the database holds the base.
    fn take(&mut self, contents: &Contents) {
        self.revision = contents.revision;
        self.holds_base = false;
        self.trouble = None;
        if contents.text.is_empty() {
            return;
        }
        match Work::from_stored(&contents.text) {
            Ok(work) => {
                self.base = work;
                self.holds_base = true;
            }
            Err(error) => self.trouble = Some(Trouble::Unreadable(error.cause().to_owned())),
        }
    }

    /// The work with what version 1 left in local storage, unless that has been taken over before.
    fn migrate(&mut self, migrated: Option<String>) -> Option<Work> {
        let text = dom::window().local_storage().ok()??.get_item(KEY).ok()??;
        if migrated.as_ref() == Some(&text) {
            return None;
        }
        let mut lab = Lab::new(self.base.clone());
        let added = Work::from_stored(&text)
            .and_then(|old| if self.holds_base { lab.add_work(&old) } else { lab.replace_with_work(&old) });
        if let Err(error) = added {
            notices::fault(&format!(
                "The work in this browser's local storage was left alone: {}.",
                error.cause()
            ));
            return None;
        }
        self.migrated = Some(text);
        self.offered = None;
        Some(lab.work().clone())
    }

    pub fn save(&mut self, work: &Work, shared: &Shared) {
        if self.pending == 0 && self.is_behind && !dom::document().hidden() {
            self.read_again(shared);
        } else if self.pending == 0 {
            self.write(work, shared);
        }
        let state = match &self.trouble {
            None if self.pending > 0 => "Saving…",
            None => "Saved in this browser",
            Some(Trouble::NoStorage) => "Not saved: this browser allows no storage. Use Export all.",
            Some(Trouble::Refused(cause)) => &format!("Not saved: {cause}. Use Export all."),
            Some(Trouble::Unreadable(cause)) => {
                &format!("Not saving: the stored work cannot be read, as {cause}")
            }
        };
        let label = dom::find("#saved");
        dom::set_text(&label, state);
        dom::set(&label, "className", if self.trouble.is_some() { "fault" } else { "" });
        dom::set(&dom::control("overwrite"), "hidden", !self.is_locked());
    }

    fn is_locked(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Unreadable(_)))
    }

    fn write(&mut self, work: &Work, shared: &Shared) {
        let Some(database) = self.database.as_ref().filter(|_| !self.is_locked()) else { return };
        if self.offered.as_ref() == Some(work) {
            return;
        }
        let mut records = work.changes_since(self.holds_base.then_some(&self.base));
        let earlier = self.offered.replace(work.clone()).filter(|_| self.pending > 0);
        if let Some(earlier) = &earlier {
            // The write under way may or may not succeed, and this one must be right either way.
            records.extend(work.changes_since(Some(earlier)));
        }
        let is_change = !self.holds_base || earlier.is_some() || work.documents() != self.base.documents();
        let revision = is_change.then_some(self.revision + f64::from(self.pending) + 1.0);
        self.pending_bytes = records.iter().filter_map(|record| record.text.as_ref()).map(String::len).sum();
        self.pending += 1;
        let writing = database.write(Write {
            records,
            is_whole: !self.holds_base,
            revision,
            migrated: self.migrated.clone(),
        });
        let shared = shared.clone();
        let work = work.clone();
        spawn_local(async move {
            let outcome = async { writing?.await }.await;
            shared.with(move |page| {
                page.store.written(work, revision, outcome);
                page.show_store();
            });
        });
    }

    fn written(&mut self, work: Work, revision: Option<f64>, outcome: Result<(), JsValue>) {
        self.pending -= 1;
        match outcome.map_err(|error| dom::text_of(&error, "name")).as_ref().map_err(String::as_str) {
            Ok(()) => {
                self.base = work;
                self.holds_base = true;
                self.migrated = None;
                self.trouble = None;
                if let Some(revision) = revision {
                    self.revision = revision;
                    self.channel.iter().for_each(|channel| _ = channel.post_message(&revision.into()));
                }
            }
            Err("ConstraintError") => self.is_behind = true,
            Err("QuotaExceededError") => {
                self.trouble = Some(Trouble::Refused("this browser's storage is full".into()))
            }
            Err(name) => {
                self.trouble = Some(Trouble::Refused(format!("this browser's storage failed ({name})")))
            }
        }
    }

    fn read_again(&mut self, shared: &Shared) {
        let Some(database) = self.database.clone() else { return };
        self.is_behind = false;
        self.pending += 1;
        let shared = shared.clone();
        spawn_local(async move {
            let contents = database.read().await;
            shared.with(move |page| {
                page.store.pending -= 1;
                if let Ok(contents) = contents {
                    page.follow_other_tab(&contents);
                }
                page.show();
            });
        });
    }
}

impl Page {
    fn show_store(&mut self) {
        if !self.lab.is_painting() {
            self.store.save(self.lab.work(), &self.this);
        }
    }

    fn follow_other_tab(&mut self, contents: &Contents) {
        let base = self.store.base.clone();
        self.store.take(contents);
        let merged = self.lab.work().merged(&base, &self.store.base);
        // What came from the other tab is not written back, or the two would take turns for ever.
        let is_stored = self.store.holds_base && merged.documents() == self.store.base.documents();
        self.store.offered = is_stored.then(|| merged.clone());
        // The other tab may give a deleted document's id to a new one, which must not be saved over its file.
        let work = self.lab.work();
        self.origins.retain(|origin| origin.documents.iter().any(|&id| work.get(id).is_some()));
        self.lab.replace_work(merged);
    }
}
