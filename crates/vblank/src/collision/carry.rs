//! Carriers: with each step, one takes along what rides on it and pushes what is in its way.
//!
//! If what it pushes cannot move, nothing does: the carrier waits, and those between are crushed. So nothing
//! is ever pressed into or through anything.

use super::ledge::is_ladder_in;
use super::pairs::can_meet;
use super::sweep::{DOWN, Sweeper, UP};
use super::{Body, Ledges};
use crate::Point;

/// A body that goes along with a step of a carrier.
#[derive(Clone, Copy, Debug)]
pub(super) struct Load {
    body: u32,
    /// The place in the load of the one that pushes or bears it.
    mover: usize,
}

impl Sweeper<'_> {
    /// Makes room in the reach of every body that a carrier may move, directly or through others.
    pub(super) fn widen_for_carriers(&mut self) {
        let mut moved = std::mem::take(&mut self.sweep.moved);
        moved.clear();
        let mut fastest = 0;
        for index in 0..self.sweep.bodies.len() as u32 {
            let distance = self.furthest_carried(index);
            fastest = fastest.max(distance);
            moved.push(distance > 0);
        }
        // Twice as far, as a body can ride on one carrier and be pushed by another.
        let margin = Point::new(1, 1) * (2 * fastest + 1);
        loop {
            let mut spread = false;
            for number in 0..self.sweep.candidates.len() {
                let [a, b] = self.sweep.candidates[number];
                let (mover, index) = if moved[a as usize] { (a, b) } else { (b, a) };
                let reaches = [mover, index].map(|index| &self.sweep.reaches[index as usize]);
                if moved[mover as usize]
                    && !moved[index as usize]
                    && can_meet(reaches[0], reaches[1])
                    && self.can_move(mover, index)
                {
                    moved[index as usize] = true;
                    spread = true;
                    self.sweep.bodies[index as usize].role.roams = true;
                    self.sweep.links[index as usize].leader = index;
                    self.widen(index, margin);
                    self.enlist(index);
                }
            }
            if !spread {
                break;
            }
            self.find_candidates();
        }
        self.sweep.moved = moved;
    }

    /// How far, along either axis, a body may take its load in this tick.
    fn furthest_carried(&self, index: u32) -> i32 {
        let body = self.body(index);
        if !body.role.carries {
            return 0;
        }
        let steps = body.travel.x.abs().max(body.travel.y.abs());
        self.gait(index).and_then(|gait| gait.walk).map_or(steps, |limits| limits.furthest(steps))
    }

    /// A carrier moves all that it blocks. What it moves passes that on only to what is no part of the level.
    fn can_move(&self, mover: u32, index: u32) -> bool {
        let mover = self.body(mover);
        let body = self.body(index);
        body.gives_way_to(mover) && (mover.role.carries || body.role.loose)
    }

    /// A step of a carrier.
    pub(super) fn carry(&mut self, carrier: u32, step: Point) -> bool {
        if self.report_blockers(carrier, step) {
            return false;
        }
        self.sweep.load.clear();
        self.take_on(carrier, 0);
        let clear = self.gather_pushed(step);
        if clear {
            let pushed = self.sweep.load.len();
            self.gather_riders(carrier, step);
            for number in (1..pushed).rev() {
                self.drift(self.sweep.load[number].body, step, 1);
            }
            self.advance(carrier, step);
            self.move_riders(pushed, step);
        }
        for number in 0..self.sweep.load.len() {
            self.progress_mut(self.sweep.load[number].body).loaded = false;
        }
        clear
    }

    fn take_on(&mut self, body: u32, mover: usize) {
        let progress = self.progress_mut(body);
        progress.loaded = true;
        progress.carried = true;
        self.sweep.load.push(Load { body, mover });
    }

    /// Whether a body has the reach to be moved, and whether it is in the load already.
    fn load_state(&self, index: u32) -> (bool, bool) {
        let progress = self.sweep.progress.get(self.sweep.links[index as usize].progress as usize);
        (self.sweep.moved[index as usize], progress.is_some_and(|progress| progress.loaded))
    }

    /// Adds to the load all that it would run into. Says false if some of that cannot move.
    fn gather_pushed(&mut self, step: Point) -> bool {
        let mut clear = true;
        let mut number = 0;
        while let Some(&Load { body: index, .. }) = self.sweep.load.get(number) {
            if number > 0 && self.is_stuck(index, step) && !self.climb_clear(index, step) {
                clear = false;
                self.report_blockers(index, step);
                self.crush(number);
            }
            let mut link = self.first_link(index);
            while let Some((pair, other)) = self.follow(index, &mut link) {
                if self.load_state(other) == (true, false) && self.pushes(index, step, other, pair) {
                    self.report(index, pair, step, true);
                    self.take_on(other, number);
                }
            }
            number += 1;
        }
        clear
    }

    fn pushes(&self, index: u32, step: Point, other: u32, pair: u32) -> bool {
        // A one-way platform lifts its riders, but leaves behind one that hits its head.
        self.can_move(index, other) && self.is_solid_in_way(self.body(other), -step, self.body(index), pair)
    }

    /// Whether something that it cannot push is in a body's way.
    fn is_stuck(&self, index: u32, step: Point) -> bool {
        let body = self.body(index);
        let holds = |(pair, other): (u32, u32)| {
            let (movable, loaded) = self.load_state(other);
            let goes_along = loaded || movable && self.can_move(index, other);
            !goes_along
                && body.is_blocked_by(self.body(other))
                && self.stops(index, body, step, self.body(other), pair)
        };
        !self.is_in_reach(index, body, step) || body.meets_wall(step) || self.neighbours(index).any(holds)
    }

    /// Lets a walker that is pushed at a slope go up it.
    fn climb_clear(&mut self, index: u32, step: Point) -> bool {
        let limits = self.gait(index).and_then(|gait| gait.walk);
        limits.is_some_and(|limits| step.y == 0 && self.climb(index, step, limits))
    }

    /// Marks one of the load as crushed, and all between it and the carrier.
    fn crush(&mut self, mut number: usize) {
        while number > 0 {
            let Load { body, mover } = self.sweep.load[number];
            self.progress_mut(body).crushed = true;
            number = mover;
        }
    }

    /// Adds to the load all that rests on it.
    fn gather_riders(&mut self, carrier: u32, step: Point) {
        let mut number = 0;
        while let Some(&Load { body: index, .. }) = self.sweep.load.get(number) {
            let mut link = self.first_link(index);
            while let Some((pair, other)) = self.follow(index, &mut link) {
                if self.load_state(other) != (true, false) || !self.can_move(index, other) {
                    continue;
                }
                let body = self.body(index);
                let rider = self.body(other);
                let rests =
                    (rider.role.bears_down || step == UP) && self.stops(other, rider, DOWN, body, pair);
                if rests || self.clings(rider, body) {
                    // One that stands on two carriers must not go twice as far.
                    let first = *self.progress_mut(other).carrier.get_or_insert(carrier);
                    if step.x == 0 || first == carrier {
                        self.take_on(other, number);
                    }
                }
            }
            number += 1;
        }
    }

    fn clings(&self, rider: &Body, ladder: &Body) -> bool {
        rider.role.ledges == Ledges::Climb && is_ladder_in(ladder, rider.area(), self.shapes)
    }

    /// Moves the load from `first` on, as far as it can go. One rider may have to wait for another.
    fn move_riders(&mut self, mut first: usize, step: Point) {
        loop {
            let waiting = first;
            for number in waiting..self.sweep.load.len() {
                let index = self.sweep.load[number].body;
                if self.is_free(index, self.body(index), step) || self.climb_clear(index, step) {
                    self.drift(index, step, 1);
                    self.sweep.load.swap(first, number);
                    first += 1;
                }
            }
            if first == waiting {
                return;
            }
        }
    }
}
