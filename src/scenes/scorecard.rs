//! What the results of a level or a stampede say: three goals, two sums and a total, and who won a race.

use std::cmp::Ordering;

use super::arena::Arena;
use super::play::Play;
use super::run::Stakes;
use crate::contest::Finish;
use crate::rules::{Outcome, Results, Round};
use crate::stampede::{Medal, Stampede};
use crate::ui::{Plate, clock};

pub struct Goal {
    pub won: bool,
    /// Its prize, and the place for one.
    pub plates: [Plate; 2],
    pub asked: String,
    pub done: String,
}

pub struct Scorecard {
    pub heading: &'static str,
    pub goals: [Goal; 3],
    /// Figures that are counted up.
    pub sums: [(&'static str, u32); 2],
    /// How much of the score is counted up with them.
    pub bonus: u32,
}

impl Scorecard {
    /// That of a contest that was cleared.
    pub fn of(play: &Play) -> Option<Self> {
        match &play.arena {
            Arena::Level(round, _) => match round.outcome()? {
                Outcome::Cleared(results) => Some(Self::of_level(round, results)),
                Outcome::GameOver => None,
            },
            Arena::Stampede(stampede, _) => Some(Self::of_stampede(stampede, play)),
        }
    }

    fn of_level(round: &Round, results: Results) -> Self {
        let level = round.level();
        let stars = results.stars;
        let star =
            |won, asked, done| Goal { won, plates: [Plate::Star(true), Plate::Star(false)], asked, done };
        let par = format!("Par {}", clock(level.par_seconds));
        Self {
            heading: if level.is_boss() { "BOSS ROPED!" } else { "HERD RUSTLED!" },
            goals: [
                star(stars.cleared, "Cleared".into(), round.setup().difficulty.name().into()),
                star(stars.under_par, par, format!("Took {}", clock(results.seconds()))),
                star(
                    stars.big_catch,
                    format!("{} in a loop", level.big_catch),
                    format!("Best {}", results.best_catch),
                ),
            ],
            sums: [("Time bonus", results.time_bonus), ("Unhurt bonus", results.unhurt_bonus)],
            bonus: results.time_bonus + results.unhurt_bonus,
        }
    }

    fn of_stampede(stampede: &Stampede, play: &Play) -> Self {
        let medal = |medal: Medal| Goal {
            won: stampede.heads() >= medal.heads(),
            plates: [Plate::Medal(Some(medal)), Plate::Medal(None)],
            asked: medal.name().into(),
            done: format!("{} head", medal.heads()),
        };
        Self {
            heading: if play.lives() > play.run.entry.lives { "AN EXTRA LIFE!" } else { "WHAT A RIDE!" },
            goals: Medal::ALL.map(medal),
            sums: [("Heads taken", stampede.heads()), ("Most in one loop", stampede.best_catch())],
            bonus: play.arena.contest().points(),
        }
    }
}

/// Whether a flight cleared its level, and its points. One that cleared it beats one that did not.
type Standing = (bool, u32);

/// The player's and the rival's, at the end of a race.
fn standings(play: &Play) -> Option<[Standing; 2]> {
    let rival = play.run.rival.as_ref()?;
    let ours = (play.finish()? == Finish::Cleared, play.tally(play.arena.contest().points()));
    let theirs = (rival.finish == Finish::Cleared, play.tally(rival.track.points()));
    Some([ours, theirs])
}

pub fn lost_race(play: &Play) -> bool {
    standings(play).is_some_and(|[ours, theirs]| ours < theirs)
}

/// Who won a race.
fn verdict(play: &Play) -> Option<String> {
    let rival = play.run.rival.as_ref()?;
    let [ours, theirs] = standings(play)?;
    let pilot = if play.run.stakes == Stakes::Challenge { rival.pilot() } else { "Your ghost" };
    Some(match ours.cmp(&theirs) {
        Ordering::Greater if ours.1 > theirs.1 => format!("You win, {} to {}!", ours.1, theirs.1),
        Ordering::Greater => "You win: you cleared it!".into(),
        Ordering::Less if ours.1 < theirs.1 => format!("{pilot} wins, {} to {}.", theirs.1, ours.1),
        Ordering::Less => format!("{pilot} wins, by clearing it."),
        Ordering::Equal => format!("A dead heat, at {}!", ours.1),
    })
}

/// The line that says what a result is worth, where that is not plain.
pub fn notice_text(play: &Play) -> Option<String> {
    match play.run.stakes {
        Stakes::Practice | Stakes::Demo => Some("Practice: nothing is saved.".into()),
        Stakes::Ranked(_) | Stakes::Single | Stakes::Challenge | Stakes::Trial => verdict(play),
    }
}
