//! Which part of the stage is on the screen.

use super::SpriteId;
use crate::{Fixed, Point, Rect, Rng, Size, TickRate, Vec2};

/// The stage's point of view: the place on the stage that is drawn at the top left of the screen.
#[derive(Clone, Debug)]
pub struct Camera {
    position: Vec2,
    previous: Vec2,
    aim: Aim,
    /// The next step is a cut, and is not drawn as a sweep from the old place.
    cutting: bool,
    shake_pixels: i32,
    shake_micros: u64,
    shake_left_micros: u64,
    jolt: Point,
    /// Its own, so that shaking never changes the play.
    rng: Rng,
}

#[derive(Clone, Copy, Debug)]
enum Aim {
    At(Vec2),
    On(SpriteId, Size),
}

impl Camera {
    pub(super) fn new() -> Self {
        Self {
            position: Vec2::ZERO,
            previous: Vec2::ZERO,
            aim: Aim::At(Vec2::ZERO),
            cutting: false,
            shake_pixels: 0,
            shake_micros: 1,
            shake_left_micros: 0,
            jolt: Point::ZERO,
            rng: Rng::new(0),
        }
    }

    /// Where it is. Add this to the pointer's position to get the place on the stage.
    pub const fn position(&self) -> Vec2 {
        self.position
    }

    /// Cuts to `position` at once.
    pub fn set_position(&mut self, position: impl Into<Vec2>) {
        let position = position.into();
        (self.position, self.previous, self.aim) = (position, position, Aim::At(position));
    }

    /// Moves to `position` smoothly during the next step. Call it each tick to scroll.
    pub fn pan_to(&mut self, position: impl Into<Vec2>) {
        self.aim = Aim::At(position.into());
    }

    /// Keeps a sprite in the middle of a view of `size`, as far as that shows nothing beyond the walls.
    pub fn follow(&mut self, sprite: SpriteId, size: impl Into<Size>) {
        self.cutting |= self.subject() != Some(sprite);
        self.aim = Aim::On(sprite, size.into());
    }

    /// Shakes the view by up to `pixels`, dying away over `millis`. A backdrop needs that much to spare round
    /// the screen, or to wrap.
    pub fn shake(&mut self, pixels: u8, millis: u32) {
        self.shake_pixels = pixels.into();
        self.shake_left_micros = u64::from(millis) * 1000;
        self.shake_micros = self.shake_left_micros.max(1);
    }

    pub(super) fn subject(&self) -> Option<SpriteId> {
        if let Aim::On(id, _) = self.aim { Some(id) } else { None }
    }

    pub(super) fn step(&mut self, subject: Option<Vec2>, walls: Rect, rate: TickRate) {
        self.previous = self.position;
        match (self.aim, subject) {
            (Aim::At(position), _) => self.position = position,
            (Aim::On(_, view), Some(subject)) => {
                let axis = |at: Fixed, view: i32, first: i32, end: i32| {
                    (at - Fixed::new(view / 2))
                        .min(Fixed::new(end.saturating_sub(view)))
                        .max(Fixed::new(first))
                };
                self.position.x = axis(subject.x, view.width, walls.x, walls.right());
                self.position.y = axis(subject.y, view.height, walls.y, walls.bottom());
            }
            (Aim::On(..), None) => {}
        }
        if std::mem::take(&mut self.cutting) {
            self.previous = self.position;
        }
        self.jolt = Point::ZERO;
        if self.shake_left_micros > 0 {
            let reach =
                (self.shake_pixels as u64 * self.shake_left_micros).div_ceil(self.shake_micros) as i32;
            self.jolt = Point::new(self.rng.range(-reach..reach + 1), self.rng.range(-reach..reach + 1));
            self.shake_left_micros =
                self.shake_left_micros.saturating_sub((1_000_000 / rate.per_second()).into());
        }
    }

    /// Where it is `blend` of the way through the last step, shake included.
    pub(super) fn view(&self, blend: Fixed) -> Vec2 {
        self.previous.lerp(self.position, blend) + self.jolt.into()
    }
}
