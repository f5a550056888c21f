//! Reads a tile map from text: a legend, a blank line, then the rows.

use super::tile_map::Tile;
use super::{Sheet, TileMap};
use crate::{Error, Size};

/// A line without the white space round it.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    number: usize,
    indent: usize,
}

impl Line<'_> {
    /// Places an error at the line's character `place`, counted from 0.
    fn blame(self, place: usize, error: Error) -> Error {
        error.at(self.number, self.indent + place + 1)
    }

    fn refuse<T>(self, place: usize, cause: impl Into<String>) -> Result<T, Error> {
        Err(self.blame(place, Error::new(cause)))
    }
}

impl TileMap {
    /// Reads a map whose tiles are the frames of `sheet`, which must all be one size.
    ///
    /// The text is a legend, a blank line, then one row of symbols for each row of tiles. A legend line is
    /// a symbol (any one character but white space) followed by:
    ///
    /// | Words | Meaning |
    /// |---|---|
    /// | `3` | It shows frame 3 of the sheet, counted from 0 |
    /// | `4 5 6 5` | It shows these frames in turn, for the sheet's period each |
    /// | `every 150` | Each frame lasts 150 ms instead |
    /// | `solid` | It is solid |
    /// | `empty` | It shows nothing: a marker to [`find`](Self::find) |
    ///
    /// `.` is empty unless the legend says otherwise. Indentation is ignored, and so are legend lines that
    /// start with `//`. A map is refused, with the line and column, if its rows differ in length or it
    /// passes [`MAX_SIDE`](Self::MAX_SIDE) or [`MAX_SYMBOLS`](Self::MAX_SYMBOLS).
    pub fn from_text(text: &str, sheet: &Sheet) -> Result<Self, Error> {
        let mut map =
            Self { sheet: sheet.clone(), legend: Vec::new(), size: Size::default(), cells: Vec::new() };
        if let Some(odd) = sheet.frames().iter().position(|frame| frame.pixmap().size() != map.tile_size()) {
            return Err(Error::new(format!("tiles must be one size, but frame {odd} differs from frame 0")));
        }
        let lines = text.strip_prefix('\u{feff}').unwrap_or(text).lines().zip(1..).map(|(text, number)| {
            Line { text: text.trim_ascii(), number, indent: text.len() - text.trim_ascii_start().len() }
        });
        let mut lines = lines.skip_while(|line| line.text.is_empty() || line.text.starts_with("//"));
        let mut last = 1;
        for line in lines.by_ref().take_while(|line| !line.text.is_empty()) {
            last = line.number;
            if !line.text.starts_with("//") {
                map.read_symbol(line)?;
            }
        }
        if map.code_of('.').is_err() {
            map.legend.push(Tile { symbol: '.', frames: Vec::new(), period: 0, solid: false });
        }
        for line in lines.filter(|line| !line.text.is_empty()) {
            map.read_row(line)?;
        }
        if map.cells.is_empty() {
            return Err(
                Error::new("the map has no rows: they follow the legend, after a blank line").at(last, 1)
            );
        }
        Ok(map)
    }

    fn read_symbol(&mut self, line: Line) -> Result<(), Error> {
        let mut characters = line.text.chars();
        let symbol = characters.next().unwrap_or('.');
        let description = characters.as_str();
        if !description.starts_with([' ', '\t']) {
            let cause = "expected a symbol, a space and its frames, as in '# 0 solid', or a blank line before the rows";
            return line.refuse(1, cause);
        }
        if self.code_of(symbol).is_ok() {
            return line.refuse(0, format!("the symbol '{symbol}' is in the legend twice"));
        }
        let others = self.legend.iter().filter(|tile| tile.symbol != '.').count();
        if symbol != '.' && others + 1 == Self::MAX_SYMBOLS {
            return line
                .refuse(0, format!("a legend has at most {} symbols, counting '.'", Self::MAX_SYMBOLS));
        }
        let mut tile = Tile { symbol, frames: Vec::new(), period: self.sheet.period(), solid: false };
        let (frames, mut empty_at) = (self.sheet.frames().len(), None);
        // Every word before a refused one is ASCII, so bytes count as columns.
        let mut words = description
            .split([' ', '\t'])
            .scan(1, |next, word| Some((std::mem::replace(next, *next + word.len() + 1), word)))
            .filter(|(_, word)| !word.is_empty());
        while let Some((place, word)) = words.next() {
            match (word, word.parse::<u32>()) {
                ("solid", _) => tile.solid = true,
                ("empty", _) => empty_at = Some(place),
                ("every", _) => match words.next().and_then(|(_, millis)| millis.parse().ok()) {
                    Some(millis) => tile.period = millis,
                    None => return line.refuse(place, "'every' needs a whole number of milliseconds"),
                },
                (_, Ok(frame)) if (frame as usize) < frames => tile.frames.push(frame),
                (_, Ok(frame)) => {
                    return line.refuse(
                        place,
                        format!("there is no frame {frame}: the sheet has 0 to {}", frames - 1),
                    );
                }
                _ => return line.refuse(place, "expected a frame number, 'solid', 'empty' or 'every'"),
            }
        }
        if let Some(place) = empty_at.filter(|_| !tile.frames.is_empty()) {
            return line.refuse(place, "an empty tile cannot have frames");
        }
        self.legend.push(tile);
        Ok(())
    }

    fn read_row(&mut self, line: Line) -> Result<(), Error> {
        let (tile, limit) = (self.tile_size(), Self::MAX_SIDE);
        if self.size.height == limit / tile.height {
            return line
                .refuse(0, format!("a map is at most {limit} pixels high: {} rows", self.size.height));
        }
        let mut length = 0;
        for symbol in line.text.chars() {
            if length == limit / tile.width {
                return line.refuse(
                    length as usize,
                    format!("a map is at most {limit} pixels wide: {length} tiles"),
                );
            }
            self.cells.push(self.code_of(symbol).map_err(|error| line.blame(length as usize, error))?);
            length += 1;
        }
        let Size { width, height } = self.size;
        if height > 0 && length != width {
            let cause = format!("this row has {length} tiles, but the first has {width}");
            return line.refuse(length.min(width) as usize, cause);
        }
        self.size = Size::new(length, height + 1);
        Ok(())
    }
}
