//! One level in play, and all that can be read of it.
//!
//! A tick goes in a fixed order: the command, new arrivals, the weather, each creature's thinking in the order
//! they came, all motion at once, the lasso and any loop it closes, touches, and last the verdict.

use vblank::{Moment, Point, Vec2};

use super::creatures;
use super::tuning::{TICKS_PER_SECOND, ticks, tuned};
use super::waves::Waves;
use super::{
    Actor, Command, Event, Field, Level, LevelKind, Outcome, Results, Role, Setup, Stars, Status, Telegraph,
};

/// One level in play.
///
/// ```
/// use star_rustler::rules::{Command, Round, Setup};
/// let mut round = Round::new(Setup::practice(1, 7));
/// round.step(Command::FlyTo((40, 170).into()));
/// while round.target().is_some() {
///     round.step(Command::Wait);
/// }
/// assert_eq!(round.saucer().position.round(), (40, 170).into());
/// ```
#[derive(Clone)]
pub struct Round {
    setup: Setup,
    pub(super) field: Field,
    pub(super) waves: Waves,
    quota: u32,
    guide: Vec<Point>,
    outcome: Option<Outcome>,
}

impl Round {
    /// A round at tick 0, with its first wave on the field.
    pub fn new(setup: Setup) -> Self {
        let level = setup.level();
        // The first marker is the last as well, and the saucer starts just outside it.
        let corners = [(-38, 34), (-38, -34), (38, -34), (38, 34), (-38, 34)];
        let guide =
            level.guide.iter().flat_map(|&centre| corners.map(|corner| centre + corner.into())).collect();
        let quota = if level.kind == LevelKind::Roundup { level.animals() } else { 0 };
        let mut round = Self {
            field: Field::new(level, &setup),
            setup,
            waves: Waves::default(),
            quota,
            guide,
            outcome: None,
        };
        round.waves.step(&mut round.field);
        round
    }

    /// Plays one tick. After the round has ended, the field stays alive but nothing more is won or lost.
    pub fn step(&mut self, command: Command) {
        let field = &mut self.field;
        field.events.clear();
        field.tick += 1;
        match self.outcome {
            None => {
                field.obey(command);
                self.waves.step(field);
            }
            Some(_) => field.saucer.steering = Vec2::ZERO,
        }
        field.blow();
        field.decoy =
            field.creatures.iter().find(|creature| creature.role() == Role::Decoy).map(|decoy| decoy.at);
        // Shots fired in this tick think in it too, and so set off at once.
        let mut index = 0;
        while let Some(mut creature) = field.creatures.get(index).copied() {
            if !creature.gone && !field.holds(&creature) {
                creatures::think(&mut creature, field);
                field.creatures[index] = creature;
            }
            index += 1;
        }

        field.move_bodies();
        if self.outcome.is_none() {
            self.trail_lasso();
            self.field.judge_touches();
            self.judge();
        }
        self.field.sweep_up();
    }

    fn trail_lasso(&mut self) {
        let field = &mut self.field;
        if field.tick >= field.score.combo_until {
            field.score.break_combo();
        }
        let saucer = &field.saucer;
        let stopped =
            saucer.position == saucer.previous || saucer.target.is_none() && saucer.steering == Vec2::ZERO;
        if saucer.is_flying()
            && field.lasso.wants_knot(saucer.at, stopped && field.weather.wind() == Vec2::ZERO)
            && let Some(outline) = field.lasso.lay(saucer.at, field.lasso_length())
        {
            field.close_loop(outline);
        }
    }

    fn judge(&mut self) {
        let field = &mut self.field;
        let won = if field.level.is_boss() {
            field.fight.health == 0
        } else {
            self.quota > 0 && field.score.caught >= self.quota
        };
        if field.saucer.lives == 0 {
            field.events.push(Event::GameOver);
            self.outcome = Some(Outcome::GameOver);
        } else if won {
            let spare = (field.level.par_seconds * TICKS_PER_SECOND).checked_sub(field.tick);
            let time_bonus = spare.unwrap_or(0) / TICKS_PER_SECOND * tuned!("score.second") as u32;
            let unhurt_bonus = if field.saucer.was_hurt { 0 } else { tuned!("score.unhurt") as u32 };
            let score = &mut field.score;
            score.points = score.points.saturating_add(time_bonus + unhurt_bonus);
            let stars = Stars {
                cleared: true,
                under_par: spare.is_some(),
                big_catch: score.best_catch >= field.level.big_catch,
            };
            let (ticks, best_catch, points) = (field.tick, score.best_catch, score.points);
            self.outcome = Some(Outcome::Cleared(Results {
                stars,
                ticks,
                best_catch,
                time_bonus,
                unhurt_bonus,
                points,
            }));
            field.events.push(Event::Cleared);
            field.stand_down();
        }
    }

