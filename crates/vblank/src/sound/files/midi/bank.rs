//! The instruments on which MIDI is played.

use std::fmt;

use oplon::OpPatch;

use crate::Error;
use crate::sound::notation::{self, Instrument};

const PROGRAMS: usize = 128;
const OP2_SIGNATURE: &[u8] = b"#OPL_II#";
const OP2_RECORD_BYTES: usize = 36;
/// An `.op2` file has the programs, then the drums of General MIDI.
const OP2_DRUMS: std::ops::RangeInclusive<usize> = 35..=81;

/// FM instruments for the 128 programs and the drums of General MIDI. The default is the engine's own.
#[derive(Clone, PartialEq, Eq)]
pub struct FmBank {
    /// The layers of each program, then those of each drum by its key.
    instruments: Vec<Vec<Layer>>,
}

/// One voice of an instrument.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Layer {
    /// The modulator's and the carrier's registers: ratio and flags, level, attack and decay, sustain and release,
    /// and waveform.
    pub operators: [[u8; 5]; 2],
    /// The register of feedback and connection.
    pub connection: u8,
    pub fixed_key: Option<u8>,
    pub cents: i32,
    pub drop_cents: i32,
}

impl Default for FmBank {
    fn default() -> Self {
        let mut known = notation::bank();
        known.extend(notation::instruments_in(include_str!("instruments.txt")));
        let mut instruments = vec![Vec::new(); 2 * PROGRAMS];
        for line in include_str!("general_midi.txt").lines() {
            // A test plays every program and drum, so none is left out unnoticed.
            let mut words = line.split_whitespace();
            let (Some(kind), Some(Ok(first))) = (words.next(), words.next().map(str::parse::<usize>)) else {
                continue;
            };
            let first = if kind == "drums" { PROGRAMS + first } else { first - 1 };
            for (layers, word) in instruments[first..].iter_mut().zip(words) {
                let (name, key) =
                    word.split_once(':').map_or((word, None), |(name, key)| (name, key.parse().ok()));
                let instrument = known.iter().rfind(|(known, _)| *known == name);
                layers.extend(instrument.map(|(_, instrument)| Layer::of(instrument, key)));
            }
        }
        Self { instruments }
    }
}

impl FmBank {
    /// Reads a bank in the format of DOOM's `GENMIDI`. Needs the `midi` feature.
    ///
    /// # Errors
    /// If the file is of another kind, or lacks any of its 175 instruments.
    pub fn from_op2(file: &[u8]) -> Result<Self, Error> {
        let records = file
            .strip_prefix(OP2_SIGNATURE)
            .ok_or_else(|| Error::new("this is not an .op2 bank: it does not start with #OPL_II#"))?;
        let records = records.as_chunks::<OP2_RECORD_BYTES>().0;
        let places = (0..PROGRAMS).chain(OP2_DRUMS.map(|key| PROGRAMS + key));
        if records.len() < places.clone().count() {
            return Err(Error::new(format!(
                "the bank is cut short: it has {} of 175 instruments",
                records.len()
            )));
        }
        let mut instruments = vec![Vec::new(); 2 * PROGRAMS];
        for (place, record) in places.zip(records) {
            instruments[place] = op2_layers(record, place >= PROGRAMS);
        }
        Ok(Self { instruments })
    }

    pub(super) fn program(&self, program: u8) -> &[Layer] {
        &self.instruments[usize::from(program)]
    }

    pub(super) fn drum(&self, key: u8) -> &[Layer] {
        &self.instruments[PROGRAMS + usize::from(key)]
    }
}

impl fmt::Debug for FmBank {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("FmBank").finish_non_exhaustive()
    }
}

impl Layer {
    fn of(instrument: &Instrument, fixed_key: Option<u8>) -> Self {
        let patch = instrument.patch(0);
        let vibrato = instrument.vibrato_cents > 0;
        let registers = |operator: OpPatch| {
            let flags =
                u8::from(operator.am) << 7 | u8::from(vibrato) << 6 | u8::from(operator.sustaining) << 5;
            let attack = operator.attack << 4;
            let sustain = operator.sustain << 4;
            [
                flags | operator.mul,
                operator.tl,
                attack | operator.decay,
                sustain | operator.release,
                operator.waveform,
            ]
        };
        Self {
            operators: [patch.modulator, patch.carrier].map(registers),
            connection: patch.feedback << 1 | u8::from(patch.additive),
            fixed_key,
            cents: 0,
            drop_cents: instrument.drop_semitones * 100,
        }
    }
}

fn op2_layers(record: &[u8; OP2_RECORD_BYTES], is_drum: bool) -> Vec<Layer> {
    let [flags, _, detune, fixed_key, voices @ ..] = record;
    let is_fixed = flags & 1 != 0;
    let is_double = flags & 4 != 0;
    let layer = |(index, voice): (usize, &[u8; 16])| {
        let operator = |at: usize| {
            [
                voice[at],
                voice[at + 4] & 0xC0 | voice[at + 5] & 63,
                voice[at + 1],
                voice[at + 2],
                voice[at + 3] & 7,
            ]
        };
        let semitones =
            if is_fixed { 0 } else { i16::from_le_bytes([voice[14], voice[15]]).clamp(-127, 127) };
        let detune = if index == 1 { (i32::from(*detune) - 128) * 100 / 64 } else { 0 };
        Layer {
            operators: [operator(0), operator(7)],
            connection: voice[6] & 15,
            fixed_key: if is_fixed { Some(*fixed_key) } else { is_drum.then_some(60) },
            // The format's driver counted notes from an octave above MIDI's, and banks allow for that.
            cents: (i32::from(semitones) + 12) * 100 + detune,
            drop_cents: 0,
        }
    };
    voices.as_chunks().0.iter().enumerate().take(1 + usize::from(is_double)).map(layer).collect()
}
