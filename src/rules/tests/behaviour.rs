//! What sets each creature apart.

use vblank::Vec2;

use super::*;
use crate::rules::creatures::{State, heads};
use crate::rules::{Route, Shape, gap_squared};

/// A pen whose lasso runs from top to bottom at x = 160, with the saucer well away at its end.
fn fenced() -> Pen {
    let mut pen = Pen::new();
    pen.shrug_off_hits();
    pen.go((160, 0));
    pen.fly(&[(160, 183), (300, 183)]);
    pen
}

fn gap(pen: &Pen, a: u32, b: u32) -> i32 {
    gap_squared(pen.get(a).at, pen.get(b).at).isqrt()
}

#[test]
fn sheep_keep_together_where_cows_drift_apart() {
    let spread = |figure| {
        let spreads = (1..=10).map(|seed| {
            let mut pen = Pen::on(Course::Level(OPEN_FIELD), seed);
            let herd = [(140, 70), (180, 70), (160, 95)].map(|at| pen.add(figure, at));
            pen.wait(700);
            gap(&pen, herd[0], herd[1]) + gap(&pen, herd[1], herd[2])
        });
        spreads.sum::<i32>()
    };
    assert!(spread(Figure::Sheep) * 2 < spread(Figure::Cow));
}

#[test]
fn a_hen_bolts_and_is_then_winded() {
    let mut pen = Pen::new();
    pen.go((125, 100));
    let hen = pen.add(Figure::Hen, (160, 100));
    pen.wait(45);
    let fled_to = pen.get(hen).at;
    assert!(fled_to.x > 185);
    pen.fly(&[(fled_to.x - 30, 100)]);
    assert_eq!(pen.get(hen).at, fled_to);
}

#[test]
fn a_jackrabbit_hops_the_lasso() {
    let mut pen = fenced();
    let rabbit = pen.add(Figure::Jackrabbit, (140, 80));
    pen.until(|pen| pen.get(rabbit).height > 8);
    pen.until_posed(rabbit, Pose::Idle);
    assert!(pen.get(rabbit).at.x > 160);
}

#[test]
fn a_skunk_seeks_company_and_can_be_shooed() {
    let mut pen = Pen::new();
    let (walrus, skunk) = (pen.add(Figure::Walrus, (120, 70)), pen.add(Figure::Skunk, (240, 70)));
    pen.until(|pen| gap(pen, walrus, skunk) < 32);
    let at = pen.get(walrus).at;
    pen.go((at.x, at.y));
    pen.wait(80);
    assert!(gap(&pen, walrus, skunk) > 60);
}

#[test]
fn penguins_slide_together_until_the_lasso_stops_them() {
    let mut pen = fenced();
    let (leader, follower) = (pen.add(Figure::Penguin, (100, 70)), pen.add(Figure::Penguin, (100, 100)));
    (pen.edit(leader).timer, pen.edit(leader).heading) = (0, Vec2::new(1, 0));
    pen.wait(20);
    assert_eq!(pen.get(follower).pose, Pose::Slide);
    pen.until_posed(follower, Pose::Idle);
    assert!((140..160).contains(&pen.get(follower).at.x));
}

#[test]
fn seals_dive_out_of_reach_and_come_up_together() {
    let mut pen = Pen::new();
    let seals = [(130, 70), (200, 70)].map(|at| pen.add(Figure::Seal, at));
    pen.wait(240);
    let at = pen.get(seals[0]).at;
    pen.go((at.x, at.y + 10));
    pen.until_posed(seals[0], Pose::Submerged);
    assert!(!pen.get(seals[0]).is_catchable());
    pen.until(|pen| pen.count(|event| matches!(event, Event::Surfaced { .. })) == 2);
    assert!(gap(&pen, seals[0], seals[1]) < 50);
}

