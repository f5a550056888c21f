use std::sync::Arc;
use std::{env, fs};

use vblank::Rng;

use super::*;
use crate::contest::{Entry, Venue};
use crate::flight::{Check, MOST_TICKS, Recorder, Verdict};
use crate::rules::{Autopilot, Command, Difficulty, LEVELS, Level, Round, World};
use crate::stampede::Stampede;
use crate::stampede::bots::{Rider, Style};

/// Links as the first version wrote them. They are never written again: they must open under all later rules.
pub const FIXTURES: [(&str, &str); 4] = [
    ("level", include_str!("../../tests/fixtures/link-1-level.txt")),
    ("stampede", include_str!("../../tests/fixtures/link-1-stampede.txt")),
    ("daily", include_str!("../../tests/fixtures/link-1-daily.txt")),
    ("custom", include_str!("../../tests/fixtures/link-1-custom.txt")),
];

fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn is_updating() -> bool {
    env::var_os("UPDATE_LINKS").is_some()
}

/// A bot's flight.
fn flown(entry: Entry) -> Flight {
    fn record<C: crate::contest::Contest>(
        mut contest: C,
        entry: &Entry,
        mut fly: impl FnMut(&C) -> Command,
    ) -> Flight {
        let mut recorder = Recorder::after(None, &contest);
        while contest.finish().is_none() {
            let command = fly(&contest);
            contest.play([command, Command::Wait]);
            recorder.note(command, &contest);
        }
        Flight { initials: *b"BOT", ..recorder.finish(entry, &contest).unwrap() }
    }
    let (mut pilot, mut rider) = (Autopilot::new(1), Rider::new(Style::Herder, 1));
    match entry.rules(0) {
        crate::contest::Rules::Round(setup) => {
            record(Round::new(setup), &entry, |round| pilot.command(round))
        }
        crate::contest::Rules::Stampede(world) => {
            record(Stampede::new(world, entry.seed, entry.players), &entry, |ride| rider.command(ride))
        }
    }
}

fn entries() -> [Entry; 4] {
    let custom = Level { name: "<b>Moo</b> & co".into(), ..Level::get(3).unwrap().clone() };
    let easy = |venue| Entry::new(venue, Difficulty::Easy, 1993);
    let daily = Entry::daily("2027-01-01".parse().unwrap());
    [easy(Venue::Level(2)), easy(Venue::Stampede(World::Desert)), daily, easy(Venue::Custom(custom.into()))]
}

fn verdict(flight: Flight) -> Verdict {
    let mut check = Check::new(&Arc::new(flight));
    check.advance(MOST_TICKS);
    check.verdict().unwrap()
}

#[test]
fn every_kind_of_flight_reads_back_whole_and_is_verified() {
    for (entry, (name, stored)) in entries().into_iter().zip(FIXTURES) {
        let flight = flown(entry);
        let text = fragment(&flight);
        if is_updating() && stored.is_empty() {
            fs::write(fixture(&format!("link-1-{name}.txt")), format!("{text}\n")).unwrap();
        }
        assert!(
            text.len() < 2000.max(flight.track.end() as usize * 2 / 5),
            "{name}: {} characters",
            text.len()
        );
        assert_eq!(read(&text).as_ref(), Ok(&flight));
        assert_eq!(verdict(flight), Verdict::Verified, "{name}");
    }
}

#[test]
fn the_first_versions_links_are_read_whole() {
    let facts = FIXTURES.map(|(_, text)| {
        let flight = read(text).unwrap();
        assert_eq!(payload::write(&flight), unwrap(text).unwrap());
        let venue = match &flight.entry.venue {
            Venue::Custom(level) => level.name.clone(),
            other => format!("{other:?}"),
        };
        assert_ne!(
            verdict(flight.clone()),
            Verdict::Mismatch,
            "the rules changed, and their fingerprint did not"
        );
        format!(
            "{} {} {} {}",
            flight.pilot(),
            flight.track.points(),
            flight.track.end(),
            venue.split('(').next().unwrap()
        )
    });
    assert_eq!(
        facts,
        [
            "BOT 161080 1500 Level",
            "BOT 11630 3150 Stampede",
            "BOT 36400 11117 Daily",
            "BOT 111000 1405 <b>Moo</b> & co"
        ]
    );
}

#[test]
fn the_rules_do_not_change_under_one_fingerprint() {
    let file = fixture("todays-rules.links");
    let stored = fs::read_to_string(&file).unwrap();
    let mut stored = stored.lines();
    let mut links = String::new();
    for venue in (1..=LEVELS).map(Venue::Level).chain(World::ALL.map(Venue::Stampede)) {
        let flight = stored.next().and_then(|line| read(line).ok()).filter(Flight::has_todays_rules);
        let flight = flight.unwrap_or_else(|| {
            assert!(
                is_updating(),
                "{venue:?} has a new fingerprint. Run UPDATE_LINKS=1 cargo test --lib link::"
            );
            // Lives enough to meet every wave.
            flown(Entry { lives: 30, ..Entry::new(venue.clone(), Difficulty::Normal, 1993) })
        });
        links += &format!("{}\n", fragment(&flight));
        assert_eq!(flight.entry.venue, venue);
        assert_eq!(verdict(flight), Verdict::Verified, "{venue:?} plays differently. Raise RULES_VERSION");
    }
    if is_updating() {
        fs::write(file, links).unwrap();
    }
}

