//! Gamepads send no events, so they are read once a frame. All that are plugged in act as one.

use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::dom;
use crate::{Control, Event, Fixed, Vec2};

/// A worn stick rests this far from its centre.
const DEAD_ZONE: f64 = 0.25;

#[derive(Default)]
pub(super) struct Gamepads {
    buttons: u16,
    stick: Vec2,
}

impl Gamepads {
    pub(super) fn poll(&mut self, events: &mut Vec<Event>) {
        // This throws in a frame that was not allowed gamepads, and is missing from some plain HTTP pages.
        let Ok(pads) = dom::window().navigator().get_gamepads() else { return };
        let (mut buttons, mut stick) = (0, Vec2::ZERO);
        for pad in pads.iter().filter(|socket| !socket.is_null_or_undefined()) {
            let pad: Gamepad = pad.unchecked_into();
            for (index, button) in (0..u16::BITS).zip(pad.buttons().iter()) {
                buttons |= u16::from(button.unchecked_into::<GamepadButton>().pressed()) << index;
            }
            let axis = |index| pad.axes().get(index).as_f64().unwrap_or_default();
            let (x, y) = (axis(0), axis(1));
            if x * x + y * y > DEAD_ZONE * DEAD_ZONE {
                let fixed = |axis: f64| Fixed::ratio((axis * 64.0) as i32, 64);
                stick = Vec2::new(fixed(x), fixed(y));
            }
        }
        for index in (0..u16::BITS).filter(|index| (buttons ^ self.buttons) >> index & 1 != 0) {
            if let Some(button) = Control::from_pad_index(index) {
                events.push(if buttons >> index & 1 != 0 { Event::Down(button) } else { Event::Up(button) });
            }
        }
        if stick != self.stick {
            events.push(Event::Stick(stick));
        }
        *self = Self { buttons, stick };
    }
}
