//! The saucer of another flight, with its lasso, both seen through.

use vblank::{Canvas, Point, Rect};

use super::FIELD;
use super::light::LIGHTS;
use crate::cast::ramps::ICE;
use crate::cast::{Facing, Figure, Pose, clip, palette};
use crate::flight::Track;
use crate::rules::TICKS_PER_SECOND;

/// The most ticks of movement that its lasso shows, which is about a lasso's length.
const TRAIL: usize = 170;

/// A ghost, somewhere along its [`Track`].
pub struct Ghost {
    tick: u32,
    at: Point,
    points: u32,
    /// Where it has been since its last catch, oldest first.
    lasso: Vec<Point>,
}

impl Ghost {
    /// A ghost that is about to make its first move.
    pub fn new(track: &Track) -> Self {
        let at = track.place(track.start);
        Self { tick: track.start, at, points: 0, lasso: vec![at] }
    }

    /// Moves on to a tick of its track.
    pub fn follow(&mut self, track: &Track, tick: u32) {
        let at = track.place(tick);
        let points = track.points_at(tick);
        if points != self.points || tick >= track.end() {
            self.lasso.clear();
        }
        if at != self.at {
            self.lasso.push(at);
            self.lasso.drain(..self.lasso.len().saturating_sub(TRAIL));
        }
        self.tick = tick;
        self.at = at;
        self.points = points;
    }

    /// Its hotspot.
    pub fn at(&self) -> Point {
        self.at
    }

    /// What it has scored so far.
    pub fn points(&self) -> u32 {
        self.points
    }

    /// Draws it over the field, but under the player's saucer, which is at `player`.
    pub fn draw(&self, canvas: &mut Canvas, player: Point) {
        canvas.set_clip(FIELD);
        for pair in self.lasso.windows(2) {
            canvas.line(pair[0] + Point::new(1, 1), pair[1] + Point::new(1, 1), &LIGHTS.frost);
            canvas.line(pair[0], pair[1], ICE.at(5));
        }
        let frame = clip(Figure::Saucer, Pose::Fly, Facing::Right)
            .frame_at(u64::from(self.tick) * 1000 / u64::from(TICKS_PER_SECOND));
        let picture = frame.pixmap();
        let corner = self.at - frame.hotspot();
        let brightness = |colour: u8| i32::from(palette()[colour].brightness());
        canvas.for_each_row(Rect::at(corner, picture.size()), |start, row| {
            for (pixel, x) in row.iter_mut().zip(start.x..) {
                let within = Point::new(x, start.y) - corner;
                let is_hidden = matches!(picture.get(within + self.at - player), Some(1..));
                if let (Some(colour @ 1..), false) = (picture.get(within), is_hidden) {
                    // Its own light and that of what lies behind it, as shades of ice.
                    *pixel = ICE.at((brightness(colour) + brightness(*pixel) + 50) / 52);
                }
            }
        });
        canvas.reset_clip();
    }
}
