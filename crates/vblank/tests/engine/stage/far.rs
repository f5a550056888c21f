//! Long ways, the ends of the coordinates, and loops.

use vblank::*;

use super::{at, block, drawn, run, walk, walker};

#[test]
fn a_looped_trajectory_neither_hits_nor_is_drawn_nor_sticks_on_its_way_back() {
    const ENEMIES: Groups = Groups::new(1);
    let mut stage = Stage::new((320, 200));
    let way = Trajectory::waypoints([(10, 100), (160, 20), (310, 100)], 100).looped();
    let enemy =
        stage.add(Sprite::new(block(8, 8)).in_groups(ENEMIES).solid(Response::Stop).travelling(way.clone()));
    stage.add(Sprite::from_area((156, 96, 8, 8)).sensing(ENEMIES));
    stage.add(Sprite::from_area((200, 96, 8, 8)).solid(Response::Stop));
    for tick in 1..700 {
        stage.step(at(tick));
        assert_eq!(stage.contacts(), []);
        assert!(
            stage[enemy].position().distance(way.position_at(at(tick).millis())) < Fixed::HALF
                || tick % 238 == 0
        );
        assert!(stage[enemy].velocity().length() < Fixed::new(101));
        assert!(
            stage[enemy]
                .position()
                .distance(stage.pixel_at(enemy, at(tick).with_blend(Fixed::HALF)).unwrap())
                < Fixed::new(2)
        );
    }
}

#[test]
fn a_foreground_scrolls_throughout_the_range() {
    let mut stage = Stage::new((32000, 200));
    let stripes = Pixmap::from_fn((251, 1), |x, _| x as u8 + 1).unwrap();
    stage.plane_mut(0).set_backdrop(stripes, (0, 0)).set_wrap(true, true).set_parallax((5, 1));
    for x in [17_000, 17_010, 32_767, -32_768] {
        stage.camera_mut().set_position((x, 0));
        assert_eq!(drawn(&stage, (1, 1), at(0)).get((0, 0)), Some((5 * x).rem_euclid(251) as u8 + 1));
    }
}

#[test]
fn each_end_of_the_coordinates_is_a_wall() {
    for way in [(1, 0), (-1, 0), (0, 1), (0, -1)].map(Point::from) {
        let mut stage = Stage::new((1, 1));
        stage.set_walls((-100_000, -100_000, 200_000, 200_000));
        let runner = Sprite::new(block(8, 8)).at(way * 32_700).with_velocity(way * 200);
        let (ghost, ball) = (stage.add(runner.clone()), stage.add(runner.solid(Response::Bounce)));
        let mut bumps = 0;
        for tick in 1..70 {
            stage.step(at(tick));
            bumps += stage
                .contacts_of(ball)
                .filter(|contact| (contact.other(), contact.direction()) == (None, way))
                .count();
        }
        assert_eq!((bumps, stage[ball].velocity()), (1, (way * -200).into()));
        assert!(stage.is_blocked(ghost, way));
    }
}

#[test]
fn ways_across_the_whole_range_are_true() {
    let (from, to) = (Point::new(-30_000, -20_000), Point::new(30_000, 25_000));
    assert_eq!(Trajectory::line((0, 0), (30_000, 30_000), 100).position_at(0).round(), Point::ZERO);
    for way in [Trajectory::line(from, to, 1000), Trajectory::spline([from, to], 1000)] {
        assert_eq!(
            [0, 25_000, 99_000].map(|millis| way.position_at(millis).round()),
            [from, Point::new(-10_000, -5000), to]
        );
        assert!(way.duration().unwrap().abs_diff(75_000) <= 1);
    }
    let arc = Trajectory::arc((-20_000, 0), (20_000, 0), 30, 1000);
    assert_eq!(arc.position_at(0).round(), Point::new(20_000, 0));
    assert!(arc.position_at(99_000).distance((14_641, 20_000)) < Fixed::new(4));

    let mut stage = Stage::new((1, 1));
    let id = stage.add(Sprite::new(block(1, 1)).at(from));
    stage[id].move_to(to, 25_000);
    run(&mut stage, 70);
    assert_eq!(stage[id].pixel(), Point::new(-10_000, -5000));
}