    /// What it was made from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The level, or the field of Endless.
    pub fn level(&self) -> &Level {
        &self.field.level
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.field.tick
    }

    /// The same, as a time.
    pub fn now(&self) -> Moment {
        self.field.now()
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.field.events
    }

    /// The player.
    pub fn saucer(&self) -> Actor {
        self.field.saucer.actor(self.field.tick)
    }

    /// Everything on the field, oldest first and the saucer last.
    pub fn actors(&self) -> impl Iterator<Item = Actor> {
        self.field.creatures.iter().map(|creature| creature.actor(self.field.tick)).chain([self.saucer()])
    }

    /// The pixel that the saucer is flying to, until it is there.
    pub fn target(&self) -> Option<Point> {
        self.field.saucer.target
    }

    /// The knots of the lasso, a few pixels apart and oldest first. The last is under the saucer.
    pub fn lasso(&self) -> &[Point] {
        self.field.lasso.knots()
    }

    /// The most lasso that the saucer can trail now, in pixels.
    pub fn lasso_length(&self) -> i32 {
        self.field.lasso_length()
    }

    /// The knots of the rival's lasso.
    pub fn rival_lasso(&self) -> &[Point] {
        self.field.fight.rival_lasso.knots()
    }

    /// The outline of the loop that is frozen in the icebreaker's way.
    pub fn snare(&self) -> &[Point] {
        &self.field.fight.snare
    }

    /// The corners of a first loop to click in turn, in level 1 until something has been caught.
    pub fn guide(&self) -> &[Point] {
        if self.field.is_first_catch_to_come() { &self.guide } else { &[] }
    }

    /// The warnings on show.
    pub fn telegraphs(&self) -> impl Iterator<Item = Telegraph> {
        let attacks = self.field.creatures.iter().filter_map(|creature| creature.telegraph());
        let arrivals = self.waves.telegraphs(self.field.tick).filter(|_| self.outcome.is_none());
        attacks.chain(arrivals).chain(self.field.weather.telegraph())
    }

    /// The push of a gust, in pixels a second.
    pub fn wind(&self) -> Vec2 {
        self.field.weather.wind()
    }

    /// The figures for the status bar.
    pub fn status(&self) -> Status {
        let Field { tick, score, fight, .. } = &self.field;
        let share = |ticks: u32, of: u32| (ticks * 255).div_ceil(of).min(255) as u8;
        let left = |until: u32, of: u32| share(until.saturating_sub(*tick), of);
        let decoy = self.field.creatures.iter().find(|creature| creature.role() == Role::Decoy);
        let ticks = match self.outcome {
            Some(Outcome::Cleared(results)) => results.ticks,
            _ => *tick,
        };
        Status {
            score: score.brought.saturating_add(score.points),
            lives: self.field.saucer.lives,
            caught: score.caught,
            quota: self.quota,
            wave: self.waves.begun,
            waves: if self.level().kind == LevelKind::Endless { 0 } else { self.level().waves.len() as u32 },
            multiplier: score.multiplier,
            combo_left: left(score.combo_until, score.combo_window),
            seconds: ticks / TICKS_PER_SECOND,
            par_seconds: self.field.par_seconds(),
            best_catch: score.best_catch,
            boss: self.level().is_boss().then_some((fight.health, fight.full_health)),
            rope: left(self.field.rope_until, ticks!("rope.time")),
            freeze: left(self.field.frozen_until, ticks!("freeze.time")),
            decoy: decoy.map_or(0, |decoy| share(decoy.timer, decoy.span)),
            shield: self.field.saucer.shield,
        }
    }
}

impl Field {
    /// The level is won: whatever could still do harm leaves.
    fn stand_down(&mut self) {
        (self.saucer.target, self.saucer.down, self.saucer.safe_until) = (None, 0, 0);
        (self.weather.interval, self.fight.snare) = (None, Vec::new());
        self.lasso.clear();
        for creature in
            self.creatures.iter_mut().filter(|creature| !creature.gone && creature.role() != Role::Herd)
        {
            creature.gone = true;
            self.events.push(Event::Vanished { figure: creature.figure, at: creature.at });
        }
    }
}
