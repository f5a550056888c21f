//! Links, from the results that make one to the race that answers it.

use std::cell::RefCell;
use std::rc::Rc;

use vblank::{CalendarDate, DroppedFile, HostRequest, ShareOutcome};

use super::*;
use crate::contest::{Entry, Venue};
use crate::flight::shelf;
use crate::link::{self, tests::FIXTURES};
use crate::rules::{Difficulty, Level};
use crate::scenes::gallery::SAVE;
use crate::scenes::{PageRequest, Play, Playing, Run, Site, Stakes};

const HOME: &str = "https://example.org/a/index.html";

type Asked = Rc<RefCell<Vec<PageRequest>>>;

fn on_site(game: StarRustler, storage: &MemoryStorage) -> (Player, Asked) {
    let asked = Asked::default();
    let heard = asked.clone();
    let site = Site {
        home: HOME.into(),
        has_tools: true,
        ask: Box::new(move |request| heard.borrow_mut().push(request)),
    };
    (Player::new(Device::Touch, game.with_site(site), storage), asked)
}

/// A player who has just cleared the first level.
fn victor(storage: &MemoryStorage) -> (Player, Asked) {
    let (mut player, asked) = on_site(StarRustler::new(), storage);
    player.reach("title");
    player.go("Levels", "levels");
    player.go("1", "playing");
    player.machine.run(3 * SECOND);
    player.rustle();
    player.reach("cleared");
    (player, asked)
}

fn guest(address: &str, storage: &MemoryStorage) -> Player {
    let (mut player, _) = on_site(StarRustler::at_address(address, 0), storage);
    player.reach("challenge");
    player.machine.run(4 * SECOND);
    player
}

#[test]
fn a_link_is_raced_and_answered_and_the_guests_save_is_untouched() {
    let (host, _) = victor(&storage_with(SAVE));
    let (address, score) = (host.sees().link.unwrap(), host.sees().score);
    assert!(address.starts_with(&format!("{HOME}#")) && address.len() < 2000, "{}", address.len());

    for storage in [MemoryStorage::new(), veteran()] {
        let before = storage.get(KEY).unwrap();
        let mut player = guest(&address, &storage);
        assert_eq!(player.sees().notice, None);
        player.go("Race", "playing");
        let start = player.sees().ghost.unwrap();
        player.machine.run(5 * SECOND);
        assert_eq!(player.sees().ghost, Some(start), "the ghost waits for the first move");
        player.fly_to(Point::new(20, 60));
        player.machine.run(SECOND);
        assert_ne!(player.sees().ghost.unwrap().at, start.at);
        player.rustle();
        player.reach("cleared");
        let verdict = player.sees().notice.unwrap();
        assert!(
            verdict.starts_with(if player.sees().score > score { "You win" } else { "ZED wins" }),
            "{verdict}"
        );

        player.go("Name", "initials");
        ["A", "L", "F"].into_iter().for_each(|key| player.choose(key));
        player.go("OK", "cleared");
        let answer = link::read(&player.sees().link.unwrap()).unwrap();
        assert_eq!((answer.pilot(), answer.track.points()), ("ALF", player.sees().score));
        assert_eq!(guest(&player.sees().link.unwrap(), &MemoryStorage::new()).sees().notice, None);
        player.go("DONE", "title");
        assert_eq!(storage.get(KEY).unwrap(), before);
        assert_eq!(storage.get("star-rustler.ghost.level-1").unwrap(), None);
    }
}

#[test]
fn watching_replays_the_flight_with_pause_and_fast_forward() {
    let (host, _) = victor(&MemoryStorage::new());
    let mut player = guest(&host.sees().link.unwrap(), &MemoryStorage::new());
    player.go("Watch", "watching");
    let ticks_in_a_second = |player: &mut Player| {
        let before = player.sees().tick;
        player.machine.run(SECOND);
        player.sees().tick - before
    };
    player.choose("Pause");
    assert_eq!(ticks_in_a_second(&mut player), 0);
    for ticks in [SECOND, 0] {
        player.point(crate::view::PAUSE_BUTTON.centre());
        assert!(ticks_in_a_second(&mut player).abs_diff(ticks) < 10, "the status bar's button works too");
    }
    player.choose("Fast");
    assert!(ticks_in_a_second(&mut player) > 3 * SECOND);
    let mut last = player.sees();
    while player.sees().scene == "watching" {
        last = player.sees();
        player.machine.step();
    }
    assert_eq!((last.score, last.tick), (host.sees().score, host.sees().tick));
    player.reach("challenge");
}

#[test]
fn every_kind_of_stored_link_opens_races_and_is_watched_whatever_the_rules_now_are() {
    for (name, fixture) in FIXTURES {
        let flight = link::read(fixture).unwrap();
        let old = crate::flight::Flight { fingerprint: !flight.fingerprint, ..flight.clone() };
        for address in [format!("#{fixture}"), format!("#{}", link::fragment(&old))] {
            let mut player = guest(&address, &MemoryStorage::new());
            let told = player.sees().notice.is_some_and(|notice| notice.contains("other rules"));
            assert_eq!(told, !link::read(&address).unwrap().has_todays_rules(), "{name}");
            player.go("Watch", "watching");
            player.go("Back", "challenge");
            player.go("Race", "playing");
            player.fly_to(Point::new(160, 60));
            player.machine.run(8 * SECOND);
            let clock = player.machine.game().scene().play().unwrap().arena.contest().running_ticks();
            let (ghost, tick) = (player.sees().ghost.unwrap(), flight.track.start + clock);
            assert_eq!(
                (ghost.at, ghost.score),
                (flight.track.place(tick), flight.track.points_at(tick)),
                "{name}"
            );
        }
    }
}

