//! The large pictures of the title, the openings and the ending. Each is painted from its strokes in
//! `assets/pictures/` the first time it is shown.

mod brush;
pub(crate) mod grain;
mod logo;
mod script;
mod tableaux;

use std::sync::{Mutex, PoisonError};

use vblank::{Canvas, Pixmap, Point};

use crate::rules::World;
use brush::{Easel, HEIGHT, WIDTH};
pub use tableaux::{ending, opening, title};

const SCENERY: &str = include_str!("../../assets/pictures/scenery.txt");

/// A painted picture. Those after `Ending` are figures round the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    /// A world's opening.
    World(World),
    /// What lies beyond the land of a stampede.
    Horizon(World),
    /// What passes in front of it.
    Verge(World),
    Title,
    Ending,
    Saucer,
    Cow,
    Star,
    NoStar,
}

/// A picture's planes from back to front, each with its speed.
type Planes = &'static [(Pixmap, i32)];

fn pixmap(easel: Easel) -> Pixmap {
    Pixmap::from_pixels((WIDTH, HEIGHT), easel.pixels).unwrap_or_else(|error| panic!("{error}"))
}

impl Picture {
    /// The name of its part in the script.
    fn part(self) -> String {
        let place = |world| match world {
            World::Farm => "farm",
            World::Desert => "desert",
            World::Polar => "polar",
            World::Alien => "alien",
        };
        match self {
            Self::World(world) => place(world).into(),
            Self::Horizon(world) => format!("{}-horizon", place(world)),
            Self::Verge(world) => format!("{}-verge", place(world)),
            Self::Title => "title".into(),
            Self::Ending => "ending".into(),
            Self::Saucer => "big-saucer".into(),
            Self::Cow => "big-cow".into(),
            Self::Star => "star".into(),
            Self::NoStar => "no-star".into(),
        }
    }

    fn planes(self) -> Planes {
        static PAINTED: Mutex<Vec<(Picture, Planes)>> = Mutex::new(Vec::new());
        let mut painted = PAINTED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&(_, planes)) = painted.iter().find(|(picture, _)| *picture == self) {
            return planes;
        }
        let planes = script::paint(SCENERY, &self.part()).unwrap_or_default();
        let planes = Vec::leak(planes.into_iter().map(|plane| (pixmap(plane.easel), plane.speed)).collect());
        painted.push((self, planes));
        planes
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
        use Picture::{Cow, Ending, Horizon, NoStar, Saucer, Star, Title, Verge};
        let worlds =
            World::ALL.into_iter().flat_map(|world| [Picture::World(world), Horizon(world), Verge(world)]);
        for name in worlds.chain([Title, Ending, Saucer, Cow, Star, NoStar]).map(Picture::part) {
            let planes = script::paint(SCENERY, &name).unwrap_or_else(|error| panic!("{name}: {error}"));
            assert!(planes.iter().flat_map(|plane| &plane.easel.pixels).any(|&pixel| pixel != 0), "{name}");
        }
    }

    #[test]
    fn no_hole_opens_as_the_planes_slide() {
        for picture in World::ALL.map(Picture::World).into_iter().chain([Picture::Title, Picture::Ending]) {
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
