//! The art files agree with the tables that describe them, and keep the rules that play depends on.

use star_rustler::cast::{Facing, Figure, Pose, Prop, clip, palette, ramps};
use vblank::{Frame, Palette, Pixmap, Rgb};

fn frames(figure: Figure, pose: Pose) -> &'static [Frame] {
    clip(figure, pose, Facing::Right).frames()
}

fn every_pose() -> impl Iterator<Item = (Figure, Pose)> {
    Figure::ALL.into_iter().flat_map(|figure| figure.poses().iter().map(move |&pose| (figure, pose)))
}

#[test]
fn the_palette_starts_with_the_text_mode_colours_and_an_opaque_black() {
    assert_eq!(palette().colours()[..16], Palette::vga().colours()[..16]);
    assert_eq!(palette()[ramps::BLACK], Rgb::BLACK);
    assert_eq!(palette()[ramps::WHITE], Rgb::WHITE);
}

#[test]
fn ramps_lie_where_the_palette_file_names_them_and_grow_lighter() {
    let file = include_str!("../../assets/palette.gpl");
    let names: Vec<_> = file.lines().filter_map(|line| Some(line.split_once('\t')?.1)).collect();
    let luma = |Rgb { r, g, b }| 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b);
    for (name, ramp) in ramps::NAMED.into_iter().filter(|(_, ramp)| !ramps::CYCLING.contains(ramp)) {
        for (shade, index) in ramp.range().enumerate() {
            assert_eq!(names[usize::from(index)], format!("{name} {shade}"));
        }
        assert!(ramp.range().map(|index| luma(palette()[index])).is_sorted_by(|a, b| a < b), "{name}");
    }
}

#[test]
fn shades_past_the_ends_of_a_ramp_give_the_ends() {
    assert_eq!(
        [i32::MIN, 0, 3, 7, 8, i32::MAX].map(|shade| ramps::AURORA.at(shade)),
        [248, 248, 251, 255, 255, 255]
    );
}

#[test]
fn every_picture_unpacks_to_the_pixels_of_its_text() {
    let written = |folder: &str, name: &str| {
        let path = format!("{}/assets/{folder}/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        Pixmap::from_text(&std::fs::read_to_string(path).unwrap()).unwrap()
    };
    for figure in Figure::ALL {
        let strip = figure.poses().iter().flat_map(|&pose| frames(figure, pose));
        let pixels = strip.flat_map(|frame| frame.pixmap().pixels());
        assert!(pixels.eq(written("sprites", figure.name()).pixels()), "{figure:?}");
    }
    for prop in Prop::ALL {
        assert_eq!(*prop.sheet().frames()[0].pixmap(), written("props", prop.name()), "{prop:?}");
    }
}

#[test]
fn no_frame_is_empty_or_drawn_in_cycling_colours() {
    let cycles = |index: &u8| ramps::CYCLING.iter().any(|ramp| ramp.range().contains(index));
    for (figure, pose) in every_pose() {
        for frame in frames(figure, pose) {
            assert!(frame.mask().count() > 0, "{figure:?} {pose:?} has an empty frame");
            assert!(!frame.pixmap().pixels().iter().any(cycles), "{figure:?} {pose:?} would shimmer");
        }
    }
}

#[test]
fn facing_left_mirrors_each_frame_in_place() {
    for (figure, pose) in every_pose() {
        for (right, left) in frames(figure, pose).iter().zip(clip(figure, pose, Facing::Left).frames()) {
            assert_eq!(left.hotspot(), right.hotspot());
            for y in 0..right.pixmap().height() {
                assert!(left.pixmap().row(y).iter().eq(right.pixmap().row(y).iter().rev()), "{figure:?}");
            }
        }
    }
}

#[test]
fn a_pose_that_was_not_drawn_gives_the_first() {
    assert_eq!(frames(Figure::Saucer, Pose::Dive), frames(Figure::Saucer, Pose::Fly));
    assert_ne!(frames(Figure::Saucer, Pose::Hit), frames(Figure::Saucer, Pose::Fly));
}

/// Frames are collision masks too, and one that leapt about would shove its neighbours.
#[test]
fn a_walk_has_four_frames_and_a_steady_outline() {
    for (figure, pose) in every_pose().filter(|&(_, pose)| pose == Pose::Walk) {
        let walk = frames(figure, pose);
        assert!(walk.len() >= 4, "{figure:?}");
        for (frame, next) in walk.iter().zip(walk.iter().cycle().skip(1)) {
            assert_ne!(frame, next, "{figure:?} repeats a frame");
            let edges = |frame: &Frame| {
                let solid = frame.solid_bounds();
                [solid.x, solid.y, solid.x + solid.width, solid.y + solid.height]
            };
            let leap = edges(frame).into_iter().zip(edges(next)).map(|(a, b)| a.abs_diff(b)).max();
            assert!(leap <= Some(2), "an edge of {figure:?} leaps {leap:?} pixels");
        }
    }
}

#[test]
fn a_prop_is_solid_only_where_it_is_drawn() {
    for prop in Prop::ALL {
        let picture = prop.sheet().frames()[0].mask();
        let (solid, size) = (prop.solid(), picture.size());
        assert_eq!(solid.size(), size);
        assert!(solid.count() > 0, "{prop:?} blocks nothing");
        assert!(!prop.is_tall() || solid.count() < picture.count(), "nothing can pass behind {prop:?}");
        let mut points = (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y)));
        assert!(points.all(|at| picture.get(at) || !solid.get(at)), "{prop:?}");
    }
}
