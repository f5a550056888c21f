//! A level in play: the round, its picture, and the run that it belongs to.

use vblank::{Moment, Screen, Tick};

use super::SECOND;
use super::scene::Context;
use crate::audio::{self, Music};
use crate::rules::{
    Autopilot, Command, Course, Devices, Difficulty, LEVELS, Outcome, Pilot, Players, Round, Setup,
};
use crate::save::{Record, Save, Score, Table};
use crate::ui::{Page, Plate, Style, dim};
use crate::view::Playfield;

/// The levels that the attract demo shows, in turn.
const DEMOS: [u8; 4] = [2, 7, 13, 19];

/// A player's go at the game, as it stood when the level began.
#[derive(Clone, Debug)]
pub struct Run {
    pub course: Course,
    pub difficulty: Difficulty,
    pub seed: u32,
    pub lives: u8,
    pub score: u32,
    /// Its name in the high-score table, once it has been saved.
    pub id: Option<u32>,
    pub practice: bool,
}

impl Run {
    pub fn new(course: Course, difficulty: Difficulty, seed: u32) -> Self {
        Self { course, difficulty, seed, lives: difficulty.lives(), score: 0, id: None, practice: false }
    }

    pub fn table(&self) -> Table {
        if self.course == Course::Endless { Table::Endless } else { Table::Campaign }
    }

    /// Its row in its high-score table, if it has one.
    pub fn place(&self, save: &Save) -> Option<usize> {
        save.place(self.table(), self.id?)
    }
}

pub struct Play {
    pub run: Run,
    pub round: Round,
    pub field: Playfield,
    pilot: Option<Autopilot>,
    /// A click made while the field stood still, kept for the next step.
    waiting: Option<Command>,
    /// Ticks for which the field stands still after a pause, so that the player can find the saucer.
    breather: u32,
    /// Ticks since the round ended.
    afterwards: u32,
}

impl Play {
    pub fn new(run: Run) -> Self {
        Self::after(None, run)
    }

    pub fn after(previous: Option<Self>, run: Run) -> Self {
        let field = previous.map(|play| play.field);
        let Run { course, difficulty, seed, lives, score, .. } = run.clone();
        let round = Round::new(Setup { course, difficulty, seed, lives, score, players: Players::One });
        Self {
            run,
            field: Playfield::after(field, &round),
            round,
            pilot: None,
            waiting: None,
            breather: 0,
            afterwards: 0,
        }
    }

    pub fn demo(count: usize) -> Self {
        Self::piloted(Run::new(Course::Level(DEMOS[count % DEMOS.len()]), Difficulty::Easy, count as u32))
    }

    pub fn piloted(run: Run) -> Self {
        Self { pilot: Some(Autopilot::new(run.seed)), ..Self::new(run) }
    }

    /// The run on the following level, unless this was the last.
    pub fn next(&self) -> Option<Run> {
        let (level, status) = (self.reached() as u8, self.round.status());
        let run = Run {
            course: Course::Level(level + 1),
            lives: status.lives,
            score: status.score,
            ..self.run.clone()
        };
        (level < LEVELS).then_some(run)
    }

    /// The run for another try. Lives stay lost and the level's points are given back, so that retrying
    /// farms nothing; without a life, and in Endless, it is a new run.
    pub fn again(&self) -> Run {
        let Run { course, difficulty, seed, lives, practice, .. } = self.run.clone();
        match self.round.status().lives {
            left @ 1.. if course != Course::Endless => Run { lives: lives.min(left), ..self.run.clone() },
            _ => Run { practice, ..Run::new(course, difficulty, seed) },
        }
    }

    /// The level, or in Endless the wave.
    pub fn reached(&self) -> u32 {
        match self.run.course {
            Course::Level(level) => level.into(),
            Course::Endless | Course::Custom(_) => self.round.status().wave,
        }
    }

    pub fn is_lost(&self) -> bool {
        self.round.outcome() == Some(Outcome::GameOver)
    }

