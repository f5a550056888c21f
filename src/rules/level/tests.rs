//! A level's text, its limits and its problems.

use vblank::Rng;

use super::*;
use crate::rules::{Command, Course, Round, Setup};

const FIXTURE: &str = include_str!("../../../tests/fixtures/version-1.level");

fn read(lines: &str) -> Result<Level, vblank::Error> {
    Level::from_text(&format!("star-rustler level 1\n{lines}"))
}

fn problems(lines: &str) -> Vec<Problem> {
    read(lines).unwrap().problems()
}

fn round_of(level: Level) -> Round {
    Round::new(Setup { course: Course::Custom(level.into()), ..Setup::practice(1, 1) })
}

#[test]
fn version_1_opens_whole() {
    let level = Level::from_text(FIXTURE).unwrap();
    assert_eq!((&*level.name, level.world, level.scenery), ("Zoë's Round-up", World::Desert, 4));
    assert_eq!((level.par_seconds, level.big_catch, level.menace, level.animals()), (45, 6, 120, 24));
    assert!(level.landmarks.iter().map(|landmark| landmark.kind).eq(LandmarkKind::ALL));
    assert_eq!(level.hint_for(Control::Touch), "Tap round the cows, # and all");
    assert_eq!((level.waves[1].calm, level.waves[1].gusts), (true, Some(6)));
    assert_eq!((level.to_text().as_str(), level.problems()), (FIXTURE, vec![]));
}

#[test]
fn text_is_read_as_editors_save_it() {
    let variants = [
        format!("\u{feff}{FIXTURE}"),
        FIXTURE.replace('\n', "\r\n"),
        FIXTURE.replace('\n', "\r"),
        FIXTURE.replace(' ', "\t"),
        FIXTURE.replace('\n', " \n\n  #note\n\t"),
        FIXTURE.trim_end().to_owned(),
    ];
    for text in variants {
        assert_eq!(Level::from_text(&text), Level::from_text(FIXTURE), "{text:?}");
    }
}

#[test]
fn every_level_of_the_game_is_playable_and_reads_back_equal() {
    for (number, level) in Level::all() {
        assert_eq!((level.world, level.is_boss()), (World::of_level(number), number % 6 == 0));
        assert!(!level.hint.is_empty() && level.waves.len() >= 3, "{}", level.name);
    }
    let endless = World::ALL.map(|world| world.endless().as_ref());
    assert!(endless.iter().all(|level| level.kind == LevelKind::Endless));
    for level in Level::all().map(|(_, level)| level).chain(endless) {
        assert_eq!(level.problems(), [], "{}", level.name);
        assert_eq!(Level::from_text(&level.to_text()).as_ref(), Ok(level));
    }
}

#[test]
fn an_unfinished_level_reads_back_and_a_name_cannot_add_a_line() {
    let mut level = Level { waves: vec![Wave::default()], ..Level::new(World::Polar) };
    assert_eq!(Level::from_text(&level.to_text()), Ok(level.clone()));
    level.name = "A\npar 10\r".into();
    assert_eq!(Level::from_text(&level.to_text()), Ok(Level { name: "A par 10".into(), ..level }));
}

#[test]
fn an_error_gives_the_line_the_column_and_the_cause() {
    for (lines, expected) in [
        ("parr 30", "line 2, column 1: unknown keyword"),
        ("par soon", "line 2, column 5: par must be a whole number from 10 to 300"),
        ("par 30 40", "line 2, column 8: expected the end of the line"),
        ("\rprop barn 400 9", "line 3, column 11: x must be a whole number from 0 to 319"),
        ("prop shed 4 9", "line 2, column 6: no prop has this name"),
        ("wave 2 cow, 1 emu", "line 2, column 15: no creature or pick-up has this name"),
        ("wave 1 saucer", "line 2, column 8: a wave cannot bring a saucer"),
        ("wave 1 jeep", "line 2, column 12: a jeep needs a route: `on ring` or `on eight`"),
        ("wave 30 cow, 11 hen", "line 2, column 20: a wave may bring 40 creatures and pick-ups at most"),
        ("wave 11 bull", "line 2, column 13: a wave may bring 10 threats at most"),
        (&"wave\n".repeat(9), "line 10, column 1: a level may have 8 waves at most"),
        (&format!("name {}", "é".repeat(25)), "line 2, column 6: the name may have 24 characters at most"),
        (&"#".repeat(20_000), "a level's text may have 16384 bytes at most"),
        ("star-rustler level 1", "this text has 2 levels: open one at a time"),
    ] {
        assert_eq!(read(lines).expect_err(lines).to_string(), expected);
    }
    assert!(Level::from_text("star-rustler level 2\nmoat 3").unwrap_err().cause().contains("newer version"));
    for text in ["", "par 30", "star-rustler save 1"] {
        assert!(Level::from_text(text).unwrap_err().cause().starts_with("this is not a level"));
    }
}

