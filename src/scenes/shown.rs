//! A scene on show, and the choice that waits for a fade. This is all that the game knows of it.

use vblank::{Moment, Screen, Tick};

use super::play::Play;
use super::scene::{Controls, Next, Scene};
use super::scene_state::SceneState;
use super::visit::Visit;
use crate::ui::{Layout, Page};

/// A [`Shown`] scene of any kind.
pub trait AnyScene {
    fn name(&self) -> &'static str;
    fn enter(&mut self, visit: &mut Visit, tick: &mut Tick);
    /// Runs a tick, and returns the scene that is then on show.
    fn update(self: Box<Self>, visit: &mut Visit, tick: &mut Tick) -> Box<dyn AnyScene>;
    fn draw(&self, screen: &mut Screen, visit: &Visit, moment: Moment);
    /// Its page, without what the buttons mean.
    fn layout(&self, visit: &Visit) -> Layout;
    /// Whether its buttons would answer a press now.
    fn is_listening(&self) -> bool;
    fn play(&self) -> Option<&Play>;
    fn notice_text(&self) -> Option<String>;
    fn shows_final_score(&self) -> bool;
    fn shares(&self) -> bool;
    #[cfg(not(target_arch = "wasm32"))]
    fn scene_state(&mut self) -> &mut SceneState;
}

pub struct Shown<S: Scene> {
    scene: S,
    scene_state: SceneState,
    /// What to do when the fade has reached black.
    leaving: Option<S::Choice>,
}

impl<S: Scene> Shown<S> {
    pub fn boxed(scene: S) -> Box<dyn AnyScene> {
        Box::new(Self { scene, scene_state: SceneState::new(S::CONTROLS), leaving: None })
    }

    fn page(&self, visit: &Visit) -> Page<S::Choice> {
        let mut page = Page::new();
        self.scene.page(&mut page, self.scene_state.view(visit));
        page
    }

    fn pressed(&mut self, visit: &Visit, tick: &mut Tick) -> Option<S::Choice> {
        if S::CONTROLS == Controls::Own || !self.is_listening() {
            return None;
        }
        let page = self.page(visit);
        page.action(self.scene_state.update_menu(&page, visit, tick)?).copied()
    }

    /// Runs the scene for a tick, and returns the choice that is to be carried out in it.
    fn due(&mut self, visit: &mut Visit, tick: &mut Tick) -> Option<S::Choice> {
        if self.leaving.is_some() {
            return self.leaving.take_if(|_| visit.fade.darken());
        }
        visit.fade.lighten();
        let pressed = self.pressed(visit, tick);
        let wanted = self.scene.update(&mut self.scene_state.context(visit, tick));
        let choice = pressed.or(wanted)?;
        if self.scene_state.announce(S::transition(choice), visit, tick) {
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
        self.scene.enter(&mut self.scene_state.context(visit, tick));
    }

    fn update(mut self: Box<Self>, visit: &mut Visit, tick: &mut Tick) -> Box<dyn AnyScene> {
        self.scene_state.count_tick(visit);
        let Some(choice) = self.due(visit, tick) else { return self };
        match self.scene.perform(choice, &mut self.scene_state.context(visit, tick)) {
            Next::Stay(scene) => {
                self.scene = scene;
                self
            }
            Next::Back(behind) => {
                self.scene_state.expect_double_tap(visit, tick);
                behind
            }
            Next::Open(mut next) => {
                self.scene_state.expect_double_tap(visit, tick);
                next.enter(visit, tick);
                next
            }
        }
    }

    fn draw(&self, screen: &mut Screen, visit: &Visit, moment: Moment) {
        self.scene.backdrop(screen, self.scene_state.view(visit), moment);
        self.layout(visit).draw(screen, &self.scene_state.menu);
    }

    fn layout(&self, visit: &Visit) -> Layout {
        self.page(visit).into_layout()
    }

    fn is_listening(&self) -> bool {
        self.leaving.is_none() && self.scene_state.calm
    }

    fn play(&self) -> Option<&Play> {
        self.scene.play()
    }

    fn notice_text(&self) -> Option<String> {
        self.scene.notice_text()
    }

    fn shows_final_score(&self) -> bool {
        self.scene.shows_final_score()
    }

    fn shares(&self) -> bool {
        S::SHARES
    }

    /// Its age and its focus, for the gallery to set.
    #[cfg(not(target_arch = "wasm32"))]
    fn scene_state(&mut self) -> &mut SceneState {
        &mut self.scene_state
    }
}
