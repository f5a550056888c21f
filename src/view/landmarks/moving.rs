//! The parts of landmarks that move: slats, gates, arms, sparks and spouts.

use vblank::{Angle, Canvas, Paint, Point, Rect, Vec2, line_points};

use super::WorldRamps;
use super::lines::NARROWING;
use crate::cast::Ramp;
use crate::cast::ramps::{CYAN, GOLD, ICE, INK, LIME, RED, STEEL, WHITE};
use crate::pictures::grain::hash;
use crate::rules::tuning::tuned;
use crate::rules::{Beat, Landmark, LandmarkKind, Round, TICKS_PER_SECOND};
use crate::view::FIELD;
use crate::view::ground::HORIZON;
use crate::view::light::LIGHTS;
use crate::view::marks::{self, around, between, orbit, sideways};

const GATE_STRIPE: i32 = 5;

/// Draws what moves under the herd's feet.
pub fn draw_floor(canvas: &mut Canvas, round: &Round, time: i32) {
    let ramps = WorldRamps::of(round.level().world);
    let clock = round.clock();
    for &landmark in &round.level().landmarks {
        match landmark.kind {
            LandmarkKind::Conveyor => slats(canvas, landmark, clock),
            LandmarkKind::Creek => ripples(canvas, landmark, time),
            LandmarkKind::Whirl => eddies(canvas, landmark, time),
            LandmarkKind::Mud => bubbles(canvas, landmark, ramps.mud, time),
            LandmarkKind::Gate => gate(canvas, landmark, landmark.beat(clock)),
            LandmarkKind::Fence | LandmarkKind::Ice | LandmarkKind::Spring | LandmarkKind::Burrow => {}
            LandmarkKind::Wire | LandmarkKind::Geyser | LandmarkKind::Sweep => {}
        }
    }
}

/// Draws what moves over their heads.
pub fn draw_over(canvas: &mut Canvas, round: &Round, time: i32) {
    let ramps = WorldRamps::of(round.level().world);
    let clock = round.clock();
    for &landmark in &round.level().landmarks {
        let beat = if round.outcome().is_some() { Beat::Resting } else { landmark.beat(clock) };
        match (landmark.kind, beat) {
            (LandmarkKind::Sweep, _) => arm(canvas, landmark, clock),
            (LandmarkKind::Wire, Beat::Acting(_)) => lightning(canvas, landmark, time),
            (LandmarkKind::Geyser, Beat::Acting(share)) => {
                spout(canvas, landmark, ramps.spout, share.into(), time)
            }
            (LandmarkKind::Geyser, Beat::Resting | Beat::Warning(_)) => steam(canvas, landmark.from, time),
            _ => {}
        }
    }
}

fn slats(canvas: &mut Canvas, belt: Landmark, clock: u32) {
    let travelled =
        (clock % (32 * TICKS_PER_SECOND) * tuned!("conveyor.speed") as u32 / TICKS_PER_SECOND) as i32;
    let side = sideways(belt.from, belt.to, Landmark::HALF_WIDTH - 2);
    let direction = belt.direction();
    for along in (2 + (travelled + 6) % 8..belt.length() - 1).step_by(8) {
        let at = belt.from + (direction * along).round();
        canvas.line(at - side, at + side, STEEL.at(2));
        if (along - travelled) % 32 == 0 && along > 8 {
            marks::chevron(canvas, at - (direction * 2).round(), direction, 4, GOLD.at(3));
        }
    }
}

fn ripples(canvas: &mut Canvas, creek: Landmark, time: i32) {
    let travelled = time / (1000 / tuned!("creek.speed"));
    let direction = creek.direction();
    for n in 0..creek.length() / 9 {
        let along = (hash(n, 1) * 5 + travelled) % creek.length();
        let at =
            creek.from + (direction * along).round() + sideways(creek.from, creek.to, hash(n, 2) / 14 - 9);
        if at.y > HORIZON + NARROWING {
            canvas.line(at, at + (direction * (2 + n % 3)).round(), ICE.at(3 + n % 3));
        }
    }
}

