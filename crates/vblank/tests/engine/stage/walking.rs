use vblank::*;

use super::{block, run, slab, walk, walker};

/// Level at y = 400 up to x = 100, then up by `rise` in `run` for `length` pixels, then level again.
fn hill(rise: i32, run: i32, length: i32) -> Mask {
    Mask::from_fn((400, 420), |x, y| y >= 400 - (x - 100).clamp(0, length) * rise / run).unwrap()
}

fn as_tiles(mask: &Mask) -> Sprite {
    let picture = Pixmap::from_fn(mask.size(), |x, y| mask.get((x, y)).into()).unwrap();
    let mut map = TileMap::new(&Sheet::grid(&picture, (20, 20)).unwrap(), (20, 21)).unwrap();
    for number in 0..20 * 21 {
        map.set_flags(number as u32, TileFlags::SOLID).unwrap();
        map.set_tile(0, (number % 20, number / 20), number as u32).unwrap();
    }
    Sprite::from_tiles(map)
}

/// Gives how far it got, and on how many ticks it stood.
fn cross(stage: &mut Stage, id: SpriteId, speed: i32, ticks: i32) -> (i32, i32) {
    let (start, mut standing) = (stage[id].pixel().x, 0);
    for _ in 0..ticks {
        walk(&mut stage[id], speed);
        run(stage, 1);
        assert_eq!(stage[id].is_standing(), stage.is_blocked(id, (0, 1)) && stage[id].is_standing());
        assert!(stage.touching(&stage[id], Groups::ALL).next().is_none());
        standing += i32::from(stage[id].is_standing());
    }
    (stage[id].pixel().x - start, standing)
}

fn on(ground: Sprite, walker: Sprite) -> (Stage, SpriteId) {
    let mut stage = Stage::new((400, 420));
    stage.add(ground);
    let id = stage.add(walker);
    run(&mut stage, 100);
    (stage, id)
}

#[test]
fn slopes_are_walked_both_ways_at_full_speed_with_the_feet_down() {
    let ball =
        Pixmap::from_fn((13, 13), |x, y| u8::from((x - 6) * (x - 6) + (y - 6) * (y - 6) < 42)).unwrap();
    for (rise, across) in [(1, 2), (1, 1), (1, 5), (7, 6)] {
        let ground = hill(rise, across, 200);
        for ground in [as_tiles(&ground), Sprite::from_mask(ground)] {
            for (speed, is_round) in [(35, false), (70, true), (140, false), (490, false), (980, true)] {
                let mut sprite = walker(60, 380);
                if is_round {
                    sprite.play(&ball);
                }
                let (mut stage, id) = on(ground.clone(), sprite);
                let ticks = 280 * 70 / speed;
                assert_eq!(
                    cross(&mut stage, id, speed, ticks),
                    (280, ticks),
                    "up {rise} in {across} at {speed}"
                );
                assert_eq!(
                    cross(&mut stage, id, -speed, ticks),
                    (-280, ticks),
                    "down {rise} in {across} at {speed}"
                );
            }
        }
    }
}

#[test]
fn rough_ground_is_walked_too() {
    let wave = |x: i32| (Angle::degrees(x * 4).sin() * 9).round() + x * 7 % 5 / 4;
    let ground = Mask::from_fn((400, 420), |x, y| y >= 380 + wave(x)).unwrap();
    let (mut stage, id) = on(Sprite::from_mask(ground), walker(20, 350));
    assert_eq!(cross(&mut stage, id, 140, 170), (340, 170));
}

#[test]
fn a_walker_does_not_creep_down_a_slope() {
    let (mut stage, id) = on(Sprite::from_mask(hill(1, 1, 200)), walker(200, 250));
    assert_eq!((cross(&mut stage, id, 0, 100), stage[id].pixel().x), ((0, 100), 200));
}

#[test]
fn a_step_is_climbed_up_to_the_step_height() {
    for (limit, height) in
        [0, 4, 9, 16].into_iter().flat_map(|limit| (2..20).map(move |height| (limit, height)))
    {
        let ground = Mask::from_fn((400, 420), |x, y| y >= 400 - if x < 100 { 0 } else { height }).unwrap();
        let limits = WalkLimits::new().with_step_height(limit).with_steepest_slope(45);
        let (mut stage, id) = on(Sprite::from_mask(ground), walker(60, 400).walking(limits));
        let climbs = height <= limit;
        assert_eq!(cross(&mut stage, id, 70, 70), (if climbs { 70 } else { 36 }, 70), "{height} of {limit}");
        assert_eq!(stage.is_blocked(id, (1, 0)), !climbs);
    }
}

#[test]
fn a_slope_is_climbed_up_to_the_steepest() {
    for limit in [20, 30, 45, 50, 60, 70] {
        for (degrees, climbs) in [(limit - 8, true), (limit, true), (limit + 7, false), (limit + 15, false)] {
            let angle = Angle::degrees(degrees);
            let (rise, across) = ((angle.sin() * 1000).round(), (angle.cos() * 1000).round());
            let sprite = walker(60, 400).walking(WalkLimits::new().with_steepest_slope(limit));
            let (mut stage, id) = on(Sprite::from_mask(hill(rise, across, 100 * across / rise)), sprite);
            cross(&mut stage, id, 140, 100);
            let height = 400 - stage[id].pixel().y;
            assert!(if climbs { height > 30 } else { height <= 4 }, "{height} px up {degrees} of {limit}");
        }
    }
}

