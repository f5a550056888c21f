//! The course dialect: each colour line gives a one-character symbol its palette index.

use std::collections::BTreeMap;

use super::block::{Block, Header, Reading, course_colour, excerpt};
use crate::{Error, Pixmap};

/// Reads one sprite.
pub fn read_course(block: &Block, reading: &mut Reading) -> Result<Pixmap, Error> {
    block.read(reading, |block, reading| {
        let header = Header { symbol_length: 1, ..block.header(reading)? };
        let table = colour_table(block, header, reading)?;
        let mut ascii = [None; 128];
        for (&symbol, &index) in table.range(..'\u{80}') {
            ascii[symbol as usize] = Some(index);
        }
        let pixels = block.pixels(header, reading, |symbol| match symbol.as_bytes() {
            &[byte] => ascii[usize::from(byte)],
            _ => table.get(&symbol.chars().next()?).copied(),
        })?;
        Pixmap::from_pixels((header.width as i32, header.height as i32), pixels)
    })
}

fn colour_table(block: &Block, header: Header, reading: &mut Reading) -> Result<BTreeMap<char, u8>, Error> {
    let mut table = BTreeMap::new();
    let mut redefined = None;
    for number in 1..=header.colours {
        let text = &block.lines[number].text;
        let Some((symbol, index, _)) = course_colour(text) else {
            let colours = header.colours;
            let found = excerpt(text);
            let cause = format!("expected `symbol index` for colour {number} of {colours}, found {found}");
            return Err(block.error(number, &cause));
        };
        let Ok(index) = u8::try_from(index) else {
            return Err(block.error(number, &format!("the colour index {index} is above 255")));
        };
        if table.insert(symbol, index).is_some_and(|earlier| earlier != index) {
            redefined.get_or_insert(number);
        }
    }
    if let Some(number) = redefined {
        reading.warnings.push(block.error(number, "this symbol is defined twice: the later index is used"));
    }
    Ok(table)
}
