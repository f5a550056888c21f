//! A text that the engine can play, with the place in it of every note.

use std::ops::Range;
use std::rc::Rc;

use vblank::sound_tools::{self, Outline, PULSES_PER_BEAT, PartSpan, Sign, Token};
use vblank::{Error, Tune};

use super::Pitch;

/// Times are pulses from the start of one of the text's tunes, of which there are 96 to a beat.
pub struct Song {
    text: Rc<str>,
    tunes: Vec<Tune>,
    outline: Outline,
    line_starts: Vec<usize>,
    notes: Vec<Vec<SongNote>>,
}

/// A note with its ties.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SongNote {
    pub channel: usize,
    pub pulses: Range<u32>,
    pub pitch: Pitch,
}

impl Song {
    pub fn read(text: &str) -> Result<Self, Error> {
        // The parser does not count these, and a text box does not keep the first.
        let text: Rc<str> = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "").into();
        let (tunes, mut outline) = sound_tools::outline(&text)?;
        outline.tokens.sort_by_key(|token| (token.tune, token.channel));
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let mut notes = vec![Vec::<SongNote>::new(); tunes.len()];
        for token in &outline.tokens {
            let notes = &mut notes[token.tune];
            let channel = token.channel;
            let pulses = token.pulses.clone();
            match token.sign {
                Sign::Note(key) => notes.push(SongNote { channel, pulses, pitch: Pitch::Key(key) }),
                Sign::Drum(letter) => notes.push(SongNote { channel, pulses, pitch: Pitch::Drum(letter) }),
                Sign::Tie => {
                    let is_tied =
                        |note: &&mut SongNote| note.channel == channel && note.pulses.end == pulses.start;
                    if let Some(note) = notes.last_mut().filter(is_tied) {
                        note.pulses.end = pulses.end;
                    }
                }
                Sign::Rest => {}
            }
        }
        Ok(Self { text, tunes, outline, line_starts, notes })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn tunes(&self) -> &[Tune] {
        &self.tunes
    }

    pub fn warnings(&self) -> &[Error] {
        &self.outline.warnings
    }

    /// Channel by channel, in order of time.
    pub fn notes(&self, tune: usize) -> &[SongNote] {
        &self.notes[tune]
    }

    pub fn parts(&self, tune: usize) -> impl Iterator<Item = &PartSpan> {
        self.outline.parts.iter().filter(move |part| part.tune == tune)
    }

    pub fn pulses(&self, tune: usize) -> u32 {
        self.parts(tune).last().map_or(0, |part| part.pulses.end)
    }

    pub fn millis_at(&self, tune: usize, pulse: u32) -> u32 {
        (u64::from(pulse) * 60_000 / self.pulses_a_minute(tune)) as u32
    }

    pub fn pulse_at(&self, tune: usize, millis: u32) -> u32 {
        (((u64::from(millis) + 1) * self.pulses_a_minute(tune) - 1) / 60_000) as u32
    }

    fn pulses_a_minute(&self, tune: usize) -> u64 {
        u64::from(self.tunes[tune].tempo() * PULSES_PER_BEAT)
    }

    /// The tune, and the pulse at which what is at this byte of the text is first played.
    pub fn time_of(&self, byte: usize) -> (usize, u32) {
        let line = self.line_starts.partition_point(|&start| start <= byte);
        let distance = |token: &Token| {
            let bytes = self.bytes(token);
            (bytes.end < byte, if bytes.contains(&byte) { 0 } else { 1 + bytes.start.abs_diff(byte) })
        };
        let on_line = self.outline.tokens.iter().filter(|token| token.line == line);
        let token = on_line.min_by_key(|token| distance(token)).map(|token| (token.tune, token.pulses.start));
        let part = || self.outline.parts.iter().find(|part| part.last_line >= line);
        token
            .or_else(|| part().map(|part| (part.tune, part.pulses.start)))
            .unwrap_or((self.tunes.len() - 1, 0))
    }

    /// Where the note that a channel is playing is written.
    pub fn sounding(&self, tune: usize, channel: usize, pulse: u32) -> Option<Range<usize>> {
        let tokens = self.tokens(tune, channel);
        let index = tokens.partition_point(|token| token.pulses.end <= pulse);
        let token = tokens.get(index).filter(|token| token.pulses.contains(&pulse))?;
        let struck = tokens[..=index].iter().rfind(|token| token.sign != Sign::Tie)?;
        (struck.sign != Sign::Rest).then(|| self.bytes(token))
    }

    /// The instrument on which a channel starts, if it has a line.
    pub fn instrument(&self, tune: usize, channel: usize) -> Option<&str> {
        let first = self.tokens(tune, channel).first()?;
        Some(self.instrument_before(first).map_or("piano", |name| &self.text[name]))
    }

    /// Where the last instrument is named on a token's line before it.
    pub(super) fn instrument_before(&self, token: &Token) -> Option<Range<usize>> {
        let end = self.bytes(token).start;
        let from_name = self.text[self.line_bytes(token.line).start..end].rsplit_once('@')?.1.trim_start();
        let after_name =
            from_name.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
        Some(end - from_name.len()..end - after_name.len())
    }

    /// In order of time.
    pub(super) fn tokens(&self, tune: usize, channel: usize) -> &[Token] {
        let tokens = &self.outline.tokens;
        let before = |channel| tokens.partition_point(|token| (token.tune, token.channel) < (tune, channel));
        &tokens[before(channel)..before(channel + 1)]
    }

    pub(super) fn bytes(&self, token: &Token) -> Range<usize> {
        let start = self.line_starts[token.line - 1];
        start + token.bytes.start..start + token.bytes.end
    }

    /// Without its end.
    pub(super) fn line_bytes(&self, line: usize) -> Range<usize> {
        self.line_starts[line - 1]..self.line_starts.get(line).map_or(self.text.len(), |next| next - 1)
    }
}