#[test]
fn a_slope_that_is_too_steep_is_slid_down_and_cannot_be_jumped_up() {
    for rise in [3, 4, 8] {
        let (mut stage, id) = on(Sprite::from_mask(hill(rise, 2, 600 / rise)), walker(100 + 400 / rise, 100));
        assert!(stage[id].is_standing() && stage[id].pixel().y > 390, "{rise}: {:?}", stage[id].pixel());
        for _ in 0..400 {
            let rise = if stage[id].is_standing() { Fixed::new(-200) } else { stage[id].velocity().y };
            stage[id].set_velocity((70, rise));
            run(&mut stage, 1);
            assert!(stage[id].pixel().y > 360);
        }
    }
}

#[test]
fn a_walker_stands_on_the_last_pixel_of_a_ledge_and_then_falls() {
    let (mut stage, id) = on(slab(0, 100, 100, 50), walker(90, 100));
    assert_eq!((stage.is_at_ledge(id, -1), stage.is_at_ledge(id, 1)), (false, false));
    assert_eq!(cross(&mut stage, id, 70, 13), (13, 13));
    assert_eq!(cross(&mut stage, id, 0, 20), (0, 20));
    assert_eq!((stage.is_at_ledge(id, -1), stage.is_at_ledge(id, 1)), (false, true));
    assert_eq!(cross(&mut stage, id, 70, 5), (5, 0));
}

#[test]
fn a_patrol_turns_at_walls_and_ledges_but_not_at_slopes() {
    let mut ground = hill(1, 1, 60);
    ground.fill_rect((250, 0, 150, 420), false);
    ground.fill_rect((0, 0, 40, 420), true);
    let patrol = Sprite::new(block(12, 10)).at((70, 395)).patrolling(-70);
    let (mut stage, id) = on(Sprite::from_mask(ground), patrol);
    let (mut left, mut right) = (400, 0);
    for _ in 0..1000 {
        run(&mut stage, 1);
        left = left.min(stage[id].bounds().x);
        right = right.max(stage[id].bounds().right());
        assert!(stage[id].is_standing());
        let way = stage[id].velocity().x.signum();
        assert!(way == 0 || stage[id].transform() == Flip::horizontal_if(way < 0).into());
    }
    assert_eq!((left, right), (40, 250));
}

#[test]
fn a_sprite_slips_round_a_corner_into_a_doorway() {
    for (way, offset) in
        [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().flat_map(|way| (-7..=7).map(move |n| (way, n)))
    {
        let (way, side) = (Point::from(way), Point::new(way.1.abs(), way.0.abs()));
        let is_door = |n: i32| (95..105).contains(&n);
        let is_room = |n: i32| (50..150).contains(&n);
        let walls = Mask::from_fn((200, 200), |x, y| !(is_room(x) && is_room(y) || is_door(x) || is_door(y)));
        let mut stage = Stage::new((200, 200));
        stage.add(Sprite::from_mask(walls.unwrap()));
        let start = Point::new(100, 100) + side * offset;
        let id = stage.add(Sprite::new(block(10, 10)).at(start).solid(Response::Slide).with_corner_slide(5));
        stage[id].set_velocity(way * 70);
        run(&mut stage, 80);
        let expected = if offset.abs() <= 5 {
            Point::new(100, 100) + way * (80 - offset.abs())
        } else {
            start + way * 45
        };
        assert_eq!(stage[id].pixel(), expected, "{way:?} from {offset} aside");
    }
}

#[test]
fn walkers_lifts_and_planks_allocate_nothing_in_a_steady_tick() {
    let (mut stage, _) = on(as_tiles(&hill(1, 2, 200)), walker(60, 380).patrolling(90));
    let shuttle = Trajectory::line((20, 200), (200, 100), 60).back_and_forth();
    stage.add(Sprite::new(block(40, 4)).one_way().travelling(shuttle));
    stage.add(walker(20, 150));
    let bar = stage
        .add(Sprite::new(block(20, 4)).at((350, 200)).with_acceleration((0, 900)).solid(Response::Slide));
    let mut play = || {
        for tick in 0..720 {
            stage[bar].set_transform(Transform::new().rotated(Angle::degrees(tick)));
            run(&mut stage, 1);
        }
    };
    (0..3).for_each(|_| play());
    assert_eq!(allocation_counter::measure(play).count_total, 0);
}

#[test]
fn a_patrol_of_any_width_and_speed_stops_at_a_ledge_unless_it_is_pushed() {
    for rate in [10, 70].map(|rate| TickRate::new(rate).unwrap()) {
        for (width, speed) in [1, 3, 8, 65].into_iter().flat_map(|width| [(width, 60), (width, 900)]) {
            let mut stage = Stage::new((1000, 300));
            stage.add(slab(300, 100, 103, 5));
            let id =
                stage.add(Sprite::new(block(2, 2)).with_box((width, 9)).at((350, 100)).patrolling(speed));
            let (mut left, mut right) = (1000, 0);
            for tick in 0..4 * rate.per_second() {
                stage.step(Moment::at(tick.into(), rate));
                left = left.min(stage[id].bounds().x);
                right = right.max(stage[id].bounds().right());
            }
            assert_eq!((left, right, stage[id].pixel().y), (300, 403, 100), "{width} wide at {speed}");
            stage[id].push((300, 0));
            stage.step(Moment::at(0, rate));
            assert!(!stage[id].is_standing());
        }
    }
}
