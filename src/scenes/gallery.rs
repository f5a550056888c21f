//! Every screen, posed for the contact sheet and for the layout tests.

use vblank::{Game, Machine, MemoryStorage, Moment, Screen, Storage, TickRate};

use super::play::{Play, Run};
use super::{SECOND, Scene, StarRustler};
use crate::rules::{Course, Difficulty};
use crate::save::{KEY, Keeper};

/// A save from a third of the way through the campaign.
pub(super) const SAVE: &str = include_str!("../../tests/fixtures/version-1.sav");

/// A level after the demo's pilot has flown it for a while, or to its end.
pub(super) fn flown(level: u8, ticks: u32) -> Play {
    let mut play = Play::piloted(Run::new(Course::Level(level), Difficulty::Easy, 1));
    _ = (0..ticks).any(|_| play.demonstrate());
    play
}

pub(super) fn pose(scene: Scene, age: u32, play: Option<Play>, save: &str) -> StarRustler {
    let (mut storage, mut keeper) = (MemoryStorage::new(), Keeper::default());
    _ = storage.set(KEY, save).map(|()| keeper.refresh(&mut storage));
    StarRustler {
        scene,
        age,
        play,
        keeper,
        fullscreen: Some(false),
        signature: (*b"ZE-", 2),
        ..StarRustler::new()
    }
}

pub(super) fn poses() -> Vec<(&'static str, StarRustler)> {
    let on_record = |level| {
        let run = Run::new(Course::Level(level), Difficulty::Normal, 1);
        let mut play = Play::new(Run { id: Some(118), score: 61200, ..run });
        _ = (0..300 * SECOND).any(|_| play.demonstrate());
        Some(play)
    };
    let mut unsaved = Machine::new(StarRustler::new()).with_storage(MemoryStorage::with_quota(0));
    unsaved.game_mut().scene = Scene::Options;
    unsaved.press_once(vblank::Key::Enter);
    unsaved.step();
    vec![
        ("boot", pose(Scene::Boot, 90, None, "")),
        ("title", pose(Scene::Title, 2 * SECOND, None, "")),
        ("demo", pose(Scene::Demo, 5 * SECOND, Some(flown(2, 5 * SECOND)), "")),
        ("levels", pose(Scene::Levels, 0, None, SAVE)),
        ("opening-farm", pose(Scene::Opening, 150, Some(flown(1, 0)), "")),
        ("opening-arrival", pose(Scene::Opening, 30, Some(flown(7, 0)), "")),
        ("opening-desert", pose(Scene::Opening, 150, Some(flown(7, 0)), "")),
        ("opening-polar", pose(Scene::Opening, 150, Some(flown(13, 0)), "")),
        ("opening-alien", pose(Scene::Opening, 150, Some(flown(19, 0)), "")),
        ("level-start", pose(Scene::Playing, 0, Some(flown(2, SECOND)), "")),
        ("paused", pose(Scene::Paused, 0, Some(flown(8, 5 * SECOND)), "")),
        ("options", pose(Scene::Options, 0, None, SAVE)),
        ("cannot-save", std::mem::take(unsaved.game_mut())),
        ("cleared", pose(Scene::Cleared, 2 * SECOND, Some(flown(1, 200 * SECOND)), "")),
        ("game-over", pose(Scene::GameOver, SECOND, on_record(14), SAVE)),
        ("initials", pose(Scene::Initials, 0, on_record(7), SAVE)),
        ("scores", pose(Scene::Scores, 0, on_record(13), SAVE)),
        ("ending", pose(Scene::Ending, 5 * SECOND, Some(flown(24, 0)), "")),
        ("the-end", pose(Scene::Ending, 20 * SECOND, Some(flown(1, 200 * SECOND)), "")),
        ("farewell", pose(Scene::Farewell, 0, None, SAVE)),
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
