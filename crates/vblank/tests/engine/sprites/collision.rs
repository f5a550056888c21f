use vblank::{Fixed, Groups, Mask, Pixmap, Point, Response, Sheet, Sprite, Stage, TileMap, Vec2};

use super::{art, block, run};

const WAYS: [(i32, i32); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

fn stage() -> Stage {
    Stage::new((320, 200))
}

#[test]
fn a_backdrop_blocks_nothing() {
    let mut stage = stage();
    stage.plane_mut(0).set_backdrop(Pixmap::from_fn((320, 200), |_, _| 5).unwrap(), (0, 0));
    let id = stage.add(block(4, 4).at((50, 50)).with_velocity((70, 0)).solid(Response::Stop));
    run(&mut stage, 10);
    assert_eq!((stage[id].pixel(), stage.contacts()), ((60, 50).into(), &[][..]));
}

#[test]
fn only_opaque_pixels_collide() {
    let mut stage = stage();
    stage.add(Sprite::new(art(&["11111", "....1", "11111"])).at((50, 50)).solid(Response::Stop));
    let id = stage.add(block(1, 1).at((40, 50)).with_velocity((700, 0)).solid(Response::Stop));
    run(&mut stage, 3);
    assert_eq!(stage[id].pixel(), Point::new(51, 50));
}

#[test]
fn a_fast_shot_never_leaves_a_thin_diamond() {
    let diamond = Mask::from_fn((81, 81), |x, y| (x - 40).abs() + (y - 40).abs() == 40).unwrap();
    for (way, speed, phase) in
        WAYS.iter().flat_map(|way| (0..16).map(move |n| (way, [8, 300][n / 8], n as i32 % 8)))
    {
        let mut stage = Stage::new((2000, 2000));
        stage.add(Sprite::from_mask(diamond.clone()).at((960, 960)));
        let shot =
            block(1 + phase % 2, 1).at((1000 + phase, 1000)).with_velocity(Vec2::from(*way) * (speed * 70));
        let id = stage.add(shot.solid(Response::Bounce));
        for _ in 0..30 {
            run(&mut stage, 1);
            let from_centre = stage[id].pixel() - Point::new(1000, 1000);
            assert!(
                from_centre.x.abs() + from_centre.y.abs() < 40,
                "{way:?} at {speed} px a tick, phase {phase}"
            );
        }
    }
}

#[test]
fn two_fast_bodies_meet_head_on_and_where_their_paths_cross() {
    for (start, velocity) in [((140, 100), (-5600, 0)), ((100, 60), (0, 5600))] {
        let mut stage = stage();
        let a = stage.add(block(1, 1).at((60, 100)).with_velocity((5600, 0)).solid(Response::Stop));
        let b = stage.add(block(1, 1).at(start).with_velocity(velocity).solid(Response::Stop));
        run(&mut stage, 1);
        let mut met: Vec<_> =
            stage.contacts().iter().map(|contact| (contact.sprite(), contact.other())).collect();
        met.sort();
        met.dedup();
        assert_eq!(met, [(a, Some(b)), (b, Some(a))]);
        assert!(stage[b].position().distance((100, 100)) < Fixed::new(2));
    }
}

#[test]
fn sprites_that_start_overlapping_come_apart() {
    let ring = art(&["1111111", "1.....1", "1.111.1", "1.1.1.1", "1.111.1", "1.....1", "1111111"]);
    for (x, y) in (-6..=6).flat_map(|x| (-6..=6).map(move |y| (x, y))) {
        for response in [Response::Bounce, Response::Perturb] {
            let mut stage = stage();
            let a = stage.add(Sprite::new(ring.clone()).at((160, 100)).solid(response));
            let b = stage
                .add(Sprite::new(ring.clone()).at((160 + x, 100 + y)).with_velocity((50, 0)).solid(response));
            run(&mut stage, 100);
            assert!(!stage[a].touches(&stage[b]), "{response:?} from {x}, {y}");
        }
    }
}

#[test]
fn a_frame_that_grows_into_the_floor_neither_sticks_nor_sinks() {
    let mut stage = stage();
    stage.add(Sprite::from_mask(Mask::filled((320, 1)).unwrap()).at((0, 100)));
    let id = stage.add(block(4, 8).at((50, 96)).with_acceleration((0, 900)).solid(Response::Slide));
    stage[id].play(Pixmap::from_fn((4, 12), |_, _| 1).unwrap());
    stage[id].set_velocity((70, 0));
    run(&mut stage, 70);
    assert_eq!(stage[id].pixel(), Point::new(120, 96));
    assert!(stage.is_blocked(id, (0, 1)));
    stage[id].set_velocity((0, -300));
    run(&mut stage, 5);
    assert!(stage[id].bounds().bottom() < 95);
}

#[test]
fn a_wall_is_reached_and_reverses_only_its_own_component() {
    for response in [Response::Bounce, Response::Perturb] {
        let mut stage = stage();
        let id = stage.add(block(4, 4).at((313, 50)).with_velocity((700, 140)).solid(response));
        run(&mut stage, 1);
        assert_eq!((stage[id].bounds().right(), stage[id].pixel().y), (320, 52));
        assert_eq!(stage[id].velocity(), (-700, 140).into());
        assert_eq!((stage.contacts()[0].other(), stage.contacts()[0].direction()), (None, (1, 0).into()));
    }
}

#[test]
fn a_sprite_outside_the_walls_comes_back_in() {
    let mut stage = stage();
    let id = stage.add(block(4, 4).at((-30, 230)).with_velocity((-70, 70)).solid(Response::Bounce));
    run(&mut stage, 41);
    assert_eq!(stage[id].pixel(), Point::new(10, 190));
}

#[test]
fn the_earlier_sprite_wins_a_tie_and_both_hear_of_it() {
    let mut stage = stage();
    let first = stage.add(block(1, 1).at((12, 10)).with_velocity((-70, 0)).solid(Response::Bounce));
    let second = stage.add(block(1, 1).at((10, 10)).with_velocity((70, 0)).solid(Response::Bounce));
    run(&mut stage, 1);
    assert_eq!((stage[first].pixel().x, stage[second].pixel().x), (11, 10));
    assert!(stage.is_blocked(first, (-1, 0)) && stage.is_blocked(second, (1, 0)));
    assert_eq!((stage[first].velocity().x.round(), stage[second].velocity().x.round()), (70, -70));
}

#[test]
fn perturbation_is_seeded_and_keeps_the_speed() {
    let end = |seed| {
        let mut stage = stage().with_seed(seed);
        stage.add(Sprite::from_mask(Mask::from_fn((12, 12), |x, y| x % 11 == 0 || y % 11 == 0).unwrap()));
        let id = stage.add(block(2, 2).at((5, 5)).with_velocity((300, 400)).solid(Response::Perturb));
        run(&mut stage, 20_000);
        stage[id].velocity()
    };
    assert!((end(1).length() - Fixed::new(500)).abs() < Fixed::ratio(1, 50));
    assert_eq!(end(1), end(1));
    assert_ne!(end(1), end(2));
}

#[test]
fn stop_halts_and_slide_carries_on() {
    for (response, x, velocity) in [(Response::Stop, 14, (0, 0)), (Response::Slide, 20, (70, 0))] {
        let mut stage = stage();
        let id = stage.add(block(1, 1).at((10, 196)).with_velocity((70, 70)).solid(response));
        run(&mut stage, 10);
        assert_eq!((stage[id].pixel(), stage[id].velocity()), ((x, 199).into(), velocity.into()));
    }
}

#[test]
fn groups_say_who_blocks_and_who_senses_whom() {
    let (coins, glass, rock) = (Groups::new(1), Groups::new(2), Groups::new(3));
    let mut stage = stage();
    let [coin, _, boulder] = [(20, coins), (30, glass), (40, rock)]
        .map(|(x, group)| stage.add(block(1, 1).at((x, 9)).in_groups(group)));
    let hero = stage.add(block(1, 1).at((10, 9)).with_velocity((7000, 0)).blocked_by(rock).sensing(coins));
    run(&mut stage, 1);
    let met: Vec<_> =
        stage.contacts_of(hero).map(|contact| (contact.other(), contact.is_overlap())).collect();
    assert_eq!(met, [(Some(coin), true), (Some(boulder), false)]);
    assert_eq!((stage[hero].pixel().x, stage.met(hero, coins)), (39, vec![coin]));

    stage[coin].set_position((39, 9));
    run(&mut stage, 1);
    assert_eq!(stage.contacts_of(coin).count(), 1, "a sprite that stands still is sensed too");
}

#[test]
fn a_solid_sprite_is_blocked_by_solid_ones_alone_unless_it_senses_them() {
    let (coins, glass) = (Groups::new(1), Groups::new(2));
    let mut stage = stage();
    stage.add(block(1, 1).at((20, 9)).in_groups(coins));
    stage.add(block(1, 1).at((30, 9)).in_groups(glass).solid(Response::Stop));
    stage.add(block(1, 1).at((40, 9)).in_groups(coins).solid(Response::Stop));
    let id = stage.add(block(1, 1).at((10, 9)).with_velocity((7000, 0)).solid(Response::Stop).sensing(glass));
    run(&mut stage, 1);
    assert_eq!(stage[id].pixel().x, 39);
}

#[test]
fn a_tile_map_blocks_until_its_tile_is_taken_away() {
    let sheet = Sheet::new(art(&["....", "....", "1111", "1111"]));
    let mut stage = stage();
    let map = stage.add(Sprite::from_tiles(TileMap::from_text("# 0 solid\n\n..\n##\n", &sheet).unwrap()));
    let id = stage.add(block(1, 1).at((1, 0)).with_acceleration((0, 30_000)).solid(Response::Slide));
    run(&mut stage, 5);
    assert_eq!((stage[id].pixel().y, stage.is_blocked(id, (0, 1))), (5, true));
    assert_eq!(super::picture(&stage, (2, 7))[5..], [".1", "11"]);
    stage[map].set_tile((0, 1), '.').unwrap();
    run(&mut stage, 2);
    assert!(stage[id].pixel().y > 8);
}
