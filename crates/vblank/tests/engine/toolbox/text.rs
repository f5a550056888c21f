use vblank::{Align, Canvas, Font, Pixmap, Remap, Sheet, Size, TextStyle};

use super::{assert_draws, seeds};

/// A three-row font: a two-coloured L, and an I with clear columns at its sides.
fn font() -> Font {
    let strip = Pixmap::from_text("6 3 3\n. 0\na 1\nb 2\na...a.\na...a.\nbbb.a.").unwrap();
    Font::from_sheet(&Sheet::grid(&strip, (3, 3)).unwrap(), "LI").unwrap()
}

fn written(text: &str) -> Canvas {
    let mut canvas = Canvas::new((40, 24)).unwrap();
    canvas.text(text, (0, 0), 7);
    canvas
}

#[test]
fn the_built_in_font_reads_left_to_right() {
    let rows =
        ["7777777.", ".77...7.", ".77.7...", ".7777...", ".77.7...", ".77.....", "7777....", "........"];
    assert_draws(&rows, |canvas| canvas.text("F", (0, 0), 7));
}

#[test]
fn the_built_in_font_has_what_it_promises() {
    let (blank, placeholder) = (written(""), written("猫"));
    assert_ne!(blank, placeholder);
    let promised = ('!'..='~').chain('¡'..='ÿ').chain('─'..='▟').chain("←↑→↓◄▲►▼♥♦♣♠★♪•■…€✓“’—".chars());
    let narrow = Font::builtin().proportional(1, 3);
    for character in promised.filter(|&character| character != '\u{ad}') {
        let shown = written(&character.to_string());
        assert!(Font::builtin().has(character) && narrow.has(character), "{character}");
        assert!(shown != blank && shown != placeholder, "{character}");
    }
}

#[test]
fn plain_text_is_the_plainest_style() {
    let mut styled = written("");
    styled.text_with("a\té\r\n猫\n╬", (0, 0), TextStyle::new(7));
    assert_eq!(styled, written("a\té\r\n猫\n╬"));
}

#[test]
fn a_sheet_font_keeps_or_changes_its_colours() {
    let (font, swap) = (font(), Remap::from_fn(|colour| colour ^ 3));
    let own = TextStyle::coloured(&font);
    assert_draws(&["1...1.", "1...1.", "222.1."], |canvas| canvas.text_with("Li", (0, 0), own));
    assert_draws(&["9..", "9..", "999"], |canvas| canvas.text_with("L", (0, 0), own.colour(9)));
    assert_draws(&["2..", "2..", "111"], |canvas| canvas.text_with("L", (0, 0), own.tint(&swap)));
    assert_draws(&["4..", "5..", "666"], |canvas| canvas.text_with("L", (0, 0), own.gradient(&[4, 5, 6])));
}

#[test]
fn a_proportional_font_closes_up() {
    let font = font().proportional(1, 2);
    let style = TextStyle::coloured(&font);
    assert_draws(&["1.1......1", "1.1......1", "1.222....1"], |canvas| {
        canvas.text_with("IL I", (0, 0), style)
    });
    assert_eq!(style.measure("IL I"), Size::new(10, 3));
    assert_eq!(style.scale(2).spacing(1, 4).measure("IL\n"), Size::new(11, 16));
    assert_eq!(style.measure(""), Size::new(0, 3));
}

#[test]
fn a_missing_character_shows_a_box_or_the_font_s_own_placeholder() {
    assert_draws(&["11.", "11.", "..."], |canvas| {
        canvas.text_with("?", (0, 0), TextStyle::coloured(&font()))
    });
    let own = Font::from_pixmaps([('\u{fffd}', Pixmap::from_fn((2, 1), |_, _| 5).unwrap())]).unwrap();
    assert_draws(&["55..55"], |canvas| canvas.text_with("? ?", (0, 0), TextStyle::coloured(&own)));
    assert!(!own.has('?'));
}

