//! What a page or a test tells a machine.

use super::Control;
use crate::{Point, Vec2};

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
    /// The first gamepad's left stick is now here, each axis from -1 to 1.
    Stick(Vec2),
    /// The game lost the keyboard or was hidden. Everything held is let go.
    FocusLost,
    /// A file was dropped on the game, or picked for it.
    File(DroppedFile),
    /// The system took the pointer away. Its main button is let go.
    PointerCancelled,
    /// A finger went down at this game pixel, or has moved to it.
    Finger {
        /// Any number that no other finger on the screen has.
        id: u32,
        /// It is clamped to the screen.
        at: Point,
    },
    /// The finger with this id was lifted.
    FingerUp(u32),
    /// The system took the finger with this id away.
    FingerCancelled(u32),
    /// A gamepad's sticks are now here, each axis from -1 to 1.
    PadSticks {
        /// From 0 to 3.
        pad: usize,
        /// The left stick.
        left: Vec2,
        /// The right stick.
        right: Vec2,
    },
    /// A gamepad was plugged in or pulled out. One that is used counts as plugged in.
    PadPlugged {
        /// From 0 to 3.
        pad: usize,
        /// If not, all that it held is let go.
        plugged: bool,
    },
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
