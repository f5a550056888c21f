//! The pause.

use vblank::{Key, Moment, Screen};

use super::initials::leave;
use super::options::Options;
use super::play::Play;
use super::playing::{Playing, retry};
use super::scene::{Context, Manner, Next, Scene, View, open};
use crate::audio::Cue;
use crate::save::Table;
use crate::ui::{Page, Plate, Style, clock};

pub struct Paused(pub Play);

#[derive(Clone, Copy)]
pub enum Choice {
    Resume,
    Retry,
    Options,
    Leave,
}

impl Scene for Paused {
    type Choice = Choice;
    const NAME: &'static str = "paused";

    fn enter(&mut self, context: &mut Context) {
        self.0.pause();
        context.visit.hush(context.tick, true);
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        context.tick.input().pressed(Key::P).then_some(Choice::Resume)
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.0.draw_dimmed(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, _: View) {
        let play = &self.0;
        let (level, status) = (play.round.level(), play.round.status());
        page.plate(Plate::Panel, [50, 14, 220, 160]);
        page.centred(Style::Banner, "PAUSED", [60, 24, 200, 28]);
        page.centred(Style::Gold, &play.title(), [60, 53, 200, 12]);
        page.plate(Plate::Well, [62, 66, 196, 38]);
        page.centred(Style::Quiet, &level.hint, [66, 68, 188, 23]);
        if play.run.table() == Table::Campaign {
            let goals = format!("* Par {}     * {} in a loop", clock(status.par_seconds), level.big_catch);
            page.centred(Style::Plain, &goals, [66, 91, 188, 12]);
        }
        page.red_key("RESUME", Choice::Resume, [62, 108, 196, 27]);
        page.key("Retry", Choice::Retry, [62, 138, 63, 24]);
        page.key("Options", Choice::Options, [128, 138, 64, 24]);
        page.key("Leave", Choice::Leave, [195, 138, 63, 24]);
        page.back = Some(Choice::Resume);
    }

    fn manner(choice: Choice) -> Manner {
        match choice {
            Choice::Resume => Manner::cut(Cue::Resume),
            Choice::Retry => Manner::fade(Cue::Start),
            Choice::Options => Manner::cut(Cue::MenuSelect),
            Choice::Leave => Manner::fade(Cue::MenuBack),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        context.visit.hush(context.tick, false);
        match choice {
            Choice::Resume => open(Playing(self.0)),
            Choice::Retry => retry(self.0, context),
            Choice::Options => open(Options(Some(self.0))),
            Choice::Leave => leave(self.0, context),
        }
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
