//! The picture of play: how often it flashes, and what it must always show.

use star_rustler::StarRustler;
use star_rustler::bots::Bot;
use star_rustler::cast::{clip, palette, ramps};
use star_rustler::rules::{Actor, Autopilot, Command, Level, Round, Setup};
use star_rustler::view::Playfield;
use vblank::{Fixed, Machine, Moment, Point, Screen, TickRate};

use crate::flash_meter::FlashMeter;

const SECOND: u32 = 70;

fn draw(field: &Playfield, round: &Round, screen: &mut Screen) {
    screen.palette_mut().clone_from(palette());
    field.draw(round, screen, Moment::at(0, TickRate::VGA).with_blend(Fixed::ONE));
}

/// Shows `watcher` every frame of a bot's game, hit-stops and the last effects included.
fn watch(bot: Bot, level: u8, reduced: bool, ticks: u32, mut watcher: impl FnMut(&Round, &Screen)) {
    let setup = Setup::practice(level, 1);
    let (mut field, mut screen) =
        (Playfield::new(&Round::new(setup.clone())), Screen::new((320, 200)).unwrap());
    field.set_reduced_effects(reduced);
    bot.play_watched(setup, |round| {
        if round.tick() > ticks {
            return;
        }
        field.update(round);
        loop {
            draw(&field, round, &mut screen);
            watcher(round, &screen);
            if !field.is_holding() && (round.outcome().is_none() || field.is_settled()) {
                break;
            }
            field.idle();
        }
    });
}

/// The most flashes in a second of these levels as played by these bots, and where that second is.
fn worst_of(bots: &[Bot], levels: &[u8], reduced: bool) -> (usize, String) {
    let games = bots.iter().flat_map(|&bot| levels.iter().map(move |&level| (bot, level)));
    let flashes = games.map(|(bot, level)| {
        let mut meter = FlashMeter::default();
        watch(bot, level, reduced, 90 * SECOND, |_, screen| meter.watch(screen));
        let (flashes, frame) = meter.worst_second();
        let place =
            format!("{} on level {level}: {flashes} flashes in the second from frame {frame}", bot.name());
        println!("{place}");
        (flashes, place)
    });
    flashes.max().unwrap()
}

#[test]
fn play_flashes_at_most_three_times_a_second() {
    let (flashes, place) = worst_of(&[Bot::Herder], &[12, 23], false);
    assert!((1..=3).contains(&flashes), "{place}");
}

#[test]
fn play_with_reduced_effects_never_flashes() {
    let (flashes, place) = worst_of(&[Bot::Herder], &[12, 18, 23], true);
    assert_eq!(flashes, 0, "{place}");
}

fn worst_of_all(reduced: bool) -> (usize, String) {
    let levels: Vec<_> = Level::all().map(|(number, _)| number).collect();
    worst_of(&[Bot::Herder, Bot::Circler], &levels, reduced)
}

#[test]
#[ignore = "takes a minute"]
fn no_level_flashes_too_often() {
    let (flashes, place) = worst_of_all(false);
    assert!(flashes <= 3, "{place}");
}

#[test]
#[ignore = "takes a minute"]
fn no_level_flashes_with_reduced_effects() {
    let (flashes, place) = worst_of_all(true);
    assert_eq!(flashes, 0, "{place}");
}

/// The clicks, frame by frame, with which the demo's pilot plays a level to its end.
fn record(setup: Setup) -> Vec<Option<Point>> {
    let (mut round, mut pilot, mut clicks) = (Round::new(setup), Autopilot::new(1), Vec::new());
    let mut field = Playfield::new(&round);
    while round.outcome().is_none() && round.tick() < 60 * SECOND {
        if field.is_holding() {
            field.idle();
            clicks.push(None);
            continue;
        }
        let command = pilot.command(&round);
        clicks.push(if let Command::FlyTo(at) = command { Some(at) } else { None });
        round.step(command);
        field.update(&round);
    }
    assert!(round.status().score > 0);
    clicks
}

#[test]
fn a_recording_of_the_whole_game_keeps_to_the_limits() {
    let clicks = record(Setup::practice(1, 7));
    for reduced in [false, true] {
        let (mut machine, mut meter) =
            (Machine::new(StarRustler::practice(1, 7).unwrap()), FlashMeter::default());
        machine.host_mut().set_reduced_motion(reduced);
        for click in clicks.iter().copied().chain([None; 4 * SECOND as usize]) {
            click.inspect(|&at| machine.click(at));
            machine.step();
            meter.watch(machine.draw());
        }
        assert!(machine.game().snapshot().score > 0, "the recording should catch something");
        let (flashes, frame) = meter.worst_second();
        assert!(flashes <= 3, "{flashes} flashes in the second from frame {frame}");
        assert!(
            !(reduced && meter.saw_a_reversal()),
            "with reduced effects, only the cut to the results is large"
        );
    }
}

