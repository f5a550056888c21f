//! Events wait in a queue until a tick takes them. At 144 Hz half the frames run no tick, and a trackpad's
//! tap goes down and up within one frame, so sampling the buttons would lose presses.

use super::{Control, Input, Mouse};
use crate::{Fixed, Point, Rect, Vec2};

/// Something that the player did, for [`Machine::send`](crate::Machine::send).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The pointer is now at this game pixel. It is clamped to the screen.
    Pointer(Point),
    /// A key or button went down.
    Down(Control),
    /// A key or button came up.
    Up(Control),
    /// A character was typed.
    Typed(char),
    /// The gamepad's left stick is now here, each axis from -1 to 1.
    Stick(Vec2),
    /// The game lost the keyboard or was hidden. Everything held is let go.
    FocusLost,
    /// A file was dropped on the game, or picked for it.
    File(DroppedFile),
}

/// A file that the player gave the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DroppedFile {
    name: String,
    bytes: Vec<u8>,
}

impl DroppedFile {
    /// A file with this name and content.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    /// Its name, without a folder.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its content.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct EventQueue {
    waiting: Vec<Event>,
    /// The input of the last tick, which says what is held.
    pub(super) input: Input,
}

impl EventQueue {
    pub(super) fn push(&mut self, event: Event) {
        match (self.waiting.last_mut(), event) {
            (Some(last @ Event::Pointer(_)), event @ Event::Pointer(_))
            | (Some(last @ Event::Stick(_)), event @ Event::Stick(_)) => *last = event,
            (_, event) => self.waiting.push(event),
        }
    }

    /// Takes as many events as one tick can tell apart.
    pub(super) fn take(&mut self, screen: Rect) -> (Input, Option<DroppedFile>) {
        let (mut input, mut file) = (self.input.carried_over(), None);
        let mut taken = 0;
        for event in &mut self.waiting {
            match event {
                Event::Pointer(at) => {
                    let at = screen.clamp(*at);
                    (input.pointer_moved, input.pointer) = (input.pointer_moved || at != input.pointer, at);
                }
                Event::Down(control) if input.held & control.bit() != 0 => {}
                Event::Down(control) if input.pressed & control.bit() != 0 => break,
                Event::Down(control) => {
                    input.held |= control.bit();
                    input.pressed |= control.bit();
                    if *control == Mouse::Left.into() {
                        input.click = input.pointer;
                    }
                }
                Event::Up(control) => {
                    input.released |= input.held & control.bit();
                    input.held &= !control.bit();
                }
                Event::Typed(_) if input.typed.is_some() => break,
                Event::Typed(character) => input.typed = Some(*character),
                Event::Stick(Vec2 { x, y }) => {
                    let limit = |axis: Fixed| axis.max(-Fixed::ONE).min(Fixed::ONE);
                    input.stick = Vec2::new(limit(*x), limit(*y));
                }
                Event::FocusLost => {
                    input.released |= input.held;
                    (input.held, input.stick, input.focus_lost) = (0, Vec2::ZERO, true);
                }
                Event::File(_) if file.is_some() => break,
                Event::File(dropped) => file = Some(std::mem::replace(dropped, DroppedFile::new("", []))),
            }
            taken += 1;
        }
        self.waiting.drain(..taken);
        self.input = input;
        (input, file)
    }
}
