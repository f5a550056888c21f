//! What a closed loop takes, and what that scores.
//!
//! n things score 100 x n x n, doubled if they are two or more and the herd among them is of one kind, doubled
//! again if two lassos made the loop, times the multiplier. That is one more than the biggest catch of the streak so far. A streak ends with a skunk,
//! a hit or a wait, and a bigger catch allows a longer wait, as the next big one takes time to set up.

use vblank::{Point, polygon_contains};

use super::creatures::{self, Creature, Looped, bosses, gifts, heads};
use super::lasso::middle;
use super::tuning::{ticks, tuned};
use super::{Event, Field, Loop, LoopEnd, Miss, Player, Role};
use crate::cast::{Figure, Pose};

#[derive(Clone, Debug)]
pub(super) struct Score {
    pub brought: u32,
    /// Won in this round.
    pub points: u32,
    pub multiplier: u32,
    pub combo_until: u32,
    /// The ticks that the streak was last given.
    pub combo_window: u32,
    pub best_catch: u32,
    /// Towards the quota.
    pub caught: u32,
    /// How many of each kind were beamed up.
    pub haul: Vec<(Figure, u32)>,
}

impl Score {
    pub fn new(brought: u32) -> Self {
        Self {
            brought,
            points: 0,
            multiplier: 1,
            combo_until: 0,
            combo_window: 1,
            best_catch: 0,
            caught: 0,
            haul: Vec::new(),
        }
    }

    pub fn break_combo(&mut self) {
        self.multiplier = 1;
        self.combo_until = 0;
    }
}

/// An animal is inside if its centre is, or most of the rest. A boss must be well inside.
fn is_inside(creature: &Creature, outline: &[Point], tick: u32) -> bool {
    let bounds = creature.frame(tick).solid_bounds();
    let (x, y) = (bounds.width / 4, bounds.height / 4);
    let quarters = || {
        [(-x, -y), (x, -y), (-x, y), (x, y)]
            .into_iter()
            .filter(|&offset| polygon_contains(outline, creature.at + offset.into()))
            .count()
    };
    match (polygon_contains(outline, creature.at), creature.role()) {
        (centre, Role::Boss) => centre && quarters() >= 3,
        (centre, _) => centre || quarters() >= 2,
    }
}

/// Which of the creatures a loop takes, or is spoilt by.
fn within(creatures: &[Creature], outline: &[Point], tick: u32) -> impl Iterator<Item = usize> {
    (0..creatures.len()).filter(move |&index| {
        let creature = &creatures[index];
        let counts = !creature.gone && (creature.is_catchable() || creature.figure == Figure::Skunk);
        counts && is_inside(creature, outline, tick)
    })
}

impl Field {
    /// Adds points that no multiplier touches.
    pub(crate) fn award(&mut self, at: Point, points: u32) {
        self.score.points = self.score.points.saturating_add(points);
        self.events.push(Event::Scored { at, points, count: 0, multiplier: 1, one_kind: false });
    }

    /// Lays the lassos, and settles each loop that this makes.
    pub(super) fn trail_lassos(&mut self) {
        if self.tick >= self.score.combo_until {
            self.score.break_combo();
        }
        let length = self.lasso_length();
        let Self { posse, creatures, fight, tick, .. } = self;
        let holds = |outline: &[Point]| {
            within(creatures, outline, *tick).next().is_some()
                || bosses::would_freeze(outline, creatures, fight)
        };
        for found in posse.trail(length, holds) {
            match found.end {
                LoopEnd::Closed => self.close_loop(found),
                LoopEnd::TooLong => {
                    self.events.push(Event::Missed { why: Miss::TooLong, outline: found.outline })
                }
                LoopEnd::Empty => self.events.push(match self.reason_for_miss(&found.outline) {
                    Some(why) => Event::Missed { why, outline: found.outline },
                    None => Event::LoopClosed { outline: found.outline, count: 0 },
                }),
            }
        }
    }

    /// Why a loop held nothing, if it is not plain to see.
    fn reason_for_miss(&self, outline: &[Point]) -> Option<Miss> {
        let reason = |creature: &Creature| match (creature.role(), creature.species().looped) {
            (Role::Herd, _) => Some(Miss::OutOfReach),
            (Role::Boss, _) if creature.is_catchable() => Some(Miss::TooTight),
            (_, Looped::WhenDazed) => Some(Miss::NotDazed),
            (Role::Boss | Role::Threat, Looped::Never) if creature.species().deadly => Some(Miss::Armoured),
            (_, Looped::Never | Looped::Always) => None,
        };
        let inside =
            self.creatures.iter().filter(|creature| polygon_contains(outline, creature.at)).find_map(reason);
        inside.or(bosses::wants_ice(&self.creatures, &self.fight).then_some(Miss::TooSmallToFreeze))
    }

