//! The still planes of a field, painted once when a level starts: the ground with its horizon, and the
//! strips of foreground that pass in front of the herd. Each world has a painter of its own; the light
//! and the props' shadows are added here in the same way for all.

mod alien;
mod desert;
mod farm;
mod polar;
mod sky;

use vblank::{Canvas, Pixmap, Point};

use super::terrain::{Dice, STEP, Terrain, reach};
use super::{FIELD_HEIGHT, WIDTH};
use crate::cast::Prop;
use crate::rules::{Level, World};

/// The first row of ground below the sky.
pub const HORIZON: i32 = 24;
/// How far the foreground reaches into the field from the top and from the bottom.
const STRIP: i32 = 26;

pub struct Ground {
    picture: Pixmap,
    overhead: Pixmap,
    near_edge: Pixmap,
}

impl Ground {
    pub fn new(level: &Level) -> Self {
        let mut terrain = paint(level.world, level.scenery.into());
        super::landmarks::paint(&mut terrain, level);
        for &(prop, at) in &level.props {
            settle(&mut terrain, prop, at);
        }
        let mut front = Terrain::new(terrain.dice());
        [farm::foreground, desert::foreground, polar::foreground, alien::foreground][level.world as usize](
            &mut front,
        );
        Self {
            picture: terrain.dither(0..FIELD_HEIGHT).opaque(),
            overhead: front.dither(0..STRIP),
            near_edge: front.dither(FIELD_HEIGHT - STRIP..FIELD_HEIGHT),
        }
    }

    /// Draws the ground. When the field shakes, a still copy below fills the gap at its edges.
    pub fn draw(&self, canvas: &mut Canvas) {
        if canvas.origin() != Point::ZERO {
            canvas.blit(&self.picture, -canvas.origin());
        }
        canvas.blit(&self.picture, Point::ZERO);
    }

    /// Draws the nearest plane, which keeps still when the field shakes.
    pub fn draw_foreground(&self, canvas: &mut Canvas) {
        let still = -canvas.origin();
        canvas.blit(&self.overhead, still);
        canvas.blit(&self.near_edge, still + Point::new(0, FIELD_HEIGHT - STRIP));
    }
}

/// A world's bare ground and sky, 320 by 184 pixels, in one of six variants.
pub fn backdrop(world: World, variant: u32) -> Pixmap {
    paint(world, (variant % 6) as i32).dither(0..FIELD_HEIGHT).opaque()
}

fn paint(world: World, variant: i32) -> Terrain {
    let mut terrain = Terrain::new(Dice(world as i32 * 6 + variant + 1));
    [farm::ground, desert::ground, polar::ground, alien::ground][world as usize](&mut terrain, variant);
    // The middle of the field is the brightest, which draws the eye to where the play is.
    terrain.paint(HORIZON..FIELD_HEIGHT, &|x, y, (ramp, shade)| {
        let dusk = (reach(x, y, Point::new(148, 96), (190, 112)) - 130).max(0)
            / if world == World::Farm { 3 } else { 5 };
        Some((ramp, shade - dusk - (HORIZON + 8 - y).max(0)))
    });
    terrain
}

/// Beds a prop into the ground with its shadow and the light that it spills.
fn settle(terrain: &mut Terrain, prop: Prop, at: Point) {
    let frame = &prop.sheet().frames()[0];
    let pixmap = frame.pixmap();
    let corner = at - frame.hotspot();
    let (width, height) = (pixmap.width(), pixmap.height());
    let foot = Point::new(at.x, corner.y + height - 2);
    if is_flat(prop) {
        return terrain.pool(
            at,
            (width * 2 / 3, height * 3 / 4),
            if prop == Prop::Crater { STEP } else { -STEP },
        );
    }
    // The light is low and at the top left, so shadows lie down and to the right.
    for down in 0..height / 3 {
        for x in 0..width {
            if pixmap.get((x, height - 3 - down * 3)).is_some_and(|colour| colour != 0) {
                terrain.lighten(corner.x + x + down + 1, foot.y + down - 1, down - 3 * STEP);
            }
        }
    }
    terrain.pool(foot, (width * 2 / 3, 5), -2 * STEP);
    if matches!(prop, Prop::Barn | Prop::Hangar | Prop::Igloo | Prop::Crystal | Prop::Mushroom) {
        terrain.pool(foot + Point::new(0, 4), (22, 11), 5 * STEP);
    }
}

/// Whether a prop is a hole in the ground, which nothing can be behind.
pub fn is_flat(prop: Prop) -> bool {
    matches!(prop, Prop::Pond | Prop::IceHole | Prop::Crater)
}

/// How much higher the foreground stands in this column, so that it frames the two near corners.
fn corner_rise(x: i32) -> i32 {
    (40 - x.min(WIDTH - 1 - x)).max(0).pow(2) / 170
}
