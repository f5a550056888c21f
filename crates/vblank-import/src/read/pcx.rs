//! PCX. The `pcx` crate reads the header and undoes the run-length coding; the planes and the three places
//! where a palette may be are dealt with here, since its own reader ignores a one-bit file's colours.

use std::io::Read;

use pcx::low_level::rle::Decompressor;
use pcx::low_level::{Header, PALETTE_START};
use vblank::{Error, Palette, Rgb};

use super::{Format, damaged};
use crate::limits::Shape;
use crate::{Picture, reduce};

const HEADER_LENGTH: usize = 128;
const PLANES_OFFSET: usize = 65;

pub(super) fn read(file: &[u8], warnings: &mut Vec<Error>) -> Result<Picture, Error> {
    let (head, mut data) = file
        .split_first_chunk::<HEADER_LENGTH>()
        .ok_or_else(|| damaged(Format::Pcx, "it ends in its header"))?;
    let mut head = *head;
    let planes = usize::from(head[PLANES_OFFSET]);
    if (planes, head[3]) == (4, 8) {
        // The crate refuses a plane of alpha, though nothing else in the header differs.
        head[PLANES_OFFSET] = 3;
    }
    let header = Header::load(&mut &head[..]).map_err(|error| damaged(Format::Pcx, error))?;
    let shape = Shape::new(header.size.0.into(), header.size.1.into(), 1)?;
    let bits = usize::from(header.bit_depth);
    let lane = usize::from(header.lane_length);
    let is_true_colour = bits * planes > 8;

    let mut indices = Vec::new();
    let mut colours = Vec::new();
    let mut runs = Decompressor::new(data);
    let source: &mut dyn Read = if header.is_compressed { &mut runs } else { &mut data };
    let mut row = Vec::new();
    for y in 1..=shape.height {
        row.clear();
        // An error here is the end of the data, and the length of the row tells of that.
        _ = source.take((planes * lane) as u64).read_to_end(&mut row);
        // Some writers leave out the padding of the last row.
        if row.len() < (planes - 1) * lane + usize::from(header.lane_proper_length()) {
            return Err(damaged(Format::Pcx, format!("its pixels end in row {y} of {}", shape.height)));
        }
        let sample =
            |plane: usize, x: usize| (row[plane * lane + x * bits / 8] << (x * bits % 8)) >> (8 - bits);
        for x in 0..shape.width {
            if is_true_colour {
                colours.push([0, 1, 2, 3].map(|plane| if plane < planes { sample(plane, x) } else { 255 }));
            } else {
                indices.push((0..planes).map(|plane| sample(plane, x) << plane).sum());
            }
        }
    }
    if is_true_colour {
        return Ok(reduce::from_rgba(shape, &colours, warnings));
    }
    let after_pixels = if header.is_compressed { runs.finish() } else { data };
    let palette = if bits == 8 { trailing_palette(after_pixels, warnings) } else { header_palette(&header) };
    Ok(Picture::indexed(shape, indices, palette.into(), None))
}

fn colours(triples: &[[u8; 3]]) -> Vec<Rgb> {
    triples.iter().map(|&[red, green, blue]| Rgb::new(red, green, blue)).collect()
}

fn header_palette(header: &Header) -> Vec<Rgb> {
    let count = 1 << (header.bit_depth * header.number_of_color_planes);
    match &header.palette[..count] {
        entries if entries.iter().any(|&entry| entry != [0; 3]) => colours(entries),
        [_, _] => colours(&[[0; 3], [255; 3]]),
        _ => Palette::vga().colours()[..count].to_vec(),
    }
}

/// It ends the file, unless padding was added after it.
fn trailing_palette(after_pixels: &[u8], warnings: &mut Vec<Error>) -> Vec<Rgb> {
    let places = [after_pixels.first_chunk::<769>(), after_pixels.last_chunk()];
    if let Some(marked) = places.into_iter().rev().flatten().find(|chunk| chunk[0] == PALETTE_START) {
        return colours(marked[1..].as_chunks().0);
    }
    warnings.push(Error::new("this PCX file has no palette: its indices are shown as greys"));
    (0..=255).map(|level| Rgb::new(level, level, level)).collect()
}
