//! Two saucers: how their lassos join, and what they share.

use super::*;
use crate::rules::{Player, Players};

fn pair() -> Pen {
    Pen::emptied(Setup { players: Players::Two, ..Setup::practice(OPEN_FIELD, 1) })
}

impl Pen {
    /// Flies both saucers through their corners, each waiting for the other at every one.
    fn fly_both(&mut self, corners: &[[(i32, i32); 2]]) {
        for corner in corners {
            self.round.step_all(corner.map(|to| Command::FlyTo(to.into())));
            self.until(|pen| pen.round.field.saucers().iter().all(|saucer| saucer.target.is_none()));
        }
    }
}

#[test]
fn joined_lassos_close_a_loop_that_neither_could_alone() {
    let mut pen = pair();
    pen.fly_both(&[[(20, 100); 2]]);
    pen.freeze();
    for at in [(60, 60), (260, 60), (60, 140), (260, 140)] {
        pen.add(Figure::Cow, at);
    }
    pen.fly_both(&[[(20, 35), (20, 165)], [(300, 35), (300, 165)]]);
    assert_eq!(pen.score(), 0);
    pen.fly_both(&[[(300, 100); 2]]);
    assert_eq!((pen.score(), pen.round.haul()), (6400, &[(Figure::Cow, 4)][..]));
    assert_eq!(pen.count(|event| matches!(event, Event::Joined { .. })), 1);
    assert!(
        pen.round.field.saucers().iter().all(|saucer| saucer.lasso.knots().len() < 8),
        "both are used up"
    );
}

#[test]
fn the_second_player_closes_loops_alone_and_fences_the_herd() {
    let mut pen = pair();
    let cow = pen.add(Figure::Cow, (260, 60));
    for corner in [(200, 183), (200, 0), (150, 0)] {
        pen.fly_both(&[[(60, 150), corner]]);
    }
    pen.edit(cow).heading = vblank::Vec2::new(-1, 0);
    pen.until(|pen| saw!(pen, Event::Bumped { .. }));
    pen.wait(70);
    assert!(pen.get(cow).at.x > 200);
    pen.freeze();
    pen.add(Figure::Cow, (130, 60));
    for corner in [(100, 30), (160, 30), (160, 90), (100, 90), (100, 30)] {
        pen.fly_both(&[[(60, 150), corner]]);
    }
    assert!(saw!(pen, Event::Caught { by: Player::Second, .. }) && !saw!(pen, Event::Joined { .. }));
}

#[test]
fn lives_are_shared_and_one_blow_takes_only_one() {
    let mut pen = pair();
    pen.fly_both(&[[(100, 100), (104, 100)]]);
    pen.round.field.blast(Figure::Mine, (102, 100).into(), 20);
    assert_eq!(pen.round.status().lives, 2);
    pen.fly_both(&[[(40, 40), (200, 100)]]);
    pen.wait(300);
    pen.round.field.blast(Figure::Mine, (200, 100).into(), 20);
    assert_eq!((pen.round.status().lives, pen.round.saucers().last().unwrap().pose), (1, Pose::Hit));
}

#[test]
fn threats_divide_their_attention() {
    let mut pen = pair();
    pen.fly_both(&[[(10, 100), (310, 100)]]);
    let mines = [(160, 60), (160, 140)].map(|at| pen.add(Figure::Mine, at));
    pen.wait(250);
    let [a, b] = mines.map(|mine| pen.get(mine).at.x - 160);
    assert!(a * b < -400, "{a} and {b}");
}

#[test]
fn a_second_command_does_nothing_without_a_second_player() {
    let mut round = Round::new(Setup::practice(1, 1));
    round.step_all([Command::Wait, Command::FlyTo((9, 9).into())]);
    assert!(round.is_waiting() && round.saucers().count() == 1);
}
