//! Standard MIDI Files. The whole file is played through an FM driver as it is read, and what the driver writes to
//! the chip is kept as a log.

mod bank;
mod channel;
mod driver;

use midly::{Format, MetaMessage, MidiMessage, Timing, TrackEventKind};

pub use self::bank::FmBank;
use self::driver::Driver;
use super::{CUT_SHORT, check_size};
use crate::sound::source::{MAX_MILLIS, TOO_LONG};
use crate::{Error, Tune};

const MAX_MEGABYTES: usize = 4;
/// Microseconds a beat until a file says otherwise.
const DEFAULT_TEMPO: u32 = 500_000;
/// RPG Maker's mark for the start of the loop, which other tools have taken up.
const LOOP_CONTROLLER: u8 = 111;

#[derive(Clone, Copy)]
enum Event {
    Message(u8, MidiMessage),
    Tempo(u32),
    LoopStart,
    EndOfTrack,
}

pub(super) fn read(file: &[u8], bank: &FmBank, warnings: &mut Vec<Error>) -> Result<Tune, Error> {
    check_size(file, MAX_MEGABYTES)?;
    let (timing, events) = events(file, warnings)?;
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
    let (mut time, mut last_tick) = (0_u64, 0);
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

/// The events of all tracks, with their ticks, in order.
fn events(file: &[u8], warnings: &mut Vec<Error>) -> Result<(Timing, Vec<(u64, Event)>), Error> {
    let refusal =
        |error: midly::Error| Error::new(format!("not a whole MIDI file: {}", error.kind().message()));
    // midly negates the frames a second of SMPTE time, which overflows for this byte.
    let header = file.windows(14).find(|bytes| bytes.starts_with(b"MThd"));
    if header.is_some_and(|header| header[12] == 0x80) {
        return Err(Error::new("not a whole MIDI file: its header's unit of time is unknown"));
    }
    let (header, tracks) = midly::parse(file).map_err(refusal)?;
    let promised = tracks.size_hint().0;
    let (mut events, mut tick, mut whole_tracks, mut all_tracks) = (Vec::new(), 0, 0, 0);
    for track in tracks {
        if header.format != Format::Sequential {
            tick = 0;
        }
        all_tracks += 1;
        for event in track.map_err(refusal)? {
            let event = event.map_err(refusal)?;
            tick += u64::from(event.delta.as_int());
            let Some(event) = interpret(event.kind) else { continue };
            events.push((tick, event));
            if matches!(event, Event::EndOfTrack) {
                whole_tracks += 1;
                break;
            }
        }
    }
    if whole_tracks < promised.max(all_tracks) {
        warnings.push(Error::new(CUT_SHORT));
    }
    events.sort_by_key(|(tick, _)| *tick);
    Ok((header.timing, events))
}

fn interpret(kind: TrackEventKind) -> Option<Event> {
    Some(match kind {
        TrackEventKind::Midi { message: MidiMessage::Controller { controller, .. }, .. }
            if controller == LOOP_CONTROLLER =>
        {
            Event::LoopStart
        }
        TrackEventKind::Midi { channel, message } => Event::Message(channel.as_int(), message),
        TrackEventKind::Meta(MetaMessage::Marker(text)) if text.eq_ignore_ascii_case(b"loopStart") => {
            Event::LoopStart
        }
        TrackEventKind::Meta(MetaMessage::Tempo(tempo)) => Event::Tempo(tempo.as_int()),
        TrackEventKind::Meta(MetaMessage::EndOfTrack) => Event::EndOfTrack,
        _ => return None,
    })
}
