use vblank::{Palette, Rgb};
use vblank_import::{Dither, Import, Output, keyed_palette};

use crate::*;

pub const PALETTES: [&str; 3] = [
    "JASC-PAL\n0100\n2\n255 0 0\n0 0 255\n",
    "GIMP Palette\nName: Flag\nColumns: 2\n# comment\n255   0   0\tRed 1\n  0   0 255\n",
    "ff0000\n#0000FF\n",
];

#[test]
fn text_palettes_read_however_they_are_saved() {
    for (text, end) in
        PALETTES.iter().flat_map(|text| ["\n", "\r\n", " \n\n", "\n# note\n"].map(|end| (text, end)))
    {
        let import = Import::read(format!("\u{FEFF}{}", text.replace('\n', end)).as_bytes());
        assert_eq!(import.colours(), [Rgb::hex(0xFF0000), Rgb::hex(0x0000FF)], "{text} {end:?}");
        assert_eq!(import.warnings(), []);
    }
    assert!(refusal("GIMP Palette\n1 2 300\n").starts_with("line 2, column 1: expected red, green and blue"));
}

#[test]
fn a_raw_palette_has_six_bits_unless_a_level_needs_more() {
    let mut file = [21; 768];
    assert_eq!(Import::read(&file).colours()[255], Rgb::hex(0x555555));
    file[0] = 64;
    assert_eq!(Import::read(&file).colours()[255], Rgb::hex(0x151515));
    assert_eq!(flawless(format!("{:768}", "1 1 1\nx 7\nx\n")).pixels(), [7]);
}

#[test]
fn mapping_gives_index_0_only_to_transparent_pixels() {
    let colours = [Rgb::BLACK, Rgb::hex(0xFF00FF), Rgb::hex(0xFAFA50)];
    let picture = Picture::new((3, 1), vec![0, 1, 2], &colours, Some(1)).unwrap();
    assert_eq!(picture.map_to(Palette::vga().colours(), Dither::None).pixels(), [16, 0, 14]);
}

#[test]
fn dithering_keeps_the_mean_of_a_grey_that_the_palette_lacks() {
    let grey = Picture::new((16, 16), vec![0; 256], &[Rgb::hex(0x404040)], None).unwrap();
    let whites = |dither| {
        let mapped = grey.map_to(&[Rgb::BLACK, Rgb::BLACK, Rgb::WHITE], dither);
        mapped.pixels().iter().filter(|&&index| index == 2).count()
    };
    assert_eq!((whites(Dither::None), whites(Dither::Ordered)), (0, 64));
    assert!((56..=72).contains(&whites(Dither::Diffusion)));
}

#[test]
fn keying_at_zero_changes_no_colour() {
    for key in [None, Some(0), Some(2)] {
        let picture = Picture::new((3, 1), vec![0, 1, 2], &[1, 2, 3].map(Rgb::hex), key).unwrap();
        let keyed = picture.clone().keyed_at_zero();
        assert_eq!((rgba(&keyed), keyed.key()), (rgba(&picture), Some(0)));
    }
}

#[test]
fn a_sheet_is_sliced_with_its_margin_and_spacing() {
    let sheet = Picture::new((7, 3), (0..21).collect(), &[], None).unwrap();
    assert_eq!(sheet.slice_spaced((2, 1), 1, 1).unwrap().pixels(), [8, 9, 11, 12]);
    assert_eq!(sheet.slice((2, 1)).unwrap_err().cause(), "a 7x3 picture does not divide into cells of 2x1");
}

pub const RIFF: &[u8] = b"RIFF\x18\0\0\0PAL data\x0C\0\0\0\0\x03\x02\0\xFF\0\0\0\0\0\xFF\0";

#[test]
fn a_riff_palette_is_read() {
    assert_eq!(Import::read(RIFF).colours(), [0xFF0000, 0x0000FF].map(Rgb::hex));
    assert!(refusal(&RIFF[..RIFF.len() - 2]).contains("cut short"));
}