/// How many in a hundred of an actor's pixels are on the screen as they were drawn.
fn percent_shown(actor: &Actor, screen: &Screen) -> usize {
    let frame = &clip(actor.figure, actor.pose, actor.facing).frames()[usize::from(actor.frame)];
    let (pixmap, corner) =
        (frame.pixmap(), actor.position.round() - frame.hotspot() - Point::new(0, actor.height));
    let pixels = (0..)
        .zip(pixmap.pixels())
        .map(|(n, &colour)| (corner + Point::new(n % pixmap.width(), n / pixmap.width()), colour));
    let on_field: Vec<_> =
        pixels.filter(|&(at, colour)| colour != 0 && at.y < 184 && screen.get(at).is_some()).collect();
    let shown = on_field.iter().filter(|&&(at, colour)| screen.get(at) == Some(colour)).count();
    (shown * 100).checked_div(on_field.len()).unwrap_or(100)
}

#[test]
fn nothing_covers_the_saucer_and_no_scenery_covers_a_threat() {
    let mut threats = 0;
    for level in [5, 11, 17, 23] {
        watch(Bot::Herder, level, true, 12 * SECOND, |round, screen| {
            let place = format!("level {level}, tick {}", round.tick());
            assert_eq!(percent_shown(&round.saucer(), screen), 100, "{place}");
            let alone = |actor: &Actor| {
                round.actors().filter(|other| other.position.distance(actor.position).round() < 40).count()
                    == 1
            };
            for threat in
                round.actors().filter(|actor| actor.dangerous && alone(actor) && round.status().freeze == 0)
            {
                assert_eq!(percent_shown(&threat, screen), 100, "{place}: {}", threat.figure.name());
                threats += 1;
            }
        });
    }
    assert!(threats > 500);
}

#[test]
fn every_level_has_a_textured_ground_of_its_own() {
    let mut seen = Vec::new();
    for (number, level) in Level::all() {
        let ground = star_rustler::view::backdrop(level.world, level.scenery.into());
        for (x, y) in (0..10).flat_map(|column| (0..5).map(move |row| (column * 32, 24 + row * 32))) {
            let patch = ground.cropped((x, y, 32, 32)).unwrap();
            assert!(
                patch.pixels().iter().any(|&colour| colour != patch.pixels()[0]),
                "level {} is flat at {x}, {y}",
                number
            );
        }
        assert!(!seen.contains(&ground), "level {} repeats a ground", number);
        seen.push(ground);
    }
}

#[test]
fn pause_is_clear_of_the_corner_that_hosts_cover_and_the_clock_has_a_caption() {
    let machine = Machine::new(StarRustler::practice(1, 1).unwrap());
    let pause = machine.game().snapshot().buttons.into_iter().find(|(name, _)| name == "Pause");
    assert!(pause.is_some_and(|(_, area)| area.right() < 160));

    let (mut round, mut screen) = (Round::new(Setup::practice(1, 1)), Screen::new((320, 200)).unwrap());
    let mut field = Playfield::new(&round);
    let mut caption_after = |seconds: u32| {
        (0..seconds * SECOND).for_each(|_| round.step(Command::FlyTo((5, 180).into())));
        field.update(&round);
        draw(&field, &round, &mut screen);
        screen.pixmap().cropped((225, 188, 28, 9)).unwrap()
    };
    let [early, at_par, past_par, later] = [1, 29, 1, 9].map(&mut caption_after);
    assert!(
        early == at_par && at_par != past_par && past_par == later,
        "PAR until 0:30 has passed, then TIME"
    );
}

#[test]
fn a_frozen_loop_is_a_sheet_of_ice_which_reduced_effects_thin() {
    for (reduced, percents) in [(false, 34..100), (true, 6..25)] {
        let mut checked = 0;
        watch(Bot::Herder, 18, reduced, 20 * SECOND, |round, screen| {
            let inside = (0..320 * 184).step_by(7).map(|n| Point::new(n % 320, n / 320));
            if round.snare_ticks() == 13 * SECOND / 2 && !round.snare().is_empty() {
                let inside: Vec<_> =
                    inside.filter(|&at| vblank::polygon_contains(round.snare(), at)).collect();
                let icy = inside.iter().filter(|&&at| screen.get(at) == Some(ramps::ICE.at(5))).count();
                assert!(percents.contains(&(icy * 100 / inside.len())), "{icy} of {}", inside.len());
                checked += 1;
            }
        });
        assert!(checked > 0);
    }
}
