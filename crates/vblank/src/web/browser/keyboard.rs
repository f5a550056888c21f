//! Keys steer by their place (`code`) and type by their meaning (`key`), so both work on any layout.
//! The browser keeps its shortcuts, its function keys, and Tab, without which the canvas would be a trap,
//! unless the game claims them.

use web_sys::KeyboardEvent;

use crate::machine::ControlSet;
use crate::{Control, Event, Key};

#[derive(Default)]
pub(super) struct Keyboard {
    held: Vec<Control>,
    pub(super) claimed: ControlSet,
}

impl Keyboard {
    pub(super) fn down(&mut self, event: &KeyboardEvent, events: &mut Vec<Event>) {
        let key = event.key();
        let code = event.code();
        let mut characters = key.chars();
        let character = characters.next().filter(|_| characters.next().is_none());
        let ctrl = event.ctrl_key();
        let alt = event.alt_key();
        // AltGr, and a Mac's Option, make characters; with a plain letter or digit, Alt is a shortcut.
        let is_shortcut = |character: char| if alt { character.is_ascii_alphanumeric() } else { ctrl };
        let is_shortcut =
            event.meta_key() || character.is_some_and(|character| character != ' ' && is_shortcut(character));
        let control = Control::from_code(&code);
        let is_claimed = self.is_claimed(control)
            || ctrl && self.claimed.contains(Key::Control.into())
            || alt && self.claimed.contains(Key::Alt.into());
        if is_shortcut && !is_claimed {
            return;
        }
        if let Some(control) = control.filter(|_| !event.repeat()) {
            self.held.push(control);
            events.push(Event::Down(control));
        }
        if let Some(character) = character.filter(|_| !is_shortcut) {
            events.push(Event::Typed(character));
        }
        if is_claimed || control.is_some() && !(ctrl || alt || code == "Tab" || code.starts_with('F')) {
            event.prevent_default();
        }
    }

    pub(super) fn up(&mut self, event: &KeyboardEvent, events: &mut Vec<Event>) {
        // macOS reports no release of a key while Command is down.
        let all = event.key() == "Meta";
        let released = Control::from_code(&event.code());
        // Firefox shows its menu when Alt comes up.
        if self.is_claimed(released) {
            event.prevent_default();
        }
        while let Some(place) = self.held.iter().position(|&held| all || Some(held) == released) {
            events.push(Event::Up(self.held.swap_remove(place)));
        }
    }

    pub(super) fn forget(&mut self) {
        self.held.clear();
    }

    fn is_claimed(&self, control: Option<Control>) -> bool {
        control.is_some_and(|control| self.claimed.contains(control))
    }
}
