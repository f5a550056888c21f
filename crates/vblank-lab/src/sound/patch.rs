//! An `instrument` line as numbers, for sliders.

use std::fmt;
use std::ops::{Index, IndexMut, RangeInclusive};

use vblank::{Error, Tune, sound_tools};

use super::Pitch;
use super::spelling::octave_steps;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Modulator,
    Carrier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Ratio(Operator),
    Attenuation(Operator),
    Attack(Operator),
    Decay(Operator),
    Sustain(Operator),
    Release(Operator),
    Waveform(Operator),
    Feedback,
    Vibrato,
    VibratoSpeed,
    Drop,
    Noise,
    Add,
    Tremolo,
    Beep,
}

impl Knob {
    /// Those of an operator, in the order in which they are written.
    pub fn of(operator: Operator) -> [Self; 7] {
        [
            Self::Ratio,
            Self::Attenuation,
            Self::Attack,
            Self::Decay,
            Self::Sustain,
            Self::Release,
            Self::Waveform,
        ]
        .map(|knob| knob(operator))
    }

    pub const SHARED: [Self; 5] =
        [Self::Feedback, Self::Vibrato, Self::VibratoSpeed, Self::Drop, Self::Noise];
    pub const SWITCHES: [Self; 3] = [Self::Add, Self::Tremolo, Self::Beep];

    pub fn all() -> impl Iterator<Item = Self> {
        let operators = Self::of(Operator::Modulator).into_iter().chain(Self::of(Operator::Carrier));
        operators.chain(Self::SHARED).chain(Self::SWITCHES)
    }

    pub fn number(self) -> usize {
        Self::all().position(|knob| knob == self).unwrap_or(0)
    }

