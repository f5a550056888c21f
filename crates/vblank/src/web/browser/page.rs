//! Everything between the page and one machine: it gathers events until the next frame, and after the frame
//! shows the picture and does what the game asked.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{EventTarget, KeyboardEvent, MediaQueryList, PointerEvent};

use super::audio::Audio;
use super::dom::{self, Listeners};
use super::files::Files;
use super::fullscreen::Fullscreen;
use super::keyboard::Keyboard;
use super::pointer::Pointer;
use super::presenter::Presenter;
use super::surface::Surface;
use super::touch_pad::{Overlay, TouchPad};
use super::{address, files, fullscreen, gamepad, pointer, sharing, storage};
use crate::machine::demand::{FILES, FULLSCREEN, KEEPING, NAVIGATION, SAVING, SHARING, TOUCH_PAD};
use crate::web::pads::Pads;
use crate::{Event, Host, HostRequest, Screen, Sounds};

pub(super) struct Page {
    surface: Surface,
    /// Whether the game has the page to itself, and so needs no focus.
    alone: bool,
    events: Vec<Event>,
    presenter: Presenter,
    pointer: Pointer,
    keyboard: Keyboard,
    pads: Pads,
    touch_pad: Option<Box<dyn Overlay>>,
    touch_screen: bool,
    files: Files,
    audio: Audio,
    fullscreen: Fullscreen,
    reduced_motion: Option<MediaQueryList>,
    address_is_new: bool,
    share_outcome: sharing::Outcome,
    storage_may_vanish: Rc<Cell<bool>>,
}

impl Page {
    pub(super) fn new(surface: &Surface, alone: bool, listeners: &mut Listeners) -> Self {
        let window = dom::window();
        let area: &EventTarget = if alone { &window } else { &surface.frame };
        listeners
            .add(area, &["pointerdown", "pointermove", "pointerup", "pointercancel", "dragover", "drop"]);
        // On the window, a listener for touches could not cancel them.
        listeners.add(&surface.frame, &["touchstart", "mousedown", "contextmenu"]);
        listeners.add(&surface.canvas, &["wheel"]);
        listeners.add(if alone { &window } else { &surface.canvas }, &["keydown", "keyup", "blur"]);
        listeners.add(&window, &["hashchange"]);
        listeners.add(&dom::document(), &["visibilitychange"]);
        let media = |query: &str| window.match_media(query).ok().flatten();
        Self {
            surface: surface.clone(),
            alone,
            events: Vec::new(),
            presenter: Presenter::new(surface),
            pointer: Pointer::default(),
            keyboard: Keyboard::default(),
            pads: Pads::default(),
            touch_pad: None,
            touch_screen: media("(pointer:coarse)").is_some_and(|coarse| coarse.matches()),
            files: Files::new(listeners),
            audio: Audio::default(),
            fullscreen: Fullscreen::default(),
            reduced_motion: media("(prefers-reduced-motion)"),
            address_is_new: true,
            share_outcome: Rc::default(),
            storage_may_vanish: Rc::default(),
        }
    }

    /// Says whether the event is a gesture of the game's: one within which the browser allows more.
    pub(super) fn hear(&mut self, event: &web_sys::Event) -> bool {
        self.audio.hear(event);
        let kind = event.type_();
        let waiting = self.events.len();
        let is_on_canvas = event.target().as_ref() == Some(&self.surface.canvas);
        match kind.as_str() {
            "pointerdown" | "pointermove" | "pointerup" | "pointercancel" => {
                self.hear_pointer(&kind, event.unchecked_ref());
            }
            "wheel" if self.has_wheel() => self.pointer.wheel(event.unchecked_ref(), &mut self.events),
            "keydown" if self.surface.has_focus() || self.alone && nothing_has_focus() => {
                self.touch_screen = false;
                self.keyboard.down(event.unchecked_ref(), &mut self.events);
            }
            "keyup" => self.keyboard.up(event.unchecked_ref(), &mut self.events),
            "blur" => self.lose_focus(),
            "visibilitychange" if dom::document().hidden() => self.lose_focus(),
            "hashchange" => self.address_is_new = true,
            "drop" if FILES.is_raised() => self.files.dropped(event.unchecked_ref()),
            "change" if FILES.is_raised() => self.files.picked(),
            "loadend" if FILES.is_raised() => self.files.loaded(&mut self.events),
            "contextmenu" | "touchstart" if is_on_canvas || self.is_touched() => event.prevent_default(),
            // A press just outside the picture would take the focus from it.
            "mousedown" if !is_on_canvas && self.is_touched() => event.prevent_default(),
            "dragover" | "drop" => event.prevent_default(),
            _ => {}
        }
        let is_gesture =
            kind == "pointerup" || kind == "keydown" && !event.unchecked_ref::<KeyboardEvent>().repeat();
        is_gesture && self.events.len() > waiting
    }

