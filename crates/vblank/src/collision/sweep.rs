//! Moves all bodies through one tick together, a pixel at a time.
//!
//! A move of n pixels along an axis is n unit steps, the k-th at time (k + 1/2) / n. The steps of all bodies
//! are taken in time order (ties: the earlier body, then x before y), and each is tested against where the
//! others are at that time. No step is diagonal or longer than a pixel, so nothing can pass through anything,
//! however thin or fast, and paths that cross in mid-tick meet.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::carry::Load;
use super::overlap::{is_refused, touches, way_in};
use super::pairs::{END, Links, Pair};
use super::{Body, Gait, Grid, Hit, OnBlock, Reach, Shapes, Surface};
use crate::Point;

/// In a set of reported contacts, the bit after those of the four directions.
const OVERLAPPED: u8 = 1 << 4;
pub(super) const UP: Point = Point::new(0, -1);
pub(super) const DOWN: Point = Point::new(0, 1);

/// How far a body that moves a pixel at a time has got.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Progress {
    pub body: u32,
    /// How far it was moved besides its own steps: up a slope, or by a carrier.
    pub drift: Point,
    pub crushed: bool,
    /// It is a carrier, or was moved by one.
    pub carried: bool,
    /// The carrier that takes it sideways.
    pub(super) carrier: Option<u32>,
    /// Whether it is part of the load that is being gathered.
    pub(super) loaded: bool,
    /// It has a neighbour that does not block it.
    pub(super) passes_any: bool,
    pub(super) gait: u32,
    next_stepper: u32,
    /// The whole move, and how many of its steps have been tried, by axis.
    wanted: [i32; 2],
    tried: [u32; 2],
    reported_walls: u8,
}

impl Progress {
    #[inline(always)]
    pub(super) fn new(body: u32, travel: Point) -> Self {
        Self {
            body,
            drift: Point::ZERO,
            crushed: false,
            carried: false,
            carrier: None,
            loaded: false,
            passes_any: false,
            gait: END,
            next_stepper: END,
            wanted: [travel.x, travel.y],
            tried: [0; 2],
            reported_walls: 0,
        }
    }
}

/// The parts of a sweep that walk, climb and carry. Only the setters of sprites that do so name them, so
/// other programs do not download them.
#[derive(Debug)]
pub(crate) struct Platforms {
    /// Enlarges the reach of walkers.
    pub(super) widen: fn(&mut Sweeper),
    /// Enlarges the reach of all that a carrier may move.
    pub(super) spread: fn(&mut Sweeper),
    pub(super) begin: fn(&mut Sweeper),
    /// Takes a step of a body that roams, and says whether it could.
    pub(super) step: fn(&mut Sweeper, u32, Point) -> bool,
    /// Whether a body that steps down lands on a one-way part of another.
    pub(super) lands: fn(&Sweeper, u32, &Body, &Body) -> bool,
    pub(super) finish: fn(&mut Sweeper),
}

/// The bodies of one tick, and working memory that is kept so that a steady tick allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct Sweep {
    pub bodies: Vec<Body>,
    pub gaits: Vec<Gait>,
    /// Bodies that were moved out of something before the sweep, each with the way back in.
    pub braces: Vec<(u32, Point)>,
    pub hits: Vec<Hit>,
    /// The bodies that had something in their way. The others make their whole move.
    pub progress: Vec<Progress>,
    pub grid: Grid,
    pub reaches: Vec<Reach>,
    pub(super) candidates: Vec<[u32; 2]>,
    pub(super) pairs: Vec<Pair>,
    pub(super) links: Vec<Links>,
    /// The bodies on one spot that meet all others.
    pub(super) unpiled: Vec<u32>,
    pub(super) load: Vec<Load>,
    /// For each body, whether it is a carrier on the move, or may be moved by one.
    pub(super) moved: Vec<bool>,
    /// Time, body and axis of each next step, packed so that they sort in that order.
    pub(super) queue: BinaryHeap<Reverse<u64>>,
}

/// Does a sweep, with the shapes that it borrows for that long.
pub(super) struct Sweeper<'a> {
    pub sweep: &'a mut Sweep,
    pub shapes: &'a dyn Shapes,
    pub platforms: Option<&'static Platforms>,
    /// What [`order_hits`](Self::order_hits) works out once in a tick.
    pub order_bits: Option<usize>,
}

