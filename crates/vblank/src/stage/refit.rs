//! What a step does first about masks that have changed: a turn, a new frame, a new scale.
//!
//! A change is not swept, so the new mask may lie in an obstacle or beyond it. Each sprite therefore keeps
//! the last mask that had room. It is moved as little as gives the new one room on the same side of
//! everything. If there is none, the old mask goes on stopping it.

use super::Sprite;
use super::step::Workspace;
use crate::collision::{Body, Ledges, Placed, Reach, Room, Shape, Surface};
use crate::{Groups, Mask, Point, Rect};

/// How far from its place a sprite looks for room. It looks further only if it must.
const RADII: [i32; 4] = [0, 4, 16, 64];
/// How many loose neighbours are heeded beyond those that there is room for. Any more are in each other
/// already, so heeding them all would be slow and gain nothing.
const SPARE_NEIGHBOURS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    Settled,
    Changed,
    Cramped,
}

/// The last mask of a sprite that had room.
#[derive(Clone, Debug)]
pub(super) struct Former {
    pub(super) fit: Fit,
    mask: Mask,
    hotspot: Point,
    solid: Rect,
}

impl Sprite {
    /// To be called before anything changes its mask.
    pub(super) fn remember_mask(&mut self) {
        if !self.is_on_a_stage() || !self.solidity.collides() || self.solidity.is_scenery() {
            return;
        }
        let (hotspot, solid) = self.outline();
        let blank =
            || Box::new(Former { fit: Fit::Settled, mask: Mask::blank((1, 1).into()), hotspot, solid });
        let mut former = self.solidity.former.take().unwrap_or_else(blank);
        if let (Fit::Settled, Shape::Mask(mask)) = (former.fit, self.shape()) {
            former.mask.copy(mask);
            former.hotspot = hotspot;
            former.solid = solid;
        }
        former.fit = Fit::Changed;
        self.solidity.former = Some(former);
    }

    /// To be called before anything changes its frame.
    pub(super) fn remember_frame(&mut self) {
        if self.solidity.shape.is_none() {
            self.remember_mask();
        }
    }

    #[inline(always)]
    pub(super) fn fit(&self) -> Fit {
        self.solidity.former.as_ref().map_or(Fit::Settled, |former| former.fit)
    }

    pub(super) fn set_fit(&mut self, fit: Fit) {
        if let Some(former) = &mut self.solidity.former {
            former.fit = fit;
        }
    }

    pub(super) fn former_mask(&self) -> Option<Placed<'_>> {
        let former = self.solidity.former.as_ref().filter(|former| former.fit != Fit::Settled)?;
        let corner = self.outline().0 - former.hotspot;
        Some(Placed { shape: Shape::Mask(&former.mask), corner, area: former.solid.moved(corner) })
    }

    fn has_its_former_mask(&self) -> bool {
        let Some(Placed { shape: Shape::Mask(former), corner, .. }) = self.former_mask() else { return true };
        corner == Point::ZERO && matches!(self.shape(), Shape::Mask(mask) if mask == former)
    }
}

/// Working memory.
#[derive(Debug, Default)]
pub(super) struct Fitting {
    room: Room,
    obstacles: Vec<u32>,
    pushed: Vec<u32>,
    /// The most that a body has moved since the grid was filled.
    slack: i32,
}

/// Whether it is `body` that makes way when the mask of `changed` grows into it.
fn makes_way(body: &Body, changed: &Body) -> bool {
    body.role.loose && body.gives_way_to(changed) && !(changed.role.loose && changed.is_blocked_by(body))
}

impl Workspace {
    pub(super) fn refit(&mut self, sprites: &mut Vec<Sprite>) {
        let blocking = self.sweep.bodies.iter().fold(Groups::NONE, |all, body| all | body.blocked_by);
        let mut is_indexed = false;
        for index in 0..self.sweep.bodies.len() {
            let body = &self.sweep.bodies[index];
            if !body.role.cramped {
                continue;
            }
            let owner = body.owner as usize;
            let matters = body.blocked_by != Groups::NONE || body.groups.meets(blocking);
            let mut fits = true;
            if matters && !sprites[owner].has_its_former_mask() {
                if !std::mem::replace(&mut is_indexed, true) {
                    self.index_bodies(sprites);
                }
                fits = self.refit_one(index, sprites);
            }
            sprites[owner].set_fit(if fits { Fit::Settled } else { Fit::Cramped });
            let role = &mut self.sweep.bodies[index].role;
            role.cramped = !fits;
            role.roams |= !fits;
        }
    }

    fn index_bodies(&mut self, sprites: &Vec<Sprite>) {
        let sweep = &mut self.sweep;
        sweep.reaches.clear();
        sweep.reaches.extend(sweep.bodies.iter().map(|body| Reach {
            area: body.area().union(Placed::trusted(body, sprites).area),
            groups: body.groups,
            notices: body.blocked_by,
            piled: body.role.loose,
        }));
        sweep.grid.fill(&sweep.reaches);
        self.fitting.slack = 0;
    }

    /// Says whether the body now has room.
    fn refit_one(&mut self, index: usize, sprites: &mut Vec<Sprite>) -> bool {
        let sprite = &sprites[self.sweep.bodies[index].owner as usize];
        // A mask with no pixels would fit anywhere, and come back beyond a wall.
        if sprite.outline().1.is_empty() {
            return false;
        }
        let has_changed = sprite.fit() == Fit::Changed;
        // One that has just been put somewhere stays there.
        let fits = self.make_room(index, None, has_changed && !sprite.mover.placed, sprites);
        if has_changed {
            self.push_neighbours(index, sprites);
        }
        fits
    }

