//! The player at the controls.

use vblank::{Input, Key, Moment, Pad, Screen};

use super::cleared::Cleared;
use super::game_over::GameOver;
use super::paused::Paused;
use super::play::Play;
use super::scene::{Context, Controls, Manner, Next, Scene, View, open};
use crate::audio::{self, Cue};
use crate::ui::{Page, Plate};
use crate::view::PAUSE_BUTTON;

pub struct Playing(pub Play);

#[derive(Clone, Copy)]
pub enum Choice {
    Pause,
    Finish,
}

fn asks_for_pause(input: &Input) -> bool {
    input.pressed(Key::Escape)
        || input.pressed(Key::P)
        || input.pressed(Pad::Start)
        || input.click().is_some_and(|at| PAUSE_BUTTON.contains(at))
}

/// Plays the level again.
pub fn retry<S>(mut play: Play, context: &mut Context) -> Next<S> {
    play.record(context);
    let run = play.again();
    open(Playing(Play::after(Some(play), run)))
}

impl Scene for Playing {
    type Choice = Choice;
    const NAME: &'static str = "playing";
    const CONTROLS: Controls = Controls::Own;

    fn enter(&mut self, context: &mut Context) {
        audio::music(context.tick.sounds(), self.0.music());
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        let play = &mut self.0;
        play.field.set_reduced_effects(context.visit.reduced_effects());
        let running = play.round.outcome().is_none();
        if running && (context.visit.away || asks_for_pause(&context.tick.input())) {
            return Some(Choice::Pause);
        }
        let finished = play.update(context.tick);
        play.round.outcome()?;
        if running {
            play.record(context);
        }
        finished.then_some(Choice::Finish)
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.0.draw(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, _: View) {
        let button = PAUSE_BUTTON;
        page.blank(Plate::Bare, "Pause", Choice::Pause, [button.x, button.y, button.width, button.height]);
        self.0.banner(page);
    }

    fn manner(choice: Choice) -> Manner {
        match choice {
            Choice::Pause => Manner::cut(Cue::Pause),
            Choice::Finish => Manner::SILENT,
        }
    }

    fn perform(self, choice: Choice, _: &mut Context) -> Next<Self> {
        match choice {
            Choice::Pause => open(Paused(self.0)),
            Choice::Finish if self.0.is_lost() => open(GameOver(self.0)),
            Choice::Finish => open(Cleared(self.0)),
        }
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
