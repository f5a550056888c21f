//! All the input of one tick, as one small value. A list of them is a replay.

use super::{Control, Key, Mouse, Pad};
use crate::{Fixed, Point, Vec2};

/// What the player did in one tick. Positions are in game pixels.
///
/// No press is lost: one that comes and goes between two ticks is both [`pressed`](Self::pressed) and
/// [`released`](Self::released) in the next.
///
/// ```
/// use vblank::{Input, Key, Pad};
/// fn wants_to_jump(input: Input) -> bool {
///     input.pressed(Key::Space) || input.pressed(Pad::A)
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input {
    pub(crate) held: u128,
    pub(crate) pressed: u128,
    pub(crate) released: u128,
    pub(crate) pointer: Point,
    pub(crate) pointer_moved: bool,
    /// Where the main button went down, in a tick in which it did.
    pub(crate) click: Point,
    pub(crate) stick: Vec2,
    pub(crate) typed: Option<char>,
    pub(crate) focus_lost: bool,
}

impl Input {
    /// The next tick's input if nothing happens.
    pub(crate) fn carried_over(self) -> Self {
        Self { held: self.held, pointer: self.pointer, stick: self.stick, ..Self::default() }
    }

    /// Whether `control` went down in this tick. A key's auto-repeat does not count.
    pub fn pressed(&self, control: impl Into<Control>) -> bool {
        self.pressed & control.into().bit() != 0
    }

    /// Whether `control` is down, or was pressed in this tick.
    pub fn held(&self, control: impl Into<Control>) -> bool {
        (self.held | self.pressed) & control.into().bit() != 0
    }

    /// Whether `control` came up in this tick.
    pub fn released(&self, control: impl Into<Control>) -> bool {
        self.released & control.into().bit() != 0
    }

    /// Whether any key or button went down in this tick.
    pub const fn any_pressed(&self) -> bool {
        self.pressed != 0
    }

    /// Where the pointer is, or last was. It is always on the screen.
    pub const fn pointer(&self) -> Point {
        self.pointer
    }

    /// Whether the pointer moved in this tick.
    pub const fn pointer_moved(&self) -> bool {
        self.pointer_moved
    }

    /// Where the player clicked or tapped, if they did in this tick.
    pub fn click(&self) -> Option<Point> {
        self.pressed(Mouse::Left).then_some(self.click)
    }

    /// The gamepad's left stick, each axis from -1 to 1.
    pub const fn stick(&self) -> Vec2 {
        self.stick
    }

    /// The way the player steers with the arrows, WASD, the gamepad's cross or its stick. Its length is
    /// at most 1.
    pub fn direction(&self) -> Vec2 {
        let any = |arrow: Key, letter: Key, cross: Pad| {
            i32::from(self.held(arrow) || self.held(letter) || self.held(cross))
        };
        let x = any(Key::Right, Key::D, Pad::Right) - any(Key::Left, Key::A, Pad::Left);
        let y = any(Key::Down, Key::S, Pad::Down) - any(Key::Up, Key::W, Pad::Up);
        let way = if (x, y) == (0, 0) { self.stick } else { Vec2::new(x, y) };
        if way.length() > Fixed::ONE { way.with_length(1) } else { way }
    }

    /// The character typed in this tick, by the player's own layout. Faster typing waits for later ticks.
    pub const fn typed(&self) -> Option<char> {
        self.typed
    }

    /// Whether the game lost the keyboard or was hidden just before this tick: the time to pause.
    pub const fn focus_lost(&self) -> bool {
        self.focus_lost
    }
}
