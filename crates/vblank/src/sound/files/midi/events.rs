//! The events of a MIDI file that the driver obeys.

use midly::{EventIter, Format, MetaMessage, MidiMessage, Timing, TrackEventKind};

use crate::Error;
use crate::sound::files::{Bytes, CUT_SHORT};

/// The status of a meta event.
const META: u8 = 0xFF;
/// RPG Maker's mark for the start of the loop, which other tools have taken up.
const LOOP_CONTROLLER: u8 = 111;

#[derive(Clone, Copy)]
pub(super) enum Event {
    Message(u8, MidiMessage),
    Tempo(u32),
    LoopStart,
    EndOfTrack,
}

/// The events of all tracks, with their ticks, in order.
pub(super) fn read_events(
    file: &[u8],
    warnings: &mut Vec<Error>,
) -> Result<(Timing, Vec<(u64, Event)>), Error> {
    let refusal =
        |error: midly::Error| Error::new(format!("not a whole MIDI file: {}", error.kind().message()));
    // midly negates the frames a second of SMPTE time, which overflows for this byte.
    let header = file.windows(14).find(|bytes| bytes.starts_with(b"MThd"));
    if header.is_some_and(|header| header[12] == 0x80) {
        return Err(Error::new("not a whole MIDI file: its header's unit of time is unknown"));
    }
    let (header, tracks) = midly::parse(file).map_err(refusal)?;
    let promised = tracks.size_hint().0;
    let mut events = Vec::new();
    let mut tick = 0;
    let mut whole_tracks = 0;
    let mut all_tracks = 0;
    for track in tracks {
        if header.format != Format::Sequential {
            tick = 0;
        }
        all_tracks += 1;
        let mut track = track.map_err(refusal)?;
        while let Some((wait, event)) = next_event(&mut track) {
            tick += u64::from(wait);
            let Some(event) = event else { continue };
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
    // The loop takes in all of its first tick, in whichever track the mark is.
    events.sort_by_key(|(tick, event)| (*tick, !matches!(event, Event::LoopStart)));
    Ok((header.timing, events))
}

/// The ticks before a track's next event, and the event if it is obeyed. Sequencers write two things at which midly
/// gives up: a meta event with impossible values, and a status that runs on past one.
fn next_event(track: &mut EventIter) -> Option<(u32, Option<Event>)> {
    let status = track.running_status();
    let mut unread = Bytes(track.unread());
    let next = if let Some(Ok(event)) = track.next() {
        (event.delta.as_int(), interpret(event.kind))
    } else {
        let wait = variable_number(&mut unread)?;
        let [META, _kind] = unread.array()? else { return None };
        let length = variable_number(&mut unread)?;
        unread.take(length as usize)?;
        *track = EventIter::new(unread.0);
        (wait, None)
    };
    *track.running_status_mut() = track.running_status().or(status);
    Some(next)
}

/// Up to four bytes of seven bits, the highest first. All but the last have their top bit set.
fn variable_number(bytes: &mut Bytes) -> Option<u32> {
    let length = 1 + bytes.0.iter().take(4).position(|&byte| byte < 0x80)?;
    Some(bytes.take(length)?.iter().fold(0, |number, &byte| number << 7 | u32::from(byte & 0x7F)))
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
