//! id Software's music: records of a register, a value, and the ticks to wait after writing it.

use super::{Bytes, CUT_SHORT, check_size};
use crate::sound::chip::{KEY_ON, RHYTHM, for_opl2};
use crate::sound::chip_log::ChipLog;
use crate::{Error, Tune};

const MAX_MEGABYTES: usize = 16;

pub(super) fn read(file: &[u8], ticks_a_second: u32, warnings: &mut Vec<Error>) -> Result<Tune, Error> {
    check_size(file, MAX_MEGABYTES)?;
    if !(1..=10_000).contains(&ticks_a_second) {
        return Err(Error::new("the ticks a second must be from 1 to 10000"));
    }
    let (data, is_whole) = music_data(file);
    let (records, spare) = data.as_chunks::<4>();
    if !is_music(records) {
        return Err(Error::new(
            "this is not IMF music: it is not a list of writes that play notes on an AdLib",
        ));
    }
    if !is_whole || !spare.is_empty() {
        warnings.push(Error::new(CUT_SHORT));
    }
    let mut log = ChipLog::new(ticks_a_second);
    for &[register, value, low, high] in records {
        if register >= 0x20 {
            log.push([0, register, for_opl2(register, value)])?;
        }
        log.wait(u16::from_le_bytes([low, high]).into())?;
    }
    Ok(Tune::new(log.finish()?, "", true))
}

/// The records, and whether they are all there. A file is only records; or a length, records and perhaps a title;
/// or AdPlug's header before a longer length.
fn music_data(file: &[u8]) -> (&[u8], bool) {
    let (length, rest) = if let Some(header) = file.strip_prefix(b"ADLIB\x01") {
        let mut rest = Bytes(header.splitn(3, |&byte| byte == 0).nth(2).unwrap_or_default());
        rest.u8();
        let whole = rest.0;
        match rest.u32().unwrap_or(0) {
            0 => return (whole, true),
            length => (length as usize, rest.0),
        }
    } else {
        let mut rest = Bytes(file);
        let length = usize::from(rest.u16().unwrap_or(0));
        // Records that are read two bytes out of step have waits for registers, and so play no notes.
        if length == 0 || !is_music(rest.0[..length.min(rest.0.len())].as_chunks().0) {
            return (file, true);
        }
        (length, rest.0)
    };
    (&rest[..length.min(rest.len())], length <= rest.len())
}

/// The format has no signature, so this asks for a note, and for few writes to registers that do not exist.
fn is_music(records: &[[u8; 4]]) -> bool {
    let is_key =
        |&[register, value, ..]: &[u8; 4]| matches!(register, 0xB0..=0xB8 | RHYTHM) && value & KEY_ON != 0;
    let exists = |register: u8| match register {
        0x00..=0x08 | 0xA0..=0xA8 | 0xB0..=0xB8 | RHYTHM | 0xC0..=0xC8 => true,
        0x20..=0x9F | 0xE0..=0xFF => register & 0x1F <= 0x15,
        _ => false,
    };
    let strays = records.iter().filter(|record| !exists(record[0])).count();
    let sets_envelope = records.iter().any(|record| matches!(record[0], 0x60..=0x75));
    records.iter().any(is_key) && sets_envelope && strays * 5 <= records.len()
}
