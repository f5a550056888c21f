//! WAV files. They are read here, not by a crate, for the sampler's loop, 64-bit floats, and the wrong lengths that
//! recorders and pipes leave behind.

use super::{Bytes, CUT_SHORT, check_size};
use crate::sound::samples::Samples;
use crate::{Error, Tune};

const MAX_MEGABYTES: usize = 64;
const MAX_RATE: u32 = 1_000_000;
/// The format whose real tag is further on.
const EXTENSIBLE: u16 = 0xFFFE;
/// A program that writes to a pipe cannot go back for the length, and leaves 0 or at least this.
const UNKNOWN_LENGTH: u32 = 0x7FFF_0000;

struct Format {
    tag: u16,
    channels: usize,
    rate: u32,
    bytes_a_sample: usize,
    /// 24 bits lie in the low three of four bytes, as ALSA records them.
    is_padded: bool,
}

pub(super) fn read(file: &[u8], warnings: &mut Vec<Error>) -> Result<Tune, Error> {
    check_size(file, MAX_MEGABYTES)?;
    if !file.starts_with(b"RIFF") || !Bytes::at(file, 8).0.starts_with(b"WAVE") {
        return Err(Error::new("this is not a WAV file: it does not start with RIFF and WAVE"));
    }
    let mut format = None;
    let mut data = None;
    let mut looped = None;
    let mut rest = Bytes::at(file, 12);
    while let (Some(name), Some(length)) = (rest.array::<4>(), rest.u32()) {
        let runs_to_end = name == *b"data" && (length == 0 || length >= UNKNOWN_LENGTH);
        let whole =
            if runs_to_end && !starts_chunk(rest.0) { Some(rest.0) } else { rest.0.get(..length as usize) };
        let body = whole.unwrap_or(rest.0);
        rest = Bytes::at(rest.0, body.len());
        // An odd length is followed by a byte of padding, which some writers leave out.
        if length % 2 == 1 && !starts_chunk(rest.0) {
            rest.u8();
        }
        match &name {
            b"fmt " if format.is_none() => format = read_format(Bytes(body)),
            b"smpl" => looped = read_loop(body),
            b"data" if data.is_none() => {
                data = Some(body);
                warnings.extend(whole.is_none().then(|| Error::new(CUT_SHORT)));
            }
            _ => {}
        }
    }
    let format = format.ok_or_else(|| Error::new("the WAV file has no whole `fmt` chunk"))?;
    let data = data.ok_or_else(|| Error::new("the WAV file has no `data` chunk"))?;
    let decode = decoder(&format)?;
    let frames = data.chunks_exact(format.bytes_a_sample * format.channels);
    let mut values = Vec::with_capacity(frames.len() * format.channels);
    values.extend(frames.flat_map(|frame| frame.chunks_exact(format.bytes_a_sample)).map(decode));
    Ok(Tune::new(Samples::new(format.rate, format.channels, values, looped)?, "", looped.is_some()))
}

/// Whether the bytes start with a name and a length that fits.
fn starts_chunk(bytes: &[u8]) -> bool {
    let mut rest = Bytes(bytes);
    let is_name = |name: [u8; 4]| name.iter().all(|&letter| letter.is_ascii_alphanumeric() || letter == b' ');
    rest.array().is_some_and(is_name) && rest.u32().is_some_and(|length| length as usize <= rest.0.len())
}

fn read_format(mut chunk: Bytes) -> Option<Format> {
    let mut tag = chunk.u16()?;
    let channels = usize::from(chunk.u16()?);
    let rate = chunk.u32()?;
    let _bytes_a_second = chunk.u32()?;
    let bytes_a_frame = usize::from(chunk.u16()?);
    let bits = chunk.u16()?;
    if tag == EXTENSIBLE {
        tag = Bytes::at(chunk.0, 8).u16()?;
    }
    // Otherwise the length of a frame is not trusted, since it is often wrong.
    let is_padded = bits == 24 && bytes_a_frame == 4 * channels;
    let bytes_a_sample = if is_padded { 4 } else { usize::from(bits.div_ceil(8)) };
    Some(Format { tag, channels, rate, bytes_a_sample, is_padded })
}

fn read_loop(chunk: &[u8]) -> Option<[u32; 2]> {
    Bytes::at(chunk, 28).u32().filter(|&loops| loops > 0)?;
    let mut first = Bytes::at(chunk, 44);
    Some([first.u32()?, first.u32()?.saturating_add(1)])
}

type Decoder = fn(&[u8]) -> i16;

fn decoder(format: &Format) -> Result<Decoder, Error> {
    if !(1..=2).contains(&format.channels) {
        return Err(Error::new(format!(
            "it has {} channels: only mono and stereo are read",
            format.channels
        )));
    }
    if !(1..=MAX_RATE).contains(&format.rate) {
        return Err(Error::new(format!("its rate is {}: the limit is 1 to {MAX_RATE}", format.rate)));
    }
    let refuse = |kind: &str| Err(Error::new(format!("its samples are {kind}: save them as PCM")));
    Ok(match (format.tag, format.bytes_a_sample) {
        (1, 1) => |sample| (i16::from(sample[0]) - 128) << 8,
        (1, 4) if format.is_padded => |sample| i16::from_le_bytes([sample[1], sample[2]]),
        (1, 2..=4) => |sample| sample.last_chunk().map_or(0, |&top| i16::from_le_bytes(top)),
        (3, 4) => |sample| Bytes(sample).array().map_or(0, |all| from_float(f32::from_le_bytes(all).into())),
        (3, 8) => |sample| Bytes(sample).array().map_or(0, |all| from_float(f64::from_le_bytes(all))),
        (6, 1) => |sample| from_a_law(sample[0]),
        (7, 1) => |sample| from_mu_law(sample[0]),
        (1 | 3, bytes) => return Err(Error::new(format!("samples of {} bits are not read", bytes * 8))),
        (2 | 0x11, _) => return refuse("ADPCM"),
        (0x55, _) => return refuse("MP3"),
        (tag, _) => return refuse(&format!("in format {tag}")),
    })
}

/// The cast saturates, and makes 0 of what is not a number.
fn from_float(sample: f64) -> i16 {
    (sample * 32_768.0) as i16
}

/// The telephone codes of G.711 are a sign, an exponent of three bits and a fraction of four.
fn from_a_law(code: u8) -> i16 {
    let code = code ^ 0x55;
    let exponent = code >> 4 & 7;
    let fraction = i16::from(code & 15) * 16 + 8;
    let size = if exponent == 0 { fraction } else { (fraction + 256) << (exponent - 1) };
    if code & 0x80 == 0 { -size } else { size }
}

fn from_mu_law(code: u8) -> i16 {
    const BIAS: i16 = 132;
    let code = !code;
    let size = ((i16::from(code & 15) * 8 + BIAS) << (code >> 4 & 7)) - BIAS;
    if code & 0x80 == 0 { size } else { -size }
}
