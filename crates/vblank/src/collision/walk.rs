//! Walking: a step across goes up or down with the ground.
//!
//! In pixels every slope is a stair, so one step cannot tell a steep slope from a kerb. A walker looks a few
//! pixels ahead, and judges by the whole rise.

use super::sweep::{DOWN, Sweeper, UP};
use super::{Body, Groups, Ledges};
use crate::values::clamp;
use crate::{Angle, Fixed, Point, Rect};

/// How many pixels across a slope is judged by: going up, at least and at most; and going down.
const LOOK_UP: (i32, i32) = (8, 32);
const LOOK_DOWN: i32 = 4;
/// How far a walker slips aside on a steep slope, for each step down.
const MAX_SLIP: i32 = 2;
/// No walker goes further up or down than there are coordinates.
const MAX_MARGIN: i32 = 1 << 16;

/// What a [walking](crate::Sprite::walking) sprite can get up, and stays on the ground going down.
///
/// ```
/// use vblank::WalkLimits;
/// const GOAT: WalkLimits = WalkLimits::new().with_step_height(8).with_steepest_slope(70);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WalkLimits {
    step_height: i32,
    /// The steepest slope, as pixels up for each across.
    gradient: Fixed,
}

impl WalkLimits {
    /// Steps of 4 pixels, and slopes of 50 degrees.
    pub const fn new() -> Self {
        Self { step_height: 4, gradient: Fixed::ZERO }.with_steepest_slope(50)
    }

    /// Sets the highest kerb or stair, from 0 to 64 pixels. A flight of stairs must also be no steeper than
    /// the steepest slope.
    #[must_use]
    pub const fn with_step_height(self, pixels: i32) -> Self {
        Self { step_height: clamp(pixels, 0, 64), ..self }
    }

    /// Sets the steepest slope, from 0 to 80 degrees. A steeper one is a wall to walk at, and a slide to land on.
    #[must_use]
    pub const fn with_steepest_slope(self, degrees: i32) -> Self {
        let angle = Angle::degrees(clamp(degrees, 0, 80));
        // A little more, so that rounding does not refuse the very slope that was named.
        let gradient = Fixed::ratio(angle.sin().to_bits(), angle.cos().to_bits()).to_bits() / 256 * 257;
        Self { gradient: Fixed::from_bits(gradient), ..self }
    }

    /// How far the steepest slope rises in `run` pixels, to the pixel above.
    fn rise(self, run: i32) -> i32 {
        let rise = (i64::from(self.gradient.to_bits()) * i64::from(run) + 0xe000) >> 16;
        rise.min(MAX_MARGIN.into()) as i32
    }

    /// The most that one step across goes up or down.
    fn riser(self) -> i32 {
        self.step_height.max(self.rise(1)).max(self.gradient.signum())
    }

    /// How far ahead it looks: so far that a slope which is too steep cannot pass for one step.
    fn look_ahead(self) -> i32 {
        ((Fixed::new(self.step_height) / self.gradient).floor() + 1).clamp(LOOK_UP.0, LOOK_UP.1)
    }

    /// How far, along either axis, a walker may go in all in a move of so many `steps` along each.
    pub(super) fn furthest(self, steps: i32) -> i32 {
        (steps + 1) * (self.riser() + 1 + MAX_SLIP)
    }

    /// How far beyond its own move a walker may go or look.
    pub(super) fn margin(self, body: &Body) -> Point {
        let travel = body.travel;
        let run = body.travel.x.abs() + self.look_ahead().max(body.solid.width);
        let height = self.rise(run) + (2 + run / LOOK_UP.0) * self.riser();
        Point::new(self.look_ahead() + LOOK_DOWN + MAX_SLIP * travel.y.clamp(0, 64), height.min(MAX_MARGIN))
    }
}

impl Default for WalkLimits {
    fn default() -> Self {
        Self::new()
    }
}

