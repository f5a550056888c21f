//! The picture of a stampede: the horizon's planes, the land, the herd, the lassos and the columns of light.

mod column;
mod figures;
mod land;
mod lineup;

use std::ops::Range;

use vblank::{Canvas, Fixed, Moment, Point, Remap, Screen, TickRate};

use super::effects::millis;
use super::light::LIGHTS;
use super::marks;
use super::status_bar::StatusBar;
use super::{FIELD, cycle_palette, draw_lassos, draw_saucers};
use crate::cast::ramps::{GOLD, RED};
use crate::pictures::Picture;
use crate::rules::{Status, TICKS_PER_SECOND};
use crate::stampede::{
    CAMERA_SPEED, Coat, FINE, HORIZON, Medal, POINTS_A_HEAD, Runner, Stampede, TICKS, pixel,
};
use column::Column;
pub use figures::runner_frame;
use land::Land;

/// The first row in which the verge's plane has anything.
const VERGE_TOP: i32 = 160;

/// The picture of one [`Stampede`].
///
/// Each tick, either step the stampede and call [`update`](Self::update), or call [`idle`](Self::idle).
pub struct StampedeView {
    land: Land,
    bar: StatusBar,
    status: Status,
    /// The score that the run brought.
    brought: u32,
    /// The herd from the back to the front.
    lineup: Vec<Runner>,
    columns: Vec<Column>,
    ticks: u64,
    /// Whether the stampede moved in the last tick, and so may be drawn part of the way there.
    moving: bool,
    reduced_effects: bool,
}

impl StampedeView {
    /// Paints the first screen of land, for a run with these lives and this score.
    pub fn new(stampede: &Stampede, lives: u8, score: u32) -> Self {
        let status = status(stampede, lives, score);
        let mut view = Self {
            land: Land::new(stampede.world()),
            bar: StatusBar::new(&status),
            status,
            brought: score,
            lineup: Vec::new(),
            columns: Vec::new(),
            ticks: 0,
            moving: false,
            reduced_effects: false,
        };
        view.follow(stampede);
        view
    }

    /// Makes the columns of light faint, or bright again.
    pub fn set_reduced_effects(&mut self, reduced: bool) {
        self.reduced_effects = reduced;
    }

    /// Catches up with a stampede that has just been stepped.
    pub fn update(&mut self, stampede: &Stampede) {
        self.advance(true);
        let now = self.millis(Fixed::ZERO);
        self.columns.extend(stampede.fresh_catches().map(|catch| Column::new(catch, now)));
        self.follow(stampede);
    }

    fn follow(&mut self, stampede: &Stampede) {
        self.land.paint_up_to(stampede.trail(), stampede.scroll() / FINE);
        lineup::arrange(&mut self.lineup, stampede.runners());
        self.status = status(stampede, self.status.lives, self.brought);
        self.bar.roll(Some(self.status));
    }

    /// Lets the columns rise for a tick in which the stampede stands still.
    pub fn idle(&mut self) {
        self.advance(false);
        self.bar.roll(None);
    }

    fn advance(&mut self, moving: bool) {
        self.ticks += 1;
        self.moving = moving;
        let now = self.millis(Fixed::ZERO);
        self.columns.retain(|column| !column.is_over(now));
    }

    /// Holds the picture still until the next tick that it is given, as for a pause.
    pub fn freeze(&mut self) {
        self.moving = false;
    }

    /// Whether the last column has gone out.
    pub fn is_settled(&self) -> bool {
        self.columns.is_empty()
    }

    fn millis(&self, blend: Fixed) -> i32 {
        millis(Moment::at(self.ticks, TickRate::VGA).with_blend(blend))
    }