#[test]
fn a_shift_of_the_origin_changes_nothing_that_is_seen() {
    let mut stage = Stage::new((5000, 300));
    let stripes = Pixmap::from_fn((37, 23), |x, y| (x + 3 * y) as u8).unwrap();
    stage
        .plane_mut(0)
        .set_backdrop(stripes.clone(), (0, 0))
        .set_wrap(true, true)
        .set_parallax((Fixed::ratio(1, 3), 1));
    stage.plane_mut(1).set_backdrop(stripes, (260, 250));
    stage.plane_mut(2).set_parallax((0, 0));
    stage.add(Sprite::new(block(5, 5)).at((9, 9)).on_plane(2));
    stage.add(Sprite::new(block(3, 3)).on_plane(1).travelling(Trajectory::arc(
        (200, 250),
        (220, 250),
        720,
        90,
    )));
    let bird = stage.add(Sprite::new(block(3, 3)).at((100, 240)).on_plane(1));
    stage[bird].move_to((300, 280), 120);
    stage.add(walker(150, 300).with_walls((100, 0, 90, 290)).patrolling(80).on_plane(1));
    let hero = stage.add(walker(200, 300).patrolling(100).on_plane(1));
    stage.camera_mut().follow(hero, (160, 100));
    stage.camera_mut().set_easing(300);
    stage.emit(&Burst::new(&[200]).life(2000..=2000), (220, 250), 1);

    let (mut shifted, mut rng) = (stage.clone(), Rng::new(1));
    for tick in 1..120 {
        stage.step(at(tick));
        shifted.step(at(tick));
        shifted.shift_origin(rng.point_in((-200, -200, 500, 400)));
        let moment = at(tick).with_blend(Fixed::HALF);
        assert!(drawn(&stage, (160, 100), moment) == drawn(&shifted, (160, 100), moment), "tick {tick}");
    }
}

#[test]
fn an_endless_runner_runs_for_ten_minutes() {
    let mut stage = Stage::new((100_000, 200));
    let (runner, mut passed) = (stage.add(walker(100, 200)), 0);
    for tick in 1..=70 * 600 {
        walk(&mut stage[runner], 210);
        stage.step(at(tick));
        if stage[runner].pixel().x > 10_000 {
            stage.shift_origin((10_000, 0));
            passed += 10_000;
        }
    }
    assert_eq!(passed + stage[runner].pixel().x, 100 + 210 * 600);
}

#[test]
fn a_layer_or_a_tile_with_a_huge_offset_leaves_the_rest_of_its_map_solid() {
    for far in [i32::MIN, -(1 << 30), 1 << 28, 1 << 30, i32::MAX] {
        for (of_tile, of_layer) in [(far, 0), (0, far), (far, far)] {
            let text = format!(
                "vblank map 2\ngrid 4 1 8 8\ntile 0 frames 0 solid\ntile 1 frames 0 solid offset {of_tile} {of_tile}
                layer \"\"\nrow 0 0*3 1\nlayer \"\" offset {of_layer} {of_layer}\nrow 0 0 1\nend"
            );
            for x in [-3000, 3000] {
                let mut stage = Stage::new((1, 1));
                stage.set_walls((-4000, 0, 8000, 200));
                stage.add(Sprite::from_tiles(TileMap::from_text(&text, &block(8, 8)).unwrap()).at((x, 50)));
                let id = stage.add(walker(x + 12, 45));
                run(&mut stage, 20);
                assert_eq!(stage[id].pixel().y, 50, "{of_tile} and {of_layer}");
                stage.camera_mut().set_position((x, 50));
                assert_eq!(drawn(&stage, (32, 8), at(20)).get((20, 4)), Some(1));
            }
        }
    }
}

#[test]
fn particles_show_however_far_the_origin_has_come() {
    let mut stage = Stage::new((32, 32));
    let spark = Burst::new(&[9]).speed(0..=0);
    stage.emit(&spark, (5, 5), 0);
    for _ in 0..20_000 {
        stage.shift_origin((30_000, 0));
    }
    stage.emit(&spark, (7, 7), 0);
    stage.camera_mut().set_position((0, 0));
    assert_eq!(drawn(&stage, (32, 32), at(0)).get((7, 7)), Some(9));
}

#[test]
fn a_backdrop_that_is_left_behind_never_comes_back() {
    let mut stage = Stage::new((32, 32));
    stage.plane_mut(0).set_backdrop(Pixmap::from_fn((4, 4), |_, _| 9).unwrap(), (0, 0));
    for _ in 0..4 {
        stage.shift_origin((1 << 30, 0));
        stage.camera_mut().set_position((0, 0));
        assert_eq!(drawn(&stage, (32, 32), at(0)).get((0, 0)), Some(0));
    }
}
