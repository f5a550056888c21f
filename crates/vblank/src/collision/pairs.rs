//! Finds which bodies can meet in a tick, and sorts those into huddles that cannot affect each other.

use super::sweep::{Progress, Sweep, Sweeper};
use super::{Body, Groups, Hit, Reach, Shapes};
use crate::Rect;
use crate::values::sort_by_key;

pub(super) const END: u32 = u32::MAX;

/// Two bodies that may touch: a link in each one's list of neighbours.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    /// The earlier one first.
    pub bodies: [u32; 2],
    pub next: [u32; 2],
    pub reported: u8,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Links {
    pub first_pair: u32,
    /// An earlier body of its huddle, or itself if it is the first. `END` if it stands still.
    pub leader: u32,
    /// For the first body of a huddle, the start of a list of those that must move a pixel at a time.
    pub first_stepper: u32,
    /// Its place among those, if it is one.
    pub progress: u32,
}

impl Sweeper<'_> {
    pub(super) fn find_pairs(&mut self) {
        let (present, noticed) = self.measure();
        if let Some(platforms) = self.platforms {
            (platforms.widen)(self);
        }
        if !present.meets(noticed) {
            return;
        }
        self.find_candidates();
        if let Some(platforms) = self.platforms {
            (platforms.spread)(self);
        }
        self.pair_candidates();
    }

    #[inline(never)]
    fn pair_candidates(&mut self) {
        for number in 0..self.sweep.candidates.len() {
            let [a, b] = self.sweep.candidates[number];
            if can_meet(&self.sweep.reaches[a as usize], &self.sweep.reaches[b as usize]) {
                self.pair(a.min(b), a.max(b));
            }
        }
    }

    /// Finds each body's reach. Gives all the groups that bodies are in, and all that they notice.
    #[inline(never)]
    fn measure(&mut self) -> (Groups, Groups) {
        let mut present = Groups::NONE;
        let mut noticed = Groups::NONE;
        let Sweep { bodies, reaches, links, progress, .. } = &mut *self.sweep;
        reaches.resize(bodies.len(), Reach::default());
        links.resize(bodies.len(), Links::default());
        for (index, ((body, reach), links)) in (0..).zip(bodies.iter().zip(reaches).zip(links)) {
            let mut area = body.swept_area();
            let notices = body.blocked_by | body.senses;
            let moves = (body.travel.x | body.travel.y != 0) | body.role.roams;
            let leader = if moves { index } else { END };
            *links = Links { first_pair: END, leader, first_stepper: END, progress: END };
            let near_walls = body.blocked_by.meets(Groups::WALLS) & !encloses(body.walls, area);
            if moves & near_walls | body.role.roams {
                if body.role.roams {
                    area = roaming_area(body, self.shapes);
                }
                links.progress = progress.len() as u32;
                progress.push(Progress::new(index, body.travel));
            }
            *reach = Reach { area, groups: body.groups, notices, piled: false };
            present = present | body.groups;
            noticed = noticed | notices;
        }
        (present, noticed)
    }

    /// Joins the huddles of two bodies whose reaches overlap, and makes them neighbours if they may touch.
    #[inline(always)]
    fn pair(&mut self, a: u32, b: u32) {
        let moves = [a, b].map(|index| self.sweep.links[index as usize].leader != END);
        if moves[0] & moves[1] {
            let first = self.leader_of(a);
            let second = self.leader_of(b);
            self.sweep.links[first.max(second) as usize].leader = first.min(second);
        }
        let sweep = &mut *self.sweep;
        if !may_touch(&sweep.bodies[a as usize], &sweep.bodies[b as usize], self.shapes) {
            return;
        }
        let number = sweep.pairs.len() as u32;
        let mut link = |index: u32| std::mem::replace(&mut sweep.links[index as usize].first_pair, number);
        let next = [link(a), link(b)];
        sweep.pairs.push(Pair { bodies: [a, b], next, reported: 0 });
        for (index, other, moves) in [(a, b, moves[0]), (b, a, moves[1])] {
            if moves {
                self.enlist(index);
                self.progress_mut(index).passes_any |= !self.body(index).is_blocked_by(self.body(other));
            }
        }
    }

    /// Has a body move a pixel at a time.
    #[inline(always)]
    pub(super) fn enlist(&mut self, index: u32) {
        let sweep = &mut *self.sweep;
        let links = &mut sweep.links[index as usize];
        if links.progress == END {
            links.progress = sweep.progress.len() as u32;
            sweep.progress.push(Progress::new(index, sweep.bodies[index as usize].travel));
        }
    }

    /// The first body of a moving body's huddle.
    #[inline(always)]
    pub(super) fn leader_of(&mut self, mut index: u32) -> u32 {
        let links = &mut self.sweep.links;
        loop {
            let leader = links[index as usize].leader;
            if leader == index {
                return index;
            }
            links[index as usize].leader = links[leader as usize].leader;
            index = leader;
        }
    }

    /// Puts the hits from `first` on, which happened at one instant, in a settled order.
    ///
    /// The order decides which perturbation goes to whom, so recordings depend on it, and it cannot change:
    /// it is that of a scan of each later body's reach, in cells of about the mean size of all reaches.
    #[cold]
    pub(super) fn order_hits(&mut self, first: usize, backwards: bool) {
        let reaches = &self.sweep.reaches;
        let cell_bits = *self.order_bits.get_or_insert_with(|| {
            let size_bits = |reach: &Reach| (reach.area.width | reach.area.height | 1).ilog2() as usize;
            (reaches.iter().map(size_bits).sum::<usize>() / reaches.len() + 1).min(30)
        });
        let wrap = if reaches.len() <= 24 { 0 } else { (1 << ((reaches.len().ilog2() + 2) / 2)) - 1 };
        let rank = |hit: &Hit| {
            let other = hit.other.unwrap_or(hit.body);
            let earlier = hit.body.min(other);
            let later = hit.body.max(other);
            let its = reaches[earlier as usize].area;
            let area = reaches[later as usize].area;
            let cells_in =
                |at: i32, its: i32| (((at.max(its) >> cell_bits) - (at >> cell_bits)) & wrap) as u32;
            let cell = cells_in(area.y, its.y) << 16 | cells_in(area.x, its.x);
            (later, cell, !earlier)
        };
        let hits = &mut self.sweep.hits[first..];
        sort_by_key(hits, rank);
        if backwards {
            hits.reverse();
        }
    }
}

