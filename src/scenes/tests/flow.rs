use vblank::{DisplayMode, DroppedFile, HostRequest};

use super::*;
use crate::rules::Difficulty;
use crate::save::{self, Monitor, Settings, Table};
use crate::scenes::ending::Ending;
use crate::scenes::gallery::{SAVE, flown};

fn tour(device: Device) {
    let mut player = Player::at_title(device, &MemoryStorage::new());
    player.go("Options", "options");
    for name in ["Music -", "Music -", "Music +", "Effects +", "Sound", "Sound card", "Picture", "Difficulty"]
    {
        player.choose(name);
    }
    player.choose("Difficulty");
    player.choose("Shake and flashes");
    let expected = Settings {
        difficulty: Difficulty::Easy,
        music: 6,
        effects: 9,
        muted: true,
        device: save::Device::Speaker,
        reduced_effects: true,
        monitor: Monitor::FourByThree,
    };
    assert_eq!(player.stored().settings, expected);
    player.choose("Shake and flashes");
    player.go("BACK", "title");

    player.go("Levels", "levels");
    player.go("2", "levels");
    player.go("1", "opening");
    player.reach("playing");
    player.pause();
    player.go("Options", "options");
    player.go("BACK", "paused");
    player.go("RESUME", "playing");
    player.rustle();
    player.reach("cleared");
    assert_eq!(player.stored().frontier(), 2);
    player.go("NEXT", "playing");
    player.crash();
    player.reach("game-over");
    let score = player.sees().score;
    player.go("SIGN IT", "initials");
    ["M", "X", "Del", "O", "9"].into_iter().for_each(|key| player.choose(key));
    player.go("OK", "scores");
    let row = player.stored().table(Table::Campaign)[0];
    assert_eq!((&row.initials, row.points, row.reached), (b"MO9", score, 2));
    player.go("RETRY", "playing");
    assert_eq!(
        (player.sees().level, player.sees().score, player.sees().lives),
        (2, 0, Difficulty::Easy.lives())
    );
    player.pause();
    player.leave("title");

    player.go("Endless", "playing");
    player.pause();
    player.go("Retry", "playing");
    player.pause();
    player.leave("title");
    player.go("Scores", "scores");
    player.choose("Endless table");
    player.choose("Posses");
    player.choose("Campaign table");
    player.choose("Loners");
    player.go("BACK", "title");
    player.machine.run(11 * SECOND);
    player.reach("demo");
    player.press(Point::new(295, 14), Key::Escape, Pad::B);
    player.reach("title");
    player.go("Daily", "daily");
    player.go("Back", "title");
    player.go("Quit", "farewell");
    player.machine.run(SECOND);
    player.press_anything();
    player.reach("boot");

    player.show(Ending(flown(24, 0)));
    player.reach("ending");
    player.go("Done", "title");
}

#[test]
fn every_scene_works_by_mouse_alone() {
    tour(Device::Mouse);
}

#[test]
fn every_scene_works_by_touch_alone() {
    tour(Device::Touch);
}

#[test]
fn every_scene_works_by_keys_alone() {
    tour(Device::Keys);
}

#[test]
fn every_scene_works_by_gamepad_alone() {
    tour(Device::Cross);
    tour(Device::Stick);
}

#[test]
fn a_newcomer_is_flying_after_two_clicks() {
    for at in [(160, 134), (160, 100), (10, 10)] {
        let mut player = Player::new(Device::Mouse, StarRustler::new(), &MemoryStorage::new());
        player.point(at.into());
        player.point(at.into());
        player.reach("playing");
        assert_eq!(player.sees().level, 1);
    }
}

#[test]
fn left_alone_it_boots_within_a_second_and_a_half_and_demonstrates_without_saving() {
    let mut player = Player::new(Device::Mouse, StarRustler::new(), &MemoryStorage::new());
    player.machine.run(SECOND * 3 / 2);
    assert_eq!(player.sees().scene, "title");
    player.machine.run(24 * SECOND);
    assert!(player.sees().scene == "demo" && player.sees().score > 0, "{:?}", player.sees());
    player.machine.run(10 * SECOND);
    player.reach("title");
    assert_eq!(player.storage.get(KEY).unwrap(), None);
}

#[test]
fn losing_the_focus_pauses_even_before_the_level_has_begun() {
    let mut player = Player::at_title(Device::Mouse, &MemoryStorage::new());
    player.go("PLAY", "opening");
    for ticks in [0, 20] {
        player.machine.send(Event::FocusLost);
        player.reach("paused");
        player.machine.run(60 * SECOND);
        assert_eq!((player.sees().scene, player.sees().tick), ("paused", ticks));
        player.choose("RESUME");
        while player.sees().tick < 20 {
            player.machine.step();
        }
    }
}

#[test]
fn after_a_pause_the_field_stands_still_for_a_moment_and_a_click_is_kept() {
    let mut player = Player::new(Device::Mouse, StarRustler::practice(1, 1).unwrap(), &MemoryStorage::new());
    player.pause();
    let tick = player.sees().tick;
    player.go("RESUME", "playing");
    player.point(Point::new(40, 150));
    player.machine.run(SECOND / 4);
    assert_eq!(player.sees().tick, tick);
    player.machine.run(2 * SECOND);
    assert_eq!(player.sees().saucer, Point::new(40, 150));
}

