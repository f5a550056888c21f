//! Every screen, posed for the contact sheet and for the layout tests.

use vblank::{Game, Machine, MemoryStorage, Moment, Screen, Storage, TickRate};

use super::cleared::Cleared;
use super::demo::Demo;
use super::dos::{Boot, Farewell};
use super::ending::Ending;
use super::game_over::GameOver;
use super::initials::Poster;
use super::levels::Levels;
use super::opening::Opening;
use super::options::Options;
use super::paused::Paused;
use super::play::{Play, Run};
use super::playing::Playing;
use super::scene::Scene;
use super::scores::Scores;
use super::title::Title;
use super::{SECOND, StarRustler};
use crate::rules::{Course, Difficulty};
use crate::save::KEY;

/// A save from a third of the way through the campaign.
pub(super) const SAVE: &str = include_str!("../../tests/fixtures/version-1.sav");

/// A level after the demo's pilot has flown it for a while, or to its end.
pub(super) fn flown(level: u8, ticks: u32) -> Play {
    let mut play = Play::piloted(Run::new(Course::Level(level), Difficulty::Easy, 1));
    _ = (0..ticks).any(|_| play.demonstrate());
    play
}

pub(super) fn pose(scene: impl Scene, age: u32, save: &str) -> StarRustler {
    let mut game = StarRustler::showing(scene);
    let mut storage = MemoryStorage::new();
    _ = storage.set(KEY, save).map(|()| game.visit.keeper.refresh(&mut storage));
    game.visit.fullscreen = Some(false);
    *game.posture().0 = age;
    game
}

impl StarRustler {
    /// The scene's age and focus.
    pub(super) fn posture(&mut self) -> (&mut u32, &mut usize) {
        self.scene.as_mut().expect("a scene is on show").posture()
    }
}

pub(super) fn poses() -> Vec<(&'static str, StarRustler)> {
    let on_record = |level| {
        let run = Run::new(Course::Level(level), Difficulty::Normal, 1);
        let mut play = Play::new(Run { id: Some(118), score: 61200, ..run });
        _ = (0..300 * SECOND).any(|_| play.demonstrate());
        play
    };
    let mut unsaved =
        Machine::new(StarRustler::showing(Options(None))).with_storage(MemoryStorage::with_quota(0));
    unsaved.press_once(vblank::Key::Enter);
    unsaved.step();
    vec![
        ("boot", pose(Boot, 90, "")),
        ("title", pose(Title, 2 * SECOND, "")),
        ("demo", pose(Demo(flown(2, 5 * SECOND)), 5 * SECOND, "")),
        ("levels", pose(Levels, 0, SAVE)),
        ("opening-farm", pose(Opening(flown(1, 0)), 150, "")),
        ("opening-arrival", pose(Opening(flown(7, 0)), 30, "")),
        ("opening-desert", pose(Opening(flown(7, 0)), 150, "")),
        ("opening-polar", pose(Opening(flown(13, 0)), 150, "")),
        ("opening-alien", pose(Opening(flown(19, 0)), 150, "")),
        ("level-start", pose(Playing(flown(2, SECOND)), 0, "")),
        ("paused", pose(Paused(flown(8, 5 * SECOND)), 0, "")),
        ("options", pose(Options(None), 0, SAVE)),
        ("cannot-save", std::mem::take(unsaved.game_mut())),
        ("cleared", pose(Cleared(flown(1, 200 * SECOND)), 2 * SECOND, "")),
        ("game-over", pose(GameOver(on_record(14)), SECOND, SAVE)),
        ("initials", pose(Poster { play: on_record(7), initials: *b"ZE-", entered: 2 }, 0, SAVE)),
        ("scores", pose(Scores(Some(on_record(13))), 0, SAVE)),
        ("ending", pose(Ending(flown(24, 0)), 5 * SECOND, "")),
        ("the-end", pose(Ending(flown(1, 200 * SECOND)), 20 * SECOND, "")),
        ("farewell", pose(Farewell, 0, SAVE)),
    ]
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
