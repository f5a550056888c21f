//! A tile layer's numbers, in every encoding: elements, CSV, an array, and base64 with or without compression.

use std::io::Read;

use base64::Engine;
use vblank::{Error, Point, Rect};

use super::node::Node;
use crate::linked::Links;
use crate::linked::json::Record;

/// The parts of a layer that hold tiles, each with its cells: its chunks, or else the whole of it.
pub(super) fn parts<'a>(layer: &Node<'a>) -> Result<Vec<(Rect, Node<'a>)>, Error> {
    let holder = holder_of(layer);
    let chunks = holder.children(&["chunk"], "chunks");
    let area = |chunk: &Node| {
        Ok::<_, Error>(Rect::new(chunk.int("x")?, chunk.int("y")?, chunk.int("width")?, chunk.int("height")?))
    };
    chunks.map(|chunk| Ok((area(&chunk)?, chunk))).collect()
}

/// What says how the tiles are encoded.
fn holder_of<'a>(layer: &Node<'a>) -> Node<'a> {
    match layer {
        Node::Xml(_) => layer.child("data").unwrap_or_else(|| layer.clone()),
        Node::Json(_) => layer.clone(),
    }
}

/// Hands `lay` each cell that has a tile, with its global number and flips.
pub(super) fn for_each_tile(
    layer: &Node,
    is_infinite: bool,
    links: &mut Links,
    mut lay: impl FnMut(&mut Links, Point, u32) -> Result<(), Error>,
) -> Result<(), Error> {
    let holder = holder_of(layer);
    let mut parts = parts(layer)?;
    if parts.is_empty() && !is_infinite && layer.child("data").is_some() {
        parts.push((Rect::new(0, 0, layer.int("width")?, layer.int("height")?), holder.clone()));
    }
    for (area, part) in parts.into_iter().filter(|(area, _)| !area.is_empty()) {
        let count = (area.width as usize).saturating_mul(area.height as usize);
        links.reserve(count.saturating_mul(8)).map_err(|error| part.place(error))?;
        let numbers = numbers(&holder, &part, count).map_err(|error| part.place(error))?;
        if numbers.len() != count {
            let found = if numbers.len() < count { numbers.len().to_string() } else { "more".to_owned() };
            return part.refuse(format!(
                "{}x{} cells need {count} tiles, but there are {found}",
                area.width, area.height
            ));
        }
        for (place, number) in (0..).zip(numbers).filter(|&(_, number)| number != 0) {
            lay(links, area.top_left() + Point::new(place % area.width, place / area.width), number)?;
        }
    }
    Ok(())
}

/// At most one more than `count`.
fn numbers(holder: &Node, part: &Node, count: usize) -> Result<Vec<u32>, Error> {
    let content = match part {
        Node::Xml(_) => part.content().unwrap_or_default(),
        Node::Json(object) => {
            let data = object.need("data")?;
            match data.inside() {
                Some(list) => return from_list(list, count),
                None => data.scalar().unwrap_or_default(),
            }
        }
    };
    match holder.text("encoding").as_deref() {
        Some("csv") => from_list(&content, count),
        Some("base64") => {
            let bytes = unpack(
                &from_base64(&content)?,
                &holder.text("compression").unwrap_or_default(),
                4 * (count + 1),
            )?;
            Ok(bytes.as_chunks().0.iter().map(|&number| u32::from_le_bytes(number)).collect())
        }
        None | Some("") => {
            let number = |tile: Node| Ok(tile.number_or("gid", 0.0)? as u32);
            part.children(&["tile"], "").take(count + 1).map(number).collect()
        }
        Some(other) => Err(Error::new(format!("the encoding `{other}` is not one of Tiled's"))),
    }
}

fn from_list(list: &str, count: usize) -> Result<Vec<u32>, Error> {
    let words = list.split(|gap: char| gap == ',' || gap.is_whitespace()).filter(|word| !word.is_empty());
    let number = |(place, word): (usize, &str)| {
        let cause = || {
            format!("tile {} of this layer is {}, not a number", place + 1, vblank::text_steps::excerpt(word))
        };
        word.parse().map_err(|_| Error::new(cause()))
    };
    words.take(count + 1).enumerate().map(number).collect()
}

pub(super) fn from_base64(text: &str) -> Result<Vec<u8>, Error> {
    let digits: String = text.split_whitespace().collect();
    let bytes = base64::engine::general_purpose::STANDARD_NO_PAD.decode(digits.trim_end_matches('='));
    bytes.map_err(|error| Error::new(format!("this is not valid base64: {error}")))
}

/// Never gives more than `limit`, however much the data holds.
fn unpack(data: &[u8], compression: &str, limit: usize) -> Result<Vec<u8>, Error> {
    let damaged =
        |error: &dyn std::fmt::Display| Error::new(format!("this {compression} data is damaged: {error}"));
    let source: Box<dyn Read> = match compression {
        "" => Box::new(data),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(data)),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(data)),
        "zstd" => {
            // The decoder fills its window before it gives anything, so that must be in proportion too.
            let window = (2 * limit as u64).max(8 << 20);
            let decoder = ruzstd::decoding::StreamingDecoder::new_with_max_window_size(data, window);
            Box::new(decoder.map_err(|error| damaged(&error))?)
        }
        other => return Err(Error::new(format!("the compression `{other}` is not one of Tiled's"))),
    };
    let mut bytes = Vec::new();
    source.take(limit as u64).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
