//! One player's go at a level or a stampede, kept so that it can be raced, watched and checked.
//!
//! A flight holds its story twice. Its [`Track`] says where the saucer was and what it had scored, and needs no
//! rules to be read. Its commands give the whole contest again, but only under the rules that they were flown by.

mod check;
mod outbox;
mod recorder;
pub mod shelf;
mod track;

pub use check::{Check, Verdict};
pub use outbox::{Delivery, Outbox};
pub use recorder::Recorder;
pub use track::Track;

use crate::contest::{Entry, Finish};
use crate::rules::{Command, TICKS_PER_SECOND};
use crate::save::{Initials, UNSIGNED, spell};

/// The longest flight that is kept.
pub const MOST_TICKS: u32 = 15 * 60 * TICKS_PER_SECOND;

/// One command, given in several ticks running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The ticks with no command before it.
    pub pause: u32,
    /// What [`Command::to_code`] gave. Under other rules it may mean nothing.
    pub code: u16,
    /// For how many ticks.
    pub ticks: u32,
}

/// A finished go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flight {
    /// What was flown.
    pub entry: Entry,
    /// By whom.
    pub initials: Initials,
    /// How it ended.
    pub finish: Finish,
    /// The ghost.
    pub track: Track,
    /// The commands.
    pub orders: Vec<Order>,
    /// That of the entry, under the rules that it was flown by.
    pub fingerprint: u64,
    /// That of the contest as it ended.
    pub digest: u64,
}

impl Flight {
    /// The pilot's initials, or a word for one who gave none.
    pub fn pilot(&self) -> &str {
        if self.initials == UNSIGNED { "A stranger" } else { spell(&self.initials) }
    }

    /// Whether its commands mean today what they meant when it was flown.
    pub fn has_todays_rules(&self) -> bool {
        self.fingerprint == self.entry.fingerprint()
    }

    /// The command of each tick, and then [`Command::Wait`] for ever.
    pub fn commands(&self) -> Commands {
        Commands { orders: self.orders.iter().rev().copied().collect() }
    }
}

/// The commands of a flight, tick by tick.
pub struct Commands {
    /// What is left of them, the next last.
    orders: Vec<Order>,
}

impl Commands {
    /// The command of the next tick.
    pub fn take(&mut self) -> Command {
        let Some(order) = self.orders.last_mut() else { return Command::Wait };
        if order.pause > 0 {
            order.pause -= 1;
            return Command::Wait;
        }
        let command = Command::from_code(order.code).unwrap_or(Command::Wait);
        order.ticks = order.ticks.saturating_sub(1);
        if order.ticks == 0 {
            self.orders.pop();
        }
        command
    }
}
