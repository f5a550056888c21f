//! Gusts: at set intervals one is announced, and then pushes the saucer and every walker the same way.

use vblank::{Angle, Vec2};

use super::tuning::{TICKS_PER_SECOND, ticks, tuned};
use super::{Event, Field, Shape, Telegraph};

const WARNING: u32 = ticks!("gust.warn");
const BLOWING: u32 = ticks!("gust.time");

#[derive(Clone, Debug, Default)]
pub(super) struct Weather {
    /// The seconds of calm between gusts, if there are any.
    pub interval: Option<u32>,
    /// Ticks until the next gust is over, or 0 if none is due.
    countdown: u32,
    direction: Vec2,
}

impl Weather {
    pub fn wind(&self) -> Vec2 {
        if (1..=BLOWING).contains(&self.countdown) {
            self.direction * tuned!("gust.speed")
        } else {
            Vec2::ZERO
        }
    }

    pub fn telegraph(&self) -> Option<Telegraph> {
        let passed = (BLOWING + WARNING).checked_sub(self.countdown).filter(|&passed| passed < WARNING)?;
        Some(Telegraph {
            shape: Shape::Gust { direction: self.direction },
            progress: (passed * 255 / WARNING) as u8,
        })
    }
}

impl Field {
    pub(super) fn blow(&mut self) {
        let weather = &mut self.weather;
        weather.countdown = weather.countdown.saturating_sub(1);
        if weather.countdown == BLOWING {
            self.events.push(Event::Gust);
        } else if let (0, Some(seconds)) = (weather.countdown, weather.interval) {
            weather.countdown = seconds * TICKS_PER_SECOND + BLOWING;
            let side = if self.rng.chance(1, 2) { Angle::ZERO } else { Angle::HALF };
            weather.direction = Vec2::polar(side + Angle::degrees(self.rng.range(-25..26)), 1);
        }
    }
}
