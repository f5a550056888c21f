use proptest::prelude::*;
use vblank::{Angle, Fixed, Mask, Palette, Pixmap, Rect, Rgb, Rng, Screen, TickRate, Vec2};

use super::seeded;

fn float(number: Fixed) -> f64 {
    f64::from(number.to_bits()) / 65536.0
}

#[test]
fn rounding_treats_both_sides_of_zero_alike() {
    let rounded = [-15, -11, -10, -5, -4, 4, 5, 15].map(|tenths| Fixed::ratio(tenths, 10).round());
    assert_eq!(rounded, [-1, -1, -1, 0, 0, 0, 1, 2]);
}

#[test]
fn dividing_by_zero_is_defined() {
    assert_eq!([5, 0, -5].map(|n| Fixed::new(n) / 0), [Fixed::MAX, Fixed::ZERO, Fixed::MIN]);
    assert_eq!(Vec2::ZERO.with_length(5), Vec2::ZERO);
    assert_eq!(Angle::turns(1, 0), Angle::ZERO);
    assert!(TickRate::new(0).is_err());
}

#[test]
fn sine_is_within_a_step_of_the_truth() {
    for bits in 0..=u16::MAX {
        let truth = (f64::from(bits) / 65536.0 * std::f64::consts::TAU).sin();
        assert!((float(Angle::from_bits(bits).sin()) - truth).abs() < 1.0 / 65536.0, "at {bits}");
    }
}

#[test]
fn the_generator_draws_the_same_numbers_for_ever() {
    let mut rng = Rng::new(1993);
    assert_eq!([(); 4].map(|()| rng.range(0..1000)), [956, 488, 41, 838]);
}

#[test]
fn the_default_palette_is_mode_13h() {
    let palette = Palette::vga();
    let known = [
        (1, 0x0000aa),
        (6, 0xaa5500),
        (8, 0x555555),
        (17, 0x141414),
        (32, 0x0000ff),
        (33, 0x4100ff),
        (40, 0xff0000),
        (42, 0xff7d00),
        (48, 0x00ff00),
        (56, 0x7d7dff),
        (104, 0x000071),
        (247, 0x2d3141),
        (255, 0),
    ];
    for (index, colour) in known {
        assert_eq!(palette[index], Rgb::hex(colour), "index {index}");
    }
}

#[test]
fn impossible_sizes_are_refused() {
    for size in [(0, 1), (1, -1), (i32::MAX, i32::MAX)] {
        assert!(Pixmap::new(size).is_err() && Mask::new(size).is_err() && Screen::new(size).is_err());
    }
    let error = Screen::new((2049, 10)).unwrap_err().to_string();
    assert_eq!(error, "the screen cannot be 2049x10: each side must be 1 to 2048");
}

#[test]
fn a_fault_in_a_text_sprite_has_a_line_a_column_and_a_cause() {
    for (text, expected) in [
        ("", "line 1, column 1: the text ends before the line `width height colours`"),
        ("2 x 1", "line 1, column 1: expected `width height colours`, with 1 to 256 colours"),
        ("9000 1 1", "line 1, column 1: a pixmap cannot be 9000x1: each side must be 1 to 8192"),
        ("1 1 1\n. 256", "line 2, column 2: expected a symbol, then an index from 0 to 255"),
        ("1 1 2\n. 0\n. 1", "line 3, column 1: the symbol '.' has two colour lines"),
        ("3 1 1\r\n. 0\r\n..", "line 3, column 3: the row has 2 of 3 pixels"),
        ("1 1 1\n. 0\n\n..", "line 4, column 2: the row is longer than 1 pixels"),
        ("1 2 1\n. 0\n.", "line 4, column 1: the text ends before a row of pixels"),
        ("1 1 1\n. 0\n.\n.", "line 4, column 1: there are more than 1 rows"),
    ] {
        assert_eq!(Pixmap::from_text(text).unwrap_err().to_string(), expected);
    }
    assert_eq!(Pixmap::from_text("\u{feff}2 1 2\r  0\ré7\r é\r").unwrap().pixels(), [0, 7]);
}

fn any_number() -> impl Strategy<Value = i32> {
    prop_oneof![any::<i32>(), -200_000..200_000, Just(i32::MIN), Just(i32::MAX), Just(0), Just(-1)]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn arithmetic_saturates_towards_the_true_result(a in any_number(), b in any_number()) {
        let (a, b) = (Fixed::from_bits(a), Fixed::from_bits(b));
        let (x, y) = (float(a), float(b));
        let quotient = if x == 0.0 { 0.0 } else { x / y };
        for (result, truth) in [(a + b, x + y), (a - b, x - y), (a * b, x * y), (a / b, quotient), (-a, -x)] {
            prop_assert!((float(result) - truth.clamp(-32768.0, 32768.0)).abs() <= 1.0 / 65536.0);
        }
    }

    #[test]
    fn a_vector_knows_its_length_and_angle(x in any_number(), y in any_number()) {
        let vector = Vec2::new(Fixed::from_bits(x), Fixed::from_bits(y));
        prop_assert!((float(vector.length()) - float(vector.x).hypot(float(vector.y)).min(32768.0)).abs() < 1e-4);
        let truth = (f64::from(y).atan2(x.into()) / std::f64::consts::TAU * 65536.0).round() as i32 as u16;
        prop_assert!((vector.angle().to_bits().wrapping_sub(truth) as i16).abs() <= 1);
    }

    #[test]
    fn an_intersection_holds_the_pixels_of_both(numbers in [any_number(), any_number(), any_number(), any_number()],
                                                point in (-9..9, -9..9)) {
        let (a, b) = (Rect::new(numbers[0], numbers[1], numbers[2], numbers[3]), Rect::new(-5, -4, 9, 7));
        prop_assert_eq!(a.intersection(b).contains(point), a.contains(point) && b.contains(point));
    }
}

#[test]
fn the_dot_product_at_a_right_angle_is_zero() {
    for degrees in 0..360 {
        let way = Vec2::polar(Angle::degrees(degrees), 37);
        assert_eq!(way.dot(way.rotated(Angle::QUARTER)).to_bits(), 0, "at {degrees} degrees");
    }
    let longest = Vec2::new(Fixed::MIN, Fixed::MIN);
    assert_eq!([longest.dot(longest), longest.dot(-longest)], [Fixed::MAX, Fixed::MIN]);
}
