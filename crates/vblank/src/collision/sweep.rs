//! Moves all bodies through one tick together, a pixel at a time.
//!
//! A move of n pixels along an axis is n unit steps, the k-th at time (k + 1/2) / n. The steps of all bodies
//! are taken in time order (ties: the earlier body, then x before y), and each is tested against where the
//! others are at that time. No step is diagonal or longer than a pixel, so nothing can pass through anything,
//! however thin or fast, and paths that cross in mid-tick meet.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::grid::Grid;
use super::{Body, Groups, Hit, OnBlock};
use crate::{Mask, Point, Rect};

const END: u32 = u32::MAX;
/// In a set of reported contacts, the bit after those of the four directions.
const OVERLAPPED: u8 = 1 << 4;

/// Two bodies whose swept boxes overlap: a link in each one's list of neighbours.
#[derive(Clone, Copy, Debug)]
struct Pair {
    bodies: [u32; 2],
    next: [u32; 2],
    reported: u8,
}

#[derive(Clone, Copy, Debug)]
struct Progress {
    first_pair: u32,
    /// The whole move, and how many of its steps have been tried, by axis.
    wanted: [i32; 2],
    tried: [u32; 2],
    reported_walls: u8,
    gathered: bool,
    /// It has a neighbour that does not block it.
    passes_any: bool,
}

/// The bodies of one tick, and working memory that is kept so that a steady tick allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sweep {
    pub bodies: Vec<Body>,
    pub hits: Vec<Hit>,
    boxes: Vec<Rect>,
    grid: Grid,
    pairs: Vec<Pair>,
    progress: Vec<Progress>,
    to_gather: Vec<u32>,
    /// Time, body and axis of each next step, packed so that they sort in that order.
    queue: BinaryHeap<Reverse<u64>>,
}

