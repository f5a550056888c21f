//! Chord symbols. A bass line or an arpeggio names the tones of "the chord now" instead of fixed
//! notes, so one bar of it accompanies a whole part and cannot disagree with the harmony.

use super::cursor::{Cursor, Mistake};
use super::mml::{Budget, TOO_LONG};

/// Semitones from the root to the third, the fifth, and the seventh or octave.
const KINDS: [(&str, [i32; 3]); 8] = [
    ("", [4, 7, 12]),
    ("m", [3, 7, 12]),
    ("7", [4, 7, 10]),
    ("m7", [3, 7, 10]),
    ("maj7", [4, 7, 11]),
    ("dim", [3, 6, 12]),
    ("aug", [4, 8, 12]),
    ("sus", [5, 7, 12]),
];

#[derive(Clone, Copy)]
pub(super) struct Chord {
    /// Pulses from the start of the part.
    pub start: u32,
    root: i32,
    intervals: [i32; 3],
}

/// Semitones from C up to the note with this small letter.
pub(super) fn natural(letter: u8) -> Option<i32> {
    [9, 11, 0, 2, 4, 5, 7].get(usize::from(letter.wrapping_sub(b'a'))).copied()
}

impl Chord {
    pub fn parse(cursor: &mut Cursor) -> Result<Self, Mistake> {
        let unknown = *cursor;
        let unknown =
            || unknown.error("expected a chord such as C, F#m, Bb7, Am7, Cmaj7, Bdim, Caug or Gsus");
        let root = natural(cursor.peek() ^ b' ').ok_or_else(unknown)?;
        cursor.offset += 1;
        let root = root + i32::from(cursor.eat(b'#')) - i32::from(cursor.eat(b'b'));
        let kind = cursor.letters();
        let (_, intervals) = *KINDS.iter().find(|(name, _)| *name == kind).ok_or_else(unknown)?;
        Ok(Self { start: 0, root: root.rem_euclid(12), intervals })
    }

    /// Semitones from C up to the tone called `R`, `T`, `F`, `S`, `X`, `Y` or `Z`.
    pub fn tone(&self, letter: u8) -> i32 {
        let [third, fifth, seventh] = self.intervals.map(|interval| self.root + interval);
        // Folding three tones into one octave picks the inversion nearest to every other chord's.
        let a = third % 12;
        let b = fifth % 12;
        let c = seventh % 12;
        let (lowest, highest) = (a.min(b).min(c), a.max(b).max(c));
        match letter {
            b'R' => self.root,
            b'T' => third,
            b'F' => fifth,
            b'S' => seventh,
            b'X' => lowest,
            b'Y' => a + b + c - lowest - highest,
            _ => highest,
        }
    }
}

/// The chords of a part and their length. The chords in a bar share it equally.
pub(super) fn read_chords(
    lines: &[Cursor],
    bar: u32,
    room: u32,
    budget: &mut Budget,
) -> Result<(Vec<Chord>, u32), Mistake> {
    let mut chords = Vec::new();
    let mut time = 0;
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