    /// Its name, and what it does.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Ratio(_) => ("Ratio", "Multiplies the note's frequency; 0 is a half"),
            Self::Attenuation(_) => {
                ("Attenuation", "Less is brighter on the modulator, and louder on the carrier")
            }
            Self::Attack(_) => ("Attack", "How fast it starts; 0 never does"),
            Self::Decay(_) => ("Decay", "How fast it falls to the sustain level"),
            Self::Sustain(_) => ("Sustain", "How far it falls while the note is held"),
            Self::Release(_) => ("Release", "How fast it dies when the note ends"),
            Self::Waveform(_) => ("Waveform", "Sine, half sine, rectified sine or quarter sine"),
            Self::Feedback => ("Feedback", "Turns the modulator towards a sawtooth, then noise"),
            Self::Vibrato => ("Vibrato", "How far the pitch wavers, in cents"),
            Self::VibratoSpeed => ("Speed", "How fast the pitch wavers, in hertz"),
            Self::Drop => ("Drop", "Starts this many semitones higher, and lands on the note"),
            Self::Noise => ("Noise", "Jumps at random within this many semitones"),
            Self::Add => ("Add", "Both operators are heard, as on an organ"),
            Self::Tremolo => ("Tremolo", "The volume wavers"),
            Self::Beep => ("Beep", "The PC speaker plays it instead"),
        }
    }

    /// The values of a slider's stops.
    pub fn stops(self) -> Vec<i32> {
        let every = |range: RangeInclusive<i32>| range.collect();
        match self {
            // The chip has no others.
            Self::Ratio(_) => (0..=10).chain([12, 15]).collect(),
            Self::Attenuation(_) => every(0..=63),
            Self::Attack(_) | Self::Decay(_) | Self::Sustain(_) | Self::Release(_) => every(0..=15),
            Self::Waveform(_) => every(0..=3),
            Self::Feedback => every(0..=7),
            Self::Vibrato => (0..30).chain((30..200).step_by(10)).chain((200..=2400).step_by(100)).collect(),
            Self::VibratoSpeed => (1..20).chain((20..=100).step_by(5)).collect(),
            Self::Drop => every(-48..=48),
            Self::Noise => every(0..=48),
            Self::Add | Self::Tremolo | Self::Beep => every(0..=1),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    pub name: String,
    /// The line of the text that defines it, from 0. A built-in instrument has none.
    pub line: Option<usize>,
    values: [i32; 22],
}

impl Index<Knob> for Patch {
    type Output = i32;

    fn index(&self, knob: Knob) -> &i32 {
        &self.values[knob.number()]
    }
}

impl IndexMut<Knob> for Patch {
    fn index_mut(&mut self, knob: Knob) -> &mut i32 {
        &mut self.values[knob.number()]
    }
}

impl Patch {
    /// A text's own instruments, even if its notes have mistakes, and then those that are built in.
    pub fn all_in(text: &str) -> Vec<Self> {
        let own = text.split('\n').enumerate().filter_map(|(number, line)| {
            Self::parse(line.trim_start().strip_prefix("instrument")?, Some(number))
        });
        own.chain(sound_tools::BANK.lines().filter_map(|line| Self::parse(line, None))).collect()
    }

    /// Reads what follows `instrument`.
    pub(super) fn parse(definition: &str, line: Option<usize>) -> Option<Self> {
        let mut words = definition.split('#').next()?.split_whitespace();
        let mut patch = Self { name: words.next()?.to_owned(), line, values: [0; 22] };
        patch[Knob::VibratoSpeed] = 6;
        for operator in [Operator::Modulator, Operator::Carrier] {
            let [ratio, attenuation, envelope @ .., waveform] = Knob::of(operator);
            patch[ratio] = words.next()?.parse().ok()?;
            patch[attenuation] = words.next()?.parse().ok()?;
            for (knob, digit) in envelope.into_iter().zip(words.next()?.chars()) {
                patch[knob] = digit.to_digit(16)? as i32;
            }
            patch[waveform] = words.next()?.parse().ok()?;
        }
        patch[Knob::Feedback] = words.next()?.parse().ok()?;
        while let Some(word) = words.next() {
            let knob = Knob::all().find(|knob| knob.words().0.eq_ignore_ascii_case(word))?;
            patch[knob] = if Knob::SWITCHES.contains(&knob) { 1 } else { words.next()?.parse().ok()? };
            if knob == Knob::Vibrato {
                patch[Knob::VibratoSpeed] = words.next()?.parse().ok()?;
            }
        }
        Some(patch)
    }

    /// Half a second of one note.
    pub fn audition(&self, pitch: Pitch) -> Result<Tune, Error> {
        let (letters, octaves) = pitch.spelling(60);
        let patch = Self { name: "heard".to_owned(), ..self.clone() };
        Tune::from_text(&format!("{patch}\n1 @heard q8 {}{letters}4", octave_steps(octaves)))
    }

    /// A name for a copy that no instrument of the text has.
    pub fn name_for_copy(&self, text: &str) -> String {
        let taken = Self::all_in(text);
        let stem = format!("my_{}", self.name);
        let mut names = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}{number}")));
        names.find(|name| taken.iter().all(|patch| patch.name != *name)).unwrap_or(stem)
    }

    /// The text with this instrument's line written anew, and its comment kept.
    pub(super) fn written_into(&self, text: &str) -> String {
        let rewrite = |(number, line): (usize, &str)| match (Some(number) == self.line, line.find('#')) {
            (true, Some(comment)) => format!("{self} {}", &line[comment..]),
            (true, None) => self.to_string(),
            (false, _) => line.to_owned(),
        };
        text.split('\n').enumerate().map(rewrite).collect::<Vec<_>>().join("\n")
    }

    /// The text with this instrument defined at its top, and chosen wherever `original` was.
    pub(super) fn replacing(&self, original: &str, text: &str) -> String {
        let is_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        let rename = |(number, piece): (usize, &str)| match piece.strip_prefix(original) {
            Some(rest) if number > 0 && !rest.starts_with(is_name) => format!("{}{rest}", self.name),
            _ => piece.to_owned(),
        };
        format!("{self}\n{}", text.split('@').enumerate().map(rename).collect::<Vec<_>>().join("@"))
    }
}

impl fmt::Display for Patch {
    fn fmt(&self, line: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(line, "instrument {}", self.name)?;
        for operator in [Operator::Modulator, Operator::Carrier] {
            let [ratio, attenuation, attack, decay, sustain, release, waveform] =
                Knob::of(operator).map(|knob| self[knob]);
            write!(line, "  {ratio} {attenuation} {attack:X}{decay:X}{sustain:X}{release:X} {waveform}")?;
        }
        write!(line, "  {}", self[Knob::Feedback])?;
        if self[Knob::Vibrato] != 0 {
            write!(line, " vibrato {} {}", self[Knob::Vibrato], self[Knob::VibratoSpeed])?;
        }
        for knob in
            [Knob::Drop, Knob::Noise].into_iter().chain(Knob::SWITCHES).filter(|&knob| self[knob] != 0)
        {
            write!(line, " {}", knob.words().0.to_lowercase())?;
            if !Knob::SWITCHES.contains(&knob) {
                write!(line, " {}", self[knob])?;
            }
        }
        Ok(())
    }
}
