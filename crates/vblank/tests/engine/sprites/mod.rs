//! Sprites and all under them: values, blits, motion, collision and the machine.

mod allocation;
mod animation;
mod blit;
mod collision;
mod crowd;
mod machine;
mod motion;
mod pivot;
mod planes;
mod recording;
mod released;
mod sweep;
mod values;

use proptest::test_runner::{Config, RngSeed};
use vblank::{Canvas, Moment, Pixmap, Sprite, Stage, TickRate};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1993), failure_persistence: None, ..Config::default() }
}

/// A pixmap from rows in the notation of `testing::to_text`.
fn art(rows: &[&str]) -> Pixmap {
    let pixels = rows.concat().chars().map(|symbol| symbol.to_digit(36).unwrap_or(0) as u8).collect();
    Pixmap::from_pixels((rows[0].len() as i32, rows.len() as i32), pixels).unwrap()
}

fn block(width: i32, height: i32) -> Sprite {
    Sprite::new(Pixmap::from_fn((width, height), |_, _| 1).unwrap())
}

fn run(stage: &mut Stage, ticks: u64) {
    (1..=ticks).for_each(|tick| stage.step(Moment::at(tick, TickRate::VGA)));
}

fn picture(stage: &Stage, size: (i32, i32)) -> Vec<String> {
    let mut canvas = Canvas::new(size).unwrap();
    stage.draw(&mut canvas, Moment::at(0, TickRate::VGA));
    vblank::testing::to_text(canvas.pixmap())
}
