//! The lines of a tune's text. A part's lines are gathered first and turned into notes when the
//! part ends, because a later part can be `like` it, with other chords or one channel changed.

use super::{
    advice,
    chord::read_chords,
    cursor::{Cursor, Mistake, lines},
    instrument::{self, Instrument},
    mml::{self, Budget, Channel, Setting},
    outline::{Outline, PartSpan, Token},
    score::{CHANNELS, PULSES_PER_BEAT, Score, Stroke},
};
use crate::Tune;

pub(in crate::sound) const MAX_TUNES: usize = 256;
const MAX_INSTRUMENTS: usize = 128;
const MAX_PARTS: usize = 64;
const MAX_MINUTES: u32 = 10;
/// An echo is 9 dB down and a little sharp, so that it shimmers against the notes it copies.
const ECHO_ATTENUATION: u8 = 12;
const ECHO_CENTS: i16 = 6;
/// A part keeps its `chords` lines beside its channels' lines, as if they were channel 0.
const CHORDS: usize = 0;

/// Reads at least one tune and at most `most`, and fills in the outline if there is one.
pub(in crate::sound) fn tunes(
    text: &str,
    most: usize,
    outline: Option<&mut Outline>,
) -> Result<Vec<Tune>, Mistake> {
    let start = Cursor::new("", 1);
    let instruments = instrument::bank();
    let mut parser = Parser {
        instruments,
        tunes: Vec::new(),
        most,
        draft: Draft::new("", start),
        budget: Budget::default(),
        outline,
    };
    for mut cursor in lines(text)? {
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
    outline: Option<&'a mut Outline>,
}

/// The tune being read.
struct Draft<'a> {
    place: Cursor<'a>,
    name: &'a str,
    score: Score,
    loop_pulse: Option<u32>,
    /// The channels whose last note is slurred to the next.
    slurring: [bool; CHANNELS],
    bar: u32,
    parts: Vec<Part<'a>>,
    part: Part<'a>,
    echoes: [Option<Echo<'a>>; CHANNELS],
}

#[derive(Clone, Default)]
struct Part<'a> {
    name: &'a str,
    transpose: i32,
    last_line: u32,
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
    fn new(name: &'a str, place: Cursor<'a>) -> Self {
        Self {
            place,
            name,
            score: Score { tempo: 120, longest_gapped: PULSES_PER_BEAT, ..Score::default() },
            loop_pulse: None,
            slurring: [false; CHANNELS],
            bar: 4 * PULSES_PER_BEAT,
            parts: Vec::new(),
            part: Part::default(),
            echoes: [None; CHANNELS],
        }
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
                place.require(self.draft.loop_pulse.is_none(), "a second `loop`")?;
                self.draft.loop_pulse = Some(self.draft.score.pulses);
                self.draft.place = place;
            }
            "echo" => {
                let source = channel_number(&mut cursor)? - 1;
                cursor.keyword("to")?;
                let target = channel_number(&mut cursor)? - 1;
                cursor.keyword("after")?;
                self.draft.echoes[target] = Some(Echo { place, source, delay: mml::length(&mut cursor, 0)? });
            }
            "instrument" => self.define_instrument(place, &mut cursor)?,
            _ => return Err(advice::on_keyword(place, keyword)),
        }
        let ended = !cursor.more();
        cursor.require(ended, "expected the end of the line")
    }

    fn define_instrument(&mut self, place: Cursor, cursor: &mut Cursor<'a>) -> Result<(), Mistake> {
        place.require(self.instruments.len() < MAX_INSTRUMENTS, "more than 100 instruments")?;
        let (name, place) = cursor.name()?;
        let unused = self.instruments.iter().all(|(known, _)| *known != name);
        place.require(unused, "there is already an instrument of this name")?;
        let instrument = Instrument::parse(cursor)?;
        if let (Some(outline), Some((written, played))) = (&mut self.outline, instrument.missing_ratio()) {
            outline
                .warnings
                .push(*place.error(&format!("the chip has no ratio {written}, and plays {played}")));
        }
        self.instruments.push((name, instrument));
        Ok(())
    }

    fn gather(&mut self, channel: usize, line: Cursor<'a>) {
        let part = &mut self.draft.part;
        if !std::mem::replace(&mut part.written[channel], true) {
            part.lines[channel].clear();
        }
        part.lines[channel].push(line);
        part.last_line = line.line;
    }

    fn begin_tune(&mut self, cursor: &mut Cursor<'a>) -> Result<(), Mistake> {
        let (name, place) = cursor.name()?;
        if self.draft.name.is_empty() && !self.draft.has_begun() {
            self.draft.name = name;
            self.draft.place = place;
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
        part.last_line = place.line;
        Ok(())
    }

    fn end_part(&mut self) -> Result<(), Mistake> {
        let Draft { score, bar, parts, part, slurring, .. } = &mut self.draft;
        let part = std::mem::take(part);
        let start = score.pulses;
        let latest = score.tempo * PULSES_PER_BEAT * MAX_MINUTES;
        let (chords, length) = read_chords(&part.lines[CHORDS], *bar, latest - start, &mut self.budget)?;
        let instruments = &self.instruments;
        let transpose = part.transpose;
        let setting = Setting { instruments, chords: &chords, start, bar: *bar, latest, transpose };
        let end = start + length;
        score.pulses = end;
        let tune = self.tunes.len();
        for (index, strokes) in score.channels.iter_mut().enumerate() {
            let lines = &part.lines[index + 1];
            let mut time = start;
            let mut tokens = Vec::new();
            slurring[index] &= strokes.last().is_some_and(|stroke| stroke.end() == start);
            // Under chords, a short pattern goes round until the part is full.
            while let Some(last) = lines.last() {
                let mut channel = Channel::new(&setting, strokes, &mut self.budget, time, slurring[index]);
                channel.tokens = self.outline.is_some().then_some(&mut tokens);
                for line in lines {
                    channel.read(*line)?;
                }
                slurring[index] = channel.is_slurring();
                let before = std::mem::replace(&mut time, channel.time());
                last.require(length == 0 || time <= end, "this channel does not end where the chords do")?;
                if time >= end || time == before {
                    break;
                }
            }
            score.pulses = score.pulses.max(time);
            if let Some(outline) = &mut self.outline {
                outline.tokens.extend(tokens.into_iter().map(|token| Token {
                    tune,
                    channel: index + 1,
                    ..token
                }));
            }
        }
        if !part.name.is_empty() || part.written.contains(&true) {
            if let Some(outline) = &mut self.outline {
                outline.parts.push(PartSpan {
                    tune,
                    pulses: start..score.pulses,
                    bar: *bar,
                    last_line: part.last_line as usize,
                    has_chords: length > 0,
                    transpose,
                });
            }
            parts.push(part);
        }
        Ok(())
    }

    fn end_tune(&mut self) -> Result<(), Mistake> {
        self.end_part()?;
        let Draft { place, name, score, loop_pulse, echoes, .. } = &mut self.draft;
        score.loop_pulse = loop_pulse.unwrap_or(0);
        score.pulses_a_minute = score.tempo * PULSES_PER_BEAT;
        place.require(score.pulses > score.loop_pulse, "no notes or rests follow")?;
        for (target, echo) in echoes.iter().enumerate() {
            let Some(Echo { place, source, delay }) = *echo else { continue };
            place.require(score.channels[target].is_empty(), "an echo needs a channel with no notes")?;
            self.budget.spend(0, score.channels[source].len(), &place)?;
            score.channels[target] = echo_of(&score.channels[source], delay, score.pulses);
        }
        score.instruments = self.instruments.iter().map(|(_, instrument)| *instrument).collect();
        self.tunes.push(Tune::new(std::mem::take(score), name, loop_pulse.is_some()));
        Ok(())
    }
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
            echo: true,
            ..*stroke
        });
    }
    echoes
}
