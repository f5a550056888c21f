//! What moves in front of the pictures: the saucer and its beam, the herds, the glint on the logo.

use std::sync::LazyLock;

use vblank::{Angle, Canvas, Pixmap, Point, Remap};

use super::grain::{hash, threshold};
use super::{Picture, logo, pixmap};
use crate::cast::ramps::{BEAM, GOLD, INK, LASSO, NIGHT, TEAL, WHITE, lighten};
use crate::cast::{Facing, Figure, Pose, clip, palette};
use crate::rules::World;

/// Each world's three animals.
const HERDS: [[Figure; 3]; 4] = [
    [Figure::Cow, Figure::Sheep, Figure::Hen],
    [Figure::Jackrabbit, Figure::Skunk, Figure::Jackrabbit],
    [Figure::Penguin, Figure::Walrus, Figure::Penguin],
    [Figure::BlobLarge, Figure::Ghost, Figure::BlobMedium],
];

static LOGO: LazyLock<Pixmap> = LazyLock::new(|| pixmap(logo::paint()));
static GLOW: LazyLock<Remap> =
    LazyLock::new(|| Remap::from_fn(|colour| TEAL.at(3 + i32::from(palette()[colour].brightness()) / 48)));

/// Paints the logo, unless that has been done. Returns whether it had to.
pub(super) fn paint_logo() -> bool {
    let is_new = LazyLock::get(&LOGO).is_none();
    LazyLock::force(&LOGO);
    is_new
}

fn sway(millis: u64, period: i32, reach: i32) -> i32 {
    (Angle::turns((millis % period as u64) as i32, period).sin() * reach).round()
}

/// The distance still to go in an arrival that takes `duration` and slows as it ends.
fn approach(millis: u64, duration: i32, distance: i32) -> i32 {
    let left = duration - millis.min(duration as u64) as i32;
    distance * left / duration * left / duration
}

fn animal(canvas: &mut Canvas, figure: Figure, pose: Pose, facing: Facing, at: Point, millis: u64) {
    let clip = clip(figure, pose, facing);
    canvas.draw_frame(clip.frame_at(millis % clip.duration().max(1)), at);
}

/// A cone of light from `top` down, with rings and sparks that climb it. It is `radius` wide at the top.
fn beam(canvas: &mut Canvas, top: Point, length: i32, radius: i32, millis: u64) {
    let glow = &*GLOW;
    let climb = (millis / 30 % 4096) as i32;
    for down in 0..length {
        let reach = radius + down * 2 / 7;
        canvas.for_each_row((top.x - reach, top.y + down, reach * 2, 1), |start, row| {
            for (pixel, x) in row.iter_mut().zip(start.x..) {
                let out = ((x - top.x) * 2 + 1).abs() * 8 / reach;
                let ring = (down + climb + out * out / 64) % 16;
                if length - down < threshold(x, start.y) + out * out / 40 {
                    continue;
                } else if hash(x, (down + climb * 2) / 2) == 0 && hash(down / 16, x) < 150 {
                    *pixel = WHITE;
                } else if (out == 15 || ring == 0) && (x + start.y) % 2 == 0 {
                    *pixel = BEAM.at(down / 4 % 8);
                } else {
                    *pixel = glow.get(*pixel);
                }
            }
        });
    }
}

fn shooting_star(canvas: &mut Canvas, millis: u64) {
    let count = (millis / 5000) as i32;
    let flown = (millis % 5000) as i32 / 8 - 300;
    let start = Point::new(200 + hash(count, 1) / 3, 70 + hash(count, 2) / 12);
    for along in (flown - 20).max(0)..flown.min(70) {
        canvas.fill_rect((start.x - along, start.y + along / 3, 1, 1), NIGHT.at(14 - (flown - along) / 3));
    }
}

/// The logo, with a band of light that crosses it every few seconds.
fn logo(canvas: &mut Canvas, top: i32, millis: u64) {
    let logo = &*LOGO;
    canvas.blit(logo, (0, top));
    let sweep = (millis % 4500) as i32 / 3 - 300;
    for y in 0..96 {
        canvas.for_each_row((sweep - y / 2, top + y, 20, 1), |start, row| {
            for (pixel, x) in row.iter_mut().zip(start.x..) {
                if logo.get((x, y)) != Some(0) && !(12..15).contains(&(x - sweep + y / 2)) {
                    *pixel = lighten(*pixel, 2);
                }
            }
        });
    }
}

