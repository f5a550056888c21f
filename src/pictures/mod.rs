//! The large pictures of the title, the openings and the ending. Each is painted from its strokes in
//! `assets/pictures/` by the time that it is first shown.

mod brush;
pub(crate) mod grain;
mod logo;
mod script;
mod tableaux;

use std::sync::{Mutex, PoisonError};

use vblank::{Canvas, Error, Pixmap, Point};

use crate::rules::World;
use brush::{Easel, HEIGHT, WIDTH};
use script::Painting;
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

/// The pictures that take too long to paint within one frame, in the order that a player meets them.
const PAINTED_AHEAD: [Picture; 8] = [
    Picture::Title,
    Picture::Saucer,
    Picture::Cow,
    Picture::World(World::Farm),
    Picture::World(World::Desert),
    Picture::World(World::Polar),
    Picture::World(World::Alien),
    Picture::Ending,
];

static STUDIO: Mutex<Studio> = Mutex::new(Studio { painted: Vec::new(), begun: None });

struct Studio {
    painted: Vec<(Picture, Planes)>,
    begun: Option<(Picture, Painting<'static>)>,
}

impl Studio {
    fn painted(&self, wanted: Picture) -> Option<Planes> {
        self.painted.iter().find(|(picture, _)| *picture == wanted).map(|&(_, planes)| planes)
    }

    fn take_painting(&mut self, wanted: Picture) -> Result<Painting<'static>, Error> {
        match self.begun.take_if(|(picture, _)| *picture == wanted) {
            Some((_, painting)) => Ok(painting),
            None => Painting::begin(SCENERY, &wanted.part()),
        }
    }

    fn finish(&mut self, picture: Picture) -> Planes {
        if let Some(planes) = self.painted(picture) {
            return planes;
        }
        let planes = self.take_painting(picture).and_then(Painting::finish).unwrap_or_default();
        let planes = Vec::leak(planes.into_iter().map(|plane| (pixmap(plane.easel), plane.speed)).collect());
        self.painted.push((picture, planes));
        planes
    }
}

/// Paints a little of the next picture that will be wanted. Call it in each frame that has time to spare.
pub fn paint_ahead() {
    let mut studio = STUDIO.lock().unwrap_or_else(PoisonError::into_inner);
    if studio.painted(Picture::Title).is_some() && tableaux::paint_logo() {
        return;
    }
    let Some(picture) = PAINTED_AHEAD.into_iter().find(|&picture| studio.painted(picture).is_none()) else {
        return;
    };
    let Ok(mut painting) = studio.take_painting(picture) else { return };
    let has_more = painting.advance().unwrap_or(false);
    studio.begun = Some((picture, painting));
    if !has_more {
        studio.finish(picture);
    }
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
        STUDIO.lock().unwrap_or_else(PoisonError::into_inner).finish(self)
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
            let planes = Painting::begin(SCENERY, &name)
                .and_then(Painting::finish)
                .unwrap_or_else(|error| panic!("{name}: {error}"));
            assert!(planes.iter().flat_map(|plane| &plane.easel.pixels).any(|&pixel| pixel != 0), "{name}");
        }
    }

    #[test]
    fn a_picture_that_was_begun_ahead_comes_out_the_same() {
        let mut begun = Painting::begin(SCENERY, "title").unwrap();
        assert!((0..5).all(|_| begun.advance().unwrap()));
        let mut ahead = Studio { painted: Vec::new(), begun: Some((Picture::Title, begun)) };
        assert!(
            ahead.finish(Picture::Title)
                == Studio { painted: Vec::new(), begun: None }.finish(Picture::Title)
        );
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
            let script = format!("part a\nink red 0 9\n{stroke}");
            let error = Painting::begin(&script, "a").and_then(Painting::finish).err();
            assert_eq!(error.and_then(|error| error.line()), Some(3), "{stroke}");
        }
    }
}
