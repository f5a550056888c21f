//! Turns one player's devices into a command each tick.

use vblank::{Input, Key, Mouse, Pad, Vec2};

use super::Command;

/// What a player is playing with, for the words of a hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Control {
    /// A mouse or a trackpad.
    #[default]
    Mouse,
    /// A finger.
    Touch,
    /// The keyboard.
    Keys,
    /// A gamepad.
    Pad,
}

impl Control {
    /// What the player does with it to fly.
    pub const fn verb(self) -> &'static str {
        match self {
            Self::Mouse => "Click",
            Self::Touch => "Tap",
            Self::Keys | Self::Pad => "Steer",
        }
    }

    /// What to say while a round waits for its first command.
    pub const fn prompt(self) -> &'static str {
        match self {
            Self::Mouse => "Click to start",
            Self::Touch => "Tap to start",
            Self::Keys => "Arrow keys to start",
            Self::Pad => "Push the stick to start",
        }
    }
}

/// The devices that a pilot reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Devices {
    /// The mouse or a finger.
    pub pointer: bool,
    /// The arrow keys.
    pub arrows: bool,
    /// The keys W, A, S and D.
    pub wasd: bool,
    /// The gamepad's cross and stick.
    pub pad: bool,
}

impl Devices {
    /// For a player alone.
    pub const ALL: Self = Self { pointer: true, arrows: true, wasd: true, pad: true };
    /// To add to.
    pub const NONE: Self = Self { pointer: false, arrows: false, wasd: false, pad: false };
}

/// One player at the controls.
#[derive(Clone, Copy, Debug)]
pub struct Pilot {
    devices: Devices,
    control: Control,
}

impl Pilot {
    /// A pilot who reads these devices.
    pub fn new(devices: Devices) -> Self {
        Self { devices, control: Control::default() }
    }

    /// The control that gave the last command.
    pub fn control(&self) -> Control {
        self.control
    }

    /// What a tick's input asks for: a click, then keys, then a gamepad, then a held pointer.
    pub fn command(&mut self, input: &Input) -> Command {
        let click = input.click().filter(|_| self.devices.pointer);
        let (keys, pad) = (self.keys(input), self.pad(input));
        let (control, command) = if let Some(click) = click {
            (Control::Mouse, Command::FlyTo(click))
        } else if keys != Vec2::ZERO {
            (Control::Keys, Command::steer(keys))
        } else if pad != Vec2::ZERO {
            (Control::Pad, Command::steer(pad))
        } else if self.devices.pointer && input.held(Mouse::Left) {
            (Control::Mouse, Command::FlyTo(input.pointer()))
        } else {
            (self.control, Command::Wait)
        };
        self.control = control;
        command
    }

    fn keys(&self, input: &Input) -> Vec2 {
        let Devices { arrows, wasd, .. } = self.devices;
        let held = |arrow, letter| i32::from(arrows && input.held(arrow) || wasd && input.held(letter));
        Vec2::new(
            held(Key::Right, Key::D) - held(Key::Left, Key::A),
            held(Key::Down, Key::S) - held(Key::Up, Key::W),
        )
    }

    fn pad(&self, input: &Input) -> Vec2 {
        if !self.devices.pad {
            return Vec2::ZERO;
        }
        let held = |button: Pad| i32::from(input.held(button));
        let cross = Vec2::new(held(Pad::Right) - held(Pad::Left), held(Pad::Down) - held(Pad::Up));
        if cross == Vec2::ZERO { input.stick() } else { cross }
    }
}
