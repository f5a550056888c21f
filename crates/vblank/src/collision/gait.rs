//! What a body does beyond plain steps: how it walks or slips round corners, and what it finds underfoot.

use super::pairs::{END, encloses};
use super::sweep::{DOWN, Sweeper};
use super::{Body, Ledges, Platforms, WalkLimits};
use crate::{Point, Rect};

pub(crate) static PLATFORMS: Platforms = Platforms {
    widen: |sweeper| sweeper.widen_for_gaits(),
    spread: |sweeper| sweeper.widen_for_carriers(),
    begin: |sweeper| sweeper.keep_footing(),
    step: |sweeper, index, step| sweeper.roam(index, step),
    lands: |sweeper, index, body, other| sweeper.lands(index, body, other),
    finish: |sweeper| sweeper.find_footing(),
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gait {
    pub body: u32,
    pub walk: Option<WalkLimits>,
    /// How far it goes aside to get round a corner that stops it going across, and up or down.
    pub corner_slide: [i32; 2],
    /// It takes no step across that leads over a ledge.
    pub minds_ledges: bool,
    /// The caller gives that of the last tick, and gets this one's.
    pub footing: Footing,
}

/// What a body had under and behind it at the end of a tick.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Footing {
    pub standing: bool,
    /// The body that it stands on, unless that is a wall.
    pub ground: Option<u32>,
    /// It stands on nothing but what it can drop through.
    pub on_one_way: bool,
    pub on_ladder: bool,
    pub over_ladder: bool,
    /// Which way the middle of its ladder is, if that is not near: -1, 0 or 1.
    pub ladder_side: i8,
    /// Whether the ground ends just to its left, and to its right.
    pub ledges: [bool; 2],
}