#[test]
fn each_line_is_aligned_by_itself() {
    let font = Font::from_pixmaps([('x', Pixmap::from_fn((1, 1), |_, _| 1).unwrap())]).unwrap();
    let draw = |align| {
        let style = TextStyle::coloured(&font).align(align);
        move |canvas: &mut Canvas| canvas.text_with("xxxx\nxx", (4, 0), style)
    };
    assert_draws(&["....1111", "....11.."], draw(Align::Left));
    assert_draws(&["..1111..", "...11..."], draw(Align::Centre));
    assert_draws(&["1111....", "..11...."], draw(Align::Right));
    let typing = TextStyle::coloured(&font).align(Align::Centre).reveal(6);
    assert_draws(&["..1111..", "...1...."], |canvas| canvas.text_with("xxxx\nxx", (4, 0), typing));
}

#[test]
fn shadow_and_outline_lie_under_every_letter() {
    let font = font().proportional(0, 2);
    let style = TextStyle::coloured(&font);
    assert_draws(&["11...", "118..", "1222.", ".8888"], |canvas| {
        canvas.text_with("IL", (0, 0), style.shadow(8))
    });
    let outlined = ["7777.", "71178", "71178", "71178", "77778", ".8888"];
    assert_draws(&outlined, |canvas| canvas.text_with("II", (1, 1), style.shadow(8).outline(7)));
}

#[test]
fn wrapping_breaks_at_spaces_and_else_within_words() {
    let lines = |text| TextStyle::new(1).wrap(40).lines(text).collect::<Vec<_>>();
    assert_eq!(lines("ab cd ef"), ["ab cd", "ef"]);
    assert_eq!(lines("abcde   f"), ["abcde", "f"]);
    assert_eq!(lines("a éééééééz"), ["a", "ééééé", "ééz"]);
    assert_eq!(lines("abcde \n\n  f"), ["abcde", "", "  f"]);
    assert_eq!(lines("ab c\u{a0}de"), ["ab", "c\u{a0}de"]);
}

#[test]
fn wrapping_loses_no_letter_and_overruns_no_width() {
    let font = Font::builtin().proportional(1, 3);
    for (seed, mut rng) in seeds(1000) {
        let text: String = (0..rng.range(0..60))
            .map(|_| *rng.pick(&['i', 'W', 'é', '猫', ' ', ' ', '\n']).unwrap())
            .collect();
        let width = rng.range(-2..70);
        let plain = TextStyle::new(1).font(&font);
        let lines: Vec<_> = plain.wrap(width).lines(&text).collect();
        assert!(
            lines.iter().all(|line| plain.measure(line).width <= width || line.chars().count() < 2),
            "seed {seed}"
        );
        assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""), "seed {seed}");
        assert_eq!(plain.wrap(width).measure(&text).height, 8 * lines.len() as i32);
    }
}

#[test]
fn a_bad_font_is_refused_with_the_cause() {
    let sheet = Sheet::grid(&Pixmap::new((4, 2)).unwrap(), (2, 2)).unwrap();
    let cause = |characters| Font::from_sheet(&sheet, characters).unwrap_err().to_string();
    assert_eq!(cause("abc"), "the font has 3 characters but only 2 frames");
    assert_eq!(cause("aa"), "the font has two glyphs for 'a'");
    assert_eq!(cause(""), "a font needs a glyph");
}

#[test]
fn a_blank_glyph_is_a_space_in_a_proportional_font() {
    let glyph = |colour| Pixmap::from_fn((4, 2), |x, _| if x == 1 { colour } else { 0 }).unwrap();
    let font = Font::from_pixmaps([('I', glyph(1)), ('\u{3000}', glyph(0))]).unwrap().proportional(0, 2);
    let style = TextStyle::coloured(&font);
    assert_draws(&["1..1", "1..1"], |canvas| canvas.text_with("I\u{3000}I", (0, 0), style));
    assert!(Font::builtin().proportional(1, 3).has('\u{ad}'));
}

#[test]
fn a_carriage_return_by_itself_shows_nothing_in_a_style_either() {
    let mut styled = written("");
    styled.text_with("a\rb\r", (0, 0), TextStyle::new(7));
    assert!(styled == written("a\rb\r") && styled == written("ab"));
    let spaced = TextStyle::new(7).spacing(3, 0);
    assert_eq!(spaced.measure("a\rb\r"), spaced.measure("ab"));
}
