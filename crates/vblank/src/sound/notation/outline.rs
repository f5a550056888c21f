//! Where in its text each sound of a tune is written, for an editor.
#![allow(missing_docs)]

use std::ops::Range;

use crate::Error;

/// What the parser met. Times are pulses from the start of the tune; tunes count from 0, lines and channels from 1.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// What is repeated is here once for each time that it is played.
    pub tokens: Vec<Token>,
    pub parts: Vec<PartSpan>,
    pub warnings: Vec<Error>,
}

/// Something with a length, on a channel's line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub tune: usize,
    pub channel: usize,
    pub pulses: Range<u32>,
    pub line: usize,
    /// Within the line.
    pub bytes: Range<usize>,
    pub sign: Sign,
    /// The MIDI key that `c` would have here.
    pub key_of_c: i32,
    /// How many octaves its slide moves what follows.
    pub octaves_moved: i32,
    /// The pulses of a note here that gives no length.
    pub default_length: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// With its MIDI key.
    Note(u8),
    /// With its letter.
    Drum(u8),
    Rest,
    Tie,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartSpan {
    pub tune: usize,
    pub pulses: Range<u32>,
    /// The pulses in a bar.
    pub bar: u32,
    /// The last of its own lines.
    pub last_line: usize,
    pub has_chords: bool,
    /// In semitones.
    pub transpose: i32,
}