/// The lasso, which runs from the saucer and loops the word PLAY. `laid` of its 400 steps are drawn.
fn lasso(canvas: &mut Canvas, from: Point, laid: i32, millis: u64) {
    let centre = Point::new(170, 124);
    let knot = 40;
    let point = |step: i32| {
        let angle = Angle::degrees(170 + (step - knot).max(0));
        let wobble = sway(millis + step.max(knot) as u64 * 12, 1440, 1);
        let on_loop = centre
            + Point::new((angle.cos() * 62).round(), (angle.sin() * 24 - angle.cos() * 3).round() + wobble);
        let slack = (knot - step).max(0);
        on_loop
            + Point::new(
                (from.x - on_loop.x) * slack / knot,
                (from.y - on_loop.y) * slack / knot + slack * (knot - slack) / 100,
            )
    };
    for pass in 0..3 {
        for step in 0..laid.min(400) {
            let (offset, size, colour) =
                [(-1, 4, INK), (0, 2, GOLD.at(3)), (0, 1, LASSO.at(step / 3 % 8))][pass];
            let at = point(step) + Point::new(offset, offset);
            canvas.fill_rect((at.x, at.y, size.max(2), size), colour);
        }
    }
}

/// The title screen, `age` milliseconds after it opened; `millis` scrolls the valley.
pub fn title(canvas: &mut Canvas, age: u64, millis: u64) {
    Picture::Title.draw(canvas, Point::ZERO, millis);
    shooting_star(canvas, age);
    let saucer =
        Point::new(52 - approach(age, 900, 130) + sway(millis, 5200, 3), 121 + sway(millis, 2300, 2));
    beam(canvas, saucer + Point::new(0, 11), 62, 11, millis);
    Picture::Cow.place(canvas, saucer + Point::new(sway(millis, 1900, 2), 42 + sway(millis, 3100, 3)));
    lasso(canvas, saucer + Point::new(30, 4), age.saturating_sub(400).min(999) as i32 * 4 / 5, millis);
    logo(canvas, -approach(age, 500, 100), age);
    Picture::Saucer.place(canvas, saucer);
}

/// A world's opening: the camera follows the saucer in, unless `still`, and it takes its first animal.
pub fn opening(canvas: &mut Canvas, world: World, age: u64, still: bool) {
    let pan = if still { 0 } else { approach(age, 1200, 45) };
    Picture::World(world).draw_panned(canvas, Point::ZERO, age, pan);
    let herd = HERDS[world as usize];
    let x = [204, 110, 140, 150][world as usize];
    let saucer = Point::new(x - approach(age, 900, 260), 84 - approach(age, 900, 30) + sway(age, 2300, 2));
    let ground = x + pan * 3;
    let beaming = age.saturating_sub(900).min(3000) as i32;
    let lift = (beaming - 300).max(0) / 50;
    for (figure, side, y) in [(herd[1], -1, 168), (herd[2], 1, 172)] {
        let facing = if (side < 0) == (lift > 0) { Facing::Left } else { Facing::Right };
        let pose = if lift > 0 { Pose::Walk } else { Pose::Idle };
        animal(canvas, figure, pose, facing, Point::new(ground + side * (30 + lift / 2), y), age);
    }
    beam(canvas, saucer + Point::new(0, 11), (beaming / 3).min(90), 9, age);
    let pose = if lift > 0 { Pose::Caught } else { Pose::Idle };
    animal(canvas, herd[0], pose, Facing::Right, Point::new(ground, 168 - lift), age);
    Picture::Saucer.place(canvas, saucer);
}

/// The ending: the animals that were `rustled` rise to the mothership, while the saucer keeps watch.
pub fn ending(canvas: &mut Canvas, age: u64, rustled: &[Figure]) {
    Picture::Ending.draw(canvas, Point::ZERO, age);
    beam(canvas, Point::new(160, 94), 100, 22, age);
    let herds = if rustled.is_empty() { HERDS.as_flattened() } else { rustled };
    let risen = age / 60;
    canvas.set_clip((0, 94, 320, 106));
    for place in 0..6 {
        let y = 214 - (risen % 26) as i32 - place as i32 * 26;
        let figure = herds[((risen / 26 + 6 - place) % herds.len() as u64) as usize];
        let x = 160 + sway(age + y as u64 * 40, 2600, (y - 80) / 5);
        animal(canvas, figure, Pose::Caught, Facing::Right, Point::new(x, y), age);
    }
    canvas.reset_clip();
    Picture::Saucer.place(canvas, Point::new(40 - approach(age, 2000, 120), 44 + sway(age, 2300, 3)));
}
