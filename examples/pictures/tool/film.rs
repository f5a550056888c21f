//! Real play to take pictures of: the human-limited herding bot plays a level, and a playfield follows it.

use star_rustler::bots::Bot;
use star_rustler::rules::{Event, Role, Round, Setup};
use star_rustler::view::Playfield;
use vblank::{Moment, Rect, Screen, TickRate, polygon_contains};

use super::layout::blank_screen;

/// One game of one level.
#[derive(Clone, Copy)]
pub struct Take {
    pub level: u8,
    pub seed: u32,
}

impl Take {
    /// The take and the tick, among the level's first few seeds, that `judge` likes best.
    pub fn best(level: u8, seeds: u32, mut judge: impl FnMut(&Round) -> i32) -> (Self, u32) {
        let mut best = (i32::MIN, Self { level, seed: 1 }, 1);
        for seed in 1..=seeds {
            Bot::Herder.play_watched(Setup::practice(level, seed), |round| {
                let marks = judge(round);
                if marks > best.0 {
                    best = (marks, Self { level, seed }, round.tick());
                }
            });
        }
        (best.1, best.2)
    }

    /// The frames of the ticks that are `wanted`. A tick that stops the action has several.
    pub fn frames(self, wanted: impl Fn(u32) -> bool) -> Vec<(u32, Screen)> {
        let setup = Setup::practice(self.level, self.seed);
        let mut field = Playfield::new(&Round::new(setup.clone()));
        let mut frames = Vec::new();
        Bot::Herder.play_watched(setup, |round| {
            field.update(round);
            loop {
                if wanted(round.tick()) {
                    let mut screen = blank_screen((320, 200));
                    field.draw(round, &mut screen, Moment::at(0, TickRate::VGA));
                    frames.push((round.tick(), screen));
                }
                if !field.is_holding() {
                    break;
                }
                field.idle();
            }
        });
        frames
    }

    pub fn frame(self, tick: u32) -> Screen {
        self.frames(|other| other == tick).swap_remove(0).1
    }
}

/// Judges ticks by how much they show: a loop nearly closed, several kinds of animal and threat that do not
/// hide each other, and a warning.
pub fn liveliness() -> impl FnMut(&Round) -> i32 {
    let mut calm_since = 0;
    move |round| {
        let upset = |event: &Event| matches!(event, Event::LifeLost { .. } | Event::LoopClosed { .. });
        if round.tick() == 1 || round.events().iter().any(upset) {
            calm_since = round.tick();
        }
        let actors: Vec<_> = round.actors().map(|actor| (actor, actor.position.round())).collect();
        let mut marks =
            round.telegraphs().any(|telegraph| (90..200).contains(&telegraph.progress)) as i32 * 30;
        for (n, &(actor, at)) in actors.iter().enumerate() {
            let earlier = || actors[..n].iter().map(|other| other.0);
            let crowding = earlier().filter(|other| other.position.distance(at).round() < 20).count() as i32;
            marks += 22 * i32::from(earlier().all(|other| other.figure != actor.figure));
            marks += if polygon_contains(round.lasso(), at) && actor.role == Role::Herd { 34 } else { 3 };
            marks -= crowding * if actor.role == Role::Herd { 12 } else { 60 };
            marks -= 40 * i32::from(!Rect::new(14, 30, 292, 144).contains(at));
        }
        let field = Rect::new(6, 26, 308, 150);
        marks -= round.lasso().iter().filter(|&&knot| !field.contains(knot)).count() as i32 * 3;
        marks - 300 * i32::from(round.saucer().blinking || round.tick() < calm_since + 95)
    }
}
