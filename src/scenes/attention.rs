//! What the player is doing, whatever the scene: with which control, how lately, and whether a press is a double tap.

use vblank::{Input, Mouse, Point, Rect, Tick, Vec2};

use super::SECOND;
use crate::rules::Control;

/// A press this soon after one that changed the scene, and this near it, is the second half of a double tap.
const DOUBLE_TAP_TICKS: u32 = SECOND * 9 / 20;
const DOUBLE_TAP_REACH: i32 = 10;

#[derive(Default)]
pub struct Attention {
    /// Ticks since the player last did anything in this scene.
    pub idle: u32,
    /// Ticks since anything was pressed.
    pub since_press: u32,
    /// The window has lost the focus, and nothing has been pressed since.
    pub away: bool,
    /// What was used last, for the words of hints.
    pub control: Control,
    /// Where a press changed the scene, and the ticks for which another there is its second tap.
    first_tap: Option<(Point, u32)>,
    /// Whether the pointer is down for such a tap.
    second_tap_is_down: bool,
    has_pressed: bool,
}

impl Attention {
    pub fn observe(&mut self, tick: &mut Tick) {
        let input = tick.input();
        self.away = input.focus_lost() || (self.away && !input.any_pressed());
        self.since_press = if input.any_pressed() { 0 } else { self.since_press.saturating_add(1) };
        let stirred = input.any_pressed() || input.pointer_moved() || input.direction() != Vec2::ZERO;
        self.idle = if stirred { 0 } else { self.idle.saturating_add(1) };

        self.has_pressed |= input.any_pressed();
        if let Some(control) = control_used(&input) {
            self.control = control;
        } else if !self.has_pressed && tick.host().is_touch_screen() {
            self.control = Control::Touch;
        }

        self.first_tap = self.first_tap.and_then(|(at, left)| Some((at, left.checked_sub(1)?)));
        let near_first_tap = |click: Point| {
            self.first_tap.is_some_and(|(at, _)| Rect::at(at, (1, 1)).grown(DOUBLE_TAP_REACH).contains(click))
        };
        self.second_tap_is_down =
            input.click().map_or(self.second_tap_is_down && input.held(Mouse::Left), near_first_tap);
    }

    /// Notes that this tick's input is changing the scene.
    pub fn expect_double_tap(&mut self, input: &Input) {
        if input.released(Mouse::Left) {
            self.first_tap = Some((input.pointer(), DOUBLE_TAP_TICKS));
        }
    }

    /// Whether the pointer's press is meant, and no second tap.
    pub fn may_point(&self) -> bool {
        !self.second_tap_is_down
    }

    /// Whether a button lies where a second tap would land. It answers no press until the time for one has passed.
    pub fn shields(&self, button: Rect) -> bool {
        self.first_tap.is_some_and(|(at, _)| button.contains(at))
    }
}

fn control_used(input: &Input) -> Option<Control> {
    let by_pad = (0..4).map(|pad| input.pad(pad)).any(|pad| pad.any_pressed() || pad.stick() != Vec2::ZERO);
    match input.click() {
        Some(_) if input.fingers().next().is_some() => Some(Control::Touch),
        Some(_) => Some(Control::Mouse),
        None if by_pad => Some(Control::Pad),
        None => input.any_pressed().then_some(Control::Keys),
    }
}
