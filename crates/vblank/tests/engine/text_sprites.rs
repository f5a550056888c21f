//! The forgiving reader, on each way that people write, save and break a text sprite.

use vblank::{Pixmap, Rng, TextSprites};

const BARE: &str = "3 2 3\n. 0\né 4\n# 15\n.é#\n#é.\n";
const IN_C: &str =
    "static char *tile[] = {\n\"3 2 3\",\n\". 0\",\n\"é 4\",\n\"# 15\",\n\".é#\",\n\"#é.\"\n};\n";
const PIXELS: [u8; 6] = [0, 4, 15, 15, 4, 0];

/// The pixels of each sprite, and the warnings followed by the errors.
fn read(file: impl AsRef<[u8]>) -> (Vec<Vec<u8>>, Vec<String>) {
    let found = TextSprites::read(file.as_ref());
    let pixels = found.sprites().iter().map(|sprite| sprite.pixmap().pixels().to_vec()).collect();
    (pixels, found.warnings().iter().chain(found.errors()).map(ToString::to_string).collect())
}

#[track_caller]
fn assert_flawless(file: impl AsRef<[u8]>, pixels: &[u8]) {
    assert_eq!(read(&file), (vec![pixels.to_vec()], vec![]), "{}", String::from_utf8_lossy(file.as_ref()));
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    for text in
        [BARE, IN_C].iter().flat_map(|text| ["\n", "\r\n", "\r", "\r\r\n"].map(|end| text.replace('\n', end)))
    {
        let marked = format!("\u{FEFF}{text}");
        for text in [&text, &marked] {
            assert_flawless(text, &PIXELS);
            assert_flawless(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), &PIXELS);
            assert_flawless(text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), &PIXELS);
        }
        assert_flawless(text.chars().map(|latin1| latin1 as u8).chain([0x1A]).collect::<Vec<_>>(), &PIXELS);
    }
}

#[test]
fn spacing_and_comments_change_nothing() {
    for text in [BARE, IN_C] {
        for end in [
            "\n\n",
            "  \n",
            "\n \t\n",
            "\n\t",
            "\n    ",
            " // a \"note\"\n",
            "\n/* 1 2 3\n4 5 6 */\n",
            "\n# a note\n",
        ] {
            assert_flawless(format!("{end}{}", text.replace('\n', end)), &PIXELS);
        }
        for gap in ["\t", "   ", "\u{A0}"] {
            assert_flawless(text.replace(' ', gap), &PIXELS);
        }
        assert_flawless(text.replace("é 4", "é4").replace("3 2 3", "3 2 3 2"), &PIXELS);
        assert_flawless(format!("My sprite\n\n{}", text.trim_end()), &PIXELS);
    }
    assert_flawless(IN_C.replace("\n\"", "\n“").replace('"', "”"), &PIXELS);
}

#[test]
fn symbols_that_look_like_other_things_are_symbols() {
    assert_flawless("5 2 2\n1 7\n  0\n1 1 1\n     \n", &[7, 0, 7, 0, 7, 0, 0, 0, 0, 0]);
    assert_flawless("2 3 2\n/ 1\n* 2\n/*\n//\n*/\n", &[1, 2, 1, 1, 2, 1]);
    assert_flawless(
        r#"char *a[] = {"4 1 4", "\\ 1", "\" 2", "\101 3", "/ 3", "\"\\" "\x41/"};"#,
        &[2, 1, 3, 3],
    );
}

#[test]
fn arrays_are_found_by_name_among_other_code() {
    let file = r#"#include "sprite.h"
        #define BRACE "{"
        /* char *old[] = {"1 1 1", "x 1", "x"}; */
        const char *words[] = {"one", "two 2"};
        int quote(void) { return printf("1 2 3") + '"'; }
        __attribute__((unused)) static xpm_row_t const first[ROWS + 2] =
            {(char *)"1 1 1", "x 1", "x", NULL};
        char *second[] = {"1 1 1", "x 2", "x",}"#;
    let found = TextSprites::read(file.as_bytes());
    assert_eq!(
        found.sprites().iter().map(|sprite| sprite.name()).collect::<Vec<_>>(),
        [Some("first"), Some("second")]
    );
    assert_eq!(read(file), (vec![vec![1], vec![2]], vec![]));
}

