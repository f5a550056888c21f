//! Bots that play the game natively, to show whether it is fair and whether skill pays. docs/bots.md has
//! their table. They are no part of the download.
//!
//! A bot plays as a person does: it works a pointer, whose events a [`Machine`] turns into input.

mod caution;
mod loops;
mod mindless;
mod pair;
mod pair_table;
mod player;
mod senses;
mod spot;
mod table;

use vblank::{Event, Game, Machine, Moment, Mouse, Point, Screen, Tick};

pub use pair::Pair;
pub use pair_table::PairTable;
pub use table::{Row, Table};

use crate::cast::Figure;
use crate::crew::Crew;
use crate::rules::tuning::tuned;
use crate::rules::{self, Command, Outcome, Round, Setup};
use mindless::Mindless;
use player::Player;

const SAUCER_SPEED: f32 = tuned!("saucer.speed") as f32;

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Human-limited: drives animals together and goes for groups.
    Herder,
    /// Human-limited: loops the nearest animal.
    Nearest,
    /// Does nothing.
    Idle,
    /// Clicks anywhere.
    Random,
    /// Sits in a corner.
    Corner,
    /// Flies one loop for ever.
    FixedLoop,
    /// Holds the button and draws circles that wander across the field.
    Circler,
}

impl Bot {
    /// Every bot.
    pub const ALL: [Self; 7] =
        [Self::Herder, Self::Nearest, Self::Idle, Self::Random, Self::Corner, Self::FixedLoop, Self::Circler];
    /// The two that see late, click slowly and miss their aim.
    pub const HUMAN_LIMITED: [Self; 2] = [Self::Herder, Self::Nearest];
    /// The five that never look at the field.
    pub const MINDLESS: [Self; 5] = [Self::Idle, Self::Random, Self::Corner, Self::FixedLoop, Self::Circler];

    /// Its name in the table.
    pub const fn name(self) -> &'static str {
        ["Herder", "Nearest", "Idle", "Random", "Corner", "Fixed loop", "Circler"][self as usize]
    }

    /// Plays a round to its end.
    pub fn play(self, setup: Setup) -> Attempt {
        self.play_watched(setup, |_| {})
    }

    /// Plays a round to its end, and shows it to `watcher` after every tick.
    pub fn play_watched(self, setup: Setup, mut watcher: impl FnMut(&Round)) -> Attempt {
        let mut tally = Tally::default();
        let round = self.play_until(Round::new(setup), |round| {
            watcher(round);
            tally.watch(round);
            round.outcome().is_some()
        });
        tally.into_attempt(&round)
    }

    /// Plays a new round until `done`, which is asked after every tick.
    pub(crate) fn play_until(self, round: Round, mut done: impl FnMut(&Round) -> bool) -> Round {
        let seed = round.setup().seed;
        let mut player =
            Self::HUMAN_LIMITED.contains(&self).then(|| Player::new(&round, 0, self == Self::Herder));
        let mut mindless = Mindless::new(self, seed);
        let mut machine = Machine::new(HeadlessRound(round));
        if self == Self::Circler {
            machine.press(Mouse::Left);
        }
        // Even a bot that does nothing has to start the clock.
        if self == Self::Idle {
            machine.click(machine.game().0.level().start);
        }
        loop {
            let round = &machine.game().0;
            let gesture = match &mut player {
                Some(player) => player.play(round).map(Gesture::Click),
                None => mindless.play(round.tick()),
            };
            match gesture {
                Some(Gesture::Click(at)) => machine.click(at),
                Some(Gesture::Move(to)) => machine.send(Event::Pointer(to)),
                None => {}
            }
            machine.step();
            if done(&machine.game().0) {
                return machine.game().0.clone();
            }
        }
    }
}

/// The Herder's clicks in a round, each with the round's tick before it, and the round at its end.
pub fn herder_clicks(setup: Setup) -> (Vec<(u32, Point)>, Round) {
    let mut round = Round::new(setup);
    let mut player = Player::new(&round, 0, true);
    let mut clicks = Vec::new();
    while round.outcome().is_none() {
        let click = player.play(&round);
        clicks.extend(click.map(|at| (round.tick(), at)));
        round.step(click.map_or(Command::Wait, Command::FlyTo));
    }
    (clicks, round)
}

/// How one try at a level went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Whether the level was won.
    pub cleared: bool,
    /// How long it lasted.
    pub ticks: u32,
    /// The score at its end.
    pub score: u32,
    /// The most animals in one loop.
    pub best_catch: u32,
    /// The wave that it ended in.
    pub wave: u32,
    /// What took each life that was lost.
    pub hit_by: Vec<Figure>,
    /// The ticks for which two animals or fewer were on the field.
    pub tail_ticks: u32,
    /// How many loops ran along both lassos.
    pub joined_loops: u32,
}

/// What a run needs that the round does not keep.
#[derive(Default)]
struct Tally {
    hit_by: Vec<Figure>,
    tail_ticks: u32,
    joined_loops: u32,
}

impl Tally {
    fn watch(&mut self, round: &Round) {
        self.tail_ticks += u32::from(!round.is_waiting() && round.animals_left() <= 2);
        for event in round.events() {
            match event {
                rules::Event::LifeLost { figure, .. } => self.hit_by.push(*figure),
                rules::Event::Joined { .. } => self.joined_loops += 1,
                _ => {}
            }
        }
    }

    fn into_attempt(self, round: &Round) -> Attempt {
        let (Self { hit_by, tail_ticks, joined_loops }, status) = (self, round.status());
        Attempt {
            cleared: matches!(round.outcome(), Some(Outcome::Cleared(_))),
            ticks: round.clock(),
            score: status.score,
            best_catch: status.best_catch,
            wave: status.wave,
            hit_by,
            tail_ticks,
            joined_loops,
        }
    }
}

/// What a bot does with the pointer.
enum Gesture {
    Click(Point),
    Move(Point),
}

/// A round with no screen.
struct HeadlessRound(Round);

impl Game for HeadlessRound {
    fn update(&mut self, tick: &mut Tick) {
        let commands = Crew::default().commands(&tick.input(), self.0.posse(), true);
        self.0.step_all(commands);
    }

    fn draw(&self, _: &mut Screen, _: Moment) {}
}
