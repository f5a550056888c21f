//! One channel's notes, in a Music Macro Language descended from BASIC's `PLAY`. The text is
//! interpreted as it is read: a repeat moves the cursor back, and pays for the text it reads
//! again, so that no nest of repeats can keep the parser busy.

use super::{
    chord::{Chord, natural},
    cursor::{Cursor, Mistake},
    instrument::{self, DRUMS, Instrument},
    tune::{PULSES_PER_BEAT, Stroke},
};

const WHOLE_NOTE: u32 = 4 * PULSES_PER_BEAT;
const MAX_NESTING: usize = 8;
const MAX_CHARACTERS_READ: usize = 1_000_000;
const MAX_NOTES: usize = 100_000;
pub(super) const TOO_LONG: &str = "a tune may last 10 minutes at most";

/// The work done so far on a whole text.
#[derive(Default)]
pub(super) struct Budget {
    characters: usize,
    notes: usize,
}

impl Budget {
    pub fn spend(&mut self, characters: usize, notes: usize, place: &Cursor) -> Result<(), Mistake> {
        self.characters += characters;
        self.notes += notes;
        place.require(self.notes <= MAX_NOTES, "more than 100000 notes")?;
        place.require(self.characters <= MAX_CHARACTERS_READ, "repeats come to more than 1000000 characters")
    }
}

/// What every channel of a part shares. Times are pulses from the start of the tune.
pub(super) struct Setting<'a> {
    pub instruments: &'a [(&'a str, Instrument)],
    pub chords: &'a [Chord],
    pub start: u32,
    pub bar: u32,
    pub latest: u32,
    pub transpose: i32,
}

/// The state of a channel as its text is read.
pub(super) struct Channel<'a> {
    setting: &'a Setting<'a>,
    strokes: &'a mut Vec<Stroke>,
    budget: &'a mut Budget,
    /// The next note, as far as the commands so far have set it.
    next: Stroke,
    octave: i32,
    transpose: i32,
    /// Whether the last thing with a length was a note and not a rest.
    sounding: bool,
}

/// Reads a length such as `8` or `2.`; without a number it is `default`.
pub(super) fn length(cursor: &mut Cursor, default: u32) -> Result<u32, Mistake> {
    let place = *cursor;
    let mut pulses = default;
    if default == 0 || cursor.peek().is_ascii_digit() {
        let division = cursor.number("a length", 1, 128)? as u32;
        place.require(WHOLE_NOTE.is_multiple_of(division), "a length must divide 384, as 4, 8 and 12 do")?;
        pulses = WHOLE_NOTE / division;
    }
    let mut dot = pulses;
    while cursor.eat(b'.') {
        place.require(dot.is_multiple_of(2), "too many dots for this length")?;
        dot /= 2;
        pulses += dot;
    }
    Ok(pulses)
}

impl<'a> Channel<'a> {
    pub fn new(
        setting: &'a Setting,
        strokes: &'a mut Vec<Stroke>,
        budget: &'a mut Budget,
        start: u32,
    ) -> Self {
        let (length, instrument) = (PULSES_PER_BEAT, instrument::DEFAULT);
        let next = Stroke { start, length, instrument, gap: 1, ..Stroke::default() };
        Self { setting, strokes, budget, next, octave: 4, transpose: 0, sounding: false }
    }

    pub fn time(&self) -> u32 {
        self.next.start
    }

    pub fn read(&mut self, mut cursor: Cursor) -> Result<(), Mistake> {
        // The start of each open repeat, and how often it has been played.
        let mut repeats: Vec<(Cursor, i32)> = Vec::new();
        let mut paid_up_to = cursor.offset;
        while cursor.more() {
            let place = cursor;
            let mut back = None;
            if cursor.eat(b'[') {
                place.require(repeats.len() < MAX_NESTING, "repeats nest more than 8 deep")?;
                repeats.push((place, 1));
            } else if cursor.eat(b']') {
                let (open, played) = repeats.pop().ok_or_else(|| place.error("`]` without `[`"))?;
                let counted = cursor.peek().is_ascii_digit();
                if played < if counted { cursor.number("a count", 1, 256)? } else { 2 } {
                    repeats.push((open, played + 1));
                    back = Some(open.offset + 1);
                }
            } else {
                self.command(&mut cursor)?;
            }
            self.budget.spend(cursor.offset - paid_up_to, 0, &place)?;
            cursor.offset = back.unwrap_or(cursor.offset);
            paid_up_to = cursor.offset;
        }
        self.budget.spend(cursor.offset - paid_up_to + 1, 0, &cursor)?;
        repeats.last().map_or(Ok(()), |(open, _)| Err(open.error("`[` is not closed on its line")))
    }

