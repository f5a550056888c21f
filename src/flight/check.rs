//! Checks a flight by playing its commands again, a few ticks at a time so that no frame waits for it.

use std::sync::Arc;

use super::track::{TOLERANCE, miss};
use super::{Commands, Flight};
use crate::contest::Contest;
use crate::rules::Command;

/// What is known of a flight's truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its commands give its track and its score, tick for tick.
    Verified,
    /// It was flown under other rules, so nobody can tell.
    OtherRules,
    /// Its commands give something else.
    Mismatch,
}

/// A check in progress, or done.
pub enum Check {
    /// It has got so far.
    Replaying(Replay),
    /// It found this.
    Done(Verdict),
}

pub struct Replay {
    flight: Arc<Flight>,
    contest: Box<dyn Contest>,
    commands: Commands,
}

impl Check {
    /// Begins to check a flight.
    pub fn new(flight: &Arc<Flight>) -> Self {
        if !flight.has_todays_rules() {
            return Self::Done(Verdict::OtherRules);
        }
        Self::Replaying(Replay {
            flight: flight.clone(),
            contest: flight.entry.begin(),
            commands: flight.commands(),
        })
    }

    /// Replays at most so many more ticks.
    pub fn advance(&mut self, ticks: u32) {
        if let Self::Replaying(replay) = self
            && let Some(verdict) = (0..ticks).find_map(|_| replay.step())
        {
            *self = Self::Done(verdict);
        }
    }

    /// What it found, once it is done.
    pub fn verdict(&self) -> Option<Verdict> {
        match self {
            Self::Replaying(_) => None,
            Self::Done(verdict) => Some(*verdict),
        }
    }
}

impl Replay {
    fn step(&mut self) -> Option<Verdict> {
        let flight = &self.flight;
        let contest = &mut self.contest;
        contest.play([self.commands.take(), Command::Wait]);
        let track = &flight.track;
        let tick = contest.ticks();
        let on_track = miss(contest.riders().saucers()[0].at, track.place(tick)) <= TOLERANCE;
        if !on_track || contest.points() != track.points_at(tick) {
            return Some(Verdict::Mismatch);
        }
        if contest.finish().is_none() && tick < track.end() {
            return None;
        }
        let found = (contest.finish(), tick, tick - contest.running_ticks(), contest.digest());
        let claimed = (Some(flight.finish), track.end(), track.start, flight.digest);
        Some(if found == claimed { Verdict::Verified } else { Verdict::Mismatch })
    }
}