    /// Draws the whole screen and cycles its palette. Only the fraction of a tick is read from `moment`.
    pub fn draw(&self, stampede: &Stampede, screen: &mut Screen, moment: Moment) {
        let blend = if self.moving { moment.blend() } else { Fixed::ONE };
        let world = stampede.world();
        let now = self.millis(blend);
        let part = (blend * 256).round();
        let scroll = (stampede.scroll() - CAMERA_SPEED * (256 - part) / 256).max(0);
        let ridden = millis(Moment::at(stampede.tick().into(), TickRate::VGA).with_blend(blend)).max(0);

        screen.set_clip((0, 0, FIELD.width, HORIZON));
        Picture::Horizon(world).draw(screen, Point::ZERO, ridden as u64);
        screen.set_clip(FIELD);
        self.land.draw(screen, scroll / FINE);
        self.draw_dust(screen, part, ridden);
        self.columns.iter().for_each(|column| column.draw_light(screen, now, self.reduced_effects));
        self.draw_herd(screen, stampede, part, ridden);
        screen.set_clip((0, VERGE_TOP, FIELD.width, FIELD.height - VERGE_TOP));
        Picture::Verge(world).draw(screen, Point::ZERO, ridden as u64);
        screen.set_clip(FIELD);

        draw_lassos(screen, stampede.posse());
        self.columns.iter().for_each(|column| column.draw_animals(screen, world, now));
        self.columns.iter().for_each(|column| column.draw_count(screen, now));
        draw_saucers(screen, stampede.posse(), stampede.tick(), blend, now);
        screen.reset_clip();
        self.bar.draw(screen, &self.status);
        cycle_palette(screen.palette_mut(), now);
    }

    /// Each runner's shadow, and the dust that it kicks up.
    fn draw_dust(&self, canvas: &mut Canvas, part: i32, time: i32) {
        let lights = &*LIGHTS;
        let screen = canvas.pixels_mut();
        for runner in &self.lineup {
            let Point { x, y } = place(runner, part);
            light_pixels(screen, x - 3..x + 6, y + 1, 1, &lights.shadow);
            let drift = (time / 45 + i32::from(runner.id) * 5) % 9;
            let puff = Point::new(x - 9 - drift, y - drift / 3);
            // It thins as it drifts.
            let step = 1 + drift / 4;
            light_pixels(screen, puff.x..puff.x + 4, puff.y, step, &lights.lamp);
            light_pixels(screen, puff.x + 1..puff.x + 3, puff.y - 1, step, &lights.lamp);
        }
    }

    fn draw_herd(&self, canvas: &mut Canvas, stampede: &Stampede, part: i32, time: i32) {
        for runner in &self.lineup {
            let step = time / 70 + i32::from(runner.id);
            let bound = i32::from(step % 4 == 0) + runner.height();
            let at = place(runner, part) - Point::new(0, bound);
            canvas.draw_frame(runner_frame(stampede.world(), runner.coat, step as usize), at);
            if runner.is_restless() {
                canvas.fill_rect((at.x + 3, at.y - 12, 1, 3), RED.at(6));
                canvas.point((at.x + 3, at.y - 8), RED.at(6));
            }
        }
        for runner in self.lineup.iter().filter(|runner| runner.coat == Coat::Golden) {
            let middle = place(runner, part) - Point::new(0, 3);
            for spark in 0..3 {
                let at = marks::orbit(middle, time / 5 + spark * 85, 9);
                marks::sparkle(canvas, at, (time / 130 + spark) % 3, GOLD.at(7));
            }
        }
    }
}

/// The status bar's figures: its tube fills towards the next medal, and its clock counts down.
fn status(stampede: &Stampede, lives: u8, brought: u32) -> Status {
    let heads = stampede.heads();
    Status {
        score: brought.saturating_add(heads * POINTS_A_HEAD),
        lives,
        caught: heads,
        quota: Medal::ALL.map(Medal::heads).into_iter().find(|&medal| medal > heads).unwrap_or(heads),
        multiplier: 1,
        seconds: (TICKS - stampede.tick()).div_ceil(TICKS_PER_SECOND),
        ..Status::default()
    }
}

/// The pixel of a runner's feet, `part` 256ths of the way through the tick.
fn place(runner: &Runner, part: i32) -> Point {
    let (from, to) = (runner.previous, runner.position);
    pixel(Point { x: from.x + (to.x - from.x) * part / 256, y: from.y + (to.y - from.y) * part / 256 })
}

/// Lights every `step`th pixel of a short run. For so few, setting up a fill would cost more than the pixels.
fn light_pixels(screen: &mut [u8], run: Range<i32>, y: i32, step: i32, table: &Remap) {
    let mut x = run.start.max(0);
    let end = run.end.min(FIELD.width);
    while x < end {
        let colour = &mut screen[(y * FIELD.width + x) as usize];
        *colour = table.get(*colour);
        x += step;
    }
}