    fn command(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        let place = *cursor;
        let letter = cursor.peek();
        cursor.offset += 1;
        match letter {
            b'o' => self.octave = cursor.number("an octave", 0, 8)?,
            b'>' => self.octave += 1,
            b'<' => self.octave -= 1,
            b'l' => self.next.length = length(cursor, 0)?,
            b'v' => self.next.attenuation = 2 * (15 - cursor.number("a volume", 0, 15)? as u8),
            b'q' => self.next.gap = 8 - cursor.number("eighths", 1, 8)? as u8,
            b'p' => self.next.side = cursor.number("a side", -1, 1)? as i8,
            b't' => self.transpose = cursor.number("semitones", -48, 48)?,
            b'@' => {
                let (name, _) = cursor.name()?;
                let index = self.setting.instruments.iter().rposition(|(known, _)| *known == name);
                let index = index.ok_or_else(|| place.error(&format!("no instrument is called `{name}`")))?;
                self.next.instrument = index as u8;
            }
            b'|' => {
                let over = (self.time() - self.setting.start) % self.setting.bar;
                if over != 0 {
                    let percent = (over * 100 / PULSES_PER_BEAT) as i32;
                    let (beats, hundredths) = (percent / 100, percent % 100);
                    return Err(
                        place.error(&format!("this bar line is {beats}.{hundredths:02} beats into a bar"))
                    );
                }
            }
            b'&' => {
                place.require(self.sounding, "`&` must follow a note")?;
                self.next.slurred = true;
                self.last_stroke(|stroke| stroke.gap = 0);
            }
            b'^' => {
                let pulses = self.pass_time(cursor)?;
                self.last_stroke(|stroke| stroke.length += pulses);
            }
            b'r' => {
                self.pass_time(cursor)?;
                (self.sounding, self.next.slurred) = (false, false);
            }
            _ => {
                *cursor = place;
                self.note(cursor)?;
            }
        }
        Ok(())
    }

    fn last_stroke(&mut self, change: impl FnOnce(&mut Stroke)) {
        if let Some(stroke) = self.strokes.last_mut().filter(|_| self.sounding) {
            change(stroke);
        }
    }

    fn pass_time(&mut self, cursor: &mut Cursor) -> Result<u32, Mistake> {
        let pulses = length(cursor, self.next.length)?;
        self.next.start += pulses;
        cursor.require(self.time() <= self.setting.latest, TOO_LONG)?;
        Ok(pulses)
    }

    fn note(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        self.budget.spend(0, 1, cursor)?;
        let mut stroke = self.next;
        if let Some(index) = DRUMS.iter().position(|(letter, _)| *letter == cursor.peek()) {
            cursor.offset += 1;
            let pitch = DRUMS[index].1 as i16 * 100;
            stroke = Stroke { pitch, instrument: index as u8, drum: true, gap: 0, ..stroke };
        } else {
            stroke.pitch = self.pitch(cursor, stroke.start)?;
        }
        stroke.length = self.pass_time(cursor)?;
        if cursor.eat(b'~') {
            while let step @ (b'<' | b'>') = cursor.peek() {
                self.octave += if step == b'>' { 1 } else { -1 };
                cursor.offset += 1;
            }
            stroke.slide = self.pitch(cursor, stroke.start)? - stroke.pitch;
        }
        self.strokes.push(stroke);
        (self.sounding, self.next.slurred) = (true, false);
        Ok(())
    }

    /// Reads a note's letter and accidental, or a tone of the chord that is sounding at `time`.
    fn pitch(&self, cursor: &mut Cursor, time: u32) -> Result<i16, Mistake> {
        let place = *cursor;
        let letter = cursor.peek();
        let semitone = if b"RTFSXYZ".contains(&letter) {
            let Setting { chords, start, .. } = self.setting;
            let begun = chords.partition_point(|chord| start + chord.start <= time);
            let chord = chords.get(begun.wrapping_sub(1));
            chord.ok_or_else(|| place.error("a chord tone needs a `chords` line"))?.tone(letter)
        } else {
            natural(letter).ok_or_else(|| place.error("expected a note (a to g), a drum or a command"))?
        };
        cursor.offset += 1;
        let accidental = i32::from(cursor.eat(b'+') || cursor.eat(b'#')) - i32::from(cursor.eat(b'-'));
        let key = (self.octave + 1) * 12 + semitone + accidental + self.transpose + self.setting.transpose;
        place.require((12..=114).contains(&key), "notes run from o0 c to o8 f+")?;
        Ok(key as i16 * 100)
    }
}