    pub fn music(&self) -> Music {
        Music::of_level(self.run.course.number().max(self.round.level().world.first_level()))
    }

    pub fn pause(&mut self) {
        self.field.freeze();
        self.breather = SECOND * 2 / 5;
    }

    /// Plays a tick with the player's input. Returns whether the round is over and has been seen to end.
    pub fn update(&mut self, tick: &mut Tick) -> bool {
        let command = match Pilot::new(Devices::ALL).command(&tick.input()) {
            Command::Wait => self.waiting.unwrap_or(Command::Wait),
            command => command,
        };
        let world = self.round.level().world;
        if self.step(command) {
            audio::follow(tick.sounds(), &self.round);
        }
        if self.round.level().world != world {
            audio::music(tick.sounds(), self.music());
        }
        self.is_over()
    }

    /// Plays a tick of the demo. Returns whether it is over.
    pub fn demonstrate(&mut self) -> bool {
        let pilot = self.pilot.as_mut().filter(|_| !self.field.is_holding());
        let command = pilot.map_or(Command::Wait, |pilot| pilot.command(&self.round));
        self.step(command);
        self.is_over()
    }

    /// Returns whether the round moved on.
    fn step(&mut self, command: Command) -> bool {
        let ended = self.round.outcome().is_some();
        let held = ended || self.breather > 0 || self.field.is_holding();
        self.breather = self.breather.saturating_sub(1);
        self.afterwards += u32::from(ended);
        self.waiting = Some(command).filter(|command| held && matches!(command, Command::FlyTo(_)));
        if held {
            self.field.idle();
        } else {
            self.round.step(command);
            self.field.update(&self.round);
        }
        !held
    }

    fn is_over(&self) -> bool {
        self.afterwards > if self.field.is_settled() { SECOND * 2 / 3 } else { 3 * SECOND }
    }

    /// Saves the run's score and stars as they stand, so that closing the tab at any later time loses nothing.
    pub fn record(&mut self, Context { tick, visit, .. }: &mut Context) {
        if self.run.practice {
            return;
        }
        let (mut run, points, reached) = (self.run.clone(), self.round.status().score, self.reached());
        let (level, outcome, entropy) = (self.run.course.number(), self.round.outcome(), visit.entropy);
        visit.store(tick, &mut |save| {
            if let Some(Outcome::Cleared(results)) = outcome {
                let stars = [results.stars.cleared, results.stars.under_par, results.stars.big_catch];
                save.improve(level, Record { stars, points: results.points });
            }
            let table = run.table();
            let unused =
                || (0..).map(|n| entropy.wrapping_add(n)).find(|&id| save.place(table, id).is_none());
            run.id = run.id.or_else(unused).filter(|_| points > 0 || run.id.is_some());
            if let Some(id) = run.id {
                save.post(
                    table,
                    Score { run: id, initials: save.initials, points, reached, difficulty: run.difficulty },
                );
            }
        });
        self.run = run;
    }

    pub fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.field.draw(&self.round, screen, moment);
    }

    /// Draws the field as it lies behind a panel.
    pub fn draw_dimmed(&self, screen: &mut Screen, moment: Moment) {
        self.draw(screen, moment);
        dim(screen, (0, 0, 320, 200).into());
    }

    /// "3. Sheep Shape", or "Endless".
    pub fn title(&self) -> String {
        match self.run.course {
            Course::Level(number) => format!("{number}. {}", self.round.level().name),
            Course::Endless | Course::Custom(_) => "Endless".into(),
        }
    }

    /// The level's name and hint, which slide away after the first seconds.
    pub fn banner<A>(&self, page: &mut Page<A>) {
        let top = -(self.round.tick().saturating_sub(3 * SECOND).min(40) as i32);
        if top > -30 {
            page.plate(Plate::Glass, [0, top, 320, 30]);
            page.centred(Style::Heading, &self.title().to_ascii_uppercase(), [0, top + 2, 320, 14]);
            page.centred(Style::Plain, &self.round.level().hint, [0, top + 17, 320, 11]);
        }
    }
}
