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
const V4_HEADER_LENGTH: usize = 108;
const MASKS_OFFSET: usize = 54;
const FOURTH_BYTE: u32 = 0xFF00_0000;
const PLAIN: usize = 0;
const BIT_FIELDS: usize = 3;
const ALPHA_BIT_FIELDS: usize = 6;

pub(super) fn read(file: &[u8], warnings: &mut Vec<Error>) -> Result<Picture, Error> {
    let header = Header::read(file).ok_or_else(|| damaged(Format::Bmp, "it ends in its header"))?;
    let shape = Shape::new(header.width, header.height, 1)?;
    if let Some(coding) = header.unread_coding() {
        return Err(Error::new(format!(
            "this BMP file holds {coding}, which cannot be read: save it as PNG"
        )));
    }
    if !matches!(header.bits, 1..=8) {
        let plain = header
            .with_masks(file)
            .ok_or_else(|| damaged(Format::Bmp, "its pixels are not where its header says"))?;
        let (samples, channels) = decode(&plain, shape.pixels())?;
        let pixel = |sample: &[u8]| [sample[0], sample[1], sample[2], sample.get(3).copied().unwrap_or(255)];
        let mut pixels: Vec<_> = samples.chunks_exact(channels).map(pixel).collect();
        if header.compression == PLAIN {
            reduce::ignore_unused_alpha(&mut pixels);
        }
        return Ok(reduce::from_rgba(shape, &pixels, warnings));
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
    compression: usize,
    pixels_offset: usize,
}

impl Header {
    fn read(file: &[u8]) -> Option<Self> {
        let word = |offset: usize| Some(usize::from(u16::from_le_bytes(*file.get(offset..)?.first_chunk()?)));
        // A negative height means that the top row comes first.
        let long = |offset: usize| {
            Some(i32::from_le_bytes(*file.get(offset..)?.first_chunk()?).unsigned_abs() as usize)
        };
        let pixels_offset = long(10)?;
        let length = long(14)?;
        let (width, height, bits, colours) = match length {
            OS2_HEADER_LENGTH => (word(18)?, word(20)?, word(24)?, 0),
            ..40 => (long(18)?, long(22)?, word(28)?, 0),
            _ => (long(18)?, long(22)?, word(28)?, long(46)?),
        };
        let compression = if length < 20 { PLAIN } else { long(30)? };
        Some(Self { length, width, height, bits, colours, compression, pixels_offset })
    }

    fn has_windows_masks(&self) -> bool {
        matches!(self.length, 52 | 56 | V4_HEADER_LENGTH..)
    }

    fn unread_coding(&self) -> Option<&'static str> {
        match (self.compression, self.bits) {
            (3, 1) => Some("OS/2's Huffman coding"),
            (4, 24) => Some("OS/2's 24-bit run-length coding"),
            (4, _) => Some("a JPEG"),
            (5, _) => Some("a PNG"),
            (_, 64) => Some("64-bit colour"),
            _ => None,
        }
    }

    /// A true-colour file with a version 4 header, the one kind that says all and that the crate reads.
    fn with_masks(&self, file: &[u8]) -> Option<Vec<u8>> {
        let stored =
            |number: usize| Some(u32::from_le_bytes(*file.get(MASKS_OFFSET + 4 * number..)?.first_chunk()?));
        let has_alpha =
            self.compression == ALPHA_BIT_FIELDS || (self.has_windows_masks() && self.length > 52);
        let alpha = if has_alpha { stored(3)? } else { 0 };
        let masks = match (self.compression, self.bits) {
            (BIT_FIELDS | ALPHA_BIT_FIELDS, 16 | 32) => Some([stored(0)?, stored(1)?, stored(2)?, alpha]),
            // Pillow and ImageMagick put alpha in the fourth byte, though an old header cannot declare it.
            (PLAIN, 32) if alpha == FOURTH_BYTE || !has_alpha => Some([0xFF_0000, 0xFF00, 0xFF, FOURTH_BYTE]),
            _ => None,
        };
        let compression = if masks.is_some() { BIT_FIELDS } else { self.compression };
        let length = if masks.is_some() { V4_HEADER_LENGTH } else { 40 };
        let mut plain = self.windows_header(file, length, self.width, 0)?;
        plain[30..34].copy_from_slice(&(compression as u32).to_le_bytes());
        if let Some(masks) = masks {
            plain[MASKS_OFFSET..][..16].copy_from_slice(masks.map(u32::to_le_bytes).as_flattened());
        }
        plain.extend(file.get(self.pixels_offset..)?);
        Some(plain)
    }

    /// Both headers as Windows has them, for pixels that follow a palette of this many entries.
    fn windows_header(&self, file: &[u8], length: usize, width: usize, entries: usize) -> Option<Vec<u8>> {
        let end = FILE_HEADER_LENGTH + length;
        let mut header = file[..10].to_vec();
        header.extend(
            [end + 4 * entries, length, width].iter().flat_map(|&field| (field as u32).to_le_bytes()),
        );
        if self.length == OS2_HEADER_LENGTH {
            header.extend((self.height as u32).to_le_bytes());
            header.extend(&file[22..26]);
        } else {
            // The height, the planes, the depth and the compression.
            header.extend(file.get(22..FILE_HEADER_LENGTH + self.length.min(20))?);
        }
        header.resize(end, 0);
        Some(header)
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

        let mut ramped = self.windows_header(file, 40, self.padded_width(), full)?;
        ramped.extend((0..full).flat_map(|index| [index as u8; 4]));
        ramped.extend(&file[self.pixels_offset..]);
        Some((ramped, palette))
    }
}
