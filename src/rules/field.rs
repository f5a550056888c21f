//! All that changes in a round and that creatures may look at or act on, with the questions they ask of it.

use std::sync::Arc;

use vblank::{Moment, Point, Rect, Rng, TickRate, Vec2};

use super::bodies::Bodies;
use super::catch::Score;
use super::creatures::bosses::Fight;
use super::creatures::{Bump, Creature, role, species};
use super::terrain::Terrain;
use super::tuning::{ticks, tuned};
use super::weather::Weather;
use super::{
    Difficulty, Event, LASSO_LENGTH, Level, LevelKind, Players, Posse, Role, Saucer, Setup, gap_squared,
};
use crate::cast::{Facing, Figure, Pose};

#[derive(Clone)]
pub(crate) struct Field {
    pub level: Arc<Level>,
    pub terrain: Terrain,
    pub difficulty: Difficulty,
    /// How fast creatures move and how often they attack, in per cent.
    pub pace: i32,
    pub tick: u32,
    /// The ticks since the first command, and so 0 until then.
    pub clock: u32,
    pub rng: Rng,
    pub players: Players,
    pub posse: Posse,
    /// With the one in play.
    pub lives: u8,
    /// Whether the next hit is free.
    pub shield: bool,
    pub was_hurt: bool,
    /// In the order they came, which is the order they think in.
    pub creatures: Vec<Creature>,
    pub events: Vec<Event>,
    pub fight: Fight,
    /// Where a decoy stands.
    pub decoy: Option<Point>,
    /// The time on the clock from which the hunter comes.
    pub hunter_due: u32,
    pub(super) rope_until: u32,
    pub(super) frozen_until: u32,
    pub(super) weather: Weather,
    pub(super) score: Score,
    pub(super) bodies: Bodies,
    last_id: u32,
}

impl Field {
    pub(super) fn new(level: Arc<Level>, setup: &Setup) -> Self {
        let terrain = Terrain::of(&level);
        Self {
            difficulty: setup.difficulty,
            pace: setup.difficulty.pace(),
            tick: 0,
            clock: 0,
            rng: Rng::new(u64::from(setup.seed) << 8 | u64::from(setup.course.number())),
            players: setup.players,
            posse: Posse::among(setup.players, level.start, Some(&terrain)),
            lives: setup.lives.max(1),
            shield: false,
            was_hurt: false,
            creatures: Vec::new(),
            events: Vec::new(),
            fight: Fight::default(),
            decoy: None,
            hunter_due: 0,
            rope_until: 0,
            frozen_until: 0,
            weather: Weather::default(),
            score: Score::new(setup.score),
            bodies: Bodies::new(&terrain, setup.players),
            level,
            terrain,
            last_id: Players::Two.count() as u32,
        }
    }

    /// Puts a creature on the field, heading anywhere, and gives it for any further setting up.
    pub fn add(&mut self, figure: Figure, at: Point) -> &mut Creature {
        self.last_id += 1;
        let pose = if figure.poses().contains(&Pose::Walk) { Pose::Walk } else { figure.poses()[0] };
        // Animals begin out of step with each other, and threats give the player a moment.
        let timer = match role(figure) {
            Role::Herd => self.about(ticks!("herd.settle")),
            Role::PickUp => self.with_leeway(ticks!("gift.stay")),
            _ => self.rest(ticks!("threat.settle")),
        };
        let heading = Vec2::polar(self.rng.angle(), 1);
        self.creatures.push_mut(Creature {
            id: self.last_id,
            body: self.bodies.add(figure, at),
            figure,
            pose,
            facing: Facing::Right,
            posed_at: self.tick,
            position: at.into(),
            previous: at.into(),
            at,
            height: 0,
            heading,
            speed: 0,
            timer,
            span: timer,
            fright: 0,
            aim: at,
            state: species(figure).first_state,
            warning: None,
            bump: Bump::Nothing,
            shove: Vec2::ZERO,
            tangled: false,
            harmless_until: 0,
            gone: false,
        })
    }

    pub fn now(&self) -> Moment {
        Moment::at(self.tick.into(), TickRate::VGA)
    }

    /// The time to beat, which Endless has not.
    pub fn par_seconds(&self) -> u32 {
        if self.level.kind == LevelKind::Endless { 0 } else { self.level.par_seconds }
    }

    /// Whether no command has been given yet. Until one is, only the herd moves.
    pub fn is_waiting(&self) -> bool {
        self.clock == 0
    }

