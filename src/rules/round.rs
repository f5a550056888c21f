//! One level in play, and all that can be read of it.
//!
//! A tick goes in a fixed order: the command, new arrivals, the weather, each creature's thinking in the order
//! they came, all motion at once, the lasso and any loop it closes, touches, and last the verdict.

use vblank::{Moment, Point, Vec2};

use super::creatures;
use super::tuning::{TICKS_PER_SECOND, ticks, tuned};
use super::waves::Waves;
use super::{
    Actor, Command, Event, Field, Level, LevelKind, Outcome, Posse, Results, Role, Setup, Stars, Status,
    Telegraph, gap_squared,
};
use crate::cast::Figure;

/// A target further than this from the last is a new order, and not the same drag.
const NEW_ORDER: i32 = 12;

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

    /// Plays one tick with the first player's command.
    pub fn step(&mut self, command: Command) {
        self.step_all([command, Command::Wait]);
    }

    /// Plays one tick with each player's command. Until the first that is not to wait, only the herd moves.
    /// After the round has ended, the field stays alive but nothing more is won or lost.
    pub fn step_all(&mut self, commands: [Command; 2]) {
        let field = &mut self.field;
        field.events.clear();
        field.tick += 1;
        match self.outcome {
            None => {
                field.obey(commands);
                self.waves.step(field);
            }
            Some(_) => field.posse.obey([Command::Wait; 2]),
        }
        if !field.is_waiting() {
            field.blow();
        }
        if !field.is_waiting() && self.outcome.is_none() {
            field.step_landmarks();
        }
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
        field.posse.fly_among(field.weather.wind(), Some(&field.terrain));
        if self.outcome.is_none() && !field.is_waiting() {
            self.field.trail_lassos();
            self.field.judge_touches();
            self.judge();
        }
        self.field.remove_departed();
    }

    fn judge(&mut self) {
        let field = &mut self.field;
        let won = if field.level.is_boss() {
            field.fight.health == 0
        } else {
            self.quota > 0 && field.score.caught >= self.quota
        };
        if field.lives == 0 {
            field.events.push(Event::GameOver);
            self.outcome = Some(Outcome::GameOver);
        } else if won {
            // By the whole seconds that the clock shows, so that what the player reads is what counts.
            let spare = field.level.par_seconds.checked_sub(field.clock / TICKS_PER_SECOND);
            let time_bonus = spare.unwrap_or(0) * tuned!("score.second") as u32;
            let unhurt_bonus = if field.was_hurt { 0 } else { tuned!("score.unhurt") as u32 };
            let score = &mut field.score;
            score.points = score.points.saturating_add(time_bonus + unhurt_bonus);
            let stars = Stars {
                cleared: true,
                under_par: spare.is_some(),
                big_catch: score.best_catch >= field.level.big_catch,
            };
            let ticks = field.clock;
            let best_catch = score.best_catch;
            let points = score.points;
            self.outcome = Some(Outcome::Cleared(Results {
                stars,
                ticks,
                best_catch,
                time_bonus,
                unhurt_bonus,
                points,
            }));
            field.events.push(Event::Cleared);
            field.dismiss_threats();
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

    /// Whether no command has been given yet, so that threats, par and the hunter still wait.
    pub fn is_waiting(&self) -> bool {
        self.field.is_waiting()
    }

    /// The ticks since the first command.
    pub fn clock(&self) -> u32 {
        self.field.clock
    }

    /// How many ticks have been played, those before the first command too.
    pub fn tick(&self) -> u32 {
        self.field.tick
    }

    /// The tick, as a time.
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

    /// The saucers and their lassos.
    pub fn posse(&self) -> &Posse {
        &self.field.posse
    }

    /// The first player's saucer.
    pub fn saucer(&self) -> Actor {
        self.field.saucers()[0].actor(self.field.tick)
    }

    /// Each player's saucer.
    pub fn saucers(&self) -> impl Iterator<Item = Actor> {
        self.field.saucers().iter().map(|saucer| saucer.actor(self.field.tick))
    }

    /// Everything on the field, oldest first and the saucers last.
    pub fn actors(&self) -> impl Iterator<Item = Actor> {
        self.field.creatures.iter().map(|creature| creature.actor(self.field.tick)).chain(self.saucers())
    }

    /// The pixel that the first saucer is flying to, until it is there.
    pub fn target(&self) -> Option<Point> {
        self.field.saucers()[0].target
    }

    /// The knots of the first saucer's lasso.
    pub fn lasso(&self) -> &[Point] {
        self.field.saucers()[0].lasso.knots()
    }

    /// How many animals are on the field.
    pub fn animals_left(&self) -> usize {
        self.field.creatures.iter().filter(|creature| creature.role() == Role::Herd).count()
    }

    /// How many of each kind have been beamed up.
    pub fn haul(&self) -> &[(Figure, u32)] {
        &self.field.score.haul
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

    /// How long that has until it melts, in ticks.
    pub fn snare_ticks(&self) -> u32 {
        self.field.fight.melts_at.saturating_sub(self.field.tick)
    }

    /// The corners of a first loop to click in turn, in level 1 until something has been caught.
    pub fn guide(&self) -> &[Point] {
        if self.field.is_first_catch_to_come() { &self.guide } else { &[] }
    }

    /// The warnings on show.
    pub fn telegraphs(&self) -> impl Iterator<Item = Telegraph> {
        let attacks = self.field.creatures.iter().filter_map(|creature| creature.telegraph());
        let to_come = self
            .waves
            .telegraphs(self.field.tick)
            .chain(self.field.landmark_warnings())
            .filter(|_| self.outcome.is_none());
        attacks.chain(to_come).chain(self.field.weather.telegraph())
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
            _ => self.field.clock,
        };
        Status {
            score: score.brought.saturating_add(score.points),
            lives: self.field.lives,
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
            shield: self.field.shield,
        }
    }
}

impl Field {
    /// Takes the players' commands, the first of which starts the clock.
    fn obey(&mut self, mut commands: [Command; 2]) {
        let given = &mut commands[..self.players.count()];
        if !self.is_waiting() {
            self.clock += 1;
        } else if given.iter().any(|&command| command != Command::Wait) {
            self.start();
        }
        for (command, saucer) in given.iter_mut().zip(self.posse.saucers()) {
            if let Command::FlyTo(to) = command {
                *to = self.terrain.nearest_open(*to);
                if gap_squared(saucer.target.unwrap_or(saucer.at), *to) > NEW_ORDER * NEW_ORDER {
                    self.events.push(Event::Sent { to: *to, by: saucer.player });
                }
            }
        }
        self.posse.obey(commands);
        self.respawn_saucers();
    }

    /// The threats wake, and for a moment blink and do no harm.
    fn start(&mut self) {
        self.clock = 1;
        for threat in self.creatures.iter_mut().filter(|creature| creature.species().deadly) {
            threat.harmless_until = self.tick + ticks!("waking.warn");
        }
    }

    /// The level is won: whatever could still do harm leaves.
    fn dismiss_threats(&mut self) {
        for saucer in self.posse.saucers_mut() {
            saucer.target = None;
            saucer.down = 0;
            saucer.safe_until = 0;
            saucer.lasso.clear();
        }
        self.weather.interval = None;
        self.fight.snare.clear();
        for creature in
            self.creatures.iter_mut().filter(|creature| !creature.gone && creature.role() != Role::Herd)
        {
            creature.gone = true;
            self.events.push(Event::Vanished { figure: creature.figure, at: creature.at });
        }
    }
}
