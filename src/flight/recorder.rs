//! Writes a flight down as it is flown.

use vblank::Point;

use super::{Flight, MOST_TICKS, Order, Track};
use crate::contest::{Contest, Entry};
use crate::rules::Command;
use crate::save::UNSIGNED;

/// More than a quarter of an hour of clicking takes.
const USUAL_ORDERS: usize = 4096;

/// Follows one saucer through a contest.
pub struct Recorder {
    orders: Vec<Order>,
    /// The ticks since the last command.
    pause: u32,
    places: Vec<Point>,
    scores: Vec<(u32, u32)>,
}

impl Recorder {
    /// Begins at a contest's tick 0, in the memory of the last recorder. There is room for the longest flight
    /// from the start, so that a long one does not grow the page's memory in mid-play.
    pub fn after(previous: Option<Self>, contest: &dyn Contest) -> Self {
        let mut recorder = previous.unwrap_or_else(|| Self {
            orders: Vec::with_capacity(USUAL_ORDERS),
            pause: 0,
            places: Vec::with_capacity(MOST_TICKS as usize + 1),
            scores: Vec::new(),
        });
        recorder.orders.clear();
        recorder.pause = 0;
        recorder.places.clear();
        recorder.places.push(contest.riders().saucers()[0].at);
        recorder.scores.clear();
        recorder
    }

    /// Notes the tick that `contest` has just played with this command.
    pub fn note(&mut self, command: Command, contest: &dyn Contest) {
        if contest.ticks() > MOST_TICKS {
            return;
        }
        let code = command.to_code();
        match self.orders.last_mut() {
            _ if command == Command::Wait => self.pause += 1,
            Some(last) if self.pause == 0 && last.code == code => last.ticks += 1,
            _ => self.orders.push(Order { pause: std::mem::take(&mut self.pause), code, ticks: 1 }),
        }
        self.places.push(contest.riders().saucers()[0].at);
        if contest.points() != self.scores.last().map_or(0, |score| score.1) {
            self.scores.push((contest.ticks(), contest.points()));
        }
    }

    /// The flight, unsigned, if the contest has ended within [`MOST_TICKS`].
    pub fn finish(&self, entry: &Entry, contest: &dyn Contest) -> Option<Flight> {
        Some(Flight {
            finish: contest.finish().filter(|_| contest.ticks() <= MOST_TICKS)?,
            entry: entry.clone(),
            initials: UNSIGNED,
            track: Track::new(contest.ticks() - contest.running_ticks(), &self.places, self.scores.clone()),
            orders: self.orders.clone(),
            fingerprint: entry.fingerprint(),
            digest: contest.digest(),
        })
    }
}
