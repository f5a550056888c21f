use vblank::testing::to_text;
use vblank::{Canvas, Fixed, Ink, Moment, Sprite, Stage, TickRate};

use super::{art, block, picture, run};

#[test]
fn moving_and_removing_sprites_damages_nothing_under_them() {
    let mut stage = Stage::new((6, 1));
    stage.plane_mut(0).set_backdrop(art(&["123456"]), (0, 0));
    stage.add(Sprite::new(art(&["aa"])).at((3, 0)));
    let top = stage.add(Sprite::new(art(&["b.b"])).at((2, 0)).with_velocity((70, 0)));
    assert_eq!(picture(&stage, (6, 1)), ["1bab56"]);
    run(&mut stage, 1);
    assert_eq!(picture(&stage, (6, 1)), ["12bab6"]);
    stage.remove(top);
    assert_eq!(picture(&stage, (6, 1)), ["12aa56"]);
}

#[test]
fn the_order_is_plane_then_depth_then_age() {
    let mut stage = Stage::new((5, 1));
    let bar = |rows| Sprite::new(vblank::Sheet::new(art(&[rows])).with_hotspot((0, 0)));
    stage.add(bar("1").on_plane(255).with_depth(i32::MIN));
    stage.add(bar("222").with_depth(5));
    stage.add(bar("44444").with_depth(-1));
    stage.add(bar("3333").with_depth(-1));
    stage.plane_mut(7).set_backdrop(art(&["ff"]), (0, 0));
    assert_eq!(picture(&stage, (5, 1)), ["1f234"]);
}

#[test]
fn a_plane_sorted_by_y_puts_lower_sprites_in_front_and_shadows_under_all() {
    let mut stage = Stage::new((2, 3));
    stage.plane_mut(0).set_sorted_by_y(true);
    stage.add(Sprite::new(art(&["1", "1"])).at((0, 2)).with_shadow((1, -1), Ink::Solid(8)));
    stage.add(Sprite::new(art(&["22", "2."])).at((1, 1)));
    assert_eq!(picture(&stage, (2, 3)), ["22", "18", "1."]);
}

#[test]
fn planes_scroll_by_their_parallax_wrap_and_shift_by_row() {
    let mut stage = Stage::new((100, 3));
    stage
        .plane_mut(0)
        .set_backdrop(art(&["123"]), (0, 0))
        .set_wrap(true, true)
        .set_parallax((Fixed::HALF, 1));
    stage.plane_mut(0).set_row_offsets([0, 1]);
    stage.plane_mut(1).set_backdrop(art(&["a"]), (5, 2));
    stage.add(block(1, 1).at((8, 2)).on_plane(2));
    stage.plane_mut(2).set_parallax((2, 1));
    stage.camera_mut().set_position((2, 0));
    assert_eq!(picture(&stage, (5, 3)), ["23123", "12312", "231a1"]);
}

#[test]
fn the_camera_follows_within_the_walls_and_stops_shaking() {
    let mut stage = Stage::new((1000, 200));
    let id = stage.add(block(1, 1).at((500, 100)));
    stage.camera_mut().follow(id, (320, 200));
    for (x, expected) in [(500, 340), (10, 0), (990, 680)] {
        stage[id].set_position((x, 100));
        run(&mut stage, 1);
        assert_eq!(stage.camera().position(), (expected, 0).into());
    }
    let still = picture(&stage, (320, 200));
    stage.camera_mut().shake(5, 100);
    run(&mut stage, 1);
    assert_ne!(picture(&stage, (320, 200)), still);
    run(&mut stage, 8);
    assert_eq!(picture(&stage, (320, 200)), still);
}

#[test]
fn drawing_falls_between_ticks_unless_the_stage_is_paused() {
    let mut stage = Stage::new((5, 1));
    stage.add(block(1, 1).with_velocity((280, 0)));
    run(&mut stage, 1);
    for (tick, expected) in [(1, ".1..."), (2, "....1")] {
        let mut canvas = Canvas::new((5, 1)).unwrap();
        stage.draw(&mut canvas, Moment::at(tick, TickRate::VGA).with_blend(Fixed::ratio(1, 4)));
        assert_eq!(to_text(canvas.pixmap()), [expected]);
    }
}
