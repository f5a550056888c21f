//! What a player may count on: time to read, a clock that tells the truth, and loops that do not fail unseen.

use super::*;
use crate::rules::{LEVELS, Miss, Outcome, Role};

fn waiting(level: u8, seed: u32) -> Pen {
    Pen { round: Round::new(Setup::practice(level, seed)), events: Vec::new() }
}

#[test]
fn until_the_first_command_only_the_herd_moves_and_it_keeps_its_place() {
    for level in 1..=LEVELS {
        let mut pen = waiting(level, 1);
        let (status, before) = (pen.round.status(), pen.round.actors().collect::<Vec<_>>());
        pen.wait(if level == 1 { 200 * 70 } else { 25 * 70 });
        assert_eq!((pen.round.status(), pen.round.clock()), (status, 0), "level {level}");
        assert!(pen.round.tick() >= 25 * 70 && pen.round.actors().count() == before.len());
        for (then, now) in before.iter().zip(pen.round.actors()) {
            let most = if then.role == Role::Herd { 70 } else { 0 };
            assert!(then.position.distance(now.position).round() <= most, "level {level}: {now:?}");
        }
    }
}

#[test]
fn nothing_hits_a_saucer_in_the_two_seconds_after_its_first_command() {
    for (level, seed) in (1..=LEVELS).flat_map(|level| (1..=4).map(move |seed| (level, seed))) {
        let mut pen = waiting(level, seed);
        pen.step(Command::FlyTo(pen.round.level().start));
        pen.wait(140);
        assert_eq!(pen.round.status().lives, 3, "level {level}, seed {seed}");
    }
}

#[test]
fn the_star_and_the_bonus_agree_with_the_clock_shown() {
    for (tenths, shown, star, bonus) in [(289, 28, true, 40), (305, 30, true, 0), (311, 31, false, 0)] {
        let mut pen = waiting(1, 1);
        pen.wait(500);
        pen.step(Command::FlyTo((20, 170).into()));
        pen.wait(tenths * 7 - 2);
        pen.round.field.score.caught = 99;
        pen.wait(1);
        let Some(Outcome::Cleared(results)) = pen.round.outcome() else { panic!("not cleared") };
        assert_eq!((results.seconds(), pen.round.status().seconds), (shown, shown));
        assert_eq!(
            (pen.round.level().par_seconds, results.stars.under_par, results.time_bonus),
            (30, star, bonus)
        );
    }
}

#[test]
fn an_empty_loop_with_the_old_trail_does_not_use_up_the_box() {
    let corners = [(122, 62), (198, 62), (198, 130), (122, 130)];
    for (first, way) in (0..3).flat_map(|first| [(first, 1), (first, 3)]) {
        let mut pen = waiting(1, 1);
        pen.fly(&[(190, 160), (190, 20)]);
        (0..=4).for_each(|turn| pen.fly(&[corners[(first + turn * way) % 4]]));
        assert!(pen.round.status().caught >= 3, "from corner {first}, by {way}");
    }
}

#[test]
fn an_empty_curl_on_the_way_does_not_spoil_a_loop() {
    let mut pen = Pen::new();
    pen.freeze();
    pen.add(Figure::Cow, (130, 110));
    pen.go((100, 140));
    pen.fly(&[(100, 50), (65, 50), (65, 85), (160, 85), (160, 140), (100, 140)]);
    assert!(saw!(pen, Event::LoopClosed { count: 0, .. }) && pen.score() == 100);
}

#[test]
fn a_loop_that_fails_says_why() {
    let misses = |figure, pose, half| {
        let mut pen = Pen::new();
        pen.freeze();
        let id = pen.add(figure, (160, 95));
        pen.edit(id).pose = pose;
        pen.circle((160, 95), half);
        let why = |event: &Event| if let Event::Missed { why, .. } = event { Some(*why) } else { None };
        pen.events.iter().filter_map(why).collect::<Vec<_>>()
    };
    assert_eq!(misses(Figure::Cow, Pose::Walk, 50), []);
    assert_eq!(misses(Figure::Cow, Pose::Walk, 60), [Miss::TooLong]);
    assert_eq!(misses(Figure::Cow, Pose::Walk, 85), [Miss::TooLong]);
    assert_eq!(misses(Figure::Bull, Pose::Walk, 40), [Miss::NotDazed]);
    assert_eq!(misses(Figure::Seal, Pose::Submerged, 40), [Miss::OutOfReach]);
    assert_eq!(misses(Figure::Jeep, Pose::Move, 40), [Miss::Armoured]);
}

#[test]
fn the_last_strays_come_to_the_saucer() {
    let mut pen = Pen::custom("wave 1 cow at 60 60, 1 seal at 280 40, 1 walrus at 280 160");
    pen.wait(20);
    assert!(!saw!(pen, Event::Strayed { .. }));
    pen.circle((60, 60), 30);
    pen.wait(280);
    assert!(matches!(pen.round.outcome(), Some(Outcome::Cleared(results)) if results.best_catch == 1));
}

#[test]
fn a_few_strays_bring_on_the_next_wave_but_a_small_wave_gets_its_turn() {
    let mut pen = Pen::custom("wave 1 cow at 60 60, 2 cow at 260 100\nwave 2 hen at 200 150\nwave 2 sheep");
    pen.freeze();
    pen.wait(20);
    assert_eq!(pen.round.status().wave, 1);
    pen.circle((60, 60), 30);
    pen.wait(300);
    assert_eq!(pen.round.status().wave, 2);
}
