//! Finds room for a mask that has changed, on the side of every obstacle where the old one was.
//!
//! The obstacles nearby are painted into one mask. The old mask is moved among them a pixel at a time,
//! nearest places first, until the new one is free there and paint poured into the old one reaches all of it.

use super::ledge::{is_ladder_in, planks};
use super::shape::runs;
use super::{Body, Placed, Shape, Shapes};
use crate::{Mask, Point, Rect};

/// Up comes first, so that of two ways out a sprite on the ground takes that one.
const STEPS: [Point; 4] = [Point::new(0, -1), Point::new(-1, 0), Point::new(1, 0), Point::new(0, 1)];

/// Working memory, kept so that a sprite that turns against a wall allocates nothing.
#[derive(Debug)]
pub(crate) struct Room {
    /// The part of the stage that `obstacles` shows.
    window: Rect,
    obstacles: Mask,
    is_empty: bool,
    open: Mask,
    reached: Mask,
    visited: Mask,
    offsets: Vec<Point>,
}

impl Default for Room {
    fn default() -> Self {
        let [obstacles, open, reached, visited] = [(); 4].map(|()| Mask::blank((1, 1).into()));
        Self {
            window: Rect::default(),
            obstacles,
            is_empty: true,
            open,
            reached,
            visited,
            offsets: Vec::new(),
        }
    }
}

impl Room {
    /// Starts afresh, with no obstacle in `window`.
    pub(crate) fn reset(&mut self, window: Rect) {
        self.window = window;
        self.is_empty = true;
    }

    fn obstacles_mut(&mut self) -> &mut Mask {
        if std::mem::take(&mut self.is_empty) {
            self.obstacles.reset(self.window.size());
        }
        &mut self.obstacles
    }

    pub(crate) fn add(&mut self, obstacle: &Placed) {
        let window = self.window;
        let near = self.window.intersection(obstacle.area);
        if !near.is_empty() {
            obstacle.any_mask(near, &mut |mask, corner| {
                self.obstacles_mut().add(mask, corner - window.top_left());
                false
            });
        }
    }

    /// Adds the one-way parts of `other` that would stop a body that fills `area`.
    pub(crate) fn add_ledges(&mut self, other: &Body, shapes: &dyn Shapes, area: Rect) {
        if let Some(planks) = planks(other, shapes) {
            self.add_top_edges(&planks, area.bottom());
        }
        let under = Rect::new(area.x, area.bottom(), area.width, 1);
        if is_ladder_in(other, under, shapes) && !is_ladder_in(other, under.moved((0, -1)), shapes) {
            self.add_rect(Rect { x: self.window.x, width: self.window.width, ..under });
        }
    }

    /// Adds the top edges of a one-way platform, from the row `feet` down.
    fn add_top_edges(&mut self, platform: &Placed, feet: i32) {
        let near = self.window.intersection(platform.area);
        for y in near.y.max(feet)..near.bottom() {
            for run in runs(near, y) {
                let edge = platform.bits(run) & !platform.bits(run.moved((0, -1)));
                let first = run.top_left() - self.window.top_left();
                for bit in (0..run.width).filter(|bit| edge >> bit & 1 != 0) {
                    self.obstacles_mut().set((first.x + bit, first.y), true);
                }
            }
        }
    }

    /// Adds all that is beyond `walls`. It must come before the other obstacles.
    pub(crate) fn add_outside(&mut self, walls: Rect) {
        let inside = walls.intersection(self.window);
        if inside != self.window {
            self.add_rect(self.window);
            self.obstacles.fill_rect(inside.moved(-self.window.top_left()), false);
        }
    }

    fn add_rect(&mut self, area: Rect) {
        let area = area.intersection(self.window).moved(-self.window.top_left());
        if !area.is_empty() {
            self.obstacles_mut().fill_rect(area, true);
        }
    }

    pub(crate) fn hits(&self, shape: &Placed) -> bool {
        let obstacles = Shape::Mask(&self.obstacles);
        !self.is_empty
            && shape.touches(&Placed { shape: obstacles, corner: self.window.top_left(), area: self.window })
    }

    /// Cuts a mask that is partly in the obstacles down to what is on the side of its middle.
    pub(crate) fn trim(&mut self, mask: &mut Mask, corner: Point) {
        let area = mask.solid_bounds();
        let free = |at: &Point| mask.get(*at) && !self.obstacles.get(*at + corner - self.window.top_left());
        let pixels =
            (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| Point::new(x, y)));
        let from_middle = |at: &Point| {
            (2 * (at.x - area.x) + 1 - area.width).abs() + (2 * (at.y - area.y) + 1 - area.height).abs()
        };
        let middle = pixels.filter(free).min_by_key(from_middle);
        self.prepare_to_pour(Rect::at(corner, mask.size()));
        if let Some(middle) = middle {
            self.reached.set(middle, true);
        }
        self.reached.flood(&self.open);
        mask.keep(&self.reached);
    }

    /// The least move, of up to `radius` each way, that gives `new` room. `old` must be free where it is.
    pub(crate) fn find(
        &mut self,
        old: &Placed,
        new: &Placed,
        avoid: Option<&Placed>,
        radius: i32,
    ) -> Option<Point> {
        self.visited.reset((2 * radius + 1, 2 * radius + 1).into());
        self.visited.set((radius, radius), true);
        self.offsets.clear();
        self.offsets.push(Point::ZERO);
        let mut next = 0;
        while let Some(&offset) = self.offsets.get(next) {
            next += 1;
            let avoided = avoid.is_none_or(|avoid| !avoid.touches(&new.moved(offset)));
            if avoided && !self.hits(&new.moved(offset)) && self.is_joined(old, new, offset) {
                return Some(offset);
            }
            for offset in STEPS.map(|step| offset + step) {
                let mark = offset + Point::new(radius, radius);
                if Rect::from(self.visited.size()).contains(mark) && !self.visited.get(mark) {
                    self.visited.set(mark, true);
                    if !self.hits(&old.moved(offset)) {
                        self.offsets.push(offset);
                    }
                }
            }
        }
        None
    }

    /// Whether no obstacle cuts any of `new` off from `old`, within the box round both.
    fn is_joined(&mut self, old: &Placed, new: &Placed, offset: Point) -> bool {
        let area = old.area.union(new.area).moved(offset);
        if self.is_empty || !self.obstacles.any_in(area.moved(-self.window.top_left())) {
            return true;
        }
        self.prepare_to_pour(area);
        old.moved(offset).any_mask(area, &mut |mask, corner| {
            self.reached.add(mask, corner - area.top_left());
            false
        });
        self.reached.flood(&self.open);
        self.reached.invert();
        !new.moved(offset).touches(&Placed {
            shape: Shape::Mask(&self.reached),
            corner: area.top_left(),
            area,
        })
    }

    fn prepare_to_pour(&mut self, area: Rect) {
        self.reached.reset(area.size());
        self.open.reset(area.size());
        self.open.add(&self.obstacles, self.window.top_left() - area.top_left());
        self.open.invert();
    }
}
