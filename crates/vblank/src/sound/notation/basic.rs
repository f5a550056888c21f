//! The strings of BASIC's `PLAY` statement, as GW-BASIC and QBasic played them. The tempo may change and a length
//! may be any number, so the score's pulse is a millisecond.

use super::chord::natural;
use super::cursor::{Cursor, Mistake, lines};
use super::instrument::Instrument;
use super::mml::{Budget, TOO_LONG};
use super::score::{Score, Stroke};

/// Time is kept in nanoseconds, so that rounding does not add up.
const MILLISECOND: u64 = 1_000_000;
const MINUTE: u64 = 60_000 * MILLISECOND;
/// The MIDI key of `O0 C`. The manuals put middle C in octave 3, but the machines played it in octave 2.
const LOWEST_KEY: i32 = 36;

struct Interpreter {
    score: Score,
    budget: Budget,
    time: u64,
    tempo: u64,
    octave: i32,
    /// 4 is a quarter note.
    length: i32,
    gap: u8,
}

pub(in crate::sound) fn basic(text: &str) -> Result<Score, Mistake> {
    let score = Score {
        pulses_a_minute: 60_000,
        longest_gapped: u32::MAX,
        instruments: vec![Instrument::beep()],
        ..Score::default()
    };
    let mut interpreter =
        Interpreter { score, budget: Budget::default(), time: 0, tempo: 120, octave: 4, length: 4, gap: 1 };
    let is_program = text.contains('"');
    for mut line in lines(text)? {
        if is_program {
            interpreter.statements(line)?;
        } else {
            interpreter.string(&mut line)?;
        }
    }
    Cursor::new("", 1).require(interpreter.score.pulses > 0, "there are no notes or pauses to play")?;
    Ok(interpreter.score)
}

impl Interpreter {
    /// Plays the `PLAY` statements on a line of a program, or all the strings of a line that starts with one.
    fn statements(&mut self, mut cursor: Cursor) -> Result<(), Mistake> {
        cursor.more();
        let is_list_of_strings = cursor.peek() == b'"';
        while !cursor.is_at_end() {
            // A line's number needs no space after it.
            while cursor.peek().is_ascii_digit() {
                cursor.offset += 1;
            }
            let word = cursor.letters();
            if word.eq_ignore_ascii_case("rem") || cursor.peek() == b'\'' {
                break;
            } else if word.eq_ignore_ascii_case("play") {
                self.quoted_strings(&mut cursor)?;
            } else if is_list_of_strings && cursor.eat(b'"') {
                self.string(&mut cursor)?;
            } else if cursor.eat(b'"') {
                while !cursor.is_at_end() && !cursor.eat(b'"') {
                    cursor.offset += 1;
                }
            } else if word.is_empty() {
                cursor.offset += 1;
            }
        }
        Ok(())
    }

    /// Plays strings joined by `+`.
    fn quoted_strings(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        loop {
            cursor.more();
            let is_quoted = cursor.eat(b'"');
            cursor.require(is_quoted, "expected a string in quotes: variables are not read")?;
            self.string(cursor)?;
            cursor.more();
            if !cursor.eat(b'+') {
                return Ok(());
            }
        }
    }

    /// Plays up to a closing quote or the end of the line.
    fn string(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        loop {
            while cursor.eat(b' ') || cursor.eat(b'\t') || cursor.eat(b';') {}
            if cursor.is_at_end() || cursor.eat(b'"') {
                return Ok(());
            }
            self.command(cursor)?;
        }
    }

    fn command(&mut self, cursor: &mut Cursor) -> Result<(), Mistake> {
        let place = *cursor;
        let letter = cursor.peek().to_ascii_lowercase();
        cursor.offset += 1;
        cursor.more();
        let is_variable = letter == b'x' || cursor.peek() == b'=';
        place.require(!is_variable, "variables are not read: write the value in their place")?;
        match letter {
            b'o' => self.octave = cursor.number("an octave", 0, 6)?,
            b'>' => self.octave = (self.octave + 1).min(6),
            b'<' => self.octave = (self.octave - 1).max(0),
            b'l' => self.length = cursor.number("a length", 1, 64)?,
            b't' => self.tempo = cursor.number("a tempo", 32, 255)? as u64,
            b'm' => {
                match cursor.peek().to_ascii_lowercase() {
                    b'l' => self.gap = 0,
                    b'n' => self.gap = 1,
                    b's' => self.gap = 2,
                    // Whether the program waited for the music.
                    b'f' | b'b' => {}
                    _ => return Err(place.error("expected MN, ML, MS, MF or MB")),
                }
                cursor.offset += 1;
            }
            b'n' => {
                let number = cursor.number("a note", 0, 84)?;
                self.sound((number > 0).then_some(LOWEST_KEY + number - 1), self.length, cursor)?;
            }
            b'p' => match cursor.number("a length", 0, 64)? {
                0 => {}
                length => self.sound(None, length, cursor)?,
            },
            _ => {
                let unknown = || place.error("expected a note (A to G), N, O, <, >, L, M, P or T");
                let semitone = natural(letter).ok_or_else(unknown)?;
                let accidental =
                    i32::from(cursor.eat(b'+') || cursor.eat(b'#')) - i32::from(cursor.eat(b'-'));
                cursor.more();
                let written =
                    if cursor.peek().is_ascii_digit() { cursor.number("a length", 0, 64)? } else { 0 };
                let length = if written == 0 { self.length } else { written };
                self.sound(Some(LOWEST_KEY + self.octave * 12 + semitone + accidental), length, cursor)?;
            }
        }
        Ok(())
    }

    /// Adds a note or a pause, with the dots that follow. Each dot makes it half as long again.
    fn sound(&mut self, key: Option<i32>, length: i32, cursor: &mut Cursor) -> Result<(), Mistake> {
        let mut time = 4 * MINUTE / (self.tempo * length as u64);
        while cursor.more() && cursor.eat(b'.') {
            time = (time + time / 2).min(11 * MINUTE);
        }
        self.time += time;
        cursor.require(self.time <= 10 * MINUTE, TOO_LONG)?;
        self.budget.spend(0, 1, cursor)?;
        let score = &mut self.score;
        if score.pulses == 0 {
            score.tempo = self.tempo as u32;
        }
        let start = score.pulses;
        score.pulses = ((self.time + MILLISECOND / 2) / MILLISECOND) as u32;
        if let Some(key) = key {
            let length = score.pulses - start;
            let pitch = key as i16 * 100;
            score.channels[0].push(Stroke { start, length, pitch, gap: self.gap, ..Stroke::default() });
        }
        Ok(())
    }
}
