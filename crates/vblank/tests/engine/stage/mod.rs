//! The stage in other people's games: changing masks, walking, platforms, queries and the camera.

mod camera;
mod carriers;
mod far;
mod ledges;
mod masks;
mod platformer;
mod queries;
mod sprite_list;
mod walking;

use vblank::{Canvas, Mask, Moment, Pixmap, Response, Sheet, Sprite, Stage, TickRate, WalkLimits};

const RESPONSES: [Response; 5] =
    [Response::Stop, Response::Slide, Response::Bounce, Response::Perturb, Response::Reflect];

fn at(tick: u64) -> Moment {
    Moment::at(tick, TickRate::VGA)
}

fn run(stage: &mut Stage, ticks: u64) {
    (1..=ticks).for_each(|tick| stage.step(at(tick)));
}

fn block(width: i32, height: i32) -> Sheet {
    Sheet::new(Pixmap::from_fn((width, height), |_, _| 1).unwrap())
}

/// Scenery that fills a rectangle.
fn slab(x: i32, y: i32, width: i32, height: i32) -> Sprite {
    Sprite::from_mask(Mask::filled((width, height)).unwrap()).at((x, y))
}

/// An 8x14 box with gravity, placed by the middle of its soles.
fn faller(x: i32, y: i32) -> Sprite {
    Sprite::new(block(8, 14).with_hotspot((4, 14)))
        .at((x, y))
        .with_acceleration((0, 900))
        .solid(Response::Slide)
}

fn walker(x: i32, y: i32) -> Sprite {
    faller(x, y).walking(WalkLimits::new())
}

fn walk(sprite: &mut Sprite, speed: i32) {
    sprite.set_velocity((speed, sprite.velocity().y));
}

fn drawn(stage: &Stage, size: (i32, i32), moment: Moment) -> Canvas {
    let mut canvas = Canvas::new(size).unwrap();
    stage.draw(&mut canvas, moment);
    canvas
}

/// The first pixel of a colour, in reading order.
fn first_lit(canvas: &Canvas, colour: u8) -> Option<(i32, i32)> {
    let place = canvas.pixmap().pixels().iter().position(|&pixel| pixel == colour)? as i32;
    Some((place % canvas.width(), place / canvas.width()))
}
