//! TGA: indexed, grey or true colour, plain or run-length coded. The `image` crate's reader gives neither the
//! indices nor 16-bit colour, which DOS paint programs wrote.

use vblank::Error;

use super::{Format, damaged};
use crate::limits::Shape;
use crate::picture::Rgba;
use crate::{Picture, reduce};

const RUN_LENGTH_CODED: u8 = 8;
const INDEXED: u8 = 1;
const GREY: u8 = 3;
const RIGHT_TO_LEFT: u8 = 0x10;
const TOP_DOWN: u8 = 0x20;

pub(super) fn read(file: &[u8], warnings: &mut Vec<Error>) -> Result<Picture, Error> {
    let cut_short = |part: &str| damaged(Format::Tga, format!("it ends in its {part}"));
    let (header, mut rest) = file.split_first_chunk::<18>().ok_or_else(|| cut_short("header"))?;
    let word = |offset: usize| usize::from(u16::from_le_bytes([header[offset], header[offset + 1]]));
    let shape = Shape::new(word(12), word(14), 1)?;
    let kind = header[2];
    let descriptor = header[17];
    let [entry_bytes, pixel_bytes] = [header[7], header[16]].map(|bits| usize::from(bits.div_ceil(8)));
    let table_length = if header[1] == 0 { 0 } else { word(5) * entry_bytes };
    rest.split_off(..usize::from(header[0])).ok_or_else(|| cut_short("header"))?;
    let table = rest.split_off(..table_length).ok_or_else(|| cut_short("palette"))?;
    let mut samples = unpack(rest, kind & RUN_LENGTH_CODED != 0, pixel_bytes, shape.pixels())
        .ok_or_else(|| cut_short("pixels"))?;
    turn_upright(&mut samples, pixel_bytes, shape.width, descriptor);

    let to_colours = |samples: &[u8], bytes: usize| {
        // The top bit of 16 is alpha only if the header says so.
        let has_alpha = !has_no_alpha(file) && (bytes == 4 || descriptor & 0x0F != 0);
        let mut colours: Vec<Rgba> =
            samples.chunks_exact(bytes).map(|sample| colour(sample, has_alpha)).collect();
        reduce::ignore_unused_alpha(&mut colours);
        colours
    };
    let pixels: Vec<Rgba> = match (kind & !RUN_LENGTH_CODED, pixel_bytes) {
        (INDEXED, _) => {
            let mut entries = vec![[0, 0, 0, 255]; word(3)];
            entries.extend(to_colours(table, entry_bytes));
            if pixel_bytes == 1 {
                entries.truncate(256);
                return Ok(reduce::from_entries(shape, samples, &entries, warnings));
            }
            let entry =
                |&index| entries.get(usize::from(u16::from_le_bytes(index))).copied().unwrap_or_default();
            samples.as_chunks().0.iter().map(entry).collect()
        }
        (GREY, 1) => samples.iter().map(|&grey| [grey, grey, grey, 255]).collect(),
        (GREY, _) => samples.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect(),
        _ => to_colours(&samples, pixel_bytes),
    };
    Ok(reduce::from_rgba(shape, &pixels, warnings))
}

fn unpack(mut data: &[u8], is_coded: bool, pixel_bytes: usize, pixels: usize) -> Option<Vec<u8>> {
    let length = pixels * pixel_bytes;
    if !is_coded {
        return data.get(..length).map(<[u8]>::to_vec);
    }
    let mut samples = Vec::new();
    while samples.len() < length {
        let code = *data.split_off_first()?;
        let count = usize::from(code & 0x7F) + 1;
        if code < 0x80 {
            samples.extend(data.split_off(..count * pixel_bytes)?);
        } else {
            samples.extend(std::iter::repeat_n(data.split_off(..pixel_bytes)?, count).flatten());
        }
    }
    samples.truncate(length);
    Some(samples)
}

fn turn_upright(samples: &mut [u8], pixel_bytes: usize, width: usize, descriptor: u8) {
    // Reversing a run and then each of its parts changes the order of the parts alone.
    let reverse_parts = |run: &mut [u8], part: usize| {
        run.reverse();
        run.chunks_exact_mut(part).for_each(<[u8]>::reverse);
    };
    if descriptor & TOP_DOWN == 0 {
        reverse_parts(samples, width * pixel_bytes);
    }
    if descriptor & RIGHT_TO_LEFT != 0 {
        samples.chunks_exact_mut(width * pixel_bytes).for_each(|row| reverse_parts(row, pixel_bytes));
    }
}

fn colour(sample: &[u8], has_alpha: bool) -> Rgba {
    let [red, green, blue, alpha] = match *sample {
        [low, high] => {
            let bits = u16::from_le_bytes([low, high]);
            let level = |shift: u16| (((bits >> shift & 31) * 255 + 15) / 31) as u8;
            [level(10), level(5), level(0), (high >> 7) * 255]
        }
        [blue, green, red] => [red, green, blue, 255],
        [blue, green, red, alpha] => [red, green, blue, alpha],
        _ => [0; 4],
    };
    [red, green, blue, if has_alpha { alpha } else { 255 }]
}

/// Whether the extension area of version 2 says that the spare bits are something else than alpha.
fn has_no_alpha(file: &[u8]) -> bool {
    const ATTRIBUTES_OFFSET: usize = 494;
    let attributes = || {
        let footer = file.strip_suffix(b"TRUEVISION-XFILE.\0")?.last_chunk::<8>()?;
        let area = u32::from_le_bytes(*footer.first_chunk()?) as usize;
        file.get(area..).filter(|_| area > 0)?.get(ATTRIBUTES_OFFSET)
    };
    matches!(attributes(), Some(0..=2))
}
