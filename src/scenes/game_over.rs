//! The end of a run that has no life left.

use vblank::{Moment, Screen};

use super::flow::{Origin, leave, retry};
use super::play::Play;
use super::run::Stakes;
use super::scene::{Context, Controls, Next, Scene, Transition, View};
use super::scorecard::notice_text;
use super::sharing::{self, Sharing};
use super::title::{players_switch, swap_players};
use crate::audio::{self, Cue, Music};
use crate::contest::Venue;
use crate::ui::{Page, Plate, Style};

pub struct GameOver(pub Play);

#[derive(Clone, Copy)]
pub enum Choice {
    Retry,
    Leave,
    Players,
    Sharing(Sharing),
}

impl Scene for GameOver {
    type Choice = Choice;
    const NAME: &'static str = "game-over";
    const CONTROLS: Controls = Controls::MenuAfterPlay;
    const SHARES: bool = true;

    fn enter(&mut self, context: &mut Context) {
        audio::music(context.tick.sounds(), Music::GameOver);
    }

    fn update(&mut self, _: &mut Context) -> Option<Choice> {
        self.0.arena.idle();
        None
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.0.draw_dimmed(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        let play = &self.0;
        let place = play.run.place(view.visit.save());
        page.plate(Plate::Panel, [44, 24, 232, 140]);
        page.centred(Style::Banner, "GAME OVER", [52, 35, 216, 28]);
        let is_endless = play.run.entry.venue == Venue::Endless;
        let fate = if is_endless { format!("Endless, wave {}", play.reached()) } else { play.title() };
        page.centred(Style::Quiet, &fate, [56, 64, 208, 12]);
        page.plate(Plate::Well, [52, 79, 216, 36]);
        page.centred(Style::Chrome, &play.final_score().to_string(), [56, 83, 208, 16]);
        let ranked = place.map(|row| format!("* Number {} on the wanted list! *", row + 1));
        let verdict =
            ranked.or_else(|| notice_text(play)).unwrap_or_else(|| "The herd got away. This time.".into());
        page.centred(Style::Gold, &verdict, [54, 100, 212, 12]);
        if play.final_score() > play.score() {
            // The status bar would show another score.
            page.plate(Plate::Well, [-2, 184, 324, 18]);
            page.centred(
                Style::Quiet,
                "The run's best score counts, from before the retry.",
                [0, 186, 320, 14],
            );
        }
        if place.is_some() {
            page.red_key("SIGN IT", Choice::Leave, [56, 121, 122, 30]);
            page.key("Retry", Choice::Retry, [181, 121, 83, 30]);
        } else {
            page.red_key("RETRY", Choice::Retry, [56, 121, 122, 30]);
            page.key(
                if play.run.stakes == Stakes::Trial { "Edit" } else { "Leave" },
                Choice::Leave,
                [181, 121, 83, 30],
            );
        }
        if matches!(play.run.stakes, Stakes::Ranked(_) | Stakes::Practice) {
            players_switch(page, view.visit, Choice::Players, [1, 40, 42, 33]);
        }
        sharing::buttons(page, play, view.visit, Choice::Sharing);
        page.back = Some(Choice::Leave);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Retry => Transition::fade(Cue::Start),
            Choice::Leave => Transition::fade(Cue::MenuBack),
            Choice::Players | Choice::Sharing(_) => Transition::cut(Cue::MenuSelect),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Retry => retry(self.0, Origin::Results, context.visit),
            Choice::Leave => leave(self.0, Origin::Results, context),
            Choice::Sharing(sharing) => sharing.perform(self.0, Self, context),
            Choice::Players => {
                swap_players(context.visit);
                Next::Stay(self)
            }
        }
    }

    fn notice_text(&self) -> Option<String> {
        notice_text(&self.0)
    }

    fn shows_final_score(&self) -> bool {
        true
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
