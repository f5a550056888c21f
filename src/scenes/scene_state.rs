//! What every scene on show has, whatever its kind: an age, and a menu that may or may not be listening.

use vblank::{MenuChoice, MenuFocus, Rect, Tick};

use super::scene::{Context, Controls, Transition, View};
use super::visit::Visit;
use super::{GRACE, SECOND};
use crate::audio::{self, Cue};
use crate::ui::Layout;

/// However the player keeps on clicking, a screen that interrupted play listens after this long.
const LONGEST_GRACE: u32 = 4 * SECOND;

pub struct SceneState {
    pub age: u32,
    pub menu: MenuFocus,
    controls: Controls,
    /// Whether the player has stopped clicking at the herd.
    pub calm: bool,
}

impl SceneState {
    pub fn new(controls: Controls) -> Self {
        let mut menu = MenuFocus::new();
        menu.set_typing(controls == Controls::Typing);
        Self { age: 0, menu, controls, calm: controls != Controls::MenuAfterPlay }
    }

    pub fn view<'a>(&self, visit: &'a Visit) -> View<'a> {
        View { visit, focus: self.menu.focus(), age: self.age }
    }

    pub fn context<'a, 'tick>(
        &'a mut self,
        visit: &'a mut Visit,
        tick: &'a mut Tick<'tick>,
    ) -> Context<'a, 'tick> {
        Context { tick, visit, menu: &mut self.menu, age: self.age }
    }

    pub fn count_tick(&mut self, visit: &Visit) {
        self.age = self.age.saturating_add(1);
        self.calm |= self.age.min(visit.attention.since_press) >= GRACE || self.age >= LONGEST_GRACE;
    }

    /// Moves the focus, and returns what was pressed.
    pub fn update_menu(&mut self, layout: &Layout, visit: &Visit, tick: &mut Tick) -> Option<MenuChoice> {
        let input = tick.input();
        let areas: Vec<Rect> = layout.buttons.iter().map(|button| button.area).collect();
        let attention = &visit.attention;
        let is_second_tap = |at| {
            !attention.may_point() || areas.iter().any(|&area| area.contains(at) && attention.shields(area))
        };
        if input.click().is_some_and(is_second_tap) {
            return None;
        }
        let focus = self.menu.focus();
        let pressed = self.menu.update(input, &areas);
        if self.menu.focus() != focus {
            audio::cue(tick.sounds(), Cue::MenuMove);
        }
        pressed
    }

    /// Sounds a choice that has just been made. Returns whether it must wait for a fade.
    pub fn announce(&self, transition: Transition, visit: &mut Visit, tick: &mut Tick) -> bool {
        if let Some(cue) = transition.cue.filter(|_| visit.attention.idle < SECOND) {
            audio::cue(tick.sounds(), cue);
        }
        // A dip to black is itself a flash, so reduced effects cut instead.
        let fades = transition.fades && !visit.reduced_effects();
        if fades {
            self.expect_double_tap(visit, tick);
        }
        fades
    }

    /// A button that leads to another scene may be tapped twice.
    pub fn expect_double_tap(&self, visit: &mut Visit, tick: &Tick) {
        if self.controls != Controls::Own {
            visit.attention.expect_double_tap(&tick.input());
        }
    }
}
