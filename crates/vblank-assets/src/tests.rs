//! Folders as makers fill them. That the code compiles and runs is checked by `tests/e2e/maker.test.js`.

use std::fs;

use vblank::{Palette, Rgb};
use vblank_import::{Output, Picture};

use crate::report::Report;

const DOT: &[u8] = b"1 1 1\nx 14\nx\n";

struct Outcome {
    source: String,
    palette: Palette,
    report: Report,
}

fn convert(test: &str, files: &[(&str, &[u8])]) -> Outcome {
    let root = std::env::temp_dir().join(format!("vblank-assets-{}-{test}", std::process::id()));
    // Not the shortest way there, since a build script may spell its path in any.
    let folder = root.join("in/../in");
    fs::create_dir_all(root.join("in")).unwrap();
    for (name, bytes) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), bytes).unwrap();
    }
    let mut report = Report::default();
    let source = fs::read_to_string(crate::generate(&folder, &root, &mut report).unwrap()).unwrap();
    let palette = crate::palette::choose(&crate::read::folder(&folder, &mut Report::default()), &mut report);
    fs::remove_dir_all(root).unwrap();
    Outcome { source, palette, report }
}

fn png(colours: &[Rgb]) -> Vec<u8> {
    let pixels = (0..=255).take(colours.len()).collect();
    let picture = Picture::new((colours.len() as i32, 1), pixels, colours, None).unwrap();
    picture.write(Output::Png).unwrap().bytes().to_vec()
}

#[test]
fn any_file_name_gives_a_legal_name() {
    let names = [
        ("Big Hen.TXT", "big_hen"),
        ("1up.txt", "_1up"),
        ("loop.txt", "loop_"),
        ("Über v1.2.1x1.50ms.txt", "über_v1_2"),
        ("gru\u{308}n.txt", "grün"),
        ("credits_screen.txt", "credits_screen"),
        ("a`<b>.txt", "a_b"),
        ("(!).txt", "unnamed"),
        ("colour.txt", "colour_picture"),
        ("coin.txt", "coin"),
        ("foes/bat.txt", "bat"),
    ];
    let mut files = names.map(|(file, _)| (file, DOT)).to_vec();
    files.extend([
        ("coin.tune", &b"1 c"[..]),
        ("_draft.png", b""),
        ("README.txt", b"Hello"),
        ("a.txt~", b""),
    ]);
    let Outcome { source, report, .. } = convert("names", &files);
    assert_eq!((report.errors, report.warnings), (vec![], vec![]));
    for name in names.map(|(_, name)| name).into_iter().chain(["coin_sound"]) {
        assert!(source.contains(&format!("pub fn {name}()")), "{name}");
    }
    assert!(!source.contains("`<b>"));
}

#[test]
fn every_bad_file_is_named_with_its_cause() {
    let faults: [(&str, &[u8], &str); 8] = [
        ("type.bdf", DOT, "not a BDF font"),
        ("cut.png", &png(&[Rgb::WHITE])[..40], "cut.png: "),
        ("hen.txt", b"1 1 1\nx 300\nx", "hen.txt:2:"),
        ("odd.2x2.txt", DOT, "does not divide"),
        ("song.tune", b"1 c j", "song.tune:1:5: "),
        ("cave.map", b"# 0 solid\n\n##", "its tiles are missing"),
        ("lost.tmx", b"<map", "lost.tmx"),
        ("twin.txt", DOT, "would both be `twin`"),
    ];
    let mut files = faults.map(|(name, bytes, _)| (name, bytes)).to_vec();
    files.extend([("twin.h", DOT), ("voice.ogg", b"")]);
    let report = convert("faults", &files).report;
    assert_eq!(report.errors.len(), faults.len(), "{:#?}", report.errors);
    for (name, _, cause) in faults {
        assert!(report.errors.iter().any(|error| error.contains(name) && error.contains(cause)), "{name}");
    }
    assert!(report.warnings.concat().contains("voice.ogg: this kind of file is not read"));
}

