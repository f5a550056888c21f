use vblank::*;

use super::{block, run, slab};

fn degrees(way: Vec2) -> i32 {
    way.angle().to_degrees().rem_euclid(360)
}

#[test]
fn points_and_rectangles_find_solid_pixels_in_the_groups_asked_for() {
    let (mut stage, coins) = (Stage::new((320, 200)), Groups::new(1));
    let map = TileMap::from_text("= 0 solid\n, 0\n\n=,=", &block(40, 8)).unwrap();
    let map = stage.add(Sprite::from_tiles(map));
    let coin = stage.add(Sprite::from_area((38, 0, 4, 4)).in_groups(coins));
    let ids = |found: &mut dyn Iterator<Item = &Sprite>| found.map(Sprite::id).collect::<Vec<_>>();
    assert_eq!(ids(&mut stage.sprites_at((39, 3), Groups::ALL)), [map, coin]);
    assert_eq!(ids(&mut stage.sprites_at((40, 3), Groups::ALL)), [coin]);
    assert_eq!(ids(&mut stage.sprites_in((40, 0, 40, 99), Groups::SOLID)), []);
    assert_eq!(ids(&mut stage.sprites_in((40, 7, 41, 99), Groups::ALL)), [map]);
    assert_eq!(ids(&mut stage.sprites_in((-9, -9, i32::MAX, i32::MAX), coins)), [coin]);
    let asking = allocation_counter::measure(|| {
        assert_eq!(
            stage.sprites_at((39, 3), Groups::ALL).count() + stage.sprites_in((0, 0, 9, 9), coins).count(),
            2
        );
        assert!(stage.cast_ray((60, 50), (100, 0), Groups::ALL, None).is_some());
    });
    assert_eq!(asking.count_total, 0);
}

#[test]
fn a_ray_finds_the_first_pixel_of_all_on_its_line() {
    for seed in 0..300 {
        let (mut stage, mut rng) = (Stage::new((100, 100)), Rng::new(seed));
        for _ in 0..6 {
            let mask = Mask::from_fn((rng.range(1..90), rng.range(1..50)), |_, _| rng.chance(1, 40)).unwrap();
            stage.add(Sprite::from_mask(mask).at(rng.point_in((-20, -20, 100, 100))));
        }
        let (from, to) = (rng.point_in(stage.walls()), rng.point_in((-50, -50, 200, 200)));
        let way = to - from;
        let steps = way.x.abs() + way.y.abs();
        let pixel = |n: i32| {
            let across = (2 * n * way.x.abs() + steps) / (2 * steps).max(1);
            from + Point::new(across * way.x.signum(), (n - across) * way.y.signum())
        };
        let is_hit =
            |&at: &Point| !stage.walls().contains(at) || stage.sprites().any(|sprite| sprite.contains(at));
        let hit = stage.cast_ray(from, to, Groups::ALL, None);
        assert_eq!(hit.map(|hit| hit.point()), (0..=steps).map(pixel).find(is_hit), "seed {seed}");
    }
}

#[test]
fn a_ray_skips_its_sender_and_meets_planks_only_from_above() {
    let mut stage = Stage::new((320, 200));
    let eye = stage.add(Sprite::new(block(8, 8)).at((50, 50)).solid(Response::Stop));
    let plank = stage.add(slab(0, 100, 320, 4).one_way());
    stage.add(slab(40, 70, 20, 130).ladder());
    let cast = |from: (i32, i32), to: (i32, i32), except: Option<SpriteId>| {
        stage
            .cast_ray(from, to, Groups::ALL, except)
            .map(|hit| (hit.sprite(), hit.point().y, hit.normal().round().y))
    };
    assert_eq!(cast((50, 50), (50, 199), None), Some((Some(eye), 50, 0)));
    assert_eq!(cast((50, 50), (50, i32::MAX), Some(eye)), Some((Some(plank), 100, -1)));
    assert_eq!(cast((50, 199), (50, i32::MIN), Some(eye)), Some((None, -1, 1)));
    assert_eq!(cast((50, 199), (50, 0), Some(eye)), None);
    assert_eq!(cast((i32::MIN, i32::MIN), (i32::MAX, i32::MIN), None), None);
}

/// The ground is below a line through (200, 200) that rises to the right by `slant` degrees.
fn slope(slant: i32) -> Sprite {
    let up = Vec2::polar(Angle::degrees(-90 - slant), 1);
    Sprite::from_mask(
        Mask::from_fn((400, 400), |x, y| Vec2::new(x - 200, y - 200).dot(up) <= Fixed::ZERO).unwrap(),
    )
}

fn disc(side: i32) -> Pixmap {
    let square = |n: i32| (2 * n + 1 - side).pow(2);
    Pixmap::from_fn((side, side), |x, y| u8::from(square(x) + square(y) <= side * side)).unwrap()
}

#[test]
fn normals_follow_the_slope_for_any_shape_and_for_rays() {
    for slant in (-80..=80).step_by(5) {
        for shape in [block(1, 1), block(8, 8), Sheet::new(disc(12))] {
            let mut stage = Stage::new((400, 400));
            stage.add(slope(slant));
            let id =
                stage.add(Sprite::new(shape).at((200, 100)).with_velocity((0, 9000)).solid(Response::Stop));
            let ray = stage.cast_ray((200, 100), (200, 300), Groups::SOLID, id).unwrap();
            run(&mut stage, 1);
            let [ours, theirs] = [0, 1].map(|side| stage.normal_of(&stage.contacts()[side]));
            for normal in [ours, -theirs, ray.normal()] {
                assert!((degrees(normal) - (270 - slant)).abs() <= 6, "{normal:?} for {slant} degrees");
            }
        }
    }
}

