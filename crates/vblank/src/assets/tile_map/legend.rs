//! Reads a map that was typed: a legend, a blank line, then the rows.

use std::sync::Arc;

use super::tileset::no_such_frame;
use super::words::{Line, lines};
use super::{TileFlags, TileKind, TileLayer, TileMap};
use crate::{Error, Sheet, Size};

impl TileMap {
    pub(super) fn from_legend(text: &str, sheet: &Sheet) -> Result<Self, Error> {
        let tile_size = sheet.frames()[0].pixmap().size();
        if let Some(odd) = sheet.frames().iter().position(|frame| frame.pixmap().size() != tile_size) {
            return Err(Error::new(format!("tiles must be one size, but frame {odd} differs from frame 0")));
        }
        // The size is known only at the end, and an empty cell costs nothing.
        let mut map = Self::with_grid(sheet, (Self::MAX_SIDE, Self::MAX_SIDE), tile_size)?;
        map.add_layer(TileLayer::new(""))?;
        let mut lines = lines(text).skip_while(Line::says_nothing);
        let mut last = 1;
        for line in lines.by_ref().take_while(|line| !line.text.is_empty()) {
            last = line.number;
            if !line.says_nothing() {
                map.read_symbol(line)?;
            }
        }
        let mut size = Size::default();
        for line in lines.filter(|line| !line.text.is_empty()) {
            let length = map.read_row(line, size.height)?;
            if size.height > 0 && length != size.width {
                let cause = format!("this row has {length} tiles, but the first has {}", size.width);
                return line.refuse(length.min(size.width) as usize, cause);
            }
            size = Size::new(length, size.height + 1);
        }
        if size.height == 0 {
            let cause = "the map has no rows: they follow the legend, after a blank line";
            return Err(Error::new(cause).at(last, 1));
        }
        map.size = size;
        Arc::make_mut(&mut map.layers)[0].size = size;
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
        if self.number_of(symbol).is_some() {
            return line.refuse(0, format!("the symbol '{symbol}' is in the legend twice"));
        }
        let others = self.tileset.kinds().filter(|kind| kind.symbol != Some('.')).count();
        if symbol != '.' && others + 1 == Self::MAX_SYMBOLS {
            return line
                .refuse(0, format!("a legend has at most {} symbols, counting '.'", Self::MAX_SYMBOLS));
        }
        let mut kind = TileKind { symbol: Some(symbol), ..TileKind::default() };
        let mut period = self.sheet().period();
        let mut empty_at = None;
        // Every word before a refused one is ASCII, so bytes count as columns.
        let mut words = description
            .split([' ', '\t'])
            .scan(1, |next, word| Some((std::mem::replace(next, *next + word.len() + 1), word)))
            .filter(|(_, word)| !word.is_empty());
        while let Some((place, word)) = words.next() {
            match (word, word.parse::<u32>(), TileFlags::named(word)) {
                (_, _, Some(flag)) => kind.flags |= flag,
                ("empty", ..) => empty_at = Some(place),
                ("every", ..) => match words.next().and_then(|(_, millis)| millis.parse().ok()) {
                    Some(millis) => period = millis,
                    None => return line.refuse(place, "'every' needs a whole number of milliseconds"),
                },
                (_, Ok(frame), _) if (frame as usize) < self.sheet().frames().len() => {
                    kind.frames.push((frame, 0))
                }
                (_, Ok(frame), _) => return Err(line.blame(place, no_such_frame(frame, self.sheet()))),
                _ => {
                    let cause = "expected a frame number, 'solid', 'one-way', 'ladder', 'empty' or 'every'";
                    return line.refuse(place, cause);
                }
            }
        }
        if let Some(place) = empty_at.filter(|_| !kind.frames.is_empty()) {
            return line.refuse(place, "an empty tile cannot have frames");
        }
        kind.frames.iter_mut().for_each(|(_, millis)| *millis = period);
        self.add_kind(kind).map(drop)
    }

    /// Gives the row's length.
    fn read_row(&mut self, line: Line, y: i32) -> Result<i32, Error> {
        let tile = self.tile_size();
        let limit = Self::MAX_SIDE;
        if y == limit / tile.height {
            return line.refuse(0, format!("a map is at most {limit} pixels high: {y} rows"));
        }
        let mut length = 0;
        for symbol in line.text.chars() {
            if length == limit / tile.width {
                return line.refuse(
                    length as usize,
                    format!("a map is at most {limit} pixels wide: {length} tiles"),
                );
            }
            self.set((length, y), symbol).map_err(|error| line.blame(length as usize, error))?;
            length += 1;
        }
        Ok(length)
    }
}
