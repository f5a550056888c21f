//! The lines of a tune's text. A part's lines are gathered first and turned into notes when the
//! part ends, because a later part can be `like` it, with other chords or one channel changed.

use std::sync::Arc;

use super::{
    chord::Chord,
    cursor::{Cursor, Mistake},
    instrument::{self, Instrument},
    mml::{self, Budget, Channel, Setting, TOO_LONG},
    tune::{CHANNELS, PULSES_PER_BEAT, Score, Stroke, Tune},
};

const MAX_BYTES: usize = 256 * 1024;
const MAX_INSTRUMENTS: usize = 128;
const MAX_PARTS: usize = 64;
const MAX_MINUTES: u32 = 10;
/// An echo is 9 dB down and a little sharp, so that it shimmers against the notes it copies.
const ECHO_ATTENUATION: u8 = 12;
const ECHO_CENTS: i16 = 6;
/// A part keeps its `chords` lines beside its channels' lines, as if they were channel 0.
const CHORDS: usize = 0;

/// Reads at least one tune and at most `most`.
pub(super) fn tunes(text: &str, most: usize) -> Result<Vec<Tune>, Mistake> {
    let start = Cursor::new("", 1);
    start.require(text.len() <= MAX_BYTES, "the text is longer than 256 kB")?;
    let instruments = instrument::bank();
    let mut parser = Parser {
        instruments,
        tunes: Vec::new(),
        most,
        draft: Draft::new("", start),
        budget: Budget::default(),
    };
    for (line, number) in text.strip_prefix('\u{feff}').unwrap_or(text).lines().zip(1..) {
        let mut cursor = Cursor::new(line, number);
        if cursor.more() {
            parser.line(cursor)?;
        }
    }
    parser.end_tune()?;
    Ok(parser.tunes)
}

struct Parser<'a> {
    instruments: Vec<(&'a str, Instrument)>,
    tunes: Vec<Tune>,
    most: usize,
    draft: Draft<'a>,
    budget: Budget,
}

/// The tune being read.
struct Draft<'a> {
    place: Cursor<'a>,
    score: Score,
    bar: u32,
    parts: Vec<Part<'a>>,
    part: Part<'a>,
    echoes: [Option<Echo<'a>>; CHANNELS],
}

#[derive(Clone, Default)]
struct Part<'a> {
    name: &'a str,
    transpose: i32,
    lines: [Vec<Cursor<'a>>; CHANNELS + 1],
    /// Which channels have lines of this part's own, rather than of the part it is like.
    written: [bool; CHANNELS + 1],
}

#[derive(Clone, Copy)]
struct Echo<'a> {
    place: Cursor<'a>,
    source: usize,
    delay: u32,
}

impl<'a> Draft<'a> {
    fn new(name: &str, place: Cursor<'a>) -> Self {
        let score = Score { name: name.into(), tempo: 120, ..Score::default() };
        let bar = 4 * PULSES_PER_BEAT;
        Self { place, score, bar, parts: Vec::new(), part: Part::default(), echoes: [None; CHANNELS] }
    }

    fn has_begun(&self) -> bool {
        !self.parts.is_empty() || self.part.written.contains(&true)
    }
}

fn channel_number(cursor: &mut Cursor) -> Result<usize, Mistake> {
    Ok(cursor.number("a channel", 1, CHANNELS as i32)? as usize)
}

impl<'a> Parser<'a> {
    fn line(&mut self, mut cursor: Cursor<'a>) -> Result<(), Mistake> {
        if cursor.peek().is_ascii_digit() {
            let channel = channel_number(&mut cursor)?;
            self.gather(channel, cursor);
            return Ok(());
        }
        let (keyword, place) = cursor.word();
        let too_late = matches!(keyword, "tempo" | "beats") && self.draft.has_begun();
        place.require(!too_late, "`tempo` and `beats` must come before the tune's notes")?;
        match keyword {
            "chords" => {
                self.gather(CHORDS, cursor);
                return Ok(());
            }
            "tune" => self.begin_tune(&mut cursor)?,
            "part" => self.begin_part(&mut cursor)?,
            "tempo" => self.draft.score.tempo = cursor.number("beats a minute", 20, 600)? as u32,
            "beats" => self.draft.bar = cursor.number("beats in a bar", 1, 16)? as u32 * PULSES_PER_BEAT,
            "loop" => {
                self.end_part()?;
                let score = &mut self.draft.score;
                place.require(score.loop_pulse.replace(score.pulses).is_none(), "a second `loop`")?;
                self.draft.place = place;
            }
            "echo" => {
                let source = channel_number(&mut cursor)? - 1;
                cursor.keyword("to")?;
                let target = channel_number(&mut cursor)? - 1;
                cursor.keyword("after")?;
                self.draft.echoes[target] = Some(Echo { place, source, delay: mml::length(&mut cursor, 0)? });
            }
            "instrument" => {
                place.require(self.instruments.len() < MAX_INSTRUMENTS, "more than 100 instruments")?;
                let (name, place) = cursor.name()?;
                let unused = self.instruments.iter().all(|(known, _)| *known != name);
                place.require(unused, "there is already an instrument of this name")?;
                self.instruments.push((name, Instrument::parse(&mut cursor)?));
            }
            _ => {
                let cause =
                    "expected a channel number, tune, tempo, beats, part, loop, chords, echo or instrument";
                return Err(place.error(cause));
            }
        }
        let ended = !cursor.more();
        cursor.require(ended, "expected the end of the line")
    }

