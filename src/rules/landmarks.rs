//! What landmarks do in play. Those that keep a beat count it on the clock, so they too wait for the player.

use vblank::{Angle, Point, Vec2, line_points};

use super::creatures::{Creature, Gait, State, walks};
use super::tuning::{ticks, tuned};
use super::{Event, Field, Landmark, LandmarkKind, Role, Shape, Telegraph, gap_squared};
use crate::cast::{Figure, Pose};

/// From a creature's hotspot down to about its feet.
const FEET: Point = Point::new(0, 5);

/// Where a gate, a wire or a geyser is in its beat. Each share goes from 0 to 255.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// Shut, dead or quiet.
    Resting,
    /// About to act.
    Warning(u8),
    /// Open, live or erupting.
    Acting(u8),
}

impl Landmark {
    /// Where it is in its beat at this time on the clock.
    pub fn beat(&self, clock: u32) -> Beat {
        let (rest, act) = match self.kind {
            LandmarkKind::Gate => (ticks!("gate.shut"), ticks!("gate.open")),
            LandmarkKind::Wire => (ticks!("wire.rest"), ticks!("wire.live")),
            LandmarkKind::Geyser => (ticks!("geyser.rest"), ticks!("geyser.spout")),
            _ => return Beat::Resting,
        };
        let warn = ticks!("landmark.warn");
        // Gates keep time together. The others take turns, from left to right.
        let lag = if self.kind == LandmarkKind::Gate { 0 } else { self.from.x as u32 * rest / 320 };
        let Some(time) = (clock.saturating_sub(lag) % (rest + warn + act)).checked_sub(rest) else {
            return Beat::Resting;
        };
        match time.checked_sub(warn) {
            None => Beat::Warning((time * 255 / warn) as u8),
            Some(time) => Beat::Acting((time * 255 / act) as u8),
        }
    }

    /// From a sweep's hub to the tip of its arm, at this time on the clock.
    pub fn arm(&self, clock: u32) -> Vec2 {
        let lap = ticks!("sweep.lap");
        let turned = Angle::turns((clock % lap) as i32, lap as i32);
        Vec2::polar(Vec2::from(self.to - self.from).angle() + turned, self.radius())
    }

    fn telegraph(&self, clock: u32) -> Option<Telegraph> {
        let shape = match self.kind {
            LandmarkKind::Wire => Shape::Line { from: self.from, to: self.to, width: 8 },
            LandmarkKind::Geyser => Shape::Circle { centre: self.from, radius: self.radius() },
            _ => return None,
        };
        match self.beat(clock) {
            Beat::Resting => None,
            Beat::Warning(progress) => Some(Telegraph { shape, progress }),
            Beat::Acting(_) => Some(Telegraph { shape, progress: 255 }),
        }
    }

    /// How it carries a walker, in pixels a second.
    fn current(&self, walker: &Creature, clock: u32) -> Vec2 {
        let feet = walker.at + FEET;
        let outwards = Vec2::from(feet - self.from);
        let is_wading = || self.is_beside(feet, Self::HALF_WIDTH);
        match self.kind {
            LandmarkKind::Creek if is_wading() => self.direction() * tuned!("creek.speed"),
            LandmarkKind::Conveyor if is_wading() => self.direction() * tuned!("conveyor.speed"),
            LandmarkKind::Whirl if self.surrounds(feet) && !walker.is_within(10, self.from - FEET) => {
                outwards.rotated(Angle::QUARTER).with_length(tuned!("whirl.speed"))
                    - outwards.with_length(tuned!("whirl.pull"))
            }
            LandmarkKind::Sweep => {
                let arm = Self { to: self.from + self.arm(clock).round(), ..*self };
                let is_ahead = arm.is_beside(walker.at, 14) && arm.along_and_across(walker.at).1 > 0;
                let speed = if is_ahead { tuned!("sweep.push") } else { 0 };
                (arm.direction() + arm.direction().rotated(Angle::QUARTER) * 2).with_length(speed)
            }
            _ => Vec2::ZERO,
        }
    }

    /// The per cent of its speed that a creature has here.
    fn footing(&self, creature: &Creature) -> i32 {
        match self.kind {
            LandmarkKind::Mud if self.surrounds(creature.at + FEET) => tuned!("mud.pace"),
            LandmarkKind::Ice if creature.role() == Role::Herd && self.surrounds(creature.at + FEET) => {
                tuned!("ice.pace")
            }
            _ => 100,
        }
    }
}

