//! Drawing text.
//!
//! The shadow and the outline are the same glyphs, moved or grown, in passes of their own so that they
//! never cover a neighbouring letter.

use wide::{bytemuck, u8x16};

use super::Canvas;
use super::block::{Block, Source};
use super::halo::Reach;
use super::text_style::{Align, Colouring, TextStyle};
use crate::assets::Glyph;
use crate::lanes::{LANE_NUMBERS, LANES, NO_LANES, coloured, first_half, first_lanes, run_at};
use crate::{Flip, Font, Point, Rect, Size};

/// The size of the built-in font's glyphs, and the colour that they have of their own.
const CELL: Size = Size::new(8, 8);
const OWN_COLOUR: u8 = 15;
/// The built-in font's placeholder.
const HOLLOW_BOX: [u8; 8] = [0x7f, 0x41, 0x41, 0x41, 0x41, 0x41, 0x7f, 0x00];
const BLANK: &[u8; 8] = &[0; 8];
/// Two of its glyphs side by side, and the bit of a row that lights each of their pixels.
const PAIR: Size = Size::new(16, 8);
const BIT_OF_LANE: u8x16 = u8x16::from_array([1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128]);

/// One pass over the text.
#[derive(Clone, Copy)]
struct Layer<'a> {
    colouring: Colouring<'a>,
    font_height: i32,
    scale: i32,
    offset: i32,
    margin: i32,
}