#[test]
fn a_box_meets_the_corner_of_a_box_squarely() {
    for x in 97..=103 {
        let mut stage = Stage::new((400, 400));
        stage.add(slab(100, 100, 30, 10));
        let id =
            stage.add(Sprite::new(block(8, 8)).at((x, 90)).with_velocity((0, 700)).solid(Response::Reflect));
        run(&mut stage, 1);
        assert_eq!(stage[id].velocity(), Vec2::new(0, -700));
    }
}

#[test]
fn a_reflection_turns_a_ball_by_the_slope_and_keeps_its_speed() {
    for (slant, expected) in [(0, 270), (45, 180), (-45, 0), (27, 216)] {
        let mut stage = Stage::new((400, 400));
        stage.add(slope(slant));
        let id =
            stage.add(Sprite::new(disc(8)).at((200, 150)).with_velocity((0, 100)).solid(Response::Reflect));
        run(&mut stage, 70);
        assert!(
            (degrees(stage[id].velocity()) - expected).abs() <= 6,
            "{:?} off {slant}",
            stage[id].velocity()
        );
        assert!(stage[id].position().distance((200, 195)) > Fixed::new(45), "it gets away");
    }
}

#[test]
fn a_reflecting_ball_never_sticks_in_a_round_room() {
    let (room, mut rng) = (disc(120), Rng::new(3));
    let mut stage = Stage::new((120, 120));
    stage.add(Sprite::from_mask(Mask::from_fn((120, 120), |x, y| room.get((x, y)) == Some(0)).unwrap()));
    let new = |n: i32| Sprite::new(disc(1 + n)).at((15 + 12 * n, 60)).solid(Response::Reflect);
    let ids: Vec<_> = (0..8).map(|n| stage.add(new(n).with_velocity(Vec2::polar(rng.angle(), 90)))).collect();
    for _ in 0..100 {
        let before: Vec<_> = ids.iter().map(|&id| stage[id].pixel()).collect();
        let mut moved = [false; 8];
        for _ in 0..50 {
            run(&mut stage, 1);
            (0..8).for_each(|n| moved[n] |= stage[ids[n]].position().distance(before[n]) > Fixed::new(3));
        }
        assert_eq!(moved, [true; 8]);
    }
    assert!(ids.iter().all(|&id| stage[id].velocity().length().round() == 90));
}

fn cells_met(stage: &Stage, id: SpriteId) -> Vec<(i32, i32)> {
    stage.contacts_of(id).flat_map(|contact| stage.cells_of(contact)).map(|cell| (cell.x, cell.y)).collect()
}

#[test]
fn a_contact_gives_the_cells_that_were_met_from_any_side_on_a_map_that_is_moved() {
    let room = "= 0 solid\n\n=====\n=...=\n=...=\n=...=\n=====";
    let ways = [
        ((1, 0), vec![(4, 2)]),
        ((-1, 0), vec![(0, 2)]),
        ((0, 1), vec![(1, 4), (2, 4)]),
        ((0, -1), vec![(1, 0), (2, 0)]),
    ];
    for (way, expected) in ways {
        let mut stage = Stage::new((320, 200));
        let map = TileMap::from_text(room, &block(10, 12)).unwrap();
        let map = stage.add(Sprite::from_tiles(map).at((103, 51)));
        let ball = Sprite::new(block(20, 20)).with_centred_box((5, 4)).at((123, 81)).solid(Response::Bounce);
        let ball = stage.add(ball.with_velocity(Vec2::from(way) * 9000));
        assert_eq!(stage[ball].bounds(), Rect::new(121, 79, 5, 4));
        run(&mut stage, 1);
        assert_eq!(cells_met(&stage, ball), expected);
        assert_eq!(cells_met(&stage, map), []);
    }
}

#[test]
fn a_contact_gives_the_cells_under_a_walker_and_those_that_a_shot_senses() {
    let map = TileMap::from_text("= 0 solid\n- 0 one-way\n\n....\n.--.\n.-=.", &block(8, 8)).unwrap();
    let mut stage = Stage::new((320, 200));
    stage.add(Sprite::from_tiles(map));
    let walker = stage.add(super::walker(16, 16));
    run(&mut stage, 9);
    assert_eq!(cells_met(&stage, walker), [(1, 2), (2, 2)]);

    let shot = Sprite::new(block(1, 1)).at((90, 20)).with_velocity((-5600, 0)).sensing(Groups::SOLID);
    let shot = stage.add(shot);
    run(&mut stage, 1);
    assert_eq!(cells_met(&stage, shot), [(2, 2)]);
}

#[test]
fn a_sprite_wraps_round_an_area_and_keeps_its_fraction_of_a_pixel() {
    let quarter = Vec2::new(Fixed::ratio(1, 4), Fixed::ratio(-1, 4));
    let screen = Rect::new(-8, -8, 336, 216);
    let cases = [
        (screen, (327, -8), (327, -8)),
        (screen, (328, -9), (-8, 207)),
        (screen, (-682, 50), (326, 50)),
        (Rect::new(-30_000, 0, 60_000, 1), (30_001, 9), (-29_999, 0)),
        (Rect::new(i32::MIN, 0, 0, 9), (5, 50), (5, 50)),
    ];
    for (area, from, to) in cases {
        let mut sprite = Sprite::new(block(4, 4)).at(Vec2::from(from) + quarter);
        sprite.wrap_within(area);
        assert_eq!(sprite.position(), Vec2::from(to) + quarter);
    }
}
