//! The ways into a run, from one contest to the next, and out again.

use super::cleared::Cleared;
use super::ending::Ending;
use super::game_over::GameOver;
use super::initials::{AfterSigning, Poster};
use super::opening::Opening;
use super::paused::Paused;
use super::play::Play;
use super::playing::Playing;
use super::run::{Run, Stakes};
use super::scene::{Context, Next, open};
use super::title::Title;
use super::visit::{PageRequest, Visit};
use crate::contest::{Entry, Finish, Venue};
use crate::rules::World;
use crate::save::Table;

/// A scene that a question or the poster can go back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Paused,
    Results,
    Ending,
}

impl Origin {
    pub fn reopen<S>(self, play: Play) -> Next<S> {
        match self {
            Self::Paused => open(Paused(play)),
            Self::Results if play.finish() == Some(Finish::Lost) => open(GameOver(play)),
            Self::Results => open(Cleared(play)),
            Self::Ending => open(Ending(play)),
        }
    }
}

/// Begins a new run with the player's settings.
pub fn start<S>(venue: Venue, visit: &Visit) -> Next<S> {
    let stakes = match venue {
        Venue::Level(_) => Stakes::Ranked(Table::Campaign),
        Venue::Endless => Stakes::Ranked(Table::Endless),
        Venue::Stampede(_) | Venue::Daily(_) | Venue::Custom(_) => Stakes::Single,
    };
    let entry = Entry::new(venue, visit.save().settings.difficulty, visit.entropy);
    introduce(Run::new(Entry { players: visit.players, ..entry }, stakes))
}

/// Goes into a contest, by way of the opening if it is the first of its world.
fn introduce<S>(run: Run) -> Next<S> {
    let new_world =
        matches!(run.entry.venue, Venue::Level(level) if level == World::of_level(level).first_level());
    let play = Play::new(run);
    if new_world { open(Opening(play)) } else { open(Playing::new(play)) }
}

/// Goes on from a contest that was cleared.
pub fn next<S>(play: Play, context: &mut Context) -> Next<S> {
    if !play.run.is_campaign() {
        return leave(play, Origin::Results, context);
    }
    let Some(venue) = play.run.next_venue() else { return open(Ending(play)) };
    let mut run = play.run_so_far();
    run.entry.venue = venue;
    run.set_players(context.visit.players);
    introduce(run)
}

fn awaits_signing(play: &Play, visit: &Visit) -> bool {
    !play.run.signed && play.run.place(visit.save()).is_some()
}

/// Plays the contest again. If that ends a run which made the list, it is signed first.
pub fn retry<S>(play: Play, origin: Origin, visit: &Visit) -> Next<S> {
    if play.retry_ends_the_run() && awaits_signing(&play, visit) {
        return open(Poster::new(play, origin, AfterSigning::Retry, visit));
    }
    let run = match play.run.stakes {
        Stakes::Ranked(_) | Stakes::Practice | Stakes::Demo if play.retry_ends_the_run() => {
            new_run(&play.run, visit)
        }
        Stakes::Ranked(_) | Stakes::Practice | Stakes::Demo => {
            // Lives stay lost and the contest's points are given back, so that retrying farms nothing.
            let mut run = Run { best: play.final_score(), ..play.run.clone() };
            run.entry.lives = run.entry.lives.min(play.lives());
            run.set_players(visit.players);
            run
        }
        Stakes::Single | Stakes::Challenge | Stakes::Trial => Run { best: 0, ..play.run.clone() },
    };
    open(Playing::new(Play::after(Some(play), run)))
}

/// A fresh run at the same venue, on the difficulty and with the players that have been chosen since.
fn new_run(last: &Run, visit: &Visit) -> Run {
    let venue = last.entry.venue.clone();
    let (stakes, difficulty) = match last.stakes {
        Stakes::Ranked(_) if venue == Venue::Endless => {
            (Stakes::Ranked(Table::Endless), visit.save().settings.difficulty)
        }
        Stakes::Ranked(_) => (Stakes::Ranked(Table::Campaign), visit.save().settings.difficulty),
        unranked => (unranked, visit.chosen_difficulty.unwrap_or(last.entry.difficulty)),
    };
    Run::new(Entry { players: visit.players, ..Entry::new(venue, difficulty, last.entry.seed) }, stakes)
}

/// Ends the run, by way of the poster if it made the list.
pub fn leave<S>(play: Play, origin: Origin, context: &mut Context) -> Next<S> {
    if play.run.stakes == Stakes::Trial {
        context.visit.ask_page(PageRequest::BackToEditor);
        return origin.reopen(play);
    }
    if awaits_signing(&play, context.visit) {
        return open(Poster::new(play, origin, AfterSigning::Scores, context.visit));
    }
    open(Title)
}
