//! Pictures of every size flip and turn in place about their default hotspot.

use vblank::{Angle, Canvas, Fixed, Flip, Ink, Pixmap, Sheet, Transform};

const FLIPS: [Flip; 4] = [Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both];

fn block(width: i32, height: i32) -> Sheet {
    Sheet::new(Pixmap::from_fn((width, height), |_, _| 1).unwrap())
}

#[test]
fn a_box_that_is_flipped_or_turned_covers_what_a_plain_one_does() {
    for (width, height, scale) in (0..108).map(|n| (1 + n % 6, 1 + n / 6 % 6, 1 + n / 36)) {
        for (flip, quarters) in FLIPS.into_iter().flat_map(|flip| (0..4).map(move |n| (flip, n))) {
            let plain = if quarters % 2 == 0 { block(width, height) } else { block(height, width) };
            let scaled = Transform::new().scaled(scale);
            let transform = scaled.flipped(flip).rotated(Angle::degrees(90 * quarters));
            let turned = block(width, height).transformed(transform);
            assert_eq!(turned, plain.transformed(scaled), "{width}x{height} by {transform:?}");
        }
    }
}

#[test]
fn an_odd_square_spins_about_its_middle_pixel() {
    for degrees in 0..360 {
        let transform = Transform::new().rotated(Angle::degrees(degrees));
        let bounds = block(9, 9).frames()[0].transformed(transform).solid_bounds();
        assert_eq!((bounds.x + bounds.right(), bounds.y + bounds.bottom()), (1, 1), "at {degrees} degrees");
    }
}

#[test]
fn a_flip_is_drawn_where_its_mask_is() {
    let picture = Pixmap::from_fn((5, 3), |x, y| (1 + x + 5 * y) as u8).unwrap();
    for (flip, hotspot) in FLIPS.into_iter().flat_map(|flip| [(2, 1), (2, 3), (0, 0)].map(|at| (flip, at))) {
        let sheet = Sheet::new(picture.clone()).with_hotspot(hotspot);
        let [mut direct, mut baked] = [(); 2].map(|()| Canvas::new((20, 20)).unwrap());
        direct.draw_frame_with(&sheet.frames()[0], (10, 10), flip, &Ink::Plain);
        baked.draw_frame(&sheet.transformed(flip).frames()[0], (10, 10));
        assert_eq!(direct, baked, "{flip:?} about {hotspot:?}");
    }
}

#[test]
fn scaling_alone_is_about_the_corner_of_the_hotspot() {
    let bounds = |scale| block(5, 5).frames()[0].transformed(Transform::new().scaled(scale)).solid_bounds();
    assert_eq!(bounds(Fixed::new(2)), (-4, -4, 10, 10).into());
    assert_eq!(bounds(Fixed::new(3)), (-6, -6, 15, 15).into());
}