    fn gather(&mut self, channel: usize, line: Cursor<'a>) {
        let part = &mut self.draft.part;
        if !std::mem::replace(&mut part.written[channel], true) {
            part.lines[channel].clear();
        }
        part.lines[channel].push(line);
    }

    fn begin_tune(&mut self, cursor: &mut Cursor<'a>) -> Result<(), Mistake> {
        let (name, place) = cursor.name()?;
        if self.draft.score.name.is_empty() && !self.draft.has_begun() {
            (self.draft.score.name, self.draft.place) = (name.into(), place);
            return Ok(());
        }
        self.end_tune()?;
        if self.tunes.len() == self.most {
            return Err(place.error(&format!("too many tunes: the limit here is {}", self.most)));
        }
        place.require(
            self.tunes.iter().all(|tune| tune.name() != name),
            "there is already a tune of this name",
        )?;
        self.draft = Draft::new(name, place);
        Ok(())
    }

    fn begin_part(&mut self, cursor: &mut Cursor<'a>) -> Result<(), Mistake> {
        self.end_part()?;
        let Draft { parts, part, .. } = &mut self.draft;
        let (name, place) = cursor.name()?;
        place.require(parts.len() < MAX_PARTS, "more than 64 parts")?;
        if cursor.more() {
            cursor.keyword("like")?;
            let (model, place) = cursor.name()?;
            let model = parts.iter().rfind(|part| part.name == model);
            *part = model.ok_or_else(|| place.error("no earlier part has this name"))?.clone();
            part.written = Default::default();
            if cursor.more() {
                part.transpose += cursor.number("semitones", -24, 24)?;
            }
        }
        part.name = name;
        Ok(())
    }

    fn end_part(&mut self) -> Result<(), Mistake> {
        let Draft { score, bar, parts, part, .. } = &mut self.draft;
        let part = std::mem::take(part);
        let (start, latest) = (score.pulses, score.tempo * PULSES_PER_BEAT * MAX_MINUTES);
        let (chords, length) = read_chords(&part.lines[CHORDS], *bar, latest - start, &mut self.budget)?;
        let (instruments, transpose) = (&self.instruments, part.transpose);
        let setting = Setting { instruments, chords: &chords, start, bar: *bar, latest, transpose };
        let end = start + length;
        score.pulses = end;
        for (lines, strokes) in part.lines[1..].iter().zip(&mut score.channels) {
            let mut time = start;
            // Under chords, a short pattern goes round until the part is full.
            while let Some(last) = lines.last() {
                let mut channel = Channel::new(&setting, strokes, &mut self.budget, time);
                for line in lines {
                    channel.read(*line)?;
                }
                let before = std::mem::replace(&mut time, channel.time());
                last.require(length == 0 || time <= end, "this channel does not end where the chords do")?;
                if time >= end || time == before {
                    break;
                }
            }
            score.pulses = score.pulses.max(time);
        }
        if !part.name.is_empty() || part.written.contains(&true) {
            parts.push(part);
        }
        Ok(())
    }

    fn end_tune(&mut self) -> Result<(), Mistake> {
        self.end_part()?;
        let Draft { place, score, echoes, .. } = &mut self.draft;
        place.require(score.pulses > score.loop_pulse.unwrap_or(0), "no notes or rests follow")?;
        for (target, echo) in echoes.iter().enumerate() {
            let Some(Echo { place, source, delay }) = *echo else { continue };
            place.require(score.channels[target].is_empty(), "an echo needs a channel with no notes")?;
            self.budget.spend(0, score.channels[source].len(), &place)?;
            score.channels[target] = echo_of(&score.channels[source], delay, score.pulses);
        }
        score.instruments = self.instruments.iter().map(|(_, instrument)| *instrument).collect();
        self.tunes.push(Tune(Arc::new(std::mem::take(score))));
        Ok(())
    }
}

/// The chords of a part and their length. The chords in a bar share it equally.
fn read_chords(
    lines: &[Cursor],
    bar: u32,
    room: u32,
    budget: &mut Budget,
) -> Result<(Vec<Chord>, u32), Mistake> {
    let (mut chords, mut time) = (Vec::new(), 0);
    for mut cursor in lines.iter().copied() {
        loop {
            let first = chords.len();
            while cursor.more() && cursor.peek() != b'|' {
                chords.push(Chord::parse(&mut cursor)?);
            }
            let count = (chords.len() - first) as u32;
            cursor.require((1..=4).contains(&count), "a bar needs 1 to 4 chords")?;
            for (chord, index) in chords[first..].iter_mut().zip(0..) {
                chord.start = time + bar * index / count;
            }
            time += bar;
            cursor.require(time <= room, TOO_LONG)?;
            cursor.eat(b'|');
            if !cursor.more() {
                break;
            }
        }
        budget.spend(cursor.offset, 0, &cursor)?;
    }
    Ok((chords, time))
}

fn echo_of(strokes: &[Stroke], delay: u32, end: u32) -> Vec<Stroke> {
    let mut echoes = Vec::new();
    for stroke in strokes.iter().take_while(|stroke| stroke.start + delay < end) {
        let start = stroke.start + delay;
        echoes.push(Stroke {
            start,
            length: stroke.length.min(end - start),
            pitch: stroke.pitch + ECHO_CENTS,
            attenuation: (stroke.attenuation + ECHO_ATTENUATION).min(63),
            side: if stroke.side > 0 { -1 } else { 1 },
            ..*stroke
        });
    }
    echoes
}