/// Barns all over the field, but for its top left corner.
fn full_field() -> String {
    let barns = (1..30).map(|n| format!("prop barn {} {}\n", 26 + n % 6 * 54, 20 + n / 6 * 38));
    barns.collect::<String>() + "start 2 2\nwave 9 cow, 1 life\nwave 3 walrus"
}

#[test]
fn a_level_that_cannot_be_played_says_why() {
    assert_eq!(problems("wave 1 bull"), [Problem::NoAnimals]);
    assert_eq!(problems("kind boss\nwave 1 cow"), [Problem::NoBoss]);
    assert_eq!(problems("wave 1 cow, 1 tank"), [Problem::StrayBoss]);
    assert_eq!(problems("kind boss\nwave 2 tank"), [Problem::StrayBoss]);
    assert_eq!(problems("kind boss\nwave 1 tank\nwave\nwave\nwave"), [Problem::TooManyBossWaves]);
    assert_eq!(problems("start 99 99\nprop barn 99 90\nwave 1 cow"), [Problem::StartInWall((99, 99).into())]);
    assert_eq!(problems(&full_field()), [Problem::NoRoom(1), Problem::NoRoom(2)]);
    let wall: String = (0..12).map(|n| format!("prop igloo 200 {}\n", n * 16)).collect();
    assert!(
        matches!(problems(&(wall + "start 20 99\nwave 1 cow"))[..], [Problem::WalledOff(at)] if at.x > 200)
    );
    let slow = Level { par_seconds: 999, ..Level::new(World::Farm) };
    let expected = "The level is past a limit: par must be a whole number from 10 to 300.";
    assert_eq!(slow.problems()[0].to_string(), expected);
}

#[test]
fn a_round_starts_and_ends_on_a_field_with_no_room() {
    let mut round = round_of(read(&(full_field() + "\npar 10")).unwrap());
    while round.outcome().is_none() {
        round.step(Command::FlyTo((2, 2).into()));
        assert!(round.tick() < 20_000);
    }
}

#[test]
fn a_level_past_the_limits_is_played_as_an_empty_field() {
    let horde = Group { figure: Figure::Cow, count: u32::MAX, around: None, route: None };
    let waves = vec![Wave { groups: vec![horde], ..Wave::default() }];
    assert_eq!(round_of(Level { waves, ..Level::new(World::Alien) }).level(), &Level::new(World::Alien));
}

#[test]
fn damaged_text_is_refused_or_reads_back_and_plays() {
    let (mut rng, mut played) = (Rng::new(1), 0);
    let sources: Vec<String> = Level::all().map(|(_, level)| level.to_text()).collect();
    for source in sources.iter().cycle().take(600) {
        let mut words: Vec<&str> = source.split(' ').collect();
        for _ in 0..2 {
            let [to, from] = [0; 2].map(|_| rng.range(0..words.len() as i32) as usize);
            words[to] = [words[from], "0", "183", "\u{a0}é"][rng.range(0..4) as usize];
        }
        let Ok(level) = Level::from_text(&words.join(" ")) else { continue };
        assert_eq!(Level::from_text(&level.to_text()).as_ref(), Ok(&level));
        let mut round = round_of(level);
        (0..200).for_each(|_| round.step(Command::FlyTo(rng.point_in(crate::rules::FIELD))));
        played += 1;
    }
    assert!(played > 30, "{played}");
}
