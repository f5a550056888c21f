//! Everything between the page and one machine: it gathers events until the next frame, and after the frame
//! shows the picture and does what the game asked.

use js_sys::Function;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, KeyboardEvent, MediaQueryList, PointerEvent, WheelEvent};

use super::audio::Audio;
use super::dom::{self, Listeners};
use super::files::FileSource;
use super::fullscreen::Fullscreen;
use super::keyboard::Keyboard;
use super::pointer::Pointer;
use super::presenter::Presenter;
use super::services::Services;
use super::surface::Surface;
use super::touch_pad::ScreenPad;
use super::{Links, address, fullscreen, gamepad, pointer};
use crate::web::Runner;
use crate::web::pads::Pads;
use crate::{Event, Host, Screen, Sounds};

pub(super) struct Page {
    surface: Surface,
    /// Whether the game has the page to itself, and so needs no focus.
    alone: bool,
    events: Vec<Event>,
    presenter: Presenter,
    pointer: Pointer,
    keyboard: Keyboard,
    pads: Pads,
    touch_screen: bool,
    files: Option<Box<dyn FileSource>>,
    audio: Audio,
    fullscreen: Fullscreen,
    reduced_motion: Option<MediaQueryList>,
    address_is_new: bool,
    callback: Function,
    services: Option<Box<dyn Services>>,
    touch_pad: Option<Box<dyn ScreenPad>>,
}

impl Page {
    pub(super) fn new(surface: &Surface, alone: bool, listeners: &mut Listeners) -> Self {
        let window = dom::window();
        let area: &EventTarget = if alone { &window } else { &surface.frame };
        listeners.add_capturing(
            area,
            &["pointerdown", "pointermove", "pointerup", "pointercancel", "dragover", "drop"],
        );
        // On the window, a listener for touches could not cancel them.
        listeners.add_capturing(&surface.frame, &["touchstart", "mousedown", "contextmenu"]);
        listeners.add(&surface.canvas, &["wheel"]);
        listeners.add(if alone { &window } else { &surface.canvas }, &["keydown", "keyup", "blur"]);
        listeners.add(&window, &["hashchange", "click"]);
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
            touch_screen: media("(pointer:coarse)").is_some_and(|coarse| coarse.matches()),
            files: None,
            audio: Audio::default(),
            fullscreen: Fullscreen::default(),
            reduced_motion: media("(prefers-reduced-motion)"),
            address_is_new: true,
            callback: listeners.callback.clone(),
            services: None,
            touch_pad: None,
        }
    }

    /// Says whether the event is a gesture of the game's: one within which the browser allows more.
    pub(super) fn hear(&mut self, event: &web_sys::Event) -> bool {
        let kind = event.type_();
        if is_bare(&kind, event) {
            return false;
        }
        self.audio.hear(&kind, event);
        if let Some(files) = &mut self.files {
            files.hear(&kind, event, &mut self.events);
        }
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
            "contextmenu" | "touchstart" if is_on_canvas || self.is_touched() => event.prevent_default(),
            // A press just outside the picture would take the focus from it.
            "mousedown" if !is_on_canvas && self.is_touched() => event.prevent_default(),
            // The page's own button has had its turn, and may have asked the game to share or to pick a file.
            "click" => return !is_on_canvas && event.is_trusted(),
            // The browser would leave the game to show the file.
            "dragover" | "drop" => event.prevent_default(),
            _ => {}
        }
        let is_gesture =
            kind == "pointerup" || kind == "keydown" && !event.unchecked_ref::<KeyboardEvent>().repeat();
        is_gesture && self.events.len() > waiting
    }

    fn hear_pointer(&mut self, kind: &str, event: &PointerEvent) {
        if self.touch_pad.as_mut().is_some_and(|pad| pad.hear(kind, event, &mut self.events)) {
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
        if let Some(services) = &self.services {
            services.report(host);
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

    pub(super) fn present(&mut self, screen: &Screen, host: &Host, runner: &mut Runner) {
        runner.write_rgba(screen, &mut self.presenter.rgba);
        self.presenter.present(&self.surface, host);
        self.keyboard.claimed = host.claimed_keys;
        runner.keys().iter().for_each(|&key| self.keyboard.claimed.set(key.into(), true));
    }

    /// Does what the game asked.
    pub(super) fn after_ticks(&mut self, sounds: &Sounds, host: &mut Host, links: &Links) {
        self.audio.frame(sounds, links.sound.get());
        if let (None, Some(new_source)) = (&self.files, links.files.get()) {
            self.files = Some(new_source(&self.callback));
        }
        if let (None, Some(new_services)) = (&self.services, links.services.get()) {
            self.services = Some(new_services(&self.surface));
        }
        // A touch counts as the player's consent only once the finger has lifted.
        let may_ask = !self.is_touched();
        self.arrange_touch_pad(host);
        if may_ask && let (Some(services), Some(files)) = (&mut self.services, &self.files) {
            services.carry_out_requests(host, &mut self.fullscreen, files.as_ref());
        }
    }

    fn arrange_touch_pad(&mut self, host: &Host) {
        let Some(new_pad) = host.touch_pad_link.0 else { return };
        let wanted = host.touch_pad().filter(|_| host.is_touch_screen());
        if let Some(mut old) = self.touch_pad.take_if(|pad| !wanted.is_some_and(|wanted| pad.shows(wanted))) {
            old.let_go(&mut self.events);
        }
        if let (Some(wanted), None) = (wanted, &self.touch_pad) {
            self.touch_pad = Some(new_pad(&self.surface.frame, wanted));
        }
    }
}

/// Whether an event has only the name of a key's, a pointer's or a wheel's, as those of a browser's autofill have.
/// To read one would throw, or give no number.
fn is_bare(kind: &str, event: &web_sys::Event) -> bool {
    kind.starts_with("key") && !event.is_instance_of::<KeyboardEvent>()
        || kind.starts_with("pointer") && !event.is_instance_of::<PointerEvent>()
        || kind == "wheel" && !event.is_instance_of::<WheelEvent>()
}

/// Keys pressed on a link or in a field are not the game's.
fn nothing_has_focus() -> bool {
    let document = dom::document();
    document.active_element() == document.body().map(Into::into)
}
