use vblank::*;

use super::{at, block, drawn, first_lit, run};

fn following(x: i32, y: i32) -> (Stage, SpriteId) {
    let mut stage = Stage::new((2000, 2000));
    let id = stage.add(Sprite::new(block(4, 4)).at((x, y)));
    stage.camera_mut().follow(id, (32, 32));
    (stage, id)
}

fn moments(tick: u64) -> impl Iterator<Item = Moment> {
    (0..=6).map(move |sixths| at(tick).with_blend(Fixed::ratio(sixths, 6)))
}

#[test]
fn a_followed_sprite_stands_still_on_screen_however_it_is_moved() {
    for case in 0..4 {
        let (mut stage, id) = following(100, 100);
        assert_eq!(first_lit(&drawn(&stage, (32, 32), at(0)), 1), Some((14, 14)), "before the first step");
        match case {
            1 => stage[id].set_velocity((130, 0)),
            2 => stage[id].travel(Trajectory::line((100, 100), (120, 100), 200).looped()),
            _ => {}
        }
        for tick in 1..20 {
            match case {
                0 | 1 => stage[id].set_position((100, 100 + 3 * tick as i32)),
                3 => stage[id] = Sprite::new(block(4, 4)).at((100 + 5 * tick as i32, 100)),
                _ => {}
            }
            stage.step(at(tick));
            // The first step is a cut.
            for moment in moments(tick).filter(|_| tick > 1) {
                assert_eq!(first_lit(&drawn(&stage, (32, 32), moment), 1), Some((14, 14)), "case {case}");
            }
        }
    }
}

#[test]
fn bounds_of_its_own_hold_however_it_is_moved() {
    let (mut stage, _) = following(1000, 10);
    stage.camera_mut().set_bounds((100, 50, 200, 100));
    run(&mut stage, 1);
    assert_eq!(stage.camera().position(), Vec2::new(268, 50));
    stage.camera_mut().pan_to((0, 900));
    run(&mut stage, 1);
    assert_eq!(stage.camera().position(), Vec2::new(100, 118));
    stage.camera_mut().set_view_size((100, 100));
    stage.camera_mut().set_position((900, 900));
    assert_eq!(stage.camera().position(), Vec2::new(200, 50));
}

#[test]
fn it_scrolls_only_when_the_sprite_leaves_the_dead_zone() {
    let (mut stage, id) = following(100, 100);
    stage.camera_mut().set_dead_zone((20, 8));
    run(&mut stage, 1);
    for (velocity, ticks, expected) in
        [((70, 0), 10, (84, 84)), ((70, 70), 5, (89, 85)), ((-70, 0), 20, (89, 85)), ((-70, 0), 1, (88, 85))]
    {
        stage[id].set_velocity(velocity);
        run(&mut stage, ticks);
        assert_eq!(stage.camera().position(), expected.into());
    }
}

#[test]
fn easing_takes_its_time_at_any_tick_rate_and_comes_to_rest() {
    for rate in [30, 70, 240] {
        let (mut stage, id) = following(116, 116);
        stage.camera_mut().set_easing(500);
        let step = |stage: &mut Stage, ticks| {
            (0..ticks).for_each(|_| stage.step(Moment::at(1, TickRate::new(rate).unwrap())))
        };
        step(&mut stage, 1);
        assert_eq!(stage.camera().position(), Vec2::new(100, 100), "it starts with a cut");
        stage[id].set_position((316, 116));
        step(&mut stage, rate / 2);
        assert_eq!(stage.camera().position().round().x, 290);
        step(&mut stage, rate * 2);
        assert_eq!(stage.camera().position(), Vec2::new(300, 100));
    }
}

#[test]
fn it_keeps_to_the_middle_of_several_sprites() {
    let (mut stage, first) = following(100, 100);
    let [second, third] = [(300, 120), (120, 200)].map(|place| stage.add(Sprite::new(block(4, 4)).at(place)));
    stage.camera_mut().follow_all(&[first, second, third], (100, 100));
    run(&mut stage, 1);
    assert_eq!(stage.camera().position(), Vec2::new(150, 100));
    stage.remove(second);
    run(&mut stage, 1);
    assert_eq!(stage.camera().position(), Vec2::new(60, 100));
}

#[test]
fn the_drawn_places_are_told_exactly() {
    let (mut stage, id) = following(100, 100);
    stage[id].set_velocity((97, -41));
    stage.camera_mut().set_easing(200);
    stage.camera_mut().shake(3, 300);
    for tick in 1..30 {
        if tick % 5 != 0 {
            stage.step(at(tick));
        }
        for moment in moments(tick) {
            let told = stage.pixel_at(id, moment).unwrap() - stage.view_at(moment) - Point::new(2, 2);
            assert_eq!(first_lit(&drawn(&stage, (32, 32), moment), 1), Some((told.x, told.y)));
        }
    }
}

#[test]
fn particles_scroll_and_pause_with_the_stage() {
    let (mut stage, _) = following(100, 100);
    run(&mut stage, 3);
    stage.emit(
        &Burst::new(&[9]).count(1).speed(70..=70).direction(Angle::ZERO, 0).life(900..=900),
        (90, 90),
        0,
    );
    stage.step(at(4));
    let spark = |stage: &Stage, moment| first_lit(&drawn(stage, (32, 32), moment), 9);
    assert_eq!(spark(&stage, at(4)), Some((8, 6)));
    assert!(
        moments(500).all(|moment| spark(&stage, moment) == Some((8, 6)) && stage.time_at(moment) == at(4))
    );
    stage.step(at(501));
    assert_eq!(spark(&stage, at(501)), Some((9, 6)));
}

#[test]
fn a_sprite_at_a_steady_speed_does_not_tremble_before_an_eased_camera() {
    for (rate, millis, speed) in
        [(70, 300, 70), (60, 300, 97), (60, 900, -23), (10, 300, 45), (240, 100, 333), (70, 200, 5)]
    {
        let (mut stage, id) = following(1000, 1000);
        stage.set_walls((-9000, 0, 20_000, 2000));
        stage[id].set_velocity((speed, 0));
        stage.camera_mut().set_easing(millis);
        let (mut views, mut places) = (Vec::new(), Vec::new());
        for tick in 1..=u64::from(rate) * 4 {
            let now = Moment::at(tick, TickRate::new(rate).unwrap());
            stage.step(now);
            for moment in (1..=6).map(|sixths| now.with_blend(Fixed::ratio(sixths, 6))) {
                views.push(stage.view_at(moment).x * speed.signum());
                places.push(stage.pixel_at(id, moment).unwrap() - stage.view_at(moment));
            }
        }
        assert!(views.is_sorted(), "it scrolled back at speed {speed}");
        let settled = &places[places.len() / 2..];
        assert!(settled.iter().all(|&place| place == settled[0]), "it trembled at speed {speed}");
    }
}

#[test]
fn it_does_not_cut_when_it_ends_up_following_nothing() {
    let orders: [fn(&mut Camera, SpriteId); 2] = [
        |camera, _| camera.follow_all(&[], (32, 32)),
        |camera, id| {
            camera.follow(id, (32, 32));
            camera.pan_to((900, 84));
        },
    ];
    for order in orders {
        let (mut stage, id) = following(100, 100);
        run(&mut stage, 1);
        stage.camera_mut().set_easing(500);
        stage.camera_mut().pan_to((900, 84));
        let mut left_alone = stage.clone();
        order(stage.camera_mut(), id);
        run(&mut stage, 1);
        run(&mut left_alone, 1);
        assert_eq!(stage.camera().position(), left_alone.camera().position());
    }
}
