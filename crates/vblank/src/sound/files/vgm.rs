//! Video Game Music logs of the OPL family. VGZ is the same, gzipped.

use std::io::{ErrorKind, Read};

use super::{Bytes, CUT_SHORT, check_size};
use crate::sound::chip::for_opl2;
use crate::sound::chip_log::{ChipLog, HIGH_BANK, SECOND_CHIP};
use crate::{Error, Tune};

const MAX_MEGABYTES: usize = 16;
const TICKS_A_SECOND: u32 = 44_100;
/// Where the header gives each chip's clock, and how many of its cycles make a sample.
const CLOCKS: [(usize, u32); 4] = [(0x5C, 288), (0x50, 72), (0x54, 72), (0x58, 72)];
const TWO_CHIPS: u32 = 1 << 30;
const ONE_ON_EACH_SIDE: u32 = 1 << 31;
const OTHER_CHIPS: [(usize, &str); 11] = [
    (0x2C, "YM2612"),
    (0x0C, "SN76489"),
    (0x10, "YM2413"),
    (0x30, "YM2151"),
    (0x44, "YM2203"),
    (0x48, "YM2608"),
    (0x4C, "YM2610"),
    (0x60, "YMF278B"),
    (0x74, "AY8910"),
    (0x80, "Game Boy"),
    (0x84, "NES"),
];

enum Command {
    Write([u8; 3]),
    Wait(u16),
    OtherChip,
    Ignored,
    Unknown(u8),
    End,
}

pub(super) fn read(file: &[u8], warnings: &mut Vec<Error>) -> Result<Tune, Error> {
    check_size(file, MAX_MEGABYTES)?;
    if !file.starts_with(&[0x1F, 0x8B]) {
        return read_plain(file, true, warnings);
    }
    let mut plain = Vec::new();
    let mut stream = flate2::read::GzDecoder::new(file).take((MAX_MEGABYTES as u64) << 20 | 1);
    let is_whole = match stream.read_to_end(&mut plain) {
        Ok(_) => true,
        Err(error) if error.kind() == ErrorKind::UnexpectedEof && !plain.is_empty() => false,
        Err(error) => return Err(Error::new(format!("the VGZ file is damaged: {error}"))),
    };
    check_size(&plain, MAX_MEGABYTES).map_err(|error| Error::new(format!("unpacked, {error}")))?;
    read_plain(&plain, is_whole, warnings)
}

fn read_plain(file: &[u8], mut is_whole: bool, warnings: &mut Vec<Error>) -> Result<Tune, Error> {
    if !file.starts_with(b"Vgm ") || file.len() < 0x40 {
        return Err(Error::new("this is not a VGM file: it does not start with a whole `Vgm` header"));
    }
    // An offset counts from its own place, and 0 means that there is none.
    let offset =
        |at| Bytes::at(file, at).u32().filter(|&offset| offset > 0).map(|by| at.saturating_add(by as usize));
    let start = offset(0x34).unwrap_or(0x40).min(file.len());
    let field = |at| Bytes::at(&file[..start], at).u32().filter(|&value| value > 0);
    let other_chip =
        OTHER_CHIPS.iter().find(|(at, _)| field(*at).is_some()).map_or("another chip", |chip| chip.1);
    let (clock, cycles) =
        CLOCKS.iter().find_map(|&(at, cycles)| Some((field(at)?, cycles))).ok_or_else(|| {
            Error::new(format!("this VGM file is for {other_chip}: only OPL2 and OPL3 are played"))
        })?;
    let mut log = ChipLog::new(TICKS_A_SECOND);
    let hertz = clock & (TWO_CHIPS - 1);
    log.chip_rate = (hertz + cycles / 2) / cycles;
    log.split = cycles == 72 && clock & TWO_CHIPS != 0 && clock & ONE_ON_EACH_SIDE != 0;
    if !(10_000..=150_000).contains(&log.chip_rate) {
        return Err(Error::new(format!("no OPL chip has a clock of {hertz} Hz")));
    }

    let mut loop_offset = offset(0x1C);
    let mut loops = false;
    let mut has_other_chip = false;
    let mut rest = Bytes::at(file, start);
    loop {
        let at = file.len() - rest.0.len();
        if loop_offset.take_if(|offset| *offset <= at).is_some() {
            log.mark_loop();
            loops = true;
        }
        match command(&mut rest) {
            Some(Command::Write(record)) => log.push(record)?,
            Some(Command::Wait(ticks)) => log.wait(ticks.into())?,
            Some(Command::OtherChip) => has_other_chip = true,
            Some(Command::Ignored) => {}
            Some(Command::Unknown(code)) => {
                return Err(Error::new(format!("byte {at} is {code:#04x}, which is not a VGM command")));
            }
            Some(Command::End) => break,
            None => {
                is_whole = false;
                break;
            }
        }
    }
    if !is_whole {
        warnings.push(Error::new(CUT_SHORT));
    }
    if has_other_chip {
        warnings.push(Error::new(format!("what it plays on {other_chip} is left out")));
    }
    Ok(Tune::new(log.finish()?, "", loops))
}

fn command(rest: &mut Bytes) -> Option<Command> {
    let code = rest.u8()?;
    let other = |rest: &mut Bytes, length| rest.take(length).map(|_| Command::OtherChip);
    match code {
        0x5A..=0x5C | 0x5E | 0x5F | 0xAA..=0xAC | 0xAE | 0xAF => {
            let chip = if code >= 0xA0 { SECOND_CHIP } else { 0 };
            let [register, value] = rest.array()?;
            Some(match code & 15 {
                0xE => Command::Write([chip, register, value]),
                0xF => Command::Write([chip + HIGH_BANK, register, value]),
                // The first OPL had only the sine.
                0xB | 0xC if register >= 0xE0 => Command::Ignored,
                _ => Command::Write([chip, register, for_opl2(register, value)]),
            })
        }
        0x61 => rest.u16().map(Command::Wait),
        0x62 => Some(Command::Wait(735)),
        0x63 => Some(Command::Wait(882)),
        0x70..=0x7F => Some(Command::Wait(u16::from(code & 15) + 1)),
        0x80..=0x8F => Some(Command::Wait(u16::from(code & 15))),
        0x66 => Some(Command::End),
        0x00 => Some(Command::Ignored),
        0x67 => {
            rest.take(2)?;
            let length = rest.u32()? & (u32::MAX >> 1);
            other(rest, length as usize)
        }
        0x30..=0x3F | 0x4F | 0x50 | 0x94 => other(rest, 1),
        0x40..=0x5F | 0xA0..=0xBF => other(rest, 2),
        0xC0..=0xDF => other(rest, 3),
        0x90 | 0x91 | 0x95 | 0xE0..=0xFF => other(rest, 4),
        0x92 => other(rest, 5),
        0x93 => other(rest, 10),
        0x68 => other(rest, 11),
        _ => Some(Command::Unknown(code)),
    }
}
