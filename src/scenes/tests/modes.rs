//! Stampedes, the posse and the daily, as the scenes join them to the rest.

use vblank::{CalendarDate, HostRequest};

use super::*;
use crate::contest::Venue;
use crate::rules::{Players, World};
use crate::save::Table;
use crate::scenes::Site;
use crate::scenes::cleared::Cleared;
use crate::scenes::ending::Ending;
use crate::scenes::gallery::{SAVE, TO_THE_END, flown};
use crate::stampede::{POINTS_A_HEAD, TICKS};

fn at_address(address: &str) -> Player {
    let mut player = Player::new(Device::Mouse, StarRustler::at_address(address, 5), &MemoryStorage::new());
    player.machine.step();
    player
}

#[test]
fn addresses_start_levels_stampedes_and_dailies() {
    let opens = |address: &str| {
        let Snapshot { scene, level, saucers, herd, .. } = at_address(address).sees();
        (scene, level, saucers.len(), herd.len() >= 100)
    };
    assert_eq!(opens("index.html?level=24&seed=moo"), ("playing", 24, 1, false));
    assert_eq!(opens("?seed=1&players=2&level=3#controls"), ("playing", 3, 2, false));
    assert_eq!(opens("?stampede=4&seed=2"), ("playing", 0, 1, true));
    assert_eq!(opens("?stampede=1&players=2"), ("playing", 0, 2, true));
    assert_eq!(opens("?daily=2027-02-28&players=2"), ("playing", 0, 1, false));
    for plain in
        ["", "?", "#", "#controls", "?level=0", "?level=25", "?stampede=0", "?stampede=5", "?levels=1"]
    {
        assert_eq!(opens(plain).0, "boot", "{plain}");
    }
    for wrong in ["?daily=2027-02-30", "?daily=", "#what"] {
        let mut player = at_address(wrong);
        assert!(player.sees().notice.is_some(), "{wrong}");
        player.go("TITLE", "title");
    }
}

#[test]
fn a_boss_leads_to_a_stampede_which_pays_a_life_and_leads_on() {
    for (boss, world, scene) in [(6, World::Farm, "opening"), (24, World::Alien, "ending")] {
        let mut player = Player::at_title(Device::Mouse, &veteran());
        let mut play = flown(1, TO_THE_END);
        play.run.entry.venue = Venue::Level(boss);
        player.show(Cleared(play));
        player.reach("cleared");
        player.go("NEXT", "playing");
        let before = player.sees();
        player.rustle();
        player.reach("cleared");
        let (after, heads) = (player.sees(), player.stored().heads(world, Players::One));
        assert!(heads > 30 && after.tick == TICKS);
        assert_eq!((after.lives, after.score), (before.lives + 1, before.score + heads * POINTS_A_HEAD));
        player.go("NEXT", scene);
        assert_eq!((player.sees().lives, player.sees().score), (after.lives, after.score));
    }
}

#[test]
fn the_level_select_opens_only_the_stampedes_of_beaten_bosses() {
    let mut player = Player::at_title(Device::Keys, &storage_with(SAVE));
    player.go("Levels", "levels");
    player.go("Stampede 2", "levels");
    player.go("Stampede 1", "playing");
    player.machine.run(TICKS);
    player.reach("cleared");
    player.go("DONE", "title");
    assert_eq!(player.stored().heads(World::Farm, Players::One), 412);
}

#[test]
fn the_ending_counts_what_was_rustled() {
    let mut player = Player::at_title(Device::Mouse, &storage_with(SAVE));
    player.show(Ending(flown(24, 0)));
    let game = player.machine.game();
    let texts: Vec<String> =
        game.scene().layout(&game.visit).labels.into_iter().map(|label| label.text).collect();
    assert_eq!(texts[..4], ["722 HEAD RUSTLED", "214", "96", "412"]);
}

/// Which way each of a pair goes, across the screen, under some input.
fn moves(input: impl Fn(&mut Machine<StarRustler>)) -> [i32; 2] {
    let mut player = at_address("?level=2&seed=1&players=2");
    let before = player.sees().saucers;
    input(&mut player.machine);
    player.machine.run(10);
    [0, 1].map(|index| (player.sees().saucers[index].x - before[index].x).signum())
}

