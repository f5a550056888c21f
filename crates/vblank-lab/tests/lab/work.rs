//! The whole work: its history, its stored forms and two tabs.

use std::collections::BTreeMap;

use vblank::{Point, Rgb, Rng};
use vblank_lab::sound::TuneCommand;
use vblank_lab::sprite::{SpriteCommand, TextState};
use vblank_lab::{Command, InputFile, Kind, Lab, Work};

use crate::{corner, drag, pixels};

const VERSION_1: &str = include_str!("../fixtures/work-1.txt");
const VERSION_2: &str = include_str!("../fixtures/work-2.txt");

fn names(work: &Work) -> Vec<&str> {
    work.documents().iter().map(|document| &*document.name).collect()
}

#[test]
fn one_history_runs_through_every_editor_and_shows_what_it_undoes() {
    let mut lab = corner();
    lab.run(Command::ShowEditor(Kind::Tune)).unwrap();
    lab.run(TuneCommand::SetText("1 c".into())).unwrap();
    lab.run(Command::ShowEditor(Kind::Sprite)).unwrap();
    drag(&mut lab, &[(2, 1)]);
    lab.run(Command::Undo).unwrap();
    assert_eq!(pixels(&lab), pixels(&corner()));
    lab.run(Command::Undo).unwrap();
    assert_eq!(&**lab.work().tune().unwrap(), vblank_lab::sound::STARTER);
    (0..2).for_each(|_| lab.run(Command::Redo).unwrap());
    assert_eq!(pixels(&lab)[5], 14);
}

#[test]
fn version_1_opens_whole() {
    let work = Work::from_stored(VERSION_1).unwrap();
    let (sprite, frame) = (work.sprite().unwrap(), work.frame().unwrap());
    assert_eq!(
        (names(&work), sprite.key, sprite.colours[1]),
        (vec!["blank", "100% hen"], Some(2), Rgb::hex(0xFF8000))
    );
    assert_eq!((frame.pixmap.pixels(), frame.duration_ms), (&[1, 1, 1, 2][..], 250));
    assert_eq!((frame.text().as_deref(), &sprite.clips[0].frames), (Some("2 2\noops"), &vec![1, 0]));
    assert_eq!(Work::from_stored(&work.to_stored()), Ok(work));
}

#[test]
fn version_2_opens_whole_and_is_written_the_same() {
    let work = Work::from_stored(VERSION_2).unwrap();
    let sprite = work.sprite().unwrap();
    assert_eq!((sprite.key, sprite.hotspot), (None, Some(Point::new(1, -2))));
    assert_eq!(work.frame().unwrap().draft().unwrap().state, TextState::Stale);
    assert_eq!(work.to_stored(), VERSION_2);
    assert_eq!(Work::from_stored(&VERSION_2.replace('\n', "\r\n")), Ok(work));
}

#[test]
fn damaged_or_later_work_is_refused_or_sound() {
    assert!(
        Work::from_stored(&VERSION_2.replacen('2', "3", 1)).unwrap_err().cause().contains("later version")
    );
    let mut rng = Rng::new(13);
    for stored in [VERSION_1, VERSION_2] {
        assert!((0..stored.len() - 1).all(|length| Work::from_stored(&stored[..length]).is_err()));
        for _ in 0..3000 {
            let mut text = stored.to_owned().into_bytes();
            text[rng.range(0..stored.len() as i32) as usize] = b"0129f*,- \n"[rng.range(0..10) as usize];
            let Ok(work) = Work::from_stored(str::from_utf8(&text).unwrap()) else { continue };
            for sprite in work.documents().iter().filter_map(|document| document.content.as_sprite()) {
                assert_eq!(sprite.to_picture().unwrap().colours(), &*sprite.colours);
            }
            assert_eq!(Work::from_stored(&work.to_stored()), Ok(work));
        }
    }
}

