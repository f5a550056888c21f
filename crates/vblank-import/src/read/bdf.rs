//! BDF fonts: a frame for each glyph, all on one baseline, in the VGA's white.

use std::collections::BTreeMap;

use vblank::text_steps::excerpt;
use vblank::{Error, Palette, Rect, Sheet};

use crate::Picture;
use crate::limits::Shape;

const INK: u8 = 15;

#[derive(Default)]
struct Glyph<'a> {
    advance: Option<i32>,
    /// Counted from the pen on the baseline, with y downwards.
    area: Rect,
    rows: Vec<&'a [u8]>,
}

/// The first `N` numbers after a line's keyword.
fn numbers<const N: usize>(line: &str) -> Result<[i32; N], Error> {
    let values: Vec<i32> = line
        .split_whitespace()
        .skip(1)
        .take(N)
        .map_while(|word| word.parse::<i16>().ok())
        .map(i32::from)
        .collect();
    values.try_into().map_err(|_| Error::new(format!("expected {N} whole numbers in {}", excerpt(line))))
}

#[derive(Default)]
struct Reader<'a> {
    glyphs: BTreeMap<char, Glyph<'a>>,
    glyph: Glyph<'a>,
    character: Option<char>,
    is_in_bitmap: bool,
    advance: Option<i32>,
    ascent: i32,
    descent: i32,
    registry: &'a str,
    encoding: &'a str,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a str) -> Result<(), Error> {
        let (keyword, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let value = value.trim().trim_matches('"');
        match keyword {
            "COMMENT" | "" => {}
            "ENDCHAR" => return self.end_glyph(),
            _ if self.is_in_bitmap => {
                let is_row = line.bytes().all(|digit| digit.is_ascii_hexdigit());
                if !is_row || self.glyph.rows.len() >= self.glyph.area.height.max(0) as usize {
                    let height = self.glyph.area.height;
                    return Err(Error::new(format!(
                        "expected {height} rows of hex digits and ENDCHAR, found {}",
                        excerpt(line)
                    )));
                }
                self.glyph.rows.push(line.as_bytes());
            }
            "FONT_ASCENT" => [self.ascent] = numbers(line)?,
            "FONT_DESCENT" => [self.descent] = numbers(line)?,
            "CHARSET_REGISTRY" => self.registry = value,
            "CHARSET_ENCODING" => self.encoding = value,
            // Before the first glyph, a width is the default for all.
            "STARTCHAR" => self.advance = self.advance.or(self.glyph.advance.take()),
            "ENCODING" => self.character = value.parse().ok().and_then(char::from_u32),
            "DWIDTH" => self.glyph.advance = Some(numbers::<1>(line)?[0]),
            "BBX" => {
                let [width, height, left, bottom] = numbers(line)?;
                self.glyph.area = Rect::new(left, -bottom - height, width, height);
            }
            "BITMAP" => self.is_in_bitmap = true,
            _ => {}
        }
        Ok(())
    }

    fn end_glyph(&mut self) -> Result<(), Error> {
        let glyph = std::mem::take(&mut self.glyph);
        self.is_in_bitmap = false;
        let rows = glyph.rows.len() as i32;
        let height = glyph.area.height;
        if rows < height && glyph.area.width > 0 {
            return Err(Error::new(format!("this glyph has {rows} of its {height} rows")));
        }
        if let Some(character) = self.character.take() {
            self.glyphs.entry(character).or_insert(glyph);
        }
        if self.glyphs.len() > Sheet::MAX_FRAMES {
            return Err(Error::new(format!("a font has at most {} glyphs", Sheet::MAX_FRAMES)));
        }
        Ok(())
    }

    /// From the pen to the next, widened to hold any ink that overhangs.
    fn cell(&self, glyph: &Glyph) -> Rect {
        let advance = glyph.advance.or(self.advance).unwrap_or(0);
        let line = Rect::new(0, -self.ascent, advance.max(1), (self.ascent + self.descent).max(1));
        line.union(glyph.area)
    }
}

pub(super) fn read(text: &str, warnings: &mut Vec<Error>) -> Result<Picture, Error> {
    let mut reader = Reader::default();
    let mut last = (1, "");
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        reader.read_line(line).map_err(|error| error.at(number, 1))?;
        last = (number, line);
        if line == "ENDFONT" {
            break;
        }
    }
    if last.1 != "ENDFONT" {
        warnings.push(Error::new("the font is cut short: it has no ENDFONT").at(last.0, 1));
    }
    let charset = format!("{}-{}", reader.registry, reader.encoding).to_uppercase();
    let is_unicode = matches!(&*charset, "-" | "ISO8859-1") || charset.starts_with("ISO10646");
    if !is_unicode && reader.glyphs.keys().any(|character| !character.is_ascii()) {
        warnings.push(Error::new(format!(
            "the font is in {}, but its codes are taken as Unicode",
            excerpt(&charset)
        )));
    }

    let cells = reader.glyphs.values().map(|glyph| reader.cell(glyph));
    let frame =
        cells.reduce(Rect::union).ok_or_else(|| Error::new("this font has no glyphs").at(last.0, 1))?;
    let shape = Shape::new(frame.width as usize, frame.height as usize, reader.glyphs.len())?;
    let mut pixels = vec![0; shape.pixels()];
    let mut glyphs = Vec::new();
    for ((&character, glyph), pixels) in
        reader.glyphs.iter().zip(pixels.chunks_exact_mut(shape.frame_pixels()))
    {
        let corner = glyph.area.top_left() - frame.top_left();
        for (y, row) in (corner.y..).zip(&glyph.rows) {
            for x in (0..glyph.area.width.max(0) as usize).filter(|&x| is_set(row, x)) {
                pixels[y as usize * shape.width + corner.x as usize + x] = INK;
            }
        }
        let cell = reader.cell(glyph);
        glyphs.push((character, cell.x - frame.x..cell.right() - frame.x));
    }
    let mut picture = Picture::indexed(shape, pixels, Palette::vga().colours()[..16].into(), Some(0));
    picture.marks.glyphs = glyphs;
    Ok(picture)
}

fn is_set(row: &[u8], x: usize) -> bool {
    let digit = row.get(x / 4).and_then(|&digit| char::from(digit).to_digit(16));
    digit.is_some_and(|digit| digit & 8 >> (x % 4) != 0)
}
