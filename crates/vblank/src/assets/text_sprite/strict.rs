//! The strict reader for one sprite in bare lines. Nearly every program links it, so it is kept small.

use crate::{Error, Pixmap};

impl Pixmap {
    /// Reads a sprite written as text: a line `width height colours`, a line `symbol index` for each colour,
    /// then a row of symbols for each row of pixels.
    ///
    /// A symbol is any one character, even a space. Empty lines are skipped. An error gives the line,
    /// the column and the cause.
    ///
    /// ```
    /// let ship = vblank::Pixmap::from_text("
    /// 5 2 3
    /// . 0
    /// o 11
    /// = 7
    /// ..o..
    /// =====
    /// ")?;
    /// assert_eq!(ship.get((2, 0)), Some(11));
    /// # Ok::<(), vblank::Error>(())
    /// ```
    pub fn from_text(text: &str) -> Result<Self, Error> {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let mut lines = Lines { rest: text, number: 0 };

        let header = lines.expect("the line `width height colours`")?;
        let mut fields = header.split_ascii_whitespace().map(|field| field.parse::<i32>().ok());
        let (Some(Some(width)), Some(Some(height)), Some(Some(colours @ 1..=256))) =
            (fields.next(), fields.next(), fields.next())
        else {
            return Err(
                Error::new("expected `width height colours`, with 1 to 256 colours").at(lines.number, 1)
            );
        };
        let mut pixmap = Self::new((width, height)).map_err(|error| error.at(lines.number, 1))?;

        let mut legend: Vec<(char, u8)> = Vec::new();
        for _ in 0..colours {
            let mut line = lines.expect("a colour line")?.chars();
            let symbol = line.next().unwrap_or(' ');
            let Ok(index @ 0..=255) = line.as_str().trim_ascii().parse::<i32>() else {
                return Err(Error::new("expected a symbol, then an index from 0 to 255").at(lines.number, 2));
            };
            if legend.iter().any(|&(known, _)| known == symbol) {
                return Err(
                    Error::new(format!("the symbol '{symbol}' has two colour lines")).at(lines.number, 1)
                );
            }
            legend.push((symbol, index as u8));
        }

        for y in 0..height {
            let mut symbols = lines.expect("a row of pixels")?.chars();
            for (x, pixel) in pixmap.row_mut(y).iter_mut().enumerate() {
                let fault = |cause| Error::new(cause).at(lines.number, x + 1);
                let symbol =
                    symbols.next().ok_or_else(|| fault(format!("the row has {x} of {width} pixels")))?;
                let entry = legend.iter().find(|&&(known, _)| known == symbol);
                *pixel = entry.ok_or_else(|| fault(format!("the symbol '{symbol}' has no colour line")))?.1;
            }
            if !symbols.as_str().trim_ascii().is_empty() {
                let cause = format!("the row is longer than {width} pixels");
                return Err(Error::new(cause).at(lines.number, width as usize + 1));
            }
        }
        while let Some(line) = lines.next() {
            if !line.trim_ascii().is_empty() {
                return Err(Error::new(format!("there are more than {height} rows")).at(lines.number, 1));
            }
        }
        Ok(pixmap)
    }
}

/// The lines that are not empty, and the number of the last one taken.
struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

impl<'a> Lines<'a> {
    fn next(&mut self) -> Option<&'a str> {
        while !self.rest.is_empty() {
            let end =
                self.rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(self.rest.len());
            let (line, rest) = self.rest.split_at_checked(end)?;
            self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
            self.number += 1;
            if !line.is_empty() {
                return Some(line);
            }
        }
        None
    }

    fn expect(&mut self, what: &str) -> Result<&'a str, Error> {
        self.next().ok_or_else(|| Error::new(format!("the text ends before {what}")).at(self.number + 1, 1))
    }
}
