//! A catch on its way up: the loop draws tight, and all that was in it spirals up one column of light.

use vblank::{Align, Canvas, Point, TextStyle};

use super::figures::runner_frame;
use crate::cast::ramps::{BEAM, GOLD, INK, ORANGE, TEAL, WHITE};
use crate::pictures::grain::hash;
use crate::rules::{FIELD, LoopEnd, World};
use crate::stampede::{Catch, HORIZON};
use crate::ui::{banner_font, display_font, text_font};
use crate::view::light::LIGHTS;
use crate::view::marks::{self, between, orbit};

/// The milliseconds that a column stands.
const LIFE: i32 = 2150;
/// The milliseconds in which a loop draws tight, and for which one that was too long says so.
const TIGHTEN: i32 = 300;
const EXCUSE: i32 = 1000;
/// The milliseconds over which the animals set off, and that each takes to leave the screen.
const QUEUE: i32 = 800;
const CLIMB: i32 = 1250;
/// In 256ths of a turn. Animals that follow at this angle never line up in strands.
const GOLDEN_ANGLE: i32 = 98;
/// A catch of this many heads is shown in the largest figures.
const BIG: u32 = 30;

pub struct Column {
    catch: Catch,
    count: String,
    /// When it began, in milliseconds.
    born: i32,
}

impl Column {
    pub fn new(catch: &Catch, now: i32) -> Self {
        Self { count: catch.heads().to_string(), catch: catch.clone(), born: now }
    }

    pub fn is_over(&self, now: i32) -> bool {
        let life = match self.catch.end {
            LoopEnd::Closed => LIFE,
            LoopEnd::Empty => TIGHTEN,
            LoopEnd::TooLong => EXCUSE,
        };
        now - self.born > life
    }

    /// Half its width: it springs open, and narrows to nothing as it ends.
    fn half_width(&self, age: i32) -> i32 {
        let full = (6 + self.catch.animals.len() as i32 / 2).min(26);
        full.min(age / 6).min((LIFE - age) / 14)
    }

    /// Draws the light, which lies under every animal. A `faint` one is no large flash.
    pub fn draw_light(&self, canvas: &mut Canvas, now: i32, faint: bool) {
        let age = (now - self.born).max(0);
        let foot = self.catch.centre;
        if age < TIGHTEN {
            let tighten = |at: Point| between(at, foot, age * age / 360);
            let next = self.catch.outline.iter().cycle().skip(1);
            for (&from, &to) in self.catch.outline.iter().zip(next) {
                canvas.line(tighten(from), tighten(to), if age < 120 { WHITE } else { TEAL.at(6) });
            }
        }
        let half = self.half_width(age);
        if self.catch.animals.is_empty() || half <= 0 {
            return;
        }
        let lights = &*LIGHTS;
        let (outer, inner) = if faint { (&lights.lift, &lights.lift) } else { (&lights.beam, &lights.blaze) };
        marks::pool(canvas, foot, (half * 3 / 2 + 4, half / 2 + 3), 5, outer);
        for y in 0..foot.y {
            let half = half * (y + 260) / (foot.y + 260);
            marks::soft_run(canvas, foot.x, y, half, 3, outer);
            marks::soft_run(canvas, foot.x, y, half / 2, 2, inner);
        }
        marks::pool(canvas, foot, (half, half / 3 + 1), 2, inner);
        for streak in 0..half {
            let x = foot.x - half + hash(streak, 1) * half / 128;
            let y = foot.y - (hash(streak, 2) + age * (2 + streak % 3) / 12) % foot.y.max(1);
            canvas.fill_rect((x, y - 5, 1, 5), BEAM.at(streak % 8));
        }
    }

    pub fn draw_animals(&self, canvas: &mut Canvas, world: World, now: i32) {
        let age = (now - self.born).max(0);
        let foot = self.catch.centre;
        let count = self.catch.animals.len() as i32;
        let radius = (3 + count / 2).min(20);
        for (animal, turn) in self.catch.animals.iter().zip(0..) {
            let climbed = (age - turn * QUEUE / count).clamp(0, CLIMB);
            let swirl = orbit(Point::ZERO, turn * GOLDEN_ANGLE + age / 5, radius);
            let rise = (foot.y + 30) * climbed / CLIMB * (climbed + CLIMB / 2) / (CLIMB * 3 / 2);
            let in_column = foot + Point::new(swirl.x, swirl.y / 3 - rise);
            let at = between(animal.at(), in_column, (age / 5 + climbed / 2).min(256));
            canvas.draw_frame(runner_frame(world, animal.coat, (age / 50 + turn) as usize), at);
        }
    }

    pub fn draw_count(&self, canvas: &mut Canvas, now: i32) {
        let age = (now - self.born).max(0);
        if self.catch.end == LoopEnd::TooLong {
            let style = TextStyle::new(ORANGE.at(6)).font(text_font()).align(Align::Centre).outline(INK);
            // Over the herd it could not be read.
            canvas.text_with("LASSO TOO SHORT", (FIELD.centre().x, HORIZON - 12), style);
        }
        if self.catch.animals.is_empty() || age > LIFE - 400 {
            return;
        }
        let font = if self.catch.heads() >= BIG { banner_font() } else { display_font() };
        let shades = [7, 6, 6, 5, 4, 4].map(|shade| GOLD.at(shade));
        let style = TextStyle::new(INK).font(font).align(Align::Centre).outline(INK).gradient(&shades);
        let foot = self.catch.centre;
        let at = (foot.x.clamp(30, 290), (foot.y + 22 - (age / 6).isqrt().min(10)).min(154));
        canvas.text_with(&self.count, at, style);
    }
}
