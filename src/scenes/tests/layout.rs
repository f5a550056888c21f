use vblank::Rect;

use super::*;
use crate::cast::{Facing, Figure, Pose, clip};
use crate::contest::Venue;
use crate::rules::{LEVELS, Players, World, limits};
use crate::save::Table;
use crate::scenes::Play;
use crate::scenes::daily::Daily;
use crate::scenes::gallery::{pose, poses, run_at};
use crate::scenes::game_over::GameOver;
use crate::scenes::options::Options;
use crate::scenes::paused::Paused;
use crate::scenes::playing::Playing;
use crate::scenes::scene_state::SceneState;
use crate::scenes::title::Title;
use crate::ui::{FINGER, Layout, Style};

const SCREEN: Rect = Rect::new(0, 0, 320, 200);

fn check(name: &str, page: &Layout) {
    for (index, label) in page.labels.iter().enumerate() {
        let (text, bounds) = (&label.text, label.bounds());
        assert_eq!(label.missing_glyph(), None, "{name}: {text:?}");
        let fits = text.is_empty() || bounds.intersection(label.room).intersection(SCREEN) == bounds;
        assert!(fits, "{name}: {text:?} at {bounds:?} overflows {:?}", label.room);
        for other in &page.labels[..index] {
            assert!(!bounds.overlaps(other.bounds()), "{name}: {text:?} overlaps {:?}", other.text);
        }
        for button in page.buttons.iter().filter(|button| button.face.overlaps(bounds)) {
            assert_eq!(
                button.face.intersection(bounds),
                bounds,
                "{name}: {text:?} straddles {}",
                button.name
            );
        }
    }
    for (index, button) in page.buttons.iter().enumerate() {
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
        ["campaign", "endless", "posse", "posse-endless"]
            .map(|table| format!("score {table} WMW {most} {most} normal {run}\n"))
    });
    format!(
        "star-rustler-save 2\n{settings}\ninitials WMW\nstampede 1 {most} 1\n{}end",
        levels.chain(scores).collect::<String>()
    )
}

#[test]
fn no_screen_has_text_that_overflows_or_overlaps_or_a_button_too_small_for_a_finger() {
    let saves =
        ["difficulty normal\nmute on\nscreen scanlines", "device speaker\nscreen 4:3"].map(widest_save);
    for (name, mut game) in poses() {
        game.visit.attention.control = crate::rules::Control::Touch;
        check(name, &game.scene().layout(&game.visit));
        game.visit.notice.iter().for_each(|notice| check(name, &notice.layout()));
        for (save, table) in saves.iter().cycle().zip(Table::ALL) {
            game.visit.store = pose(Title, 0, save).visit.store;
            assert_eq!(game.visit.save().stars(), 72);
            game.visit.table = table;
            game.visit.reduced_motion ^= true;
            game.visit.save_may_vanish = true;
            for step in 0..30 {
                let SceneState { age, menu, .. } = game.scene_state();
                *age = step as u32 * SECOND;
                menu.set_focus(step);
                check(name, &game.scene().layout(&game.visit));
            }
        }
    }
}

#[test]
fn every_levels_name_and_hint_fit() {
    let dates = (0..9).map(|day| vblank::CalendarDate::from_days(21_000 + day));
    for date in dates.clone() {
        let game = pose(Daily::on(date), 0, "");
        check("daily", &game.scene().layout(&game.visit));
    }
    let mut widest = crate::rules::Level::get(1).unwrap().clone();
    widest.name = "W".repeat(limits::NAME_CHARS);
    widest.hint = "Wm wm ww".repeat(limits::HINT_CHARS / 8);
    let typed = crate::rules::Level {
        name: "Zoë’s Café".into(),
        hint: "“Ñu” – à\u{a0}Île…".into(),
        ..widest.clone()
    };
    let venues =
        (1..=LEVELS).map(Venue::Level).chain(World::ALL.map(Venue::Stampede)).chain(dates.map(Venue::Daily));
    for venue in venues.chain([Venue::Endless, Venue::Custom(widest.into()), Venue::Custom(typed.into())]) {
        let play = || Play::new(run_at(venue.clone()));
        let games = [
            pose(Playing::new(play()), 0, ""),
            pose(Paused(play()), 0, ""),
            pose(GameOver(play()), 0, ""),
            pose(Options(Some(play())), 0, ""),
        ];
        for mut game in games {
            game.visit.attention.control = crate::rules::Control::Touch;
            check(game.scene().name(), &game.scene().layout(&game.visit));
        }
    }
}

#[test]
fn the_prompt_to_start_never_hides_a_saucer() {
    for level in 1..=LEVELS {
        for players in [Players::One, Players::Two] {
            let mut run = run_at(Venue::Level(level));
            run.entry.players = players;
            let play = Play::new(run);
            let saucers: Vec<Point> =
                play.arena.contest().riders().saucers().iter().map(|saucer| saucer.at).collect();
            let frame = &clip(Figure::Saucer, Pose::Idle, Facing::Right).frames()[0];
            let game = pose(Playing::new(play), 0, "");
            let page = game.scene().layout(&game.visit);
            let prompt = page.labels.last().unwrap();
            assert_eq!(prompt.style, Style::Gold);
            for at in saucers {
                assert!(
                    !prompt.bounds().overlaps(frame.solid_bounds().moved(at)),
                    "level {level}, {players:?}"
                );
            }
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
        let page = player.machine.game().visit.notice.as_ref().unwrap().layout();
        assert!(page.labels[0].text.starts_with("Cannot save"));
        check("notice", &page);
    }
}
