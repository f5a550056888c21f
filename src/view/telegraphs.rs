//! Marks on the ground that tell of what is to come: attacks, arrivals, gusts and searchlights, and where
//! the saucer is going. A warning fills up as its time runs out, so that it can be read without colour.

use vblank::{Align, Canvas, Paint, Point, TextStyle, Vec2};

use super::FIELD;
use super::light::LIGHTS;
use super::marks::{self, Label, around, between, sideways};
use super::terrain::wave;
use crate::cast::Ramp;
use crate::cast::ramps::{CYAN, GOLD, ICE, INK, RED, TEAL, WHITE};
use crate::rules::{Shape, Telegraph};
use crate::ui::text_font;

/// Draws the part of a warning that stains the ground, under whatever stands there.
pub fn draw_stain(canvas: &mut Canvas, Telegraph { shape, progress }: Telegraph, reduced: bool) {
    // A large stain that vanishes at once is a flash, so reduced effects thin it out.
    let density = if reduced { 3 } else { 8 };
    let lights = &*LIGHTS;
    let progress = i32::from(progress);
    match shape {
        Shape::Line { from, to, width } => {
            let side = sideways(from, to, width / 2);
            let front = between(from, to, progress);
            marks::wedge(
                canvas,
                &[from + side, to + side, to - side, from - side],
                &lights.scorch,
                density * 2,
            );

            marks::wedge(
                canvas,
                &[from + side, front + side, front - side, from - side],
                &lights.danger,
                if progress < 255 { density } else { density / 2 },
            );
        }
        Shape::Circle { centre, radius } => {
            canvas.fill_circle(centre, radius, &lights.scorch);
            canvas.fill_circle(centre, radius * progress / 255, Paint::Stipple(RED.at(3), density as u8));
        }
        Shape::Light { from, centre, radius } => {
            let side = sideways(from, centre, radius - 1);
            marks::wedge(
                canvas,
                &[from, centre + side, centre - side],
                &lights.lamp,
                if reduced { 2 } else { 4 },
            );
            let pool = if reduced { Paint::Stipple(GOLD.at(6), 2) } else { Paint::from(&lights.lamp) };
            canvas.fill_circle(centre, radius, pool);
            if progress > 0 {
                canvas.fill_circle(centre, radius * progress / 255, Paint::Stipple(RED.at(3), density as u8));
            }
        }
        Shape::Arrival { at, threat } => {
            let size = 3 + progress / 32;
            marks::pool(
                canvas,
                at + Point::new(0, 6),
                (size, size / 2),
                2,
                if threat { &lights.danger } else { &lights.beam },
            );
        }
        Shape::Gust { .. } | Shape::Road { .. } => {}
    }
}

