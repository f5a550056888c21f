//! An instrument is an OPL2 patch, plus the pitch tricks that sound drivers did in software:
//! vibrato, a drop into the note, and noise made by jumping the pitch at random.

use oplon::{ChannelPatch, OpPatch};

use super::cursor::{Cursor, Mistake};

/// The drum letters. Their instruments open the bank, in this order.
pub(super) const DRUMS: [(u8, i32); 7] =
    [(b'k', 33), (b's', 54), (b'h', 108), (b'i', 108), (b'x', 101), (b'm', 50), (b'n', 43)];
/// The instrument that a channel starts with, which follows the drums.
pub(super) const DEFAULT: u8 = DRUMS.len() as u8;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Operator {
    ratio: u8,
    attenuation: u8,
    /// Attack, decay, sustain and release.
    envelope: [u8; 4],
    wave: u8,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::sound) struct Instrument {
    modulator: Operator,
    carrier: Operator,
    feedback: u8,
    additive: bool,
    tremolo: bool,
    pub speaker: bool,
    pub vibrato_cents: i32,
    pub vibrato_hertz: i32,
    pub drop_semitones: i32,
    pub noise_semitones: i32,
}

/// The built-in instruments and their names.
pub(in crate::sound) fn bank() -> Vec<(&'static str, Instrument)> {
    instruments_in(include_str!("../bank.txt"))
}

/// The lines of a text that are a name and an instrument.
pub(in crate::sound) fn instruments_in(text: &str) -> Vec<(&str, Instrument)> {
    let mut bank = Vec::new();
    for line in text.lines() {
        let mut cursor = Cursor::new(line, 0);
        let (name, _) = cursor.word();
        // A test counts the instruments, so none is left out unnoticed.
        bank.extend(Instrument::parse(&mut cursor).ok().map(|instrument| (name, instrument)));
    }
    bank
}

impl Operator {
    fn parse(cursor: &mut Cursor) -> Result<Self, Mistake> {
        let ratio = cursor.number("a frequency ratio", 0, 15)? as u8;
        let attenuation = cursor.number("an attenuation", 0, 63)? as u8;
        let (digits, place) = cursor.word();
        let valid = digits.len() == 4 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        place.require(valid, "expected an envelope of four hexadecimal digits")?;
        let mut envelope = [0; 4];
        for (rate, digit) in envelope.iter_mut().zip(digits.bytes()) {
            *rate = char::from(digit).to_digit(16).unwrap_or(0) as u8;
        }
        Ok(Self { ratio, attenuation, envelope, wave: cursor.number("a waveform", 0, 3)? as u8 })
    }

    fn patch(&self, attenuation: u8, tremolo: bool) -> OpPatch {
        let [attack, decay, sustain, release] = self.envelope;
        OpPatch {
            mul: self.ratio,
            waveform: self.wave,
            tl: (self.attenuation + attenuation).min(63),
            sustaining: true,
            attack,
            decay,
            sustain,
            release,
            am: tremolo,
            ..OpPatch::default()
        }
    }
}

impl Instrument {
    /// The PC speaker.
    pub fn beep() -> Self {
        Self { speaker: true, ..Self::default() }
    }

    /// A ratio that the chip lacks, if one is written, and the ratio that it plays instead.
    pub fn missing_ratio(&self) -> Option<(u8, u8)> {
        let is_used = |&(ratio, _): &(u8, u8)| ratio == self.modulator.ratio || ratio == self.carrier.ratio;
        [(11, 10), (13, 12), (14, 15)].into_iter().find(is_used)
    }

    /// Reads the rest of an `instrument NAME` line.
    pub(super) fn parse(cursor: &mut Cursor) -> Result<Self, Mistake> {
        let mut instrument = Self {
            modulator: Operator::parse(cursor)?,
            carrier: Operator::parse(cursor)?,
            feedback: cursor.number("feedback", 0, 7)? as u8,
            ..Self::default()
        };
        while cursor.more() {
            match cursor.word() {
                ("add", _) => instrument.additive = true,
                ("tremolo", _) => instrument.tremolo = true,
                ("beep", _) => instrument.speaker = true,
                ("drop", _) => instrument.drop_semitones = cursor.number("semitones", -48, 48)?,
                ("noise", _) => instrument.noise_semitones = cursor.number("semitones", 0, 48)?,
                ("vibrato", _) => {
                    instrument.vibrato_cents = cursor.number("cents", 0, 2400)?;
                    instrument.vibrato_hertz = cursor.number("hertz", 1, 100)?;
                }
                (_, place) => return Err(place.error("expected add, tremolo, beep, drop, noise or vibrato")),
            }
        }
        Ok(instrument)
    }

    /// The chip's settings for a note that is quieter by `attenuation`.
    pub fn patch(&self, attenuation: u8) -> ChannelPatch {
        // A modulator that is not heard directly sets the tone, which must not follow the volume.
        let heard = self.additive;
        ChannelPatch {
            modulator: self.modulator.patch(if heard { attenuation } else { 0 }, heard && self.tremolo),
            carrier: self.carrier.patch(attenuation, self.tremolo),
            feedback: self.feedback,
            additive: self.additive,
        }
    }
}
