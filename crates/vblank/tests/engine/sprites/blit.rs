use proptest::prelude::*;
use vblank::testing::to_text;
use vblank::{
    Angle, Blend, Canvas, Fixed, Flip, Frame, Ink, Mask, Pixmap, Point, Rect, Remap, Rgb, Rng, Screen,
    Transform,
};

use super::{art, seeded};

const FLIPS: [Flip; 4] = [Flip::None, Flip::Horizontal, Flip::Vertical, Flip::Both];

fn noise(size: (i32, i32), seed: u64) -> Pixmap {
    let mut rng = Rng::new(seed);
    Pixmap::from_fn(size, |_, _| if rng.chance(1, 3) { 0 } else { rng.bits() as u8 }).unwrap()
}

fn inks() -> &'static [Ink] {
    static INKS: std::sync::LazyLock<[Ink; 7]> = std::sync::LazyLock::new(|| {
        let (table, blend) =
            (Remap::from_fn(|index| index ^ 0x35), Blend::from_fn(|a, b| a.wrapping_sub(b / 2)));
        [
            Ink::Plain,
            Ink::Plain,
            Ink::Solid(9),
            Ink::Tint(table.clone()),
            Ink::Shade(table),
            Ink::Blend(blend),
            Ink::Outline(3),
        ]
    });
    &*INKS
}

/// The blit, one pixel at a time.
fn reference(under: &Pixmap, clip: Rect, sprite: &Pixmap, at: Point, flip: Flip, ink: &Ink) -> Pixmap {
    let shown = |x: i32, y: i32| {
        let (x, y) = (x - at.x, y - at.y);
        let x = if matches!(flip, Flip::Horizontal | Flip::Both) { sprite.width() - 1 - x } else { x };
        let y = if matches!(flip, Flip::Vertical | Flip::Both) { sprite.height() - 1 - y } else { y };
        sprite.get((x, y)).filter(|&colour| colour != 0 || sprite.is_opaque())
    };
    let pixel = |x, y| {
        let below = under.get((x, y)).unwrap();
        let beside =
            [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|(dx, dy)| shown(x + dx, y + dy).is_some());
        match (shown(x, y), ink) {
            _ if !clip.contains((x, y)) => below,
            (None, Ink::Outline(colour)) if beside => *colour,
            (None, _) => below,
            (Some(_), Ink::Solid(colour)) => *colour,
            (Some(over), Ink::Tint(table)) => table.get(over),
            (Some(_), Ink::Shade(table)) => table.get(below),
            (Some(over), Ink::Blend(table)) => table.get(over, below),
            (Some(over), _) => over,
        }
    };
    Pixmap::from_fn(under.size(), pixel).unwrap()
}

