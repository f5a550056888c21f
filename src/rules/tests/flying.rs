//! The saucer: where it goes, what stops it, and what a hit costs.

use vblank::{Fixed, Rng, Vec2};

use super::*;
use crate::rules::{FIELD, Outcome, no_fly_zones};

#[test]
fn the_saucer_stops_on_exactly_the_pixel_clicked() {
    let (mut pen, mut rng) = (Pen::new(), Rng::new(1));
    pen.round.field.hunter_due = u32::MAX;
    let corners = [(0, 0), (319, 0), (319, 183), (0, 183), (1, 183)].map(Point::from);
    for to in corners.into_iter().chain((0..200).map(|_| rng.point_in(FIELD))) {
        let (from, began) = (pen.round.saucer().position, pen.round.tick());
        pen.fly(&[(to.x, to.y)]);
        let expected = (from.distance(to) * 70 / 160).round() as u32;
        assert!((pen.round.tick() - began).abs_diff(expected) <= 1, "160 pixels a second");
        pen.wait(3);
        assert_eq!(pen.round.saucer().position, Vec2::from(to));
    }
}

#[test]
fn a_click_beyond_the_field_goes_to_its_edge() {
    let mut pen = Pen::new();
    pen.fly(&[(i32::MAX, 199)]);
    assert_eq!(pen.round.saucer().position.round(), Point::new(319, 183));
}

#[test]
fn steering_is_no_faster_than_clicking_and_stays_on_the_field() {
    let mut pen = Pen::new();
    for _ in 0..300 {
        pen.step(Command::steer(Vec2::new(9, -9)));
        let saucer = pen.round.saucer();
        assert!(saucer.position.distance(saucer.previous) < Fixed::ratio(162, 70));
    }
    assert_eq!(pen.round.saucer().position.round(), Point::new(319, 0));
}

#[test]
fn the_saucer_gets_round_a_tall_obstacle_and_gives_up_on_a_spot_inside_it() {
    for offset in -20..=20 {
        let mut pen = Pen::on(Course::Level(11), 1);
        let mast = no_fly_zones(pen.round.level()).next().unwrap().centre();
        pen.fly(&[
            (60, mast.y + offset),
            (260, mast.y + offset),
            (mast.x + offset, 183),
            (mast.x + offset, 20),
        ]);
        assert_eq!(pen.round.saucer().position.round(), Point::new(mast.x + offset, 20));
        pen.fly(&[(mast.x, mast.y)]);
        assert!((8..30).contains(&pen.round.saucer().position.distance(mast).round()));
    }
}

#[test]
fn a_touch_is_judged_on_pixels_and_not_on_boxes() {
    let lives_beside_a_mine = |offset: (i32, i32)| {
        let mut pen = Pen::new();
        pen.go((100, 100));
        pen.freeze();
        pen.add(Figure::Mine, (100 + offset.0, 100 + offset.1));
        pen.wait(30);
        pen.round.status().lives
    };
    assert_eq!(lives_beside_a_mine((12, 0)), 2);
    assert_eq!(lives_beside_a_mine((18, -16)), 3);
}

#[test]
fn a_shield_takes_one_hit_and_a_respawn_is_briefly_safe() {
    let mut pen = Pen::new();
    pen.go((100, 100));
    pen.freeze();
    pen.add(Figure::Shield, (100, 100));
    pen.add(Figure::Bull, (100, 100));
    pen.wait(2);
    assert!(saw!(pen, Event::ShieldBroke { .. }) && pen.round.status().lives == 3);
    pen.until(|pen| saw!(pen, Event::Respawned { .. }));
    pen.wait(140);
    assert!(pen.round.saucer().blinking && pen.round.status().lives == 2);
    pen.until(|pen| pen.round.outcome() == Some(Outcome::GameOver));
}

#[test]
fn each_pick_up_acts_at_once() {
    let mut pen = Pen::new();
    let cow = pen.add(Figure::Cow, (260, 50));
    let length = pen.round.lasso_length();
    for (figure, x) in [(Figure::Rope, 90), (Figure::Life, 120), (Figure::Decoy, 150)] {
        pen.add(figure, (x, 150));
    }
    pen.go((150, 150));
    pen.go((10, 180));
    assert_eq!((pen.round.lasso_length(), pen.round.status().lives), (length * 3 / 2, 4));
    pen.wait(230);
    assert!(pen.get(cow).is_within(30, Point::new(150, 150)), "the decoy draws the herd");
    pen.add(Figure::Freeze, (10, 180));
    pen.wait(2);
    let held = pen.get(cow).position;
    pen.wait(250);
    assert_eq!(pen.get(cow).position, held);
    pen.wait(600);
    assert!(pen.get(cow).position != held && pen.round.lasso_length() == length);
}

#[test]
fn a_gust_is_announced_and_pushes_the_saucer_and_the_herd() {
    let mut pen = Pen::new();
    let walrus = pen.add(Figure::Walrus, (160, 60));
    pen.go((160, 150));
    pen.round.field.weather.interval = Some(3);
    pen.until(|pen| pen.round.telegraphs().next().is_some());
    pen.wait(42);
    assert_eq!(pen.round.wind(), Vec2::ZERO);
    pen.until(|pen| saw!(pen, Event::Gust));
    let (way, before) = (pen.round.wind().x.signum(), pen.get(walrus).at.x);
    pen.wait(110);
    assert!((pen.get(walrus).at.x - before) * way > 30);
    assert!((pen.round.saucer().position.round().x - 160) * way > 30);
}