#[test]
fn mapping_keeps_every_colour_of_a_palette_of_any_length_or_says_which_it_cannot() {
    let all: Vec<Rgb> = (0..256).map(|index| Rgb::hex(0x102030 + index * 77)).collect();
    let padded: Vec<Rgb> = (0..256).map(|index| if index < 9 { all[index] } else { Rgb::BLACK }).collect();
    let row =
        |count: usize| Picture::new((count as i32, 1), (0..=255).take(count).collect(), &all, None).unwrap();
    for (palette, count) in
        [(&all[..1], 1), (&all[..16], 16), (&all[..255], 255), (&all[..], 255), (&padded[..], 9)]
    {
        for dither in [Dither::None, Dither::Diffusion] {
            let (picture, mapped) = (row(count), row(count).map_to(palette, dither));
            assert_eq!((rgba(&mapped), &mapped.pixels()[1..]), (rgba(&picture), &picture.pixels()[1..]));
            assert_eq!(picture.colours_lost_in(&mapped), []);
        }
    }
    assert_eq!(
        row(9).fit_to(&keyed_palette(&padded), Dither::None).pixels(),
        row(9).map_to(&padded, Dither::None).pixels()
    );
    assert_eq!(row(256).colours_lost_in(&row(256).map_to(&all, Dither::None)), [all[0]]);
    assert_eq!(row(2).colours_lost_in(&row(2).fit_to(&row(16).to_palette(), Dither::None)), [all[0]]);
}

#[test]
fn fitting_passes_over_the_padding_of_a_short_palette() {
    let dark = Picture::new((1, 1), vec![0], &[Rgb::hex(0x010101)], None).unwrap();
    assert_eq!(dark.fit_to(&keyed_palette(&[0x808080, 0xFFFFFF].map(Rgb::hex)), Dither::None).pixels(), [2]);
}

#[test]
fn a_spare_edge_is_left_out_and_warned_of_if_it_is_drawn_on() {
    let sheet = |edge| {
        Picture::new((5, 3), vec![1, 1, 2, 2, edge, 0, 0, 0, 0, 0, 3, 3, 4, 4, 0], &[], Some(0)).unwrap()
    };
    let (frames, warnings) = sheet(0).slice_loosely((2, 1), (0, 0), (0, 1)).unwrap();
    assert_eq!((frames.pixels(), warnings.len()), (&[1, 1, 2, 2, 3, 3, 4, 4][..], 0));
    assert_eq!(sheet(9).slice_loosely((2, 1), (0, 0), (0, 1)).unwrap().1.len(), 1);
}

#[test]
fn generated_names_are_distinct_and_free_in_c_and_cpp() {
    let dot = |name| flawless("1 1 1\nx 4\nx").with_name(name);
    let mut pictures =
        ["a b", "a_b", "class", "exit", "sinf", "EOF", "_Bool", "walk_1", "é", "ß"].map(dot).to_vec();
    pictures.push(Picture::join(&[dot("walk"), dot("")]).unwrap());
    let import = Import::read(Picture::write_all(&pictures, Output::C).unwrap().bytes());
    let names: Vec<_> = import.pictures().iter().filter_map(Picture::name).collect();
    let expected = "a_b_2 a_b class_sprite exit_sprite sinf_sprite EOF_sprite sprite_Bool_sprite walk_1 sprite sprite_3 walk_0 walk_1_4";
    assert_eq!(names.join(" "), expected);
}

#[test]
fn a_mistyped_line_of_a_hexadecimal_palette_is_named() {
    for (text, line) in [("ff0000\n00ff00\n0000f\n", 3), ("; mine\n#ff0000 red\n", 2), ("0xff0000\n", 1)] {
        assert!(refusal(text).starts_with(&format!("line {line}, column 1: expected one colour")), "{text}");
    }
    let import = Import::read(b"# Sunset\n#ff0000\n#00ff0\n#0000ff\n#00ffgf\n#fff\n#ffff00 yellow\n");
    let lines: Vec<_> = import.warnings().iter().filter_map(vblank::Error::line).collect();
    assert_eq!((import.colours().len(), lines), (2, vec![3, 5, 6, 7]));
}