    pub fn saucers(&self) -> &[Saucer] {
        self.posse.saucers()
    }

    /// The nearest saucer that is flying, or if none is, the nearest.
    pub fn nearest_saucer(&self, to: Point) -> &Saucer {
        let remoteness = |saucer: &&Saucer| (!saucer.is_flying(), gap_squared(saucer.at, to));
        self.saucers().iter().min_by_key(remoteness).unwrap_or(&self.saucers()[0])
    }

    /// The saucer that a threat is after. Threats take different ones, and change over now and then.
    pub fn quarry(&self, threat: &Creature) -> &Saucer {
        let saucers = self.saucers();
        let turn = (threat.id + self.tick / ticks!("posse.turn")) as usize;
        let [mine, other] = [turn, turn + 1].map(|turn| &saucers[turn % saucers.len()]);
        if mine.is_flying() { mine } else { other }
    }

    pub fn is_clear_of_saucers(&self, at: Point, berth: i32) -> bool {
        self.saucers().iter().all(|saucer| gap_squared(at, saucer.at) >= berth * berth)
    }

    pub fn boss(&self) -> Option<&Creature> {
        self.creatures.iter().find(|creature| creature.role() == Role::Boss)
    }

    pub fn is_first_catch_to_come(&self) -> bool {
        self.score.caught == 0
    }

    /// The most lasso that the saucer can trail now, in pixels.
    pub fn lasso_length(&self) -> i32 {
        let rope = if self.tick < self.rope_until { tuned!("rope.length") } else { 100 };
        LASSO_LENGTH * self.difficulty.leeway() / 100 * rope / 100
    }

    /// A time that works for the player, stretched on Easy.
    pub fn with_leeway(&self, ticks: u32) -> u32 {
        ticks * self.difficulty.leeway() as u32 / 100
    }

    /// Within a third of so many ticks.
    pub fn about(&mut self, ticks: u32) -> u32 {
        ticks * self.rng.range(67..134) as u32 / 100
    }

    /// A pause between attacks, shorter at a faster pace.
    pub fn rest(&mut self, ticks: u32) -> u32 {
        self.about(ticks) * 100 / self.menace() as u32
    }

    /// The pace of threats and their shots, in per cent.
    pub fn menace(&self) -> i32 {
        self.pace * self.level.menace / 100
    }

    /// Whether a threat may begin an attack, as few others are making one.
    pub fn may_attack(&self, me: &Creature) -> bool {
        let attackers = self.creatures.iter().filter(|creature| creature.is_attacking()).count();
        self.quarry(me).is_exposed(self.tick) && (attackers as i32) < self.difficulty.attackers()
    }

    /// Cuts the lasso where it comes within `radius` of a blade.
    pub fn cut_lasso(&mut self, blade: Point, radius: i32) {
        // A blade that stays on the lasso shaves a knot at a time, which is not news.
        let pieces = self.posse.saucers_mut().iter_mut().filter_map(|saucer| saucer.lasso.cut(blade, radius));
        for piece in pieces.filter(|piece| piece.len() > 3) {
            self.events.push(Event::LassoCut { at: piece[piece.len() - 1], piece });
        }
    }

    /// Goes through the lasso and the herd alike.
    pub fn mow(&mut self, mower: &Creature, width: i32) {
        self.cut_lasso(mower.at, width / 2);
        self.plough(mower, width);
    }

    /// Throws the animals in the way of a machine or a charge to either side.
    pub fn plough(&mut self, plough: &Creature, width: i32) {
        let side = Vec2::new(-plough.heading.y, plough.heading.x);
        let blade = plough.at + (plough.heading * 10).round();
        for animal in self
            .creatures
            .iter_mut()
            .filter(|animal| animal.is_within(width / 2 + 14, blade) && animal.role() == Role::Herd)
        {
            animal.heading = if side.dot((animal.at - blade).into()).signum() < 0 { -side } else { side };
            animal.shove = animal.heading * (plough.speed / 2);
        }
    }

    /// A random place in `area` that is clear of walls and `berth` from the saucer, if a few tries find one.
    pub fn open_ground(&mut self, figure: Figure, area: Rect, berth: i32) -> Option<Point> {
        for _ in 0..20 {
            let at = self.rng.point_in(area);
            if self.is_clear_of_saucers(at, berth) && self.terrain.has_room_for(figure, at) {
                return Some(at);
            }
        }
        None
    }
}
