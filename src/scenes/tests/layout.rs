use vblank::Rect;

use super::*;
use crate::rules::{Course, LEVELS};
use crate::scenes::gallery::{pose, poses};
use crate::scenes::game_over::GameOver;
use crate::scenes::options::Options;
use crate::scenes::paused::Paused;
use crate::scenes::playing::Playing;
use crate::scenes::title::Title;
use crate::scenes::{Play, Run};
use crate::ui::Page;

const SCREEN: Rect = Rect::new(0, 0, 320, 200);
/// About a fingertip, on a phone held sideways.
const FINGER: i32 = 24;

fn check(name: &str, page: &Page<()>) {
    for (index, label) in page.labels.iter().enumerate() {
        let (text, bounds) = (&label.text, label.bounds());
        assert_eq!(label.missing_glyph(), None, "{name}: {text:?}");
        let fits = text.is_empty() || bounds.intersection(label.room).intersection(SCREEN) == bounds;
        assert!(fits, "{name}: {text:?} at {bounds:?} overflows {:?}", label.room);
        for other in &page.labels[..index] {
            assert!(!bounds.overlaps(other.bounds()), "{name}: {text:?} overlaps {:?}", other.text);
        }
        for button in page.buttons.iter().filter(|button| button.area.overlaps(bounds)) {
            assert_eq!(
                button.area.intersection(bounds),
                bounds,
                "{name}: {text:?} straddles {}",
                button.name
            );
        }
    }
    for (index, button) in page.buttons.iter().enumerate().filter(|(_, button)| button.name != "Pause") {
        let area = button.area.intersection(SCREEN);
        assert!(area.width >= FINGER && area.height >= FINGER, "{name}: {} is too small", button.name);
        assert!(
            !page.buttons[..index].iter().any(|other| other.area.overlaps(area)),
            "{name}: {}",
            button.name
        );
    }
}

/// A save with the widest initials and figures that there can be.
fn widest_save(settings: &str) -> String {
    let most = u32::MAX;
    let levels = (1..=LEVELS).map(|level| format!("level {level} *** {most}\n"));
    let scores = (110..120).flat_map(|run| {
        ["campaign", "endless"].map(|table| format!("score {table} WMW {most} {most} normal {run}\n"))
    });
    format!("star-rustler-save 1\n{settings}\n{}end", levels.chain(scores).collect::<String>())
}

#[test]
fn no_screen_has_text_that_overflows_or_overlaps_or_a_button_too_small_for_a_finger() {
    let saves =
        ["difficulty normal\nmute on\nscreen scanlines", "device speaker\nscreen 4:3"].map(widest_save);
    for (name, mut game) in poses() {
        check(name, &game.scene().layout(&game.visit));
        check(name, &game.notice_page());
        for (save, table) in saves.iter().zip([crate::save::Table::Campaign, crate::save::Table::Endless]) {
            game.visit.keeper = pose(Title, 0, save).visit.keeper;
            assert_eq!(game.visit.save().stars(), 72);
            game.visit.table = table;
            game.visit.reduced_motion ^= true;
            for step in 0..=24 {
                let (age, focus) = game.posture();
                *age = step as u32 * SECOND;
                *focus = step;
                check(name, &game.scene().layout(&game.visit));
            }
        }
    }
}

#[test]
fn every_levels_name_and_hint_fit() {
    for course in (1..=LEVELS).map(Course::Level).chain([Course::Endless]) {
        let play = || Play::new(Run::new(course.clone(), Default::default(), 1));
        let games = [
            pose(Playing(play()), 0, ""),
            pose(Paused(play()), 0, ""),
            pose(GameOver(play()), 0, ""),
            pose(Options(Some(play())), 0, ""),
        ];
        for game in games {
            check(game.scene().name(), &game.scene().layout(&game.visit));
        }
    }
}

#[test]
fn the_longest_messages_fit() {
    let damaged = format!("star-rustler-save 1{}screen wide", "\n".repeat(60_000));
    for storage in [storage_with(&damaged), storage_with("?"), MemoryStorage::with_quota(0)] {
        let mut player = Player::at_title(Device::Mouse, &storage);
        player.go("Options", "options");
        player.choose("Sound");
        let page = player.machine.game().notice_page();
        assert!(page.labels[0].text.starts_with("Cannot save"));
        check("notice", &page);
    }
}
