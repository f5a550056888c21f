use vblank::Rgb;
use vblank_import::Import;

use crate::*;

fn pcx(bits: u8, planes: u8, (width, height): (u16, u16), lane: u8, palette: &[u8], data: &[u8]) -> Vec<u8> {
    let mut file = vec![0; 128];
    file[..4].copy_from_slice(&[10, 5, 1, bits]);
    file[8..12].copy_from_slice([width - 1, height - 1].map(u16::to_le_bytes).as_flattened());
    file[16..][..palette.len()].copy_from_slice(palette);
    file[65..67].copy_from_slice(&[planes, lane]);
    [&file, data].concat()
}

#[test]
fn a_one_bit_pcx_has_its_header_palette_unless_that_is_all_zero() {
    assert_eq!(rgba(&flawless(pcx(1, 1, (2, 1), 2, &[255, 0, 0, 0, 0, 255], &[0x40, 0]))), [RED, BLUE]);
    assert_eq!(rgba(&flawless(pcx(1, 1, (2, 1), 2, &[], &[0x40, 0]))), [BLACK, WHITE]);
}

#[test]
fn pcx_planes_are_padded_and_a_run_may_cross_them() {
    let data = [0x80, 0xC3, 0, 0x40, 0x3F, 0x20, 0];
    assert_eq!(flawless(pcx(1, 2, (3, 2), 2, &[], &data)).pixels(), [1, 0, 0, 0, 1, 2]);
    assert_eq!(
        rgba(&flawless(pcx(8, 4, (2, 1), 2, &[], &[9, 1, 8, 1, 7, 1, 0xC1, 255, 0]))),
        [[9, 8, 7, 255], CLEAR]
    );
}

#[test]
fn a_pcx_palette_is_found_before_padding() {
    let data = [&[1, 0, 12, 0, 0, 0, 255, 0, 0][..], &[0; 762], &[26; 40]].concat();
    assert_eq!(rgba(&flawless(pcx(8, 1, (2, 1), 2, &[], &data))), [RED, BLACK]);
    assert!(refusal(pcx(8, 1, (2, 3), 2, &[], &[1, 1, 1])).contains("end in row 2 of 3"));
}

pub fn bmp(
    (width, height): (i32, i32),
    bits: i32,
    compression: i32,
    palette: &[[u8; 4]],
    data: &[u8],
) -> Vec<u8> {
    let colours = palette.len() as i32;
    let fields =
        [0, 0, 54 + 4 * colours, 40, width, height, bits << 16 | 1, compression, 0, 0, 0, colours, 0];
    [b"BM", fields.map(i32::to_le_bytes).as_flattened(), palette.as_flattened(), data].concat()
}

#[test]
fn a_bmp_keeps_its_indices_even_where_two_have_one_colour() {
    let palette = [[0; 4], [255, 0, 0, 0], [255, 0, 0, 0]];
    let rows = [0x12, 0, 0, 0, 0x20, 0, 0, 0];
    assert_eq!(flawless(bmp((2, 2), 4, 0, &palette, &rows)).pixels(), [2, 0, 1, 2]);
    assert_eq!(rgba(&flawless(bmp((2, -2), 4, 0, &palette, &rows))), [BLUE, BLUE, BLUE, BLACK]);
    let run_then_jump = [1, 2, 0, 2, 0, 1, 1, 1, 0, 1];
    assert_eq!(flawless(bmp((2, 2), 8, 1, &palette, &run_then_jump)).pixels(), [0, 1, 2, 0]);
    let runs_with_padding = [4, 2, 0, 0, 1, 1, 3, 0, 0, 1];
    assert_eq!(flawless(bmp((2, 2), 8, 1, &palette, &runs_with_padding)).pixels(), [1, 0, 2, 2]);
}

#[test]
fn black_in_a_true_colour_file_stays_opaque_in_the_engine() {
    let picture = flawless(bmp((1, 1), 24, 0, &[], &[0; 4]));
    assert_eq!(picture.to_sheet().unwrap().frames()[0].mask().count(), 1);
    assert_eq!(rgba(&picture), [BLACK]);
}

fn png(colour: png::ColorType, depth: png::BitDepth, width: u32, transparency: &[u8], row: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, 1);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == png::ColorType::Indexed {
        encoder.set_palette(vec![0, 0, 0, 9, 9, 9, 255, 0, 0, 7, 7, 7]);
        encoder.set_trns(transparency);
    }
    encoder.write_header().unwrap().write_image_data(row).unwrap();
    file
}

#[test]
fn all_of_a_pngs_transparent_entries_become_one_key() {
    let picture =
        flawless(png(png::ColorType::Indexed, png::BitDepth::Two, 4, &[255, 0, 255, 0], &[0b0001_1011]));
    assert_eq!((picture.pixels(), picture.key()), (&[0, 1, 2, 1][..], Some(1)));
    let sheet = picture.to_sheet().unwrap();
    assert_eq!(sheet.frames()[0].pixmap().pixels(), [1, 0, 2, 0]);
    assert_eq!(picture.to_palette()[1], Rgb::BLACK);
}

#[test]
fn alpha_of_128_is_opaque_with_a_warning() {
    let import = Import::read(&png(
        png::ColorType::GrayscaleAlpha,
        png::BitDepth::Eight,
        2,
        &[],
        &[255, 127, 255, 128],
    ));
    assert_eq!(rgba(&import.pictures()[0]), [CLEAR, WHITE]);
    assert!(import.warnings()[0].cause().contains("partial alpha"));
}

