//! Stands in for the browser in a native build without `desktop`, where a game can be tested but not shown.

use std::cell::RefCell;

use crate::{Error, Machine};

pub(super) struct Running<G>(RefCell<Machine<G>>);

impl<G> Running<G> {
    pub(super) fn start(_selector: Option<&str>, _machine: Machine<G>) -> Result<Self, Error> {
        Err(Error::new(
            "this build has no window: turn on vblank's feature `desktop`, or build for a browser",
        ))
    }

    pub(super) fn machine(&self) -> &RefCell<Machine<G>> {
        &self.0
    }

    pub(super) fn keep_running(self) {}
}

pub(super) fn report(message: &str) {
    eprintln!("{message}");
}

pub(super) fn log_panics() {}

pub(super) fn random_seed() -> u64 {
    0
}
