//! A flight as bytes. Lists are written a column at a time, since like packs best beside like.

use std::sync::Arc;

use vblank::CalendarDate;

use super::Unreadable;
use super::numbers::{Reader, Writer};
use super::track::{read_count, read_track, write_track};
use crate::contest::{Entry, Finish, Venue};
use crate::flight::{Flight, Order};
use crate::rules::{Difficulty, LEVELS, Level, Players, World};
use crate::save::is_initial;

const LEVEL: u32 = 0;
const STAMPEDE: u32 = 1;
const DAILY: u32 = 2;
const CUSTOM: u32 = 3;
const MOST_LIVES: u32 = 99;

pub fn write(flight: &Flight) -> Vec<u8> {
    let mut out = Writer::default();
    let entry = &flight.entry;
    write_venue(&mut out, &entry.venue);
    for number in [entry.difficulty as u32, entry.seed, entry.lives.into(), flight.finish as u32] {
        out.number(number);
    }
    out.bytes(&flight.initials);
    out.bytes(&flight.fingerprint.to_le_bytes());
    out.bytes(&flight.digest.to_le_bytes());
    out.number(flight.orders.len() as u32);
    flight.orders.iter().for_each(|order| out.number(order.pause));
    flight.orders.iter().for_each(|order| out.number(order.ticks));
    flight.orders.iter().for_each(|order| out.bytes(&order.code.to_le_bytes()));
    write_track(&mut out, &flight.track, &flight.orders);
    out.0
}

pub fn read(bytes: &[u8]) -> Result<Flight, Unreadable> {
    let mut from = Reader(bytes);
    let venue = read_venue(&mut from)?;
    let difficulty = from.choice(&Difficulty::ALL)?;
    let seed = from.number()?;
    let lives = from.number()?;
    let finish = from.choice(&[Finish::Cleared, Finish::Lost])?;
    let initials = from.array()?;
    let fingerprint = u64::from_le_bytes(from.array()?);
    let digest = u64::from_le_bytes(from.array()?);
    let orders = read_orders(&mut from)?;
    let track = read_track(&mut from, &orders)?;
    if !(1..=MOST_LIVES).contains(&lives) || !initials.into_iter().all(is_initial) || !from.0.is_empty() {
        return Err(Unreadable::Damaged);
    }
    let entry = Entry { venue, difficulty, seed, lives: lives as u8, players: Players::One };
    Ok(Flight { entry, initials, finish, track, orders, fingerprint, digest })
}

fn write_venue(out: &mut Writer, venue: &Venue) {
    let mut text = String::new();
    let (kind, which) = match venue {
        Venue::Level(number) => (LEVEL, u32::from(*number)),
        // Endless is never recorded.
        Venue::Endless => (LEVEL, 0),
        Venue::Stampede(world) => (STAMPEDE, *world as u32),
        Venue::Daily(date) => {
            text = date.to_string();
            (DAILY, text.len() as u32)
        }
        Venue::Custom(level) => {
            text = level.to_text();
            (CUSTOM, text.len() as u32)
        }
    };
    out.number(kind);
    out.number(which);
    out.bytes(text.as_bytes());
}

fn read_text<'a>(from: &mut Reader<'a>) -> Result<&'a str, Unreadable> {
    let length = from.number()?;
    str::from_utf8(from.bytes(length)?).map_err(|_| Unreadable::Damaged)
}

fn read_venue(from: &mut Reader) -> Result<Venue, Unreadable> {
    match from.number()? {
        LEVEL => match u8::try_from(from.number()?) {
            Ok(number @ 1..=LEVELS) => Ok(Venue::Level(number)),
            _ => Err(Unreadable::Damaged),
        },
        STAMPEDE => from.choice(&World::ALL).map(Venue::Stampede),
        DAILY => read_text(from)?.parse::<CalendarDate>().map(Venue::Daily).map_err(|_| Unreadable::Damaged),
        CUSTOM => {
            let level =
                Level::from_text(read_text(from)?).map_err(|error| Unreadable::Level(error.to_string()))?;
            match level.problems().first() {
                Some(problem) => Err(Unreadable::Level(problem.to_string())),
                None => Ok(Venue::Custom(Arc::new(level))),
            }
        }
        _ => Err(Unreadable::Newer),
    }
}

fn read_orders(from: &mut Reader) -> Result<Vec<Order>, Unreadable> {
    let count = read_count(from)?;
    let pauses = from.column(count, Reader::number)?;
    let ticks = from.column(count, Reader::number)?;
    let codes = from.column(count, |from| from.array().map(u16::from_le_bytes))?;
    Ok(pauses
        .into_iter()
        .zip(ticks)
        .zip(codes)
        .map(|((pause, ticks), code)| Order { pause, code, ticks })
        .collect())
}
