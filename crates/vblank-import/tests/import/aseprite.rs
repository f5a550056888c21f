use std::io::Write;

use vblank_import::Direction;

use crate::*;

fn words(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u16).to_le_bytes()).collect()
}

fn record(parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 4).to_le_bytes()[..], &body].concat()
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Frame N lasts 50 + N milliseconds, and index 1 is transparent.
fn file((width, height): (i32, i32), depth: i32, frames: &[&[Vec<u8>]]) -> Vec<u8> {
    let mut file = words(&[0, 0, 0xA5E0, frames.len() as i32, width, height, depth, 1, 0, 0, 0, 0, 0, 0, 1]);
    file.resize(128, 0);
    for (duration, chunks) in (50..).zip(frames) {
        file.extend(record(&[&words(&[0xF1FA, chunks.len() as i32, duration, 0, 0, 0]), &chunks.concat()]));
    }
    file
}

const VISIBLE: i32 = 1;
const GROUP: i32 = 1;

fn layer(flags: i32, kind: i32, level: i32, mode: i32) -> Vec<u8> {
    record(&[&words(&[0x2004, flags, kind, level, 0, 0, mode, 255, 0, 0, 0, 0])])
}

fn cel(layer: i32, x: i32, z: i32, kind: i32, content: &[u8]) -> Vec<u8> {
    record(&[&words(&[0x2005, layer, x, 0]), &[255], &words(&[kind, z]), &[0; 5], content])
}

fn image(layer: i32, x: i32, z: i32, row: &[[u8; 4]]) -> Vec<u8> {
    cel(layer, x, z, 2, &[words(&[row.len() as i32, 1]), deflate(row.as_flattened())].concat())
}

pub fn animation() -> Vec<u8> {
    let tag =
        record(&[&words(&[0x2018, 1, 0, 0, 0, 0, 0, 1]), &[1], &words(&[0, 0, 0, 0, 0, 0, 4]), b"walk"]);
    let first = [layer(VISIBLE, 0, 0, 0), layer(VISIBLE, 0, 0, 0), tag, image(0, -1, 0, &[GREEN, RED, RED])];
    file((2, 1), 32, &[&first, &[cel(0, 0, 0, 1, &words(&[0])), image(1, 1, 0, &[BLUE, BLUE])]])
}

#[test]
fn layers_links_times_and_tags() {
    let picture = flawless(animation());
    assert_eq!(rgba(&picture), [RED, RED, RED, BLUE]);
    assert_eq!(picture.durations(), Some(&[50, 51][..]));
    let tag = &picture.tags()[0];
    assert_eq!((tag.name(), tag.frames(), tag.direction()), ("walk", 0..2, Direction::Reverse));
    let clip = picture.clip_named("walk").unwrap();
    assert_eq!((clip.frames()[0].pixmap().pixels(), clip.index_at(50)), (picture.frame(1).unwrap(), 0));
}

#[test]
fn hidden_groups_and_reference_layers_do_not_show_and_z_index_reorders() {
    let layers = [(VISIBLE, 0, 0), (VISIBLE, 0, 0), (0, GROUP, 0), (VISIBLE, 0, 1), (VISIBLE | 64, 0, 0)];
    let mut chunks = layers.map(|(flags, kind, level)| layer(flags, kind, level, 0)).to_vec();
    chunks.extend(
        [(0, 1, RED), (1, 0, GREEN), (3, 0, BLUE), (4, 0, WHITE)]
            .map(|(n, z, colour)| image(n, 0, z, &[colour])),
    );
    assert_eq!(rgba(&flawless(file((1, 1), 32, &[&chunks]))), [RED]);
}

#[test]
fn blend_modes() {
    let (back, front) = ([200, 100, 0, 255], [100, 200, 50, 255]);
    let (multiply, screen, darken, difference, addition) = (1, 2, 4, 10, 16);
    for (mode, [red, green, blue]) in [
        (multiply, [78, 78, 0]),
        (screen, [222, 222, 50]),
        (darken, [100, 100, 0]),
        (difference, [100, 100, 50]),
        (addition, [255, 255, 50]),
    ] {
        let chunks = [
            layer(VISIBLE, 0, 0, 0),
            layer(VISIBLE, 0, 0, mode),
            image(0, 0, 0, &[back]),
            image(1, 0, 0, &[front; 2]),
        ];
        assert_eq!(
            rgba(&flawless(file((2, 1), 32, &[&chunks]))),
            [[red, green, blue, 255], front],
            "mode {mode}"
        );
    }
}

pub fn tile_map() -> Vec<u8> {
    let palette = record(&[&words(&[4, 1]), &[0, 4], &[9; 12]]);
    let tiles = deflate(&[1, 1, 2, 3]);
    let set = [0x2023, 0, 0, 2, 0, 2, 0, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, tiles.len() as i32, 0];
    let masks = words(&[3, 1, 32, 0xFFFF, 0x1FFF, 0, 0x8000, 0, 0x4000, 0, 0x2000, 0, 0, 0, 0, 0]);
    let map = cel(0, 0, 0, 3, &[masks, deflate(&words(&[1, 0, 0, 0, 1, 0x8000]))].concat());
    file((6, 1), 8, &[&[palette, record(&[&words(&set), &tiles]), layer(VISIBLE, 2, 0, 0), map]])
}

#[test]
fn an_indexed_tile_map_keeps_its_indices_and_flips_its_tiles() {
    let picture = flawless(tile_map());
    assert_eq!((picture.pixels(), picture.key()), (&[2, 3, 1, 1, 3, 2][..], Some(1)));
}

#[test]
fn linked_cels_cannot_ask_for_endless_work() {
    let (first, link) =
        ([layer(VISIBLE, 0, 0, 0), cel(0, 0, 0, 2, &words(&[8000, 8000]))], [cel(0, 0, 0, 1, &[0; 2])]);
    assert!(refusal(file((1, 1), 32, &[&first, &link, &link, &link, &link])).contains("256 million"));
    assert!(refusal(file((8000, 8000), 32, &[&[], &[]])).contains("64 million"));
}

#[test]
fn a_palette_may_have_more_than_256_entries() {
    let entries = [0, 0, 255, 0, 0, 255].repeat(300);
    let palette = record(&[&words(&[0x2019, 300, 0, 0, 0, 299, 0, 0, 0, 0, 0]), &entries]);
    let pixel = cel(0, 0, 0, 0, &[words(&[1, 1]), vec![255]].concat());
    assert_eq!(rgba(&flawless(file((1, 1), 8, &[&[palette, layer(VISIBLE, 0, 0, 0), pixel]]))), [RED]);
}

#[test]
fn saturation_over_grey_is_drawn_as_by_the_version_that_saved_it() {
    let last_pixel = |palettes: &[Vec<u8>]| {
        let layers = [layer(VISIBLE, 0, 0, 0), layer(VISIBLE, 0, 0, 13)];
        let cels = [image(0, 0, 0, &[[128, 128, 128, 255]]), image(1, 0, 0, &[[40, 90, 240, 255]])];
        rgba(&flawless(file((1, 1), 32, &[&[palettes, &layers, &cels].concat()])))[0]
    };
    let both_forms = [record(&[&words(&[0x2019])]), record(&[&words(&[0x0004, 0])])];
    assert_eq!(last_pixel(&both_forms[1..]), [128, 128, 128, 255]);
    assert_eq!(last_pixel(&both_forms), [217, 89, 89, 255]);
}