#[test]
fn sharing_falls_back_to_showing_the_address() {
    let (mut player, asked) = victor(&MemoryStorage::new());
    let address = player.sees().link.unwrap();
    player.machine.host_mut().take_requests();
    for outcome in [ShareOutcome::Copied, ShareOutcome::Failed] {
        player.choose("Share");
        assert_eq!(player.machine.host_mut().take_requests(), [HostRequest::Share(address.clone())]);
        player.machine.host_mut().set_share_outcome(outcome);
        player.machine.step();
    }
    assert!(player.sees().notice.unwrap().contains("copied"));
    player.choose("GIF");
    assert_eq!(*asked.borrow(), [PageRequest::ShowText(address.clone()), PageRequest::SaveGif(address)]);
}

#[test]
fn a_flight_too_long_for_a_link_is_a_file_that_import_opens() {
    let (mut player, _) = on_site(StarRustler::practice(1, 1).unwrap(), &MemoryStorage::new());
    for _ in 0..50 * SECOND {
        let at = player.rng.point_in((40, 0, 280, 20));
        player.machine.touch(1, at);
        player.machine.step();
    }
    player.machine.lift(1);
    player.rustle();
    player.reach("cleared");
    player.choose("Share");
    let [HostRequest::SaveFile(file)] = &player.machine.host_mut().take_requests()[..] else { panic!() };
    assert!(file.bytes().len() > link::LONGEST_ADDRESS);

    let mut friend = Player::at_title(Device::Mouse, &MemoryStorage::new());
    friend.machine.send(Event::File(DroppedFile::new("run.txt", file.bytes())));
    friend.reach("challenge");
    friend.machine.run(5 * SECOND);
    assert_eq!(friend.sees().notice, None);
}

#[test]
fn a_link_pasted_into_an_open_tab_is_opened_and_forgotten_at_the_title() {
    let mut player = Player::at_title(Device::Mouse, &MemoryStorage::new());
    player.machine.host_mut().set_address(&format!("{HOME}#{}", FIXTURES[0].1));
    player.reach("challenge");
    player.go("Title", "title");
    assert_eq!(player.machine.host().fragment(), "");
}

#[test]
fn the_best_flight_on_a_level_is_kept_and_can_be_raced() {
    let storage = MemoryStorage::new();
    let score = victor(&storage).0.sees().score;
    let mut player = Player::at_title(Device::Mouse, &storage);
    player.go("Levels", "levels");
    player.choose("Ghost");
    player.go("2", "levels");
    assert!(player.sees().notice.unwrap().starts_with("No ghost"));
    player.go("1", "playing");
    assert!(player.sees().ghost.is_some());
    player.rustle();
    player.reach("cleared");
    let kept = link::read(&storage.get("star-rustler.ghost.level-1").unwrap().unwrap()).unwrap();
    assert_eq!(kept.track.points(), score.max(player.sees().score));
}

#[test]
fn a_level_on_trial_is_shared_only_once_it_is_cleared() {
    let (mut player, asked) =
        on_site(StarRustler::trial(Level::get(5).unwrap().clone(), 1), &MemoryStorage::new());
    player.crash();
    player.reach("game-over");
    assert!(player.sees().link.is_none() && !player.has_button("Share"));
    player.go("Edit", "game-over");
    player.machine.run(SECOND);
    assert_eq!(*asked.borrow(), [PageRequest::BackToEditor]);

    let (mut player, _) =
        on_site(StarRustler::trial(Level::get(1).unwrap().clone(), 1), &MemoryStorage::new());
    player.rustle();
    player.reach("cleared");
    assert!(guest(&player.sees().link.unwrap(), &MemoryStorage::new()).has_button("Remix"));
}

#[test]
fn clearing_another_dates_daily_leaves_todays_ghost_alone() {
    let today: CalendarDate = "2027-01-02".parse().unwrap();
    let (mut player, _) = on_site(StarRustler::new(), &MemoryStorage::new());
    player.machine.host_mut().set_date(today);
    for date in [today, "2027-01-01".parse().unwrap(), "2027-01-03".parse().unwrap()] {
        // The test's pilot is no match for a daily with three lives.
        let entry = Entry { lives: 9, difficulty: Difficulty::Easy, ..Entry::daily(date) };
        while player.storage.get(KEY).unwrap().is_none() || player.stored().dailies.get(date).is_none() {
            player.show(Playing::new(Play::new(Run::new(entry.clone(), Stakes::Single))));
            player.rustle();
        }
        assert!(shelf::best(&player.storage, &Venue::Daily(today)).is_some(), "after {date}");
    }
}
