//! Ten million ticks of random commands, over every level, Endless and every difficulty, with the promises
//! of the rules checked as they go.

use std::collections::BTreeMap;

use vblank::{Rect, Rng, Vec2};

use super::*;
use crate::rules::creatures::{State, heads, role, walks};
use crate::rules::tuning::tuned;
use crate::rules::{Actor, Difficulty, FIELD, LevelKind, Players, Role, Saucer, gap_squared};

const TICKS: u32 = 10_000_000;
/// No round of random play may last longer: ten minutes.
const LONGEST: u32 = 10 * 60 * 70;
/// Six tenths of a second.
const NOTICE: u32 = 42;

/// Flails in one of four styles, changing now and then.
struct Monkey {
    rng: Rng,
    style: i32,
    last: Command,
}

impl Monkey {
    fn command(&mut self, round: &Round) -> Command {
        let rng = &mut self.rng;
        if rng.chance(1, 400) {
            self.style = rng.range(0..4);
        }
        if rng.chance(1, 20) {
            self.last = match self.style {
                0 => Command::FlyTo(rng.point_in(FIELD.grown(40))),
                1 => Command::steer(Vec2::polar(rng.angle(), rng.fraction() * 2)),
                // Scribbling over a creature makes loops, and presses it against walls.
                2 => {
                    let prey = round.field.creatures.first().map_or(FIELD.centre(), |creature| creature.at);
                    Command::FlyTo(rng.point_in(Rect::at(prey, (1, 1)).grown(40)))
                }
                _ => Command::Wait,
            };
        }
        self.last
    }
}

fn check_places(round: &Round) {
    let (field, terrain) = (&round.field, &round.field.terrain);
    assert!(
        field
            .saucers()
            .iter()
            .all(|saucer| FIELD.contains(saucer.at) && terrain.obstacle_at(saucer.at).is_none()),
        "the saucer is in a wall"
    );
    for creature in &field.creatures {
        assert!(FIELD.grown(160).contains(creature.at), "{creature:?} is lost");
        assert!(
            !walks(creature.figure)
                || creature.state == State::Straying
                || !field.bodies.is_in_a_wall(creature.body),
            "{creature:?} is in a wall"
        );
    }
    let attackers = field.creatures.iter().filter(|creature| creature.is_attacking()).count();
    assert!(attackers as i32 <= field.difficulty.attackers());
    let in_play: u32 = field.creatures.iter().map(|creature| heads(creature.figure)).sum();
    let level = round.level();
    assert!(
        level.kind == LevelKind::Endless || in_play + field.score.caught <= level.animals(),
        "the herd has grown"
    );
}

fn check_arrivals(round: &Round) {
    for event in round.events() {
        if let Event::Spawned { at, figure } = *event {
            let berth = if role(figure) == Role::Threat { tuned!("arrival.berth") } else { 26 };
            let is_clear = |saucer: &Saucer| gap_squared(at, saucer.previous.round()) >= berth * berth;
            assert!(round.field.saucers().iter().all(is_clear), "{figure:?} came on a saucer");
        }
    }
}

/// Each actor's own warning, as a player sees it: the tick at which it began, and its pose a tick ago.
#[derive(Default)]
struct Notice {
    warned: BTreeMap<u32, u32>,
    poses: BTreeMap<u32, Pose>,
    attacks: u32,
}

impl Notice {
    /// Gives an actor that has just attacked with too little notice of its own.
    fn offender(&mut self, tick: u32, actors: impl Iterator<Item = Actor>) -> Option<Figure> {
        let mut offender = None;
        for actor in actors.filter(|actor| matches!(actor.role, Role::Threat | Role::Boss)) {
            if self.poses.insert(actor.id, actor.pose) == Some(actor.pose) {
                continue;
            }
            let warned = self.warned.remove(&actor.id);
            if actor.pose == Pose::Warn {
                self.warned.insert(actor.id, tick);
            } else if matches!(actor.pose, Pose::Charge | Pose::Fire | Pose::Attack) {
                self.attacks += 1;
                offender =
                    offender.or(warned.is_none_or(|began| tick - began < NOTICE).then_some(actor.figure));
            }
        }
        offender
    }
}

#[test]
fn one_bulls_warning_does_not_excuse_anothers_charge() {
    let saucer = Round::new(Setup::practice(1, 1)).saucer();
    let bull = |id, pose| Actor { id, pose, figure: Figure::Bull, role: Role::Threat, ..saucer };
    let mut notice = Notice::default();
    assert_eq!(notice.offender(0, [bull(5, Pose::Warn), bull(6, Pose::Walk)].into_iter()), None);
    assert_eq!(
        notice.offender(60, [bull(5, Pose::Warn), bull(6, Pose::Charge)].into_iter()),
        Some(Figure::Bull)
    );
    assert_eq!(notice.offender(61, [bull(5, Pose::Charge), bull(6, Pose::Charge)].into_iter()), None);
}

#[test]
fn random_play_breaks_no_promise_and_every_round_ends() {
    let (mut ticks, mut seed, mut attacks) = (0, 0, 0);
    while ticks < TICKS {
        seed += 1;
        let course = if seed % 25 == 0 { Course::Endless } else { Course::Level((seed % 25) as u8) };
        // With many lives, some rounds get as far as the later waves and the hunter.
        let lives = [3, 9, 30, 3][seed as usize / 75 % 4];
        let setup = Setup {
            course,
            difficulty: Difficulty::ALL[seed as usize % 3],
            seed,
            lives,
            // A score at its ceiling cannot show points won after the end, so few rounds begin there.
            score: if seed % 7 == 0 { u32::MAX - seed } else { 0 },
            players: if seed % 4 == 0 { Players::Two } else { Players::One },
        };
        let (mut round, mut notice) = (Round::new(setup.clone()), Notice::default());
        let mut monkeys = [0, 1 << 32].map(|salt| Monkey {
            rng: Rng::new(salt + u64::from(seed)),
            style: 2,
            last: Command::Wait,
        });
        let mut step =
            |round: &mut Round| round.step_all(monkeys.each_mut().map(|monkey| monkey.command(round)));
        while round.outcome().is_none() {
            step(&mut round);
            check_arrivals(&round);
            let threats = round.field.creatures.iter().filter(|creature| creature.role() != Role::Herd);
            let offender = notice.offender(round.tick(), threats.map(|threat| threat.actor(round.tick())));
            assert_eq!(offender, None, "too little notice in {setup:?}");
            if round.tick().is_multiple_of(16) {
                check_places(&round);
            }
            assert!(round.tick() < LONGEST, "{setup:?} does not end");
        }
        let (outcome, status) = (round.outcome(), round.status());
        (0..70).for_each(|_| step(&mut round));
        assert_eq!(
            (round.outcome(), round.status().score, round.status().lives),
            (outcome, status.score, status.lives)
        );
        ticks += round.tick();
        attacks += notice.attacks;
    }
    assert!(attacks > ticks / 2000, "only {attacks} attacks were checked");
    println!("{ticks} ticks in {seed} rounds");
}
