use vblank::{Error, MemoryStorage, Rng, Storage};

use super::format::Unreadable;
use super::store::KEY;
use super::*;

const VERSION_1: &str = include_str!("../../tests/fixtures/version-1.sav");
const VERSION_2: &str = include_str!("../../tests/fixtures/version-2.sav");

fn score(run: u32, points: u32) -> Score {
    Score { run, initials: *b"ABC", points, reached: 1, difficulty: Difficulty::Normal }
}

fn points(save: &Save) -> Vec<u32> {
    save.table(Table::Campaign).iter().map(|score| score.points).collect()
}

fn stored(storage: &MemoryStorage) -> Save {
    Save::read(storage.get(KEY).unwrap().unwrap().as_bytes()).unwrap()
}

fn clear(level: u8) -> impl FnMut(&mut Save) {
    move |save| {
        save.improve(level, Record { stars: [true, false, false], points: 100 });
        save.post(Table::Campaign, score(level.into(), 100 * u32::from(level)));
    }
}

#[test]
fn the_first_version_is_read_and_written_back_unchanged() {
    let save = Save::read(VERSION_1.as_bytes()).unwrap();
    let expected = Settings {
        difficulty: Difficulty::Hard,
        music: 4,
        effects: 10,
        muted: false,
        device: Device::Speaker,
        reduced_effects: true,
        monitor: Monitor::FourByThree,
    };
    assert_eq!(save.settings, expected);
    assert_eq!((save.frontier(), save.stars()), (9, 16));
    assert_eq!(save.record(3), Record { stars: [true, false, true], points: 15800 });
    assert_eq!(points(&save), [99500, 61200, 32400, 9400]);
    assert_eq!(save.table(Table::Endless)[0].reached, 11);
    assert_eq!(save.to_string(), VERSION_1);
}

#[test]
fn the_second_version_is_read_and_written_back_unchanged() {
    let save = Save::read(VERSION_2.as_bytes()).unwrap();
    assert_eq!([Players::One, Players::Two].map(|players| save.heads(World::Farm, players)), [412, 530]);
    assert_eq!(save.table(Table::PosseEndless)[0].points, 30100);
    assert_eq!((save.rustled("cow"), save.dailies.all().len()), (214, 4));
    assert_eq!(save.to_string(), VERSION_2);
    let mut merged = Save::read(VERSION_1.as_bytes()).unwrap();
    merged.absorb(&save);
    assert_eq!(merged, save);
}

#[test]
fn an_old_save_opens_the_stampedes_of_its_beaten_bosses() {
    let open =
        |text: &str| World::ALL.map(|world| Save::read(text.as_bytes()).unwrap().is_stampede_open(world));
    assert_eq!(open(VERSION_1), [true, false, false, false]);
    assert_eq!(open("star-rustler-save 1\nlevel 23 *-- 1\nend"), [true, true, true, false]);
    assert_eq!(open("star-rustler-save 1\nlevel 24 *-- 1\nend"), [true; 4]);
}

#[test]
fn a_streak_counts_days_running_that_were_cleared_on_the_day() {
    let dailies = Save::read(VERSION_2.as_bytes()).unwrap().dailies;
    let streaks = ["2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"]
        .map(|day| dailies.streak(day.parse().unwrap()));
    assert_eq!(streaks, [2, 3, 3, 0]);
}

#[test]
fn the_fullest_save_can_be_read_back() {
    let mut save = Save::read(VERSION_2.as_bytes()).unwrap();
    for day in 0..2000 {
        let date = vblank::CalendarDate::from_days(21_000 + day);
        save.dailies.improve(DailyRecord { date, points: u32::MAX, on_the_day: true });
        let kind: String = (0..24).map(|bit| if day >> bit & 1 == 0 { 'a' } else { 'b' }).collect();
        save.improve_rustled(&kind, u32::MAX);
        save.post(Table::ALL[day as usize % 4], score(day as u32, u32::MAX));
    }
    assert_eq!(Save::read(save.to_string().as_bytes()), Ok(save));
}

#[test]
fn ghosts_give_way_to_the_save_and_no_more_than_must() {
    let mut storage = MemoryStorage::with_quota(2200);
    let ghosts = ["star-rustler.ghost.level-1", "star-rustler.ghost.level-2"];
    ghosts.iter().for_each(|key| storage.set(key, &"x".repeat(1050)).unwrap());
    SaveStore::default().change(&mut storage, &mut clear(1)).unwrap();
    assert_eq!(stored(&storage).stars(), 1);
    assert_eq!(ghosts.map(|key| storage.get(key).unwrap().is_some()), [false, true]);
}

