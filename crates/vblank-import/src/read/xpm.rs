//! XPM. Versions 2 and 3 have the same lines, bare or quoted. Version 1 spreads them over `#define`s and
//! two arrays, and is rewritten as version 3. A pixel's index is the place of its colour in the table.

use std::collections::HashMap;

use vblank::text_steps::{Block, Line, Reading};
use vblank::{Error, Point};

use super::xpm_colour;
use crate::limits::Shape;
use crate::{Picture, reduce};

pub(super) fn read(block: &Block, reading: &mut Reading) -> Result<Picture, Error> {
    let header = block.header(reading)?;
    if header.symbol_length == 0 {
        return Err(block.error(0, "there must be 1 or more characters for each pixel"));
    }
    let mut entries = Vec::new();
    let mut places = HashMap::new();
    for (number, line) in block.lines.iter().enumerate().skip(1).take(header.colours) {
        let symbol_end = line.text.char_indices().nth(header.symbol_length).map_or(0, |(end, _)| end);
        let (symbol, definition) = line.text.split_at(symbol_end);
        let cause = |cause| format!("colour {number} of {}: {cause}", header.colours);
        places.insert(symbol, entries.len() as u32);
        entries.push(xpm_colour::parse(definition).map_err(|fault| block.error(number, &cause(fault)))?);
    }
    let rows_end = 1 + header.colours + header.height;
    let without_extensions;
    let rows = if block.lines.get(rows_end).is_some_and(|line| line.text.starts_with("XPMEXT")) {
        without_extensions = Block { name: block.name, lines: block.lines[..rows_end].to_vec(), fault: None };
        &without_extensions
    } else {
        block
    };
    let pixels = rows.pixels(header, reading, |symbol| places.get(symbol).copied())?;

    let shape = Shape::new(header.width, header.height, 1)?;
    let mut losses = Vec::new();
    let mut picture = if entries.len() <= 256 {
        reduce::from_entries(shape, pixels.iter().map(|&place| place as u8).collect(), &entries, &mut losses)
    } else {
        let pixels: Vec<_> = pixels.into_iter().map(|place| entries[place as usize]).collect();
        reduce::from_rgba(shape, &pixels, &mut losses)
    };
    reading.warnings.extend(losses.iter().map(|loss| block.error(0, loss.cause())));
    picture.marks.hotspots.extend(hotspot(&block.lines[0].text));
    Ok(picture)
}

fn hotspot(header: &str) -> Option<Point> {
    let mut numbers = header.split_whitespace().skip(4).map(|word| word.parse::<i16>().ok().map(i32::from));
    Some((numbers.next()??, numbers.next()??).into())
}

/// Replaces each `NAME_colors` and `NAME_pixels` with one block called `NAME`.
pub(super) fn merge_version_1<'a>(text: &'a str, blocks: Vec<Block<'a>>) -> Vec<Block<'a>> {
    let mut defines = HashMap::new();
    for (number, line) in (1..).zip(text.lines()) {
        let mut words = line.trim_start().strip_prefix('#').unwrap_or("").split_whitespace();
        if let (Some("define"), Some(name), Some(value)) = (words.next(), words.next(), words.next()) {
            // No number that matters is longer, and each picture gets a copy.
            defines.insert(name, (&value[..value.floor_char_boundary(20)], number));
        }
    }
    let mut tables = HashMap::new();
    let mut merged = Vec::new();
    for block in blocks {
        let stem = |suffix| {
            let stem = block.name?.strip_suffix(suffix)?;
            defines.get(&*format!("{stem}_format")).map(|&(_, line)| (stem, line))
        };
        if let Some((stem, _)) = stem("_colors") {
            tables.insert(stem, block);
        } else if let Some((stem, line)) = stem("_pixels") {
            let define = |key| defines.get(&*format!("{stem}_{key}")).map(|&(value, _)| value).ok_or(key);
            let header: Result<Vec<_>, _> =
                ["width", "height", "ncolors", "chars_per_pixel"].into_iter().map(define).collect();
            let parts =
                header.and_then(|header| Ok((header.join(" "), tables.remove(stem).ok_or("colors")?)));
            merged.push(match parts {
                Ok((header, table)) => {
                    let header = Line { text: header.into(), line, column: 1, follows_without_comma: false };
                    Block { name: Some(stem), ..version_3(header, table, block) }
                }
                Err(key) => {
                    let fault =
                        block.error(0, &format!("this XPM1 picture has no `_{key}` before its pixels"));
                    Block { fault: Some(fault), ..Block::default() }
                }
            });
        } else {
            merged.push(block);
        }
    }
    merged
}

fn version_3<'a>(header: Line<'a>, table: Block<'a>, rows: Block<'a>) -> Block<'a> {
    let colours = table.lines.as_chunks().0.iter().map(|[symbol, colour]| Line {
        text: format!("{} c {}", symbol.text, colour.text).into(),
        ..symbol.clone()
    });
    let lines = [header].into_iter().chain(colours).chain(rows.lines).collect();
    Block { name: None, lines, fault: table.fault.or(rows.fault) }
}
