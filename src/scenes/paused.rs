//! The pause.

use vblank::{Key, Moment, Screen};

use super::flow::{Origin, retry};
use super::leaving::Leaving;
use super::options::Options;
use super::play::Play;
use super::playing::Playing;
use super::run::Stakes;
use super::scene::{Context, Next, Scene, Transition, View, open};
use crate::audio::Cue;
use crate::contest::Venue;
use crate::stampede::Medal;
use crate::ui::{Page, Plate, Style, clock};

pub struct Paused(pub Play);

#[derive(Clone, Copy)]
pub enum Choice {
    Resume,
    Retry,
    Options,
    Leave,
}

/// What there is to aim for.
fn goals(play: &Play) -> String {
    match play.arena.round() {
        Some(round) if play.run.entry.venue == Venue::Endless => {
            format!("Wave {}, on {}", round.status().wave, play.run.entry.difficulty.name())
        }
        Some(round) => {
            format!("* Par {}     * {} in a loop", clock(round.level().par_seconds), round.level().big_catch)
        }
        None => Medal::ALL.map(|medal| format!("{} {}", medal.name(), medal.heads())).join("   "),
    }
}

impl Scene for Paused {
    type Choice = Choice;
    const NAME: &'static str = "paused";

    fn enter(&mut self, context: &mut Context) {
        self.0.pause();
        context.visit.lower_music(context.tick, true);
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        context.tick.input().pressed(Key::P).then_some(Choice::Resume)
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.0.draw_dimmed(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        let play = &self.0;
        let hint = play.hint(view.visit.attention.control);
        page.plate(Plate::Panel, [40, 4, 240, 190]);
        page.centred(Style::Banner, "PAUSED", [56, 13, 208, 28]);
        page.centred(Style::Gold, &play.title(), [46, 41, 228, 12]);
        page.plate(Plate::Well, [52, 55, 216, 49]);
        if hint.is_empty() {
            page.centred(Style::Plain, &goals(play), [54, 57, 212, 45]);
        } else {
            page.centred(Style::Quiet, &hint, [54, 57, 212, 33]);
            page.centred(Style::Plain, &goals(play), [54, 90, 212, 12]);
        }
        page.red_key("RESUME", Choice::Resume, [52, 110, 216, 31]);
        page.key("Retry", Choice::Retry, [52, 148, 70, 31]);
        page.key("Options", Choice::Options, [125, 148, 70, 31]);
        page.key(
            if play.run.stakes == Stakes::Trial { "Edit" } else { "Leave" },
            Choice::Leave,
            [198, 148, 70, 31],
        );
        page.back = Some(Choice::Resume);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Resume => Transition::cut(Cue::Resume),
            Choice::Retry => Transition::fade(Cue::Start),
            Choice::Options | Choice::Leave => Transition::cut(Cue::MenuSelect),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        context.visit.lower_music(context.tick, false);
        match choice {
            Choice::Resume => open(Playing::new(self.0)),
            Choice::Retry => retry(self.0, Origin::Paused, context.visit),
            Choice::Options => open(Options(Some(self.0))),
            Choice::Leave => Leaving::ask(self.0, Origin::Paused, context),
        }
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