#[test]
fn a_pair_shares_the_devices() {
    assert_eq!(moves(|machine| [Key::A, Key::Right].into_iter().for_each(|key| machine.press(key))), [-1, 1]);
    assert_eq!(moves(|machine| machine.click((300, 100))), [1, 0]);
    assert_eq!(moves(|machine| machine.press(Key::Left)), [0, -1]);
    let plug = |machine: &mut Machine<_>, pad| machine.send(Event::PadPlugged { pad, plugged: true });
    let one_pad = |machine: &mut Machine<_>| {
        plug(machine, 0);
        machine.press(Pad::Right.on_pad(0));
    };
    assert_eq!(moves(one_pad), [0, 1]);
    let two_pads = |machine: &mut Machine<_>| {
        one_pad(machine);
        plug(machine, 2);
        machine.press(Pad::Left.on_pad(2));
    };
    assert_eq!(moves(two_pads), [1, -1]);
}

#[test]
fn each_finger_keeps_the_saucer_that_it_took() {
    let mut player = at_address("?stampede=1&seed=1&players=2");
    let start = player.sees().saucers;
    player.machine.touch(9, start[1]);
    player.machine.step();
    // Nearer the second saucer, which is taken.
    player.machine.touch(4, start[1] + Point::new(0, 3));
    player.machine.step();
    player.machine.touch(9, (280, 120));
    player.machine.touch(4, (60, 100));
    player.machine.run(2 * SECOND);
    assert_eq!(player.sees().saucers, [Point::new(60, 100), Point::new(280, 120)]);
}

#[test]
fn a_second_player_joins_and_leaves_between_levels_and_the_pair_has_its_own_list() {
    let mut player = Player::at_title(Device::Mouse, &MemoryStorage::new());
    player.go("PLAY", "playing");
    player.rustle();
    player.reach("cleared");
    let alone = player.sees().score;
    player.choose("Posse");
    player.go("NEXT", "playing");
    assert_eq!(player.sees().saucers.len(), 2);
    assert_eq!(player.sees().notice, None, "nothing lies over the hint");
    player.rustle();
    player.reach("cleared");
    assert_eq!(player.sees().link, None);
    let best = |table| player.stored().table(table)[0].points;
    assert_eq!((best(Table::Campaign), best(Table::PosseCampaign)), (alone, player.sees().score));
    player.choose("Posse");
    player.go("NEXT", "playing");
    assert_eq!(player.sees().saucers.len(), 1);
}

#[test]
fn the_daily_keeps_a_best_and_a_streak_and_shares_a_few_lines_with_its_link() {
    let today: CalendarDate = "2027-01-02".parse().unwrap();
    let site = Site { home: "https://example.org/".into(), has_tools: false, ask: Box::new(|_| {}) };
    let mut player = Player::new(Device::Mouse, StarRustler::new().with_site(site), &storage_with(SAVE));
    player.machine.host_mut().set_date(today);
    player.reach("title");
    player.go("Daily", "daily");
    player.go("PLAY", "playing");
    let mut run = player.machine.game().scene().play().unwrap().run.clone();
    // The test's pilot is no match for a daily with three lives.
    run.entry.lives = 99;
    player.show(crate::scenes::Playing::new(crate::scenes::Play::new(run)));
    player.rustle();
    player.reach("cleared");
    let (dailies, seen) = (player.stored().dailies, player.sees());
    assert_eq!((dailies.get(today).unwrap().points, dailies.streak(today)), (seen.score, 4));
    player.machine.host_mut().take_requests();
    player.choose("Share");
    let [HostRequest::Share(text)] = &player.machine.host_mut().take_requests()[..] else { panic!() };
    assert!(text.starts_with("Star Rustler daily 2027-01-02: "), "{text}");
    assert!(
        text.ends_with(&format!(" {} points, 4 days running\n{}", seen.score, seen.link.unwrap())),
        "{text}"
    );
}
