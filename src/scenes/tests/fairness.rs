//! What a player may rely on between levels: one score, a chance to sign, one press for one tap, no lost data.

use vblank::DroppedFile;

use super::*;
use crate::rules::Difficulty;
use crate::save::{Table, UNSIGNED};
use crate::scenes::gallery::{SAVE, lost};
use crate::scenes::game_over::GameOver;
use crate::scenes::notice::Tone;

const REGULAR: &str = "star-rustler-save 1\ninitials ZED\nlevel 23 *-- 100\nend";

impl Player {
    fn at_level(level: &str) -> Self {
        let mut player = Self::at_title(Device::Mouse, &storage_with(REGULAR));
        player.go("Levels", "levels");
        player.go(level, "playing");
        player
    }

    /// Boxes in animals until one has been caught.
    fn score_something(&mut self) -> u32 {
        while self.sees().score == 0 {
            assert!(self.is_flying());
            self.box_an_animal();
        }
        self.sees().score
    }

    fn rows(&self, table: Table) -> Vec<([u8; 3], u32)> {
        self.stored().table(table).iter().map(|row| (row.initials, row.points)).collect()
    }

    fn double_tap(&mut self, name: &str) {
        let at = self.focus(name);
        self.point(at);
        self.machine.run(SECOND / 5);
        self.point(at + Point::new(3, -2));
        self.machine.run(SECOND);
    }
}

#[test]
fn a_new_run_takes_the_difficulty_that_was_chosen_during_the_last() {
    let practice = Player::new(Device::Mouse, StarRustler::practice(5, 1).unwrap(), &MemoryStorage::new());
    for mut player in [Player::at_level("5"), practice] {
        player.pause();
        player.go("Options", "options");
        player.choose("Difficulty");
        player.choose("Difficulty");
        player.go("BACK", "paused");
        player.go("RESUME", "playing");
        assert_eq!(player.sees().lives, Difficulty::Normal.lives());
        player.crash();
        player.reach("game-over");
        if player.has_button("SIGN IT") {
            player.go("Retry", "initials");
            player.go("OK", "playing");
        } else {
            player.go("RETRY", "playing");
        }
        assert_eq!(player.sees().lives, Difficulty::Easy.lives());
    }
}

#[test]
fn game_over_the_poster_and_the_list_give_one_score_after_a_retry() {
    let mut player = Player::at_level("2");
    let score = player.score_something();
    player.pause();
    player.go("Retry", "playing");
    assert_eq!(player.sees().score, 0);
    let run = player.machine.game().scene().play().unwrap().run.clone();
    player.show(GameOver(lost(run)));
    player.reach("game-over");
    assert_eq!(player.sees().score, score);
    player.go("SIGN IT", "initials");
    assert_eq!(player.sees().score, score);
    player.go("OK", "scores");
    assert_eq!((player.sees().score, player.rows(Table::Campaign)), (score, vec![(*b"ZED", score)]));
}

#[test]
fn a_score_is_nobodys_until_it_is_signed_and_retry_asks_for_that() {
    let mut player = Player::at_level("3");
    player.score_something();
    player.crash();
    let score = player.sees().score;
    // Still clicking at the herd, just where the buttons come.
    for _ in 0..12 {
        player.point(Point::new(220, 135));
        player.machine.run(SECOND / 4);
    }
    player.reach("game-over");
    assert_eq!(player.rows(Table::Campaign), [(UNSIGNED, score)]);
    player.go("Retry", "initials");
    ["N", "E", "W"].into_iter().for_each(|key| player.choose(key));
    player.go("OK", "playing");
    assert_eq!((player.sees().score, player.rows(Table::Campaign)), (0, vec![(*b"NEW", score)]));
}

#[test]
fn a_score_is_stored_as_it_is_won_so_that_closing_the_tab_loses_nothing() {
    let mut endless = Player::at_title(Device::Mouse, &veteran());
    endless.go("Endless", "playing");
    for (mut player, table) in [(endless, Table::Endless), (Player::at_level("2"), Table::Campaign)] {
        let score = player.score_something();
        assert_eq!(player.rows(table), [(UNSIGNED, score)]);
    }
}

#[test]
fn a_double_tap_is_one_press() {
    for device in [Device::Mouse, Device::Touch] {
        let mut player = Player::at_title(device, &MemoryStorage::new());
        player.double_tap("Options");
        assert_eq!((player.sees().scene, player.storage.get(KEY).unwrap()), ("options", None));
        player.double_tap("BACK");
        assert_eq!(player.sees().scene, "title");
        player.go("PLAY", "playing");
        player.machine.run(SECOND);
        let start = player.sees().saucer;
        player.pause();
        player.double_tap("Options");
        assert_eq!((player.sees().scene, player.storage.get(KEY).unwrap()), ("options", None));
        player.go("BACK", "paused");
        player.double_tap("Leave");
        assert_eq!(player.sees().scene, "leaving");
        player.double_tap("STAY");
        assert_eq!(player.sees().scene, "paused");
        player.double_tap("RESUME");
        assert_eq!((player.sees().scene, player.sees().saucer), ("playing", start));
    }
}

