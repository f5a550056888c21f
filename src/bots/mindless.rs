//! The bots that never look at the field. If one of them does well, the game asks too little.

use vblank::{Angle, Point, Rng, Vec2};

use super::senses::CLICK_GAP;
use super::{Bot, Gesture};
use crate::rules::FIELD;

/// The radii of the circles, up to the widest that the lasso closes.
const CIRCLES: [i32; 7] = [58, 26, 34, 42, 50, 62, 66];

pub(super) struct Mindless {
    bot: Bot,
    rng: Rng,
    /// The corner to sit in.
    corner: Point,
    /// The middle of the fixed loop.
    centre: Point,
    /// The size of the loop or the circles, which the seed picks so that no one size is relied on to fail.
    radius: i32,
    /// How fast the circles wander, in twentieths of a pixel a tick.
    drift: i32,
}

impl Mindless {
    pub fn new(bot: Bot, seed: u32) -> Self {
        let mut rng = Rng::new(u64::from(seed) + 2000);
        let corner = Point::new((seed % 2) as i32 * 319, (seed / 2 % 2) as i32 * 183);
        let radius = match bot {
            Bot::Circler => CIRCLES[seed as usize % CIRCLES.len()],
            _ => 24 + (seed % 5) as i32 * 6,
        };
        let drift = [8, 4, 12][seed as usize / CIRCLES.len() % 3];
        Self { bot, corner, centre: rng.point_in(FIELD.grown(-60)), radius, drift, rng }
    }

    pub fn play(&mut self, tick: u32) -> Option<Gesture> {
        match self.bot {
            Bot::Random if tick.is_multiple_of(CLICK_GAP) => Some(Gesture::Click(self.rng.point_in(FIELD))),
            Bot::Corner if tick.is_multiple_of(CLICK_GAP) => Some(Gesture::Click(self.corner)),
            // Squares up to the widest that the lasso closes, with just time to fly each side.
            Bot::FixedLoop if tick.is_multiple_of(self.radius as u32 + 4) => {
                let corner =
                    [(-1, -1), (1, -1), (1, 1), (-1, 1)][(tick / (self.radius as u32 + 4) % 4) as usize];
                Some(Gesture::Click(self.centre + Point::from(corner) * (self.radius + 4)))
            }
            Bot::Circler => Some(Gesture::Move(self.circle(tick as i32))),
            _ => None,
        }
    }

    /// Circles at nearly the saucer's speed, about a centre that bounces slowly from side to side.
    fn circle(&self, tick: i32) -> Point {
        let bounce = |travelled: i32, span: i32| span - (travelled % (2 * span) - span).abs();
        let room = FIELD.grown(-self.radius);
        let centre = Point::new(
            bounce(self.centre.x + tick * self.drift / 20, room.width),
            bounce(self.centre.y + tick * self.drift * 3 / 160, room.height),
        );
        room.top_left() + centre + Vec2::polar(Angle::turns(tick, self.radius * 10 / 3), self.radius).round()
    }
}
