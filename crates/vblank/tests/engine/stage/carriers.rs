use vblank::*;

use super::{at, block, drawn, faller, first_lit, run, slab, walk, walker};

const WAYS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

/// 48 pixels wide, placed by the middle of its top.
fn lift(x: i32, y: i32) -> Sprite {
    Sprite::new(Sheet::new(Pixmap::from_fn((48, 6), |_, _| 2).unwrap()).with_hotspot((24, 0)))
        .at((x, y))
        .carrying()
}

#[test]
fn a_rider_stays_on_a_lift_in_all_eight_directions() {
    for (way, speed) in
        WAYS.into_iter().flat_map(|way| [13, 60, 333, 2500].map(|speed| (Vec2::from(way), speed)))
    {
        for case in 0..8 {
            let mut stage = Stage::new((4000, 4000));
            let platform = if case & 1 == 0 { lift(2000, 2000) } else { lift(2000, 2000).one_way() };
            let rider = if case & 2 == 0 { walker(2010, 2000) } else { faller(2010, 2000) };
            let (platform, rider) = if case & 4 == 0 {
                (stage.add(platform), stage.add(rider))
            } else {
                let rider = stage.add(rider);
                (stage.add(platform), rider)
            };
            run(&mut stage, 5);
            let there = Vec2::new(2000, 2000) + way * (speed / 3);
            stage[platform].travel(Trajectory::line((2000, 2000), there, speed).back_and_forth());
            for tick in 0..120 {
                run(&mut stage, 1);
                let place = stage[rider].pixel() - stage[platform].pixel();
                assert_eq!(place, Point::new(10, 0), "{way:?} at {speed}, case {case}, tick {tick}");
                assert!(stage.is_blocked(rider, (0, 1)) && !stage[rider].is_crushed());
                assert!(case & 2 != 0 || stage[rider].ground() == Some(platform));
            }
        }
    }
}

#[test]
fn a_rider_is_drawn_still_on_its_lift_between_ticks() {
    let mut stage = Stage::new((400, 400));
    let platform = stage.add(lift(100, 100).with_velocity((47, 83)));
    let rider = stage.add(walker(100, 100));
    stage.camera_mut().follow(rider, (64, 64));
    run(&mut stage, 1);
    for tick in 2..60 {
        stage.step(at(tick));
        for moment in (0..5).map(|fifths| at(tick).with_blend(Fixed::ratio(fifths, 5))) {
            let canvas = drawn(&stage, (64, 64), moment);
            assert_eq!(
                [1, 2].map(|colour| first_lit(&canvas, colour)),
                [Some((28, 18)), Some((8, 32))],
                "{moment:?}"
            );
        }
    }
    assert_eq!(stage[platform].pixel(), Point::new(140, 170));
}

#[test]
fn stacks_and_rows_ride_together_and_two_lifts_do_not_carry_twice() {
    for way in WAYS {
        let mut stage = Stage::new((1000, 1000));
        for x in [490, 538] {
            stage.add(lift(x, 500).with_velocity(Vec2::from(way) * 140));
        }
        let places = [(488, 500), (496, 500), (480, 500), (492, 486), (492, 472), (514, 500)];
        let riders = places.map(|(x, y)| stage.add(walker(x, y)));
        run(&mut stage, 50);
        assert_eq!(
            riders.map(|id| stage[id].pixel() - Point::from(way) * 100),
            places.map(Point::from),
            "{way:?}"
        );
    }
}

#[test]
fn a_rider_walks_and_jumps_on_a_lift_and_a_wall_sweeps_it_off() {
    let mut stage = Stage::new((1000, 400));
    stage.add(slab(200, 0, 1, 99));
    let platform = stage.add(lift(100, 100).with_velocity((70, 0)));
    let rider = stage.add(walker(100, 100));
    walk(&mut stage[rider], 70);
    run(&mut stage, 10);
    assert_eq!(stage[rider].pixel().x, 120);
    stage[rider].set_velocity((0, -100));
    run(&mut stage, 5);
    assert_eq!((stage[rider].pixel().x, stage[rider].is_standing()), (120, false));
    run(&mut stage, 200);
    assert_eq!((stage[rider].pixel(), stage[platform].pixel().x), (Point::new(194, 400), 315));
}

#[test]
fn a_carrier_pushes_a_row_to_the_wall_and_crushes_it() {
    for wall in [
        slab(200, 0, 1, 200),
        Sprite::new(block(1, 200).with_hotspot((0, 0))).at((200, 0)).solid(Response::Stop),
    ] {
        for speed in [70, 7000] {
            let mut stage = Stage::new((320, 200));
            let wall = stage.add(wall.clone());
            let ram = stage.add(lift(30, 190).with_velocity((speed, 0)));
            let victims = [100, 140].map(|x| stage.add(walker(x, 200)));
            for _ in 0..200 {
                run(&mut stage, 1);
                let has_arrived = stage[ram].bounds().right() == 184;
                assert!(victims.iter().all(|&id| has_arrived || !stage[id].is_crushed()));
            }
            assert_eq!(
                victims.map(|id| (stage[id].pixel().x, stage[id].is_crushed())),
                [(188, true), (196, true)]
            );
            assert_eq!((stage.met(ram, Groups::ALL), stage[wall].pixel().x), (vec![victims[0]], 200));
            victims.into_iter().for_each(|id| drop(stage.remove(id)));
            run(&mut stage, 1);
            assert!(stage[ram].bounds().right() > 184, "it goes on once the way is clear");
        }
    }
}

