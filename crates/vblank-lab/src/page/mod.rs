//! The page round the [`Lab`]. Each event changes the Lab, then the open editor is shown and the work stored.

mod database;
mod desk;
mod dom;
mod files;
mod gestures;
mod lists;
mod map;
mod notices;
mod saving;
mod shared;
mod shell;
mod sound;
mod sprite;
mod store;
mod text_box;

use js_sys::Date;
use vblank::Error;
use vblank_lab::{Command, Kind, Lab};

use shared::Shared;

/// Keys closer together than this are undone as one.
const TYPING_PAUSE_MS: f64 = 1500.0;

struct Page {
    lab: Lab,
    store: store::Store,
    origins: Vec<saving::Origin>,
    /// Files that wait for another, which a map among them needs, and that one's name.
    incomplete: Option<(Vec<files::Incoming>, String)>,
    answers: Vec<notices::Answer>,
    library: shell::Library,
    sprite: sprite::SpriteEditor,
    map: map::MapEditor,
    sound: sound::SoundEditor,
    /// What is being typed in, and when it last was.
    typing: Option<(&'static str, f64)>,
    this: Shared,
}

pub fn start() {
    std::panic::set_hook(Box::new(|_| {
        notices::fault("The Lab has stopped. Reload the page: stored work is safe.")
    }));
    wasm_bindgen_futures::spawn_local(async {
        let (store, lab) = store::Store::open().await;
        let shared = Shared::new(|this| Page {
            lab,
            store,
            origins: Vec::new(),
            incomplete: None,
            answers: Vec::new(),
            library: shell::Library::default(),
            sprite: sprite::SpriteEditor::new(),
            map: map::MapEditor::new(),
            sound: sound::SoundEditor::new(),
            typing: None,
            this,
        });
        for listen in [
            shell::listen,
            notices::listen,
            files::listen,
            saving::listen,
            store::listen,
            gestures::listen_to_controls,
        ] {
            listen(&shared);
        }
        sprite::listen(&shared);
        map::listen(&shared);
        sound::listen(&shared);
        shared.with(|page| {
            page.open_link();
            page.show();
            dom::set(&dom::find("main"), "inert", false);
        });
    });
}

impl Page {
    fn run(&mut self, command: impl Into<Command>) {
        self.end_typing();
        report(self.lab.run(command));
    }

    /// Commands with one `key` that follow each other closely are undone as one.
    fn run_typed(&mut self, key: &'static str, command: impl Into<Command>) {
        report(self.try_typed(key, command));
    }

    fn try_typed(&mut self, key: &'static str, command: impl Into<Command>) -> Result<(), Error> {
        let now = Date::now();
        let last = self.typing.replace((key, now));
        let continues = last.is_some_and(|(last_key, time)| last_key == key && now - time < TYPING_PAUSE_MS);
        if continues { self.lab.run_again(command) } else { self.lab.run(command) }
    }

    fn end_typing(&mut self) {
        self.typing = None;
    }

    fn show(&mut self) {
        self.lab.take_notices().iter().for_each(|notice| notices::say(notice));
        let kind = self.lab.work().kind();
        if !self.lab.is_painting() {
            self.library.show(&self.lab);
            self.show_origin();
            self.store.save(self.lab.work(), &self.this);
        }
        for editor in Kind::ALL {
            match (editor, editor == kind) {
                (Kind::Sprite, true) => self.sprite.show(&self.lab, &self.this),
                (Kind::Sprite, false) => self.sprite.hide(),
                (Kind::Map, true) => self.map.show(&self.lab, &self.this),
                (Kind::Map, false) => self.map.hide(),
                (Kind::Tune, true) => self.sound.show(&self.lab, &self.this),
                (Kind::Tune, false) => self.sound.hide(),
            }
        }
    }
}

fn report(outcome: Result<(), Error>) {
    if let Err(error) = outcome {
        notices::fault(&format!("Nothing was changed: {error}."));
    }
}
