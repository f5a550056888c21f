//! The lasso of light: a white-hot core in a twisted sheath, a halo on the ground, and a shadow under it.
//! The core is painted in the lasso's cycling range, so the palette alone sends pulses along it.

use vblank::{Canvas, Paint, Point, Rect, polygon_contains};

use super::ground::HORIZON;
use super::light::LIGHTS;
use super::marks;
use crate::cast::ramps::{GOLD, ICE, LASSO, LIME, MAGENTA, ORANGE, WHITE};
use crate::pictures::grain::hash;

/// The oldest pixels of a lasso thin out over this length.
const TAIL: i32 = 14;

/// What a rope is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rope {
    Player,
    Partner,
    Rival,
    Frozen,
}

/// Draws a rope through `points`, oldest first, and on to `end`.
pub fn draw(canvas: &mut Canvas, points: &[Point], end: Option<Point>, rope: Rope) {
    let lights = &*LIGHTS;
    let (halo, light, dark) = match rope {
        Rope::Player => (&lights.glow, GOLD, ORANGE),
        Rope::Partner => (&lights.beam, LIME, LIME),
        Rope::Rival => (&lights.lift, MAGENTA, MAGENTA),
        Rope::Frozen => (&lights.lift, ICE, ICE),
    };
    follow(points, end, |Strand { x, y, across: Point { x: dx, y: dy }, length, .. }| {
        if y >= HORIZON {
            canvas.point((x + 2, y + 5), &lights.shadow);
        }
        if length > TAIL {
            canvas.point((x - dx * 3, y - dy * 3), &lights.lift);
            canvas.point((x - dx * 2, y - dy * 2), halo);
            canvas.point((x + dx * 2, y + dy * 2), halo);
            canvas.point((x + dx * 3, y + dy * 3), &lights.lift);
        }
    });
    let sheath = [light.at(5), dark.at(3)];
    follow(points, end, |Strand { x, y, across: Point { x: dx, y: dy }, length, twist }| {
        if length < TAIL / 2 {
            return canvas.point((x, y), sheath[1]);
        }
        let turn = (twist >> 1 & 1) as usize;
        canvas.point((x - dx, y - dy), sheath[turn]);
        canvas.point((x + dx, y + dy), sheath[1 - turn]);
        canvas.point(
            (x, y),
            if rope == Rope::Player { LASSO.first() + (twist >> 2 & 7) as u8 } else { light.last() },
        );
    });
}

/// Draws the sheet of ice within a frozen loop. It thins to a dither over its last `ticks`.
pub fn draw_ice(canvas: &mut Canvas, outline: &[Point], ticks: u32, time: i32, reduced: bool) {
    let Some(bounds) = outline.iter().map(|&at| marks::around(at, 0, 0)).reduce(Rect::union) else { return };
    // A wide sheet that forms or shatters at once is a flash, so reduced effects thin it out.
    let density = if reduced { 3 } else { (4 + ticks / 12).min(16) as u8 };
    canvas.fill_polygon(outline, Paint::Stipple(ICE.at(5), density));
    // An outline has a knot every few pixels, and a dozen of them are enough to place the cracks by.
    let rough: [Point; 12] = std::array::from_fn(|corner| outline[corner * outline.len() / 12]);
    for n in 0..bounds.width * bounds.height / 130 {
        let at =
            bounds.top_left() + Point::new(hash(n, 1) * bounds.width / 256, hash(n, 2) * bounds.height / 256);
        let end = at + Point::new(3, -2) * (1 + n % 3);
        if polygon_contains(&rough, at) && polygon_contains(&rough, end) {
            canvas.line(at, end, ICE.at([7, 6, 4][n as usize % 3]));
            if n % 4 == 0 {
                marks::sparkle(canvas, at, (time / 160 + n / 4) % 3, WHITE);
            }
        }
    }
}

/// One pixel of a rope.
struct Strand {
    x: i32,
    y: i32,
    /// One pixel across the rope.
    across: Point,
    /// How far it is from the tail.
    length: i32,
    /// Grows along the rope but depends only on the place, so the twist keeps still while the tail is eaten.
    twist: i32,
}

#[inline]
fn follow(points: &[Point], end: Option<Point>, mut visit: impl FnMut(Strand)) {
    let mut length = 0;
    for (n, &from) in points.iter().enumerate() {
        let Some(to) = points.get(n + 1).copied().or(end) else { break };
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let steps = dx.abs().max(dy.abs());
        // In 256ths of a pixel. Knots are a few pixels apart, so no error builds up.
        let (stride_x, stride_y) = (dx * 256 / steps.max(1), dy * 256 / steps.max(1));
        let is_level = dx.abs() == steps;
        let across = if is_level { Point::new(0, 1) } else { Point::new(1, 0) };
        let forwards = Point::new(across.y * dx.signum(), across.x * dy.signum());
        for step in 1..steps + 1 {
            let (x, y) = (from.x + ((stride_x * step + 128) >> 8), from.y + ((stride_y * step + 128) >> 8));
            let twist = x * forwards.x + y * forwards.y;
            length += 1;
            visit(Strand { x, y, across, length, twist });
        }
    }
}