impl Sweeper<'_> {
    fn widen_for_gaits(&mut self) {
        for number in 0..self.sweep.gaits.len() {
            let Gait { body: index, walk, corner_slide, .. } = self.sweep.gaits[number];
            let travel = self.body(index).travel;
            let walking = walk.map_or(Point::ZERO, |limits| limits.margin(self.body(index)));
            let sliding = |slide: i32, along: i32| if slide > 0 { slide + along.abs() } else { 0 };
            let sliding = Point::new(sliding(corner_slide[1], travel.y), sliding(corner_slide[0], travel.x));
            self.widen(index, walking + sliding);
            self.progress_mut(index).gait = number as u32;
        }
    }

    pub(super) fn widen(&mut self, index: u32, margin: Point) {
        let area = &mut self.sweep.reaches[index as usize].area;
        *area = Rect::new(
            area.x - margin.x,
            area.y - margin.y,
            area.width + 2 * margin.x,
            area.height + 2 * margin.y,
        );
    }

    pub(super) fn gait(&self, index: u32) -> Option<Gait> {
        let progress = self.sweep.progress.get(self.sweep.links[index as usize].progress as usize)?;
        (progress.gait != END).then(|| self.sweep.gaits[progress.gait as usize])
    }

    fn roam(&mut self, index: u32, step: Point) -> bool {
        if !self.is_in_reach(index, self.body(index), step) {
            return false;
        }
        let Some(gait) = self.gait(index) else { return self.step_or_carry(index, step) };
        let taken = self.slip_round_corner(index, step, gait.corner_slide[usize::from(step.y != 0)])
            || match gait.walk {
                Some(limits) if step.y == 0 => self.walk(index, step, limits, gait.minds_ledges),
                Some(limits) if step == DOWN => self.fall(index, limits),
                _ => self.step_or_carry(index, step),
            };
        let body = self.body(index);
        if taken && step == DOWN && body.role.ledges == Ledges::Drop && !self.is_in_plank(index, body) {
            self.sweep.bodies[index as usize].role.ledges = Ledges::Land;
        }
        taken
    }

    pub(super) fn step_or_carry(&mut self, index: u32, step: Point) -> bool {
        if self.body(index).role.carries { self.carry(index, step) } else { self.try_step(index, step) }
    }

    /// In place of a step that is blocked, goes a pixel towards the nearest opening within `most`.
    fn slip_round_corner(&mut self, index: u32, step: Point, most: i32) -> bool {
        let body = *self.body(index);
        if most == 0 || self.is_free(index, &body, step) {
            return false;
        }
        let sides = [Point::new(-step.y.abs(), -step.x.abs()), Point::new(step.y.abs(), step.x.abs())];
        let openings = sides
            .into_iter()
            .filter_map(|side| Some((self.way_round(index, &body, side, step, most)?, side)));
        let Some((_, side)) = openings.min_by_key(|&(distance, _)| distance) else { return false };
        self.drift(index, side, 1);
        self.progress_mut(index).drift -= step;
        true
    }

    /// How many steps to `side`, from 1 to `most`, clear the way for `step`.
    pub(super) fn way_round(
        &self,
        index: u32,
        body: &Body,
        side: Point,
        step: Point,
        most: i32,
    ) -> Option<i32> {
        let mut open =
            (1..=most).take_while(|taken| self.is_free(index, &body.moved(side * (taken - 1)), side));
        open.find(|&taken| self.is_free(index, &body.moved(side * taken), step))
    }

    /// Takes steps that are known to be free, and are no part of the body's own move. A carrier's load may
    /// still hold it up.
    pub(super) fn drift(&mut self, index: u32, step: Point, count: i32) {
        for _ in 0..count {
            if !self.body(index).role.carries {
                self.advance(index, step);
            } else if !self.carry(index, step) {
                return;
            }
            self.progress_mut(index).drift += step;
        }
    }

    /// Whether the body `index` could take `step`, were it where `body` is.
    pub(super) fn is_free(&self, index: u32, body: &Body, step: Point) -> bool {
        self.is_in_reach(index, body, step)
            && !body.meets_wall(step)
            && self.blocker(index, body, step).is_none()
    }

    /// Its neighbours were found for its reach, so it must stay in that.
    pub(super) fn is_in_reach(&self, index: u32, body: &Body, step: Point) -> bool {
        encloses(self.sweep.reaches[index as usize].area, body.area().moved(step))
    }

    /// A neighbour that is in the way of `step`: a carrier, if one is.
    pub(super) fn blocker(&self, index: u32, body: &Body, step: Point) -> Option<u32> {
        let blocks = |&(pair, other): &(u32, u32)| {
            body.is_blocked_by(self.body(other)) && self.stops(index, body, step, self.body(other), pair)
        };
        let blockers = self.neighbours(index).filter(blocks).map(|(_, other)| other);
        blockers.min_by_key(|&other| (!self.body(other).role.carries, other))
    }

    /// Keeps a walker that stood on the ground there, when its mask has shrunk or the ground has sunk.
    fn keep_footing(&mut self) {
        for number in 0..self.sweep.gaits.len() {
            let Gait { body: index, walk, footing, .. } = self.sweep.gaits[number];
            let role = self.body(index).role;
            if let Some(limits) = walk
                && footing.standing
                && role.bears_down
                && role.ledges == Ledges::Land
            {
                self.step_down(index, limits);
            }
        }
    }

    fn find_footing(&mut self) {
        for number in 0..self.sweep.gaits.len() {
            let Gait { body: index, walk, .. } = self.sweep.gaits[number];
            let body = *self.body(index);
            let slips = |limits| self.way_downhill(index, &body, limits).is_some();
            let is_held_up = !self.is_free(index, &body, DOWN);
            let standing = body.role.bears_down && is_held_up && walk.is_some_and(|limits| !slips(limits));
            let middle = Rect { x: body.area().centre().x, width: 1, ..body.area() };
            let holds = |x: i32| i8::from(self.meets_ladder(index, Rect { x, ..middle }));
            let on_ladder = self.meets_ladder(index, middle);
            let mut footing = Footing {
                on_ladder,
                ladder_side: if on_ladder {
                    holds(body.area().right()) - holds(body.area().x - 1)
                } else {
                    0
                },
                over_ladder: self.meets_ladder(index, Rect::new(middle.x, middle.bottom(), 1, 1)),
                ..Footing::default()
            };
            if standing && self.report_blockers(index, DOWN) {
                let mut dropping = body;
                dropping.role.ledges = Ledges::Drop;
                footing.standing = true;
                footing.ground = self.blocker(index, &body, DOWN);
                footing.on_one_way = self.is_free(index, &dropping, DOWN);
                footing.ledges =
                    [-1, 1].map(|way| walk.is_some_and(|limits| self.is_at_ledge(index, way, limits)));
            }
            if body.role.ledges == Ledges::Drop && (is_held_up || !self.is_passing_ledge(index, body)) {
                self.sweep.bodies[index as usize].role.ledges = Ledges::Land;
            }
            self.sweep.gaits[number].footing = footing;
        }
    }

    /// Whether a body that drops is still on the platform that it drops through, or in it.
    fn is_passing_ledge(&self, index: u32, mut body: Body) -> bool {
        body.role.ledges = Ledges::Land;
        self.is_in_plank(index, &body) || self.blocker(index, &body, DOWN).is_some()
    }
}