/// Specks that circle inwards.
fn eddies(canvas: &mut Canvas, whirl: Landmark, time: i32) {
    let (across, down) = whirl.radii();
    for n in 0..across / 3 {
        let age = (time / 20 + hash(n, 1)) % 256;
        let [head, tail] = [0, 5].map(|lag| {
            let out = orbit(Point::ZERO, hash(n, 2) + age - lag, 250 - age * 3 / 4);
            whirl.from + Point::new(out.x * across / 256, out.y * down / 256)
        });
        canvas.line(tail, head, &LIGHTS.lamp);
    }
}

fn bubbles(canvas: &mut Canvas, mud: Landmark, ramp: Ramp, time: i32) {
    let (across, down) = mud.radii();
    for n in 0..across / 6 {
        let life = time / 150 + hash(n, 3);
        let out = orbit(Point::ZERO, hash(n, life / 12), hash(life / 12, n) * 3 / 4);
        let at = mud.from + Point::new(out.x * across / 256, out.y * down / 256);
        let size = life % 12 / 2;
        if size < 4 && ramp != ICE {
            canvas.ellipse(around(at, size, size * 2 / 3), ramp.at(4));
            canvas.point(at - Point::new(size / 2, size / 2), ramp.at(6));
        }
    }
}

/// Two striped bars that slide apart, between posts whose lamps say what is coming.
fn gate(canvas: &mut Canvas, gate: Landmark, beat: Beat) {
    let (open, lamp) = match beat {
        Beat::Resting => (0, RED),
        Beat::Warning(_) => (0, GOLD),
        Beat::Acting(share) => ((i32::from(share.min(255 - share)) * 8).min(110), LIME),
    };
    for (post, other) in [(gate.from, gate.to), (gate.to, gate.from)] {
        let tip = between(post, other, 128 - open);
        for_each_piece(post, tip, FIELD.width, &mut |piece, _| {
            canvas.fill_rect(piece.moved((3, 5)), &LIGHTS.shadow);
            canvas.fill_rect(piece.moved((0, -2)).grown(2), INK);
        });
        for_each_piece(post, tip, GATE_STRIPE, &mut |piece, stripe| {
            let (light, dark) = if stripe % 2 == 0 { (WHITE, STEEL.at(4)) } else { (RED.at(5), RED.at(3)) };
            canvas.fill_rect(piece.moved((0, -2)).grown(1), dark);
            canvas.fill_rect((piece.x - 1, piece.y - 3, piece.width + 1, piece.height + 1), light);
        });
        canvas.fill_rect((post.x - 3, post.y - 6, 7, 12), INK);
        canvas.fill_rect((post.x - 2, post.y - 5, 5, 10), STEEL.at(3));
        canvas.fill_rect((post.x - 2, post.y - 5, 2, 10), STEEL.at(5));
        canvas.fill_circle(post - Point::new(0, 7), 3, INK);
        canvas.fill_circle(post - Point::new(0, 7), 2, lamp.at(5));
        canvas.point(post - Point::new(1, 8), lamp.at(7));
    }
}

/// Cuts a bar into stripes, and hands over each with its number: whole if it is straight, or else pixel by pixel.
fn for_each_piece(from: Point, to: Point, stripe_length: i32, visit: &mut dyn FnMut(Rect, i32)) {
    let way = to - from;
    if way.x != 0 && way.y != 0 {
        return line_points(from, to)
            .zip(0..)
            .for_each(|(at, along)| visit(around(at, 0, 0), along / stripe_length));
    }
    let length = (way.x + way.y).abs();
    let pixel =
        |along: i32| around(from + Point::new(way.x.signum(), way.y.signum()) * along.min(length), 0, 0);
    for stripe in 0..=length / stripe_length {
        let start = stripe * stripe_length;
        visit(pixel(start).union(pixel(start + stripe_length - 1)), stripe);
    }
}