#[test]
fn changed_records_keep_a_store_equal_to_the_work() {
    let mut lab = Lab::new(Work::from_stored(VERSION_2).unwrap());
    let (mut store, mut stored, mut rng) = (BTreeMap::new(), None, Rng::new(5));
    let mut commands = vec![Command::New, Command::Duplicate, Command::Delete, Command::Undo, Command::Redo];
    commands.extend(
        [SpriteCommand::AddFrame, SpriteCommand::DeleteFrame, SpriteCommand::Turn].map(Command::from),
    );
    commands.extend(Kind::ALL.map(Command::ShowEditor));
    for _ in 0..500 {
        _ = lab.run(commands[rng.range(0..commands.len() as i32) as usize].clone());
        if rng.range(0..3) == 0 {
            drag(&mut lab, &[(rng.range(0..2), 0)]);
        }
        for record in lab.work().changes_since(stored.as_ref()) {
            store.insert(record.key, record.text);
        }
        assert_eq!(store.values().flatten().cloned().collect::<String>(), lab.work().to_stored());
        stored = Some(lab.work().clone());
    }
}

#[test]
fn a_stroke_writes_only_its_own_frame() {
    let mut lab = Lab::new(Work::starter());
    drag(&mut lab, &[(0, 0)]);
    let records = lab.work().changes_since(Some(&Work::starter()));
    let words: Vec<_> = records.iter().map(|record| &record.text.as_ref().unwrap()[..3]).collect();
    assert_eq!(words, ["vbl", "fra", "end"]);
}

#[test]
fn two_tabs_lose_nothing() {
    let base = corner().work().clone();
    let (mut ours, mut theirs) = (corner(), corner());
    drag(&mut ours, &[(2, 0)]);
    theirs.run(Command::Duplicate).unwrap();
    let merged = Lab::new(ours.work().merged(&base, theirs.work()));
    assert_eq!(
        (names(merged.work()), pixels(&merged)),
        (vec!["saucer", "corner", "corner_copy"], pixels(&ours))
    );
    theirs.run(Command::Undo).unwrap();
    drag(&mut theirs, &[(2, 1)]);
    assert_eq!(names(&ours.work().merged(&base, theirs.work())), ["saucer", "corner", "corner_other_tab"]);
}

#[test]
fn a_link_brings_its_document_once() {
    let mut lab = Lab::new(Work::starter());
    let link = corner().work().to_link().unwrap();
    for _ in 0..2 {
        assert_eq!(lab.open_link(&link), Ok(true));
    }
    assert_eq!((names(lab.work()), pixels(&lab)), (vec!["saucer", "corner"], pixels(&corner())));
    assert!(lab.open_link(&link[..link.len() - 4]).is_err());
    assert_eq!(lab.open_link("elsewhere"), Ok(false));
}

#[test]
fn a_sprite_is_not_exported_as_the_games_palette_in_any_case() {
    let mut lab = Lab::new(Work::starter());
    crate::open(&mut lab, "Palette.txt", crate::CORNER);
    assert_eq!(lab.work().export_assets().unwrap().warnings, ["`Palette` is called `Palette_2` in it"]);
}

#[test]
fn a_slice_that_is_more_than_a_hotspot_is_said_to_be_left_out() {
    let problems = |name: &str, second_pivot: i32| {
        let frame = r#"{"frame": {"w": 1, "h": 1}}"#;
        let key = |frame, x| {
            format!(r#"{{"frame": {frame}, "bounds": {{"w": 1, "h": 1}}, "pivot": {{"x": {x}, "y": 0}}}}"#)
        };
        let slice = format!(r#"{{"name": "{name}", "keys": [{}, {}]}}"#, key(0, 0), key(1, second_pivot));
        let sheet =
            format!(r#"{{"frames": [{frame}, {frame}], "meta": {{"image": "a.txt", "slices": [{slice}]}}}}"#);
        let picture = InputFile::new("a.txt", crate::CORNER);
        Lab::new(Work::starter()).open(&InputFile::new("a.json", sheet), &[picture]).unwrap().problems.len()
    };
    assert_eq!([problems("hotspot", 0), problems("hotspot", 1), problems("body", 0)], [0, 1, 1]);
}