    fn hear_pointer(&mut self, kind: &str, event: &PointerEvent) {
        if self.touch_pad.as_mut().is_some_and(|pad| pad.hear(event, &mut self.events)) {
            return;
        }
        match kind {
            "pointerdown" => {
                self.touch_screen = pointer::is_finger(event);
                if pointer::is_near(event, &self.surface) {
                    self.surface.focus();
                    self.pointer.down(event, &self.surface, &mut self.events);
                }
            }
            "pointercancel" => self.pointer.up(event, true, &mut self.events),
            _ => self.pointer.moved(event, &self.surface, &mut self.events),
        }
        if kind == "pointerup" {
            self.pointer.up(event, false, &mut self.events);
        }
    }

    fn is_touched(&self) -> bool {
        self.pointer.is_down() || self.touch_pad.as_ref().is_some_and(|pad| pad.is_touched())
    }

    /// Until it is clicked, a game in part of a page or in a frame lets the page scroll past it.
    fn has_wheel(&self) -> bool {
        let page_has_it = !dom::is_framed() || dom::document().has_focus().unwrap_or(false);
        page_has_it && (self.alone || self.surface.has_focus())
    }

    fn lose_focus(&mut self) {
        self.pointer = Pointer::default();
        self.keyboard.forget();
        self.pads.forget_sticks();
        if let Some(pad) = &mut self.touch_pad {
            pad.let_go(&mut self.events);
        }
        self.events.push(Event::FocusLost);
    }

    /// Brings the host's facts up to date, and gives the events since the last call.
    pub(super) fn before_ticks(&mut self, host: &mut Host) -> std::vec::Drain<'_, Event> {
        if self.fullscreen.was_left() {
            self.lose_focus();
        }
        host.fullscreen = self.fullscreen.on;
        host.set_can_fullscreen(fullscreen::is_available());
        host.set_reduced_motion(self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches));
        host.set_touch_screen(self.touch_screen);
        host.set_finger_size(self.presenter.finger_size);
        host.set_date(address::today());
        host.set_storage_may_vanish(self.storage_may_vanish.get());
        if let Some(outcome) = self.share_outcome.take() {
            host.set_share_outcome(outcome);
        }
        if std::mem::take(&mut self.address_is_new) {
            host.set_address(&address::current());
        }
        if self.alone || self.surface.has_focus() {
            self.poll_pads();
        }
        self.events.drain(..)
    }

    fn poll_pads(&mut self) {
        let waiting = self.events.len();
        self.pads.update(&gamepad::read(), &mut self.events);
        if self.events.iter().skip(waiting).any(|event| matches!(event, Event::Down(_))) {
            self.touch_screen = false;
            self.audio.gesture();
        }
    }

    pub(super) fn present(&mut self, screen: &Screen, host: &Host) {
        self.presenter.present(&self.surface, screen, host);
        self.keyboard.claimed = host.claimed_keys;
        if TOUCH_PAD.is_raised() {
            self.arrange_touch_pad(host);
        }
    }

    fn arrange_touch_pad(&mut self, host: &Host) {
        let wanted = host.touch_pad().filter(|_| self.touch_screen);
        if let Some(mut old) = self.touch_pad.take_if(|pad| !wanted.is_some_and(|wanted| pad.shows(wanted))) {
            old.let_go(&mut self.events);
        }
        if let (Some(wanted), None) = (wanted, &self.touch_pad) {
            self.touch_pad = Some(Box::new(TouchPad::new(&self.surface.frame, wanted)));
        }
    }

    pub(super) fn play(&mut self, sounds: &Sounds) {
        self.audio.frame(sounds);
    }

    pub(super) fn carry_out_requests(&mut self, host: &mut Host) {
        // A touch counts as the player's consent only once the finger has lifted.
        if self.is_touched() {
            return;
        }
        for request in host.take_requests() {
            match request {
                HostRequest::Fullscreen(on) if FULLSCREEN.is_raised() => {
                    self.fullscreen.set(&self.surface.frame, on)
                }
                HostRequest::SaveFile(file) if SAVING.is_raised() => files::save(&file),
                HostRequest::PickFile if FILES.is_raised() => self.files.pick(),
                HostRequest::Share(text) if SHARING.is_raised() => {
                    sharing::share(text, self.share_outcome.clone())
                }
                HostRequest::Copy(text) if SHARING.is_raised() => {
                    sharing::copy(text, self.share_outcome.clone())
                }
                HostRequest::OpenPage(page) if NAVIGATION.is_raised() => address::open(&page),
                HostRequest::SetFragment(fragment) if NAVIGATION.is_raised() => {
                    address::set_fragment(&fragment)
                }
                HostRequest::KeepStorage if KEEPING.is_raised() => {
                    storage::keep(self.storage_may_vanish.clone())
                }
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