impl<'a> Layer<'a> {
    /// How one row of a glyph is coloured: never in bands.
    fn colouring_of(&self, row: i32) -> Colouring<'a> {
        let Colouring::Rows(bands) = self.colouring else { return self.colouring };
        let band = row as u64 * bands.len() as u64 / self.font_height as u64;
        bands.get(band as usize).map_or(Colouring::Own, |&colour| Colouring::Solid(colour))
    }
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
        let mut pen = at;
        // Two glyphs fill a run, so each waits for the next.
        let mut waiting = None;
        for character in text.chars() {
            match (character, waiting.take()) {
                ('\r', left) => waiting = left,
                ('\n', left) => {
                    self.stamp_bits([left.unwrap_or(BLANK), BLANK], pen, colour);
                    pen = Point::new(at.x, pen.y.saturating_add(CELL.height));
                }
                (_, None) => waiting = Some(builtin_bits(character)),
                (_, Some(left)) => {
                    self.stamp_bits([left, builtin_bits(character)], pen, colour);
                    pen.x = pen.x.saturating_add(PAIR.width);
                }
            }
        }
        if let Some(left) = waiting {
            self.stamp_bits([left, BLANK], pen, colour);
        }
    }

    /// Draws two glyphs of the built-in font side by side.
    fn stamp_bits(&mut self, glyphs: [&[u8; 8]; 2], top_left: Point, colour: u8) {
        let Some(block) = self.block(PAIR.width, PAIR.into(), top_left, Flip::None) else { return };
        let rows: u8x16 = bytemuck::cast([*glyphs[0], *glyphs[1]]);
        let columns = LANE_NUMBERS + u8x16::splat((block.from.offset % LANES) as u8);
        // A lane that is clipped has no bit, and so is never lit.
        let bits = BIT_OF_LANE.shuffle_zeroing(columns) & first_lanes(block.width.into());
        let mut row_of_lane = (columns & u8x16::splat(8)) + u8x16::splat(block.cut_top as u8);
        let colour = u8x16::splat(colour);
        let pixels = self.pixmap.with_slack_mut();
        let mut offset = block.to.offset;
        for _ in 0..usize::from(block.height) {
            let unlit = (rows.shuffle_zeroing(row_of_lane) & bits).simd_eq(NO_LANES);
            if let Some(under) = run_at(pixels, offset) {
                *under = unlit.select(u8x16::from_array(*under), colour).to_array();
            }
            row_of_lane += u8x16::splat(1);
            offset += usize::from(block.to.stride);
        }
    }

    fn styled_text(&mut self, text: &str, at: Point, style: &TextStyle) {
        let font_height = style.font.height();
        let scale = style.scale;
        let margin = style.outline.is_some().into();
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
        let mut rest = Some(text);
        let mut y = i64::from(at.y);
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
                if character != '\r' {
                    self.glyph(style.font.glyph(character), x, y, layer);
                }
                x += style.advance(character);
            }
            y += i64::from(style.line_height());
        }
    }

    fn glyph(&mut self, glyph: Glyph, x: i64, y: i64, layer: Layer) {
        let (x, y) = (x + i64::from(layer.offset), y + i64::from(layer.offset));
        let (Ok(left), Ok(top), 1) = (i32::try_from(x), i32::try_from(y), layer.scale) else {
            return self.glyph_of_squares(glyph, x, y, layer);
        };
        let top_left = Point::new(left, top);
        match (glyph, layer.colouring) {
            (Glyph::Bits(rows), Colouring::Solid(colour)) if layer.margin == 0 => {
                self.stamp_bits([rows, BLANK], top_left, colour);
            }
            (Glyph::Bits(rows), _) => {
                self.stamp(Source { pixels: &pixels_of(rows), size: CELL, opaque: false }, top_left, layer);
            }
            (Glyph::Picture(picture), _) => {
                self.stamp(Source { opaque: false, ..picture.into() }, top_left, layer)
            }
            (Glyph::Placeholder(..), _) => self.glyph_of_squares(glyph, x, y, layer),
            (Glyph::Blank(_), _) => {}
        }
    }

    /// Draws a glyph at its own size.
    fn stamp(&mut self, source: Source, top_left: Point, layer: Layer) {
        if let (Colouring::Solid(colour), 1) = (layer.colouring, layer.margin) {
            return self.halo(source, top_left, Flip::None, Reach::SidesAndCorners, colour);
        }
        let Some(block) = self.block(source.size.width, source.size.into(), top_left, Flip::None) else {
            return;
        };
        let target = self.pixmap.with_slack_mut();
        let height = if matches!(layer.colouring, Colouring::Rows(_)) { 1 } else { block.height };
        let mut row = 0;
        while row < block.height {
            let band = Block { height, from: block.from.moved(0, row), to: block.to.moved(0, row), ..block };
            match layer.colouring_of((block.cut_top + row).into()) {
                Colouring::Solid(colour) => band.silhouette(source, target, colour),
                Colouring::Tinted(table) => band.tint_afresh(source, target, table),
                Colouring::Own | Colouring::Rows(_) => band.plain(source, target),
            }
            row += height;
        }
    }

    /// Draws a glyph at any scale, with a rectangle for each run of one colour.
    fn glyph_of_squares(&mut self, glyph: Glyph, x: i64, y: i64, layer: Layer) {
        let Layer { scale, margin, .. } = layer;
        let size = glyph.size();
        let reach = self.visible().grown(margin);
        let showing = |corner: i64, from: i32, to: i32, length: i32| {
            let pixel = |edge: i32| (i64::from(edge) - corner).max(0).min((length * scale).into()) as i32;
            pixel(from) / scale..(pixel(to) + scale - 1) / scale
        };
        let columns = showing(x, reach.x, reach.right(), size.width);
        for row in showing(y, reach.y, reach.bottom(), size.height) {
            let colouring = layer.colouring_of(row);
            let mut column = columns.start;
            while column < columns.end {
                let first = column;
                let own = glyph.pixel(column, row);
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

#[inline(always)]
fn builtin_bits(character: char) -> &'static [u8; 8] {
    match Font::builtin_glyph(character) {
        Glyph::Bits(rows) => rows,
        Glyph::Placeholder(..) => &HOLLOW_BOX,
        Glyph::Picture(_) | Glyph::Blank(_) => BLANK,
    }
}

/// A glyph of the built-in font as a picture, with slack.
fn pixels_of(rows: &[u8; 8]) -> [u8; 64 + LANES] {
    let mut pixels = [0; 64 + LANES];
    for (&row, line) in rows.iter().zip(pixels.as_chunks_mut().0) {
        *line = first_half(coloured(u8x16::splat(row) & BIT_OF_LANE) & u8x16::splat(OWN_COLOUR));
    }
    pixels
}