impl Sweep {
    /// Moves the bodies as far as they can go, and lists the hits: a moving body's in the order in which they happen.
    pub(crate) fn run(&mut self, shapes: &dyn Shapes, platforms: Option<&'static Platforms>) {
        self.hits.clear();
        self.pairs.clear();
        self.progress.clear();
        self.candidates.clear();
        // Room for a busy tick from the start, so that the first one does not allocate in mid-play.
        let count = self.bodies.len();
        self.hits.reserve(count);
        self.candidates.reserve(4 * count);
        self.pairs.reserve(2 * count);
        self.progress.reserve(count);
        self.queue.reserve(2 * count);

        let mut sweeper = Sweeper { sweep: self, shapes, platforms, order_bits: None };
        sweeper.find_pairs();
        sweeper.report_standing_overlaps();
        sweeper.report_braces();
        if let Some(platforms) = platforms {
            (platforms.begin)(&mut sweeper);
        }
        sweeper.move_huddles();
        if let Some(platforms) = platforms {
            (platforms.finish)(&mut sweeper);
        }
    }
}

impl Sweeper<'_> {
    #[inline(never)]
    fn report_standing_overlaps(&mut self) {
        let Sweep { bodies, pairs, hits, .. } = &mut *self.sweep;
        for pair in pairs {
            let [a, b] = pair.bodies;
            let body = &bodies[a as usize];
            let other = &bodies[b as usize];
            if touches(body, Point::ZERO, other, self.shapes) && hear_of_overlap(body, other) {
                let direction = way_in(body, other, self.shapes);
                let offset = other.at - body.at;
                pair.reported = OVERLAPPED;
                hits.push(Hit { body: a, other: Some(b), direction, offset, blocked: false, first: true });
            }
        }
        if hits.len() > 1 {
            self.order_hits(0, false);
        }
    }

    fn report_braces(&mut self) {
        while let Some((index, step)) = self.sweep.braces.pop() {
            self.report_blockers(index, step);
        }
    }

    /// Huddles cannot affect each other, so taking one at a time keeps the queue short however many bodies
    /// there are.
    fn move_huddles(&mut self) {
        for number in 0..self.sweep.progress.len() {
            let leader = self.leader_of(self.sweep.progress[number].body);
            let first = &mut self.sweep.links[leader as usize].first_stepper;
            self.sweep.progress[number].next_stepper = std::mem::replace(first, number as u32);
        }
        for leader in 0..self.sweep.links.len() {
            let mut stepper = self.sweep.links[leader].first_stepper;
            if stepper == END {
                continue;
            }
            while stepper != END {
                self.schedule(stepper, 0);
                self.schedule(stepper, 1);
                stepper = self.sweep.progress[stepper as usize].next_stepper;
            }
            while let Some(Reverse(key)) = self.sweep.queue.pop() {
                self.take_turn(key as u32 >> 1, key as usize & 1);
            }
        }
    }

    #[inline(always)]
    fn schedule(&mut self, stepper: u32, axis: usize) {
        let progress = &self.sweep.progress[stepper as usize];
        let steps = progress.wanted[axis].unsigned_abs();
        let tried = progress.tried[axis];
        if tried < steps {
            let time = (u64::from(2 * tried + 1) << 31) / u64::from(steps);
            self.sweep.queue.push(Reverse(time << 32 | u64::from(progress.body << 1 | axis as u32)));
        }
    }

    fn take_turn(&mut self, index: u32, axis: usize) {
        let stepper = self.sweep.links[index as usize].progress;
        let sign = self.sweep.progress[stepper as usize].wanted[axis].signum();
        if sign == 0 {
            return;
        }
        let step = if axis == 0 { Point::new(sign, 0) } else { Point::new(0, sign) };
        let taken = match self.platforms {
            Some(platforms) if self.body(index).role.roams => (platforms.step)(self, index, step),
            _ => self.try_step(index, step),
        };
        let (body, progress) =
            (&mut self.sweep.bodies[index as usize], &mut self.sweep.progress[stepper as usize]);
        progress.tried[axis] += 1;
        match (taken, body.on_block) {
            (true, _) => body.travel = Point::new(body.travel.x - step.x, body.travel.y - step.y),
            (false, OnBlock::Halt) => progress.wanted = [0; 2],
            (false, OnBlock::DropAxis) => progress.wanted[axis] = 0,
            (false, OnBlock::SkipStep) => {}
        }
        self.schedule(stepper, axis);
    }

    /// Moves a body by a pixel, or else reports what is in its way.
    #[inline]
    pub(super) fn try_step(&mut self, index: u32, step: Point) -> bool {
        let blocked = self.report_blockers(index, step);
        if !blocked {
            self.advance(index, step);
        }
        !blocked
    }

    /// Reports all that refuses `step`, and says whether anything does.
    pub(super) fn report_blockers(&mut self, index: u32, step: Point) -> bool {
        let mut blocked = self.body(index).meets_wall(step);
        if blocked && is_news(&mut self.progress_mut(index).reported_walls, direction_bit(step)) {
            let hit =
                Hit { body: index, other: None, direction: step, offset: Point::ZERO, blocked, first: true };
            self.sweep.hits.push(hit);
        }
        let first_hit = self.sweep.hits.len();
        let mut link = self.first_link(index);
        while let Some((pair, other)) = self.follow(index, &mut link) {
            let body = self.body(index);
            let other = self.body(other);
            if body.is_blocked_by(other) && self.stops(index, body, step, other, pair) {
                blocked = true;
                self.report(index, pair, step, true);
            }
        }
        if self.sweep.hits.len() > first_hit + 1 {
            self.order_hits(first_hit, true);
        }
        blocked
    }

    /// Moves a body by a pixel, and reports what it comes to overlap that does not block it.
    #[inline(always)]
    pub(super) fn advance(&mut self, index: u32, step: Point) {
        if self.progress_mut(index).passes_any {
            self.report_passed(index, step);
        }
        let at = &mut self.sweep.bodies[index as usize].at;
        *at = Point::new(at.x + step.x, at.y + step.y);
    }

    fn report_passed(&mut self, index: u32, step: Point) {
        let first_hit = self.sweep.hits.len();
        let mut link = self.first_link(index);
        while let Some((pair, other)) = self.follow(index, &mut link) {
            let body = self.body(index);
            let other = self.body(other);
            if !body.is_blocked_by(other)
                && touches(body, step, other, self.shapes)
                && hear_of_overlap(body, other)
            {
                self.report(index, pair, step, false);
            }
        }
        if self.sweep.hits.len() > first_hit + 1 {
            self.order_hits(first_hit, true);
        }
    }

    /// Whether `other` is in the way of `step` by the body `index`, were that where `body` is.
    #[inline(always)]
    pub(super) fn stops(&self, index: u32, body: &Body, step: Point, other: &Body, pair: u32) -> bool {
        self.is_solid_in_way(body, step, other, pair)
            || other.role.surface != Surface::Solid
                && step == DOWN
                && self.platforms.is_some_and(|platforms| (platforms.lands)(self, index, body, other))
    }

    /// Whether a solid part of `other`, and so no one-way platform, is in the way of `step`.
    #[inline(always)]
    pub(super) fn is_solid_in_way(&self, body: &Body, step: Point, other: &Body, pair: u32) -> bool {
        let overlapped = self.sweep.pairs[pair as usize].reported & OVERLAPPED != 0;
        !other.role.surface.is_open() && is_refused(body, step, other, overlapped, self.shapes)
    }

    /// Lists a hit, unless the pair has had one of that kind in this tick.
    pub(super) fn report(&mut self, index: u32, pair: u32, step: Point, blocked: bool) {
        let Sweep { bodies, pairs, hits, .. } = &mut *self.sweep;
        let pair = &mut pairs[pair as usize];
        let (other, forwards) =
            if pair.bodies[0] == index { (pair.bodies[1], step) } else { (pair.bodies[0], -step) };
        let first = pair.reported == 0;
        if is_news(&mut pair.reported, if blocked { direction_bit(forwards) } else { OVERLAPPED }) {
            let offset = bodies[other as usize].at - bodies[index as usize].at;
            hits.push(Hit { body: index, other: Some(other), direction: step, offset, blocked, first });
        }
    }

    #[inline(always)]
    pub(super) fn body(&self, index: u32) -> &Body {
        &self.sweep.bodies[index as usize]
    }

    /// The progress of a body that has been [enlisted](Self::enlist).
    #[inline(always)]
    pub(super) fn progress_mut(&mut self, index: u32) -> &mut Progress {
        &mut self.sweep.progress[self.sweep.links[index as usize].progress as usize]
    }

    #[inline(always)]
    pub(super) fn first_link(&self, index: u32) -> u32 {
        self.sweep.links[index as usize].first_pair
    }

    /// The pair at `link` in a body's list of neighbours, and the other body of it. Moves `link` on.
    #[inline(always)]
    pub(super) fn follow(&self, index: u32, link: &mut u32) -> Option<(u32, u32)> {
        let pair = self.sweep.pairs.get(*link as usize)?;
        let side = usize::from(pair.bodies[1] == index);
        Some((std::mem::replace(link, pair.next[side]), pair.bodies[1 - side]))
    }

    /// Each pair that a body is in, and the other body of it.
    pub(super) fn neighbours(&self, index: u32) -> impl Iterator<Item = (u32, u32)> {
        let mut link = self.first_link(index);
        std::iter::from_fn(move || self.follow(index, &mut link))
    }
}

/// Passing through a one-way platform or a ladder is no news, unless one of the two senses the other.
#[inline(always)]
fn hear_of_overlap(body: &Body, other: &Body) -> bool {
    !(body.role.surface.is_open() | other.role.surface.is_open())
        || body.senses.meets(other.groups)
        || other.senses.meets(body.groups)
}

fn direction_bit(step: Point) -> u8 {
    1 << (u8::from(step.y != 0) * 2 + u8::from(step.x + step.y > 0))
}

fn is_news(reported: &mut u8, bit: u8) -> bool {
    let news = *reported & bit == 0;
    *reported |= bit;
    news
}
