//! The end of a run that has no life left.

use vblank::{Moment, Screen};

use super::initials::leave;
use super::play::Play;
use super::playing::retry;
use super::scene::{Context, Controls, Manner, Next, Scene, View};
use crate::audio::{self, Cue, Music};
use crate::save::Table;
use crate::ui::{Page, Plate, Style};

pub struct GameOver(pub Play);

#[derive(Clone, Copy)]
pub enum Choice {
    Retry,
    Leave,
}

impl Scene for GameOver {
    type Choice = Choice;
    const NAME: &'static str = "game-over";
    const CONTROLS: Controls = Controls::MenuAfterPlay;

    fn enter(&mut self, context: &mut Context) {
        audio::music(context.tick.sounds(), Music::GameOver);
    }

    fn update(&mut self, _: &mut Context) -> Option<Choice> {
        self.0.field.idle();
        None
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.0.draw_dimmed(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        let play = &self.0;
        let place = play.run.place(view.visit.save());
        page.plate(Plate::Panel, [36, 26, 248, 134]);
        page.centred(Style::Banner, "GAME OVER", [46, 37, 228, 28]);
        let endless = play.run.table() == Table::Endless;
        let fate = if endless { format!("Endless, wave {}", play.reached()) } else { play.title() };
        page.centred(Style::Quiet, &fate, [48, 66, 224, 12]);
        page.plate(Plate::Well, [48, 81, 224, 36]);
        page.centred(Style::Chrome, &play.round.status().score.to_string(), [52, 85, 216, 16]);
        let verdict = match place {
            Some(row) => format!("* Number {} on the wanted list! *", row + 1),
            None if play.run.practice => "Practice: nothing is recorded.".into(),
            None => "The herd got away. This time.".into(),
        };
        page.centred(Style::Gold, &verdict, [52, 102, 216, 12]);
        if place.is_some() {
            page.red_key("SIGN IT", Choice::Leave, [48, 122, 130, 27]);
            page.key("Retry", Choice::Retry, [181, 122, 91, 27]);
        } else {
            page.red_key("RETRY", Choice::Retry, [48, 122, 130, 27]);
            page.key("Leave", Choice::Leave, [181, 122, 91, 27]);
        }
        page.back = Some(Choice::Leave);
    }

    fn manner(choice: Choice) -> Manner {
        match choice {
            Choice::Retry => Manner::fade(Cue::Start),
            Choice::Leave => Manner::fade(Cue::MenuBack),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Retry => retry(self.0, context),
            Choice::Leave => leave(self.0, context),
        }
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
