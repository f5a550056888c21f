//! The two human-limited bots. They share their eyes, their hand, their caution and what they know of each
//! boss, and differ only in what they loop: one the nearest animal, the other the most that it can.

use std::f32::consts::TAU;

use vblank::{Point, Rect};

use super::caution::{LAG, duration, is_blocked, risk};
use super::loops::{Circuit, Target, groups, targets};
use super::pair::pincer;
use super::senses::{Eyes, Hand, Sight};
use super::spot::Spot;
use crate::cast::{Figure, Pose};
use crate::rules::{Role, Round};

/// A flight of less risk than this is taken as safe.
const NERVE: f32 = 0.3;
/// How near a corner the saucer should be before the next is clicked.
const CORNER: f32 = 7.0;
/// How far from the best group a stray may be, and still be rounded up.
const ROUND_UP: f32 = 95.0;

/// Clicks to make, and how much they are wanted.
struct Plan {
    clicks: Vec<Spot>,
    appeal: f32,
}

/// What a bot may do with its partner when it next makes a plan.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Duet {
    /// Nothing: it has none, or they keep apart.
    Alone,
    /// Call for a pincer.
    MayCall,
    /// Hand over these clicks, the other half of the pincer that it has just begun.
    Calls(Vec<Spot>),
    /// Fly its half of a pincer.
    Flies,
    /// Wait for the partner to finish the other half.
    Waits,
}

pub(super) struct Player {
    herds: bool,
    pub duet: Duet,
    eyes: Eyes,
    hand: Hand,
    obstacles: Vec<Rect>,
    /// The corners still to click.
    plan: Vec<Spot>,
    /// The tick by which the saucer should have reached the last click, unless something is in its way.
    overdue: u32,
    /// Whether the last plan was a round-up, so that the next is a catch.
    rounded_up: bool,
    /// Sights before this tick may still show animals that the last loop has taken. None until that loop ends.
    fresh_from: Option<u32>,
    last_loop: Vec<Spot>,
    /// Whether the plan would hurt the boss. Any other is dropped for a chance to.
    plan_is_urgent: bool,
}

impl Player {
    pub fn new(round: &Round, seat: usize, herds: bool) -> Self {
        Self {
            herds,
            duet: Duet::Alone,
            eyes: Eyes::new(seat),
            hand: Hand::new(round.setup().seed.wrapping_add(500 * seat as u32)),
            obstacles: crate::rules::no_fly_zones(round.level()).collect(),
            plan: Vec::new(),
            overdue: 0,
            rounded_up: false,
            fresh_from: Some(0),
            last_loop: Vec::new(),
            plan_is_urgent: false,
        }
    }

    /// Drops what it was doing for its half of a pincer.
    pub fn answer(&mut self, clicks: Vec<Spot>) {
        self.plan = clicks;
        self.overdue = 0;
        self.duet = Duet::Flies;
    }

    /// Watches one tick, and perhaps clicks.
    pub fn play(&mut self, round: &Round) -> Option<Point> {
        let sight = self.eyes.watch(round)?;
        let chance = !sight.rival_lasso.is_empty()
            || sight.things.iter().any(|thing| thing.catchable && thing.is_urgent());
        if sight.upset || chance && !self.plan_is_urgent && self.plan.len() > 1 {
            self.plan.clear();
            self.overdue = 0;
        }
        let tick = round.tick();
        if !self.hand.is_ready(tick) {
            return None;
        }
        let at = self.hand.estimate_place(&sight, tick);
        let goal = self.decide(&sight, at, tick)?;
        self.overdue = tick + (duration(at, &[goal]) * 70.0) as u32 + 30;
        self.hand.click(tick, goal)
    }

    fn decide(&mut self, sight: &Sight, at: Spot, tick: u32) -> Option<Spot> {
        let flying_to = self.hand.goal().filter(|goal| goal.distance(at) > CORNER && tick < self.overdue);
        let ahead: Vec<Spot> = flying_to.into_iter().chain(self.plan.iter().copied()).collect();
        // Trouble beyond the next corner may be gone by the time it is reached.
        let safe_ahead =
            risk(sight, at, &ahead[..ahead.len().min(1)]) < NERVE || risk(sight, at, &ahead) < NERVE;
        if flying_to.is_some() && safe_ahead {
            return None;
        }
        let danger = risk(sight, at, flying_to.as_slice());
        if flying_to.is_none() && !self.plan.is_empty() {
            let worth_waiting = if safe_ahead {
                self.plan.len() == 1 && self.awaits_ghosts(sight)
            } else {
                tick < self.overdue + 20
            };
            if worth_waiting && danger < NERVE {
                return None;
            } else if safe_ahead {
                return Some(self.plan.remove(0));
            }
        }
        self.fresh_from.get_or_insert(if ahead.is_empty() { tick } else { 0 });
        self.plan.clear();
        if matches!(self.duet, Duet::Flies | Duet::Waits) {
            self.duet = Duet::Waits;
            return if danger < NERVE { None } else { self.dodge(sight, at, danger) };
        }
        self.plan = match self.choose(sight, at) {
            Some(plan) => plan,
            None => vec![self.dodge(sight, at, danger)?],
        };
        Some(self.plan.remove(0))
    }