#[test]
fn a_lift_crushes_against_a_ceiling_and_a_floor_but_a_plank_does_not() {
    let raft = |kind: &str| {
        let map = TileMap::from_text(&format!("- 0 {kind}\n\n------"), &block(8, 8)).unwrap();
        Sprite::from_tiles(map).at((76, 100)).with_velocity((0, -70)).carrying()
    };
    for (platform, rider_y, crushed) in [
        (lift(100, 100).with_velocity((0, -70)), 100, true),
        (lift(100, 100).with_velocity((0, 70)), 200, true),
        (lift(100, 100).with_velocity((0, -70)).one_way(), 100, false),
        (lift(100, 100).with_velocity((0, 70)).one_way(), 200, false),
        (raft("solid"), 100, true),
        (raft("one-way"), 100, false),
        (raft("ladder"), 100, false),
    ] {
        let mut stage = Stage::new((320, 200));
        stage.add(platform);
        let rider = stage.add(walker(100, rider_y));
        run(&mut stage, 150);
        assert_eq!(stage[rider].is_crushed(), crushed);
        assert_eq!(stage[rider].pixel().y, if crushed && rider_y == 100 { 14 } else { 200 });
    }
}

#[test]
fn a_walker_is_pushed_up_a_slope_and_senses_what_it_is_carried_past() {
    let (mut stage, coins) = (Stage::new((320, 200)), Groups::new(1));
    stage.add(Sprite::from_mask(Mask::from_fn((200, 100), |x, y| y >= 100 - x / 2).unwrap()).at((100, 100)));
    stage.add(Sprite::new(block(4, 400)).at((20, 100)).with_velocity((7000, 0)).carrying());
    let coin = stage.add(Sprite::from_area((80, 190, 1, 1)).in_groups(coins));
    let id = stage.add(walker(50, 200).sensing(coins));
    run(&mut stage, 1);
    assert_eq!((stage[id].pixel(), stage[id].is_crushed()), (Point::new(126, 186), false));
    assert_eq!(stage.met(id, coins), [coin]);
}

#[test]
fn a_solid_carrier_bounces_off_walls_but_not_off_its_rider() {
    let mut stage = Stage::new((100, 200));
    let platform = stage.add(lift(50, 100).with_velocity((70, -7)).solid(Response::Bounce));
    let rider = stage.add(walker(50, 90));
    run(&mut stage, 40);
    assert_eq!((stage[platform].velocity(), stage[rider].ground()), ((-70, -7).into(), Some(platform)));
}

#[test]
fn nothing_is_ever_pressed_into_anything() {
    for seed in 0..60 {
        let (mut stage, mut rng) = (Stage::new((160, 120)), Rng::new(seed));
        stage.add(Sprite::from_mask(
            Mask::from_fn((160, 120), |x, y| y > 90 + (x - 80).abs() / 2 || x == 40 && y < 50).unwrap(),
        ));
        for _ in 0..3 {
            let (from, to) = (rng.point_in((0, 0, 160, 120)), rng.point_in((0, 0, 160, 120)));
            stage.add(lift(0, 0).travelling(Trajectory::line(from, to, rng.range(10..600)).back_and_forth()));
        }
        let mut ids = Vec::new();
        for _ in 0..25 {
            let Point { x, y } = rng.point_in((4, 14, 152, 100));
            let sprite = if rng.chance(1, 2) { walker(x, y) } else { faller(x, y) };
            if stage.touching(&sprite, Groups::ALL).next().is_none() {
                ids.push(stage.add(sprite));
            }
        }
        for tick in 0..100 {
            stage[*rng.pick(&ids).unwrap()].set_velocity((rng.range(-400..400), rng.range(-300..100)));
            run(&mut stage, 1);
            for sprite in ids.iter().map(|&id| &stage[id]) {
                assert!(stage.touching(sprite, Groups::ALL).next().is_none(), "seed {seed}, tick {tick}");
                assert_eq!(stage.walls().intersection(sprite.bounds()), sprite.bounds());
            }
        }
    }
}

#[test]
fn a_patrol_that_carries_takes_its_rider_over_a_hill_and_turns_at_a_wall_and_a_ledge() {
    let ground = Mask::from_fn((300, 200), |x, y| x < 10 || y >= 150 - (60 - (x - 150).abs()).max(0) / 2);
    for speed in [40, 600] {
        for kind in [Sprite::carrying, Sprite::one_way] {
            let mut stage = Stage::new((400, 200));
            stage.add(Sprite::from_mask(ground.clone().unwrap()));
            let beast = stage.add(kind(Sprite::new(block(20, 10)).at((50, 145)).patrolling(speed)));
            let rider = stage.add(walker(50, 140));
            let mut trodden = Rect::default();
            for tick in 0..70 * 600 / speed {
                run(&mut stage, 1);
                assert!(stage[beast].is_standing(), "at {speed}, tick {tick}");
                assert_eq!(stage[rider].pixel() - stage[beast].pixel(), Point::new(0, -5), "tick {tick}");
                trodden = trodden.union(stage[beast].bounds());
            }
            assert_eq!(trodden, Rect::new(10, 110, 290, 40));
        }
    }
}
