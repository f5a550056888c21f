//! The limits of a human player: eyes that see the field late, and a hand that clicks slowly and a little off.
//!
//! A human-limited bot knows the round through [`Eyes`] alone, and acts on it through [`Hand`] alone.

use std::collections::VecDeque;

use vblank::{Point, Rng};

use super::spot::Spot;
use crate::cast::{self, Figure, Pose};
use crate::rules::{Event, Role, Round, Shape, TICKS_PER_SECOND, Telegraph};

/// 250 ms, rounded up to whole ticks.
pub(super) const DELAY: u32 = TICKS_PER_SECOND.div_ceil(4);
/// 2.5 clicks a second.
pub(super) const CLICK_GAP: u32 = TICKS_PER_SECOND * 2 / 5;
/// The standard deviation of a click on each axis, in pixels.
const AIM_ERROR: f32 = 3.0;
/// The eyes take in the field once in this many ticks.
const GLANCE: u32 = 4;

/// An actor, as seen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Thing {
    pub figure: Figure,
    pub pose: Pose,
    pub role: Role,
    pub at: Spot,
    /// In pixels a second.
    pub velocity: Spot,
    /// Half its width and height.
    pub half: Spot,
    pub dangerous: bool,
    pub catchable: bool,
}

impl Thing {
    /// Whether looping it hurts a boss, and so comes before any animal.
    pub fn is_urgent(&self) -> bool {
        matches!(self.role, Role::Boss | Role::Bait)
    }

    /// Where it will be if it keeps going, this many seconds after it was seen.
    pub fn after(&self, seconds: f32) -> Spot {
        self.at + self.velocity * seconds
    }
}

/// What the screen showed at one tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Sight {
    pub tick: u32,
    pub saucer: Spot,
    pub partner: Option<Spot>,
    pub lasso_length: f32,
    pub things: Vec<Thing>,
    pub warnings: Vec<Telegraph>,
    pub snare: Option<Spot>,
    pub rival_lasso: Vec<Point>,
    /// Whether the saucer was hit, or came back, since the glance before.
    pub upset: bool,
}

#[derive(Default)]
pub(super) struct Eyes {
    /// Which of the saucers is its own.
    seat: usize,
    on_the_way: VecDeque<Sight>,
    upset: bool,
}

impl Eyes {
    pub fn new(seat: usize) -> Self {
        Self { seat, ..Self::default() }
    }

    /// Watches one tick. Every few ticks, gives what the screen showed [`DELAY`] ticks ago.
    pub fn watch(&mut self, round: &Round) -> Option<Sight> {
        self.upset |= round
            .events()
            .iter()
            .any(|event| matches!(event, Event::LifeLost { .. } | Event::Respawned { .. }));
        if round.tick().is_multiple_of(GLANCE) {
            let sight = self.glance(round);
            self.on_the_way.push_back(sight);
        }
        self.on_the_way.pop_front_if(|sight| sight.tick + DELAY <= round.tick())
    }

    fn glance(&mut self, round: &Round) -> Sight {
        let things = round.actors().filter(|actor| actor.role != Role::Saucer).map(|actor| {
            let at = Spot::from(actor.position);
            let size = cast::clip(actor.figure, actor.pose, actor.facing).frames()[0].solid_bounds();
            let moved = at - actor.previous.into();
            Thing {
                figure: actor.figure,
                pose: actor.pose,
                role: actor.role,
                at,
                velocity: moved * TICKS_PER_SECOND as f32,
                half: Spot::new(size.width as f32, size.height as f32) * 0.5,
                dangerous: actor.dangerous || actor.blinking && actor.role != Role::PickUp,
                catchable: actor.catchable && !actor.straying,
            }
        });
        let harmless = |shape| {
            matches!(shape, Shape::Gust { .. } | Shape::Road { .. } | Shape::Arrival { threat: false, .. })
        };
        let snare: Vec<Spot> = round.snare().iter().map(|&point| point.into()).collect();
        let saucers = round.posse().saucers();
        Sight {
            tick: round.tick(),
            saucer: saucers[self.seat].position.into(),
            partner: saucers.get(1 - self.seat).map(|partner| partner.position.into()),
            lasso_length: round.lasso_length() as f32,
            things: things.collect(),
            warnings: round.telegraphs().filter(|warning| !harmless(warning.shape)).collect(),
            snare: (!snare.is_empty()).then(|| Spot::mean(&snare)),
            rival_lasso: round.rival_lasso().to_vec(),
            upset: std::mem::take(&mut self.upset),
        }
    }
}

pub(super) struct Hand {
    rng: Rng,
    /// The last two clicks as they were meant, the newer last, each with its tick.
    clicks: [Option<(u32, Spot)>; 2],
}

impl Hand {
    pub fn new(seed: u32) -> Self {
        Self { rng: Rng::new(u64::from(seed) + 1000), clicks: [None; 2] }
    }

    pub fn is_ready(&self, tick: u32) -> bool {
        self.clicks[1].is_none_or(|(last, _)| tick >= last + CLICK_GAP)
    }

    /// Where the last click was meant to go.
    pub fn goal(&self) -> Option<Spot> {
        self.clicks[1].map(|(_, goal)| goal)
    }

    /// Aims at a spot, and gives the pixel hit; or nothing, if the last click was too recent.
    pub fn click(&mut self, tick: u32, at: Spot) -> Option<Point> {
        self.is_ready(tick).then(|| {
            self.clicks = [self.clicks[1], Some((tick, at))];
            (at + Spot::new(self.normal(), self.normal()) * AIM_ERROR).on_field().pixel()
        })
    }

    /// Where the saucer should be by now, from where it was seen and what was clicked since.
    pub fn estimate_place(&self, sight: &Sight, tick: u32) -> Spot {
        let mut at = sight.saucer;
        let mut since = sight.tick;
        let turn = self.clicks[1].map_or(tick, |(clicked, _)| clicked.max(since));
        for (click, until) in self.clicks.into_iter().zip([turn, tick]) {
            if let Some((_, goal)) = click {
                at = at.towards(goal, (until - since) as f32 * super::SAUCER_SPEED / TICKS_PER_SECOND as f32);
            }
            since = until;
        }
        at
    }

    /// Twelve uniform numbers add up to one that is nearly normal, with a deviation of 1.
    fn normal(&mut self) -> f32 {
        (0..12).map(|_| self.rng.range(-500..501) as f32 / 1000.0).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Command, Setup};

    #[test]
    fn the_eyes_are_a_quarter_of_a_second_late() {
        let mut round = Round::new(Setup::practice(1, 1));
        let mut eyes = Eyes::default();
        let mut seen = 0;
        for _ in 0..200 {
            if let Some(sight) = eyes.watch(&round) {
                assert!((round.tick() - sight.tick) * 1000 >= 250 * TICKS_PER_SECOND);
                seen += 1;
            }
            round.step(Command::Wait);
        }
        assert!(seen > 40);
    }

    #[test]
    fn the_hand_clicks_five_times_in_two_seconds_and_three_pixels_off() {
        let mut hand = Hand::new(1);
        let aim = Spot::new(100.0, 100.0);
        let clicks: Vec<_> = (0..400 * TICKS_PER_SECOND).filter_map(|tick| hand.click(tick, aim)).collect();
        assert_eq!(clicks.len(), 1000);
        let deviation =
            (clicks.iter().map(|click| (click.x - 100).pow(2) as f32).sum::<f32>() / 1000.0).sqrt();
        assert!((2.8..3.3).contains(&deviation), "{deviation}");
    }
}
