//! A window in place of the page: winit for the window and its events, softbuffer for the pixels, cpal for sound
//! and gilrs for gamepads.

mod audio;
#[cfg(feature = "dev")]
pub(super) mod dev;
mod devices;
mod files;
mod gamepads;
mod scaler;
mod services;
mod storage;
mod window;

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use crate::{Error, Game, Machine};
use storage::FolderStorage;

pub(super) struct Running<G> {
    machine: RefCell<Machine<G>>,
    /// Keeps the bounds on `G` out of [`Handle`](super::Handle).
    open_window: fn(Machine<G>) -> Result<(), Error>,
}

impl<G: Game + 'static> Running<G> {
    pub(super) fn start(selector: Option<&str>, mut machine: Machine<G>) -> Result<Self, Error> {
        if let Some(selector) = selector {
            return Err(Error::new(format!(
                "there is no page to find {selector} on: use `web::start` for a window"
            )));
        }
        if !is_main_thread() {
            return Err(Error::new("a window can be opened only on the main thread"));
        }
        machine.storage.get_or_insert_with(|| Box::new(FolderStorage::for_this_program()));
        let argument = std::env::args_os().nth(1).map(|argument| argument.to_string_lossy().into_owned());
        if let Some(address) = argument.filter(|argument| argument.contains(['?', '#'])) {
            machine.host.set_address(&address);
        }
        Ok(Self { machine: RefCell::new(machine), open_window: window::run })
    }
}

impl<G> Running<G> {
    pub(super) fn machine(&self) -> &RefCell<Machine<G>> {
        &self.machine
    }

    pub(super) fn keep_running(self) {
        if let Err(error) = (self.open_window)(self.machine.into_inner()) {
            report(error.cause());
        }
    }
}

pub(super) fn report(message: &str) {
    eprintln!("{message}");
    if is_main_thread() {
        std::process::exit(1);
    }
}

pub(super) fn log_panics() {}

pub(super) fn random_seed() -> u64 {
    if is_main_thread() { RandomState::new().hash_one(0) } else { 0 }
}

/// Tests run on other threads.
fn is_main_thread() -> bool {
    std::thread::current().name() == Some("main")
}

fn program_name() -> String {
    let path = std::env::current_exe().unwrap_or_default();
    Path::file_stem(&path).map_or("vblank".into(), |name| name.to_string_lossy().into_owned())
}