fn is_on_the_ground(creature: &Creature) -> bool {
    let is_clear = creature.state == State::Straying || matches!(creature.pose, Pose::Hop | Pose::Phased);
    creature.species().gait != Gait::Flies && !is_clear
}

impl Field {
    pub(super) fn landmark_warnings(&self) -> impl Iterator<Item = Telegraph> {
        self.level.landmarks.iter().filter_map(|landmark| landmark.telegraph(self.clock))
    }

    /// How the ground carries a walker, in pixels a second. An attack keeps to the line that announced it.
    pub(super) fn current_under(&self, walker: &Creature) -> Vec2 {
        if self.is_waiting() || walker.warning.is_some() || !is_on_the_ground(walker) {
            return Vec2::ZERO;
        }
        let currents = self.level.landmarks.iter().map(|landmark| landmark.current(walker, self.clock));
        currents.fold(Vec2::ZERO, |sum, current| sum + current)
    }

    /// The per cent of its speed that the ground leaves a creature.
    pub(super) fn footing_under(&self, creature: &Creature) -> i32 {
        let footings = self.level.landmarks.iter().map(|landmark| landmark.footing(creature));
        footings.filter(|_| is_on_the_ground(creature)).find(|&footing| footing != 100).unwrap_or(100)
    }

    pub(super) fn step_landmarks(&mut self) {
        for index in 0..self.level.landmarks.len() {
            let landmark = self.level.landmarks[index];
            let is_acting = |clock| matches!(landmark.beat(clock), Beat::Acting(_));
            let acts = is_acting(self.clock);
            let acted = is_acting(self.clock.saturating_sub(1));
            if acts && !acted {
                self.events.push(Event::Triggered { kind: landmark.kind, at: landmark.from });
            }
            match landmark.kind {
                LandmarkKind::Gate => self.bodies.set_gates_open(acts),
                LandmarkKind::Wire if acts => self.electrify(landmark),
                LandmarkKind::Geyser if acts => self.erupt(landmark),
                LandmarkKind::Sweep => {
                    self.cut_along(landmark.from, landmark.from + landmark.arm(self.clock).round())
                }
                LandmarkKind::Spring => self.lure(landmark.from, tuned!("spring.sight")),
                LandmarkKind::Burrow => self.tunnel(landmark),
                LandmarkKind::Wire | LandmarkKind::Geyser | LandmarkKind::Fence => {}
                LandmarkKind::Creek | LandmarkKind::Conveyor | LandmarkKind::Whirl => {}
                LandmarkKind::Mud | LandmarkKind::Ice => {}
            }
        }
    }

    fn cut_along(&mut self, from: Point, to: Point) {
        line_points(from, to).step_by(4).for_each(|blade| self.cut_lasso(blade, 4));
    }

    fn electrify(&mut self, wire: Landmark) {
        self.cut_along(wire.from, wire.to);
        for &player in self.players.all() {
            if wire.is_beside(self.saucers()[player.index()].at, tuned!("wire.reach")) {
                self.hit_saucer(player, Figure::Plasma);
            }
        }
    }

    fn erupt(&mut self, geyser: Landmark) {
        self.scorch(Figure::Shell, geyser.from, geyser.radius());
        let is_caught_in_it = |walker: &&mut Creature| {
            walks(walker.figure)
                && walker.warning.is_none()
                && walker.is_within(geyser.radius() + 8, geyser.from)
        };
        for walker in self.creatures.iter_mut().filter(is_caught_in_it) {
            walker.head((walker.at - geyser.from).into());
            walker.shove = walker.heading * tuned!("geyser.push");
        }
    }

    /// Turns the calm animals within `sight` towards a spot.
    fn lure(&mut self, spot: Point, sight: i32) {
        let is_calm = |animal: &Creature| animal.fright == 0 && animal.state == State::Plain;
        for animal in self.creatures.iter_mut().filter(|animal| animal.role() == Role::Herd) {
            if is_calm(animal) && animal.is_within(sight, spot) {
                animal.steer_for(spot - FEET, tuned!("spring.pull"));
            }
        }
    }

    fn tunnel(&mut self, burrow: Landmark) {
        self.lure(burrow.from, tuned!("burrow.sight"));
        for index in 0..self.creatures.len() {
            let mut animal = self.creatures[index];
            let is_at_the_hole = gap_squared(animal.at + FEET, burrow.from) < 10 * 10;
            if is_at_the_hole
                && animal.role() == Role::Herd
                && animal.state == State::Plain
                && !self.holds(&animal)
            {
                self.teleport(&mut animal, burrow.to - FEET);
                self.creatures[index] = animal;
            }
        }
    }
}
