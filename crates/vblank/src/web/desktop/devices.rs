//! The keyboard, the mouse and a touch screen, as the machine's events.

use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, ModifiersState, PhysicalKey};

use super::scaler::Scaler;
use crate::{Control, Event, Host, Key, Mouse};

/// A trackpad scrolls in small steps. This many pixels of them make a notch of the wheel.
const NOTCH: f64 = 50.0;

#[derive(Default)]
pub(super) struct Devices {
    modifiers: ModifiersState,
    notches: f64,
    had_focus: bool,
    pub(super) lost_focus: bool,
    pub(super) touch_screen: bool,
}

impl Devices {
    /// F11 or Alt+Enter, unless the game has claimed one of those keys.
    pub(super) fn toggles_fullscreen(&self, event: &KeyEvent, host: &Host) -> bool {
        let keys: &[Key] = match event.physical_key {
            PhysicalKey::Code(KeyCode::F11) => &[Key::F11],
            PhysicalKey::Code(KeyCode::Enter) if self.modifiers.alt_key() => &[Key::Alt, Key::Enter],
            PhysicalKey::Code(_) | PhysicalKey::Unidentified(_) => return false,
        };
        event.state.is_pressed() && !event.repeat && !keys.iter().any(|&key| host.is_key_claimed(key))
    }

    pub(super) fn hear(&mut self, event: WindowEvent, scaler: &Scaler, events: &mut Vec<Event>) {
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => self.key(&event, events),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::CursorMoved { position, .. } => {
                events.push(Event::Pointer(scaler.game_pixel(position)))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.touch_screen = false;
                events.extend(mouse_button(button).map(|button| change(button.into(), state)));
            }
            WindowEvent::MouseWheel { delta, .. } => self.wheel(delta, events),
            WindowEvent::Touch(touch) => self.touch(touch, scaler, events),
            WindowEvent::Focused(focused) => {
                // A new window is first told that it has no focus, which is no loss.
                self.lost_focus = self.had_focus && !focused;
                self.had_focus |= focused;
                if self.lost_focus {
                    events.push(Event::FocusLost);
                }
            }
            _ => {}
        }
    }

    fn key(&mut self, event: &KeyEvent, events: &mut Vec<Event>) {
        self.touch_screen = false;
        // winit names its keys as the browser does.
        if let PhysicalKey::Code(code) = event.physical_key
            && !event.repeat
        {
            events.extend(Control::from_code(&format!("{code:?}")).map(|key| change(key, event.state)));
        }
        // Ctrl with Alt is AltGr on Windows, which makes characters.
        let is_shortcut =
            self.modifiers.super_key() || self.modifiers.control_key() && !self.modifiers.alt_key();
        if let Some(text) = event.text.as_ref().filter(|_| event.state.is_pressed() && !is_shortcut) {
            events.extend(text.chars().filter(|character| !character.is_control()).map(Event::Typed));
        }
    }

    fn wheel(&mut self, delta: MouseScrollDelta, events: &mut Vec<Event>) {
        self.notches += match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / NOTCH,
        };
        if self.notches.abs() >= 1.0 {
            let notch = if self.notches > 0.0 { Mouse::WheelUp } else { Mouse::WheelDown };
            events.extend([Event::Down(notch.into()), Event::Up(notch.into())]);
            self.notches = 0.0;
        }
    }

    fn touch(&mut self, touch: Touch, scaler: &Scaler, events: &mut Vec<Event>) {
        self.touch_screen = true;
        let id = touch.id as u32;
        events.push(match touch.phase {
            TouchPhase::Started | TouchPhase::Moved => {
                Event::Finger { id, at: scaler.game_pixel(touch.location) }
            }
            TouchPhase::Ended => Event::FingerUp(id),
            TouchPhase::Cancelled => Event::FingerCancelled(id),
        });
    }
}

fn mouse_button(button: MouseButton) -> Option<Mouse> {
    match button {
        MouseButton::Left => Some(Mouse::Left),
        MouseButton::Right => Some(Mouse::Right),
        MouseButton::Middle => Some(Mouse::Middle),
        MouseButton::Back | MouseButton::Forward | MouseButton::Other(_) => None,
    }
}

fn change(control: Control, state: ElementState) -> Event {
    if state.is_pressed() { Event::Down(control) } else { Event::Up(control) }
}
