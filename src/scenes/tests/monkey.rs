//! Random input over all scenes. `scripts/test` runs eleven spells; the long one is
//! `cargo test --lib ten_million -- --ignored --nocapture`.

use std::collections::{BTreeMap, BTreeSet};

use vblank::{DroppedFile, Fixed};

use super::*;
use crate::contest::Venue;
use crate::link::tests::FIXTURES;
use crate::rules::{Command, Difficulty, FIELD, LEVELS, Players, Role, Round, World};
use crate::scenes::demo::Demo;
use crate::scenes::ending::Ending;
use crate::scenes::gallery::{SAVE, TO_THE_END, flown, run_at};
use crate::scenes::{Play, Playing};

/// The ticks between fresh starts: at the boot prompt, each level, Endless, the ending, the demo, a win,
/// a stampede, a daily and a link.
const SPELL: u32 = 5000;
const KINDS_OF_START: u32 = 32;

fn random_events(rng: &mut Rng, game: &StarRustler) -> Vec<Event> {
    let keys =
        [Key::Left, Key::Right, Key::Up, Key::Down, Key::W, Key::D, Key::Enter, Key::Space, Key::Backspace];
    let pads = [Pad::A, Pad::B, Pad::Left, Pad::Right, Pad::Up, Pad::Down];
    let mut controls = keys.map(Control::from).to_vec();
    controls.extend(pads.map(Control::from).into_iter().chain([Mouse::Left.into(), Mouse::Right.into()]));
    let tap = |control: Control| [Event::Down(control), Event::Up(control)];
    let (control, anywhere) = (*rng.pick(&controls).unwrap(), rng.point_in((-20, -20, 360, 240)));
    let mut axis = || Fixed::ratio(rng.range(-12..13), 10);
    let stick = Vec2::new(axis(), axis());
    match rng.range(0..400) {
        0 => vec![Event::FocusLost],
        1 => tap(*rng.pick(&[Key::Escape.into(), Key::P.into(), Pad::Start.into()]).unwrap()).into(),
        2 if game.scene().name() != Playing::NAME => {
            let length = SAVE.len() - rng.range(0..3) as usize;
            vec![Event::File(DroppedFile::new("", &SAVE[..length]))]
        }
        3..20 => char::from_u32(rng.bits() % 300).map(Event::Typed).into_iter().collect(),
        20..30 => vec![Event::Stick(stick)],
        30..50 => vec![Event::Down(control)],
        50..120 => controls.into_iter().map(Event::Up).chain([Event::Stick(Vec2::ZERO)]).collect(),
        120..180 => tap(control).into(),
        180..220 => vec![Event::Pointer(anywhere)],
        _ => [Event::Pointer(anywhere)].into_iter().chain(tap(Mouse::Left.into())).collect(),
    }
}

fn fresh_start(spell: u32) -> StarRustler {
    let cycle = spell / KINDS_OF_START;
    let venue = match (spell % KINDS_OF_START) as u8 {
        0 => return StarRustler::new(),
        25 => Venue::Endless,
        26 => return StarRustler::showing(Ending(flown(24, 0))),
        27 => return StarRustler::showing(Demo::new(Play::demo(0))),
        // Random input never clears a level by itself.
        28 => return StarRustler::showing(Playing::new(flown(1, TO_THE_END))),
        29 => Venue::Stampede(World::ALL[cycle as usize % 4]),
        30 => Venue::Daily(vblank::CalendarDate::from_days(cycle as i32)),
        31 => return StarRustler::at_address(&format!("#{}", FIXTURES[cycle as usize % 4].1), 0),
        level => Venue::Level(level),
    };
    let mut run = run_at(venue);
    run.entry.difficulty = Difficulty::ALL[spell as usize % 3];
    run.entry.seed = spell;
    run.set_players(if spell % 5 == 4 { Players::Two } else { Players::One });
    StarRustler::showing(Playing::new(Play::new(run)))
}

/// The saucer and the animals whose middles are off the field or inside something solid to them.
fn in_walls(round: &Round) -> BTreeSet<u32> {
    let walled = |at: Point, flying: bool| {
        let props = round.level().props.iter().filter(|(prop, _)| prop.is_tall() || !flying);
        !FIELD.contains(at)
            || props
                .into_iter()
                .any(|(prop, place)| prop.solid().get(at - *place + prop.sheet().frames()[0].hotspot()))
    };
    let actors = round.actors().filter(|actor| actor.role == Role::Herd).chain([round.saucer()]);
    actors
        .filter(|actor| walled(actor.position.round(), actor.role == Role::Saucer))
        .map(|actor| actor.id)
        .collect()
}

/// Returns the ticks spent in each scene.
fn run(spells: impl Iterator<Item = u32>) -> BTreeMap<&'static str, u32> {
    let mut visits = BTreeMap::new();
    for spell in spells {
        let mut player = Player::new(Device::Mouse, fresh_start(spell), &veteran());
        let (mut rng, mut walled, mut barren) = (Rng::new(spell.into()), BTreeMap::new(), 0);
        for tick in 0..SPELL {
            if rng.chance(1, 8) {
                random_events(&mut rng, player.machine.game())
                    .into_iter()
                    .for_each(|event| player.machine.send(event));
            }
            player.machine.step();
            if tick % 97 == 0 {
                player.machine.draw();
            }
            let game = player.machine.game();
            *visits.entry(game.scene().name()).or_insert(0) += 1;
            let Some(round) = game
                .scene()
                .play()
                .filter(|_| game.scene().name() == Playing::NAME)
                .and_then(|play| play.arena.round())
            else {
                continue;
            };
            let place = || format!("spell {spell}, tick {tick}, {}", round.level().name);

            walled = in_walls(round).into_iter().map(|id| (id, walled.get(&id).unwrap_or(&0) + 1)).collect();
            assert!(
                walled.values().all(|&ticks| ticks < 3 * SECOND),
                "stuck in a wall: {walled:?}, {}",
                place()
            );
            let prey = round.actors().any(|actor| matches!(actor.role, Role::Herd | Role::Boss));
            barren = if prey { 0 } else { barren + 1 };
            assert!(barren < 10 * SECOND, "nothing left to catch: {}", place());
        }
        if let Some(mut round) =
            player.machine.game().scene().play().and_then(|play| play.arena.round().cloned())
        {
            let ends = (0..900 * SECOND).any(|_| {
                round.step(Command::FlyTo(FIELD.centre()));
                round.outcome().is_some()
            });
            assert!(ends, "{} never ends after spell {spell}", round.level().name);
        }
        assert_eq!(player.stored().frontier(), LEVELS, "progress was lost in spell {spell}");
    }
    visits
}

#[test]
fn random_input_breaks_nothing() {
    let visits = run([0, 6, 9, 16, 23, 25, 26, 27, 28, 29, 31].into_iter());
    assert!(visits.len() >= 12, "{visits:?}");
}

#[test]
#[ignore = "takes minutes"]
fn ten_million_ticks_of_random_input_break_nothing() {
    let visits = run(0..10_000_000 / SPELL);
    println!("ticks in each scene: {visits:#?}");
    assert!(visits.len() >= 18);
}
