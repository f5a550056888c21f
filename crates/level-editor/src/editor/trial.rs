//! Trying the level in the game itself. A flight that clears it is kept, and opens Share.

use std::cell::RefCell;
use std::rc::Rc;

use star_rustler::{PageRequest, Site, StarRustler};
use vblank::{Game, Tick};

use super::Editor;

/// How often the results are looked at for their link, which changes if the author signs it.
const LOOKING_PERIOD: u64 = 20;

pub struct Trial {
    pub game: StarRustler,
    asked: Rc<RefCell<Vec<PageRequest>>>,
    /// What the game wants shown for copying, since it could not be shared.
    pub to_copy: String,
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
        self.trial = Some(Trial { game, asked, to_copy: String::new() });
    }

    pub(super) fn run_trial(&mut self, tick: &mut Tick) {
        let Some(trial) = &mut self.trial else { return };
        trial.game.update(tick);
        let requests = trial.asked.take();
        for request in &requests {
            if let PageRequest::ShowText(text) = request {
                trial.to_copy.clone_from(text);
                self.revision += 1;
            }
        }
        if requests.contains(&PageRequest::BackToEditor) {
            self.end_trial(tick);
        } else if tick.now().ticks().is_multiple_of(LOOKING_PERIOD) {
            self.keep_proof(tick);
        }
    }

    fn keep_proof(&mut self, tick: &mut Tick) {
        let link = self.trial.as_ref().and_then(|trial| trial.game.snapshot().link).unwrap_or_default();
        if let Some((_, fragment)) = link.split_once('#')
            && self.shelf.proof(self.slot) != Some(fragment)
        {
            self.shelf.prove(tick.storage(), self.slot, fragment);
            self.revision += 1;
        }
    }

    pub(super) fn end_trial(&mut self, tick: &mut Tick) {
        self.keep_proof(tick);
        self.trial = None;
        tick.sounds().fade_out_music(300);
        self.revision += 1;
    }
}
