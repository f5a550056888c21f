//! Everything between the page and one machine: it gathers events until the next frame, and after the frame
//! shows the picture and does what the game asked.

use wasm_bindgen::JsCast;
use web_sys::MediaQueryList;

use super::audio::Audio;
use super::dom::{self, Listeners};
use super::files::Files;
use super::gamepad::Gamepads;
use super::keyboard::Keyboard;
use super::pointer::Pointer;
use super::presenter::Presenter;
use super::surface::Surface;
use super::{files, fullscreen};
use crate::machine::demand::{FILES, FULLSCREEN, SAVING};
use crate::{Event, Host, HostRequest, Screen, Sounds};

pub(super) struct Page {
    surface: Surface,
    /// Whether the game has the page to itself, and so needs no focus.
    alone: bool,
    events: Vec<Event>,
    presenter: Presenter,
    pointer: Pointer,
    keyboard: Keyboard,
    gamepads: Gamepads,
    files: Files,
    audio: Audio,
    reduced_motion: Option<MediaQueryList>,
}

impl Page {
    pub(super) fn new(surface: &Surface, alone: bool, listeners: &mut Listeners) -> Self {
        let window = dom::window();
        listeners.add(
            &surface.canvas,
            &[
                "pointerdown",
                "pointermove",
                "pointerup",
                "pointercancel",
                "wheel",
                "contextmenu",
                "touchstart",
            ],
        );
        listeners.add(if alone { &window } else { &surface.canvas }, &["keydown", "keyup", "blur"]);
        listeners.add(if alone { &window } else { &surface.frame }, &["dragover", "drop"]);
        listeners.add(&dom::document(), &["visibilitychange"]);
        Self {
            surface: surface.clone(),
            alone,
            events: Vec::new(),
            presenter: Presenter::new(surface),
            pointer: Pointer::default(),
            keyboard: Keyboard::default(),
            gamepads: Gamepads::default(),
            files: Files::new(listeners),
            audio: Audio::default(),
            reduced_motion: window.match_media("(prefers-reduced-motion)").ok().flatten(),
        }
    }

    pub(super) fn hear(&mut self, event: &web_sys::Event) {
        self.audio.hear(event);
        let events = &mut self.events;
        match event.type_().as_str() {
            "pointerdown" => {
                self.surface.focus();
                self.pointer.down(event.unchecked_ref(), &self.surface, events);
            }
            "pointermove" => self.pointer.moved(event.unchecked_ref(), &self.surface, events),
            "pointerup" => {
                self.pointer.moved(event.unchecked_ref(), &self.surface, events);
                self.pointer.up(event.unchecked_ref(), events);
            }
            "pointercancel" => self.pointer.up(event.unchecked_ref(), events),
            // Until it is clicked, an embedded game lets the page scroll past it.
            "wheel" if self.alone || self.surface.has_focus() => {
                self.pointer.wheel(event.unchecked_ref(), &mut self.events);
            }
            "keydown" if self.surface.has_focus() || self.alone && nothing_has_focus() => {
                self.keyboard.down(event.unchecked_ref(), &mut self.events);
            }
            "keyup" => self.keyboard.up(event.unchecked_ref(), events),
            "blur" => self.lose_focus(),
            "visibilitychange" if dom::document().hidden() => self.lose_focus(),
            "drop" if FILES.is_raised() => self.files.dropped(event.unchecked_ref()),
            "change" if FILES.is_raised() => self.files.picked(),
            "loadend" if FILES.is_raised() => self.files.loaded(events),
            "contextmenu" | "touchstart" | "dragover" | "drop" => event.prevent_default(),
            _ => {}
        }
    }

    fn lose_focus(&mut self) {
        self.pointer = Pointer::default();
        self.keyboard = Keyboard::default();
        self.events.push(Event::FocusLost);
    }

    /// Brings the host's facts up to date, and gives the events since the last frame.
    pub(super) fn before_frame(&mut self, host: &mut Host) -> std::vec::Drain<'_, Event> {
        host.set_reduced_motion(self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches));
        host.set_can_fullscreen(fullscreen::is_available());
        host.fullscreen = fullscreen::is_on();
        if self.alone || self.surface.has_focus() {
            self.gamepads.poll(&mut self.events);
        }
        self.events.drain(..)
    }

    pub(super) fn present(&mut self, screen: &Screen, host: &Host) {
        self.presenter.present(&self.surface, screen, host);
    }

    pub(super) fn play(&mut self, sounds: &Sounds) {
        self.audio.frame(sounds);
    }

    pub(super) fn carry_out_requests(&mut self, host: &mut Host) {
        // A touch counts as the player's consent only once the finger has lifted.
        if self.pointer.is_down() {
            return;
        }
        for request in host.take_requests() {
            match request {
                HostRequest::Fullscreen(on) if FULLSCREEN.is_raised() => {
                    fullscreen::set(&self.surface.frame, on)
                }
                HostRequest::SaveFile(file) if SAVING.is_raised() => files::save(&file),
                HostRequest::PickFile if FILES.is_raised() => self.files.pick(),
                _ => {}
            }
        }
    }
}

/// Keys pressed on a link or in a field are not the game's.
fn nothing_has_focus() -> bool {
    let document = dom::document();
    document.active_element() == document.body().map(Into::into)
}
