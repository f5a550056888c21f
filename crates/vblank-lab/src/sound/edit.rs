//! The piano roll's changes, made to the text. Each note or rest that is written over gives way to others of the
//! same length in all, so bar lines, repeats, comments and the times of other notes stay as they were.

use std::collections::BTreeSet;
use std::ops::Range;

use vblank::Error;
use vblank::sound_tools::{Sign, Token};

use super::spelling::{held, octave_steps, rests, without_idle_steps};
use super::{Pitch, Song, SongNote};

/// A change to one of a text's tunes.
#[derive(Clone, Debug)]
pub enum NoteEdit {
    /// If the channel has no line yet, it gets one with this instrument.
    Place {
        note: SongNote,
        instrument: String,
    },
    Move {
        from: SongNote,
        to: SongNote,
    },
    Erase(SongNote),
    /// Starts the channel with this instrument, in every part.
    SetInstrument {
        channel: usize,
        instrument: String,
    },
}

struct Editing {
    song: Song,
    tune: usize,
    notices: Vec<&'static str>,
}

type Splice = (Range<usize>, String);

impl NoteEdit {
    /// The new text, and what was done beyond what was asked.
    pub(super) fn apply(&self, text: &str, tune: usize) -> Result<(String, Vec<&'static str>), Error> {
        let song =
            Song::read(text).map_err(|error| Error::new(format!("first correct the text, at {error}")))?;
        if tune >= song.tunes().len() {
            return Err(Error::new("the text has no such tune"));
        }
        let mut editing = Editing { song, tune, notices: Vec::new() };
        match self {
            Self::Place { note, instrument } => editing.place(note, instrument)?,
            Self::Move { from, to } => {
                editing.note_what_moving_loses(from);
                editing.write(from.channel, &from.pulses, None)?;
                editing.place(to, "piano")?;
            }
            Self::Erase(note) => editing.write(note.channel, &note.pulses, None)?,
            Self::SetInstrument { channel, instrument } => editing.set_instrument(*channel, instrument)?,
        }
        if let Self::Move { to: note, .. } | Self::Erase(note) = self {
            editing.join_fragments(note.channel, text)?;
        }
        Ok((editing.song.text().to_owned(), editing.notices))
    }
}

fn overlaps(first: &Range<u32>, second: &Range<u32>) -> bool {
    first.start < second.end && second.start < first.end
}

impl Editing {
    fn say(&mut self, notice: &'static str) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn place(&mut self, note: &SongNote, instrument: &str) -> Result<(), Error> {
        let is_under =
            |other: &SongNote| other.channel == note.channel && overlaps(&other.pulses, &note.pulses);
        if self.song.notes(self.tune).iter().any(is_under) {
            self.say("A channel plays one note at a time, so what was there has been cut short or replaced.");
        }
        for part in 0..self.song.parts(self.tune).count() {
            self.pad_with_rests(part, note, instrument)?;
        }
        self.write(note.channel, &note.pulses, Some(note.pitch))
    }

    fn note_what_moving_loses(&mut self, note: &SongNote) {
        let tokens = self.song.tokens(self.tune, note.channel);
        let Some(token) = tokens.iter().find(|token| token.pulses.start == note.pulses.start) else { return };
        let written = self.song.text()[self.song.bytes(token)].to_owned();
        if written.contains('~') {
            self.say("The note no longer slides.");
        }
        if written.starts_with(|letter: char| letter.is_ascii_uppercase()) {
            self.say("The note no longer follows the chords.");
        }
    }

