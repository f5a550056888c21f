//! How each boss falls to the lasso, and how it does not.

use super::*;
use crate::rules::{Miss, Role};

/// A boss level without its herd, and the boss.
fn fight(level: u8) -> (Pen, u32) {
    let mut pen = Pen::started(Round::new(Setup::practice(level, 1)));
    pen.round.field.creatures.iter_mut().for_each(|creature| creature.gone = creature.role() != Role::Boss);
    pen.shrug_off_hits();
    let boss = pen.round.field.boss().expect("a boss is there from the first tick").id;
    (pen, boss)
}

fn blows(pen: &mut Pen) -> usize {
    pen.wait(2);
    pen.count(|event| matches!(event, Event::BossHurt { .. }))
}

#[test]
fn the_harvester_is_hurt_by_a_loop_only_when_it_stalls() {
    let (mut pen, boss) = fight(6);
    pen.until_posed(boss, Pose::Warn);
    assert!(!pen.get(boss).is_catchable());
    pen.go((160, 20));
    pen.until_posed(boss, Pose::Dazed);
    pen.circle(pen.get(boss).at, 26);
    assert_eq!(blows(&mut pen), 1);
}

#[test]
fn the_tank_is_hurt_by_its_own_dud() {
    let (mut pen, boss) = fight(12);
    let dud = |pen: &Pen| pen.round.actors().find(|actor| actor.role == Role::Bait);
    pen.until(|pen| dud(pen).is_some() && pen.round.field.saucers()[0].is_flying());
    assert!(!pen.get(boss).is_catchable());
    pen.circle(dud(&pen).unwrap().position.round(), 16);
    pen.wait(60);
    assert_eq!(blows(&mut pen), 1);
}

#[test]
fn the_icebreaker_is_hurt_by_ramming_a_wide_loop() {
    for (half, expected) in [(14, 0), (28, 1)] {
        let (mut pen, boss) = fight(18);
        pen.edit(boss).wait(240);
        pen.circle((140, 110), half);
        pen.go((60, 143));
        pen.until_posed(boss, Pose::Attack);
        pen.until(|pen| pen.get(boss).pose != Pose::Attack);
        assert_eq!(blows(&mut pen), expected);
        assert_eq!(saw!(pen, Event::Missed { why: Miss::TooSmallToFreeze, .. }), expected == 0);
    }
}

#[test]
fn the_rival_steals_animals_until_his_lasso_is_snapped() {
    let (mut pen, boss) = fight(24);
    pen.freeze();
    pen.add(Figure::Cow, (200, 100));
    pen.until(|pen| saw!(pen, Event::Stolen { .. }));
    pen.add(Figure::Cow, (180, 100));
    pen.go((180, 100));
    pen.round.field.posse.saucers_mut()[0].safe_until = u32::MAX;
    pen.until(|pen| pen.round.rival_lasso().len() > 14);
    let knot = pen.round.rival_lasso()[0];
    pen.go((knot.x, knot.y));
    assert_eq!(pen.get(boss).pose, Pose::Dazed);
    pen.circle(pen.get(boss).at, 26);
    assert_eq!(blows(&mut pen), 1);
}

#[test]
fn every_boss_has_three_phases_and_its_fall_clears_the_level() {
    for level in [6, 12, 18, 24] {
        let (mut pen, _) = fight(level);
        pen.round.field.fight.blows = 99;
        pen.until(|pen| pen.round.outcome().is_some());
        assert!(saw!(pen, Event::BossPhase { phase: 2 }) && saw!(pen, Event::BossPhase { phase: 3 }));
        assert!(saw!(pen, Event::BossBeaten { .. }) && saw!(pen, Event::Cleared));
    }
}
