use vblank_import::{Format, Import};

use crate::*;

fn one_pixel(definition: &str) -> String {
    format!("/* XPM */\nstatic char *dot[] = {{\n\"1 1 1 1\",\n\"a {definition}\",\n\"a\"}};")
}

pub const VERSION_1: &str = "#define flag_format 1\n#define flag_width 2\n#define flag_height 1\n\
    #define flag_ncolors 2\n#define flag_chars_per_pixel 2\n\
    static char *flag_colors[] = { \"  \", \"red\", \"\\ \", \"#00f\" };\n\
    static char *flag_pixels[] = { \"  \\ \" };\n";
pub const VERSION_2: &str = "! XPM2\n2 1 2 1\n! colours\n! c red\n  c blue\n! pixels\n! \n";
pub const VERSION_3: &str = r#"/* XPM */ const char *const flag[] = { /* values */ " 2 1 2 2 1 0 XPMEXT",
    "/* c red", "\\	c blue", "/*\\", "XPMEXT note", "XPMENDEXT" };"#;

#[test]
fn the_three_versions_agree() {
    for file in [VERSION_1, VERSION_2, VERSION_3] {
        assert_eq!(rgba(&flawless(file)), [RED, BLUE], "{file}");
        assert_eq!(Import::read(file.as_bytes()).format(), Some(Format::Xpm));
    }
    assert_eq!(flawless(VERSION_1).name(), Some("flag"));
    assert_eq!(flawless(VERSION_3).hotspot(), Some((1, 0).into()));
}

#[test]
fn colours_have_their_x11_values() {
    for (definition, colour) in [
        ("c green", GREEN),
        ("c GREY", [190, 190, 190, 255]),
        ("c Light  Slate grey m white", [0x77, 0x88, 0x99, 255]),
        ("c #f00", RED),
        ("c #123456789", [0x12, 0x45, 0x78, 255]),
        ("c #12ff34ff56ff", [0x12, 0x34, 0x56, 255]),
        ("c rgb:f/00/0000", RED),
        ("s c m black g4 white", WHITE),
        ("m white c black", BLACK),
        ("s background c none", CLEAR),
    ] {
        assert_eq!(rgba(&flawless(one_pixel(definition))), [colour], "{definition}");
    }
}

#[test]
fn a_bad_colour_is_named_with_its_line() {
    for (definition, cause) in
        [("c #12345", "5 hex digits"), ("c #sky", "not hexadecimal"), ("c bleu", "`bleu`")]
    {
        let message = refusal(one_pixel(definition));
        assert!(message.starts_with("line 4") && message.contains(cause), "{message}");
    }
}

#[test]
fn one_file_may_mix_both_dialects_and_their_backslashes() {
    let file = r#"char *a[] = {"2 1 2", "\\ 1", "\" 2", "\"\\"};
        char *broken[] = {"1 1 1 1", "a c bleu", "a"};
        char *b[] = {"2 1 2 1", "\ c red", "' c blue", "'\"};
        char *c[] = {"1 1 1", "\\ 3", "\\"};"#;
    let import = Import::read(file.as_bytes());
    let [a, b, c] = import.pictures() else { panic!("{:?}", import.errors()) };
    assert_eq!((a.pixels(), rgba(b), c.pixels()), (&[2, 1][..], vec![BLUE, RED], &[3][..]));
    assert_eq!(import.errors().len(), 1);
}

#[test]
fn every_way_of_saving_gives_the_same_pixels() {
    for file in [VERSION_1, VERSION_2, VERSION_3] {
        let utf16: Vec<u8> = format!("\u{FEFF}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts = ["\r\n", "\r", "\n\n", "\n/* é */\n"].map(|end| file.replace('\n', end).into_bytes());
        for saved in texts.into_iter().chain([utf16]) {
            assert_eq!(rgba(&flawless(&saved)), [RED, BLUE], "{}", String::from_utf8_lossy(&saved));
        }
    }
}
