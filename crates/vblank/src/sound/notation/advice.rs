//! Other dialects of the Music Macro Language use the same letters differently. When a text is refused for a habit
//! from one of them, this says what to write instead.

use super::cursor::{Cursor, Mistake};

/// The error for a command at `place` that could not be read: advice if there is any, or else `mistake`.
pub(super) fn on_command(place: Cursor, mistake: Mistake) -> Mistake {
    let letter = place.peek();
    let mut after = place;
    after.offset += 1;
    let number = { after }.number("", 0, 999).ok();
    let lacks_chords = mistake.cause() == super::mml::NO_CHORDS;
    let cause = match (letter, number) {
        (b't' | b'T', Some(49..)) => "the tempo has a line of its own, before the notes: write `tempo 120`",
        (b'p' | b'P', Some(2..)) => "`p` is the side, from -1 to 1: for a pause write `r`, as in `r4`",
        (b'F', _) if lacks_chords => "a chord tone needs a `chords` line: for the note, write `f`",
        (b'R', _) if lacks_chords && after.more() => {
            "a chord tone needs a `chords` line: for a rest, write `r`"
        }
        (b'M' | b'N', _) => {
            "BASIC's `M` and `N` are not in this notation: read the string with `Tune::from_basic`"
        }
        (b'A'..=b'E' | b'G'..=b'I' | b'K' | b'L' | b'O'..=b'Q' | b'V', _) => {
            let small = char::from(letter.to_ascii_lowercase());
            return place.error(&format!("notes and commands are small letters: write `{small}`"));
        }
        (b'0'..=b'9', _) => "a number goes straight after its note or `]`, with no space",
        // The two bytes of U+00A0, which cannot be told from a space by eye.
        (0xC2, _) if after.peek() == 0xA0 => "this is a no-break space: type a plain one",
        _ => return mistake,
    };
    place.error(cause)
}

/// The error for a line that starts with an unknown `word`.
pub(super) fn on_keyword(place: Cursor, word: &str) -> Mistake {
    const KEYWORDS: [&str; 8] = ["tune", "tempo", "beats", "part", "loop", "chords", "echo", "instrument"];
    if let Some(keyword) = KEYWORDS.into_iter().find(|keyword| keyword.eq_ignore_ascii_case(word)) {
        return place.error(&format!("keywords are small letters: write `{keyword}`"));
    }
    place.error(if word.eq_ignore_ascii_case("play") {
        "this is BASIC: read it with `Tune::from_basic`, or name the file .play"
    } else {
        "expected a channel number, tune, tempo, beats, part, loop, chords, echo or instrument"
    })
}