#[test]
fn a_finger_that_slides_off_a_button_presses_nothing() {
    let mut player = Player::at_title(Device::Touch, &MemoryStorage::new());
    let quit = player.focus("Quit");
    for event in [Event::Pointer(quit), Event::Down(Mouse::Left.into()), Event::Pointer(Point::ZERO)] {
        player.machine.send(event);
        player.machine.step();
    }
    player.machine.release(Mouse::Left);
    player.machine.run(SECOND);
    assert_eq!(player.sees().scene, "title");
}

#[test]
fn practice_records_nothing() {
    assert!(StarRustler::practice(0, 1).is_none() && StarRustler::practice(25, 1).is_none());
    let mut player = Player::new(Device::Mouse, StarRustler::practice(1, 1).unwrap(), &MemoryStorage::new());
    player.rustle();
    player.reach("cleared");
    player.go("NEXT", "playing");
    player.crash();
    player.reach("game-over");
    player.go("Leave", "title");
    assert_eq!(
        (player.storage.get(KEY).unwrap(), player.machine.game().visit.store.save().stars()),
        (None, 0)
    );
}

#[test]
fn initials_are_typed_by_character_and_wasd_does_not_steer() {
    let mut player = Player::at_title(Device::Keys, &MemoryStorage::new());
    player.go("PLAY", "playing");
    player.rustle();
    player.reach("cleared");
    player.leave("initials");
    for (key, character) in
        [(Key::W, 'z'), (Key::E, 'é'), (Key::S, 's'), (Key::Backspace, '\u{8}'), (Key::A, 'q')]
    {
        player.machine.press_once(key);
        player.machine.send(Event::Typed(character));
        player.machine.run(2);
    }
    player.machine.press_once(Key::Enter);
    player.reach("scores");
    assert_eq!(&player.stored().table(Table::Campaign)[0].initials, b"ZQ-");
}

#[test]
fn retrying_a_cleared_level_gives_its_points_back_and_keeps_one_row() {
    let mut player = Player::at_title(Device::Mouse, &MemoryStorage::new());
    player.go("PLAY", "playing");
    let mut best = 0;
    for _ in 0..2 {
        assert_eq!(player.sees().score, 0);
        player.rustle();
        player.reach("cleared");
        best = best.max(player.sees().score);
        player.go("Retry", "playing");
    }
    let save = player.stored();
    assert_eq!(save.table(Table::Campaign).iter().map(|row| row.points).collect::<Vec<_>>(), [best]);
}

#[test]
fn two_tabs_that_play_alike_both_keep_their_scores() {
    let storage = MemoryStorage::new();
    let mut tabs = [0, 1].map(|_| Player::at_title(Device::Mouse, &storage));
    tabs.iter_mut().for_each(|tab| tab.go("PLAY", "playing"));
    tabs.iter_mut().for_each(Player::rustle);
    assert_eq!(tabs[0].stored().table(Table::Campaign).len(), 2);
}

#[test]
fn an_unreadable_or_newer_save_is_reported_and_kept() {
    for (text, cause) in
        [("{\"oops\":", "not a Star Rustler save"), ("star-rustler-save 3\nend", "newer version")]
    {
        let mut player = Player::at_title(Device::Mouse, &storage_with(text));
        assert!(player.sees().notice.unwrap().contains(cause));
        player.go("PLAY", "playing");
        player.rustle();
        assert!(player.sees().notice.unwrap().starts_with("Cannot save"));
        player.reach("cleared");
        player.go("NEXT", "playing");
        assert_eq!(player.storage.get(KEY).unwrap().unwrap(), text);
    }
}

#[test]
fn the_page_is_asked_for_files_full_screen_and_the_saved_picture() {
    let mut player = Player::at_title(Device::Touch, &storage_with(SAVE));
    assert_eq!(player.machine.host().display_mode(), DisplayMode::Monitor);
    player.go("Options", "options");
    assert!(!player.has_button("Full screen"));
    player.machine.host_mut().set_can_fullscreen(true);
    player.machine.step();
    ["Full screen", "Import", "Export"].into_iter().for_each(|name| player.choose(name));
    let requests = player.machine.host_mut().take_requests();
    let [HostRequest::Fullscreen(true), HostRequest::PickFile, HostRequest::SaveFile(file)] = &requests[..]
    else {
        panic!("{requests:?}")
    };
    assert_eq!(file.bytes(), SAVE.as_bytes());
}

#[test]
fn an_import_joins_what_is_there_and_a_bad_one_changes_nothing() {
    let mut player = Player::at_title(Device::Mouse, &veteran());
    let before = player.stored();
    player.machine.send(Event::File(DroppedFile::new("cut.sav", &SAVE[..SAVE.len() - 4])));
    player.machine.step();
    assert_eq!(player.sees().notice.unwrap(), "Cannot import that file, because its end is missing.");
    assert_eq!(player.stored(), before);
    player.machine.send(Event::File(DroppedFile::new("good.sav", SAVE)));
    player.machine.step();
    let save = player.stored();
    assert_eq!((save.frontier(), save.stars(), save.settings.music), (24, 17, 4));
}
