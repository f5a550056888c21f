//! A scene on show, and the choice that waits for a fade. This is all that the game knows of it.

use vblank::{Moment, Screen, Tick};

use super::play::Play;
use super::posture::Posture;
use super::scene::{Controls, Next, Scene};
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
    fn remark(&self) -> Option<String>;
    fn shows_final_score(&self) -> bool;
    fn shares(&self) -> bool;
    #[cfg(not(target_arch = "wasm32"))]
    fn posture(&mut self) -> &mut Posture;
}

pub struct Shown<S: Scene> {
    scene: S,
    posture: Posture,
    /// What to do when the fade has reached black.
    leaving: Option<S::Choice>,
}

impl<S: Scene> Shown<S> {
    pub fn boxed(scene: S) -> Box<dyn AnyScene> {
        Box::new(Self { scene, posture: Posture::new(S::CONTROLS), leaving: None })
    }

    fn page(&self, visit: &Visit) -> Page<S::Choice> {
        let mut page = Page::new();
        self.scene.page(&mut page, self.posture.view(visit));
        page
    }

    fn pressed(&mut self, visit: &Visit, tick: &mut Tick) -> Option<S::Choice> {
        if S::CONTROLS == Controls::Own || !self.is_listening() {
            return None;
        }
        let page = self.page(visit);
        page.action(self.posture.work_menu(&page, visit, tick)?).copied()
    }

    /// Runs the scene for a tick, and returns the choice that is to be carried out in it.
    fn due(&mut self, visit: &mut Visit, tick: &mut Tick) -> Option<S::Choice> {
        if self.leaving.is_some() {
            return self.leaving.take_if(|_| visit.fade.darken());
        }
        visit.fade.lighten();
        let pressed = self.pressed(visit, tick);
        let wanted = self.scene.update(&mut self.posture.context(visit, tick));
        let choice = pressed.or(wanted)?;
        if self.posture.announce(S::manner(choice), visit, tick) {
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
        self.scene.enter(&mut self.posture.context(visit, tick));
    }

    fn update(mut self: Box<Self>, visit: &mut Visit, tick: &mut Tick) -> Box<dyn AnyScene> {
        self.posture.grow_older(visit);
        let Some(choice) = self.due(visit, tick) else { return self };
        match self.scene.perform(choice, &mut self.posture.context(visit, tick)) {
            Next::Stay(scene) => {
                self.scene = scene;
                self
            }
            Next::Back(behind) => {
                self.posture.expect_echo(visit, tick);
                behind
            }
            Next::Open(mut next) => {
                self.posture.expect_echo(visit, tick);
                next.enter(visit, tick);
                next
            }
        }
    }

    fn draw(&self, screen: &mut Screen, visit: &Visit, moment: Moment) {
        self.scene.backdrop(screen, self.posture.view(visit), moment);
        self.layout(visit).draw(screen, &self.posture.menu);
    }

    fn layout(&self, visit: &Visit) -> Layout {
        self.page(visit).into_layout()
    }

    fn is_listening(&self) -> bool {
        self.leaving.is_none() && self.posture.calm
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
    fn posture(&mut self) -> &mut Posture {
        &mut self.posture
    }
}
