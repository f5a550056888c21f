//! Gamepads send no events, so they are read once a frame.

use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

use super::dom;
use crate::web::pads::Reading;

#[wasm_bindgen]
extern "C" {
    /// web-sys throws on a mapping that it has not heard of.
    type Mapped;
    #[wasm_bindgen(method, getter)]
    fn mapping(this: &Mapped) -> Option<String>;
}

pub(super) fn read() -> Vec<Reading> {
    // This throws in a frame that was not allowed gamepads, and is missing from some plain HTTP pages.
    let Ok(sockets) = dom::window().navigator().get_gamepads() else { return Vec::new() };
    let mut readings = Vec::new();
    for (id, pad) in (0..).zip(sockets.iter()).filter(|(_, socket)| !socket.is_null_or_undefined()) {
        let standard = pad.unchecked_ref::<Mapped>().mapping().is_some_and(|mapping| mapping == "standard");
        let pad: Gamepad = pad.unchecked_into();
        let mut reading = Reading { id, standard, ..Reading::default() };
        for (index, button) in (0..u16::BITS).zip(pad.buttons().iter()) {
            reading.buttons |= u16::from(button.unchecked_into::<GamepadButton>().pressed()) << index;
        }
        for (index, axis) in (0..).zip(&mut reading.axes) {
            *axis = pad.axes().get(index).as_f64().unwrap_or_default() as f32;
        }
        readings.push(reading);
    }
    readings
}
