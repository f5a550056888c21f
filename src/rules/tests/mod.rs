//! Tests of whole rounds that need to set the field up by hand. Those that only play are in tests/game/.

mod behaviour;
mod bosses;
mod catching;
mod fairness;
mod flying;
mod landmarks;
mod layout;
mod posse;
mod reach;
mod records;
mod soak;

use std::sync::Arc;

use vblank::Point;

use super::{Command, Course, Event, Level, Round, Setup};
use crate::cast::{Figure, Pose};
use crate::rules::creatures::Creature;

/// A level with no props.
const OPEN_FIELD: u8 = 6;

/// A round with nothing on its field and nothing to come, which keeps its events.
struct Pen {
    round: Round,
    events: Vec<Event>,
}

impl Pen {
    fn on(course: Course, seed: u32) -> Self {
        Self::emptied(Setup { course, ..Setup::practice(1, seed) })
    }

    fn emptied(setup: Setup) -> Self {
        let mut round = Round::new(setup);
        round.field.creatures.iter_mut().for_each(|creature| creature.gone = true);
        round.field.remove_departed();
        round.waves.begun = u32::MAX;
        Self::started(round)
    }

    /// A round whose clock is running. A boss's field is cleared of its landmarks.
    fn started(mut round: Round) -> Self {
        round.field.clock = 1;
        if round.level().is_boss() {
            Arc::make_mut(&mut round.field.level).landmarks.clear();
        }
        Self { round, events: Vec::new() }
    }

    /// A level of these lines, under way.
    fn custom(lines: &str) -> Self {
        let level = Level::from_text(&format!("star-rustler level 1\n{lines}")).unwrap();
        Self::started(Round::new(Setup { course: Course::Custom(level.into()), ..Setup::practice(1, 1) }))
    }

    fn new() -> Self {
        Self::on(Course::Level(OPEN_FIELD), 1)
    }

    fn add(&mut self, figure: Figure, at: (i32, i32)) -> u32 {
        self.round.field.add(figure, at.into()).id
    }

    fn find(&self, id: u32) -> Option<Creature> {
        self.round.field.creatures.iter().find(|creature| creature.id == id).copied()
    }

    #[track_caller]
    fn get(&self, id: u32) -> Creature {
        self.find(id).expect("the creature has left the field")
    }

    fn edit(&mut self, id: u32) -> &mut Creature {
        self.round.field.creatures.iter_mut().find(|creature| creature.id == id).unwrap()
    }

    /// Holds every walker where it is, from now on.
    fn freeze(&mut self) {
        self.round.field.frozen_until = 1 << 20;
    }

    fn step(&mut self, command: Command) {
        self.round.step(command);
        self.events.extend_from_slice(self.round.events());
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(Command::Wait));
    }

    /// Waits for something that must come within a minute.
    #[track_caller]
    fn until(&mut self, mut done: impl FnMut(&Self) -> bool) {
        for _ in 0..4200 {
            if done(self) {
                return;
            }
            self.step(Command::Wait);
        }
        panic!("it never happened");
    }

    #[track_caller]
    fn until_posed(&mut self, id: u32, pose: Pose) {
        self.until(|pen| pen.get(id).pose == pose);
    }

    #[track_caller]
    fn fly(&mut self, corners: &[(i32, i32)]) {
        for &corner in corners {
            self.step(Command::FlyTo(corner.into()));
            self.until(|pen| pen.round.target().is_none());
        }
    }

    /// Goes somewhere, and drops the lasso laid on the way.
    fn go(&mut self, to: (i32, i32)) {
        self.fly(&[to]);
        self.round.field.posse.saucers_mut()[0].lasso.clear();
    }

    /// Flies a square that reaches `half` from a centre.
    fn circle(&mut self, centre: impl Into<Point>, half: i32) {
        let Point { x, y } = centre.into();
        self.go((x - half, y + half));
        self.fly(&[(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]);
    }

    /// Gives lives enough that hits do not end the test.
    fn shrug_off_hits(&mut self) {
        self.round.field.lives = 200;
    }

    fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    fn score(&self) -> u32 {
        self.round.status().score
    }
}

/// Whether a pen has seen an event of this pattern.
macro_rules! saw {
    ($pen:expr, $pattern:pat) => {
        $pen.count(|event| matches!(event, $pattern)) > 0
    };
}
use saw;
