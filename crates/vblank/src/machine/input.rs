//! All the input of one tick, as one small value. A list of them is a replay.

use super::controls::ControlSet;
use super::{Control, Finger, Key, Mouse, Pad};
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
    pub(crate) held: ControlSet,
    pub(crate) pressed: ControlSet,
    pub(crate) released: ControlSet,
    pub(crate) pointer: Point,
    pub(crate) pointer_moved: bool,
    /// Where the main button went down, in a tick in which it did.
    pub(crate) click: Point,
    pub(crate) pointer_cancelled: bool,
    pub(crate) fingers: [Finger; Self::MAX_FINGERS],
    /// A bit for each pad that is plugged in.
    pub(crate) plugged: u8,
    /// Each pad's left stick and right stick.
    pub(crate) sticks: [[Vec2; 2]; Self::MAX_PADS],
    /// Each pad's left stick in the tick before, to tell when it is pushed over.
    pub(super) sticks_before: [Vec2; Self::MAX_PADS],
    pub(crate) typed: Option<char>,
    pub(crate) focus_lost: bool,
}

impl Input {
    /// How many gamepads are told apart.
    pub const MAX_PADS: usize = 4;
    /// How many fingers are followed at once.
    pub const MAX_FINGERS: usize = 10;

    /// The next tick's input if nothing happens.
    pub(crate) fn carried_over(mut self) -> Self {
        self.pressed = ControlSet::default();
        self.released = ControlSet::default();
        self.pointer_moved = false;
        self.click = Point::ZERO;
        self.pointer_cancelled = false;
        self.fingers.iter_mut().for_each(Finger::carry_over);
        for (before, [left, _]) in self.sticks_before.iter_mut().zip(&self.sticks) {
            *before = *left;
        }
        self.typed = None;
        self.focus_lost = false;
        self
    }

    /// The same, as the tick after `last`, which may have come from another source or long before.
    pub(crate) fn following(mut self, last: &Self) -> Self {
        self.pointer_moved |= self.pointer != last.pointer;
        self.sticks_before = last.carried_over().sticks_before;
        self.released.add_all(&last.held.without(&self.held));
        self
    }

    /// Whether `control` went down in this tick. A key's auto-repeat does not count.
    pub fn pressed(&self, control: impl Into<Control>) -> bool {
        self.pressed.contains(control.into())
    }

    /// Whether `control` is down, or was pressed in this tick.
    pub fn held(&self, control: impl Into<Control>) -> bool {
        let control = control.into();
        self.held.contains(control) || self.pressed.contains(control)
    }

    /// Whether `control` came up in this tick.
    pub fn released(&self, control: impl Into<Control>) -> bool {
        self.released.contains(control.into())
    }

    /// Whether any key or button went down in this tick.
    pub const fn any_pressed(&self) -> bool {
        !self.pressed.is_empty()
    }

    /// A key or button that went down in this tick, for [`ActionMap::rebind`](crate::ActionMap::rebind).
    /// A pad's button does not name its pad.
    pub fn pressed_control(&self) -> Option<Control> {
        Control::all().find(|&control| self.pressed(control))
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

    /// Whether it was the system that released the pointer in this tick, for a call or a swipe from the edge.
    /// Such a release should press no button.
    pub const fn pointer_cancelled(&self) -> bool {
        self.pointer_cancelled
    }

    /// The fingers that are on the screen, or left it in this tick. The last to go down is also the pointer.
    pub fn fingers(&self) -> impl Iterator<Item = Finger> + use<> {
        self.fingers.into_iter().filter(Finger::is_present)
    }

    /// Whether a gamepad has this number, from 0 to 3. A new pad takes the lowest that is free, and keeps it until
    /// it is unplugged. A browser shows a pad only once one of its buttons has been pressed.
    pub const fn has_pad(&self, pad: usize) -> bool {
        pad < Self::MAX_PADS && self.plugged >> pad & 1 != 0
    }

    /// The input of one gamepad, with no keys, pointer or other pad in it.
    ///
    /// ```
    /// fn second_player_fires(input: vblank::Input) -> bool {
    ///     input.pad(1).pressed(vblank::Pad::A)
    /// }
    /// ```
    #[must_use]
    pub fn pad(&self, pad: usize) -> Self {
        let mut input = Self { focus_lost: self.focus_lost, ..Self::default() };
        if pad < Self::MAX_PADS {
            input.held = self.held.of_pad(pad);
            input.pressed = self.pressed.of_pad(pad);
            input.released = self.released.of_pad(pad);
            input.plugged = self.plugged & 1 << pad;
            input.sticks[pad] = self.sticks[pad];
            input.sticks_before[pad] = self.sticks_before[pad];
        }
        input
    }

    /// The left stick of any gamepad, each axis from -1 to 1.
    pub const fn stick(&self) -> Vec2 {
        self.pushed_stick(0)
    }

    /// The right stick of any gamepad.
    pub const fn right_stick(&self) -> Vec2 {
        self.pushed_stick(1)
    }

    /// That of the last pad on which it is off centre.
    const fn pushed_stick(&self, side: usize) -> Vec2 {
        let mut pads = self.sticks.as_slice();
        while let [earlier @ .., last] = pads {
            if last[side].x.to_bits() != 0 || last[side].y.to_bits() != 0 {
                return last[side];
            }
            pads = earlier;
        }
        Vec2::ZERO
    }

    /// The way the player steers with the arrows, WASD, the gamepad's cross or its stick. Its length is
    /// at most 1.
    pub fn direction(&self) -> Vec2 {
        let any = |arrow: Key, letter: Key, cross: Pad| {
            i32::from(self.held(arrow) || self.held(letter) || self.held(cross))
        };
        let x = any(Key::Right, Key::D, Pad::Right) - any(Key::Left, Key::A, Pad::Left);
        let y = any(Key::Down, Key::S, Pad::Down) - any(Key::Up, Key::W, Pad::Up);
        let way = if (x, y) == (0, 0) { self.stick() } else { Vec2::new(x, y) };
        if way.length() > Fixed::ONE { way.with_length(1) } else { way }
    }

    /// The character typed in this tick, by the player's own layout. Faster typing waits for later ticks.
    pub const fn typed(&self) -> Option<char> {
        self.typed
    }

    /// Whether the game lost the keyboard, was hidden, or was taken out of full screen just before this tick:
    /// the time to pause.
    pub const fn focus_lost(&self) -> bool {
        self.focus_lost
    }
}