    /// Lengthens the channel within a part, if it stops before the note does.
    fn pad_with_rests(&mut self, number: usize, note: &SongNote, instrument: &str) -> Result<(), Error> {
        let parts: Vec<_> = self.song.parts(self.tune).cloned().collect();
        let part = &parts[number];
        let is_last = number + 1 == parts.len();
        if is_last && part.has_chords && note.pulses.end > part.pulses.end {
            return Err(Error::new("the tune ends with its chords: add a bar to the last `chords` line"));
        }
        let room = part.pulses.start..if is_last { u32::MAX } else { part.pulses.end };
        let end = if part.has_chords { part.pulses.end } else { note.pulses.end.min(room.end) };
        let last = self
            .song
            .tokens(self.tune, note.channel)
            .iter()
            .rfind(|token| room.contains(&token.pulses.start));
        let written_to = last.map_or(room.start, |token| token.pulses.end);
        if !overlaps(&room, &note.pulses) || written_to >= end {
            return Ok(());
        }
        // The rests break at the note, so that it takes the place of whole ones.
        let start = note.pulses.start.clamp(written_to, end);
        let padding = [rests(start - written_to)?, rests(end - start)?].join(" ");
        let (at, text) = match last {
            Some(token) => (self.end_of_notes(token), format!(" {}", padding.trim())),
            None => {
                let line = format!("\n{} @{instrument} {}", note.channel, padding.trim());
                (self.song.line_bytes(part.last_line).end, line)
            }
        };
        self.splice(vec![(at..at, text)])?;
        if !self
            .song
            .parts(self.tune)
            .zip(&parts)
            .all(|(now, before)| now.pulses.start == before.pulses.start)
        {
            return Err(Error::new(
                "the note would lengthen another part, which shares this line: write it in the text",
            ));
        }
        Ok(())
    }

    /// The end of a token's line, before any comment.
    fn end_of_notes(&self, token: &Token) -> usize {
        let line = self.song.line_bytes(token.line);
        let tokens =
            self.song.tokens(self.tune, token.channel).iter().filter(|other| other.line == token.line);
        let from = tokens.map(|token| self.song.bytes(token).end).max().unwrap_or(line.start);
        let rest = &self.song.text()[from..line.end];
        from + rest.split('#').next().unwrap_or(rest).trim_end().len()
    }

    /// Writes a note, or with `None` silence, over a stretch of a channel.
    fn write(&mut self, channel: usize, pulses: &Range<u32>, pitch: Option<Pitch>) -> Result<(), Error> {
        let tokens = self.song.tokens(self.tune, channel);
        let mut splices: Vec<Splice> = Vec::new();
        let mut is_repeated = false;
        for token in tokens {
            let bytes = self.song.bytes(token);
            let splice = if overlaps(&token.pulses, pulses) {
                self.rewritten(token, pulses, pitch)?
            } else if token.sign == Sign::Tie && token.pulses.start == pulses.end && pitch.is_some() {
                // It belonged to what was written over, and must not lengthen the new note.
                (bytes.clone(), rests(token.pulses.len() as u32)?)
            } else {
                continue;
            };
            match splices.iter().find(|(other, _)| other.start == bytes.start) {
                Some(other) if *other == splice => {}
                Some(_) => return Err(Error::new("the note is longer than the repeat that it is in")),
                None => splices.push(splice),
            }
            is_repeated |= tokens.iter().filter(|other| self.song.bytes(other) == bytes).nth(1).is_some();
        }
        if is_repeated {
            self.say("This stretch is written once and played several times, so each time has changed.");
        }
        self.splice(splices)
    }

    /// What takes a token's place: its start, the new sound, and then silence.
    fn rewritten(&self, token: &Token, pulses: &Range<u32>, pitch: Option<Pitch>) -> Result<Splice, Error> {
        let mut bytes = self.song.bytes(token);
        let text = self.song.text();
        let (start, end) = (pulses.start.max(token.pulses.start), pulses.end.min(token.pulses.end));
        let (before, after) = (start - token.pulses.start, token.pulses.end - end);
        let head = if before == 0 { String::new() } else { self.with_length(token, before)? };
        let middle = match pitch {
            Some(pitch) if start == pulses.start => {
                let (letters, octaves) = pitch.spelling(token.key_of_c);
                [octave_steps(octaves), held(&letters, end - start)?, octave_steps(-octaves)].concat()
            }
            Some(_) => held("^", end - start)?,
            None => rests(end - start)?,
        };
        let pieces: Vec<_> =
            [head, middle, rests(after)?].into_iter().filter(|piece| !piece.is_empty()).collect();
        let mut new = pieces.join(" ") + &octave_steps(token.octaves_moved);
        // A slur cannot follow a rest.
        let rest_of_line = &text[bytes.end..self.song.line_bytes(token.line).end];
        if let Some((between, next)) = rest_of_line.split_once('&')
            && between.chars().all(|sign| " \t<>|".contains(sign))
            && !next.trim_start().starts_with(|sign: char| sign.is_ascii_digit())
        {
            bytes.end += between.len() + 1;
            new += between.trim_end();
        }
        Ok((bytes, new))
    }

