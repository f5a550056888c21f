//! Gamepads, read once a frame as in the browser.

use gilrs::{Axis, Button, Gamepad, Gilrs, MappingSource};

use crate::Event;
use crate::web::pads::{Pads, Reading};

/// In the order of [`Pad`](crate::Pad).
const BUTTONS: [Button; 16] = [
    Button::South,
    Button::East,
    Button::West,
    Button::North,
    Button::LeftTrigger,
    Button::RightTrigger,
    Button::LeftTrigger2,
    Button::RightTrigger2,
    Button::Select,
    Button::Start,
    Button::LeftThumb,
    Button::RightThumb,
    Button::DPadUp,
    Button::DPadDown,
    Button::DPadLeft,
    Button::DPadRight,
];

pub(super) struct Gamepads {
    /// `None` where the system offers no gamepads.
    system: Option<Gilrs>,
    pads: Pads,
}

impl Gamepads {
    pub(super) fn new() -> Self {
        Self { system: Gilrs::new().ok(), pads: Pads::default() }
    }

    pub(super) fn poll(&mut self, has_focus: bool, events: &mut Vec<Event>) {
        let Some(system) = &mut self.system else { return };
        // Taking its events is what brings gilrs's picture of each pad up to date.
        while system.next_event().is_some() {}
        if has_focus {
            let readings: Vec<Reading> = system.gamepads().map(|(_, pad)| read(&pad)).collect();
            self.pads.update(&readings, events);
        } else {
            self.pads.forget_sticks();
        }
    }
}

fn read(pad: &Gamepad) -> Reading {
    Reading {
        id: usize::from(pad.id()) as u32,
        standard: pad.mapping_source() != MappingSource::None,
        buttons: BUTTONS.iter().rev().fold(0, |bits, &button| bits << 1 | u16::from(pad.is_pressed(button))),
        // Up is positive in gilrs.
        axes: [
            pad.value(Axis::LeftStickX),
            -pad.value(Axis::LeftStickY),
            pad.value(Axis::RightStickX),
            -pad.value(Axis::RightStickY),
        ],
    }
}
