//! Pitches and lengths, as the notation writes them.

use vblank::Error;

const WHOLE_NOTE: u32 = 384;
const NOTE_NAMES: [&str; 12] = ["c", "c+", "d", "d+", "e", "f", "f+", "g", "g+", "a", "a+", "b"];
const DRUMS: [(u8, &str); 7] = [
    (b'x', "Crash"),
    (b'i', "Open hat"),
    (b'h', "Hat"),
    (b'm', "High tom"),
    (b'n', "Low tom"),
    (b's', "Snare"),
    (b'k', "Kick"),
];
const HIGHEST_KEY: u8 = 114;
const LOWEST_KEY: u8 = 12;
const KEY_ROWS: usize = (HIGHEST_KEY - LOWEST_KEY + 1) as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pitch {
    /// As in MIDI, 60 is middle C.
    Key(u8),
    /// By its letter.
    Drum(u8),
}

impl Pitch {
    /// The piano roll has the keys from the highest down, and then the drums.
    pub const ROWS: usize = KEY_ROWS + DRUMS.len();

    pub fn in_row(row: usize) -> Self {
        match row.min(Self::ROWS - 1).checked_sub(KEY_ROWS) {
            Some(drum) => Self::Drum(DRUMS[drum].0),
            None => Self::Key(HIGHEST_KEY - row as u8),
        }
    }

    pub fn row(self) -> usize {
        match self {
            Self::Key(key) => usize::from(HIGHEST_KEY - key),
            Self::Drum(letter) => KEY_ROWS + DRUMS.iter().position(|drum| drum.0 == letter).unwrap_or(0),
        }
    }

    pub fn is_black(self) -> bool {
        matches!(self, Self::Key(key) if NOTE_NAMES[usize::from(key % 12)].ends_with('+'))
    }

    /// Such as `F#3` or `Kick`.
    pub fn name(self) -> String {
        match self {
            Self::Key(key) => {
                format!(
                    "{}{}",
                    NOTE_NAMES[usize::from(key % 12)].to_uppercase().replace('+', "#"),
                    key / 12 - 1
                )
            }
            Self::Drum(_) => DRUMS[self.row() - KEY_ROWS].1.to_owned(),
        }
    }

    /// Its letters, and how many octaves it is above that of `key_of_c`.
    pub(super) fn spelling(self, key_of_c: i32) -> (String, i32) {
        match self {
            Self::Key(key) => {
                let semitones = i32::from(key) - key_of_c;
                (NOTE_NAMES[semitones.rem_euclid(12) as usize].to_owned(), semitones.div_euclid(12))
            }
            Self::Drum(letter) => (char::from(letter).to_string(), 0),
        }
    }
}

pub(super) fn octave_steps(octaves: i32) -> String {
    if octaves > 0 { ">" } else { "<" }.repeat(octaves.unsigned_abs() as usize)
}

/// Lengths such as `2` and `8.` that add up to `pulses`, longest first.
pub(super) fn lengths(mut pulses: u32) -> Result<Vec<String>, Error> {
    let mut lengths = Vec::new();
    while pulses > 0 {
        // Every plain length is a multiple of three pulses, so triplets are needed only for what is not.
        let is_useful = |length: u32| length.is_multiple_of(3) || !pulses.is_multiple_of(3);
        let fits = |length: u32| pulses.checked_sub(length).is_some_and(|left| !matches!(left, 1 | 2 | 5));
        let plain = (1..=128).filter(|division| WHOLE_NOTE.is_multiple_of(*division));
        let dotted =
            [2, 4, 8, 16, 32].map(|division| (WHOLE_NOTE / division * 3 / 2, format!("{division}.")));
        let (length, text) = plain
            .map(|division| (WHOLE_NOTE / division, division.to_string()))
            .chain(dotted)
            .filter(|(length, _)| is_useful(*length) && fits(*length))
            .max_by_key(|(length, _)| *length)
            .ok_or_else(|| Error::new("the note would leave a gap too short to write"))?;
        lengths.push(text);
        pulses -= length;
    }
    Ok(lengths)
}

/// `start` is a note's letters, or `^` to carry one on.
pub(super) fn held(start: &str, pulses: u32) -> Result<String, Error> {
    Ok(format!("{start}{}", lengths(pulses)?.join("^")))
}

pub(super) fn rests(pulses: u32) -> Result<String, Error> {
    Ok(lengths(pulses)?.iter().map(|length| format!("r{length}")).collect::<Vec<_>>().join(" "))
}

/// A channel's line without the octave steps that undo each other with no note between them.
pub(super) fn without_idle_steps(line: &str) -> String {
    let (notes, comment) = line.split_at(line.find(" #").unwrap_or(line.len()));
    let mut tidy = String::new();
    for sign in notes.chars() {
        let before = tidy.trim_end_matches(|idle: char| idle.is_ascii_digit() || " r^.|".contains(idle));
        if matches!((before.chars().last(), sign), (Some('<'), '>') | (Some('>'), '<')) {
            tidy.remove(before.len() - 1);
        } else {
            tidy.push(sign);
        }
    }
    tidy + comment
}
