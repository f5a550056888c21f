//! The player's whole say in one tick.

use vblank::{Input, Mouse, Point, Vec2};

/// What the saucer is told in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Command {
    /// Carry on to the last target, or hover.
    #[default]
    Wait,
    /// Fly straight to this pixel, or the nearest one of the field, and stop there.
    FlyTo(Point),
    /// Fly this way for one tick, at full speed if its length is 1 or more.
    Steer(Vec2),
}

impl Command {
    /// What a tick's input asks for: a click, then keys or a gamepad, then a held pointer.
    pub fn from_input(input: &Input) -> Self {
        match (input.click(), input.direction()) {
            (Some(click), _) => Self::FlyTo(click),
            (_, way) if way != Vec2::ZERO => Self::Steer(way),
            _ if input.held(Mouse::Left) => Self::FlyTo(input.pointer()),
            _ => Self::Wait,
        }
    }
}
