//! LBM, TGA and BDF, and the rarer kinds of BMP and PNG.

use vblank::{Point, TextStyle};

use crate::*;

fn chunk(name: &str, data: &[u8]) -> Vec<u8> {
    [name.as_bytes(), &(data.len() as u32).to_be_bytes(), data, &[0][..data.len() % 2]].concat()
}

/// Black, red, green and blue, with index 3 as the transparent colour if `masking` is 2.
fn lbm(
    form: &str,
    (width, height): (u8, u8),
    [planes, masking, packing]: [u8; 3],
    more: &[u8],
    body: &[u8],
) -> Vec<u8> {
    let header = [0, width, 0, height, 0, 0, 0, 0, planes, masking, packing, 0, 0, 3, 1, 1, 0, 0, 0, 0];
    let colours = [BLACK, RED, GREEN, BLUE].map(|colour| colour[..3].to_vec()).concat();
    chunk(
        "FORM",
        &[form.as_bytes(), &chunk("BMHD", &header), &chunk("CMAP", &colours), more, &chunk("BODY", body)]
            .concat(),
    )
}

pub fn cycling_lbm() -> Vec<u8> {
    let ranges = [[0, 0, 0x40, 0, 0, 3, 1, 2], [0, 0, 0x40, 0, 0, 0, 0, 3], [0, 0, 0, 36, 0, 1, 0, 3]];
    let more =
        [ranges.map(|range| chunk("CRNG", &range)).concat(), chunk("GRAB", &[0, 2, 255, 255])].concat();
    lbm("PBM ", (3, 2), [8, 2, 1], &more, &[0, 1, 128, 252, 2, 1, 3, 0])
}

#[test]
fn an_lbm_has_its_planes_masks_and_amiga_modes() {
    assert_eq!(
        rgba(&flawless(lbm("ILBM", (4, 1), [2, 1, 0], &[], &[0x50, 0, 0x30, 0, 0xD0, 0]))),
        [BLACK, RED, CLEAR, BLUE]
    );
    let mode = |bits: u16| chunk("CAMG", &u32::from(bits).to_be_bytes());
    let planes = [0xC0, 0x40, 0x40, 0x40, 0x40, 0].map(|plane| [plane, 0]).concat();
    assert_eq!(
        rgba(&flawless(lbm("ILBM", (2, 1), [6, 0, 0], &mode(0x800), &planes))),
        [RED, [255, 0, 255, 255]]
    );
    let planes = [0x80, 0, 0, 0, 0, 0x80].map(|plane| [plane, 0]).concat();
    assert_eq!(rgba(&flawless(lbm("ILBM", (1, 1), [6, 0, 0], &mode(0x80), &planes))), [[127, 0, 0, 255]]);
    assert_eq!(Import::read(&lbm("ILBM", (0, 0), [0, 0, 0], &[], &[])).colours().len(), 4);
    assert!(refusal(lbm("ILBM", (4, 2), [1, 0, 0], &[], &[0, 0])).contains("end in row 2 of 2"));
}

#[test]
fn an_lbm_has_its_key_hotspot_and_the_ranges_that_turn() {
    let picture = flawless(cycling_lbm());
    assert_eq!(
        (picture.pixels(), picture.key(), picture.hotspot()),
        (&[1, 2, 2, 2, 2, 3][..], Some(3), Some(Point::new(2, -1)))
    );
    let [cycle] = picture.cycles() else { panic!("expected one range") };
    assert_eq!((cycle.indices(), cycle.steps_per_second(), cycle.steps_at(17)), (1..=2, -60.0, -1));
}

pub fn tga(
    kind: u8,
    entries: u8,
    (width, height): (u8, u8),
    [bits, descriptor]: [u8; 2],
    data: &[u8],
) -> Vec<u8> {
    let header = [
        1,
        entries.min(1),
        kind,
        1,
        0,
        entries,
        0,
        24,
        0,
        0,
        0,
        0,
        width,
        0,
        height,
        0,
        bits,
        descriptor,
        b'!',
    ];
    [&header, data].concat()
}

