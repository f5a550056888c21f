//! Every screen, posed for the contact sheet and for the layout tests.

use std::sync::Arc;

use vblank::{Game, Machine, MemoryStorage, Moment, Screen, Storage, TickRate};

use super::arena::Arena;
use super::challenge::Challenge;
use super::cleared::Cleared;
use super::daily::Daily;
use super::demo::Demo;
use super::dos::{Boot, Farewell};
use super::ending::Ending;
use super::flow::Origin;
use super::game_over::GameOver;
use super::initials::{AfterSigning, Poster};
use super::leaving::Leaving;
use super::levels::Levels;
use super::notice::Tone;
use super::opening::Opening;
use super::options::Options;
use super::paused::Paused;
use super::play::Play;
use super::playing::Playing;
use super::refusal::Refusal;
use super::restore::Restore;
use super::run::{Run, Stakes};
use super::scene::Scene;
use super::scores::Scores;
use super::shown::Shown;
use super::title::Title;
use super::watching::Watching;
use super::{SECOND, Site, StarRustler};
use crate::contest::{Entry, Venue};
use crate::flight::Flight;
use crate::link::Unreadable;
use crate::rules::{Autopilot, Command, Difficulty, Players, World};
use crate::save::{KEY, Save, Table};
use crate::stampede::bots::{Rider, Style};

/// A save from a third of the way through the campaign.
pub(super) const SAVE: &str = include_str!("../../tests/fixtures/version-2.sav");
/// More ticks than any contest takes.
pub(super) const TO_THE_END: u32 = 600 * SECOND;

/// A ranked run on Easy.
pub(super) fn run_at(venue: Venue) -> Run {
    Run::new(Entry::new(venue, Difficulty::Easy, 1), Stakes::Ranked(Table::Campaign))
}

/// A run after a bot has flown it for a while, or to its end.
pub(super) fn fly(run: Run, ticks: u32) -> Play {
    let mut pilot = Autopilot::new(run.entry.seed);
    let mut rider = Rider::new(Style::Herder, run.entry.seed);
    let mut play = Play::new(run);
    for _ in 0..ticks {
        match &play.arena {
            _ if play.is_over() => break,
            Arena::Level(..) => play.demonstrate(&mut pilot),
            Arena::Stampede(stampede, _) => play.step([rider.command(stampede), Command::Wait]),
        };
    }
    play
}

pub(super) fn flown(level: u8, ticks: u32) -> Play {
    fly(run_at(Venue::Level(level)), ticks)
}

/// A run that one life was not enough for.
pub(super) fn lost(mut run: Run) -> Play {
    run.entry.lives = 1;
    let mut play = Play::new(run);
    while !play.is_over() {
        play.step([Command::FlyTo((160, 100).into()), Command::Wait]);
    }
    play
}

fn counted(mut play: Play) -> Cleared {
    play.tallied = 2 * SECOND;
    Cleared(play)
}

pub(super) fn pose(scene: impl Scene, age: u32, save: &str) -> StarRustler {
    let site = Site { home: "https://example.org/".into(), has_tools: true, ask: Box::new(|_| {}) };
    let mut game = StarRustler::showing(scene).with_site(site);
    let mut storage = MemoryStorage::new();
    _ = storage.set(KEY, save).map(|()| game.visit.store.refresh(&mut storage));
    game.visit.fullscreen = Some(false);
    game.scene_state().age = age;
    game
}

impl StarRustler {
    /// The scene's age and menu.
    pub(super) fn scene_state(&mut self) -> &mut super::scene_state::SceneState {
        self.scene.as_mut().expect("a scene is on show").scene_state()
    }
}

