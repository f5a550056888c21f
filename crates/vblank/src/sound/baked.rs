//! Sounds in the form in which a game is built with them: a header, then what the player needs and no more. Each
//! kind has its own loader, so that a game links no reader, and only the players that it uses.
#![allow(missing_docs)]

use super::chip_log::ChipLog;
use super::files::Bytes;
use super::samples::Samples;
use crate::{Error, Tune};

/// This is no stored format: each build makes the bytes anew, and `vblank-assets` asks for this exact engine.
const VERSION: u8 = 1;

/// The bytes to include, the function of `sound_tools` that loads them, and the feature that it needs.
#[derive(Clone, Debug)]
pub struct Baked {
    pub loader: &'static str,
    pub bytes: Vec<u8>,
    pub feature: Option<&'static str>,
}

#[cfg(feature = "sound-files")]
pub(super) fn header(tune: &Tune) -> Vec<u8> {
    let name = tune.name().as_bytes();
    [&[VERSION, tune.loop_start().is_some().into()][..], &(name.len() as u32).to_le_bytes(), name].concat()
}

/// What follows the header, for samples or a log.
#[cfg(feature = "sound-files")]
pub(super) fn pack(tune: &Tune) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Some(Samples { rate, channels, values, looped }) = tune.content().downcast_ref() {
        bytes.extend([*rate, *channels as u32, looped[0], looped[1]].map(u32::to_le_bytes).as_flattened());
        // Differences, with all their low bytes first, compress better than samples do.
        let before = std::iter::repeat_n(&0, *channels).chain(values);
        let steps =
            values.iter().zip(before).map(|(value, before)| value.wrapping_sub(*before).to_le_bytes());
        bytes.extend(steps.clone().map(|[low, _]| low).chain(steps.map(|[_, high]| high)));
    } else if let Some(log) = tune.content().downcast_ref::<ChipLog>() {
        let fields = [log.ticks_a_second, log.chip_rate, log.split.into(), log.loop_record as u32];
        bytes.extend(fields.map(u32::to_le_bytes).as_flattened());
        bytes.extend(log.records.as_flattened());
    }
    bytes
}

fn stale() -> Error {
    Error::new("this sound was built by another version of vblank: build the game's assets again")
}

fn load(baked: &[u8], read: fn(Bytes) -> Result<Vec<Tune>, Error>) -> Result<Vec<Tune>, Error> {
    let mut rest = Bytes(baked);
    let Some([VERSION, loops]) = rest.array() else { return Err(stale()) };
    let name =
        rest.u32().and_then(|length| str::from_utf8(rest.take(length as usize)?).ok()).ok_or_else(stale)?;
    let mut tunes = read(rest)?;
    tunes[0] = tunes[0].named(name).looping(loops == 1);
    Ok(tunes)
}

fn four_fields(rest: &mut Bytes) -> Option<[u32; 4]> {
    Some([rest.u32()?, rest.u32()?, rest.u32()?, rest.u32()?])
}

pub fn load_text(baked: &[u8]) -> Result<Vec<Tune>, Error> {
    load(baked, |text| Tune::all_from_text(str::from_utf8(text.0).map_err(|_| stale())?))
}

pub fn load_basic(baked: &[u8]) -> Result<Vec<Tune>, Error> {
    load(baked, |text| Ok(vec![Tune::from_basic(str::from_utf8(text.0).map_err(|_| stale())?)?]))
}

#[cfg(feature = "tracker")]
pub fn load_tracker(baked: &[u8]) -> Result<Vec<Tune>, Error> {
    load(baked, |module| Ok(vec![Tune::from_tracker(module.0)?]))
}

pub fn load_samples(baked: &[u8]) -> Result<Vec<Tune>, Error> {
    load(baked, |mut rest| {
        let [rate, channels, start, end] = four_fields(&mut rest).ok_or_else(stale)?;
        let (lows, highs) = rest.0.split_at(rest.0.len() / 2);
        let mut values: Vec<i16> = Vec::with_capacity(lows.len());
        for (&low, &high) in lows.iter().zip(highs) {
            let before = values.get(values.len().wrapping_sub(channels as usize)).copied().unwrap_or(0);
            values.push(before.wrapping_add(i16::from_le_bytes([low, high])));
        }
        Ok(vec![Tune::new(Samples::new(rate, channels as usize, values, Some([start, end]))?, "", false)])
    })
}

pub fn load_chip_log(baked: &[u8]) -> Result<Vec<Tune>, Error> {
    load(baked, |mut rest| {
        let [ticks_a_second, chip_rate, split, loop_record] = four_fields(&mut rest).ok_or_else(stale)?;
        let mut log = ChipLog::new(ticks_a_second);
        log.chip_rate = chip_rate;
        log.split = split == 1;
        for (number, &record) in (0..).zip(rest.0.as_chunks().0) {
            if number == loop_record {
                log.mark_loop();
            }
            log.push(record)?;
        }
        Ok(vec![Tune::new(log.finish()?, "", false)])
    })
}