    fn push_neighbours(&mut self, index: usize, sprites: &mut Vec<Sprite>) {
        let body = self.sweep.bodies[index];
        let area = body.area().grown(self.fitting.slack);
        let reach = Reach { area, groups: body.groups, notices: Groups::NONE, piled: false };
        self.sweep.grid.near(reach, SPARE_NEIGHBOURS, &mut self.fitting.pushed);
        while let Some(other_index) = self.fitting.pushed.pop() {
            let other = &self.sweep.bodies[other_index as usize];
            if other_index as usize == index || !makes_way(other, &body) {
                continue;
            }
            let (old, its, owner) =
                (Placed::trusted(&body, sprites), Placed::of(other, sprites), other.owner);
            let was_clear = match body.role.surface {
                Surface::Solid | Surface::Tiles => !old.touches(&Placed::trusted(other, sprites)),
                Surface::OneWay | Surface::Ladder => its.area.bottom() <= old.area.y,
            };
            if was_clear
                && Placed::of(&body, sprites).touches(&its)
                && !self.make_room(other_index as usize, Some(index), true, sprites)
            {
                sprites[owner as usize].mover.crushed = true;
            }
        }
    }

    /// Moves a body to where its mask has room, clear of the new mask of `pusher` too. Says whether it could.
    fn make_room(
        &mut self,
        index: usize,
        pusher: Option<usize>,
        may_move: bool,
        sprites: &mut Vec<Sprite>,
    ) -> bool {
        let body = self.sweep.bodies[index];
        let both = body.area().union(Placed::trusted(&body, sprites).area);
        if both.is_empty() || both.width.max(both.height) > Mask::MAX_SIDE / 2 {
            return true;
        }
        for radius in RADII.into_iter().take(if may_move { RADII.len() } else { 1 }) {
            self.survey(index, both.grown(radius), sprites);
            if self.fitting.room.hits(&Placed::trusted(&body, sprites)) && !self.trim_former(&body, sprites) {
                return true;
            }
            let (old, new) = (Placed::trusted(&body, sprites), Placed::of(&body, sprites));
            let avoid = pusher.map(|pusher| Placed::of(&self.sweep.bodies[pusher], sprites));
            if let Some(offset) = self.fitting.room.find(&old, &new, avoid.as_ref(), radius) {
                self.nudge(index, offset, &mut sprites[body.owner as usize]);
                return true;
            }
        }
        false
    }

    /// Paints what is in a body's way within `window`.
    fn survey(&mut self, index: usize, window: Rect, sprites: &Vec<Sprite>) {
        let bodies = &self.sweep.bodies;
        let Fitting { room, obstacles, slack, .. } = &mut self.fitting;
        let body = &bodies[index];
        let old = Placed::trusted(&bodies[index], sprites);
        room.reset(window);
        if body.blocked_by.meets(Groups::WALLS) && body.walls.intersection(old.area) == old.area {
            room.add_outside(body.walls);
        }
        let reach = Reach {
            area: window.grown(*slack),
            groups: Groups::NONE,
            notices: body.blocked_by,
            piled: false,
        };
        self.sweep.grid.near(reach, SPARE_NEIGHBOURS, obstacles);
        for other in
            obstacles.iter().filter(|&&other| other as usize != index).map(|&other| &bodies[other as usize])
        {
            if !body.is_blocked_by(other) || body.role.cramped && makes_way(other, body) {
                continue;
            }
            if other.role.surface != Surface::Solid && body.role.ledges == Ledges::Land {
                room.add_ledges(other, sprites, old.area);
            }
            let obstacle = Placed::trusted(other, sprites);
            // Two that overlap come apart by themselves, and a fixture may be meant to be in its wall.
            let is_let_be = (other.role.loose || !body.role.loose) && obstacle.touches(&old);
            if !other.role.surface.is_open() && !is_let_be {
                room.add(&obstacle);
            }
        }
    }

    /// Of a former mask that was put partly in an obstacle, keeps what is on the side of its middle.
    /// Says whether anything is left.
    fn trim_former(&mut self, body: &Body, sprites: &mut [Sprite]) -> bool {
        let sprite = &mut sprites[body.owner as usize];
        let hotspot = sprite.outline().0;
        let Some(former) = sprite.solidity.former.as_mut().filter(|former| former.fit != Fit::Settled) else {
            return false;
        };
        self.fitting.room.trim(&mut former.mask, body.at + hotspot - former.hotspot);
        former.solid = former.mask.solid_bounds();
        !former.solid.is_empty()
    }

    fn nudge(&mut self, index: usize, offset: Point, sprite: &mut Sprite) {
        if offset == Point::ZERO {
            return;
        }
        let body = &mut self.sweep.bodies[index];
        body.at += offset;
        body.role.roams = true;
        sprite.mover.position += offset.into();
        let area = body.area();
        let indexed = self.sweep.reaches[index].area;
        let beyond = [
            indexed.x - area.x,
            indexed.y - area.y,
            area.right() - indexed.right(),
            area.bottom() - indexed.bottom(),
        ];
        self.fitting.slack = beyond.into_iter().fold(self.fitting.slack, i32::max);
        for way_back in [Point::new(-offset.x.signum(), 0), Point::new(0, -offset.y.signum())] {
            if way_back != Point::ZERO {
                self.sweep.braces.push((index as u32, way_back));
            }
        }
    }
}