#[test]
fn a_tga_keeps_its_indices_from_any_corner_and_at_any_depth() {
    let indexed =
        |descriptor| flawless(tga(9, 2, (2, 2), [8, descriptor], &[0, 0, 255, 255, 0, 0, 0, 1, 0x82, 2]));
    assert_eq!((indexed(0).pixels(), indexed(0x30).pixels()), (&[2, 2, 1, 2][..], &[2, 1, 2, 2][..]));
    assert_eq!(rgba(&indexed(0x20))[..2], [RED, BLUE]);
    assert_eq!(rgba(&flawless(tga(2, 0, (2, 1), [16, 1], &[0, 0xFC, 0x1F, 0]))), [RED, CLEAR]);
    assert_eq!(rgba(&flawless(tga(2, 0, (2, 1), [16, 0], &[0, 0xFC, 0x1F, 0]))), [RED, BLUE]);
    assert_eq!(rgba(&flawless(tga(2, 0, (1, 1), [32, 0], &[0, 255, 0, 0]))), [GREEN]);
    assert!(refusal(tga(10, 0, (9, 9), [24, 0], &[0x80, 1, 2, 3])).contains("ends in its pixels"));
    let as_long_as_a_raw_palette = [&[0, 0, 2][..], &[0; 9], &[9, 0, 9, 0, 24, 0], &[200; 30]].concat();
    assert!(refusal(as_long_as_a_raw_palette).contains("ends in its pixels"));
}

pub const FONT: &str = "STARTFONT 2.1\nFONT_ASCENT 2\nFONT_DESCENT 1\nCHARS 3\n\
    STARTCHAR j\nENCODING 106\nDWIDTH 2 0\nBBX 1 2 0 -1\nBITMAP\n80\n80\nENDCHAR\n\
    STARTCHAR unused\nENCODING -1\nDWIDTH 9 0\nBBX 0 0 0 0\nBITMAP\nENDCHAR\n\
    STARTCHAR T\nENCODING 84\nDWIDTH 4 0\nBBX 3 2 0 0\nBITMAP\nE0\n40\nENDCHAR\nENDFONT\n";

#[test]
fn a_bdf_font_has_its_glyphs_on_one_baseline_with_their_own_widths() {
    let picture = flawless(format!("\u{feff}{}", FONT.replace('\n', "\r").replace(' ', "\t")));
    assert!(picture.characters().eq(['T', 'j']));
    let lit = |frame| {
        picture
            .frame(frame)
            .unwrap()
            .iter()
            .map(|&index| if index == 0 { '.' } else { '#' })
            .collect::<String>()
    };
    assert_eq!((lit(0), lit(1)), ("###..#......".into(), "....#...#...".into()));
    assert_eq!(TextStyle::coloured(&picture.to_font().unwrap()).measure("Tj"), (6, 3).into());
    assert!(
        refusal(FONT.replace("40\n", "")).starts_with("line 25, column 1: this glyph has 1 of its 2 rows")
    );
    assert!(refusal(FONT.replace("DWIDTH 4", "DWIDTH 9000")).contains("8192 pixels a side"));
}

#[test]
fn a_bmp_has_the_alpha_of_its_masks() {
    let masks = [0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000_u32];
    for (length, compression) in [(40, 6), (56, 3), (124, 3), (124, 0)] {
        let start = 14 + length.max(56);
        let fields = [0, 0, start, length, 2, 1, 32 << 16 | 1, compression, 0, 0, 0, 0, 0];
        let mut file =
            [b"BM", fields.map(u32::to_le_bytes).as_flattened(), masks.map(u32::to_le_bytes).as_flattened()]
                .concat();
        file.resize(start as usize, 0);
        file.extend([0, 0, 255, 255, 9, 9, 9, 0]);
        assert_eq!(rgba(&flawless(file)), [RED, CLEAR], "{length} {compression}");
    }
}

#[test]
fn an_animated_pngs_hidden_default_image_is_passed_over() {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_animated(1, 0).and_then(|()| encoder.set_sep_def_img(true)).unwrap();
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data([RED, RED].as_flattened()).unwrap();
    writer.set_frame_dimension(1, 1).and_then(|()| writer.set_frame_position(1, 0)).unwrap();
    writer.write_image_data(&BLUE).and_then(|()| writer.finish()).unwrap();
    assert_eq!(rgba(&flawless(file)), [CLEAR, BLUE]);
}

#[test]
fn a_known_format_that_is_not_read_is_named() {
    for (file, name) in [
        (&b"gimp xcf v011\0"[..], "XCF"),
        (b"\0\0\x01\0\x01\0\x10\x10\0\0\x01\0\x20\0\x68\x04\0\0\x16\0\0\0", "icon"),
        (b"P3\n1 1\n255\n1 2 3\n", "Netpbm"),
        (b"<?xml version='1.0'?><svg/>", "SVG"),
        (b"#define a_width 8\nstatic char a_bits[] = {0};", "XBM"),
        (maps::TMX.as_bytes(), "a map"),
    ] {
        assert!(refusal(file).contains(name), "{}", refusal(file));
    }
}
