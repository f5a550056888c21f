//! Standard MIDI Files. The whole file is played through an FM driver as it is read, and what the driver writes to
//! the chip is kept as a log.

mod bank;
mod channel;
mod driver;
mod events;

use midly::Timing;

pub use self::bank::FmBank;
use self::driver::Driver;
use self::events::{Event, read_events};
use super::check_size;
use crate::sound::source::{MAX_MILLIS, TOO_LONG};
use crate::{Error, Tune};

const MAX_MEGABYTES: usize = 4;
/// Microseconds a beat until a file says otherwise.
const DEFAULT_TEMPO: u32 = 500_000;

pub(super) fn read(file: &[u8], bank: &FmBank, warnings: &mut Vec<Error>) -> Result<Tune, Error> {
    check_size(file, MAX_MEGABYTES)?;
    let (timing, events) = read_events(file, warnings)?;
    // Time is counted in microseconds times `divisor`, so that it is exact.
    let (divisor, mut per_tick) = match timing {
        Timing::Metrical(ticks) => (u64::from(ticks.as_int()), u64::from(DEFAULT_TEMPO)),
        Timing::Timecode(midly::Fps::Fps29, ticks) => (30 * u64::from(ticks), 1_001_000),
        Timing::Timecode(frames, ticks) => (u64::from(frames.as_int()) * u64::from(ticks), 1_000_000),
    };
    if divisor == 0 {
        return Err(Error::new("the MIDI file's header gives 0 ticks to a beat"));
    }
    let mut driver = Driver::new(bank);
    let mut time = 0_u64;
    let mut last_tick = 0;
    for (tick, event) in events {
        time = time.saturating_add((tick - last_tick).saturating_mul(per_tick));
        last_tick = tick;
        let millis = time / divisor / 1000;
        if millis > MAX_MILLIS {
            return Err(Error::new(TOO_LONG));
        }
        driver.advance_to(millis as u32)?;
        match event {
            Event::Message(channel, message) => driver.apply(usize::from(channel), message)?,
            Event::Tempo(tempo) if matches!(timing, Timing::Metrical(_)) => per_tick = u64::from(tempo),
            Event::LoopStart => driver.mark_loop(),
            Event::Tempo(_) | Event::EndOfTrack => {}
        }
    }
    Ok(Tune::new(driver.finish()?, "", true))
}
