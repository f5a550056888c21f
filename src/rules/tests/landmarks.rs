//! What each landmark does to play.

use vblank::{Rng, Vec2};

use super::*;
use crate::rules::{FIELD, LandmarkKind};
use crate::view::Playfield;

fn with(landmarks: &str) -> Pen {
    let mut pen = Pen::custom(&format!("kind endless\nstart 20 175\nwave\n{landmarks}"));
    // An animal far off keeps the next wave away.
    pen.add(Figure::Walrus, (290, 30));
    pen
}

/// Where a walrus that sets off to the right from (100, 100) is after two seconds, from there.
fn drift(landmarks: &str) -> Point {
    let mut pen = with(landmarks);
    let walrus = pen.add(Figure::Walrus, (100, 100));
    pen.edit(walrus).heading = Vec2::new(1, 0);
    pen.wait(140);
    pen.get(walrus).at - Point::new(100, 100)
}

#[test]
fn the_ground_carries_slows_and_speeds_what_walks_on_it() {
    assert_eq!(drift(""), Point::new(12, 0));
    assert_eq!(drift("landmark creek 105 30 105 180"), Point::new(12, 52));
    assert_eq!(drift("landmark conveyor 200 105 10 105"), Point::new(-68, 0));
    assert_eq!(drift("landmark mud 100 100 140 130"), Point::new(5, 0));
    assert_eq!(drift("landmark ice 100 100 140 130"), Point::new(23, 0));
    assert!(drift("landmark whirl 140 105 200 150").y < -12);
    assert!(drift("landmark spring 100 170 120 180").y > 6);
    assert!(drift("landmark burrow 112 105 220 150").x > 100);
    assert!(drift("landmark sweep 70 90 120 80").y > 10);
}

#[test]
fn a_fence_holds_the_herd_and_a_gate_lets_it_through_on_a_beat() {
    for (kind, passes) in [("fence", false), ("gate", true)] {
        let mut pen = with(&format!("landmark {kind} 160 0 160 183\nlandmark conveyor 60 105 250 105"));
        let cow = pen.add(Figure::Walrus, (120, 100));
        pen.edit(cow).heading = Vec2::new(1, 0);
        pen.wait(280);
        assert!(pen.get(cow).at.x < 160);
        pen.wait(200);
        assert_eq!(pen.get(cow).at.x > 160, passes, "{kind}");
    }
}

#[test]
fn a_wire_and_a_geyser_warn_and_then_cut_the_lasso_and_take_a_life() {
    for landmark in ["wire 100 40 100 160", "geyser 100 100 120 100"] {
        let mut pen = with(&format!("landmark {landmark}"));
        pen.fly(&[(100, 100)]);
        pen.until(|pen| pen.round.telegraphs().next().is_some());
        pen.wait(42);
        assert!(!saw!(pen, Event::LifeLost { .. }));
        pen.wait(42);
        assert!(saw!(pen, Event::LifeLost { .. }) && saw!(pen, Event::LassoCut { .. }), "{landmark}");
    }
}

#[test]
fn a_sweep_cuts_the_lasso_and_does_no_harm() {
    let mut pen = with("landmark sweep 100 100 140 100");
    pen.fly(&[(80, 100), (80, 40), (100, 90)]);
    pen.wait(500);
    assert!(saw!(pen, Event::LassoCut { .. }) && pen.round.status().lives == 3);
}

#[test]
fn any_two_points_make_a_landmark_that_can_be_played_and_drawn() {
    let (mut rng, mut screen) = (Rng::new(1), vblank::Screen::new((320, 200)).unwrap());
    let ends = ["0 0 319 183", "319 183 0 0", "160 100 160 100", "319 0 318 1"];
    for (ends, world) in ends.into_iter().zip(["farm", "desert", "polar", "alien"]) {
        let lines = LandmarkKind::ALL.map(|kind| format!("landmark {} {ends}\n", kind.name())).concat();
        let mut pen = Pen::custom(&format!("world {world}\n{lines}wave 9 cow, 1 bull"));
        let mut playfield = Playfield::new(&pen.round);
        for _ in 0..20 {
            pen.step(Command::FlyTo(rng.point_in(FIELD)));
            pen.wait(40);
            playfield.update(&pen.round);
            playfield.draw(&pen.round, &mut screen, pen.round.now());
        }
        assert!(saw!(pen, Event::Triggered { .. }), "{ends}");
    }
}