#[test]
fn two_quick_presses_on_one_screen_both_count() {
    let mut player = Player::at_title(Device::Touch, &MemoryStorage::new());
    player.go("Options", "options");
    player.double_tap("Music -");
    assert_eq!(player.stored().settings.music, 5);
}

#[test]
fn a_cancelled_touch_presses_nothing() {
    let mut player = Player::at_level("2");
    player.pause();
    let leave = player.focus("Leave");
    player.machine.touch(7, leave);
    player.machine.run(4);
    player.machine.send(Event::FingerCancelled(7));
    player.machine.run(SECOND);
    assert_eq!(player.sees().scene, "paused");
}

#[test]
fn esc_on_the_initials_goes_back_and_the_name_is_remembered() {
    let mut player = Player::at_level("2");
    let score = player.score_something();
    player.pause();
    player.leave("initials");
    player.machine.press_once(Key::Escape);
    player.reach("paused");
    player.leave("initials");
    player.choose("Del");
    player.go("OK", "scores");
    assert_eq!(player.rows(Table::Campaign), [(*b"ZE-", score)]);
}

#[test]
fn practice_says_that_nothing_is_saved() {
    let mut player = Player::new(Device::Mouse, StarRustler::practice(1, 1).unwrap(), &MemoryStorage::new());
    player.rustle();
    player.reach("cleared");
    assert_eq!(player.sees().notice.unwrap(), "Practice: nothing is saved.");
}

#[test]
fn a_good_save_can_be_restored_over_a_damaged_one_which_is_kept() {
    let storage = storage_with("star-rustler-save 1\nlevel 3 **");
    for (damaged, key) in [("star-rustler-save 1\nlevel 3 **", "damaged-1"), ("?", "damaged-2")] {
        storage.clone().set(KEY, damaged).unwrap();
        let mut player = Player::at_title(Device::Mouse, &storage);
        for answer in ["Cancel", "RESTORE"] {
            assert_eq!(storage.get(KEY).unwrap().unwrap(), damaged);
            player.machine.send(Event::File(DroppedFile::new("good.sav", SAVE)));
            player.reach("restore");
            player.go(answer, "title");
        }
        assert_eq!(storage.get(KEY).unwrap().unwrap(), SAVE);
        assert_eq!(storage.get(&format!("{KEY}.{key}")).unwrap().unwrap(), damaged);
        let notice = player.machine.game().visit.notice.as_ref().unwrap();
        assert!(notice.text.contains("settings") && notice.tone == Tone::Good);
    }
}

#[test]
fn a_save_from_a_newer_version_is_never_replaced() {
    let mut player = Player::at_title(Device::Mouse, &storage_with("star-rustler-save 9\nend"));
    player.machine.send(Event::File(DroppedFile::new("good.sav", SAVE)));
    player.reach("title");
    assert_eq!(player.storage.get(KEY).unwrap().unwrap(), "star-rustler-save 9\nend");
}

#[test]
fn a_press_in_the_demo_takes_the_controls() {
    let mut player = Player::at_title(Device::Mouse, &MemoryStorage::new());
    player.machine.run(11 * SECOND);
    player.reach("demo");
    let (level, tick) = (player.sees().level, player.sees().tick);
    player.point(Point::new(100, 100));
    assert!(player.sees().scene == "playing" && player.sees().level == level && player.sees().tick >= tick);
    player.fly_to(Point::new(40, 120));
    player.machine.run(2 * SECOND);
    assert_eq!(player.sees().saucer, Point::new(40, 120));
}

#[test]
fn the_palette_stands_still_in_a_pause() {
    let mut player = Player::at_level("2");
    player.pause();
    let before = player.machine.draw().palette().clone();
    for _ in 0..20 {
        player.machine.run(3);
        assert!(*player.machine.draw().palette() == before);
    }
}

#[test]
fn a_hint_names_the_control_in_use_and_stays_until_the_first_move() {
    for (device, word) in
        [(Device::Mouse, "Click"), (Device::Touch, "Tap"), (Device::Keys, "Steer"), (Device::Cross, "Steer")]
    {
        let mut player = Player::at_title(device, &MemoryStorage::new());
        player.go("PLAY", "playing");
        let shows_hint = |player: &Player| {
            let game = player.machine.game();
            game.scene()
                .layout(&game.visit)
                .labels
                .iter()
                .any(|label| label.text.starts_with(&format!("{word} round")))
        };
        player.machine.run(30 * SECOND);
        assert!(shows_hint(&player), "{device:?}");
        player.fly_to(Point::new(40, 120));
        player.machine.run(3 * SECOND);
        assert!(!shows_hint(&player), "{device:?}");
    }
}

#[test]
fn a_browser_that_may_forget_is_told_of_with_a_way_to_export() {
    let mut player = Player::at_title(Device::Touch, &veteran());
    player.machine.host_mut().set_storage_may_vanish(true);
    player.machine.step();
    assert!(player.sees().notice.unwrap().contains("may forget") && player.has_button("Export"));
}