#[test]
fn ragged_rows_and_a_missing_comma_are_repaired_with_a_warning() {
    for (good, bad, pixels, warning) in [
        (".é#", ".é", [0, 4, 0, 15, 4, 0], "line 6, column 4: in `tile`, this row is shorter"),
        (".é#", ".é##", PIXELS, "line 6, column 5: in `tile`, this row is longer"),
        ("\n}", ",\n\"...\"}", PIXELS, "line 8, column 2: in `tile`, there are 3 rows"),
        (".é#\",", ".é#\"", PIXELS, "line 7, column 2: in `tile`, a comma is missing"),
    ] {
        let (sprites, problems) = read(IN_C.replace(good, bad));
        assert_eq!(sprites, [pixels]);
        assert!(matches!(&problems[..], [only] if only.starts_with(warning)), "{problems:?}");
    }
}

#[test]
fn a_blank_line_is_a_row_whose_spaces_an_editor_trimmed() {
    let (sprites, problems) = read("1 3 2\n  0\nx 5\nx\n\nx\n\n1 1 1\ny 6\ny\n");
    assert_eq!((sprites, problems.len()), (vec![vec![5, 0, 5], vec![6]], 1));
}

#[test]
fn a_broken_array_is_explained_and_hides_no_other() {
    for (good, bad, error) in [
        ("#é.", "#é?", "line 7, column 4: in `tile`, the symbol `?` is not"),
        ("é 4", "é 65535", "line 4, column 2: in `tile`, the colour index 65535 is above 255"),
        ("é 4", "é 0x4", "line 4, column 2: in `tile`, expected `symbol index`"),
        ("3 2 3", "3 5 3", "line 2, column 2: in `tile`, the header says 5 rows, but there are 2"),
        ("3 2 3", "3 2 2", "line 5, column 2: in `tile`, this looks like a colour line"),
        ("3 2 3", "3x2 3", "line 2, column 2: in `tile`, expected `width height colours`"),
        ("3 2 3", "0 2 3", "line 2, column 2: in `tile`, the width"),
        ("3 2 3", "8193 2 3", "line 2, column 2: in `tile`, 8193x2 is past the limit"),
        ("3 2 3", "8192 8192 3", "line 2, column 2: in `tile`, the file is past the limit of 64 million"),
        ("é 4\"", "é 4", "line 4, column 2: in `tile`, this string has no closing quote"),
        ("\"é 4\"", "colours[1]", "line 4, column 1: in `tile`, `colours` is a C expression"),
        (",\n\"#é.\"\n};", "", "line 2, column 2: in `tile`, the header says 2 rows, but there are 1"),
    ] {
        let (sprites, problems) = read(IN_C.replace(good, bad) + IN_C);
        assert_eq!(sprites, [PIXELS], "{bad}");
        assert!(matches!(&problems[..], [only] if only.starts_with(error)), "{problems:?}");
    }
}

#[test]
fn a_mistyped_bare_header_is_explained_and_hides_no_other() {
    let (sprites, problems) = read(BARE.replace("3 2 3", "3x2 3") + BARE);
    assert_eq!(sprites, [PIXELS]);
    assert!(problems[0].starts_with("line 1, column 1: expected `width height colours`"), "{problems:?}");
}

#[test]
fn what_the_strict_reader_takes_is_read_alike() {
    let alphabet: Vec<char> = " \t\u{a0}\u{3000}.#;!/*\"'{},012cx\\é".chars().collect();
    for seed in 0..3000 {
        let mut rng = Rng::new(seed);
        let [width, height] = [rng.range(1..7), rng.range(1..4)];
        let mut symbols: Vec<char> = (0..rng.range(1..5)).map(|_| *rng.pick(&alphabet).unwrap()).collect();
        symbols.sort_unstable();
        symbols.dedup();
        let sprites = [(); 2].map(|()| {
            let mut text = format!("{width} {height} {}\n", symbols.len());
            text.extend(symbols.iter().map(|symbol| format!("{symbol} {}\n", rng.range(0..20))));
            for _ in 0..height {
                text.extend((0..width).map(|_| rng.pick(&symbols).unwrap()));
                text.push('\n');
            }
            text
        });
        let found = TextSprites::read(sprites.concat().as_bytes());
        let read: Vec<_> = found.sprites().iter().map(|sprite| sprite.pixmap().clone()).collect();
        assert_eq!(read, sprites.each_ref().map(|text| Pixmap::from_text(text).unwrap()), "{sprites:?}");
        assert_eq!(found.warnings(), [], "{sprites:?}");
    }
}