impl Sweep {
    /// Moves the bodies as far as they can go, and lists the hits: a moving body's in the order in which they happen.
    pub(crate) fn run<'a>(&mut self, mask_of: &dyn Fn(u32) -> &'a Mask) {
        self.hits.clear();
        self.pairs.clear();
        // Room for a busy tick from the start, so that the first one does not allocate in mid-play.
        let count = self.bodies.len();
        self.hits.reserve(count);
        self.pairs.reserve(2 * count);
        self.to_gather.reserve(count);
        self.queue.reserve(2 * count);
        self.find_pairs();
        for pair in 0..self.pairs.len() {
            self.report_standing_overlap(pair, mask_of);
        }
        for index in 0..self.bodies.len() {
            let (body, progress) = (&mut self.bodies[index], &self.progress[index]);
            if progress.gathered || body.travel == Point::ZERO {
                continue;
            }
            let clear_of_walls =
                !body.blocked_by.meets(Groups::WALLS) || encloses(body.walls, self.boxes[index]);
            if progress.first_pair == END && clear_of_walls {
                body.at = Point::new(body.at.x + body.travel.x, body.at.y + body.travel.y);
                body.travel = Point::ZERO;
                continue;
            }
            self.schedule_huddle(index);
            while let Some(Reverse(key)) = self.queue.pop() {
                self.try_step((key as u32 >> 1) as usize, key as usize & 1, mask_of);
            }
        }
    }

    /// Queues the first steps of a body and of every moving body linked to it by pairs. Huddles cannot
    /// affect each other, so taking one at a time keeps the queue short however many bodies there are.
    fn schedule_huddle(&mut self, first: usize) {
        self.progress[first].gathered = true;
        self.to_gather.push(first as u32);
        while let Some(index) = self.to_gather.pop() {
            self.schedule(index as usize, 0);
            self.schedule(index as usize, 1);
            let mut link = self.progress[index as usize].first_pair;
            while let Some(pair) = self.pairs.get(link as usize) {
                let side = usize::from(pair.bodies[1] == index);
                let other = &mut self.progress[pair.bodies[1 - side] as usize];
                if !other.gathered && other.wanted != [0; 2] {
                    other.gathered = true;
                    self.to_gather.push(pair.bodies[1 - side]);
                }
                link = pair.next[side];
            }
        }
    }

    fn find_pairs(&mut self) {
        let Self { bodies, boxes, grid, pairs, progress, .. } = self;
        boxes.clear();
        progress.clear();
        let mut present = Groups::NONE;
        let mut noticed = Groups::NONE;
        for body in bodies.iter() {
            boxes.push(body.swept_area());
            let wanted = [body.travel.x, body.travel.y];
            progress.push(Progress {
                first_pair: END,
                wanted,
                tried: [0; 2],
                reported_walls: 0,
                gathered: false,
                passes_any: false,
            });
            (present, noticed) = (present | body.groups, noticed | body.blocked_by | body.senses);
        }
        if !present.meets(noticed) {
            return;
        }
        grid.pairs(boxes, |a, b| {
            if bodies[a].notices(&bodies[b]) || bodies[b].notices(&bodies[a]) {
                let next = [progress[a].first_pair, progress[b].first_pair];
                (progress[a].first_pair, progress[b].first_pair) = (pairs.len() as u32, pairs.len() as u32);
                progress[a].passes_any |= !bodies[a].is_blocked_by(&bodies[b]);
                progress[b].passes_any |= !bodies[b].is_blocked_by(&bodies[a]);
                pairs.push(Pair { bodies: [a as u32, b as u32], next, reported: 0 });
            }
        });
    }

    fn report_standing_overlap<'a>(&mut self, pair: usize, mask_of: &dyn Fn(u32) -> &'a Mask) {
        let [a, b] = self.pairs[pair].bodies;
        let (body, other) = (&self.bodies[a as usize], &self.bodies[b as usize]);
        if touches(body, Point::ZERO, other, mask_of) {
            let direction = if body.scenery {
                main_direction(way_out(other, body, mask_of))
            } else {
                -main_direction(way_out(body, other, mask_of))
            };
            self.pairs[pair].reported = OVERLAPPED;
            self.hits.push(Hit { body: a, other: Some(b), direction, blocked: false });
        }
    }

    #[inline]
    fn schedule(&mut self, index: usize, axis: usize) {
        let progress = &self.progress[index];
        let (steps, tried) = (progress.wanted[axis].unsigned_abs(), progress.tried[axis]);
        if tried < steps {
            let time = (u64::from(2 * tried + 1) << 31) / u64::from(steps);
            self.queue.push(Reverse(time << 32 | (index << 1 | axis) as u64));
        }
    }

    fn try_step<'a>(&mut self, index: usize, axis: usize, mask_of: &dyn Fn(u32) -> &'a Mask) {
        let sign = self.progress[index].wanted[axis].signum();
        if sign == 0 {
            return;
        }
        let step = if axis == 0 { Point::new(sign, 0) } else { Point::new(0, sign) };
        let blocked = self.meets_wall(index, step) | self.meets_bodies(index, step, true, mask_of);
        if !blocked && self.progress[index].passes_any {
            self.meets_bodies(index, step, false, mask_of);
        }
        let (body, progress) = (&mut self.bodies[index], &mut self.progress[index]);
        progress.tried[axis] += 1;
        match (blocked, body.on_block) {
            (false, _) => (body.at, body.travel) = (body.at + step, body.travel - step),
            (true, OnBlock::Halt) => progress.wanted = [0; 2],
            (true, OnBlock::DropAxis) => progress.wanted[axis] = 0,
            (true, OnBlock::SkipStep) => {}
        }
        self.schedule(index, axis);
    }

    fn meets_wall(&mut self, index: usize, step: Point) -> bool {
        let met = self.bodies[index].meets_wall(step);
        if met && is_news(&mut self.progress[index].reported_walls, direction_bit(step)) {
            self.hits.push(Hit { body: index as u32, other: None, direction: step, blocked: true });
        }
        met
    }

    /// Reports the neighbours that `step` runs into: those that block the body, or else the rest.
    #[inline]
    fn meets_bodies<'a>(
        &mut self,
        index: usize,
        step: Point,
        blocking: bool,
        mask_of: &dyn Fn(u32) -> &'a Mask,
    ) -> bool {
        let (body, mut link, mut met) = (&self.bodies[index], self.progress[index].first_pair, false);
        while let Some(pair) = self.pairs.get_mut(link as usize) {
            let side = usize::from(pair.bodies[1] == index as u32);
            let other_index = pair.bodies[1 - side];
            let other = &self.bodies[other_index as usize];
            link = pair.next[side];
            if body.is_blocked_by(other) != blocking || !touches(body, step, other, mask_of) {
                continue;
            }
            if blocking && pair.reported & OVERLAPPED != 0 && may_part(body, step, other, mask_of) {
                continue;
            }
            met = true;
            let contact =
                if blocking { direction_bit(if side == 0 { step } else { -step }) } else { OVERLAPPED };
            if is_news(&mut pair.reported, contact) {
                self.hits.push(Hit {
                    body: index as u32,
                    other: Some(other_index),
                    direction: step,
                    blocked: blocking,
                });
            }
        }
        met
    }
}

