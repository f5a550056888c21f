//! What the player plays with: keys that the browser would keep, and fingers.

use super::Host;
use crate::machine::controls::ControlSet;
use crate::{Key, Pad};

/// What a finger covers on a phone held sideways, rounded to a tile.
const USUAL_FINGER_SIZE: i32 = 16;

impl Host {
    /// Takes these keys from the browser, in place of any claimed before. Without this, it keeps Tab, the function
    /// keys, and its shortcuts such as Alt+Left.
    ///
    /// A claimed key is the game's whatever else is down. Claiming [`Key::Alt`] or [`Key::Control`] claims every
    /// combination with it. No page can have those that close or open a tab, such as Ctrl+W.
    pub fn claim_keys(&mut self, keys: &[Key]) {
        self.claimed_keys = ControlSet::default();
        keys.iter().for_each(|&key| self.claimed_keys.set(key.into(), true));
    }

    /// Whether [`claim_keys`](Self::claim_keys) has claimed this key.
    pub fn is_key_claimed(&self, key: Key) -> bool {
        self.claimed_keys.contains(key.into())
    }

    /// Shows a cross and these labelled buttons while the player uses a touch screen, in the browser. They act as
    /// pad 0, and a finger on them is no pointer. It may be called in every tick.
    ///
    /// ```
    /// use vblank::{Pad, Tick};
    /// fn start(tick: &mut Tick) {
    ///     tick.host().show_touch_pad(&[(Pad::A, "Jump"), (Pad::B, "Fire"), (Pad::Start, "Menu")]);
    /// }
    /// ```
    pub fn show_touch_pad(&mut self, buttons: &[(Pad, &str)]) {
        let is_shown = |shown: &[(Pad, String)]| {
            shown.iter().map(|(button, label)| (*button, label.as_str())).eq(buttons.iter().copied())
        };
        self.touch_pad_link.link();
        if !self.touch_pad().is_some_and(is_shown) {
            self.touch_pad = Some(buttons.iter().map(|&(button, label)| (button, label.into())).collect());
        }
    }

    /// Takes the pad off the screen.
    pub fn hide_touch_pad(&mut self) {
        self.touch_pad = None;
    }

    /// The buttons of [`show_touch_pad`](Self::show_touch_pad), unless it is hidden.
    pub fn touch_pad(&self) -> Option<&[(Pad, String)]> {
        self.touch_pad.as_deref()
    }

    /// Whether the player last used a finger, or has yet to do anything on a phone or a tablet.
    pub const fn is_touch_screen(&self) -> bool {
        self.touch_screen
    }

    /// How many game pixels wide a target must be for a finger: 44 CSS pixels, at the size that the picture is
    /// shown now. In a test it is 16.
    pub fn finger_size(&self) -> i32 {
        self.finger_size.unwrap_or(USUAL_FINGER_SIZE)
    }

    /// For a page or a test: says whether the player uses a finger. At first they do not.
    pub const fn set_touch_screen(&mut self, touch_screen: bool) {
        self.touch_screen = touch_screen;
    }

    /// For a page or a test: says how many game pixels a finger covers.
    pub const fn set_finger_size(&mut self, pixels: i32) {
        self.finger_size = Some(pixels);
    }
}
