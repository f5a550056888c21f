//! What the bots make of a date's level.

use vblank::CalendarDate;

use crate::bots::Bot;
use crate::contest::{Contest, Entry, Finish, Rules};
use crate::rules::{Command, Round, TICKS_PER_SECOND};

/// The tries that the herder gets.
pub const TRIES: u32 = 5;

/// A bot's nth try, from 0. The seed is the date's, so tries differ only in when they begin.
fn attempt(bot: Bot, date: CalendarDate, attempt: u32) -> Option<u32> {
    let Rules::Round(setup) = Entry::daily(date).rules(0) else { return None };
    let mut round = Round::new(setup);
    (0..attempt * 23).for_each(|_| round.step(Command::Wait));
    let round = bot.play_until(round, |round| round.outcome().is_some());
    (round.finish() == Some(Finish::Cleared)).then(|| round.clock() / TICKS_PER_SECOND)
}

/// The try, from 1, on which the herder clears it, and the seconds that this took.
pub fn herder_clears(date: CalendarDate) -> Option<(u32, u32)> {
    (0..TRIES).find_map(|number| Some((number + 1, attempt(Bot::Herder, date, number)?)))
}

/// Whether a bot clears it at the first try.
pub fn clears(bot: Bot, date: CalendarDate) -> bool {
    attempt(bot, date, 0).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One day of each twist. `cargo run --release --example dailies` plays a year.
    #[test]
    fn the_herder_clears_a_sample_of_dailies_and_mindless_bots_under_a_tenth() {
        let dates = (0..9).map(|day| CalendarDate::from_days(20_819 + day * 37));
        let mut mindless_wins = 0;
        for date in dates {
            assert!(herder_clears(date).is_some(), "{date}");
            mindless_wins += [Bot::Random, Bot::FixedLoop, Bot::Circler]
                .into_iter()
                .filter(|&bot| clears(bot, date))
                .count();
        }
        assert!(mindless_wins <= 2, "{mindless_wins} of 27");
    }
}
