//! The large pictures of the title, the openings and the ending. Each is painted from its strokes in
//! `assets/pictures/` the first time it is shown.

mod brush;
pub(crate) mod grain;
mod logo;
mod script;
mod tableaux;

use std::sync::OnceLock;

use vblank::{Canvas, Pixmap, Point};

use crate::rules::World;
use brush::{Easel, HEIGHT, WIDTH};
pub use tableaux::{ending, opening, title};

const SCENERY: &str = include_str!("../../assets/pictures/scenery.txt");
const PARTS: [&str; 10] =
    ["farm", "desert", "polar", "alien", "title", "ending", "big-saucer", "big-cow", "star", "no-star"];

/// A painted picture. The first four are the worlds; those after `Ending` are figures round the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Farm,
    Desert,
    Polar,
    Alien,
    Title,
    Ending,
    Saucer,
    Cow,
    Star,
    NoStar,
}

fn pixmap(easel: Easel) -> Pixmap {
    Pixmap::from_pixels((WIDTH, HEIGHT), easel.pixels).unwrap_or_else(|error| panic!("{error}"))
}

impl Picture {
    pub fn of(world: World) -> Self {
        [Self::Farm, Self::Desert, Self::Polar, Self::Alien][world as usize]
    }

    fn planes(self) -> &'static [(Pixmap, i32)] {
        static PAINTED: [OnceLock<Vec<(Pixmap, i32)>>; PARTS.len()] =
            [const { OnceLock::new() }; PARTS.len()];
        PAINTED[self as usize].get_or_init(|| {
            let planes = script::paint(SCENERY, PARTS[self as usize]).unwrap_or_default();
            planes.into_iter().map(|plane| (pixmap(plane.easel), plane.speed)).collect()
        })
    }

    /// Draws a scene, moved by `offset`, with each plane scrolled as far as it goes in `millis`.
    pub fn draw(self, canvas: &mut Canvas, offset: Point, millis: u64) {
        self.draw_panned(canvas, offset, millis, 0);
    }

    /// Each plane lies `pan` pixels further right than the one behind it.
    fn draw_panned(self, canvas: &mut Canvas, offset: Point, millis: u64, pan: i32) {
        for ((plane, speed), depth) in self.planes().iter().zip(0..) {
            let scroll = (millis * *speed as u64 / 1000 % WIDTH as u64) as i32;
            let shift = (scroll - pan * depth).rem_euclid(WIDTH);
            canvas.blit(plane, offset - Point::new(shift, 0));
            canvas.blit(plane, offset + Point::new(WIDTH - shift, 0));
        }
    }

    /// Draws a figure, centred on a point.
    pub fn place(self, canvas: &mut Canvas, at: Point) {
        for (plane, _) in self.planes() {
            canvas.blit_part(plane, (120, 64, 80, 60), at - Point::new(40, 36));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_picture_paints_something() {
        for name in PARTS {
            let planes = script::paint(SCENERY, name).unwrap_or_else(|error| panic!("{name}: {error}"));
            assert!(planes[0].easel.pixels.iter().any(|&pixel| pixel != 0), "{name}");
        }
    }

    #[test]
    fn no_hole_opens_as_the_planes_slide() {
        for picture in World::ALL.map(Picture::of).into_iter().chain([Picture::Title, Picture::Ending]) {
            for pan in (0..60).step_by(3) {
                let mut canvas = Canvas::new((WIDTH, HEIGHT)).unwrap();
                picture.draw_panned(&mut canvas, Point::ZERO, pan as u64 * 1500, pan);
                assert!(!canvas.pixmap().pixels().contains(&0), "{picture:?} at {pan}");
            }
        }
    }

    #[test]
    fn a_bad_stroke_is_reported_with_its_line() {
        for stroke in ["splat 1 2 3 4", "ink mauve 1 2", "box 1 2 3"] {
            let error = script::paint(&format!("part a\nink red 0 9\n{stroke}"), "a").err();
            assert_eq!(error.and_then(|error| error.line()), Some(3), "{stroke}");
        }
    }
}
