//! A scene on show: its age, its menu, and the choice that waits for a fade. This is all that the game knows of it.

use vblank::{MenuChoice, MenuFocus, Moment, Rect, Screen, Tick};

use super::play::Play;
use super::scene::{Context, Controls, Next, Scene, View};
use super::visit::Visit;
use super::{GRACE, SECOND};
use crate::audio::{self, Cue};
use crate::ui::Page;

/// However the player keeps on clicking, a screen that interrupted play listens after this long.
const LONGEST_GRACE: u32 = 4 * SECOND;

/// A [`Shown`] scene of any kind.
pub trait AnyScene {
    fn name(&self) -> &'static str;
    fn enter(&mut self, visit: &mut Visit, tick: &mut Tick);
    /// Runs a tick, and returns the scene that is then on show.
    fn update(self: Box<Self>, visit: &mut Visit, tick: &mut Tick) -> Box<dyn AnyScene>;
    fn draw(&self, screen: &mut Screen, visit: &Visit, moment: Moment);
    /// Its page, without what the buttons mean.
    fn layout(&self, visit: &Visit) -> Page<()>;
    /// Whether its buttons would answer a press now.
    fn is_listening(&self) -> bool;
    fn play(&self) -> Option<&Play>;
    fn remark(&self) -> Option<String>;
    fn shows_final_score(&self) -> bool;
    fn shares(&self) -> bool;
    #[cfg(not(target_arch = "wasm32"))]
    fn posture(&mut self) -> (&mut u32, &mut MenuFocus);
}

pub struct Shown<S: Scene> {
    scene: S,
    age: u32,
    menu: MenuFocus,
    /// Whether the player has stopped clicking at the herd.
    calm: bool,
    /// What to do when the fade has reached black.
    leaving: Option<S::Choice>,
}

impl<S: Scene> Shown<S> {
    pub fn boxed(scene: S) -> Box<dyn AnyScene> {
        let mut menu = MenuFocus::new();
        menu.set_typing(S::CONTROLS == Controls::Typing);
        Box::new(Self { scene, age: 0, menu, calm: S::CONTROLS != Controls::MenuAfterPlay, leaving: None })
    }

    fn view<'a>(&self, visit: &'a Visit) -> View<'a> {
        View { visit, focus: self.menu.focus(), age: self.age }
    }

    fn page(&self, visit: &Visit) -> Page<S::Choice> {
        let mut page = Page::new();
        self.scene.page(&mut page, self.view(visit));
        page
    }

    /// Runs the scene for a tick, and returns what the player or the scene wants.
    fn choose(&mut self, visit: &mut Visit, tick: &mut Tick) -> Option<S::Choice> {
        let pressed = self.work_menu(visit, tick);
        let wanted = self.scene.update(&mut Context { tick, visit, menu: &mut self.menu, age: self.age });
        pressed.or(wanted)
    }

    fn work_menu(&mut self, visit: &Visit, tick: &mut Tick) -> Option<S::Choice> {
        if S::CONTROLS == Controls::Own || !self.is_listening() {
            return None;
        }
        let (input, page, focus) = (tick.input(), self.page(visit), self.menu.focus());
        let areas: Vec<Rect> = page.buttons.iter().map(|button| button.area).collect();
        let attention = &visit.attention;
        let is_echo = |at| {
            !attention.may_point() || areas.iter().any(|&area| area.contains(at) && attention.shields(area))
        };
        if input.click().is_some_and(is_echo) {
            return None;
        }
        let chosen = self.menu.update(input, &areas);
        if self.menu.focus() != focus {
            audio::cue(tick.sounds(), Cue::MenuMove);
        }
        match chosen? {
            MenuChoice::Item(index) => page.buttons.get(index).map(|button| button.action),
            MenuChoice::Back => page.back,
        }
    }

    /// A button that leads to another scene may be tapped twice.
    fn expect_echo(visit: &mut Visit, tick: &Tick) {
        if S::CONTROLS != Controls::Own {
            visit.attention.expect_echo(&tick.input());
        }
    }

    /// The choice that is to be carried out in this tick.
    fn due(&mut self, visit: &mut Visit, tick: &mut Tick) -> Option<S::Choice> {
        if self.leaving.is_some() {
            return self.leaving.take_if(|_| visit.fade.darken());
        }
        visit.fade.lighten();
        let choice = self.choose(visit, tick)?;
        let manner = S::manner(choice);
        if let Some(cue) = manner.cue.filter(|_| visit.attention.idle < SECOND) {
            audio::cue(tick.sounds(), cue);
        }
        // A dip to black is itself a flash, so reduced effects cut instead.
        if manner.fades && !visit.reduced_effects() {
            Self::expect_echo(visit, tick);
            self.leaving = Some(choice);
            return None;
        }
        Some(choice)
    }
}

impl<S: Scene> AnyScene for Shown<S> {
    fn name(&self) -> &'static str {
        S::NAME
    }

    fn enter(&mut self, visit: &mut Visit, tick: &mut Tick) {
        visit.attention.idle = 0;
        self.scene.enter(&mut Context { tick, visit, menu: &mut self.menu, age: self.age });
    }

    fn update(mut self: Box<Self>, visit: &mut Visit, tick: &mut Tick) -> Box<dyn AnyScene> {
        self.age = self.age.saturating_add(1);
        self.calm |= self.age.min(visit.attention.since_press) >= GRACE || self.age >= LONGEST_GRACE;
        let Some(choice) = self.due(visit, tick) else { return self };
        let Self { scene, age, mut menu, calm, leaving } = *self;
        match scene.perform(choice, &mut Context { tick, visit, menu: &mut menu, age }) {
            Next::Stay(scene) => Box::new(Self { scene, age, menu, calm, leaving }),
            Next::Back(behind) => {
                Self::expect_echo(visit, tick);
                behind
            }
            Next::Open(mut next) => {
                Self::expect_echo(visit, tick);
                next.enter(visit, tick);
                next
            }
        }
    }

    fn draw(&self, screen: &mut Screen, visit: &Visit, moment: Moment) {
        self.scene.backdrop(screen, self.view(visit), moment);
        self.layout(visit).draw(screen, &self.menu);
    }

    fn layout(&self, visit: &Visit) -> Page<()> {
        self.page(visit).without_choices()
    }

    fn is_listening(&self) -> bool {
        self.leaving.is_none() && self.calm
    }

    fn play(&self) -> Option<&Play> {
        self.scene.play()
    }

    fn remark(&self) -> Option<String> {
        self.scene.remark()
    }

    fn shows_final_score(&self) -> bool {
        self.scene.shows_final_score()
    }

    fn shares(&self) -> bool {
        S::SHARES
    }

    /// Its age and its focus, for the gallery to set.
    #[cfg(not(target_arch = "wasm32"))]
    fn posture(&mut self) -> (&mut u32, &mut MenuFocus) {
        (&mut self.age, &mut self.menu)
    }
}