#[test]
fn a_thousand_colours_are_reduced_closely_and_256_are_not() {
    let read = |count: u32| {
        let row: Vec<u8> =
            (0..count).flat_map(|x| [x % 32 * 8, x / 32 * 8, 77].map(|level| level as u8)).collect();
        let import = Import::read(&png(png::ColorType::Rgb, png::BitDepth::Eight, count, &[], &row));
        let levels =
            rgba(&import.pictures()[0]).into_iter().flat_map(|[red, green, blue, _]| [red, green, blue]);
        (
            levels.zip(row).map(|(read, written)| read.abs_diff(written)).max().unwrap(),
            import.warnings().len(),
        )
    };
    assert_eq!(read(256), (0, 0));
    assert!(matches!(read(1000), (1..=10, 1)));
}

/// Each frame is a left edge, some indices, a disposal and perhaps a palette. Index 3 is transparent.
type GifFrame<'a> = (u16, &'a [u8], gif::DisposalMethod, Option<Vec<u8>>);

fn gif(width: u16, height: u16, frames: &[GifFrame]) -> Vec<u8> {
    let mut encoder =
        gif::Encoder::new(Vec::new(), width, height, &[255, 0, 0, 0, 255, 0, 0, 0, 255]).unwrap();
    for (left, indices, dispose, palette) in frames.iter().cloned() {
        let frame = gif::Frame::from_indexed_pixels(indices.len() as u16, 1, indices, Some(3));
        encoder.write_frame(&gif::Frame { left, dispose, palette, delay: 4, ..frame }).unwrap();
    }
    encoder.into_inner().unwrap()
}

#[test]
fn gif_frames_are_composed_as_in_a_browser() {
    use gif::DisposalMethod::*;
    let frames = [(0, &[0, 0][..], Keep), (1, &[1], Previous), (0, &[2], Background), (1, &[3, 1, 1], Keep)];
    let picture = flawless(gif(3, 1, &frames.map(|(left, indices, dispose)| (left, indices, dispose, None))));
    assert_eq!(picture.pixels(), [0, 0, 3, 0, 1, 3, 2, 0, 3, 3, 0, 1]);
    assert_eq!(picture.durations(), Some(&[40; 4][..]));
    let local = gif(2, 1, &[(0, &[0], Keep, None), (1, &[0], Keep, Some(vec![255; 12]))]);
    assert_eq!(rgba(&flawless(local)), [RED, CLEAR, RED, WHITE]);
}

#[test]
fn a_gif_that_is_cut_short_keeps_its_whole_frames() {
    let file = gif(1, 1, &vec![(0, &[1][..], gif::DisposalMethod::Keep, None); 3]);
    let at_a_frames_end = Import::read(&file[..file.len() - 1]);
    assert_eq!((at_a_frames_end.pictures()[0].frame_count(), at_a_frames_end.warnings().len()), (3, 1));
    let import = Import::read(&file[..file.len() - 5]);
    assert_eq!((import.pictures()[0].frame_count(), import.warnings().len()), (2, 1));
}

#[test]
fn every_format_refuses_from_its_header_what_is_past_the_limits() {
    let many_frames = gif(4000, 4000, &vec![(0, &[1][..], gif::DisposalMethod::Keep, None); 5]);
    for (file, limit) in [
        (pcx(8, 1, (2, 8193), 2, &[], &[]), "8192 pixels a side"),
        (bmp((i32::MAX, 1), 24, 0, &[], &[]), "8192 pixels a side"),
        (bmp((8192, -8192), 24, 0, &[], &[]), "64 million pixels"),
        (png(png::ColorType::Grayscale, png::BitDepth::One, 8200, &[], &[0; 1025]), "8192 pixels a side"),
        (many_frames, "64 million pixels"),
        (b"! XPM2\n99999999999999999999 1 1 1\na c red\n".to_vec(), "8192 pixels a side"),
        (vec![0; vblank_import::MAX_FILE_BYTES + 1], "64 MB"),
    ] {
        assert!(refusal(file).contains(limit), "{limit}");
    }
}

#[test]
fn other_files_are_refused_by_name() {
    assert!(refusal(b"\xFF\xD8\xFF\xE0").contains("JPEG"));
    assert_eq!(refusal(b""), "the file is empty");
    assert!(refusal(b"\n\nDear Sir").starts_with("line 3, column 1: no sprite found"));
}

#[test]
fn a_key_colour_outlives_the_reduction_and_takes_no_other_pixels_with_it() {
    for (key, count) in [([255, 0, 255], 1), ([0, 128, 128], 50)] {
        let near = [key[0] ^ 1, key[1], key[2]];
        let others = (0..4000_u32).map(|x| [x % 16, x / 16 % 16, x / 256].map(|level| level as u8 * 16 + 9));
        let row: Vec<_> = std::iter::repeat_n(key, count).chain([near]).chain(others).collect();
        let file = png(png::ColorType::Rgb, png::BitDepth::Eight, row.len() as u32, &[], row.as_flattened());
        let picture = Picture::read(&file).unwrap().with_key_colour(Rgb::new(key[0], key[1], key[2]));
        let is_clear: Vec<_> = rgba(&picture).into_iter().map(|pixel| pixel == CLEAR).collect();
        assert!(is_clear.iter().enumerate().all(|(x, &is_clear)| is_clear == (x < count)), "{key:?}");
    }
}

#[test]
fn the_fourth_byte_of_a_plain_bmp_is_alpha_unless_it_is_all_zero() {
    assert_eq!(rgba(&flawless(bmp((2, 1), 32, 0, &[], &[0, 0, 255, 255, 255, 0, 0, 0]))), [RED, CLEAR]);
    assert_eq!(rgba(&flawless(bmp((2, 1), 32, 0, &[], &[0, 0, 255, 0, 255, 0, 0, 0]))), [RED, BLUE]);
}