    /// Joins rests that are side by side, and a note with its ties, on the lines that differ from `original`'s.
    /// Otherwise each move would leave the text in smaller pieces.
    fn join_fragments(&mut self, channel: usize, original: &str) -> Result<(), Error> {
        let song = &self.song;
        let text = self.song.text();
        let unchanged: BTreeSet<_> = original.lines().collect();
        let is_changed = |token: &&Token| !unchanged.contains(&text[song.line_bytes(token.line)]);
        let mut tokens: Vec<_> = song.tokens(self.tune, channel).iter().filter(is_changed).collect();
        tokens.sort_by_key(|token| song.bytes(token).start);
        tokens.dedup_by_key(|token| song.bytes(token));
        let joins = |first: &&Token, second: &&Token| {
            let between = &text[song.bytes(first).end..song.bytes(second).start];
            let continues = second.sign == Sign::Tie || first.sign == Sign::Rest && second.sign == Sign::Rest;
            continues && between.bytes().all(|blank| blank == b' ') && !text[song.bytes(first)].contains('~')
        };
        let mut splices = Vec::new();
        for run in tokens.chunk_by(joins) {
            let bytes = song.bytes(run[0]).start..song.bytes(run[run.len() - 1]).end;
            let joined = self.with_length(run[0], run.iter().map(|token| token.pulses.len() as u32).sum())?;
            if run.len() > 1 && joined.len() < bytes.len() {
                splices.push((bytes, joined));
            }
        }
        self.splice(splices)
    }

    /// A token's note, rest or tie, without any slide.
    fn with_length(&self, token: &Token, pulses: u32) -> Result<String, Error> {
        match token.sign {
            Sign::Rest => rests(pulses),
            Sign::Tie => held("^", pulses),
            Sign::Note(_) | Sign::Drum(_) => {
                let is_length = |sign: char| sign.is_ascii_digit() || ".~".contains(sign);
                held(
                    self.song.text()[self.song.bytes(token)].split(is_length).next().unwrap_or_default(),
                    pulses,
                )
            }
        }
    }

    fn set_instrument(&mut self, channel: usize, instrument: &str) -> Result<(), Error> {
        let tokens = self.song.tokens(self.tune, channel);
        let mut splices = Vec::new();
        for part in self.song.parts(self.tune) {
            let Some(first) = tokens.iter().find(|token| part.pulses.contains(&token.pulses.start)) else {
                continue;
            };
            let at = self.song.bytes(first).start;
            let splice = match self.song.instrument_before(first) {
                Some(name) => (name, instrument.to_owned()),
                None => (at..at, format!("@{instrument} ")),
            };
            if !splices.contains(&splice) {
                splices.push(splice);
            }
        }
        if splices.is_empty() {
            self.say("This channel has no notes yet. The first that you place will have this instrument.");
        }
        self.splice(splices)
    }

    fn splice(&mut self, mut splices: Vec<Splice>) -> Result<(), Error> {
        splices.sort_by_key(|(bytes, _)| std::cmp::Reverse(bytes.start));
        let mut text = self.song.text().to_owned();
        let mut changed_lines = Vec::new();
        for (bytes, new) in splices {
            if !bytes.is_empty() {
                changed_lines.push(text[..bytes.start].matches('\n').count() + 1);
            }
            let was_tie = text[bytes.clone()].starts_with(['^', '&']) && !text[..bytes.start].ends_with(' ');
            text.replace_range(
                bytes,
                &if was_tie && !new.starts_with('^') { format!(" {new}") } else { new },
            );
        }
        let tidy = |(line, number): (&str, usize)| {
            if changed_lines.contains(&number) { without_idle_steps(line) } else { line.to_owned() }
        };
        let text = text.split('\n').zip(1..).map(tidy).collect::<Vec<_>>().join("\n");
        self.song =
            Song::read(&text).map_err(|error| Error::new(format!("the text would be wrong at {error}")))?;
        Ok(())
    }
}