/// A girder on a hub, with a blade along its leading edge.
fn arm(canvas: &mut Canvas, sweep: Landmark, clock: u32) {
    let hub = sweep.from;
    let arm = sweep.arm(clock);
    let tip = hub + arm.round();
    let side = arm.rotated(Angle::QUARTER).with_length(2).round();
    let girder = |width: i32, drop: Point| {
        [hub + side * width, tip + side * width, tip - side * width, hub - side * width].map(|at| at + drop)
    };
    canvas.fill_polygon(&girder(1, Point::new(3, 7)), &LIGHTS.shadow);
    canvas.fill_polygon(&girder(2, Point::ZERO), INK);
    for n in 0..sweep.radius() / 5 {
        let [from, to] = [n, n + 1].map(|n| hub + arm.with_length(n * 5).round() + side * (n % 2 * 2 - 1));
        canvas.line(from, to, STEEL.at(4));
    }
    canvas.line(hub - side, tip - side, STEEL.at(5));
    canvas.line(hub + side, tip + side, WHITE);
    for (at, size, ramp) in [(hub, 6, STEEL), (tip, 4, RED), (hub, 3, RED)] {
        canvas.fill_circle(at, size + 1, INK);
        canvas.fill_circle(at, size, ramp.at(3));
        canvas.fill_circle(at - Point::new(1, 1), size - 2, ramp.at(5));
    }
}

fn lightning(canvas: &mut Canvas, wire: Landmark, time: i32) {
    let bends = (wire.length() / 7).max(1);
    for (strand, colour) in [(0, CYAN.at(4)), (1, CYAN.at(6)), (2, WHITE)] {
        let bend = |n: i32| {
            let swing = if n % bends == 0 { 0 } else { hash(n * 3 + strand, time / 70) / 29 - 4 };
            between(wire.from, wire.to, n * 256 / bends) + sideways(wire.from, wire.to, swing)
        };
        let mut from = wire.from;
        for to in (1..=bends).map(bend) {
            canvas.line(from, to, colour);
            from = to;
        }
    }
    for end in [wire.from, wire.to] {
        marks::sparkle(canvas, end - Point::new(0, 9), 3 + time / 70 % 2, CYAN.at(6));
    }
}

fn steam(canvas: &mut Canvas, vent: Point, time: i32) {
    for n in 0..3 {
        let age = (time / 60 + n * 7) % 21;
        let at = vent + Point::new(age / 4 + n - 1, -3 - age);
        canvas.fill_circle(at, 1 + age / 7, Paint::Stipple(STEEL.at(6), (10 - age / 3) as u8));
    }
}

/// A column, and drops that fall from it all over the circle.
fn spout(canvas: &mut Canvas, geyser: Landmark, ramp: Ramp, share: i32, time: i32) {
    // The desert strikes oil.
    let darker = if ramp == STEEL { 4 } else { 0 };
    let vent = geyser.from - Point::new(0, 2);
    let height = (share.min(255 - share) * 3 / 2).min(44);
    for (shade, inset) in [(2, -1), (5, 0), (7, 2)].map(|(shade, inset)| (shade - darker, inset)) {
        for up in (0..height).step_by(3) {
            let luck = hash(up + time / 50, vent.x);
            let at = vent + Point::new(luck % 3 - 1 - inset / 2, -up - inset / 2);
            canvas.fill_circle(at, 3 + up * up / 330 + luck / 128 - inset, ramp.at(shade));
        }
    }
    for n in 0..26 {
        let flown = (time / 2 + hash(n, 1)) % 256;
        let out = Vec2::polar(Angle::turns(n, 26), geyser.radius() * flown / 256).round();
        let at = vent + out - Point::new(0, height * (65536 - flown * flown) / 65536);
        canvas.fill_rect((at.x, at.y, 2, 2), ramp.at(5 - darker + n % 3));
    }
}
