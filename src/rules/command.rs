//! A player's whole say in one tick. With the setup, a list of them is the round.

use vblank::{Fixed, Point, Vec2};

use super::FIELD;

/// Steering at full speed along one axis.
const FULL: i32 = 32;
/// How many values each axis of steering has.
const STEPS: i32 = 2 * FULL + 1;
/// Codes are 0 to wait, then one for each pixel of the field, then one for each way to steer.
const FIRST_STEER: i32 = 1 + FIELD.width * FIELD.height;

/// What a saucer is told in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Command {
    /// Carry on to the last target, or hover.
    #[default]
    Wait,
    /// Fly straight to this pixel, or the nearest one of the field, and stop there.
    FlyTo(Point),
    /// Fly right and down by so many 32nds of full speed, for one tick. More than 32 counts as 32.
    Steer(i8, i8),
}

impl Command {
    /// Steers this way, at full speed if its length is 1 or more.
    pub fn steer(way: Vec2) -> Self {
        let Point { x, y } = (at_most_one(way) * FULL).round();
        Self::Steer(x as i8, y as i8)
    }

    /// The way that it steers, at most 1 long.
    pub(super) fn steering(self) -> Vec2 {
        match self {
            Self::Wait | Self::FlyTo(_) => Vec2::ZERO,
            Self::Steer(x, y) => at_most_one(Vec2::new(axis(x), axis(y)) / FULL),
        }
    }

    /// A number to store. The command that [`from_code`](Self::from_code) makes of it plays the same.
    pub fn to_code(self) -> u16 {
        let code = match self {
            Self::Wait => 0,
            Self::FlyTo(to) => {
                let Point { x, y } = FIELD.clamp(to);
                1 + y * FIELD.width + x
            }
            Self::Steer(x, y) => FIRST_STEER + (axis(y) + FULL) * STEPS + axis(x) + FULL,
        };
        code as u16
    }

    /// The command of a code, if it is one.
    pub fn from_code(code: u16) -> Option<Self> {
        let pixel = i32::from(code) - 1;
        let way = i32::from(code) - FIRST_STEER;
        if code == 0 {
            Some(Self::Wait)
        } else if way < 0 {
            Some(Self::FlyTo(Point::new(pixel % FIELD.width, pixel / FIELD.width)))
        } else {
            (way < STEPS * STEPS).then(|| Self::Steer((way % STEPS - FULL) as i8, (way / STEPS - FULL) as i8))
        }
    }
}

fn axis(steps: i8) -> i32 {
    i32::from(steps).clamp(-FULL, FULL)
}

fn at_most_one(way: Vec2) -> Vec2 {
    if way.length() > Fixed::ONE { way.with_length(1) } else { way }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_comes_back_from_its_command() {
        let commands: Vec<_> = (0..=u16::MAX).map_while(Command::from_code).collect();
        assert_eq!(commands.len(), 1 + 320 * 184 + 65 * 65);
        assert!(commands.iter().zip(0..).all(|(command, code)| command.to_code() == code));
    }

    /// Links store the codes.
    #[test]
    fn codes_keep_their_meaning_and_take_in_what_lies_beyond() {
        assert_eq!(Command::FlyTo(Point::new(5, 2)).to_code(), 646);
        assert_eq!(Command::FlyTo(Point::new(999, 199)).to_code(), 58_880);
        assert_eq!(Command::Steer(-128, -32).to_code(), 58_881);
        assert_eq!(Command::Steer(127, 9).steering(), Command::Steer(32, 9).steering());
    }
}