#[test]
fn a_changed_flight_is_never_verified() {
    let flight = flown(entries()[0].clone());
    let changes: [fn(&mut Flight); 7] = [
        |flight| flight.track.scores.last_mut().unwrap().1 += 100,
        |flight| flight.track.scores[0].1 += 1,
        |flight| flight.track.scores.push((flight.track.end(), 999_999)),
        |flight| flight.track.corners[5].1.x += 3,
        |flight| _ = flight.track.corners.pop(),
        |flight| flight.entry.seed += 1,
        |flight| flight.orders.clear(),
    ];
    for change in changes {
        let mut changed = flight.clone();
        change(&mut changed);
        assert_eq!(verdict(read(&fragment(&changed)).unwrap()), Verdict::Mismatch);
        changed.fingerprint += 1;
        assert_eq!(verdict(changed), Verdict::OtherRules);
    }
}

#[test]
fn what_chat_programs_do_to_a_link_is_undone() {
    let text = FIXTURES[0].1.trim();
    let encoded = text.replace('.', "%2E").replace('-', "%2d").replace('_', "%5F");
    let folded = format!("{}%0D%0A {}", &text[..60], &text[60..]);
    let tails = [".", ").", "!!", ",", "%29", "%22%3E", "-", "_", "%20see%20this", "\n", "\u{3002}", "/"];
    let mangled = tails.map(|tail| format!("{text}{tail}"));
    let whole = format!("\u{feff}https://example.org/?x=1#{text}\r\n");
    for variant in mangled.into_iter().chain([encoded.replace('%', "%25"), encoded, folded, whole]) {
        assert!(is_link(&variant) && read(&variant) == read(text), "{variant}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let text = FIXTURES[3].1.trim();
    // The last four letters may be padding alone.
    for length in PREFIX.len()..text.len() - 4 {
        assert_eq!(read(&text[..length]), Err(Unreadable::CutShort), "cut to {length}");
    }
}

#[test]
fn a_link_with_any_letter_changed_is_refused_or_the_same() {
    let text = FIXTURES[0].1.trim();
    for place in 0..text.len() {
        let mut changed = text.to_string();
        changed.replace_range(place..=place, if &text[place..=place] == "Q" { "x" } else { "Q" });
        assert!(read(&changed).is_err() || read(&changed) == read(text), "letter {place}");
    }
}

#[test]
fn links_past_a_limit_or_from_the_future_are_refused_by_name() {
    assert_eq!(read(&FIXTURES[0].1.replacen("run1", "run2", 1)), Err(Unreadable::Newer));
    assert_eq!(read("run99999999999999.AAAA"), Err(Unreadable::Newer));
    assert_eq!(read(&wrap(&vec![0; packing::MOST_BYTES + 1])), Err(Unreadable::TooLarge));
    assert_eq!(read(&format!("run1.{}", "A".repeat(MOST_CHARACTERS))), Err(Unreadable::TooLarge));
    let mut flight = read(FIXTURES[0].1).unwrap();
    flight.entry.venue = Venue::Custom(Level::new(World::Farm).into());
    assert_eq!(read(&fragment(&flight)), Err(Unreadable::Level("There are no animals to catch.".into())));
    flight.entry.venue = Venue::Level(1);
    flight.track.corners.push((MOST_TICKS + 1, vblank::Point::ZERO));
    assert_eq!(read(&fragment(&flight)), Err(Unreadable::TooLarge));
}

#[test]
fn mutated_bytes_are_refused_or_can_be_raced_and_checked() {
    let (mut rng, mut understood) = (Rng::new(17), 0);
    for round in 0..2000 {
        let mut bytes = unwrap(FIXTURES[round % 4].1).unwrap();
        for _ in 0..rng.range(1..4) {
            let at = rng.range(0..bytes.len() as i32) as usize;
            match rng.range(0..3) {
                0 => bytes[at] = rng.bits() as u8,
                1 => _ = bytes.remove(at),
                _ => _ = bytes.splice(at..=at, [0xff, 0xff, 0xff, 0xff, 0x0f]),
            }
        }
        let Ok(flight) = payload::read(&bytes) else { continue };
        understood += 1;
        (0..flight.track.end() + 2).step_by(13).for_each(|tick| _ = flight.track.place(tick));
        assert_eq!(payload::read(&payload::write(&flight)).as_ref(), Ok(&flight));
        if understood % 20 == 0 {
            Check::new(&Arc::new(flight)).advance(200);
        }
    }
    assert!((100..1500).contains(&understood), "{understood} were understood");
}
