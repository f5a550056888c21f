//! Events wait in a queue until a tick takes them. At 144 Hz half the frames run no tick, and a trackpad's
//! tap goes down and up within one frame, so sampling the buttons would lose presses.

use super::controls::ControlSet;
use super::{Control, DroppedFile, Event, Finger, Input, Mouse, Pad};
use crate::{Fixed, Point, Rect, Vec2};

#[derive(Clone, Debug, Default)]
pub(super) struct EventQueue {
    waiting: Vec<Event>,
    state: State,
}

/// What the events so far add up to.
#[derive(Clone, Debug, Default)]
struct State {
    input: Input,
    /// The finger that is the pointer.
    pointing: Option<u32>,
}

impl EventQueue {
    pub(super) fn push(&mut self, event: Event) {
        match (self.waiting.last_mut(), event) {
            (Some(Event::Pointer(last)), Event::Pointer(at)) => *last = at,
            (_, event) => self.waiting.push(event),
        }
    }

    /// A queue whose next tick releases all that `input` holds.
    #[cfg(feature = "dev")]
    pub(super) fn letting_go(input: Input) -> Self {
        let held = Control::all().filter(|&control| input.held.contains(control)).map(Event::Up);
        let fingers = input.fingers().map(|finger| Event::FingerCancelled(finger.id));
        let pads = (0..Input::MAX_PADS).map(|pad| Event::PadPlugged { pad, plugged: false });
        let waiting = [Event::PointerCancelled].into_iter().chain(held).chain(fingers).chain(pads).collect();
        Self { waiting, state: State { input, pointing: None } }
    }

    pub(super) fn without_waiting(&self) -> Self {
        Self { waiting: Vec::new(), state: self.state.clone() }
    }

    /// Takes as many events as one tick can tell apart.
    pub(super) fn take(&mut self, screen: Rect) -> (Input, Option<DroppedFile>) {
        self.state.input = self.state.input.carried_over();
        let mut file = None;
        let mut taken = 0;
        for event in &mut self.waiting {
            if self.state.must_wait(event, file.is_some()) {
                break;
            }
            self.state.apply(std::mem::replace(event, Event::FocusLost), screen, &mut file);
            taken += 1;
        }
        self.waiting.drain(..taken);
        (self.state.input, file)
    }
}

impl State {
    /// Whether this tick holds something already that the event would hide.
    fn must_wait(&self, event: &Event, has_file: bool) -> bool {
        let input = &self.input;
        let came_and_went = |control| input.pressed.contains(control) && !input.held.contains(control);
        match *event {
            Event::Down(control) => came_and_went(control.or_first_pad()),
            Event::Typed(_) => input.typed.is_some(),
            Event::File(_) => has_file,
            Event::Finger { id, .. } => {
                let known = input.fingers.iter().find(|finger| finger.is_present() && finger.id == id);
                known.map_or(came_and_went(Mouse::Left.into()), Finger::released)
            }
            Event::Pointer(_)
            | Event::Up(_)
            | Event::Stick(_)
            | Event::FocusLost
            | Event::PointerCancelled
            | Event::FingerUp(_)
            | Event::FingerCancelled(_)
            | Event::PadSticks { .. }
            | Event::PadPlugged { .. } => false,
        }
    }

    fn apply(&mut self, event: Event, screen: Rect, file: &mut Option<DroppedFile>) {
        match event {
            Event::Pointer(at) => self.point(screen.clamp(at)),
            Event::Down(control) => self.press(control.or_first_pad()),
            Event::Up(control) => self.release(control.or_first_pad()),
            Event::Typed(character) => self.input.typed = Some(character),
            Event::Stick(left) => self.move_sticks(0, [left, self.input.sticks[0][1]]),
            Event::FocusLost => self.lose_focus(),
            Event::File(dropped) => *file = Some(dropped),
            Event::PointerCancelled => self.release_pointer(true),
            Event::Finger { id, at } => self.touch(id, screen.clamp(at)),
            Event::FingerUp(id) => self.lift(id, false),
            Event::FingerCancelled(id) => self.lift(id, true),
            Event::PadSticks { pad, left, right } => self.move_sticks(pad, [left, right]),
            Event::PadPlugged { pad, plugged: true } => self.plug(pad),
            Event::PadPlugged { pad, plugged: false } => self.unplug(pad),
        }
    }

    fn point(&mut self, at: Point) {
        self.input.pointer_moved |= at != self.input.pointer;
        self.input.pointer = at;
    }

    fn press(&mut self, control: Control) {
        if self.input.held.contains(control) {
            return;
        }
        self.input.held.set(control, true);
        self.input.pressed.set(control, true);
        if control == Mouse::Left.into() {
            self.input.click = self.input.pointer;
        }
        if let Some(pad) = control.pad() {
            self.plug(pad);
        }
    }

    fn release(&mut self, control: Control) {
        if self.input.held.contains(control) {
            self.input.held.set(control, false);
            self.input.released.set(control, true);
        }
    }

    fn release_pointer(&mut self, cancelled: bool) {
        self.input.pointer_cancelled |= cancelled && self.input.held.contains(Mouse::Left.into());
        self.release(Mouse::Left.into());
        self.pointing = None;
    }

    fn touch(&mut self, id: u32, at: Point) {
        let fingers = &mut self.input.fingers;
        if let Some(finger) = fingers.iter_mut().find(|finger| finger.down && finger.id == id) {
            finger.at = at;
            if self.pointing == Some(id) {
                self.point(at);
            }
        } else if let Some(free) = fingers.iter_mut().find(|finger| !finger.is_present()) {
            *free = Finger { id, at, start: at, down: true, pressed: true, ..Finger::default() };
            self.release_pointer(false);
            self.pointing = Some(id);
            self.point(at);
            self.press(Mouse::Left.into());
        }
    }

    fn lift(&mut self, id: u32, cancelled: bool) {
        for finger in self.input.fingers.iter_mut().filter(|finger| finger.id == id) {
            finger.release(cancelled);
        }
        if self.pointing == Some(id) {
            self.release_pointer(cancelled);
        }
    }

    fn plug(&mut self, pad: usize) {
        if pad < Input::MAX_PADS {
            self.input.plugged |= 1 << pad;
        }
    }

    fn unplug(&mut self, pad: usize) {
        if pad < Input::MAX_PADS {
            (0..=Pad::Right as u8).for_each(|button| self.release(Control::of_pad(pad, button)));
            self.input.sticks[pad] = [Vec2::ZERO; 2];
            self.input.plugged &= !(1 << pad);
        }
    }

    fn move_sticks(&mut self, pad: usize, sticks: [Vec2; 2]) {
        let limit = |axis: Fixed| axis.max(-Fixed::ONE).min(Fixed::ONE);
        if let Some(known) = self.input.sticks.get_mut(pad) {
            *known = sticks.map(|stick| Vec2::new(limit(stick.x), limit(stick.y)));
            self.plug(pad);
        }
    }

    fn lose_focus(&mut self) {
        self.release_pointer(true);
        let input = &mut self.input;
        input.released.add_all(&input.held);
        input.held = ControlSet::default();
        input.sticks = Default::default();
        input.fingers.iter_mut().for_each(|finger| finger.release(true));
        input.focus_lost = true;
    }
}
