//! Mouse, finger and pen, as one pointer. The last to go down has it, and keeps it even outside the canvas.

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

#[derive(Default)]
pub(super) struct Pointer {
    /// The pointer that is down.
    owner: Option<i32>,
    buttons: u16,
    scrolled: f64,
}

impl Pointer {
    pub(super) fn is_down(&self) -> bool {
        self.owner.is_some()
    }

    pub(super) fn down(&mut self, event: &PointerEvent, surface: &Surface, events: &mut Vec<Event>) {
        self.set_buttons(0, events);
        self.owner = Some(event.pointer_id());
        surface.canvas.set_pointer_capture(event.pointer_id()).ok();
        events.push(Event::Pointer(game_pixel(event, surface)));
        // An event made by a script often names no button.
        self.set_buttons(event.buttons().max(1), events);
    }

    pub(super) fn moved(&mut self, event: &PointerEvent, surface: &Surface, events: &mut Vec<Event>) {
        if self.owner.map_or(event.is_primary(), |owner| owner == event.pointer_id()) {
            events.push(Event::Pointer(game_pixel(event, surface)));
            // A second mouse button arrives as a move.
            if self.is_down() {
                self.set_buttons(event.buttons(), events);
            }
        }
    }

    pub(super) fn up(&mut self, event: &PointerEvent, events: &mut Vec<Event>) {
        if self.owner == Some(event.pointer_id()) {
            self.owner = None;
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

/// The canvas is measured afresh each time, so no scroll, zoom or turn of the phone can put this out.
fn game_pixel(event: &PointerEvent, surface: &Surface) -> Point {
    let (at, canvas) = (event.unchecked_ref::<Position>(), surface.canvas.get_bounding_client_rect());
    let along = |offset: f64, shown: f64, pixels: i32| (offset / shown * f64::from(pixels)) as i32;
    Point::new(
        along(at.x() - canvas.x(), canvas.width(), surface.picture.width),
        along(at.y() - canvas.y(), canvas.height(), surface.picture.height),
    )
}
