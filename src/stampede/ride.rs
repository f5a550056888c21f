//! One stampede in play: the saucers, their catches and the count of heads.

use vblank::{Point, Rng, Vec2, polygon_contains};

use super::dam::Dam;
use super::herd::{Coat, Fright, Herd, Runner, Surroundings};
use super::trail::Trail;
use super::{CAMERA_SPEED, FINE};
use crate::checksum::Checksum;
use crate::rules::{Command, LoopEnd, Players, Posse, TICKS_PER_SECOND, World, middle};

/// How long a stampede lasts.
pub const TICKS: u32 = 45 * TICKS_PER_SECOND;
/// The heads that a golden animal counts for.
pub const GOLDEN_HEADS: u32 = 5;
/// Shorter than in a level, since the camera has pulled back.
const LASSO_LENGTH: i32 = 310;
/// The ticks for which a column of light stands, and the herd bolts past it.
const COLUMN_TICKS: u32 = 150;
const START: Point = Point::new(200, 62);
/// What each head pays the run.
pub const POINTS_A_HEAD: u32 = 10;

/// What a count of heads earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// From the least.
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The heads that it takes.
    pub const fn heads(self) -> u32 {
        match self {
            Self::Bronze => 200,
            Self::Silver => 450,
            Self::Gold => 750,
        }
    }

    /// Its name, with a capital.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
        }
    }

    /// The best that so many heads earn.
    pub fn earned(heads: u32) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| heads >= medal.heads())
    }
}

/// A loop that was closed, full or empty.
#[derive(Clone, Debug)]
pub struct Catch {
    /// When.
    pub tick: u32,
    /// The loop.
    pub outline: Vec<Point>,
    /// Whether it closed.
    pub end: LoopEnd,
    /// Its middle, where the column of light stands.
    pub centre: Point,
    /// What was in it.
    pub animals: Vec<Runner>,
}

impl Catch {
    /// What it counts for.
    pub fn heads(&self) -> u32 {
        self.animals.iter().map(|animal| if animal.coat == Coat::Golden { GOLDEN_HEADS } else { 1 }).sum()
    }
}

fn is_inside(outline: &[Point], runner: &Runner) -> bool {
    // The body is a little above the feet.
    polygon_contains(outline, runner.at() - Point::new(0, 2))
}

/// One stampede in play. The same world, seed and commands always give the same ride.
#[derive(Clone)]
pub struct Stampede {
    world: World,
    trail: Trail,
    herd: Herd,
    posse: Posse,
    dam: Dam,
    /// Those whose columns of light still stand.
    catches: Vec<Catch>,
    tick: u32,
    heads: u32,
    best_catch: u32,
}

impl Stampede {
    /// A stampede at tick 0, with the herd already on the screen.
    pub fn new(world: World, seed: u32, players: Players) -> Self {
        let mut rng = Rng::new(seed.into());
        let trail = Trail::new(world, &mut rng);
        Self {
            world,
            herd: Herd::new(&trail, rng),
            trail,
            posse: Posse::new(players, START),
            dam: Dam::new(),
            catches: Vec::new(),
            tick: 0,
            heads: 0,
            best_catch: 0,
        }
    }

    /// Plays one tick, unless it is over.
    pub fn step(&mut self, commands: [Command; 2]) {
        if self.is_over() {
            return;
        }
        self.tick += 1;
        self.catches.retain(|catch| self.tick - catch.tick < COLUMN_TICKS);
        self.posse.obey(commands);
        self.posse.fly(Vec2::ZERO);
        self.run_herd();
        let holds_something =
            |outline: &[Point]| self.herd.runners().iter().any(|runner| is_inside(outline, runner));
        for closed in self.posse.trail(LASSO_LENGTH, holds_something) {
            let takes = closed.end == LoopEnd::Closed;
            let animals = self.herd.take(|runner| takes && is_inside(&closed.outline, runner));
            if !animals.is_empty() {
                self.posse.beam(closed.by, self.tick);
            }
            let catch = Catch {
                tick: self.tick,
                centre: middle(&closed.outline),
                outline: closed.outline,
                end: closed.end,
                animals,
            };
            self.heads += catch.heads();
            self.best_catch = self.best_catch.max(catch.heads());
            self.catches.push(catch);
        }
    }

    fn run_herd(&mut self) {
        self.dam.clear();
        let mut frights = Vec::new();
        for saucer in self.posse.saucers() {
            self.dam.add(saucer.lasso.knots());
            frights.push(Fright { at: saucer.at, radius: 22, force: 420 });
        }
        let columns: Vec<Point> = self.columns().collect();
        let around = Surroundings {
            trail: &self.trail,
            scroll: self.scroll() / FINE,
            dam: &self.dam,
            frights: &frights,
            columns: &columns,
        };
        self.herd.step(self.tick, &around);
    }

    /// Where it is.
    pub fn world(&self) -> World {
        self.world
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// Whether the time is up.
    pub fn is_over(&self) -> bool {
        self.tick >= TICKS
    }

    /// How far the camera has gone, in 256ths of a pixel.
    pub fn scroll(&self) -> i32 {
        self.tick as i32 * CAMERA_SPEED
    }

    /// The land.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// The animals on the screen and just off it.
    pub fn runners(&self) -> &[Runner] {
        self.herd.runners()
    }

    /// How many animals there have been.
    pub fn herd_size(&self) -> u32 {
        self.herd.born()
    }

    /// The saucers.
    pub fn posse(&self) -> &Posse {
        &self.posse
    }

    /// The loops that were closed in this tick.
    pub fn fresh_catches(&self) -> impl Iterator<Item = &Catch> {
        self.catches.iter().filter(|catch| catch.tick == self.tick)
    }

    /// Where columns of light stand.
    pub fn columns(&self) -> impl Iterator<Item = Point> {
        self.catches.iter().filter(|catch| !catch.animals.is_empty()).map(|catch| catch.centre)
    }

    /// The count so far.
    pub fn heads(&self) -> u32 {
        self.heads
    }

    /// A digest of the count, and of where every animal is.
    pub fn checksum(&self) -> u64 {
        let mut digest = Checksum::EMPTY;
        digest.number(self.heads);
        for runner in self.runners() {
            digest.number(runner.position.x);
            digest.number(runner.position.y);
        }
        digest.0
    }

    /// The most heads in one loop.
    pub fn best_catch(&self) -> u32 {
        self.best_catch
    }
}
