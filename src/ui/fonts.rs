//! The game's two typefaces, read from their pictures in `assets/fonts/`.

use std::sync::LazyLock;

use vblank::{Font, Pixmap};

const DISPLAY_SOURCE: &str = include_str!("../../assets/fonts/display.txt");

static TEXT: LazyLock<Font> = LazyLock::new(|| read(include_str!("../../assets/fonts/text.txt"), 9, 1));
static DISPLAY: LazyLock<Font> = LazyLock::new(|| read(DISPLAY_SOURCE, 12, 1));
static BANNER: LazyLock<Font> = LazyLock::new(|| read(DISPLAY_SOURCE, 12, 2));

/// The proportional face for running text: capitals 7 pixels high, lines 9. `*` is a star.
pub fn text_font() -> &'static Font {
    &TEXT
}

/// The slab-serif face for headings: capitals and digits only, 12 pixels high. `*` is a star.
pub fn display_font() -> &'static Font {
    &DISPLAY
}

/// The display face at twice the size, with its steps smoothed.
pub fn banner_font() -> &'static Font {
    &BANNER
}

/// Latin-1's letters from `À` on, without their accents.
const UNACCENTED: &[u8; 64] = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";

/// The faces have only ASCII, and a level's author may type accents, or a phone's curly quotes.
pub fn nearest_in_fonts(text: &str) -> String {
    let nearest = |character: char| match character {
        'À'..='ÿ' => UNACCENTED[character as usize - 'À' as usize].into(),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '–' | '—' => '-',
        '…' => '.',
        '\u{a0}' => ' ',
        _ => character,
    };
    text.chars().map(nearest).collect()
}

fn read(source: &str, height: i32, scale: i32) -> Font {
    let mut glyphs = vec![(' ', glyph(&[], (height / 3, height), scale))];
    let lines: Vec<&str> = source.lines().collect();
    for block in lines.split(|line| line.is_empty()).skip(1) {
        let Some((names, rows)) = block.split_first() else { continue };
        for (place, name) in names.bytes().step_by(2).enumerate() {
            let picture: Vec<&str> = rows.iter().filter_map(|row| row.split(' ').nth(place)).collect();
            glyphs.push((name.into(), glyph(&picture, (picture[0].len() as i32 + 1, height), scale)));
        }
    }
    Font::from_pixmaps(glyphs).unwrap_or_else(|error| panic!("assets/fonts: {error}"))
}

fn glyph(rows: &[&str], (width, height): (i32, i32), scale: i32) -> Pixmap {
    let at =
        |x: i32, y: i32| rows.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'#');
    let ink = |x: i32, y: i32| {
        let dx = x % 2 * 2 - 1;
        let dy = y % 2 * 2 - 1;
        let x = x / scale;
        let y = y / scale;
        // Enlarged, a quarter of an empty pixel is filled where it lies in the step of a slope.
        let step = at(x + dx, y) && at(x, y + dy) && !(at(x + dx, y - dy) && at(x - dx, y + dy));
        u8::from(at(x, y) || (scale > 1 && step))
    };
    Pixmap::from_fn((width * scale, height * scale), ink)
        .unwrap_or_else(|error| panic!("assets/fonts: {error}"))
}

#[test]
fn the_text_face_has_all_that_a_keyboard_types() {
    assert_eq!((' '..='~').find(|&character| !text_font().has(character)), None);
}
