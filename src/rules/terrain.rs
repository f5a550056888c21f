//! A level's fixed shapes: a mask that stops walkers, and ovals that stop the saucer.
//!
//! Walkers are kept a margin away from the edges and from tall obstacles, so that the saucer can always get
//! round the far side of one. To the saucer a tall obstacle is an oval, which has no nook to catch in.

use vblank::{Mask, Point, Rect, Vec2, line_points};

use super::bodies::silhouette;
use super::tuning::tuned;
use super::{LandmarkKind, Level};
use crate::cast::{Facing, Figure, Prop};

/// Where the saucer may fly: the screen, less the status bar.
pub const FIELD: Rect = Rect::new(0, 0, 320, 184);

const EDGE: i32 = tuned!("margin.edge");
/// The rows above this are the horizon.
const TOP: i32 = 14;
/// A gap of less than this is closed to walkers.
const NARROW: i32 = 26;
/// What a fence or a gate fills, round each pixel of its line.
const FENCE_POST: Rect = Rect::new(-2, -2, 5, 5);
/// Where every pixel of a walker stays.
pub(crate) const PASTURE: Rect = Rect::new(EDGE, TOP, FIELD.width - 2 * EDGE, FIELD.height - EDGE - TOP);

#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    /// Solid wherever no pixel of a walker may be.
    pub walls: Mask,
    /// Solid where a gate stands when it is shut.
    pub gates: Mask,
    /// The boxes of the ovals where the saucer's hotspot may not be.
    no_fly: Vec<Rect>,
}

pub(super) fn blank_field() -> Mask {
    Mask::new(FIELD.size()).unwrap_or_else(|_| unreachable!("the field is of a size that a mask can be"))
}

/// The top left corner of a prop's picture.
fn corner(prop: Prop, at: Point) -> Point {
    at - prop.sheet().frames()[0].hotspot()
}

/// The ground that a prop stands on.
fn footprint(prop: Prop, at: Point) -> Rect {
    prop.solid().solid_bounds().moved(corner(prop, at))
}

/// The boxes round the ovals that the saucer cannot enter.
pub(crate) fn no_fly_zones(level: &Level) -> impl Iterator<Item = Rect> {
    level
        .props
        .iter()
        .filter(|(prop, _)| prop.is_tall())
        .map(|&(prop, at)| footprint(prop, at).grown(tuned!("margin.saucer")))
}

fn paint(mask: &mut Mask, area: Rect, solid: impl Fn(Point) -> bool) {
    for y in area.y..area.bottom() {
        (area.x..area.right()).filter(|&x| solid(Point::new(x, y))).for_each(|x| mask.set((x, y), true));
    }
}

/// Whether a pixel is in the oval that fills a box.
fn in_oval(area: Rect, pixel: Point) -> bool {
    let (x, y) = (2 * (pixel.x - area.x) + 1 - area.width, 2 * (pixel.y - area.y) + 1 - area.height);
    (x * area.height).pow(2) + (y * area.width).pow(2) <= (area.width * area.height).pow(2)
}

/// The ground between an obstacle and an edge near it, where an animal would be hidden or hemmed in.
fn dead_ground(margin: Rect) -> Rect {
    let mut ground = Rect::default();
    let centre = margin.centre();
    if margin.y - PASTURE.y < NARROW {
        ground = Rect::new(margin.x, 0, margin.width, centre.y);
    }
    if margin.x - PASTURE.x < NARROW {
        ground = ground.union(Rect::new(0, margin.y, centre.x, margin.height));
    }
    if PASTURE.right() - margin.right() < NARROW {
        ground = ground.union(Rect::new(centre.x, margin.y, FIELD.width - centre.x, margin.height));
    }
    ground
}

impl Terrain {
    pub fn of(level: &Level) -> Self {
        let mut walls = blank_field();
        walls.fill_rect(FIELD, true);
        walls.fill_rect(PASTURE, false);
        for &(prop, at) in &level.props {
            paint(&mut walls, footprint(prop, at), |pixel| prop.solid().get(pixel - corner(prop, at)));
        }
        for zone in no_fly_zones(level) {
            let margin = zone.grown(tuned!("margin.obstacle"));

            paint(&mut walls, margin, |pixel| in_oval(margin, pixel));
            walls.fill_rect(dead_ground(margin), true);
        }
        let mut gates = blank_field();
        for landmark in &level.landmarks {
            let mask = match landmark.kind {
                LandmarkKind::Fence => &mut walls,
                LandmarkKind::Gate => &mut gates,
                _ => continue,
            };
            line_points(landmark.from, landmark.to).for_each(|at| mask.fill_rect(FENCE_POST.moved(at), true));
        }
        Self { walls, gates, no_fly: no_fly_zones(level).collect() }
    }

    /// Whether a walker could stand here, whichever way it faced, clear of obstacles and margins.
    pub fn has_room_for(&self, figure: Figure, at: Point) -> bool {
        let fits = |facing| {
            let frame = silhouette(figure, facing);
            ![&self.walls, &self.gates].iter().any(|mask| mask.overlaps(frame.mask(), at - frame.hotspot()))
        };
        PASTURE.contains(at) && fits(Facing::Left) && fits(Facing::Right)
    }

    /// How much ground a walker takes up, in pixels.
    pub fn girth(figure: Figure) -> i32 {
        let bounds = silhouette(figure, Facing::Right).solid_bounds();
        bounds.width * bounds.height
    }

    /// The middle of the tall obstacle that keeps the saucer from this pixel, if one does.
    pub fn obstacle_at(&self, pixel: Point) -> Option<Point> {
        self.no_fly
            .iter()
            .find(|zone| zone.contains(pixel) && in_oval(**zone, pixel))
            .map(|zone| zone.centre())
    }

    /// This pixel if the saucer can be there, or else the first that it can, going out from the obstacle.
    pub fn nearest_open(&self, pixel: Point) -> Point {
        let pixel = FIELD.clamp(pixel);
        let Some(centre) = self.obstacle_at(pixel) else { return pixel };
        let way = Vec2::polar(Vec2::from(pixel - centre).angle(), 1);
        (1..FIELD.width)
            .map(|out| FIELD.clamp(pixel + (way * out).round()))
            .find(|&pixel| self.obstacle_at(pixel).is_none())
            .unwrap_or(pixel)
    }
}
