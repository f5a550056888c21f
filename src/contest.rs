//! What levels and stampedes have in common, for whatever records, replays or races either.

use std::sync::Arc;

use vblank::CalendarDate;

use crate::daily;
use crate::rules::{Command, Course, Difficulty, Level, Outcome, Players, Posse, Round, Setup, World};
use crate::stampede::{self, Stampede};

/// Where a contest is held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Venue {
    /// A level of the campaign, from 1 to 24.
    Level(u8),
    /// Wave after wave.
    Endless,
    /// The ride after a world's boss.
    Stampede(World),
    /// A date's level.
    Daily(CalendarDate),
    /// A level from the editor.
    Custom(Arc<Level>),
}

/// All that a contest is made from. The same entry and commands always give the same contest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Where.
    pub venue: Venue,
    /// How hard.
    pub difficulty: Difficulty,
    /// The seed of every random choice.
    pub seed: u32,
    /// Lives, with the one in play.
    pub lives: u8,
    /// One saucer or two.
    pub players: Players,
}

/// The rules that an entry is played by.
pub enum Rules {
    /// Those of a level.
    Round(Setup),
    /// Those of a stampede.
    Stampede(World),
}

impl Entry {
    /// One player, with the lives that the difficulty gives.
    pub fn new(venue: Venue, difficulty: Difficulty, seed: u32) -> Self {
        Self { venue, difficulty, seed, lives: difficulty.lives(), players: Players::One }
    }

    /// A date's level, which is the same for everyone.
    pub fn daily(date: CalendarDate) -> Self {
        Self::new(Venue::Daily(date), Difficulty::Normal, daily::seed(date))
    }

    /// Its rules, for a run that brings `score` with it.
    pub fn rules(&self, score: u32) -> Rules {
        let course = match &self.venue {
            Venue::Stampede(world) => return Rules::Stampede(*world),
            Venue::Level(number) => Course::Level(*number),
            Venue::Endless => Course::Endless,
            Venue::Daily(date) => Course::Custom(Arc::new(daily::level(*date))),
            Venue::Custom(level) => Course::Custom(level.clone()),
        };
        let Self { difficulty, seed, lives, players, .. } = *self;
        Rules::Round(Setup { course, difficulty, seed, lives, score, players })
    }

    /// The contest at tick 0.
    pub fn begin(&self) -> Box<dyn Contest> {
        match self.rules(0) {
            Rules::Round(setup) => Box::new(Round::new(setup)),
            Rules::Stampede(world) => Box::new(Stampede::new(world, self.seed, self.players)),
        }
    }

    /// A number that changes with anything that could make the same commands give another result.
    pub fn fingerprint(&self) -> u64 {
        match self.rules(0) {
            Rules::Round(setup) => setup.fingerprint(),
            // The saucer and its lasso follow the rules of a level.
            Rules::Stampede(_) => Setup::practice(1, 0).fingerprint() ^ u64::from(stampede::RULES_VERSION),
        }
    }
}

/// A level or a stampede in play.
pub trait Contest {
    /// Plays one tick.
    fn play(&mut self, commands: [Command; 2]);
    /// How many ticks have been played.
    fn ticks(&self) -> u32;
    /// How many of them count: a level's clock waits for the first input.
    fn running_ticks(&self) -> u32;
    /// The saucers.
    fn riders(&self) -> &Posse;
    /// The points won here, without any that a run brought.
    fn points(&self) -> u32;
    /// How it ended, once it has.
    fn finish(&self) -> Option<Finish>;
    /// A digest of its state.
    fn digest(&self) -> u64;
}

/// How a contest ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The level was cleared, or the stampede ridden to its end.
    Cleared,
    /// No life was left.
    Lost,
}

impl Contest for Round {
    fn play(&mut self, commands: [Command; 2]) {
        self.step_all(commands);
    }

    fn ticks(&self) -> u32 {
        self.tick()
    }

    fn running_ticks(&self) -> u32 {
        self.clock()
    }

    fn riders(&self) -> &Posse {
        self.posse()
    }

    fn points(&self) -> u32 {
        self.status().score - self.setup().score
    }

    fn finish(&self) -> Option<Finish> {
        self.outcome().map(|outcome| match outcome {
            Outcome::Cleared(_) => Finish::Cleared,
            Outcome::GameOver => Finish::Lost,
        })
    }

    fn digest(&self) -> u64 {
        self.checksum()
    }
}

impl Contest for Stampede {
    fn play(&mut self, commands: [Command; 2]) {
        self.step(commands);
    }

    fn ticks(&self) -> u32 {
        self.tick()
    }

    fn running_ticks(&self) -> u32 {
        self.tick()
    }

    fn riders(&self) -> &Posse {
        self.posse()
    }

    fn points(&self) -> u32 {
        self.heads() * stampede::POINTS_A_HEAD
    }

    fn finish(&self) -> Option<Finish> {
        self.is_over().then_some(Finish::Cleared)
    }

    fn digest(&self) -> u64 {
        self.checksum()
    }
}
