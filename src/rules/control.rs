//! The kinds of control, and the words that hints use for each.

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