#[cold]
fn roaming_area(body: &Body, shapes: &dyn Shapes) -> Rect {
    // An empty mask is at its corner.
    let corner = Rect::at(body.solid.top_left(), (1, 1));
    let solid =
        shapes.former(body.owner).map_or(body.solid, |former| former.area.union(body.solid).union(corner));
    // A pixel more, for what it is braced against.
    Body { solid, ..*body }.swept_area().grown(1)
}

#[inline(always)]
pub(super) fn can_meet(reach: &Reach, other: &Reach) -> bool {
    let area = reach.area;
    let its = other.area;
    (area.x.max(its.x) < (area.x + area.width).min(its.x + its.width))
        & (area.y.max(its.y) < (area.y + area.height).min(its.y + its.height))
        & (reach.notices.meets(other.groups) | other.notices.meets(reach.groups))
}

/// False if the two cannot touch anywhere on their ways. One test here saves one at each step of both.
#[inline(always)]
fn may_touch(body: &Body, other: &Body, shapes: &dyn Shapes) -> bool {
    if body.role.roams | other.role.roams {
        return true;
    }
    let Some((mask, its)) = shapes.masks([body.owner, other.owner]) else { return true };
    let (ours, theirs) = (body.travel, other.travel);
    let offsets = Rect::new(
        other.at.x - body.at.x + theirs.x.min(0) - ours.x.max(0),
        other.at.y - body.at.y + theirs.y.min(0) - ours.y.max(0),
        ours.x.abs() + theirs.x.abs() + 1,
        ours.y.abs() + theirs.y.abs() + 1,
    );
    (body.role.surface.is_open() | other.role.surface.is_open()) || mask.may_overlap(its, offsets)
}

#[inline(always)]
pub(super) fn encloses(outer: Rect, inner: Rect) -> bool {
    (inner.x >= outer.x)
        & (inner.y >= outer.y)
        & (i64::from(inner.x + inner.width) <= i64::from(outer.x) + i64::from(outer.width))
        & (i64::from(inner.y + inner.height) <= i64::from(outer.y) + i64::from(outer.height))
}
