//! Drawing text.
//!
//! Every opaque pixel of a glyph is a square on the canvas. The shadow and the outline are the same
//! squares, moved or grown, in passes of their own so that they never cover a neighbouring letter.

use super::Canvas;
use super::text_style::{Align, Colouring, TextStyle};
use crate::assets::Glyph;
use crate::{Font, Point, Rect};

/// One pass over the text.
#[derive(Clone, Copy)]
struct Layer<'a> {
    colouring: Colouring<'a>,
    font_height: i32,
    scale: i32,
    offset: i32,
    margin: i32,
}

impl Canvas {
    /// Writes `text` in the built-in 8x8 font, with its top left corner at `at`.
    /// A newline starts a new line.
    ///
    /// ```
    /// let mut canvas = vblank::Canvas::new((320, 200))?;
    /// canvas.text("SCORE 1200", (8, 8), 15);
    /// # Ok::<(), vblank::Error>(())
    /// ```
    pub fn text(&mut self, text: &str, at: impl Into<Point>, colour: u8) {
        self.plain_text(text, at.into(), colour);
    }

    /// Writes `text` in a style. The top of its first line is at `at.y`, and `at.x` is the left end, the
    /// middle or the right end of each line, as the style's [`Align`] says.
    pub fn text_with(&mut self, text: &str, at: impl Into<Point>, style: TextStyle) {
        self.styled_text(text, at.into(), &style);
    }

    /// Apart from the styles, so that a program with only plain text does not download them.
    fn plain_text(&mut self, text: &str, at: Point, colour: u8) {
        let layer =
            Layer { colouring: Colouring::Solid(colour), font_height: 8, scale: 1, offset: 0, margin: 0 };
        let (mut x, mut y) = (at.x.into(), at.y.into());
        for character in text.chars().filter(|&character| character != '\r') {
            if character == '\n' {
                (x, y) = (at.x.into(), y + 8);
            } else {
                self.glyph(Font::builtin().glyph(character), x, y, layer);
                x += 8;
            }
        }
    }

    fn styled_text(&mut self, text: &str, at: Point, style: &TextStyle) {
        let (font_height, scale, margin) = (style.font.height(), style.scale, style.outline.is_some().into());
        let face = Layer { colouring: style.colouring, font_height, scale, offset: 0, margin: 0 };
        for (colour, offset) in [(style.shadow, scale), (style.outline, 0)] {
            if let Some(colouring) = colour.map(Colouring::Solid) {
                self.text_layer(text, at, style, Layer { colouring, offset, margin, ..face });
            }
        }
        self.text_layer(text, at, style, face);
    }

    fn text_layer(&mut self, text: &str, at: Point, style: &TextStyle, layer: Layer) {
        let shown = text.char_indices().nth(style.revealed).map_or(text.len(), |(place, _)| place);
        let (mut rest, mut y) = (Some(text), i64::from(at.y));
        while let Some(remaining) = rest.filter(|_| y <= self.visible().bottom().into()) {
            let line;
            (line, rest) = style.first_line(remaining);
            let mut x = i64::from(at.x)
                - match style.align {
                    Align::Left => 0,
                    Align::Centre => style.width(line) / 2,
                    Align::Right => style.width(line),
                };
            let start = text.len() - remaining.len();
            for (_, character) in line.char_indices().take_while(|(place, _)| start + place < shown) {
                self.glyph(style.font.glyph(character), x, y, layer);
                x += style.advance(character);
            }
            y += i64::from(style.line_height());
        }
    }

    fn glyph(&mut self, glyph: Glyph, x: i64, y: i64, layer: Layer) {
        let Layer { scale, offset, margin, .. } = layer;
        let (x, y, size) = (x + i64::from(offset), y + i64::from(offset), glyph.size());
        let reach = self.visible().grown(margin);
        let showing = |corner: i64, from: i32, to: i32, length: i32| {
            let pixel = |edge: i32| (i64::from(edge) - corner).max(0).min((length * scale).into()) as i32;
            pixel(from) / scale..(pixel(to) + scale - 1) / scale
        };
        let columns = showing(x, reach.x, reach.right(), size.width);
        for row in showing(y, reach.y, reach.bottom(), size.height) {
            let colouring = match layer.colouring {
                Colouring::Rows(bands) => {
                    let band = row as u64 * bands.len() as u64 / layer.font_height as u64;
                    bands.get(band as usize).map_or(Colouring::Own, |&colour| Colouring::Solid(colour))
                }
                colouring => colouring,
            };
            let mut column = columns.start;
            while column < columns.end {
                let (first, own) = (column, glyph.pixel(column, row));
                column += 1;
                let colour = match (own, colouring) {
                    (0, _) => continue,
                    (_, Colouring::Solid(colour)) => colour,
                    (_, Colouring::Tinted(table)) => table.get(own),
                    _ => own,
                };
                while column < columns.end && glyph.pixel(column, row) == own {
                    column += 1;
                }
                let (left, top) = (x as i32 + first * scale - margin, y as i32 + row * scale - margin);
                let (width, height) = ((column - first) * scale + 2 * margin, scale + 2 * margin);
                self.fill_solid(Rect::new(left, top, width, height), colour);
            }
        }
    }
}