    fn awaits_ghosts(&self, sight: &Sight) -> bool {
        let inside = |at: Spot| !self.last_loop.is_empty() && at.inside(&self.last_loop);
        sight.things.iter().any(|thing| thing.pose == Pose::Phased && inside(thing.at))
    }

    /// The most appealing plan that looks safe.
    fn choose(&mut self, sight: &Sight, at: Spot) -> Option<Vec<Spot>> {
        let mut targets = targets(sight, at);
        if Some(sight.tick) < self.fresh_from && !self.last_loop.is_empty() {
            targets.retain(|target| !target.thing.at.inside(&self.last_loop));
        }
        let is_urgent = targets.iter().any(Target::is_urgent) || !sight.rival_lasso.is_empty();
        let call = sight.partner.filter(|_| self.duet == Duet::MayCall && !is_urgent);
        if let Some(pincer) = call.and_then(|partner| pincer(sight, [at, partner], &targets, NERVE)) {
            let [mine, theirs] = pincer.clicks;
            self.duet = Duet::Calls(theirs);
            self.last_loop = pincer.outline;
            self.fresh_from = None;
            return Some(mine);
        }
        // Each of a pair leaves the other what is nearer to it.
        let is_mine = |target: &Target| {
            sight.partner.is_none_or(|partner| target.at.distance(at) < target.at.distance(partner) + 30.0)
        };
        if targets.iter().any(is_mine) {
            targets.retain(is_mine);
        }
        let mut circuits =
            if self.herds { greedy(sight, at, &targets) } else { nearest(sight, at, &targets) };
        circuits.extend(freezing(sight, at));
        // An obstacle bends a loop out of shape, but seldom ruins it.
        circuits
            .iter_mut()
            .filter(|(_, circuit)| is_blocked(&self.obstacles, at, &circuit.clicks))
            .for_each(|(appeal, _)| *appeal *= 0.8);
        circuits.sort_by(|a, b| b.0.total_cmp(&a.0));
        let is_safe = |clicks: &[Spot]| risk(sight, at, clicks) < NERVE;
        let best = circuits
            .into_iter()
            .filter(|(_, circuit)| !circuit.would_be_spoilt(sight))
            .take(40)
            .find(|(_, circuit)| is_safe(&circuit.clicks));

        let mut errands = errands(sight, at);
        if self.herds && !self.rounded_up {
            errands
                .extend(best.iter().flat_map(|(appeal, circuit)| round_up(at, &targets, circuit, *appeal)));
        }
        errands.retain(|errand| {
            best.as_ref().is_none_or(|best| errand.appeal > best.0) && is_safe(&errand.clicks)
        });
        let errand = errands.into_iter().max_by(|a, b| a.appeal.total_cmp(&b.appeal));
        self.rounded_up = errand.is_some();
        if let Some(errand) = errand {
            self.last_loop.clear();
            return Some(errand.clicks);
        }
        let (_, circuit) = best?;
        self.plan_is_urgent =
            targets.iter().any(|target| target.is_urgent() && target.at.inside(&circuit.outline));
        self.last_loop = circuit.outline;
        self.fresh_from = None;
        Some(circuit.clicks)
    }

    /// With no loop to fly: the safest place to go, and of those the nearest to the herd. Nothing, to stay.
    fn dodge(&mut self, sight: &Sight, at: Spot, danger: f32) -> Option<Spot> {
        let herd = sight.things.iter().filter(|thing| thing.role == Role::Herd).map(|thing| thing.at);
        let nearest = herd.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        let lure = nearest.unwrap_or(Spot::new(160.0, 110.0));
        // The angle changes with time, so that a bot with no way forward does not try the same spots for ever.
        let spots = (0..16).map(|turn| {
            (at + Spot::at_angle((turn as f32 + sight.tick as f32 * 0.37) * TAU / 16.0)
                * [45.0, 80.0][turn % 2])
                .on_field()
        });
        let cost = |&spot: &Spot| risk(sight, at, &[spot]) + (spot.distance(lure) - 35.0).abs() / 400.0;
        let open =
            spots.filter(|&spot| !is_blocked(&self.obstacles, at, &[spot])).map(|spot| (cost(&spot), spot));
        let (cost, spot) = open.min_by(|a, b| a.0.total_cmp(&b.0))?;
        self.last_loop.clear();
        (cost < danger || (nearest.is_some() && cost < NERVE)).then_some(spot)
    }
}

