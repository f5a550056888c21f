//! The lasso of light: a white-hot core in a twisted sheath, a halo on the ground, and a shadow under it.
//! The core is painted in the lasso's cycling range, so the palette alone sends pulses along it.

use vblank::{Canvas, Point, line_points};

use super::light::LIGHTS;
use crate::cast::Ramp;
use crate::cast::ramps::{GOLD, ICE, LASSO, MAGENTA, ORANGE};

/// The oldest pixels of a lasso thin out over this length.
const TAIL: i32 = 14;

/// What a rope is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rope {
    Player,
    Rival,
    Frozen,
}

/// One pixel of a rope.
struct Strand {
    at: Point,
    /// One pixel across the rope.
    across: Point,
    /// How far it is from the tail.
    length: i32,
    /// Grows along the rope but depends only on the place, so the twist keeps still while the tail is eaten.
    twist: i32,
}

/// Draws a rope through `points`, oldest first, and on to `end`.
pub fn draw(canvas: &mut Canvas, points: &[Point], end: Option<Point>, rope: Rope) {
    let lights = &*LIGHTS;
    let halo = if rope == Rope::Player { &lights.glow } else { &lights.lift };
    follow(points, end, |Strand { at, across, length, .. }| {
        canvas.point(at + Point::new(2, 5), &lights.shadow);
        if length > TAIL {
            for side in [across, -across] {
                canvas.point(at + side * 2, halo);
                canvas.point(at + side * 3, &lights.lift);
            }
        }
    });
    let (light, dark): (Ramp, Ramp) = match rope {
        Rope::Player => (GOLD, ORANGE),
        Rope::Rival => (MAGENTA, MAGENTA),
        Rope::Frozen => (ICE, ICE),
    };
    follow(points, end, |Strand { at, across, length, twist }| {
        if length > TAIL / 2 {
            let sheath = |lag: i32| if (twist + lag) & 3 < 2 { light.at(6) } else { dark.at(4) };
            canvas.point(at - across, sheath(0));
            canvas.point(at + across, sheath(2));
        }
    });
    follow(points, end, |Strand { at, length, twist, .. }| {
        let core = if rope == Rope::Player { LASSO.at((twist >> 2) & 7) } else { light.at(7) };
        canvas.point(at, if length > TAIL / 2 { core } else { dark.at(4) });
    });
}

#[inline]
fn follow(points: &[Point], end: Option<Point>, mut visit: impl FnMut(Strand)) {
    let mut length = 0;
    for (n, &from) in points.iter().enumerate() {
        let Some(to) = points.get(n + 1).copied().or(end) else { break };
        // The direction is taken over a few points, because one short step says little about it.
        let way = to
            - if (to - from).x.abs() + (to - from).y.abs() < 4 { points[n.saturating_sub(2)] } else { from };
        let level = way.x.abs() >= way.y.abs();
        for at in line_points(from, to).skip(1) {
            length += 1;
            let (across, twist) = match level {
                true => (Point::new(0, 1), at.x * way.x.signum()),
                false => (Point::new(1, 0), at.y * way.y.signum()),
            };
            visit(Strand { at, across, length, twist });
        }
    }
}