#[test]
fn a_save_survives_a_windows_editor() {
    let edited = format!("\u{feff}{}\r\n", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(Save::read(edited.as_bytes()), Save::read(VERSION_1.as_bytes()));
    assert_eq!(Save::read(VERSION_1.replace('\n', "\r").as_bytes()), Save::read(VERSION_1.as_bytes()));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let why = |from, to| Save::read(VERSION_1.replace(from, to).as_bytes()).unwrap_err().to_string();
    assert_eq!(why("music 4", "music 11"), "line 3 needs a volume of 0 to 10");
    assert_eq!(why("level 8", "level 25"), "line 17 needs a level of 1 to 24");
    assert_eq!(why("K-9", "<b>"), "line 20 needs three initials");
    assert_eq!(why("mute off", "mute off really"), "line 5 needs fewer words");
    assert_eq!(why("\nend\n", "\nend\nmute on"), "line 24 needs to be empty");
    assert_eq!(why("save 1", "save 3"), "it is from a newer version");
    assert_eq!(Save::read(&vec![b' '; 70_000]), Err(Unreadable::TooLong));
}

#[test]
fn no_cut_save_is_taken_for_a_whole_one() {
    for length in 0..VERSION_1.trim_end().len() {
        assert!(Save::read(&VERSION_1.as_bytes()[..length]).is_err(), "cut to {length} bytes");
    }
}

#[test]
fn a_mutated_save_is_either_understood_or_left_alone() {
    let (mut rng, mut understood) = (Rng::new(1993), 0);
    for _ in 0..10_000 {
        let mut bytes = VERSION_2.as_bytes().to_vec();
        for _ in 0..rng.range(1..4) {
            let at = rng.range(0..bytes.len() as i32) as usize;
            let end = (at + rng.range(0..40) as usize).min(bytes.len());
            match rng.range(0..5) {
                0 => bytes[at] = rng.bits() as u8,
                1 => bytes[at] = *rng.pick(b"0123456789 \n*-").unwrap(),
                2 => _ = bytes.drain(at..end),
                3 => _ = bytes.splice(at..at, bytes[at..end].to_vec()),
                _ => _ = bytes.splice(at..at, *b"4294967295"),
            }
        }
        let text = String::from_utf8_lossy(&bytes);
        let mut storage = MemoryStorage::new();
        storage.set(KEY, &text).unwrap();
        let outcome = SaveStore::default().change(&mut storage, &mut |_| {});
        match Save::read(&bytes) {
            Ok(save) => {
                assert_eq!((outcome, stored(&storage)), (Ok(()), save));
                understood += 1;
            }
            Err(_) => {
                assert!(outcome.is_err());
                assert_eq!(storage.get(KEY).unwrap().unwrap(), text);
            }
        }
    }
    assert!((100..9_000).contains(&understood), "{understood} were understood");
}

#[test]
fn a_run_fills_one_row_and_a_table_keeps_the_best_ten() {
    let mut save = Save::default();
    for (run, won) in [(1, 50), (2, 0), (1, 70), (1, 60), (3, 70)] {
        save.post(Table::Campaign, score(run, won));
    }
    assert_eq!((points(&save), save.place(Table::Campaign, 3)), (vec![70, 70], Some(1)));
    (100..109).for_each(|run| save.post(Table::Campaign, score(run, run)));
    assert_eq!(points(&save), [108, 107, 106, 105, 104, 103, 102, 101, 100, 70]);
    assert_eq!(save.place(Table::Campaign, 3), None);
}

#[test]
fn two_tabs_keep_each_others_stars_scores_initials_and_settings() {
    let mut storage = MemoryStorage::new();
    let (mut first, mut second) = (SaveStore::default(), SaveStore::default());
    first.change(&mut storage, &mut clear(1)).unwrap();
    second.change(&mut storage, &mut clear(2)).unwrap();
    first.change(&mut storage, &mut |save| save.sign(Table::Campaign, 1, *b"ONE")).unwrap();
    first.change(&mut storage, &mut |save| save.settings.music = 1).unwrap();
    second.change(&mut storage, &mut |save| save.settings.effects = 2).unwrap();
    let save = stored(&storage);
    assert_eq!((save.stars(), points(&save)), (2, vec![200, 100]));
    assert_eq!(&save.table(Table::Campaign)[1].initials, b"ONE");
    assert_eq!((save.settings.music, save.settings.effects), (1, 2));
}

#[test]
fn a_tab_whose_write_was_overtaken_puts_its_part_back() {
    let (mut storage, mut stale) = (MemoryStorage::new(), MemoryStorage::new());
    let mut first = SaveStore::default();
    first.change(&mut storage, &mut clear(1)).unwrap();
    SaveStore::default().change(&mut stale, &mut clear(2)).unwrap();
    storage.set(KEY, &stale.get(KEY).unwrap().unwrap()).unwrap();
    first.refresh(&mut storage).unwrap();
    assert_eq!(points(&stored(&storage)), [200, 100]);
}

#[test]
fn progress_made_while_storage_was_full_is_stored_later() {
    let (mut store, mut roomy) = (SaveStore::default(), MemoryStorage::new());
    assert!(store.change(&mut MemoryStorage::with_quota(9), &mut clear(1)).unwrap_err().contains("full"));
    store.change(&mut roomy, &mut clear(2)).unwrap();
    assert_eq!(stored(&roomy).stars(), 2);
}

#[test]
fn storage_that_cannot_be_read_is_not_written() {
    struct Blind;
    impl Storage for Blind {
        fn get(&self, _: &str) -> Result<Option<String>, Error> {
            Err(Error::new("denied"))
        }
        fn set(&mut self, _: &str, _: &str) -> Result<(), Error> {
            panic!("wrote over what it could not read")
        }
        fn remove(&mut self, _: &str) -> Result<(), Error> {
            panic!("removed what it could not read")
        }
    }
    let mut store = SaveStore::default();
    assert!(store.change(&mut Blind, &mut clear(1)).unwrap_err().starts_with("Cannot save"));
    assert_eq!(store.save().frontier(), 2);
}