#[test]
fn without_a_palette_every_colour_is_kept_and_so_are_the_indices_in_use() {
    let colours: Vec<_> = (0..200).map(|level| Rgb::new(level, 3, 7)).chain([Rgb::BLACK]).collect();
    let files = [("a.png", &*png(&colours)), ("b.txt", b"1 1 1\nx 240\nx\n")];
    let Outcome { palette, report, .. } = convert("kept", &files);
    assert_eq!(report.warnings, [""; 0]);
    assert!(colours.iter().all(|colour| palette.colours()[1..].contains(colour)));
    for index in (0..32).chain([240]) {
        assert_eq!(palette.colours()[index], Palette::vga().colours()[index]);
    }
}

#[test]
fn colours_that_do_not_fit_are_warned_of_and_come_close() {
    let reds: Vec<_> = (0..=255).map(|level| Rgb::new(level, 3, 7)).collect();
    let blues: Vec<_> = (0..=255).map(|level| Rgb::new(3, 7, level)).collect();
    let Outcome { palette, report, .. } = convert("many", &[("a.png", &png(&reds)), ("b.png", &png(&blues))]);
    assert!(report.warnings.concat().contains("a.png: the palette lacks"));
    for colour in reds.into_iter().chain(blues) {
        let nearest = palette.colours()[usize::from(palette.nearest(colour))];
        assert!(
            colour.r.abs_diff(nearest.r).max(colour.b.abs_diff(nearest.b)) <= 8,
            "{colour:?} {nearest:?}"
        );
    }
}

#[test]
fn a_palette_file_keeps_its_indices_and_its_first_colour_stays_opaque() {
    let (first, second) = (Rgb::hex(0x102030), Rgb::hex(0xf0e0d0));
    let files = [("palette.hex", &b"102030\nf0e0d0\n"[..]), ("a.png", &png(&[second, first]))];
    let Outcome { palette, report, .. } = convert("own", &files);
    assert_eq!((report.errors, report.warnings), (vec![], vec![]));
    assert_eq!(palette.colours()[..2], [first, second]);
    assert!(palette.colours()[2..].contains(&first));
}

#[test]
fn a_map_is_read_as_notepad_saves_it() {
    let text = "\u{feff}é 0 solid\r\n\r\né.é\r\n";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let Outcome { source, report, .. } = convert("notepad", &[("cave.map", &wide), ("tiles.txt", DOT)]);
    assert_eq!(report.errors, [""; 0]);
    assert!(source.contains("pub fn cave()"));
}

#[test]
fn an_xpm_array_among_text_sprites_keeps_its_colours() {
    let file = br#"char *dot[] = {"1 1 1", "x 14", "x"}; char *gem[] = {"1 1 1 1", "x c #123456", "x"};"#;
    let Outcome { palette, report, .. } = convert("mixed", &[("both.h", file)]);
    assert_eq!((report.errors, report.warnings), (vec![], vec![]));
    assert_eq!(palette[255], Rgb::hex(0x123456));
}

#[test]
fn a_numbered_name_is_not_taken_from_its_owner() {
    let names = crate::names::distinct(["run", "Run", "sheet", "run 2"].into_iter(), &["sheet"]);
    assert_eq!(names, ["run", "run_3", "sheet_2", "run_2"]);
}

#[test]
fn classes_that_share_a_variant_are_warned_of_unless_they_are_alike() {
    let objects =
        ["big bat", "BigBat", "speed+", "speed-"].map(|class| format!(r#"<object type="{class}"/>"#));
    let map = format!(
        r#"<map width="1" height="1" tilewidth="1" tileheight="1"><objectgroup>{}</objectgroup></map>"#,
        objects.concat()
    );
    let warnings = convert("classes", &[("cave.tmx", map.as_bytes())]).report.warnings;
    assert!(
        matches!(&warnings[..], [only] if only.ends_with("`speed-` and `speed+` are both `Class::Speed`"))
    );
}

#[test]
fn the_picture_of_a_json_sheet_is_not_an_asset_of_its_own() {
    let sheet = br#"{"frames": [{"frame": {"w": 1, "h": 1}}], "meta": {"image": "hen.png"}}"#;
    let report = convert("sheet", &[("hen.json", sheet), ("hen.png", &png(&[Rgb::WHITE]))]).report;
    assert_eq!(report.errors, [""; 0]);
}