    fn close_loop(&mut self, Loop { outline, by, joined, .. }: Loop) {
        let centre = middle(&outline);
        let inside: Vec<usize> = within(&self.creatures, &outline, self.tick).collect();
        let skunk = inside
            .iter()
            .map(|&index| self.creatures[index])
            .find(|creature| creature.figure == Figure::Skunk);
        bosses::freeze(&outline, self);
        self.events.push(Event::LoopClosed {
            outline,
            count: if skunk.is_some() { 0 } else { inside.len() as u32 },
        });
        match skunk {
            Some(skunk) => self.spoil(&inside, skunk.at),
            None if inside.is_empty() => {}
            None => {
                self.events.extend(joined.then_some(Event::Joined { at: centre }));
                self.take(&inside, centre, by, joined);
            }
        }
    }

    /// Everything in the loop runs from the smell, and the skunk keeps to itself for a while.
    fn spoil(&mut self, inside: &[usize], at: Point) {
        self.events.push(Event::Spoiled { at });
        self.score.break_combo();
        for &index in inside {
            let creature = &mut self.creatures[index];
            creature.head((creature.at - at).into());
            creature.fright = ticks!("skunk.sulk");
        }
    }

    fn take(&mut self, inside: &[usize], centre: Point, by: Player, joined: bool) {
        let mut animals = 0;
        let mut mines = 0;
        let mut first = None;
        let mut one_kind = true;
        for &index in inside {
            let mut creature = self.creatures[index];
            match (creature.role(), creature.figure) {
                // Already set off by its neighbour.
                _ if creature.gone => {}
                (Role::Boss, _) => self.fight.blows += 1,
                (Role::Bait, _) => creatures::fling_back(&mut creature, self),
                (Role::PickUp, _) => gifts::take(&mut creature, self),
                (_, Figure::Mine) => {
                    creature.gone = true;
                    self.creatures[index].gone = true;
                    mines += 1 + creatures::detonate(creature.at, self);
                }
                (_, Figure::Walrus) if creature.pose != Pose::Tagged => {
                    creature.begin(Pose::Tagged, 0, self.with_leeway(ticks!("walrus.tag")), self);
                    self.events.push(Event::Tagged { at: creature.at });
                }
                (_, figure) => {
                    animals += 1;
                    let kind = creature.species().kin.unwrap_or(figure);
                    one_kind &= creature.role() != Role::Herd || *first.get_or_insert(kind) == kind;
                    self.beam_up(&mut creature, by);
                }
            }
            self.creatures[index] = creature;
        }
        if mines > 0 {
            self.award(centre + Point::new(0, 10), tuned!("score.mine") as u32 * mines * mines);
        }
        if animals > 0 {
            self.score_catch(centre, animals, one_kind && animals > 1, joined);
        }
        let window = self.with_leeway(ticks!("combo.window") + animals.max(1) * ticks!("combo.extra"));
        if self.tick + window > self.score.combo_until {
            self.score.combo_until = self.tick + window;
            self.score.combo_window = window;
        }
    }

    fn beam_up(&mut self, creature: &mut Creature, by: Player) {
        creature.gone = true;
        self.score.caught += heads(creature.figure);
        match self.score.haul.iter_mut().find(|(figure, _)| *figure == creature.figure) {
            Some((_, count)) => *count += 1,
            None => self.score.haul.push((creature.figure, 1)),
        }
        self.posse.beam(by, self.tick);
        self.events.push(Event::Caught { actor: creature.actor(self.tick), by });
    }

    /// Beams up a stray that has come to a saucer, for the least that a catch scores.
    pub(super) fn take_stray(&mut self, stray: &mut Creature, by: Player) {
        self.beam_up(stray, by);
        self.award(stray.at, tuned!("score.catch") as u32);
    }

    fn score_catch(&mut self, at: Point, count: u32, one_kind: bool, joined: bool) {
        let score = &mut self.score;
        let multiplier = score.multiplier;
        let bonus = if one_kind { 2 } else { 1 } * if joined { 2 } else { 1 };
        let points = (count * count).saturating_mul(tuned!("score.catch") as u32 * multiplier * bonus);
        score.points = score.points.saturating_add(points);
        score.best_catch = score.best_catch.max(count);
        score.multiplier = (count + 1).clamp(multiplier, tuned!("combo.most") as u32);
        self.events.push(Event::Scored { at, points, count, multiplier, one_kind });
    }
}