#[test]
fn every_width_matches_the_reference_at_every_edge() {
    let under = noise((52, 4), 1);
    for width in 1..=56 {
        let sprite = noise((width, 3), width as u64);
        for (x, y) in (-width..=52).flat_map(|x| [-2, 0, 1, 3].map(|y| (x, y))) {
            let expected =
                |flip| reference(&under, under.size().into(), &sprite, Point::new(x, y), flip, &Ink::Plain);
            let (mut plain, mut flipped) = (Canvas::from(under.clone()), Canvas::from(under.clone()));
            plain.blit(&sprite, (x, y));
            flipped.blit_with(&sprite, (x, y), Flip::Both, &Ink::Plain);
            assert_eq!(plain.into_pixmap(), expected(Flip::None), "width {width} at {x}, {y}");
            assert_eq!(flipped.into_pixmap(), expected(Flip::Both), "width {width} flipped at {x}, {y}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn flips_inks_clips_and_origins_match_the_reference(
        size in (1..70, 1..9), at in (-70..70, -9..14), origin in (-5..5, -5..5), clip in (-9..30, -3..6, 0..80, 0..14),
        flip in 0..4_usize, ink in 0..7_usize, opaque in prop::bool::weighted(0.15), seed: u64,
    ) {
        let (under, sprite) = (noise((61, 11), !seed), noise(size, seed));
        let sprite = if opaque { sprite.opaque() } else { sprite };
        let mut canvas = Canvas::from(under.clone());
        canvas.set_clip(clip);
        canvas.set_origin(origin);
        match (flip, ink) {
            (0, 0) => canvas.blit(&sprite, at),
            _ => canvas.blit_with(&sprite, at, FLIPS[flip], &inks()[ink]),
        }
        let place = Point::from(at) + origin.into();
        prop_assert_eq!(canvas.into_pixmap(), reference(&under, clip.into(), &sprite, place, FLIPS[flip], &inks()[ink]));
    }

    #[test]
    fn a_transformed_mask_is_what_is_drawn(
        size in (1..14, 1..14), hotspot in (-3..15, -3..15), flip in 0..4_usize, eighths in (0..20, 0..20),
        angle in prop_oneof![any::<u16>(), Just(0)], seed: u64,
    ) {
        let frame = Frame::new(noise(size, seed), hotspot);
        let scale = |eighths| if seed % 3 == 0 { Fixed::ONE } else { Fixed::ratio(eighths, 8) };
        let transform = Transform::new().flipped(FLIPS[flip]).stretched(scale(eighths.0), scale(eighths.1));
        let transform = transform.rotated(Angle::from_bits(angle));
        let (mut direct, mut baked) = (Canvas::new((120, 120)).unwrap(), Canvas::new((120, 120)).unwrap());
        direct.draw_frame_with(&frame, (60, 60), transform, &Ink::Plain);
        let result = frame.transformed(transform);
        baked.draw_frame(&result, (60, 60));
        prop_assert_eq!(&direct, &baked);
        prop_assert_eq!(result.mask(), &Mask::from_pixmap(result.pixmap()));
    }

    #[test]
    fn masks_overlap_where_their_pixels_do(a in (1..150, 1..5), b in (1..150, 1..5), offset in (-150..150, -5..5), seed: u64) {
        let mut rng = Rng::new(seed);
        let [first, second] = [a, b].map(|size| Mask::from_fn(size, |_, _| rng.chance(1, 9)).unwrap());
        let shared = |x: i32, y: i32| first.get((x, y)) && second.get((x - offset.0, y - offset.1));
        prop_assert_eq!(first.overlaps(&second, offset), (0..a.1).any(|y| (0..a.0).any(|x| shared(x, y))));
    }
}

#[test]
fn quarter_turns_and_whole_scales_lose_no_pixel() {
    let frame = Frame::new(art(&["123", "45."]), (1, 1));
    let result = |transform: Transform| to_text(frame.transformed(transform).pixmap());
    assert_eq!(result(Transform::new().rotated(Angle::QUARTER)), ["41", "52", ".3"]);
    assert_eq!(result(Transform::new().rotated(Angle::HALF)), [".54", "321"]);
    assert_eq!(result(Transform::new().stretched(3, 1)), ["111222333", "444555..."]);
}

#[test]
fn a_part_is_drawn_where_it_was_asked_for() {
    let mut canvas = Canvas::new((4, 2)).unwrap();
    canvas.blit_part(&art(&["123", "456"]), (-1, 1, 3, 5), (0, 0));
    assert_eq!(to_text(canvas.pixmap()), [".45.", "...."]);
}

#[test]
fn the_palette_can_change_between_rows() {
    let mut screen = Screen::new((1, 3)).unwrap();
    screen.set_colour_from(2, 0, Rgb::new(7, 8, 9));
    screen.set_colour_from(1, 0, Rgb::new(4, 5, 6));
    screen.set_colour_from(i32::MAX, 0, Rgb::WHITE);
    screen.set_colour_from(i32::MIN, 0, Rgb::new(1, 2, 3));
    let mut rgba = Vec::new();
    screen.write_rgba(&mut rgba);
    assert_eq!(rgba, [1, 2, 3, 255, 4, 5, 6, 255, 7, 8, 9, 255]);
}
