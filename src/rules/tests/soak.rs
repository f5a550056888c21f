//! Ten million ticks of random commands, over every level, Endless and every difficulty, with the promises
//! of the rules checked as they go.

use vblank::{Rect, Rng, Vec2};

use super::*;
use crate::rules::creatures::{heads, walks};
use crate::rules::tuning::tuned;
use crate::rules::{Difficulty, FIELD, LevelKind, Role, gap_squared};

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
        FIELD.contains(field.saucer.at) && terrain.obstacle_at(field.saucer.at).is_none(),
        "the saucer is in a wall"
    );
    for creature in &field.creatures {
        assert!(FIELD.grown(160).contains(creature.at), "{creature:?} is lost");
        assert!(
            !walks(creature.figure) || !field.bodies.is_in_a_wall(creature.body),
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

/// `warned` holds the tick of each figure's oldest warning that no attack has followed yet.
fn check_events(round: &Round, warned: &mut [Vec<u32>]) {
    for event in round.events() {
        match *event {
            Event::Spawned { at, figure } => {
                let berth = if crate::rules::creatures::role(figure) == Role::Threat {
                    tuned!("arrival.berth")
                } else {
                    26
                };
                assert!(
                    gap_squared(at, round.field.saucer.previous.round()) >= berth * berth,
                    "{figure:?} came on the saucer"
                );
            }
            Event::Warned { figure, .. } => warned[figure as usize].push(round.tick()),
            Event::Attacked { figure, .. } => {
                assert!(
                    round.tick() - warned[figure as usize].remove(0) >= NOTICE,
                    "{figure:?} gave too little notice"
                );
            }
            _ => {}
        }
    }
}

#[test]
fn random_play_breaks_no_promise_and_every_round_ends() {
    let (mut ticks, mut seed) = (0, 0);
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
            score: u32::MAX - seed,
            ..Setup::practice(1, seed)
        };
        let (mut round, mut warned) = (Round::new(setup.clone()), vec![Vec::new(); Figure::ALL.len()]);
        let mut monkey = Monkey { rng: Rng::new(seed.into()), style: 2, last: Command::Wait };
        while round.outcome().is_none() {
            round.step(monkey.command(&round));
            check_events(&round, &mut warned);
            if round.tick().is_multiple_of(16) {
                check_places(&round);
            }
            assert!(round.tick() < LONGEST, "{setup:?} does not end");
        }
        let (outcome, status) = (round.outcome(), round.status());
        (0..70).for_each(|_| round.step(monkey.command(&round)));
        assert_eq!(
            (round.outcome(), round.status().score, round.status().lives),
            (outcome, status.score, status.lives)
        );
        ticks += round.tick();
    }
    println!("{ticks} ticks in {seed} rounds");
}
