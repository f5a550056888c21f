//! A scene on show: its age, its menu, and the choice that waits for a fade. This is all that the game knows of it.

use vblank::{Moment, Screen, Tick};

use super::play::Play;
use super::scene::{Context, Controls, Next, Scene, View};
use super::visit::Visit;
use super::{GRACE, SECOND};
use crate::audio;
use crate::audio::Cue;
use crate::ui::{Menu, Page};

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
    #[cfg(not(target_arch = "wasm32"))]
    fn posture(&mut self) -> (&mut u32, &mut usize);
}

pub struct Shown<S: Scene> {
    scene: S,
    age: u32,
    menu: Menu,
    /// What to do when the fade has reached black.
    leaving: Option<S::Choice>,
}

impl<S: Scene> Shown<S> {
    pub fn boxed(scene: S) -> Box<dyn AnyScene> {
        Box::new(Self { scene, age: 0, menu: Menu::default(), leaving: None })
    }

    fn view<'a>(&self, visit: &'a Visit) -> View<'a> {
        View { visit, focus: self.menu.focus, age: self.age }
    }

    fn page(&self, visit: &Visit) -> Page<S::Choice> {
        let mut page = Page::new();
        self.scene.page(&mut page, self.view(visit));
        page
    }

    /// Runs the scene for a tick, and returns what the player or the scene wants.
    fn choose(&mut self, visit: &mut Visit, tick: &mut Tick) -> Option<S::Choice> {
        let pressed = self.work_menu(visit, tick);
        let wanted =
            self.scene.update(&mut Context { tick, visit, focus: &mut self.menu.focus, age: self.age });
        pressed.or(wanted)
    }

    fn work_menu(&mut self, visit: &Visit, tick: &mut Tick) -> Option<S::Choice> {
        if S::CONTROLS == Controls::Own || !self.is_listening() {
            return None;
        }
        let focus = self.menu.focus;
        let chosen = self.menu.update(&self.page(visit), &tick.input(), S::CONTROLS == Controls::Typing);
        if self.menu.focus != focus {
            audio::cue(tick.sounds(), Cue::MenuMove);
        }
        chosen
    }

    /// The choice that is to be carried out in this tick.
    fn due(&mut self, visit: &mut Visit, tick: &mut Tick) -> Option<S::Choice> {
        if self.leaving.is_some() {
            return self.leaving.take_if(|_| visit.fade.darken());
        }
        visit.fade.lighten();
        let choice = self.choose(visit, tick)?;
        let manner = S::manner(choice);
        if let Some(cue) = manner.cue.filter(|_| visit.idle < SECOND) {
            audio::cue(tick.sounds(), cue);
        }
        // A dip to black is itself a flash, so reduced effects cut instead.
        if manner.fades && !visit.reduced_effects() {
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
        visit.idle = 0;
        self.scene.enter(&mut Context { tick, visit, focus: &mut self.menu.focus, age: self.age });
    }

    fn update(mut self: Box<Self>, visit: &mut Visit, tick: &mut Tick) -> Box<dyn AnyScene> {
        self.age = self.age.saturating_add(1);
        let Some(choice) = self.due(visit, tick) else { return self };
        let Self { scene, age, mut menu, leaving } = *self;
        match scene.perform(choice, &mut Context { tick, visit, focus: &mut menu.focus, age }) {
            Next::Stay(scene) => Box::new(Self { scene, age, menu, leaving }),
            Next::Open(mut next) => {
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
        self.leaving.is_none() && (S::CONTROLS != Controls::MenuAfterPlay || self.age >= GRACE)
    }

    fn play(&self) -> Option<&Play> {
        self.scene.play()
    }

    /// Its age and its focus, for the gallery to set.
    #[cfg(not(target_arch = "wasm32"))]
    fn posture(&mut self) -> (&mut u32, &mut usize) {
        (&mut self.age, &mut self.menu.focus)
    }
}