/// Draws the bright edges of a warning, over the scenery.
pub fn draw_edges(canvas: &mut Canvas, Telegraph { shape, progress }: Telegraph, time: i32) {
    let progress = i32::from(progress);
    let alarm = RED.at(6 + progress / 200);
    match shape {
        Shape::Line { from, to, width } => {
            let heading = Vec2::from(to - from);
            let length = heading.length().round().max(1);
            for along in (12 + time / 14 % 14..length).step_by(14) {
                marks::chevron(
                    canvas,
                    between(from, to, along * 256 / length),
                    heading,
                    (width / 4).clamp(2, 5),
                    alarm,
                );
            }
            let side = sideways(from, to, width / 2);
            match (progress, width) {
                (255, _) => {}
                (_, ..=8) => marks::stroke(canvas, from, to, RED.at(5)),
                _ => [side, -side]
                    .into_iter()
                    .for_each(|side| marks::stroke(canvas, from + side, to + side, RED.at(5))),
            }
        }
        Shape::Circle { centre, radius } => {
            canvas.circle(centre, radius + 1, RED.at(0));
            canvas.circle(centre, radius - 1, RED.at(3));
            canvas.circle(centre, radius, alarm);
            brackets(canvas, centre, radius / 2, 0, alarm);
        }
        Shape::Light { centre, radius, .. } if progress > 0 => {
            marks::dashed_ring(canvas, centre, radius, time / 8, alarm);
            brackets(canvas, centre, radius - progress * (radius - 4) / 255, 0, WHITE);
        }
        Shape::Light { centre, radius, .. } => {
            marks::dashed_ring(canvas, centre, radius, time / 40, RED.at(5))
        }
        Shape::Arrival { at, threat: true } => {
            marks::dashed_ring(canvas, at, 18 - progress / 32, time / 8, alarm);
            write(canvas, "!", at, alarm);
        }
        Shape::Arrival { at, .. } => {
            for n in 0..3 {
                marks::sparkle(
                    canvas,
                    marks::orbit(at, time / 3 + n * 85, 12 - progress / 26),
                    1,
                    TEAL.at(6),
                );
            }
        }
        Shape::Road { route, along } => {
            let step = (1 << 16) * 3 / (route.reach.x.abs() + route.reach.y.abs()).max(20) as u32 * 3 / 2;
            for n in 2..7 {
                let mark = (along / step + n).wrapping_mul(step);
                let tip = route.at(mark);
                let behind = route.at(mark.wrapping_sub(step / 4));
                marks::chevron(canvas, tip.round(), tip - behind, 2, RED.at(8 - n as i32 / 2 - 1));
            }
        }
        Shape::Gust { direction } => {
            for n in 0..9 {
                let along = direction * ((n % 3 - 1) * 9 + progress / 4 - 110);
                let across = Vec2::new(-direction.y, direction.x) * ((n / 3 - 1) * 46);
                let tip = FIELD.grown(-10).clamp(FIELD.centre() + (along + across).round());
                marks::chevron(canvas, tip, direction, 6, ICE.at(5 + n % 3));
            }
        }
    }
}

/// The saucer's destination.
pub fn draw_target(canvas: &mut Canvas, at: Point, ramp: Ramp, time: i32) {
    brackets(canvas, at, 6 + wave(time / 2, 1), 0, ramp.at(6));
    canvas.circle(at, 3, INK);
    canvas.circle(at, 5, INK);
    canvas.circle(at, 4, ramp.at(6));
}

/// Level 1's lesson: numbered rings to click in turn from the `next`, joined by the path of the lasso.
pub fn draw_guide(canvas: &mut Canvas, saucer: Point, points: &[Point], next: usize, time: i32) {
    let mut from = saucer;
    for &to in points.iter().skip(next) {
        let length = Vec2::from(to - from).length().round().max(1);
        for along in (8 + time / 60 % 7..length - 7).step_by(7) {
            let dot = around(between(from, to, along * 256 / length), 1, 1);
            canvas.fill_rect(dot, INK);
            canvas.fill_rect((dot.x, dot.y, 2, 2), CYAN.at(6));
        }
        from = to;
    }
    for (n, &at) in points.iter().enumerate().skip(next).rev() {
        let ramp = if n == next { GOLD } else { CYAN };
        canvas.fill_circle(at, 7, Paint::Stipple(ramp.at(2), 8));
        canvas.circle(at, 8, INK);
        canvas.circle(at, 7, ramp.at(5));
        write(canvas, Label::default().number(n as u32 + 1, 1).as_str(), at + Point::new(1, 0), ramp.at(7));
        if n == next {
            canvas.circle(at, 9 + time / 110 % 6, GOLD.at(7 - time / 110 % 6));
            marks::pointer(canvas, at - Point::new(0, 10 + wave(time / 3, 3).abs()), GOLD);
        }
    }
}

/// Four ticks that point at `centre`, the first of them from the direction `turn`.
fn brackets(canvas: &mut Canvas, centre: Point, gap: i32, turn: i32, colour: u8) {
    for quarter in 0..4 {
        let [from, to] = [gap, gap + 3].map(|radius| marks::orbit(centre, turn + quarter * 64, radius));
        marks::stroke(canvas, from, to, colour);
    }
}

fn write(canvas: &mut Canvas, text: &str, centre: Point, colour: u8) {
    let style = TextStyle::new(colour).font(text_font()).align(Align::Centre).outline(INK);
    canvas.text_with(text, centre - Point::new(0, 3), style);
}
