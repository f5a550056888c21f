//! A flight's bytes, packed small and guarded against damage.

use super::Unreadable;
use super::numbers::{Reader, Writer};
use crate::arithmetic::{ByteOdds, Decoder, Encoder};
use crate::checksum::Checksum;

/// The most bytes that a fragment may unpack to.
pub const MOST_BYTES: usize = 1_000_000;
/// A flight is written in columns, each of like numbers, so the odds must soon forget the last column.
const PATIENCE: u8 = 20;

pub fn pack(payload: &[u8]) -> Vec<u8> {
    let mut encoder = Encoder::EMPTY;
    let mut odds = ByteOdds::new(PATIENCE);
    for &byte in payload {
        odds.code(&mut encoder, byte);
    }
    let code = encoder.finish();

    let mut out = Writer::default();
    out.number(payload.len() as u32);
    out.number(code.len() as u32);
    out.bytes(&Checksum::of(payload).short());
    out.bytes(&code);
    out.0
}

/// What follows the packed bytes is ignored.
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let (length, expected, code) = read_parts(&mut Reader(packed)).map_err(|_| Unreadable::CutShort)?;
    if length > MOST_BYTES {
        return Err(Unreadable::TooLarge);
    }
    let mut decoder = Decoder::new(code);
    let mut odds = ByteOdds::new(PATIENCE);
    let mut payload = vec![0; length];
    payload.fill_with(|| odds.code(&mut decoder, 0));
    if Checksum::of(&payload).short() == expected { Ok(payload) } else { Err(Unreadable::Damaged) }
}

/// The payload's length, its checksum, and its code.
fn read_parts<'a>(from: &mut Reader<'a>) -> Result<(usize, [u8; 4], &'a [u8]), Unreadable> {
    let length = from.number()?;
    let code_length = from.number()?;
    Ok((length as usize, from.array()?, from.bytes(code_length)?))
}
