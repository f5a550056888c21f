//! Turns what the gamepads read in each frame into events, and gives each pad a number that it keeps.

use crate::{Control, Event, Fixed, Input, Vec2};

/// A worn stick rests this far from its centre.
const DEAD_ZONE: f32 = 0.25;
/// Past Start, the buttons of a pad with no standard mapping could be anything.
const USUAL_BUTTONS: u16 = (1 << 10) - 1;

/// One gamepad, now.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reading {
    /// The system's number for it.
    pub(super) id: u32,
    /// Whether its buttons and axes are known to be in the order of [`Pad`](crate::Pad).
    pub(super) standard: bool,
    pub(super) buttons: u16,
    /// Left x and y, then right x and y.
    pub(super) axes: [f32; 4],
}

#[derive(Default)]
pub(super) struct Pads([Option<Seat>; Input::MAX_PADS]);

#[derive(Default)]
struct Seat {
    id: u32,
    buttons: u16,
    sticks: [Vec2; 2],
    /// What has been seen at rest. A pedal or a throttle rests at one end, and a switch stays on.
    trusted_buttons: u16,
    trusted_axes: [bool; 2],
}

impl Pads {
    pub(super) fn update(&mut self, readings: &[Reading], events: &mut Vec<Event>) {
        for (pad, seat) in self.0.iter_mut().enumerate() {
            if seat.take_if(|seat| readings.iter().all(|reading| reading.id != seat.id)).is_some() {
                events.push(Event::PadPlugged { pad, plugged: false });
            }
        }
        for reading in readings {
            let own = self.0.iter().position(|seat| seat.as_ref().is_some_and(|seat| seat.id == reading.id));
            if let Some(pad) = own.or_else(|| self.0.iter().position(Option::is_none)) {
                let seat = self.0[pad].get_or_insert_with(|| {
                    events.push(Event::PadPlugged { pad, plugged: true });
                    Seat { id: reading.id, ..Seat::default() }
                });
                seat.follow(pad, reading, events);
            }
        }
    }

    /// The machine centres the sticks when the focus is lost, so one that is still pushed must be sent again.
    pub(super) fn forget_sticks(&mut self) {
        self.0.iter_mut().flatten().for_each(|seat| seat.sticks = [Vec2::ZERO; 2]);
    }
}

impl Seat {
    fn follow(&mut self, pad: usize, reading: &Reading, events: &mut Vec<Event>) {
        let Reading { buttons, axes, .. } =
            if reading.standard { *reading } else { self.without_stuck_controls(reading) };
        for button in (0..16).filter(|button| (buttons ^ self.buttons) >> button & 1 != 0) {
            let control = Control::of_pad(pad, button);
            events.push(if buttons >> button & 1 != 0 { Event::Down(control) } else { Event::Up(control) });
        }
        let [left, right] = [stick(axes[0], axes[1]), stick(axes[2], axes[3])];
        if [left, right] != self.sticks {
            events.push(Event::PadSticks { pad, left, right });
        }
        self.buttons = buttons;
        self.sticks = [left, right];
    }

    fn without_stuck_controls(&mut self, reading: &Reading) -> Reading {
        self.trusted_buttons |= !reading.buttons & USUAL_BUTTONS;
        let mut axes = [0.0; 4];
        for (index, trusted) in self.trusted_axes.iter_mut().enumerate() {
            *trusted |= reading.axes[index].abs() < DEAD_ZONE;
            if *trusted {
                axes[index] = reading.axes[index];
            }
        }
        Reading { buttons: reading.buttons & self.trusted_buttons, axes, ..*reading }
    }
}

/// In steps of a 64th, so that a stick held still sends nothing.
fn stick(x: f32, y: f32) -> Vec2 {
    let fixed = |axis: f32| Fixed::ratio((axis * 64.0) as i32, 64);
    if x * x + y * y > DEAD_ZONE * DEAD_ZONE { Vec2::new(fixed(x), fixed(y)) } else { Vec2::ZERO }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Pad;

    fn standard(id: u32, buttons: u16) -> Reading {
        Reading { id, standard: true, buttons, axes: [0.0; 4] }
    }

    fn events(pads: &mut Pads, readings: &[Reading]) -> Vec<Event> {
        let mut events = Vec::new();
        pads.update(readings, &mut events);
        events
    }

    #[test]
    fn a_pad_keeps_its_number_and_a_fifth_waits_for_one() {
        let mut pads = Pads::default();
        let five = [3, 4, 5, 6, 7].map(|id| standard(id, 0));
        assert_eq!(events(&mut pads, &five).len(), 4);
        assert_eq!(
            events(&mut pads, &[standard(4, 1), five[2], five[3], five[4]]),
            [
                Event::PadPlugged { pad: 0, plugged: false },
                Event::Down(Pad::A.on_pad(1)),
                Event::PadPlugged { pad: 0, plugged: true },
            ]
        );
    }

    #[test]
    fn a_stick_still_pushed_after_a_loss_of_focus_is_sent_again() {
        let mut pads = Pads::default();
        let pushed = [Reading { axes: [1.0, 0.0, 0.0, -1.0], ..standard(0, 0) }];
        events(&mut pads, &pushed);
        assert_eq!(events(&mut pads, &pushed), []);
        pads.forget_sticks();
        let sticks = Event::PadSticks { pad: 0, left: Vec2::new(1, 0), right: Vec2::new(0, -1) };
        assert_eq!(events(&mut pads, &pushed), [sticks]);
    }
}
