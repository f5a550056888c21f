//! One finger on the screen, in one tick.

use crate::Point;

/// A finger, from [`Input::fingers`](crate::Input::fingers). Positions are in game pixels.
///
/// ```
/// /// The finger that came down on the left half, wherever it is now.
/// fn left_player(input: vblank::Input) -> Option<vblank::Point> {
///     input.fingers().find(|finger| finger.start().x < 160).map(|finger| finger.at())
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Finger {
    pub(crate) id: u32,
    pub(crate) at: Point,
    pub(crate) start: Point,
    /// Whether it is down at the end of the tick.
    pub(crate) down: bool,
    pub(crate) pressed: bool,
    pub(crate) released: bool,
    pub(crate) cancelled: bool,
}

impl Finger {
    /// A number that stays the same until it is lifted, and that no other finger has meanwhile.
    pub const fn id(&self) -> u32 {
        self.id
    }

    /// Where it is. It is always on the screen.
    pub const fn at(&self) -> Point {
        self.at
    }

    /// Where it went down.
    pub const fn start(&self) -> Point {
        self.start
    }

    /// Whether it went down in this tick.
    pub const fn pressed(&self) -> bool {
        self.pressed
    }

    /// Whether it left the screen in this tick, lifted or cancelled.
    pub const fn released(&self) -> bool {
        self.released
    }

    /// Whether it was the system that released it.
    pub const fn cancelled(&self) -> bool {
        self.cancelled
    }

    pub(super) const fn is_present(&self) -> bool {
        self.down || self.released
    }

    pub(super) fn carry_over(&mut self) {
        self.pressed = false;
        if !self.down {
            *self = Self::default();
        }
    }

    pub(super) const fn release(&mut self, cancelled: bool) {
        if self.down {
            self.down = false;
            self.released = true;
            self.cancelled = cancelled;
        }
    }
}
