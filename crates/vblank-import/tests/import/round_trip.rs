use proptest::collection::vec;
use proptest::prelude::*;
use vblank::{Pixmap, Rgb};
use vblank_import::{Import, Output};

use crate::*;

/// Up to three frames, with few colours and long runs or with all 256.
fn pictures() -> impl Strategy<Value = Picture> {
    (1..40usize, 1..24usize, 1..4usize, prop_oneof![Just(2), 1..=256usize, Just(256)]).prop_flat_map(
        |(width, height, frames, count)| {
            let index = (0..count).prop_map(|index| index as u8);
            let colours = vec(any::<u32>().prop_map(Rgb::hex), count);
            let details = (proptest::option::of(index.clone()), vec(1..900u32, frames), any::<String>());
            (vec(index, width * height * frames), colours, details).prop_map(
                move |(pixels, colours, details)| {
                    let (key, hundredths, name) = details;
                    let durations: Vec<_> = hundredths.iter().map(|time| time * 10).collect();
                    let picture = Picture::new((width as i32, height as i32), pixels, &colours, key).unwrap();
                    picture.with_durations(&durations).with_name(&name)
                },
            )
        },
    )
}

fn written(picture: &Picture, output: Output) -> Vec<u8> {
    picture.write(output).unwrap().bytes().to_vec()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn sheets_keep_indices_and_colours(picture in pictures()) {
        for output in [Output::Xpm, Output::Png, Output::Pcx, Output::Gif] {
            let mut back = flawless(written(&picture, output)).slice(picture.size()).unwrap();
            if let (Output::Pcx, Some(key)) = (output, picture.key()) {
                back = back.with_key(key);
            }
            prop_assert_eq!(back.pixels(), picture.pixels(), "{:?}", output);
            prop_assert_eq!(back.to_rgba(), picture.to_rgba(), "{:?}", output);
        }
    }

    #[test]
    fn gif_keeps_frame_times(picture in pictures().prop_filter("animated", |picture| picture.frame_count() > 1)) {
        let back = flawless(written(&picture, Output::Gif));
        let playable: Vec<_> = picture.durations().unwrap().iter().map(|&millis| millis.max(20)).collect();
        prop_assert_eq!(back.durations(), Some(&playable[..]));
    }

    #[test]
    fn the_course_dialect_keeps_indices_with_the_key_at_zero(picture in pictures()) {
        let keyed = if picture.key().is_some() { picture.clone().keyed_at_zero() } else { picture.clone() };
        for output in [Output::Text, Output::C] {
            let import = Import::read(&written(&picture, output));
            prop_assert_eq!((import.errors(), import.warnings()), (&[][..], &[][..]));
            let back = Picture::join(import.pictures()).unwrap();
            prop_assert_eq!((back.size(), back.pixels()), (keyed.size(), keyed.pixels()));
        }
    }

    /// What a build script writes, the engine's small reader must read.
    #[test]
    fn a_strip_as_text_loads_in_the_engine(picture in pictures()) {
        let strip = picture.keyed_at_zero().to_strip().unwrap();
        let pixmap = Pixmap::from_text(str::from_utf8(&written(&strip, Output::Text)).unwrap()).unwrap();
        prop_assert_eq!(pixmap.pixels(), strip.pixels());
    }

    #[test]
    fn raw_and_rgba_and_palettes_rebuild_the_picture(picture in pictures()) {
        for palette in [Output::GimpPalette, Output::JascPalette] {
            let colours = Import::read(&written(&picture, palette)).colours().to_vec();
            prop_assert_eq!(&colours, picture.colours());
            let raw = written(&picture, Output::Raw);
            let pixel = |&index: &u8| match colours[usize::from(index)] {
                _ if Some(index) == picture.key() => CLEAR,
                Rgb { r, g, b } => [r, g, b, 255],
            };
            prop_assert_eq!(raw.iter().flat_map(pixel).collect::<Vec<_>>(), written(&picture, Output::Rgba));
            let back = Picture::new(picture.size(), raw, &colours, picture.key()).unwrap();
            prop_assert_eq!(back.pixels(), picture.pixels());
        }
    }
}

#[test]
fn a_name_cannot_become_code() {
    for (name, identifier) in
        [("x[]={0};/*", "x____0____"), ("9 lives", "sprite_9_lives"), ("int", "int_sprite")]
    {
        let picture = flawless("1 1 1\nx 1\nx").with_name(name);
        for output in [Output::C, Output::Xpm] {
            assert_eq!(flawless(written(&picture, output)).name(), Some(identifier));
        }
    }
}

#[test]
fn what_a_format_cannot_hold_is_said() {
    let losses = |picture: &Picture, output| format!("{:?}", picture.write(output).unwrap().warnings());
    let opaque = Picture::new((1, 1), vec![0, 0], &[], None).unwrap();
    assert!(losses(&opaque, Output::Text).contains("index 0 is opaque here"));
    assert!(losses(&opaque.clone().with_key(0), Output::Pcx).contains("no transparency"));
    assert!(losses(&opaque.clone().with_durations(&[33]), Output::Gif).contains("rounded"));
    assert_eq!(losses(&opaque, Output::Png), "[]");
}
