//! The planes of a frame in their order, and the view's own clock, which runs on while the round waits.
//! Scenery is drawn first and never covers the lasso, a warning, a threat or the saucer.

use std::cell::OnceCell;

use vblank::{Fixed, Moment, Palette, Point, Screen, TickRate};

use super::FIELD;
use super::actors::{self, Lineup, Look};
use super::effects::{Effects, millis};
use super::ground::Ground;
use super::landmarks;
use super::lasso::{self, Rope};
use super::posse::{draw_hulls, draw_lassos, draw_shield, draw_targets};
use super::reactions::react;
use super::status_bar::{StatusBar, draw_gifts};
use super::telegraphs;
use super::weather::Weather;
use crate::cast::ramps::{AURORA, BEAM, LASSO, WATER};
use crate::rules::{Level, Round};

/// What moved in the last tick, and so may be drawn part of the way there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Moving {
    Everything,
    Effects,
    Nothing,
}

/// The picture of one [`Round`]: the field, its effects and the status bar.
///
/// Each tick, either step the round and call [`update`](Self::update), or call [`idle`](Self::idle).
pub struct Playfield {
    level: Level,
    /// Painted when it is first drawn, so that this is not in the frame that starts an opening too.
    ground: OnceCell<Ground>,
    weather: Weather,
    lineup: Lineup,
    effects: Effects,
    bar: StatusBar,
    /// Which of the first level's markers is to be clicked next.
    marker: usize,
    ticks: u64,
    /// Ticks of hit-stop still to come.
    hold: u32,
    moving: Moving,
}

impl Playfield {
    /// The picture of a round that has yet to be stepped.
    pub fn new(round: &Round) -> Self {
        Self::after(None, round)
    }

    /// Takes the place of `previous`. On the same field it keeps the ground, so a retry starts at once.
    pub fn after(previous: Option<Self>, round: &Round) -> Self {
        let kept = previous.filter(|field| field.level == *round.level()).map(|field| field.ground);
        let mut lineup = Lineup::default();
        lineup.arrange(round);
        Self {
            level: round.level().clone(),
            ground: kept.unwrap_or_default(),
            weather: Weather::new(round.level().world),
            lineup,
            effects: Effects::new(Moment::at(0, TickRate::VGA)),
            bar: StatusBar::new(&round.status()),
            marker: 0,
            ticks: 0,
            hold: 0,
            moving: Moving::Nothing,
        }
    }

    /// Turns shake and large flashes off, or on again.
    pub fn set_reduced_effects(&mut self, reduced: bool) {
        self.effects.reduced = reduced;
    }

    /// Catches up with a round that has just been stepped.
    pub fn update(&mut self, round: &Round) {
        self.advance(Moving::Everything);
        let is_reached =
            |&next: &Point| round.saucers().any(|saucer| saucer.position.distance(next).round() < 14);
        if round.guide().get(self.marker).is_some_and(is_reached) {
            // The last marker is the first again, so a loop that caught nothing carries on to the second.
            self.marker = self.marker % (round.guide().len() - 1).max(1) + 1;
        }
        self.hold = self.hold.max(react(&mut self.effects, round));
        self.lineup.arrange(round);
        self.weather.blow(round.wind());
        self.bar.roll(Some(round.status()));
    }

    /// Lets the effects run for a tick in which the round stands still.
    pub fn idle(&mut self) {
        self.advance(Moving::Effects);
        self.bar.roll(None);
    }

    fn advance(&mut self, moving: Moving) {
        self.ticks += 1;
        self.moving = moving;
        self.hold = self.hold.saturating_sub(1);
        self.effects.advance(Moment::at(self.ticks, TickRate::VGA));
    }

    /// Holds the picture still until the next tick that it is given, as for a pause.
    pub fn freeze(&mut self) {
        self.moving = Moving::Nothing;
    }

    /// Whether the round should wait this tick, to let a blow or a big catch sink in.
    pub fn is_holding(&self) -> bool {
        self.hold > 0
    }

    /// Whether the last beam-up and the last explosion have played out.
    pub fn is_settled(&self) -> bool {
        self.effects.are_over()
    }

    /// Draws the whole screen and cycles its palette. Only the fraction of a tick is read from `moment`.
    pub fn draw(&self, round: &Round, screen: &mut Screen, moment: Moment) {
        let blend = |moves: bool| if moves { moment.blend() } else { Fixed::ONE };
        let moment = Moment::at(self.ticks, TickRate::VGA).with_blend(blend(self.moving != Moving::Nothing));
        let time = millis(moment);
        let look = Look { blend: blend(self.moving == Moving::Everything), time, status: round.status() };
        let mut saucers = [Point::ZERO; 2];
        for (at, saucer) in saucers.iter_mut().zip(round.saucers()) {
            *at = actors::place(&saucer, look.blend);
        }

        screen.set_clip(FIELD);
        if self.moving != Moving::Nothing {
            screen.set_origin(self.effects.jolt(time));
        }
        let ground = self.ground.get_or_init(|| Ground::new(&self.level));
        ground.draw(screen);
        landmarks::draw_floor(screen, round, time);
        lasso::draw_ice(screen, round.snare(), round.snare_ticks(), time, self.effects.reduced);
        self.lineup.draw_floor(screen, round, &look);
        self.effects.draw_floor(screen, time);
        round
            .telegraphs()
            .for_each(|telegraph| telegraphs::draw_stain(screen, telegraph, self.effects.reduced));
        self.lineup.draw_standing(screen, &look);
        landmarks::draw_over(screen, round, time);
        self.weather.draw_shade(screen, time);
        ground.draw_foreground(screen);
        self.weather.draw_motes(screen, time);
        draw_gifts(screen, &look.status);

        lasso::draw(screen, round.snare(), round.snare().first().copied(), Rope::Frozen);
        lasso::draw(screen, round.rival_lasso(), None, Rope::Rival);
        draw_lassos(screen, round.posse());
        telegraphs::draw_guide(screen, saucers[0], round.guide(), self.marker, time);
        self.effects.draw_air(screen, moment, saucers);
        round.telegraphs().for_each(|telegraph| telegraphs::draw_edges(screen, telegraph, time));
        draw_targets(screen, round.posse(), time);
        self.lineup.draw_on_top(screen, &look);
        if look.status.shield {
            round.saucers().for_each(|saucer| draw_shield(screen, &saucer, look.blend, time));
        }
        draw_hulls(screen, round.posse(), round.tick(), look.blend, time);

        screen.reset_clip();
        screen.set_origin(Point::ZERO);
        self.bar.draw(screen, &look.status);

        cycle_palette(screen.palette_mut(), time);
        self.effects.tint(screen.palette_mut(), time);
    }
}

/// Turns the ranges of the master palette that cycle to where they are at this time.
pub fn cycle_palette(palette: &mut Palette, millis: i32) {
    for (ramp, period) in [(LASSO, 45), (BEAM, 60), (WATER, 170), (AURORA, 260)] {
        palette.cycle(ramp.range(), millis / period);
    }
}