/// Loops round one target, the nearer the better. Farther ones are for when the nearest cannot be had.
fn nearest(sight: &Sight, at: Spot, targets: &[Target]) -> Vec<(f32, Circuit)> {
    let appeal = |target: &Target| {
        f32::from(u8::from(target.is_urgent())) * 200.0 + 50.0 / (20.0 + at.distance(target.at))
    };
    let mut targets = targets.to_vec();
    targets.sort_by(|a, b| appeal(b).total_cmp(&appeal(a)));
    let mut circuits = Vec::new();
    for target in targets.iter().take(4) {
        let alone = [Target { berth: target.berth + 8.0, ..*target }];
        let fitting = Circuit::round(at, &alone, 4).filter(|circuit| circuit.perimeter < sight.lasso_length);
        circuits.extend(fitting.map(|circuit| (appeal(target) - circuit.cost() / 1000.0, circuit)));
    }
    circuits
}

/// Loops round groups, by the points they would win each second.
fn greedy(sight: &Sight, at: Spot, targets: &[Target]) -> Vec<(f32, Circuit)> {
    let mut groups = groups(targets, sight.lasso_length);
    let promise = |group: &[Target]| {
        let urgent = group.iter().filter(|target| target.is_urgent()).count();
        (group.len().pow(2) + 500 * urgent) as f32 / (300.0 + at.distance(group[0].at))
    };
    groups.sort_by(|a, b| promise(b).total_cmp(&promise(a)));
    groups.truncate(6);
    let mut singles = targets.to_vec();
    singles.sort_by(|a, b| promise(&[*b]).total_cmp(&promise(&[*a])));
    groups.extend(singles.iter().take(2).map(|&target| vec![Target { berth: target.berth + 8.0, ..target }]));
    let mut circuits = Vec::new();
    for group in &groups {
        let ways =
            (4..=if group.len() > 2 { 5 } else { 4 }).flat_map(|sides| Circuit::round(at, group, sides));
        let fitting = ways.filter(|circuit| circuit.perimeter < sight.lasso_length - 12.0);
        circuits.extend(fitting.map(|circuit| (circuit.worth(targets) / circuit.cost(), circuit)));
    }
    circuits
}

/// A flight round the far side of the strays near a catch, which shy from the saucer and so join it.
fn round_up(at: Spot, targets: &[Target], catch: &Circuit, appeal: f32) -> Option<Plan> {
    let middle = Spot::mean(&catch.outline);
    let is_stray = |target: &&Target| {
        target.thing.role == Role::Herd
            && target.at.distance(middle) < ROUND_UP
            && !target.at.inside(&catch.outline)
    };
    let mut behind: Vec<Spot> = targets
        .iter()
        .filter(is_stray)
        .map(|stray| (stray.at + (stray.at - middle).unit() * 20.0).on_field())
        .collect();
    if targets.iter().any(Target::is_urgent) {
        return None;
    }
    let bearing = |spot: Spot| {
        (at - middle).cross(spot - middle).atan2((at - middle).dot(spot - middle)).rem_euclid(TAU)
    };
    behind.sort_by(|&a, &b| bearing(a).total_cmp(&bearing(b)));
    behind.dedup_by(|a, b| a.distance(*b) < 25.0);
    // Cutting across the herd would scatter it.
    let mut from = at;
    let clicks: Vec<Spot> = behind
        .into_iter()
        .take_while(|&to| middle.distance_to_line(std::mem::replace(&mut from, to), to) > 30.0)
        .collect();
    (!clicks.is_empty()).then_some(Plan { clicks, appeal: appeal + 0.01 })
}

/// Against the icebreaker, with no ice laid: wide loops anywhere.
fn freezing(sight: &Sight, at: Spot) -> Vec<(f32, Circuit)> {
    let ship = sight.things.iter().find(|thing| thing.figure == Figure::Icebreaker && sight.snare.is_none());
    let spots =
        [Spot::new(90.0, 75.0), Spot::new(230.0, 75.0), Spot::new(90.0, 125.0), Spot::new(230.0, 125.0)];
    let mut circuits = Vec::new();
    for (&thing, spot) in ship.into_iter().flat_map(|ship| spots.map(|spot| (ship, spot))) {
        let open_water = [Target { thing, at: spot, berth: 30.0 }];
        circuits.extend(Circuit::round(at, &open_water, 4).map(|circuit| (20.0 / circuit.seconds, circuit)));
    }
    circuits
}

/// Flights that are no loops: for a pick-up, to shoo a skunk, behind the ice, or across the rival's lasso.
fn errands(sight: &Sight, at: Spot) -> Vec<Plan> {
    let mut plans = Vec::new();
    let mut fly = |to: Spot, appeal: f32| plans.push(Plan { clicks: vec![to.on_field()], appeal });
    for thing in &sight.things {
        match (thing.figure, sight.snare) {
            (Figure::Icebreaker, Some(ice)) => fly(ice + (ice - thing.at).unit() * 45.0, 60.0),
            (Figure::Skunk, _) => fly(thing.after(LAG), 0.001),
            _ if thing.role == Role::PickUp && (20.0..130.0).contains(&thing.at.distance(at)) => {
                fly(thing.at, 30.0)
            }
            _ => {}
        }
    }
    for knot in sight.rival_lasso.iter().rev().step_by(6).map(|&knot| Spot::from(knot)) {
        fly(knot + (knot - at).unit() * 6.0, 100.0 - knot.distance(at) / 10.0);
    }
    plans
}