impl Sweeper<'_> {
    /// A step across.
    pub(super) fn walk(&mut self, index: u32, step: Point, limits: WalkLimits, minds_ledges: bool) -> bool {
        let before = *self.body(index);
        if self.is_free(index, &before, DOWN) {
            return self.step_or_carry(index, step);
        }
        if minds_ledges && self.is_at_ledge(index, step.x, limits) {
            return false;
        }
        self.climb(index, step, limits);
        if !self.step_or_carry(index, step) {
            return false;
        }
        if before.role.ledges == Ledges::Land && !self.is_in_plank(index, &before) {
            self.rise_out_of_plank(index, limits);
        }
        if before.role.bears_down {
            self.step_down(index, limits);
        }
        true
    }

    /// A step down.
    pub(super) fn fall(&mut self, index: u32, limits: WalkLimits) -> bool {
        let body = self.body(index);
        if !self.is_free(index, body, DOWN)
            && let Some((side, distance)) = self.way_downhill(index, body, limits)
        {
            self.drift(index, side, distance);
        }
        self.step_or_carry(index, DOWN)
    }

    /// Lifts a walker as far as clears the way for `step`, if it can get up there. Says whether it did.
    pub(super) fn climb(&mut self, index: u32, step: Point, limits: WalkLimits) -> bool {
        let body = self.body(index);
        let lift = self.riser(index, body, step, limits).filter(|&lift| lift > 0);
        let Some(lift) = lift.filter(|_| self.is_gentle(index, body, step, limits)) else { return false };
        self.drift(index, UP, lift);
        true
    }

    /// How far up a walker must go to take `step`, unless that is too far.
    fn riser(&self, index: u32, body: &Body, step: Point, limits: WalkLimits) -> Option<i32> {
        if self.is_free(index, body, step) {
            Some(0)
        } else {
            self.way_round(index, body, UP, step, limits.riser())
        }
    }

    /// Whether the ground that `step` leads up is no steeper than the walker can manage.
    fn is_gentle(&self, index: u32, body: &Body, step: Point, limits: WalkLimits) -> bool {
        let Some(first) = self.riser(index, body, step, limits) else { return false };
        // A riser too high for any slope that it can walk is a kerb, and the slope is what comes after.
        let kerb = if first > limits.rise(1).max(1) { first } else { 0 };
        let mut run = 1;
        let mut height = first;
        while run < limits.look_ahead()
            && let Some(riser) = self.riser(index, &body.moved(step * run + UP * height), step, limits)
        {
            run += 1;
            height += riser;
        }
        height <= limits.step_height || height - kerb <= limits.rise(run - i32::from(kerb > 0))
    }

    /// How far the ground is below `body`, if it is within `most`.
    fn depth(&self, index: u32, body: &Body, most: i32) -> Option<i32> {
        let ground = |&depth: &i32| {
            let body = body.moved(DOWN * depth);
            body.meets_wall(DOWN) || self.blocker(index, &body, DOWN).is_some()
        };
        (0..=most).take_while(|&depth| self.is_in_reach(index, body, DOWN * (depth + 1))).find(ground)
    }

    /// Puts a walker on the ground, if that is no more than a step below.
    pub(super) fn step_down(&mut self, index: u32, limits: WalkLimits) {
        if let Some(depth) = self.depth(index, self.body(index), limits.riser()) {
            self.drift(index, DOWN, depth);
        }
    }

    /// A one-way slope does not stop a step across, so the walker is lifted on to it afterwards.
    fn rise_out_of_plank(&mut self, index: u32, limits: WalkLimits) {
        let body = *self.body(index);
        if !self.is_in_plank(index, &body) {
            return;
        }
        let mut open =
            (1..=limits.riser()).take_while(|lift| self.is_free(index, &body.moved(UP * (lift - 1)), UP));
        if let Some(lift) = open.find(|&lift| !self.is_in_plank(index, &body.moved(UP * lift))) {
            self.drift(index, UP, lift);
        }
    }

    /// Which way a walker slips, and how far before it can fall, if the ground under it is too steep.
    pub(super) fn way_downhill(&self, index: u32, body: &Body, limits: WalkLimits) -> Option<(Point, i32)> {
        [Point::new(-1, 0), Point::new(1, 0)].into_iter().find_map(|side| {
            let distance = self.way_round(index, body, side, DOWN, MAX_SLIP)?;
            let most = (limits.gradient * LOOK_DOWN).floor();
            let mut dropped = 0;
            for run in 0..LOOK_DOWN {
                let here = body.moved(side * run + DOWN * dropped);
                if !self.is_free(index, &here, side) {
                    return None;
                }
                match self.depth(index, &here.moved(side), most - dropped) {
                    Some(depth) => dropped += depth,
                    // At the edge of a ledge the drop is as steep, but the ground behind is level.
                    None => return (!self.is_gentle(index, body, -side, limits)).then_some((side, distance)),
                }
            }
            None
        })
    }

    /// Whether there is no ground just beside a standing walker's box.
    pub(super) fn is_at_ledge(&self, index: u32, way: i32, limits: WalkLimits) -> bool {
        let body = self.body(index);
        let area = body.area();
        let toes = if way < 0 { area.x - 1 } else { area.right() };
        // On a slope it stands on its uphill corner, so the ground falls away over its whole width.
        let depth = limits.riser() + limits.rise(area.width);
        let below = Rect::new(toes, area.y, 1, area.height + depth + 1);
        let on_floor = body.blocked_by.meets(Groups::WALLS) && below.bottom() > body.walls.bottom();
        !on_floor && !self.has_ground_in(index, below, area.bottom())
    }
}
