//! Stands in for the browser in a native build, where a game can be tested but not shown.

use std::cell::RefCell;

use crate::{Error, Machine};

pub(super) struct Running<G>(RefCell<Machine<G>>);

impl<G> Running<G> {
    pub(super) fn start(_selector: Option<&str>, _machine: Machine<G>) -> Result<Self, Error> {
        Err(Error::new("this program runs in a browser: build it for wasm32, for example with `trunk serve`"))
    }

    pub(super) fn machine(&self) -> &RefCell<Machine<G>> {
        &self.0
    }
}

pub(super) fn report(message: &str) {
    eprintln!("{message}");
}

pub(super) fn log_panics() {}

pub(super) fn random_seed() -> u64 {
    0
}
