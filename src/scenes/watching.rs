//! A friend's flight, played back. Under other rules its ghost flies over a field that waits.

use std::sync::Arc;

use vblank::{Align, Key, Moment, Screen};

use super::SECOND;
use super::challenge::Challenge;
use super::play::Play;
use super::run::{Run, Stakes};
use super::scene::{Context, Next, Scene, Transition, View, open};
use crate::audio::{self, Cue};
use crate::flight::{Check, Commands, Flight};
use crate::rules::Command;
use crate::ui::{Page, Style};
use crate::view::PAUSE_BUTTON;

/// Ticks played in each of the game's: in fast forward, and while the pilot had not yet moved.
const FAST: u32 = 4;
const SKIPPING: u32 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Speed {
    Paused,
    Normal,
    Fast,
}

pub struct Watching {
    flight: Arc<Flight>,
    /// Kept for the way back.
    check: Check,
    play: Play,
    /// `None` where they would not mean what they did.
    commands: Option<Commands>,
    /// The ticks that a ghost has flown by itself.
    flown: u32,
    speed: Speed,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Pause,
    Fast,
    Back,
}

impl Watching {
    pub fn new(Challenge { flight, check, mut play }: Challenge) -> Self {
        let commands = flight.has_todays_rules().then(|| flight.commands());
        // A replay has the pilot's own saucer, and needs no ghost.
        play.ghost.take_if(|_| commands.is_some());
        Self { flown: flight.track.start, flight, check, play, commands, speed: Speed::Normal }
    }

    /// Plays a tick. Returns whether the contest moved on.
    fn step(&mut self) -> bool {
        let Some(commands) = &mut self.commands else {
            self.flown += 1;
            self.play.arena.step([Command::Wait; 2]);
            if let Some(ghost) = &mut self.play.ghost {
                ghost.follow(&self.flight.track, self.flown);
            }
            return false;
        };
        let command = if self.play.is_held() { Command::Wait } else { commands.take() };
        self.play.step([command, Command::Wait])
    }

    fn ticks_flown(&self) -> u32 {
        if self.commands.is_some() { self.play.arena.contest().ticks() } else { self.flown }
    }
}

impl Scene for Watching {
    type Choice = Choice;
    const NAME: &'static str = "watching";

    fn enter(&mut self, context: &mut Context) {
        audio::music(context.tick.sounds(), self.play.arena.music());
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        self.play.arena.set_reduced_effects(context.visit.reduced_effects() || self.speed == Speed::Fast);
        let steps = match self.speed {
            Speed::Paused => 0,
            _ if self.ticks_flown() + SKIPPING + SECOND / 2 < self.flight.track.start => SKIPPING,
            Speed::Normal => 1,
            Speed::Fast => FAST,
        };
        for _ in 0..steps {
            if self.step() && steps == 1 {
                self.play.arena.sound(context.tick.sounds());
            }
        }
        if self.play.is_over() || self.ticks_flown() > self.flight.track.end() + SECOND {
            return Some(Choice::Back);
        }
        let input = context.tick.input();
        let clicked_the_bar = input.click().is_some_and(|at| PAUSE_BUTTON.contains(at));
        (clicked_the_bar || input.pressed(Key::P)).then_some(Choice::Pause)
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.play.draw(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, _: View) {
        let points = self.play.tally(self.flight.track.points_at(self.ticks_flown()));
        page.aligned(
            Align::Left,
            Style::Gold,
            &format!("{}: {points}", self.flight.pilot()),
            [4, 3, 150, 11],
        );
        page.key(if self.speed == Speed::Paused { "Play" } else { "Pause" }, Choice::Pause, [186, 1, 42, 19]);
        page.key(if self.speed == Speed::Fast { "Slow" } else { "Fast" }, Choice::Fast, [231, 1, 42, 19]);
        page.key("Back", Choice::Back, [276, 1, 42, 19]);
        page.back = Some(Choice::Back);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Pause | Choice::Fast => Transition::cut(Cue::MenuSelect),
            Choice::Back => Transition::fade(Cue::MenuBack),
        }
    }

    fn perform(mut self, choice: Choice, _: &mut Context) -> Next<Self> {
        let wanted = match choice {
            Choice::Pause => Speed::Paused,
            Choice::Fast => Speed::Fast,
            Choice::Back => {
                let play = Play::after(Some(self.play), Run::race(self.flight.clone(), Stakes::Challenge));
                return open(Challenge { flight: self.flight, check: self.check, play });
            }
        };
        self.speed = if self.speed == wanted { Speed::Normal } else { wanted };
        self.play.arena.freeze();
        Next::Stay(self)
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.play)
    }
}
