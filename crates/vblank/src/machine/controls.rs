//! Keys and buttons as numbers, as sets, and by name.

use std::fmt;
use std::str::FromStr;

use super::{Input, Key, Mouse, Pad};
use crate::Error;

/// Any [`Key`], [`Mouse`] button or [`Pad`] button. Each converts to it.
///
/// It prints as a name for the player, and parses from the same:
///
/// ```
/// use vblank::{Control, Key, Pad};
/// assert_eq!(Control::from(Key::Space).to_string(), "Space");
/// assert_eq!("Pad A".parse(), Ok(Control::from(Pad::A)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Control(pub(crate) u8);

const FIRST_MOUSE: u8 = 100;
/// These stand for the button on any pad.
const FIRST_PAD: u8 = 108;
const PAD_BUTTONS: u8 = 16;
/// From here on, each pad has a word of a [`ControlSet`] to itself.
const FIRST_NUMBERED_PAD: u8 = 128;
const WORD: u8 = 32;
const FIRST_PAD_WORD: usize = (FIRST_NUMBERED_PAD / WORD) as usize;

const MOUSE_NAMES: [&str; 5] = ["Mouse Left", "Mouse Middle", "Mouse Right", "Wheel Up", "Wheel Down"];
const PAD_NAMES: [&str; PAD_BUTTONS as usize] = [
    "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS", "Up", "Down", "Left", "Right",
];

impl Control {
    /// The browser's names for the keys, in the order of [`Key`].
    const CODES: &str = "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS \
        KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 \
        Digit9 ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace Delete Insert Home \
        End PageUp PageDown Shift Control Alt Minus Equal BracketLeft BracketRight Backslash Semicolon \
        Quote Backquote Comma Period Slash Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 \
        Numpad8 Numpad9 F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12";

    /// The key with this `KeyboardEvent.code`, if it is one of [`Key`].
    pub fn from_code(code: &str) -> Option<Self> {
        let code = match code {
            "NumpadEnter" => "Enter",
            "ShiftLeft" | "ShiftRight" => "Shift",
            "ControlLeft" | "ControlRight" => "Control",
            "AltLeft" | "AltRight" => "Alt",
            _ => code,
        };
        Self::CODES.split_ascii_whitespace().position(|known| known == code).map(|place| Self(place as u8))
    }

    /// The gamepad button with this index in the browser's standard mapping, if it is one of [`Pad`].
    pub fn from_pad_index(index: u32) -> Option<Self> {
        (index <= Pad::Right as u32).then(|| Self(FIRST_PAD + index as u8))
    }

    /// Every key, every mouse button, and every button of any pad.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let mouse = FIRST_MOUSE..FIRST_MOUSE + MOUSE_NAMES.len() as u8;
        (0..=Key::F12 as u8).chain(mouse).chain(FIRST_PAD..FIRST_PAD + PAD_BUTTONS).map(Self)
    }

    /// A button of one pad. Past the last pad, it is a control that nothing has.
    pub(crate) const fn of_pad(pad: usize, button: u8) -> Self {
        if pad < Input::MAX_PADS {
            Self(FIRST_NUMBERED_PAD + WORD * pad as u8 + button)
        } else {
            Self(u8::MAX)
        }
    }

    pub(super) const fn is_on_pad(self) -> bool {
        self.0 >= FIRST_PAD
    }

    /// Which pad it is on, if it names one.
    pub(super) fn pad(self) -> Option<usize> {
        let number = self.0.checked_sub(FIRST_NUMBERED_PAD)?;
        (number % WORD < PAD_BUTTONS).then_some(usize::from(number / WORD))
    }

    /// The button's place in [`Pad`], if it stands for any pad.
    fn any_pad_button(self) -> Option<u8> {
        self.0.checked_sub(FIRST_PAD).filter(|&button| button < PAD_BUTTONS)
    }

    /// A button that names no pad is pressed on the first.
    pub(crate) fn or_first_pad(self) -> Self {
        self.any_pad_button().map_or(self, |button| Self::of_pad(0, button))
    }
}

impl Pad {
    /// This button on one pad, counted from 0. A plain [`Pad`] button is read from any pad, and pressed on pad 0.
    pub const fn on_pad(self, pad: usize) -> Control {
        Control::of_pad(pad, self as u8)
    }
}

impl From<Key> for Control {
    fn from(key: Key) -> Self {
        Self(key as u8)
    }
}

impl From<Mouse> for Control {
    fn from(button: Mouse) -> Self {
        Self(FIRST_MOUSE + button as u8)
    }
}

impl From<Pad> for Control {
    fn from(button: Pad) -> Self {
        Self(FIRST_PAD + button as u8)
    }
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = Self::CODES.split_ascii_whitespace().nth(self.0.into());
        let mouse = MOUSE_NAMES.get(usize::from(self.0.wrapping_sub(FIRST_MOUSE)));
        if let Some(code) = key {
            f.pad(["Key", "Digit", "Arrow"].iter().find_map(|kind| code.strip_prefix(kind)).unwrap_or(code))
        } else if let Some(name) = mouse {
            f.pad(name)
        } else if let Some(button) = self.any_pad_button() {
            f.pad(&format!("Pad {}", PAD_NAMES[usize::from(button)]))
        } else if let Some(pad) = self.pad() {
            f.pad(&format!("Pad {} {}", pad + 1, PAD_NAMES[usize::from(self.0 % WORD)]))
        } else {
            f.pad(NO_CONTROL)
        }
    }
}

const NO_CONTROL: &str = "None";

impl FromStr for Control {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        (0..=u8::MAX)
            .rev()
            .map(Self)
            .find(|control| control.to_string().eq_ignore_ascii_case(name))
            .ok_or_else(|| Error::new(format!("no key or button is called '{name}'")))
    }
}

/// One bit for each control. A pad's buttons are stored under their pad's number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ControlSet([u32; 8]);

impl ControlSet {
    pub(crate) fn contains(&self, control: Control) -> bool {
        match control.any_pad_button() {
            Some(button) => self.0[FIRST_PAD_WORD..].iter().any(|word| word >> button & 1 != 0),
            None => self.0[usize::from(control.0 / WORD)] >> (control.0 % WORD) & 1 != 0,
        }
    }

    pub(crate) fn set(&mut self, control: Control, member: bool) {
        let word = &mut self.0[usize::from(control.0 / WORD)];
        let place = control.0 % WORD;
        *word = *word & !(1 << place) | u32::from(member) << place;
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    pub(super) const fn is_empty(&self) -> bool {
        matches!(self.0, [0, 0, 0, 0, 0, 0, 0, 0])
    }

    /// Just the buttons of a pad, which must be one of the four.
    pub(super) fn of_pad(&self, pad: usize) -> Self {
        let mut set = Self::default();
        set.0[FIRST_PAD_WORD + pad] = self.0[FIRST_PAD_WORD + pad];
        set
    }
}
