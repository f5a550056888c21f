use vblank::{Palette, Rgb};
use vblank_import::{Dither, Import};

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