fn campaign_poses() -> Vec<(&'static str, StarRustler)> {
    let on_record = |level| lost(Run { id: Some(118), score: 61200, ..run_at(Venue::Level(level)) });
    let mut unsaved =
        Machine::new(StarRustler::showing(Options(None))).with_storage(MemoryStorage::with_quota(0));
    unsaved.press_once(vblank::Key::Enter);
    unsaved.step();
    let mut imported = pose(Options(None), 0, SAVE);
    imported.visit.tell(Tone::Good, "Exported as star-rustler.sav.");
    let poster = Poster::new(on_record(7), Origin::Results, AfterSigning::Scores, &imported.visit);
    let restore =
        Restore { behind: Shown::boxed(Title), imported: Save::read(SAVE.as_bytes()).unwrap_or_default() };
    let mut posse = run_at(Venue::Level(9));
    posse.set_players(Players::Two);
    let practice = Run { stakes: Stakes::Practice, ..run_at(Venue::Level(1)) };
    vec![
        ("boot", pose(Boot, 90, "")),
        ("title", pose(Title, 2 * SECOND, "")),
        ("demo", pose(Demo::new(flown(2, 5 * SECOND)), 5 * SECOND, "")),
        ("levels", pose(Levels::default(), 0, SAVE)),
        ("opening-farm", pose(Opening(flown(1, 0)), 150, "")),
        ("opening-arrival", pose(Opening(flown(7, 0)), 30, "")),
        ("opening-desert", pose(Opening(flown(7, 0)), 150, "")),
        ("opening-polar", pose(Opening(flown(13, 0)), 150, "")),
        ("opening-alien", pose(Opening(flown(19, 0)), 150, "")),
        ("level-start", pose(Playing::new(flown(2, 0)), 0, "")),
        ("posse-start", pose(Playing::new(Play::new(posse)), 0, "")),
        ("paused", pose(Paused(flown(8, 5 * SECOND)), 0, "")),
        ("leaving", pose(Leaving(flown(8, 0), Origin::Paused), 0, "")),
        ("options", imported),
        ("cannot-save", std::mem::take(unsaved.game_mut())),
        ("restore", pose(restore, 0, "")),
        ("cleared", pose(counted(fly(practice, TO_THE_END)), 0, SAVE)),
        ("game-over", pose(GameOver(on_record(14)), SECOND, SAVE)),
        ("initials", pose(poster, 0, SAVE)),
        ("scores", pose(Scores(Some(on_record(13))), 0, SAVE)),
        ("ending", pose(Ending(flown(24, 0)), 5 * SECOND, SAVE)),
        ("the-end", pose(Ending(flown(2, TO_THE_END)), 20 * SECOND, "")),
        ("farewell", pose(Farewell, 0, SAVE)),
    ]
}

fn stampede_poses() -> Vec<(&'static str, StarRustler)> {
    let ridden = |world, ticks| fly(run_at(Venue::Stampede(world)), ticks);
    vec![
        ("stampede-farm", pose(Playing::new(ridden(World::Farm, 2 * SECOND)), 0, "")),
        ("stampede-desert", pose(Playing::new(ridden(World::Desert, 19 * SECOND)), 0, "")),
        ("stampede-polar", pose(Playing::new(ridden(World::Polar, 17 * SECOND)), 0, "")),
        ("stampede-alien", pose(Playing::new(ridden(World::Alien, 27 * SECOND)), 0, "")),
        ("stampede-paused", pose(Paused(ridden(World::Farm, SECOND)), 0, "")),
        ("stampede-ridden", pose(counted(ridden(World::Desert, TO_THE_END)), 0, SAVE)),
    ]
}

fn link_poses() -> Vec<(&'static str, StarRustler)> {
    let flight = flown(2, TO_THE_END).flight.expect("a level that ended has a flight");
    let flight = Arc::new(Flight { initials: *b"ZED", ..flight });
    let mut challenge = Challenge::new(flight.clone());
    challenge.check.advance(TO_THE_END);
    let old = Arc::new(Flight { fingerprint: 0, ..Flight::clone(&flight) });
    let mut race = Run::race(flight.clone(), Stakes::Challenge);
    race.entry.seed += 1;
    let today = "1993-12-25".parse().expect("it is a date");
    vec![
        ("challenge", pose(challenge, 0, "")),
        ("challenge-old", pose(Challenge::new(old), 0, "")),
        ("watching", pose(Watching::new(Challenge::new(flight)), 0, "")),
        ("racing", pose(Playing::new(fly(race.clone(), 6 * SECOND)), 0, "")),
        ("raced", pose(counted(fly(race, TO_THE_END)), 0, "")),
        ("refused", pose(Refusal(Unreadable::CutShort.to_string()), 0, "")),
        ("daily", pose(Daily::on(today), 0, SAVE)),
    ]
}

pub(super) fn poses() -> Vec<(&'static str, StarRustler)> {
    [campaign_poses(), stampede_poses(), link_poses()].into_iter().flatten().collect()
}

/// A picture of every screen, by name.
pub fn gallery() -> Vec<(&'static str, Screen)> {
    let shoot = |(name, game): (&'static str, StarRustler)| {
        let mut screen = Screen::new((320, 200)).expect("a screen may be this size");
        game.draw(&mut screen, Moment::at(0, TickRate::VGA));
        (name, screen)
    };
    poses().into_iter().map(shoot).collect()
}
