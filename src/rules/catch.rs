//! What a closed loop takes, and what that scores.
//!
//! n things score 100 x n x n, doubled if they are two or more and the herd among them is of one kind, times
//! the multiplier. That is one more than the biggest catch of the streak so far. A streak ends with a skunk,
//! a hit or a wait, and a bigger catch allows a longer wait, as the next big one takes time to set up.

use vblank::Point;

use super::creatures::{self, Creature, bosses, gifts, heads};
use super::lasso::{encloses, middle};
use super::tuning::{ticks, tuned};
use super::{Event, Field, Role};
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
}

impl Score {
    pub fn new(brought: u32) -> Self {
        Self { brought, points: 0, multiplier: 1, combo_until: 0, combo_window: 1, best_catch: 0, caught: 0 }
    }

    pub fn break_combo(&mut self) {
        (self.multiplier, self.combo_until) = (1, 0);
    }
}

/// An animal is inside if its centre is, or most of the rest. A boss must be well inside.
fn is_inside(creature: &Creature, outline: &[Point], tick: u32) -> bool {
    let bounds = creature.frame(tick).solid_bounds();
    let (x, y) = (bounds.width / 4, bounds.height / 4);
    let quarters = || {
        [(-x, -y), (x, -y), (-x, y), (x, y)]
            .into_iter()
            .filter(|&offset| encloses(outline, creature.at + offset.into()))
            .count()
    };
    match (encloses(outline, creature.at), creature.role()) {
        (centre, Role::Boss) => centre && quarters() >= 3,
        (centre, _) => centre || quarters() >= 2,
    }
}

impl Field {
    /// Adds points that no multiplier touches.
    pub(crate) fn award(&mut self, at: Point, points: u32) {
        self.score.points = self.score.points.saturating_add(points);
        self.events.push(Event::Scored { at, points, count: 0, multiplier: 1, one_kind: false });
    }

    pub(super) fn close_loop(&mut self, outline: Vec<Point>) {
        let centre = middle(&outline);
        let counts = |creature: &Creature| {
            !creature.gone && (creature.is_catchable() || creature.figure == Figure::Skunk)
        };
        let inside: Vec<usize> = (0..self.creatures.len())
            .filter(|&index| {
                counts(&self.creatures[index]) && is_inside(&self.creatures[index], &outline, self.tick)
            })
            .collect();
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
            None => self.take(&inside, centre),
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

    fn take(&mut self, inside: &[usize], centre: Point) {
        let (mut animals, mut mines, mut first, mut one_kind) = (0, 0, None, true);
        for &index in inside {
            let mut creature = self.creatures[index];
            match (creature.role(), creature.figure) {
                // Already set off by its neighbour.
                _ if creature.gone => {}
                (Role::Boss, _) => self.fight.blows += 1,
                (Role::Bait, _) => creatures::fling_back(&mut creature, self),
                (Role::PickUp, _) => gifts::take(&mut creature, self),
                (_, Figure::Mine) => {
                    (creature.gone, self.creatures[index].gone) = (true, true);
                    mines += 1 + creatures::detonate(creature.at, self);
                }
                (_, Figure::Walrus) if creature.pose != Pose::Tagged => {
                    creature.begin(Pose::Tagged, 0, self.with_leeway(ticks!("walrus.tag")), self);
                    self.events.push(Event::Tagged { at: creature.at });
                }
                (_, figure) => {
                    creature.gone = true;
                    animals += 1;
                    let kind = creature.species().kin.unwrap_or(figure);
                    one_kind &= creature.role() != Role::Herd || *first.get_or_insert(kind) == kind;
                    self.score.caught += heads(figure);
                    self.events.push(Event::Caught { actor: creature.actor(self.tick) });
                }
            }
            self.creatures[index] = creature;
        }
        if mines > 0 {
            self.award(centre + Point::new(0, 10), tuned!("score.mine") as u32 * mines * mines);
        }
        if animals > 0 {
            self.score_catch(centre, animals, one_kind && animals > 1);
        }
        let window = self.with_leeway(ticks!("combo.window") + animals.max(1) * ticks!("combo.extra"));
        if self.tick + window > self.score.combo_until {
            (self.score.combo_until, self.score.combo_window) = (self.tick + window, window);
        }
    }

    fn score_catch(&mut self, at: Point, count: u32, one_kind: bool) {
        let score = &mut self.score;
        let multiplier = score.multiplier;
        let points = (tuned!("score.catch") as u32 * count * count * multiplier) << u32::from(one_kind);
        score.points = score.points.saturating_add(points);
        score.best_catch = score.best_catch.max(count);
        score.multiplier = (count + 1).clamp(multiplier, tuned!("combo.most") as u32);
        self.saucer.beaming_until = self.tick + ticks!("saucer.beam");
        self.events.push(Event::Scored { at, points, count, multiplier, one_kind });
    }
}
