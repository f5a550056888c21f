//! Deluxe Paint's IFF pictures: PBM with a byte for each pixel, and ILBM with a plane for each bit.

use vblank::{Error, Point, Rgb};

use super::{Format, damaged};
use crate::limits::Shape;
use crate::picture::Rgba;
use crate::{ColourCycle, Picture, reduce};

const MASK_PLANE: u8 = 1;
const TRANSPARENT_COLOUR: u8 = 2;
const HOLD_AND_MODIFY: u16 = 0x800;
const HALF_BRIGHT: u16 = 0x80;

/// Each chunk's name and data. The last may be cut short.
fn chunks(file: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut rest = file.get(12..).unwrap_or_default();
    std::iter::from_fn(move || {
        let (name, length) = rest.split_off(..8)?.split_at(4);
        let length = u32::from_be_bytes(*length.first_chunk()?) as usize;
        let data = rest.split_off(..length.min(rest.len()))?;
        rest = rest.get(length % 2..).unwrap_or_default();
        Some((name, data))
    })
}

fn chunk<'a>(file: &'a [u8], wanted: &[u8]) -> Option<&'a [u8]> {
    chunks(file).find(|(name, _)| *name == wanted).map(|(_, data)| data)
}

fn word(data: &[u8], offset: usize) -> Option<u16> {
    Some(u16::from_be_bytes(*data.get(offset..)?.first_chunk()?))
}

fn colours(file: &[u8]) -> Vec<Rgb> {
    let triples = chunk(file, b"CMAP").unwrap_or_default().as_chunks().0;
    triples.iter().take(256).map(|&[red, green, blue]| Rgb::new(red, green, blue)).collect()
}

/// Deluxe Paint saves a palette as a picture with no planes.
pub(super) fn palette_alone(file: &[u8]) -> Option<Vec<Rgb>> {
    let has_planes = chunk(file, b"BMHD").is_some_and(|header| header.get(8) != Some(&0));
    Some(colours(file)).filter(|colours| !has_planes && !colours.is_empty())
}

pub(super) fn read(file: &[u8], warnings: &mut Vec<Error>) -> Result<Picture, Error> {
    let missing = |what: &str| damaged(Format::Lbm, format!("it has no {what}"));
    let header: &[u8; 20] =
        chunk(file, b"BMHD").and_then(<[u8]>::first_chunk).ok_or_else(|| missing("header"))?;
    let field = |offset| usize::from(word(header, offset).unwrap_or(0));
    let planes = usize::from(header[8]);
    let masking = header[9];
    let compression = header[10];
    let is_chunky = &file[8..12] == b"PBM ";
    if !matches!((is_chunky, planes, compression), (_, 1..=8, 0 | 1) | (false, 24 | 32, 0 | 1)) {
        let cause = format!("an LBM file with {planes} planes and compression {compression} cannot be read");
        return Err(Error::new(cause));
    }
    let body = Body {
        shape: Shape::new(field(0), field(2), 1)?,
        planes,
        is_chunky,
        has_mask: masking == MASK_PLANE && !is_chunky,
        is_packed: compression == 1,
        data: chunk(file, b"BODY").ok_or_else(|| missing("pixels"))?,
    };
    if chunks(file).any(|(name, _)| matches!(name, b"SHAM" | b"CTBL" | b"PCHG")) {
        warnings
            .push(Error::new("this LBM file changes its palette from row to row: only the first is used"));
    }
    let mode = chunk(file, b"CAMG").and_then(|data| word(data, 2)).unwrap_or(0);
    let mut palette = colours(file);
    if palette.is_empty() && planes <= 8 {
        let last = (1 << planes) - 1;
        palette = (0..=last).map(|index| Rgb::hex(index * 255 / last * 0x01_01_01)).collect();
    } else if mode & HALF_BRIGHT != 0 && planes == 6 {
        palette.resize(32, Rgb::BLACK);
        palette.extend_from_within(..);
        palette[32..]
            .iter_mut()
            .for_each(|colour| *colour = Rgb::new(colour.r / 2, colour.g / 2, colour.b / 2));
    }
    let is_ham = mode & HOLD_AND_MODIFY != 0 && matches!(planes, 5..=8);
    let mut picture = if is_ham || planes > 8 {
        reduce::from_rgba(body.shape, &body.true_colours(&palette)?, warnings)
    } else {
        let key = u8::try_from(field(12)).ok().filter(|_| masking == TRANSPARENT_COLOUR);
        let mut picture = body.indexed(&palette, key, warnings)?;
        picture.marks.cycles = cycles(file, is_chunky);
        picture
    };
    let signed = |data, offset| word(data, offset).map(|word| i32::from(word.cast_signed()));
    let grab = chunk(file, b"GRAB").and_then(|data| Some(Point::new(signed(data, 0)?, signed(data, 2)?)));
    picture.marks.hotspots.extend(grab);
    Ok(picture)
}

