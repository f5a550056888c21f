//! The loop: one animation frame is one vertical blank.
//!
//! Each frame asks for the next before it runs the game. WebAssembly does not unwind, so if the game panics or
//! runs out of memory, the next frame finds the machine still borrowed. That is how a failure is noticed.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;

use super::dom::{self, Listeners};
use super::failure;
use super::page::Page;
use super::surface::Surface;
use crate::web::Runner;
use crate::{Error, Game, Machine};

pub(in crate::web) struct Running<G> {
    shared: Rc<Shared<G>>,
    _listeners: Listeners,
}

struct Shared<G> {
    machine: RefCell<Machine<G>>,
    /// Apart from the machine, so that events are heard while the machine is lent. `None` after a failure.
    page: RefCell<Option<Page>>,
    runner: RefCell<Runner>,
    surface: Surface,
    /// Hears timestamps and events alike.
    callback: Closure<dyn Fn(JsValue)>,
    frame_request: Cell<i32>,
}

impl<G: Game + 'static> Running<G> {
    /// With no selector, the game has the page to itself.
    pub(in crate::web) fn start(selector: Option<&str>, mut machine: Machine<G>) -> Result<Self, Error> {
        if cfg!(debug_assertions) {
            failure::log_panics();
        }
        let surface = Surface::claim(selector, machine.config().size())?;
        machine.links.is_on_page = true;
        let runner = Runner::new(&mut machine, selector.is_none());
        let shared = Rc::new_cyclic(|shared: &Weak<Shared<G>>| {
            let shared = shared.clone();
            let callback = Closure::new(move |value: JsValue| match (shared.upgrade(), value.as_f64()) {
                (Some(shared), Some(timestamp)) => shared.frame(timestamp),
                (Some(shared), None) => shared.hear(value.unchecked_ref()),
                (None, _) => {}
            });
            Shared {
                machine: RefCell::new(machine),
                runner: RefCell::new(runner),
                page: RefCell::default(),
                surface,
                callback,
                frame_request: Cell::new(0),
            }
        });
        let mut listeners = Listeners::new(shared.callback.as_ref().unchecked_ref());
        shared.page.replace(Some(Page::new(&shared.surface, selector.is_none(), &mut listeners)));
        shared.request_frame();
        Ok(Self { shared, _listeners: listeners })
    }
}

impl<G> Running<G> {
    pub(in crate::web) fn machine(&self) -> &RefCell<Machine<G>> {
        &self.shared.machine
    }

    pub(in crate::web) fn keep_running(self) {
        std::mem::forget(self);
    }
}

impl<G> Drop for Running<G> {
    fn drop(&mut self) {
        dom::window().cancel_animation_frame(self.shared.frame_request.get()).ok();
        self.shared.surface.set_state("stopped");
    }
}

impl<G: Game> Shared<G> {
    fn request_frame(&self) {
        let request = dom::window().request_animation_frame(self.callback.as_ref().unchecked_ref());
        self.frame_request.set(request.unwrap_or_default());
    }

    fn frame(&self, timestamp: f64) {
        let Ok(mut machine) = self.machine.try_borrow_mut() else { return self.fail() };
        self.request_frame();
        self.run(&mut machine, Some(timestamp));
    }

    /// Runs what is due at `timestamp` and shows the frame; with none, runs the next tick early.
    fn run(&self, machine: &mut Machine<G>, timestamp: Option<f64>) {
        let runner = &mut *self.runner.borrow_mut();
        if let Some(page) = &mut *self.page.borrow_mut() {
            page.before_ticks(&mut machine.host).for_each(|event| runner.send(machine, event));
        }
        match timestamp {
            Some(timestamp) => runner.advance(machine, timestamp),
            None => runner.step_early(machine),
        }
        if let Some(page) = &mut *self.page.borrow_mut() {
            if timestamp.is_some() {
                page.present(machine.screen(), machine.host(), runner);
            }
            page.after_ticks(&machine.sounds, &mut machine.host, &machine.links);
        }
    }

    fn hear(&self, event: &web_sys::Event) {
        // The page is busy only when it has caused the event itself.
        let is_gesture = match self.page.try_borrow_mut().as_deref_mut() {
            Ok(Some(page)) => page.hear(event),
            Ok(None) | Err(_) => false,
        };
        // WebKit opens a picker or the clipboard only while a gesture is being handled, so the game answers it now.
        if is_gesture && let Ok(mut machine) = self.machine.try_borrow_mut() {
            self.run(&mut machine, None);
        }
    }

    fn fail(&self) {
        if let Ok(mut page) = self.page.try_borrow_mut() {
            *page = None;
        }
        self.surface.set_state("failed");
        failure::show(
            &self.surface.frame,
            "The game has stopped on an error. Reload the page to start again.",
        );
    }
}
