//! Trying the level in the game itself. A flight that clears it is kept, and opens Share.

use std::cell::RefCell;
use std::rc::Rc;

use star_rustler::flight::Delivery;
use star_rustler::{PageRequest, Site, StarRustler};
use vblank::{Game, Tick};

use super::Editor;

pub struct Trial {
    pub game: StarRustler,
    asked: Rc<RefCell<Vec<PageRequest>>>,
}

impl Editor {
    pub(super) fn begin_trial(&mut self, tick: &mut Tick) {
        if !self.problems.is_empty() {
            return;
        }
        let asked = Rc::<RefCell<Vec<PageRequest>>>::default();
        let heard = asked.clone();
        let site = Site {
            home: self.home.clone(),
            has_tools: false,
            ask: Box::new(move |request| heard.borrow_mut().push(request)),
        };
        let mut game = StarRustler::trial(self.level().clone(), tick.now().ticks() as u32).with_site(site);
        game.start(tick);
        self.trial = Some(Trial { game, asked });
    }

    pub(super) fn run_trial(&mut self, tick: &mut Tick) {
        let Some(trial) = &mut self.trial else { return };
        trial.game.update(tick);
        for request in trial.asked.take() {
            match request {
                PageRequest::ShowText(_) => self.shows_link = true,
                PageRequest::KeepProof(link) => self.keep_proof(&link, tick),
                PageRequest::BackToEditor => self.end_trial(tick),
                PageRequest::SaveGif(_) => {}
            }
            self.revision += 1;
        }
    }

    fn keep_proof(&mut self, link: &str, tick: &mut Tick) {
        if let Some((_, fragment)) = link.split_once('#') {
            self.shelf.prove(tick.storage(), self.slot, fragment);
        }
    }

    /// The address of the flight that cleared the level as it now stands.
    pub(crate) fn link(&self) -> Option<String> {
        self.shelf.proof(self.slot).map(|fragment| format!("{}#{fragment}", self.home))
    }

    pub(super) fn share(&mut self, tick: &mut Tick) {
        if let Some(link) = self.link() {
            self.outbox.send(tick.host(), "", &link);
        }
    }

    pub(super) fn follow_sharing(&mut self, tick: &mut Tick) {
        match self.outbox.poll(tick.host()) {
            Some(Delivery::Done(news)) => self.news = news,
            Some(Delivery::ByHand(_)) => self.shows_link = true,
            None => return,
        }
        self.revision += 1;
    }

    pub(super) fn end_trial(&mut self, tick: &mut Tick) {
        self.trial = None;
        tick.sounds().fade_out_music(300);
        self.revision += 1;
    }
}
