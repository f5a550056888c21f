//! The pilot of the attract demo: it boxes in the thickest part of the herd, and steps out of the way of
//! what it sees coming. It plays well enough to show what the game is.

use vblank::{Point, Rect, Rng, Vec2};

use super::creatures::Creature;
use super::{Command, FIELD, Role, Round, Shape, gap_squared};

/// The ticks that it takes over each decision, so as to look like a player.
const THINKING: u32 = 6;
/// Animals within this of the one it picks go in the same loop.
const REACH: i32 = 42;

/// Flies a round by itself.
#[derive(Clone, Debug)]
pub struct Autopilot {
    rng: Rng,
    /// The corners still to fly to, the next last.
    corners: Vec<Point>,
    /// The tick by which it gives up on a corner.
    patience: u32,
}

impl Autopilot {
    /// A pilot whose whims follow from `seed`.
    pub fn new(seed: u32) -> Self {
        Self { rng: Rng::new(seed.into()), corners: Vec::new(), patience: 0 }
    }

    /// What it does in the next tick.
    pub fn command(&mut self, round: &Round) -> Command {
        if !round.tick().is_multiple_of(THINKING) {
            return Command::Wait;
        }
        let at = round.field.saucers()[0].at;
        let soon =
            |to: Point| at + Vec2::from(to - at).with_length(gap_squared(at, to).isqrt().min(28)).round();
        if is_perilous(round, soon(round.target().unwrap_or(at))) {
            self.corners.clear();
            let mut ways = (0..12).map(|_| FIELD.clamp(at + Vec2::polar(self.rng.angle(), 50).round()));
            return ways
                .find(|&to| !is_perilous(round, soon(to)) && !is_perilous(round, to))
                .map_or(Command::Wait, Command::FlyTo);
        }
        if round.target().is_some() && round.tick() < self.patience {
            return Command::Wait;
        }
        if self.corners.is_empty() {
            self.plan(round, at);
        }
        self.patience = round.tick() + 100;
        self.corners.pop().map_or(Command::Wait, Command::FlyTo)
    }

    fn plan(&mut self, round: &Round, at: Point) {
        let prey = || {
            round
                .field
                .creatures
                .iter()
                .filter(|creature| creature.is_catchable() && !creature.is_dangerous(round.tick()))
        };
        let ahead = |creature: &Creature| creature.at + (creature.heading * creature.speed.min(20)).round();
        let appeal = |spot: Point| {
            60 * prey().filter(|other| other.is_within(REACH, spot)).count() as i32
                - gap_squared(spot, at).isqrt()
        };
        let Some(best) = prey()
            .max_by_key(|creature| appeal(creature.at) + 500 * i32::from(creature.role() != Role::Herd))
        else {
            return;
        };
        let group = prey().filter(|other| other.is_within(REACH, best.at));
        let area = group
            .fold(Rect::at(ahead(best), (1, 1)).grown(8), |area, other| {
                area.union(Rect::at(ahead(other), (1, 1)))
            })
            .grown(16);
        let corners = [
            (area.x, area.y),
            (area.right(), area.y),
            (area.right(), area.bottom()),
            (area.x, area.bottom()),
        ]
        .map(|corner| FIELD.clamp(corner));
        let first = (0..4).min_by_key(|&corner| gap_squared(corners[corner], at)).unwrap_or(0);
        self.corners.extend((0..=4).map(|turn| corners[(first + turn) % 4]));
    }
}

fn is_perilous(round: &Round, spot: Point) -> bool {
    let near = |other: Point, reach: i32| gap_squared(spot, other) < reach * reach;
    let mut threats = round.field.creatures.iter().filter(|creature| creature.is_dangerous(round.tick()));
    threats.any(|threat| {
        near(
            threat.at + (threat.heading * threat.speed / 5).round(),
            if threat.role() == Role::Boss { 50 } else { 32 },
        )
    }) || round.telegraphs().filter(|warning| warning.progress > 100).any(|warning| match warning.shape {
        Shape::Line { from, to, width } => {
            (0..=24).any(|step| near(from + (Vec2::from(to - from) * step / 24).round(), width / 2 + 16))
        }
        Shape::Circle { centre, radius } => near(centre, radius + 16),
        _ => false,
    })
}
