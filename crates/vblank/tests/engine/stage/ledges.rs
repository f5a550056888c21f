//! One-way platforms, as tiles and as sprites.

use vblank::*;

use super::{block, faller, run, walk, walker};

/// Planks 4 pixels thick, with their tops at y = 96, 112 and 160, from x = 32 to 96.
fn planks(as_tiles: bool) -> Stage {
    let mut stage = Stage::new((320, 200));
    if as_tiles {
        let plank = Sheet::new(Pixmap::from_fn((16, 16), |_, y| u8::from(y < 4)).unwrap());
        let text = format!("- 0 one-way\n\n{}..----\n..----\n......\n......\n..----", "......\n".repeat(6));
        stage.add(Sprite::from_tiles(TileMap::from_text(&text, &plank).unwrap()));
    } else {
        for y in [96, 112, 160] {
            stage.add(Sprite::new(block(64, 4).with_hotspot((0, 0))).at((32, y)).one_way());
        }
    }
    stage
}

fn each_case(test: impl Fn(Stage, fn(i32, i32) -> Sprite)) {
    for as_tiles in [false, true] {
        test(planks(as_tiles), faller);
        test(planks(as_tiles), walker);
    }
}

#[test]
fn a_plank_is_landed_on_at_any_speed() {
    each_case(|stage, sprite| {
        for speed in [0, 500, 30_000] {
            let mut stage = stage.clone();
            let id = stage.add(sprite(60, 20).with_velocity((0, speed)));
            run(&mut stage, 70);
            assert_eq!((stage[id].pixel().y, stage.is_blocked(id, (0, 1))), (96, true));
        }
    });
}

#[test]
fn a_plank_is_passed_from_below_and_from_the_side_with_no_contact() {
    each_case(|mut stage, sprite| {
        let jumper = stage.add(sprite(60, 200).with_velocity((0, -330)));
        let runner = stage.add(sprite(10, 101).with_acceleration((0, 0)).with_velocity((280, 0)));
        for _ in 0..24 {
            run(&mut stage, 1);
            assert_eq!(stage.contacts(), []);
        }
        run(&mut stage, 40);
        assert_eq!((stage[jumper].pixel().y, stage[runner].pixel().y), (160, 101));
    });
}

#[test]
fn a_drop_goes_through_one_plank_and_never_through_the_floor() {
    each_case(|mut stage, sprite| {
        let id = stage.add(sprite(60, 96));
        for expected in [112, 160, 200, 200] {
            run(&mut stage, 3);
            stage[id].drop_through();
            run(&mut stage, 60);
            assert_eq!(stage[id].pixel().y, expected);
        }
        stage[id].set_position((60, 50));
        run(&mut stage, 60);
        assert_eq!(stage[id].pixel().y, 96, "the last drop is forgotten");
    });
}

#[test]
fn a_one_way_slope_is_walked_up_and_down() {
    let mut stage = Stage::new((320, 200));
    let ramp = Mask::from_fn((100, 54), |x, y| (0..4).contains(&(y - (99 - x) / 2))).unwrap();
    let ramp = stage.add(Sprite::from_mask(ramp).at((100, 150)).one_way());
    let id = stage.add(walker(80, 200));
    for (speed, ground, y) in [(70, Some(ramp), 158), (-70, None, 200)] {
        for _ in 0..100 {
            walk(&mut stage[id], speed);
            run(&mut stage, 1);
            assert!(stage[id].is_standing());
        }
        assert_eq!((stage[id].ground(), stage[id].pixel().y), (ground, y));
    }
}
