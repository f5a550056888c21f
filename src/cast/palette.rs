//! Reads the master palette while compiling, so that only its 768 bytes are downloaded and a slip in the
//! file stops the build.

use vblank::{Palette, Rgb};

static MASTER: Palette = read_gimp_palette(include_bytes!("../../assets/palette.gpl"));

/// The 256 colours of every picture in the game, laid out as [`ramps`](super::ramps) says.
pub fn palette() -> &'static Palette {
    &MASTER
}

/// A line that starts with a number is a colour: red, green, blue, then a name. Other lines are the header.
const fn read_gimp_palette(mut text: &[u8]) -> Palette {
    let mut colours = [Rgb::BLACK; 256];
    let mut count = 0;
    while let [first, ..] = text.trim_ascii_start() {
        text = text.trim_ascii_start();
        if first.is_ascii_digit() {
            assert!(count < colours.len(), "assets/palette.gpl has more than 256 colours");
            colours[count] = Rgb::new(take_level(&mut text), take_level(&mut text), take_level(&mut text));
            count += 1;
        }
        while let [byte, rest @ ..] = text {
            text = rest;
            if *byte == b'\n' {
                break;
            }
        }
    }
    assert!(count == colours.len(), "assets/palette.gpl has fewer than 256 colours");
    Palette::new(colours)
}

const fn take_level(text: &mut &[u8]) -> u8 {
    *text = text.trim_ascii_start();
    assert!(
        matches!(text, [b'0'..=b'9', ..]),
        "a colour in assets/palette.gpl lacks one of its three levels"
    );
    let mut level = 0;
    while let [digit @ b'0'..=b'9', rest @ ..] = *text {
        level = level * 10 + (*digit - b'0') as u32;
        assert!(level <= 255, "a level in assets/palette.gpl is over 255");
        *text = rest;
    }
    level as u8
}
