//! Runs a machine just as it is. With the `dev` feature, `dev::Runner` takes its place.

use crate::{Event, Game, Machine, Screen};

pub(super) struct Runner;

impl Runner {
    pub(super) fn new<G>(_machine: &mut Machine<G>, _is_whole_program: bool) -> Self {
        Self
    }

    /// The keys that it needs from the browser.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn keys(&self) -> &'static [crate::Key] {
        &[]
    }

    pub(super) fn send<G: Game>(&mut self, machine: &mut Machine<G>, event: Event) {
        machine.send(event);
    }

    pub(super) fn advance<G: Game>(&mut self, machine: &mut Machine<G>, timestamp_millis: f64) {
        machine.advance(timestamp_millis);
    }

    #[cfg(target_arch = "wasm32")]
    pub(super) fn step_early<G: Game>(&mut self, machine: &mut Machine<G>) {
        machine.step_early();
    }

    pub(super) fn write_rgba(&mut self, screen: &Screen, rgba: &mut Vec<u8>) {
        screen.write_rgba(rgba);
    }
}
