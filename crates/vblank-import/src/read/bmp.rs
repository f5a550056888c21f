//! BMP, through the `image` crate. That gives colours, not indices, so an indexed file is decoded with its
//! palette replaced by a ramp of greys in which each level is its own index.

use std::io::Cursor;

use image::ImageDecoder;
use image::codecs::bmp::BmpDecoder;
use vblank::{Error, Rgb};

use super::{Format, damaged};
use crate::limits::Shape;
use crate::{Picture, reduce};

const FILE_HEADER_LENGTH: usize = 14;
const OS2_HEADER_LENGTH: usize = 12;

pub(super) fn read(file: &[u8], warnings: &mut Vec<Error>) -> Result<Picture, Error> {
    let header = Header::read(file).ok_or_else(|| damaged(Format::Bmp, "it ends in its header"))?;
    let shape = Shape::new(header.width, header.height, 1)?;
    if !matches!(header.bits, 1..=8) {
        let (samples, channels) = decode(file, shape.pixels())?;
        let pixel = |sample: &[u8]| [sample[0], sample[1], sample[2], sample.get(3).copied().unwrap_or(255)];
        return Ok(reduce::from_rgba(
            shape,
            &samples.chunks_exact(channels).map(pixel).collect::<Vec<_>>(),
            warnings,
        ));
    }
    let (ramped, palette) = header
        .with_ramp(file)
        .ok_or_else(|| damaged(Format::Bmp, "its pixels are not where its header says"))?;
    let stride = header.padded_width();
    let (samples, channels) = decode(&ramped, stride * shape.height)?;
    let rows = samples.chunks_exact(stride * channels);
    let indices = rows.flat_map(|row| row.iter().step_by(channels).take(shape.width)).copied().collect();
    Ok(Picture::indexed(shape, indices, palette.into(), None))
}

fn decode(file: &[u8], pixels: usize) -> Result<(Vec<u8>, usize), Error> {
    let decoder = BmpDecoder::new(Cursor::new(file)).map_err(|error| damaged(Format::Bmp, error))?;
    let channels = usize::from(decoder.color_type().channel_count());
    if decoder.total_bytes() != (pixels * channels) as u64 {
        return Err(damaged(Format::Bmp, "its header gives no clear size"));
    }
    let mut samples = vec![0; pixels * channels];
    decoder.read_image(&mut samples).map_err(|error| damaged(Format::Bmp, error))?;
    Ok((samples, channels))
}

struct Header {
    length: usize,
    width: usize,
    height: usize,
    bits: usize,
    colours: usize,
    pixels_offset: usize,
}

impl Header {
    fn read(file: &[u8]) -> Option<Self> {
        let word = |offset: usize| Some(usize::from(u16::from_le_bytes(*file.get(offset..)?.first_chunk()?)));
        // A negative height means that the top row comes first.
        let long = |offset: usize| {
            Some(i32::from_le_bytes(*file.get(offset..)?.first_chunk()?).unsigned_abs() as usize)
        };
        let (pixels_offset, length) = (long(10)?, long(14)?);
        let (width, height, bits, colours) = match length {
            OS2_HEADER_LENGTH => (word(18)?, word(20)?, word(24)?, 0),
            ..40 => (long(18)?, long(22)?, word(28)?, 0),
            _ => (long(18)?, long(22)?, word(28)?, long(46)?),
        };
        Some(Self { length, width, height, bits, colours, pixels_offset })
    }

    /// ImageMagick's run-length coding includes the padding of each row, so that is decoded too.
    fn padded_width(&self) -> usize {
        self.width.next_multiple_of(32 / self.bits)
    }

    /// The file with a plain Windows header and a full ramp, and the palette that it had.
    fn with_ramp(&self, file: &[u8]) -> Option<(Vec<u8>, Vec<Rgb>)> {
        let is_os2 = self.length == OS2_HEADER_LENGTH;
        let full = 1 << self.bits;
        let count = if self.colours == 0 { full } else { self.colours.min(full) };
        let entries = file.get(FILE_HEADER_LENGTH + self.length..self.pixels_offset)?;
        let entries = entries.chunks_exact(if is_os2 { 3 } else { 4 }).take(count);
        let palette = entries.map(|entry| Rgb::new(entry[2], entry[1], entry[0])).collect();

        let mut ramped = file[..FILE_HEADER_LENGTH].to_vec();
        ramped[10..14].copy_from_slice(&(54 + 4 * full as u32).to_le_bytes());
        ramped.extend(40u32.to_le_bytes());
        ramped.extend((self.padded_width() as u32).to_le_bytes());
        if is_os2 {
            ramped.extend((self.height as u32).to_le_bytes());
            ramped.extend(&file[22..26]);
        } else {
            // The height, the planes, the depth and the compression.
            ramped.extend(file.get(22..FILE_HEADER_LENGTH + self.length.min(20))?);
        }
        ramped.resize(54, 0);
        ramped.extend((0..full).flat_map(|index| [index as u8; 4]));
        ramped.extend(&file[self.pixels_offset..]);
        Some((ramped, palette))
    }
}
