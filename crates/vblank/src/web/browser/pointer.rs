//! Mouse, pen and fingers. Whatever goes down on the picture is followed even outside it.

use wasm_bindgen::prelude::*;
use web_sys::{PointerEvent, WheelEvent};

use super::surface::Surface;
use crate::{Event, Mouse, Point};

#[wasm_bindgen]
extern "C" {
    /// web-sys rounds these to CSS pixels, which on a phone are as large as the game's.
    type Position;
    #[wasm_bindgen(method, getter, js_name = clientX)]
    fn x(this: &Position) -> f64;
    #[wasm_bindgen(method, getter, js_name = clientY)]
    fn y(this: &Position) -> f64;
}

/// In the order of the bits of `PointerEvent.buttons`.
const BUTTONS: [Mouse; 3] = [Mouse::Left, Mouse::Right, Mouse::Middle];
/// A trackpad scrolls in small steps. This many pixels of them make a notch of the wheel.
const NOTCH: f64 = 50.0;
/// A press this near the picture, in CSS pixels, is on its edge.
const MARGIN: f64 = 32.0;

#[derive(Default)]
pub(super) struct Pointer {
    /// The mouse or pen that is down.
    owner: Option<i32>,
    buttons: u16,
    fingers: Vec<i32>,
    scrolled: f64,
}

impl Pointer {
    pub(super) fn is_down(&self) -> bool {
        self.owner.is_some() || !self.fingers.is_empty()
    }

    pub(super) fn down(&mut self, event: &PointerEvent, surface: &Surface, events: &mut Vec<Event>) {
        let id = event.pointer_id();
        let at = game_pixel(event, surface);
        surface.canvas.set_pointer_capture(id).ok();
        if is_finger(event) {
            self.fingers.push(id);
            events.push(Event::Finger { id: id.cast_unsigned(), at });
        } else {
            self.set_buttons(0, events);
            self.owner = Some(id);
            events.push(Event::Pointer(at));
            // An event made by a script often names no button.
            self.set_buttons(event.buttons().max(1), events);
        }
    }

    pub(super) fn moved(&mut self, event: &PointerEvent, surface: &Surface, events: &mut Vec<Event>) {
        let id = event.pointer_id();
        let at = game_pixel(event, surface);
        if self.fingers.contains(&id) {
            events.push(Event::Finger { id: id.cast_unsigned(), at });
        } else if self.owner == Some(id) {
            events.push(Event::Pointer(at));
            // A second mouse button arrives as a move.
            self.set_buttons(event.buttons(), events);
        } else if !self.is_down() && event.is_primary() && !is_finger(event) && is_near(event, surface) {
            events.push(Event::Pointer(at));
        }
    }

    pub(super) fn up(&mut self, event: &PointerEvent, cancelled: bool, events: &mut Vec<Event>) {
        let id = event.pointer_id();
        if self.fingers.contains(&id) {
            self.fingers.retain(|&finger| finger != id);
            let id = id.cast_unsigned();
            events.push(if cancelled { Event::FingerCancelled(id) } else { Event::FingerUp(id) });
        } else if self.owner == Some(id) {
            self.owner = None;
            if cancelled {
                events.push(Event::PointerCancelled);
            }
            self.set_buttons(0, events);
        }
    }

    pub(super) fn wheel(&mut self, event: &WheelEvent, events: &mut Vec<Event>) {
        if event.ctrl_key() {
            return; // The player is zooming the page.
        }
        event.prevent_default();
        self.scrolled += event.delta_y();
        if self.scrolled.abs() >= NOTCH {
            let notch = if self.scrolled < 0.0 { Mouse::WheelUp } else { Mouse::WheelDown };
            events.push(Event::Down(notch.into()));
            events.push(Event::Up(notch.into()));
            self.scrolled = 0.0;
        }
    }

    fn set_buttons(&mut self, buttons: u16, events: &mut Vec<Event>) {
        for (bit, button) in BUTTONS.into_iter().enumerate() {
            match (self.buttons >> bit & 1, buttons >> bit & 1) {
                (0, 1) => events.push(Event::Down(button.into())),
                (1, 0) => events.push(Event::Up(button.into())),
                _ => {}
            }
        }
        self.buttons = buttons;
    }
}

pub(super) fn is_finger(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

/// Whether the event is on the picture, or on the bare page just outside it.
pub(super) fn is_near(event: &PointerEvent, surface: &Surface) -> bool {
    let is_bare = event.target().is_some_and(|target| surface.is_within(&target));
    let (x, y) = position(event);
    let canvas = surface.canvas.get_bounding_client_rect();
    let is_level = |offset: f64, length: f64| (-MARGIN..length + MARGIN).contains(&offset);
    is_bare && is_level(x - canvas.x(), canvas.width()) && is_level(y - canvas.y(), canvas.height())
}

/// In CSS pixels from the corner of the window.
pub(super) fn position(event: &PointerEvent) -> (f64, f64) {
    let position = event.unchecked_ref::<Position>();
    (position.x(), position.y())
}

/// The canvas is measured afresh each time, so no scroll, zoom or turn of the phone can put this out.
fn game_pixel(event: &PointerEvent, surface: &Surface) -> Point {
    let (x, y) = position(event);
    let canvas = surface.canvas.get_bounding_client_rect();
    let along = |offset: f64, shown: f64, pixels: i32| (offset / shown * f64::from(pixels)) as i32;
    Point::new(
        along(x - canvas.x(), canvas.width(), surface.picture.width),
        along(y - canvas.y(), canvas.height(), surface.picture.height),
    )
}