#[inline(always)]
fn encloses(outer: Rect, inner: Rect) -> bool {
    (inner.x >= outer.x)
        & (inner.y >= outer.y)
        & (inner.x + inner.width <= outer.right())
        & (inner.y + inner.height <= outer.bottom())
}

fn direction_bit(step: Point) -> u8 {
    1 << (u8::from(step.y != 0) * 2 + u8::from(step.x + step.y > 0))
}

fn is_news(reported: &mut u8, bit: u8) -> bool {
    let news = *reported & bit == 0;
    *reported |= bit;
    news
}

#[inline]
fn touches<'a>(body: &Body, step: Point, other: &Body, mask_of: &dyn Fn(u32) -> &'a Mask) -> bool {
    let (area, its) = (body.area(), other.area());
    let (x, y) = (area.x + step.x, area.y + step.y);
    (x < its.x + its.width) & (its.x < x + area.width) & (y < its.y + its.height) & (its.y < y + area.height)
        && mask_of(body.owner).overlaps(mask_of(other.owner), other.at - body.at - step)
}

/// Whether a body that already overlaps `other` may take `step`: it may, unless that leads deeper in.
/// Refusing every step would stick the two together for ever; allowing all would drop it through a floor.
fn may_part<'a>(body: &Body, step: Point, other: &Body, mask_of: &dyn Fn(u32) -> &'a Mask) -> bool {
    let (now, _) = overlap(body, Point::ZERO, other, mask_of);
    if now == 0 {
        return false;
    }
    let out = way_out(body, other, mask_of);
    let no_deeper = || overlap(body, step, other, mask_of).0 <= now;
    if other.scenery && out != Point::ZERO {
        // Sinking through a thin floor would not add to the overlap, so the way in is always refused.
        let out = main_direction(out);
        return step == out || step != -out && no_deeper();
    }
    step.x * out.x + step.y * out.y >= 0 || no_deeper()
}

/// From the middle of `other`, or of its overlap if it is scenery, to the middle of `body`.
fn way_out<'a>(body: &Body, other: &Body, mask_of: &dyn Fn(u32) -> &'a Mask) -> Point {
    let from =
        if other.scenery { overlap(body, Point::ZERO, other, mask_of).1 } else { other.area().centre() };
    body.area().centre() - from
}

/// How many pixels the two share after `step`, and the middle of those.
#[inline(never)]
fn overlap<'a>(body: &Body, step: Point, other: &Body, mask_of: &dyn Fn(u32) -> &'a Mask) -> (u32, Point) {
    let (mut count, mut sum_x, mut sum_y) = (0, 0, 0);
    mask_of(body.owner).any_shared(mask_of(other.owner), other.at - body.at - step, |first, bits| {
        let middle = first.x as u32 + (bits.trailing_zeros() + 64 - bits.leading_zeros()) / 2;
        count += bits.count_ones();
        sum_x += u64::from(middle * bits.count_ones());
        sum_y += u64::from(first.y as u32 * bits.count_ones());
        false
    });
    let mean = |sum: u64| (sum / u64::from(count.max(1))) as i32;
    (count, body.at + Point::new(mean(sum_x), mean(sum_y)))
}

/// The unit step nearest to `way`.
fn main_direction(way: Point) -> Point {
    if way.x.abs() > way.y.abs() {
        Point::new(way.x.signum(), 0)
    } else {
        Point::new(0, if way.y > 0 { 1 } else { -1 })
    }
}
