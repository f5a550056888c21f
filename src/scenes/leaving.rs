//! The question before a run is ended.

use vblank::{Moment, Screen};

use super::flow::{Origin, leave};
use super::play::Play;
use super::run::Stakes;
use super::scene::{Context, Next, Scene, Transition, View, open};
use crate::audio::Cue;
use crate::ui::{Page, Plate, Style};

pub struct Leaving(pub Play, pub Origin);

#[derive(Clone, Copy)]
pub enum Choice {
    Stay,
    Leave,
}

impl Leaving {
    /// Asks, unless nothing would be lost.
    pub fn ask<S>(play: Play, origin: Origin, context: &mut Context) -> Next<S> {
        let is_done = origin == Origin::Results && !play.run.is_campaign();
        if is_done || play.run.stakes == Stakes::Trial {
            leave(play, origin, context)
        } else {
            open(Self(play, origin))
        }
    }
}

impl Scene for Leaving {
    type Choice = Choice;
    const NAME: &'static str = "leaving";

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.0.draw_dimmed(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, _: View) {
        let consequence = match self.0.run.stakes {
            Stakes::Ranked(_) => "That ends this run. Its score and your stars are kept.",
            Stakes::Single | Stakes::Practice | Stakes::Demo | Stakes::Challenge | Stakes::Trial => {
                "That ends this go."
            }
        };
        // Its buttons are well clear of the one that opened it.
        page.plate(Plate::Panel, [46, 26, 228, 106]);
        page.centred(Style::Heading, "LEAVE?", [58, 37, 204, 16]);
        page.centred(Style::Quiet, consequence, [58, 55, 204, 26]);
        page.red_key("STAY", Choice::Stay, [58, 88, 120, 30]);
        page.key("Leave", Choice::Leave, [182, 88, 80, 30]);
        page.back = Some(Choice::Stay);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Stay => Transition::cut(Cue::MenuSelect),
            Choice::Leave => Transition::fade(Cue::MenuBack),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Stay => self.1.reopen(self.0),
            Choice::Leave => leave(self.0, self.1, context),
        }
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
