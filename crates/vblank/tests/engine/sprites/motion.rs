use proptest::prelude::*;
use vblank::{Easing, Fixed, Moment, Point, Response, SpriteId, Stage, TickRate, Trajectory, Vec2};

use super::{block, run, seeded};

fn lone(at: (i32, i32)) -> (Stage, SpriteId) {
    let mut stage = Stage::new((320, 200));
    let id = stage.add(block(1, 1).at(at));
    (stage, id)
}

fn near(a: Fixed, b: impl Into<Fixed>, thousandths: i32) -> bool {
    (a - b.into()).abs() <= Fixed::ratio(thousandths, 1000)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn move_to_is_straight_steady_and_exact_at_any_tick_rate(
        from in (-300..300, -300..300), to in (-300..300, -300..300), speed in 20..900, rate in 10..240_u32,
    ) {
        let (mut stage, id) = lone(from);
        stage[id].move_to(to, speed);
        let ideal = Trajectory::line(from, to, speed);
        for tick in 1.. {
            let now = Moment::at(tick, TickRate::new(rate).unwrap());
            stage.step(now);
            let slack = 100 + speed;
            prop_assert!(near(stage[id].position().distance(ideal.position_at(now.millis())), 0, slack));
            if stage[id].just_arrived() {
                break;
            }
            prop_assert!(now.millis() <= ideal.duration().unwrap());
        }
        prop_assert_eq!(stage[id].position(), to.into());
        run(&mut stage, 1);
        prop_assert_eq!((stage[id].position(), stage[id].just_arrived(), stage[id].target()), (to.into(), false, None));
    }

    #[test]
    fn no_speed_or_position_can_make_a_step_panic(numbers: [i32; 6], response in 0..4_usize) {
        let pair = |n: usize| Vec2::new(Fixed::from_bits(numbers[n]), Fixed::from_bits(numbers[n + 1]));
        let response = [Response::Stop, Response::Slide, Response::Bounce, Response::Perturb][response];
        let mut stage = Stage::new((numbers[0], numbers[5]));
        let a = stage.add(block(3, 3).at(pair(0)).with_velocity(pair(2)).with_acceleration(pair(4)).solid(response));
        let b = stage.add(block(3, 3).at(pair(1)).solid(response));
        stage[b].travel(Trajectory::spline([pair(0), pair(2), pair(4)], pair(3).x).eased(Easing::Bounce).looped());
        stage[a].push(pair(3));
        stage.camera_mut().follow(a, (numbers[1], numbers[2]));
        run(&mut stage, 2);
        prop_assert_eq!(super::picture(&stage, (4, 4)).len(), 4);
    }
}

#[test]
fn left_of_zero_a_glide_keeps_its_column_and_arrives() {
    let (mut stage, id) = lone((-10, 0));
    stage[id].move_to((-10, 50), 100);
    for _ in 0..35 {
        run(&mut stage, 1);
        assert_eq!(stage[id].pixel().x, -10);
    }
    assert!(stage[id].just_arrived());
}

#[test]
fn asking_for_a_position_changes_nothing() {
    let line = Trajectory::line((0, 0), (100, 0), 1000);
    assert_eq!([100, 99, 500, 99].map(|millis| line.position_at(millis).round().x), [100, 99, 100, 99]);
}

#[test]
fn a_sprite_dragged_slowly_keeps_its_speed() {
    let (mut stage, id) = lone((0, 0));
    for tick in 0..70 {
        stage[id].move_to((200 + tick, 0), 30);
        run(&mut stage, 1);
    }
    assert_eq!(stage[id].pixel(), Point::new(30, 0));
}

