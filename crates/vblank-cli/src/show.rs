//! `vblank show`. A character is about twice as tall as it is wide, so each holds two rows of pixels: the
//! half block `▀` in one colour over a background of another. Without colour, it is a shade of ASCII.

use std::env;
use std::fmt::Write;

use vblank::Rgb;
use vblank_import::{Format, Picture};

use crate::info::summary;
use crate::source::Loaded;

const MOST_FRAMES: usize = 64;
const MOST_COLUMNS: usize = 1 << 20;
const MOST_ROWS: usize = 200;
const GAP: usize = 2;

pub fn preview(loaded: &Loaded, plain: bool) -> String {
    let plain = plain || env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let columns = terminal_columns();
    if loaded.format == Format::Palette {
        let swatch = |&colour| cell(Some(colour), Some(colour), plain).repeat(3);
        let rows =
            loaded.colours.chunks(16).map(|row| row.iter().map(swatch).collect::<String>() + line_end(plain));
        return crate::info::text(loaded) + &rows.collect::<String>();
    }
    let each = |(number, picture)| summary(number, picture) + &frames(picture, columns, plain);
    loaded.pictures.iter().enumerate().map(each).collect::<Vec<_>>().join("\n")
}

pub fn terminal_columns() -> usize {
    let columns = env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    columns.unwrap_or(80).clamp(1, MOST_COLUMNS)
}

fn line_end(plain: bool) -> &'static str {
    if plain { "\n" } else { "\x1b[0m\n" }
}

/// As many frames side by side as fit, reduced by a whole factor if even one does not.
fn frames(picture: &Picture, columns: usize, plain: bool) -> String {
    let (width, height) = (picture.size().width as usize, picture.size().height as usize);
    let step = width.div_ceil(columns).max(height.div_ceil(MOST_ROWS));
    let frames: Vec<_> = picture.pixels().chunks_exact(width * height).take(MOST_FRAMES).collect();
    let colour = |frame: &[u8], x: usize, y: usize| {
        let index = frame.get(y * width + x).copied().filter(|&index| Some(index) != picture.key())?;
        Some(picture.colours()[usize::from(index)])
    };
    let mut text = String::new();
    for (number, shelf) in frames.chunks((columns + GAP) / (width.div_ceil(step) + GAP)).enumerate() {
        text += if number == 0 { "" } else { "\n" };
        for y in (0..height).step_by(2 * step) {
            let row = |frame: &&[u8]| -> String {
                let xs = (0..width).step_by(step);
                xs.map(|x| cell(colour(frame, x, y), colour(frame, x, y + step), plain)).collect()
            };
            text += &shelf.iter().map(row).collect::<Vec<_>>().join(&cell(None, None, plain).repeat(GAP));
            text += line_end(plain);
        }
    }
    if step > 1 {
        _ = writeln!(text, "(reduced to 1/{step}; set COLUMNS for more room)");
    }
    if picture.frame_count() > MOST_FRAMES {
        _ = writeln!(text, "(the first {MOST_FRAMES} frames; see --frame)");
    }
    text
}

fn cell(upper: Option<Rgb>, lower: Option<Rgb>, plain: bool) -> String {
    let ink = |layer: u8, Rgb { r, g, b }| format!("{layer};2;{r};{g};{b}");
    match (upper, lower) {
        (None, None) => if plain { " " } else { "\x1b[0m " }.to_owned(),
        (Some(Rgb { r, g, b }), _) | (_, Some(Rgb { r, g, b })) if plain => {
            let light = (3 * usize::from(r) + 6 * usize::from(g) + usize::from(b)) / 10;
            char::from(b".:-=+*#@"[light / 32]).to_string()
        }
        (Some(upper), Some(lower)) => format!("\x1b[{};{}m▀", ink(38, upper), ink(48, lower)),
        (Some(upper), None) => format!("\x1b[0;{}m▀", ink(38, upper)),
        (None, Some(lower)) => format!("\x1b[0;{}m▄", ink(38, lower)),
    }
}