fn cycles(file: &[u8], is_chunky: bool) -> Vec<ColourCycle> {
    const ACTIVE: u16 = 1;
    const REVERSED: u16 = 2;
    /// Deluxe Paint's rate for a range that stands still.
    const STILL: u16 = 36;
    let ranges = chunks(file).filter(|(name, _)| *name == b"CRNG").take(256);
    let ranges = ranges.filter_map(|(_, data)| Some((word(data, 2)?, word(data, 4)?, data.get(6..8)?)));
    let ranges: Vec<_> = ranges.collect();
    // Some versions for the PC mark no range as active, and go by the rate alone.
    let goes_by_rate = is_chunky && ranges.iter().all(|(_, flags, _)| flags & ACTIVE == 0);
    let turning = ranges.into_iter().filter(|&(rate, flags, ends)| {
        rate != 0 && rate != STILL && ends[0] < ends[1] && (goes_by_rate || flags & ACTIVE != 0)
    });
    let cycle = |(rate, flags, ends): (u16, u16, &[u8])| ColourCycle {
        indices: ends[0]..=ends[1],
        rate: if flags & REVERSED == 0 { rate.into() } else { -i32::from(rate) },
    };
    turning.map(cycle).collect()
}

struct Body<'a> {
    shape: Shape,
    planes: usize,
    is_chunky: bool,
    has_mask: bool,
    is_packed: bool,
    data: &'a [u8],
}

impl Body<'_> {
    /// Hands `take` each pixel's column, its bits, and whether the mask shows it.
    fn for_each_pixel(&self, mut take: impl FnMut(usize, u32, bool)) -> Result<(), Error> {
        let Shape { width, height, .. } = self.shape;
        let lane = if self.is_chunky { width.next_multiple_of(2) } else { width.div_ceil(16) * 2 };
        let length = if self.is_chunky { lane } else { lane * (self.planes + usize::from(self.has_mask)) };
        let mut data = self.data;
        let mut row = Vec::new();
        for y in 1..=height {
            self.unpack(&mut data, &mut row, length)
                .ok_or_else(|| damaged(Format::Lbm, format!("its pixels end in row {y} of {height}")))?;
            for x in 0..width {
                let bit =
                    |plane: usize| u32::from(row[plane * lane + x / 8] >> (7 - x % 8) & 1) << (plane % 32);
                let value = if self.is_chunky { row[x].into() } else { (0..self.planes).map(bit).sum() };
                take(x, value, !self.has_mask || bit(self.planes) != 0);
            }
            // A run may go on into the next row.
            row.drain(..length);
        }
        Ok(())
    }

    /// Fills `row` up to `length` at least, undoing the ByteRun1 coding.
    fn unpack(&self, data: &mut &[u8], row: &mut Vec<u8>, length: usize) -> Option<()> {
        if !self.is_packed {
            row.extend(data.split_off(..length)?);
        }
        while row.len() < length {
            match usize::from(*data.split_off_first()?) {
                code @ ..128 => row.extend(data.split_off(..=code)?),
                128 => {}
                code => row.resize(row.len() + 257 - code, *data.split_off_first()?),
            }
        }
        Some(())
    }

    fn indexed(&self, palette: &[Rgb], key: Option<u8>, warnings: &mut Vec<Error>) -> Result<Picture, Error> {
        let entries: Vec<Rgba> = palette.iter().map(|colour| [colour.r, colour.g, colour.b, 255]).collect();
        let mut indices = Vec::new();
        let mut masked = Vec::new();
        self.for_each_pixel(|_, value, is_shown| {
            indices.push(value as u8);
            if self.has_mask {
                let colour = entries.get(value as usize).copied().unwrap_or([0, 0, 0, 255]);
                masked.push(if is_shown { colour } else { [0; 4] });
            }
        })?;
        Ok(if self.has_mask {
            reduce::from_composed(self.shape, &masked, indices, (&entries, None), warnings)
        } else {
            Picture::indexed(self.shape, indices, palette.into(), key)
        })
    }

    /// With 24 or 32 planes the bits are the colour. With fewer, the top two say whether the others are an
    /// index, or replace one channel of the pixel on the left: the Amiga's hold-and-modify mode.
    fn true_colours(&self, palette: &[Rgb]) -> Result<Vec<Rgba>, Error> {
        let entry =
            |index: u32| palette.get(index as usize).map_or([0; 3], |colour| [colour.r, colour.g, colour.b]);
        let mut pixels = Vec::new();
        let mut held = [0; 3];
        self.for_each_pixel(|x, value, is_shown| {
            let [red, green, blue, alpha] = value.to_le_bytes();
            if self.planes > 8 {
                held = [red, green, blue];
            } else {
                let bits = if self.planes > 6 { 6 } else { 4 };
                let level = value & ((1 << bits) - 1);
                let widened = (level << (8 - bits) | level >> (2 * bits - 8)) as u8;
                held = if x == 0 { entry(0) } else { held };
                match value >> bits {
                    0 => held = entry(level),
                    1 => held[2] = widened,
                    2 => held[0] = widened,
                    _ => held[1] = widened,
                }
            }
            let alpha = if self.planes == 32 { alpha } else { 255 };
            pixels.push([held[0], held[1], held[2], if is_shown { alpha } else { 0 }]);
        })?;
        Ok(pixels)
    }
}