#[test]
fn zero_distance_arrives_and_zero_speed_waits() {
    let (mut stage, id) = lone((5, 5));
    stage[id].move_to((5, 5), 0);
    run(&mut stage, 1);
    assert!(stage[id].just_arrived());
    for speed in [0, -9] {
        stage[id].move_to((9, 9), speed);
        run(&mut stage, 9);
        assert_eq!((stage[id].position(), stage[id].just_arrived()), ((5, 5).into(), false));
        let waiting = Trajectory::line((1, 1), (9, 9), speed);
        assert_eq!((waiting.position_at(u64::MAX).round(), waiting.duration()), ((1, 1).into(), None));
    }
    assert_eq!(Trajectory::line((1, 1), (1, 1), 5).looped().position_at(77), (1, 1).into());
    assert_eq!(Trajectory::spline([Vec2::ZERO; 0], 5).duration(), Some(0));
}

#[test]
fn a_trajectory_can_be_any_function_of_time_or_distance() {
    let (mut stage, id) = lone((0, 0));
    stage[id].travel(Trajectory::of_time(2000, |seconds| Vec2::new(seconds * 10, seconds * seconds * 20)));
    run(&mut stage, 70);
    assert_eq!(stage[id].position(), (10, 20).into());
    run(&mut stage, 70);
    assert_eq!((stage[id].position(), stage[id].just_arrived()), ((20, 80).into(), true));

    stage[id].travel(Trajectory::of_distance(50, 100, |distance| Vec2::new(7, distance)));
    run(&mut stage, 99);
    assert_eq!(stage[id].position(), (7, 50).into());
}

#[test]
fn curves_keep_their_speed_and_end_on_their_last_point() {
    let points = [(0, 0), (20, 5), (150, 90), (60, 160), (10, 120)];
    for (curve, end) in [
        (Trajectory::spline(points, 100), (10, 120)),
        (Trajectory::arc((50, 50), (90, 50), -270, 100), (50, 90)),
    ] {
        let duration = curve.duration().unwrap();
        for millis in (0..duration - 10).step_by(10) {
            assert!(
                near(curve.position_at(millis).distance(curve.position_at(millis + 10)), 1, 20),
                "at {millis}"
            );
        }
        assert_eq!(curve.position_at(duration), end.into());
    }
}

#[test]
fn every_easing_runs_from_start_to_end() {
    for easing in [Easing::Linear, Easing::In, Easing::Out, Easing::InOut, Easing::Bounce] {
        let way = Trajectory::line((0, 0), (100, 0), 100).eased(easing);
        assert_eq!(
            [0, 1000].map(|millis| way.position_at(millis)),
            [Vec2::ZERO, (100, 0).into()],
            "{easing:?}"
        );
        assert!((0..1000).all(|millis| near(way.position_at(millis).x, way.position_at(millis + 1).x, 600)));
    }
    assert_eq!(Trajectory::line((0, 0), (100, 0), 100).eased(Easing::Out).position_at(500).round().x, 75);
}

#[test]
fn a_follower_chases_its_leader_and_outlives_it() {
    let (mut stage, follower) = lone((0, 0));
    let leader = stage.add(block(1, 1).at((50, 0)).with_velocity((35, 0)));
    stage[follower].follow(leader, 140);
    run(&mut stage, 70);
    assert!(near(stage[follower].position().distance(stage[leader].position()), 0, 510));
    stage.remove(leader);
    run(&mut stage, 2);
    assert_eq!((stage[follower].pixel().x, stage[follower].target()), (85, None));
}

#[test]
fn a_blocked_glide_does_not_leap_ahead_when_it_is_freed() {
    for on_a_trajectory in [false, true] {
        let mut stage = Stage::new((320, 200));
        let id = stage.add(block(1, 1).at((10, 10)).solid(Response::Stop));
        let gate = stage.add(block(1, 9).at((20, 10)).solid(Response::Stop));
        match on_a_trajectory {
            true => stage[id].travel(Trajectory::line((10, 10), (200, 10), 70)),
            false => stage[id].move_to((200, 10), 70),
        }
        run(&mut stage, 100);
        assert_eq!(stage[id].pixel().x, 19);
        stage.remove(gate);
        run(&mut stage, 1);
        assert_eq!(stage[id].pixel().x, 20);
        run(&mut stage, 181);
        assert_eq!(stage[id].position(), (200, 10).into());
    }
}
