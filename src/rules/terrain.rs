//! A level's fixed shapes, as two masks of the whole field: one stops walkers and one stops the saucer.
//!
//! Walkers are kept a margin away from the edges and from tall obstacles, so that the saucer can always get
//! round the far side of one. To the saucer a tall obstacle is an oval, which has no nook to catch in.

use vblank::{Mask, Point, Rect};

use super::Level;
use super::tuning::tuned;
use crate::cast::Prop;

/// Where the saucer may fly: the screen, less the status bar.
pub const FIELD: Rect = Rect::new(0, 0, 320, 184);

const EDGE: i32 = tuned!("margin.edge");
/// The rows above this are the horizon.
const TOP: i32 = 14;
/// Where every pixel of a walker stays.
pub(crate) const PASTURE: Rect = Rect::new(EDGE, TOP, FIELD.width - 2 * EDGE, FIELD.height - EDGE - TOP);

#[derive(Clone, Debug)]
pub(crate) struct Terrain {
    /// Solid wherever no pixel of a walker may be.
    pub walls: Mask,
    /// Solid wherever the saucer's hotspot may not be.
    pub no_fly: Mask,
}

pub(super) fn blank_field() -> Mask {
    Mask::new(FIELD.size()).expect("the field is of a size that a mask can be")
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

impl Terrain {
    pub fn of(level: &Level) -> Self {
        let (mut walls, mut no_fly) = (blank_field(), blank_field());
        walls.fill_rect(FIELD, true);
        walls.fill_rect(PASTURE, false);
        for &(prop, at) in &level.props {
            paint(&mut walls, footprint(prop, at), |pixel| prop.solid().get(pixel - corner(prop, at)));
        }
        for zone in no_fly_zones(level) {
            let margin = zone.grown(tuned!("margin.obstacle"));
            paint(&mut no_fly, zone, |pixel| in_oval(zone, pixel));
            paint(&mut walls, margin, |pixel| in_oval(margin, pixel));
        }
        Self { walls, no_fly }
    }
}