#[test]
fn a_blob_splits_on_the_lasso_and_the_quota_stays_the_same() {
    let mut pen = fenced();
    let blob = pen.add(Figure::BlobLarge, (135, 80));
    pen.edit(blob).heading = Vec2::new(1, 0);
    pen.until(|pen| saw!(pen, Event::Split { .. }));
    assert!(pen.round.field.creatures.iter().map(|blob| blob.figure).eq([Figure::BlobMedium; 2]));
    pen.wait(4000);
    assert_eq!(pen.round.field.creatures.iter().map(|blob| heads(blob.figure)).sum::<u32>(), 4);
}

#[test]
fn a_faded_ghost_passes_through_the_lasso() {
    let mut pen = fenced();
    let first = pen.add(Figure::Ghost, (60, 60));
    pen.until_posed(first, Pose::Walk);
    pen.until_posed(first, Pose::Phased);
    let ghost = pen.add(Figure::Ghost, (146, 100));
    pen.edit(ghost).heading = Vec2::new(1, 0);
    pen.wait(1);
    assert!(!pen.get(ghost).is_catchable());
    pen.until_posed(ghost, Pose::Walk);
    assert!(pen.get(ghost).at.x > 165 && pen.get(first).pose == Pose::Walk);
}

#[test]
fn the_bull_snaps_the_lasso_and_can_be_caught_only_while_dazed() {
    let mut pen = fenced();
    let bull = pen.add(Figure::Bull, (60, 60));
    pen.until_posed(bull, Pose::Charge);
    assert!(!pen.get(bull).is_catchable());
    pen.until_posed(bull, Pose::Dazed);
    assert!(saw!(pen, Event::LassoCut { .. }));
    pen.until(|pen| pen.round.field.saucers()[0].is_flying());
    pen.circle(pen.get(bull).at, 20);
    assert!(pen.find(bull).is_none() && pen.score() == 100);
}

#[test]
fn a_jostled_bull_keeps_to_the_line_he_announced() {
    let mut pen = Pen::new();
    let bull = pen.add(Figure::Bull, (250, 60));
    pen.until_posed(bull, Pose::Warn);
    let Creature { at, heading, aim, .. } = pen.get(bull);
    let ahead = at + (heading * 30).round();
    let cow = pen.add(Figure::Cow, (ahead.x, ahead.y));
    pen.edit(cow).heading = -heading;
    pen.until_posed(bull, Pose::Dazed);
    assert!(pen.get(bull).is_within(5, aim));
}

#[test]
fn the_farmer_hits_a_saucer_that_stays_and_misses_one_that_moves() {
    for dodge in [false, true] {
        let mut pen = Pen::new();
        let farmer = pen.add(Figure::Farmer, (220, 150));
        pen.until_posed(farmer, Pose::Warn);
        pen.wait(25);
        if dodge {
            pen.go((60, 60));
        }
        pen.wait(150);
        assert_eq!(saw!(pen, Event::LifeLost { figure: Figure::Pellet, .. }), !dodge);
    }
}

#[test]
fn tumbleweed_cuts_the_lasso_and_harms_nothing() {
    let mut pen = fenced();
    let weed = pen.add(Figure::Tumbleweed, (100, 80));
    pen.until(|pen| saw!(pen, Event::LassoCut { .. }));
    assert!(pen.round.lasso()[0].y > 30 && !pen.get(weed).is_dangerous(pen.round.tick()));
}

#[test]
fn a_jeep_laps_its_route() {
    let (mut pen, route) =
        (Pen::new(), Route { centre: Point::new(180, 70), reach: Point::new(90, 40), eight: true });
    let jeep = pen.add(Figure::Jeep, (270, 70));
    pen.edit(jeep).state = State::Driving { route, along: 0 };
    pen.until(|pen| {
        let jeep = pen.get(jeep);
        let State::Driving { along, .. } = jeep.state else { panic!("it has left its route") };
        assert!(jeep.is_within(10, route.at(along).round()));
        along > 2 << 16
    });
}

