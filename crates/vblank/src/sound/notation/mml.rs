//! One channel's notes, in a Music Macro Language descended from BASIC's `PLAY`. The text is
//! interpreted as it is read: a repeat moves the cursor back, and pays for the text it reads
//! again, so that no nest of repeats can keep the parser busy.

use super::{
    advice,
    chord::{Chord, natural},
    cursor::{Cursor, Mistake},
    instrument::{self, DRUMS, Instrument},
    outline::{Sign, Token},
    score::{PULSES_PER_BEAT, Stroke},
};

const WHOLE_NOTE: u32 = 4 * PULSES_PER_BEAT;
const MAX_NESTING: usize = 8;
const MAX_CHARACTERS_READ: usize = 1_000_000;
const MAX_NOTES: usize = 100_000;
pub(super) const NO_CHORDS: &str = "a chord tone needs a `chords` line";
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
    /// Where to list what is read, for an editor. The tune and the channel are left for the caller to fill in.
    pub tokens: Option<&'a mut Vec<Token>>,
    /// The next note, as far as the commands so far have set it.
    next: Stroke,
    octave: i32,
    transpose: i32,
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
        slurred: bool,
    ) -> Self {
        let length = PULSES_PER_BEAT;
        let instrument = instrument::DEFAULT;
        let next = Stroke { start, length, instrument, gap: 1, slurred, ..Stroke::default() };
        Self { setting, strokes, budget, tokens: None, next, octave: 4, transpose: 0 }
    }

    pub fn time(&self) -> u32 {
        self.next.start
    }

    /// Whether it ends with a `&`.
    pub fn is_slurring(&self) -> bool {
        self.next.slurred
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
                self.listed_command(&mut cursor).map_err(|mistake| advice::on_command(place, mistake))?;
            }
            self.budget.spend(cursor.offset - paid_up_to, 0, &place)?;
            cursor.offset = back.unwrap_or(cursor.offset);
            paid_up_to = cursor.offset;
        }
        self.budget.spend(cursor.offset - paid_up_to + 1, 0, &cursor)?;
        repeats.last().map_or(Ok(()), |(open, _)| Err(open.error("`[` is not closed on its line")))
    }

    fn listed_command(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        let offset = cursor.offset;
        let start = self.time();
        let octave = self.octave;
        let key_of_c = self.key_of_c();
        let sign = self.command(cursor)?;
        if let (Some(sign), Some(tokens)) = (sign, &mut self.tokens) {
            tokens.push(Token {
                tune: 0,
                channel: 0,
                pulses: start..self.next.start,
                line: cursor.line as usize,
                bytes: offset..cursor.offset,
                sign,
                key_of_c,
                octaves_moved: self.octave - octave,
                default_length: self.next.length,
            });
        }
        Ok(())
    }

    /// Obeys one command. If it takes time, says what it was.
    fn command(&mut self, cursor: &mut Cursor) -> Result<Option<Sign>, Mistake> {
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
                self.next.instrument = self.instrument(name).map_err(|cause| place.error(&cause))?;
            }
            b'|' => {
                let over = (self.time() - self.setting.start) % self.setting.bar;
                if over != 0 {
                    let percent = (over * 100 / PULSES_PER_BEAT) as i32;
                    let beats = percent / 100;
                    let hundredths = percent % 100;
                    return Err(
                        place.error(&format!("this bar line is {beats}.{hundredths:02} beats into a bar"))
                    );
                }
            }
            b'&' if cursor.more() && cursor.peek().is_ascii_digit() => return self.tie(cursor),
            b'&' => {
                self.sounding_stroke().ok_or_else(|| place.error("`&` must follow a note"))?.gap = 0;
                self.next.slurred = true;
            }
            b'^' => return self.tie(cursor),
            b'r' => {
                self.pass_time(cursor)?;
                self.next.slurred = false;
                return Ok(Some(Sign::Rest));
            }
            _ => {
                *cursor = place;
                return self.note(cursor).map(Some);
            }
        }
        Ok(None)
    }

    fn instrument(&self, name: &str) -> Result<u8, String> {
        let mut names = self.setting.instruments.iter().map(|(known, _)| *known);
        if let Some(index) = names.clone().position(|known| known == name) {
            return Ok(index as u8);
        }
        Err(match names.find(|known| known.eq_ignore_ascii_case(name)) {
            Some(known) => format!("no instrument is called `{name}`: write `{known}`"),
            None => format!("no instrument is called `{name}`"),
        })
    }

    /// The note that lasts until now, though it began in an earlier part.
    fn sounding_stroke(&mut self) -> Option<&mut Stroke> {
        self.strokes.last_mut().filter(|stroke| stroke.end() == self.next.start)
    }

    fn tie(&mut self, cursor: &mut Cursor) -> Result<Option<Sign>, Mistake> {
        let is_note = self.sounding_stroke().is_some();
        let pulses = self.pass_time(cursor)?;
        if let Some(stroke) = self.strokes.last_mut().filter(|_| is_note) {
            stroke.length += pulses;
        }
        Ok(Some(Sign::Tie))
    }

    fn key_of_c(&self) -> i32 {
        (self.octave + 1) * 12 + self.transpose + self.setting.transpose
    }

    fn pass_time(&mut self, cursor: &mut Cursor) -> Result<u32, Mistake> {
        let pulses = length(cursor, self.next.length)?;
        self.next.start += pulses;
        cursor.require(self.time() <= self.setting.latest, TOO_LONG)?;
        Ok(pulses)
    }

    fn note(&mut self, cursor: &mut Cursor) -> Result<Sign, Mistake> {
        let letter = cursor.peek();
        self.budget.spend(0, 1, cursor)?;
        let mut stroke = self.next;
        if let Some(index) = DRUMS.iter().position(|(drum, _)| *drum == letter) {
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
        self.next.slurred = false;
        Ok(if stroke.drum { Sign::Drum(letter) } else { Sign::Note((stroke.pitch / 100) as u8) })
    }

    /// Reads a note's letter and accidental, or a tone of the chord that is sounding at `time`.
    fn pitch(&self, cursor: &mut Cursor, time: u32) -> Result<i16, Mistake> {
        let place = *cursor;
        let letter = cursor.peek();
        let semitone = if b"RTFSXYZ".contains(&letter) {
            let Setting { chords, start, .. } = self.setting;
            let begun = chords.partition_point(|chord| start + chord.start <= time);
            let chord = chords.get(begun.wrapping_sub(1));
            chord.ok_or_else(|| place.error(NO_CHORDS))?.tone(letter)
        } else {
            natural(letter).ok_or_else(|| place.error("expected a note (a to g), a drum or a command"))?
        };
        cursor.offset += 1;
        let accidental = i32::from(cursor.eat(b'+') || cursor.eat(b'#')) - i32::from(cursor.eat(b'-'));
        let key = self.key_of_c() + semitone + accidental;
        place.require((12..=114).contains(&key), "notes run from o0 c to o8 f+")?;
        Ok(key as i16 * 100)
    }
}
