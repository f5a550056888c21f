//! What the page's address asks for: a level or a stampede as practice, a date's level, or a shared flight.

use super::challenge;
use super::play::Play;
use super::playing::Playing;
use super::refusal::Refusal;
use super::run::{Run, Stakes};
use super::shown::{AnyScene, Shown};
use crate::contest::{Entry, Venue};
use crate::link;
use crate::rules::{Difficulty, LEVELS, Players, World};

/// The scene that an address opens, unless it is the game's plain one. Without a seed of its own it takes `seed`.
pub fn scene(address: &str, seed: u32) -> Option<Box<dyn AnyScene>> {
    let (page, fragment) = address.split_once('#').unwrap_or((address, ""));
    if link::is_link(fragment) {
        return Some(challenge::open_link(fragment));
    }
    let query = page.split_once('?').map_or("", |(_, query)| query);
    // The page's own link to its list of controls is no mistake.
    from_query(query, seed)
        .or_else(|| (!["", "controls"].contains(&fragment)).then(|| challenge::open_link(fragment)))
}

fn from_query(query: &str, seed: u32) -> Option<Box<dyn AnyScene>> {
    let value =
        |name: &str| query.split(['?', '&']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    let start = |run| Some(Shown::boxed(Playing::new(Play::new(run))));
    let venue = if let Some(level) = value("level") {
        Venue::Level(u8::try_from(number(level)).ok().filter(|level| (1..=LEVELS).contains(level))?)
    } else if let Some(stampede) = value("stampede") {
        Venue::Stampede(*World::ALL.get((number(stampede) as usize).checked_sub(1)?)?)
    } else {
        return match value("daily")?.parse() {
            Ok(date) => start(Run::new(Entry::daily(date), Stakes::Single)),
            Err(_) => Some(Shown::boxed(Refusal(
                "A daily's address needs a real date, written like 1993-12-25.".into(),
            ))),
        };
    };
    let players = if value("players") == Some("2") { Players::Two } else { Players::One };
    let entry = Entry::new(venue, Difficulty::Normal, value("seed").map_or(seed, number));
    start(Run::new(Entry { players, ..entry }, Stakes::Practice))
}

/// Digits give their value, wrapped to 32 bits. Any other text gives some number, so a word can be a seed.
fn number(text: &str) -> u32 {
    let digit = |byte: u8| if byte.is_ascii_digit() { u32::from(byte - b'0') } else { u32::from(byte) << 8 };
    text.bytes().fold(0, |number, byte| number.wrapping_mul(10).wrapping_add(digit(byte)))
}