#[test]
fn a_searchlight_finds_a_hovering_saucer_and_shells_it() {
    let mut pen = Pen::new();
    pen.add(Figure::Searchlight, (280, 40));
    pen.until(|pen| pen.round.telegraphs().any(|warning| matches!(warning.shape, Shape::Circle { .. })));
    pen.wait(42);
    assert!(!saw!(pen, Event::LifeLost { .. }));
    pen.until(|pen| saw!(pen, Event::LifeLost { figure: Figure::Shell, .. }));
}

#[test]
fn the_bear_and_the_mine_come_for_the_saucer_and_warn_first() {
    for threat in [Figure::Bear, Figure::Mine] {
        let mut pen = Pen::new();
        pen.add(threat, (280, 40));
        pen.until(|pen| saw!(pen, Event::Warned { .. }));
        pen.wait(42);
        assert!(!saw!(pen, Event::LifeLost { .. }));
        pen.wait(80);
        assert!(saw!(pen, Event::LifeLost { .. }), "{threat:?}");
    }
}

#[test]
fn a_camel_falls_in_behind_the_one_before() {
    let mut pen = Pen::new();
    let [first, second] = [(160, 80), (220, 120)].map(|at| pen.add(Figure::Camel, at));
    pen.wait(900);
    assert!(gap(&pen, first, second) < 40);
}

#[test]
fn an_armadillo_is_bowled_the_way_the_saucer_flies() {
    let mut pen = Pen::new();
    pen.go((100, 100));
    let armadillo = pen.add(Figure::Armadillo, (135, 100));
    pen.fly(&[(120, 100)]);
    pen.until_posed(armadillo, Pose::Idle);
    assert!(pen.get(armadillo).at.x > 190);
}

#[test]
fn one_startled_reindeer_sets_the_herd_running_and_draws_it_in() {
    let mut pen = Pen::new();
    pen.go((105, 100));
    let herd = [(125, 100), (190, 75), (190, 125)].map(|at| pen.add(Figure::Reindeer, at));
    pen.wait(120);
    assert!(
        herd.iter().all(|&deer| pen.get(deer).state == State::Bolting) && gap(&pen, herd[0], herd[1]) < 60
    );
}

#[test]
fn lemmings_follow_the_eldest() {
    let mut pen = Pen::new();
    let [first, second] = [(120, 100), (120, 118)].map(|at| pen.add(Figure::Lemming, at));
    pen.edit(first).heading = Vec2::new(1, 0);
    pen.edit(second).heading = Vec2::new(0, 1);
    pen.wait(140);
    assert!(pen.get(second).at.x > 150);
}

#[test]
fn glowbugs_gather_under_a_hovering_saucer() {
    let mut pen = Pen::new();
    pen.go((160, 100));
    let bugs = [(100, 60), (230, 130)].map(|at| pen.add(Figure::Glowbug, at));
    pen.wait(200);
    assert!(bugs.iter().all(|&bug| pen.get(bug).is_within(20, Point::new(160, 100))));
}

#[test]
fn a_mooncalf_vanishes_to_its_farthest_friend() {
    let mut pen = Pen::new();
    let [near, far] = [(100, 100), (260, 60)].map(|at| pen.add(Figure::Mooncalf, at));
    pen.edit(near).wait(0);
    pen.fly(&[(100, 100)]);
    assert!(saw!(pen, Event::Whisked { .. }) && gap(&pen, near, far) < 50);
}

#[test]
fn a_hunter_that_sets_off_straight_away_from_the_saucer_comes_back() {
    let mut pen = Pen::new();
    pen.go((100, 100));
    let hunter = pen.add(Figure::Hunter, (300, 100));
    pen.edit(hunter).heading = Vec2::new(1, 0);
    pen.until(|pen| {
        assert!(pen.find(hunter).is_none_or(|hunter| hunter.at.x < 400));
        saw!(pen, Event::LifeLost { figure: Figure::Hunter, .. })
    });
}
