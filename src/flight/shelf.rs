//! The player's best flight at each venue, kept in storage as a link's fragment.
//!
//! These are a luxury: one that cannot be stored or read is done without, and all give way to anything else.

use vblank::{CalendarDate, Error, Storage};

use super::Flight;
use crate::contest::{Finish, Venue};
use crate::link;
use crate::rules::{LEVELS, World};

const DAILY: &str = "star-rustler.ghost.daily";

fn key(venue: &Venue) -> Option<String> {
    match venue {
        Venue::Level(number) => Some(format!("star-rustler.ghost.level-{number}")),
        Venue::Stampede(world) => Some(format!("star-rustler.ghost.stampede-{}", *world as u8 + 1)),
        Venue::Daily(_) => Some(DAILY.into()),
        Venue::Endless | Venue::Custom(_) => None,
    }
}

/// The best flight at a venue.
pub fn best(storage: &dyn Storage, venue: &Venue) -> Option<Flight> {
    let text = storage.get(&key(venue)?).ok()??;
    link::read(&text).ok().filter(|flight| flight.entry.venue == *venue)
}

/// Keeps a flight if it is the best at its venue.
pub fn offer(storage: &mut dyn Storage, flight: &Flight, today: CalendarDate) {
    let venue = &flight.entry.venue;
    // The dailies share one key, and only today's ghost can be raced.
    if matches!(*venue, Venue::Daily(date) if date != today) {
        return;
    }
    let Some(key) = key(venue).filter(|_| flight.finish == Finish::Cleared) else { return };
    let is_better = match storage.get(&key).map(|text| text.map(|text| link::read(&text))) {
        Ok(Some(Ok(best))) => best.entry.venue != *venue || best.track.points() < flight.track.points(),
        Ok(Some(Err(link::Unreadable::Newer))) | Err(_) => false,
        Ok(Some(Err(_)) | None) => true,
    };
    if is_better {
        _ = storage.set(&key, &link::fragment(flight));
    }
}

/// Stores something that matters more than ghosts, and throws them out one by one while there is no room for it.
pub fn store_before_ghosts(storage: &mut dyn Storage, key: &str, text: &str) -> Result<(), Error> {
    let venues = (1..=LEVELS).map(Venue::Level).chain(World::ALL.map(Venue::Stampede));
    let mut ghosts = [DAILY.to_string()].into_iter().chain(venues.filter_map(|venue| self::key(&venue)));
    loop {
        let Err(error) = storage.set(key, text) else { return Ok(()) };
        match ghosts.find(|ghost| matches!(storage.get(ghost), Ok(Some(_)))) {
            Some(ghost) => storage.remove(&ghost)?,
            None => return Err(error),
        }
    }
}
