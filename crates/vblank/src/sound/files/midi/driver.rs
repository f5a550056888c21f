//! Plays MIDI messages on an OPL3's eighteen voices, as a DOS game's sound driver did.

use midly::MidiMessage;

use super::bank::{FmBank, Layer};
use super::channel::Channel;
use crate::Error;
use crate::sound::chip::{FREQUENCY, KEY_AND_BLOCK, KEY_ON};
use crate::sound::chip_log::{ChipLog, HIGH_BANK};
use crate::sound::pitch;

const VOICES: usize = 18;
const DRUM_CHANNEL: usize = 9;
/// Where each of a bank's voices has its modulator. The carrier is three further on.
const OPERATORS: [u8; 9] = [0, 1, 2, 8, 9, 10, 16, 17, 18];
/// An operator's registers, in the order of [`Layer::operators`].
const OPERATOR_REGISTERS: [u8; 5] = [0x20, 0x40, 0x60, 0x80, 0xE0];
const VIBRATO: u8 = 0x40;
const OPL3_MODE: u8 = 0x05;
/// A drum's pitch drops for this long, in steps.
const DROP_MILLIS: u32 = 64;
const DROP_STEP_MILLIS: u32 = 8;
/// A drum's note often ends as it starts, and the chip would then never sound it.
const SHORTEST_DRUM_MILLIS: u32 = 64;
/// Closed, pedal and open: each cuts the others short.
const HI_HATS: [u8; 3] = [42, 44, 46];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Key {
    Down,
    /// Let go, but held by the pedal, or because it is a drum that has only just been struck.
    Held,
    Up,
}

#[derive(Clone, Copy)]
struct Note<'a> {
    layer: &'a Layer,
    is_second_layer: bool,
    channel: usize,
    number: u8,
    velocity: u8,
    key: Key,
    struck: u32,
    released: u32,
}

pub(super) struct Driver<'a> {
    bank: &'a FmBank,
    log: ChipLog,
    /// What each register is known to hold, so that the log has only changes.
    registers: [[Option<u8>; 256]; 2],
    channels: [Channel; 16],
    voices: [Option<Note<'a>>; VOICES],
    now: u32,
    has_notes: bool,
}

impl<'a> Driver<'a> {
    pub fn new(bank: &'a FmBank) -> Self {
        let mut log = ChipLog::new(1000);
        log.records.push([HIGH_BANK, OPL3_MODE, 1]);
        let registers = [[None; 256]; 2];
        Self {
            bank,
            log,
            registers,
            channels: Default::default(),
            voices: [None; VOICES],
            now: 0,
            has_notes: false,
        }
    }

    pub fn advance_to(&mut self, millis: u32) -> Result<(), Error> {
        while self.now < millis {
            let is_young =
                |note: &Note, now: u32| note.channel == DRUM_CHANNEL && now - note.struck <= DROP_MILLIS;
            let has_young = self.voices.iter().flatten().any(|note| is_young(note, self.now));
            let step = if has_young { DROP_STEP_MILLIS.min(millis - self.now) } else { millis - self.now };
            self.log.wait(step.into())?;
            self.now += step;
            if has_young {
                self.release_held(DRUM_CHANNEL);
                self.update_channel(DRUM_CHANNEL)?;
            }
        }
        Ok(())
    }

    /// When the loop comes round, the registers will hold something else.
    pub fn mark_loop(&mut self) {
        self.log.mark_loop();
        self.registers = [[None; 256]; 2];
    }

    pub fn finish(mut self) -> Result<ChipLog, Error> {
        if !self.has_notes {
            return Err(Error::new("the MIDI file has no notes"));
        }
        self.advance_to(1)?;
        for voice in 0..VOICES {
            self.cut(voice)?;
        }
        self.log.finish()
    }

    pub fn apply(&mut self, channel: usize, message: MidiMessage) -> Result<(), Error> {
        match message {
            MidiMessage::NoteOn { key, vel } if vel > 0 => {
                return self.note_on(channel, key.as_int(), vel.as_int());
            }
            MidiMessage::NoteOn { key, .. } | MidiMessage::NoteOff { key, .. } => {
                // Of two notes on one key, the older ends first.
                let is_meant =
                    |note: &Note| note.channel == channel && note.number == key && note.key == Key::Down;
                let oldest =
                    self.voices.iter().flatten().filter(|note| is_meant(note)).map(|note| note.struck).min();
                self.let_go(|note| is_meant(note) && Some(note.struck) == oldest);
            }
            MidiMessage::Controller { controller, value } => match controller.as_int() {
                120 | 123..=127 => {
                    self.channels[channel].sustain &= controller != 120;
                    self.let_go(|note| note.channel == channel && note.key == Key::Down);
                }
                controller => self.channels[channel].control(controller, value.as_int()),
            },
            MidiMessage::ProgramChange { program } => self.channels[channel].program = program.as_int(),
            MidiMessage::PitchBend { bend } => self.channels[channel].bend = bend.as_int().into(),
            MidiMessage::Aftertouch { .. } | MidiMessage::ChannelAftertouch { .. } => return Ok(()),
        }
        self.release_held(channel);
        self.update_channel(channel)
    }

    fn let_go(&mut self, is_meant: impl Fn(&Note) -> bool) {
        self.voices.iter_mut().flatten().filter(|note| is_meant(note)).for_each(|note| note.key = Key::Held);
    }

    fn release_held(&mut self, channel: usize) {
        for note in
            self.voices.iter_mut().flatten().filter(|note| note.channel == channel && note.key == Key::Held)
        {
            let stays = match channel {
                DRUM_CHANNEL => self.now - note.struck < SHORTEST_DRUM_MILLIS,
                _ => self.channels[channel].sustain,
            };
            if !stays {
                note.key = Key::Up;
                note.released = self.now;
            }
        }
    }

    fn note_on(&mut self, channel: usize, number: u8, velocity: u8) -> Result<(), Error> {
        let is_drum = channel == DRUM_CHANNEL;
        let layers =
            if is_drum { self.bank.drum(number) } else { self.bank.program(self.channels[channel].program) };
        for voice in 0..VOICES {
            let Some(note) = self.voices[voice].filter(|note| note.channel == channel) else { continue };
            let is_same_hat = is_drum && HI_HATS.contains(&number) && HI_HATS.contains(&note.number);
            if is_same_hat || note.number == number && (is_drum || note.key == Key::Held) {
                self.cut(voice)?;
            }
        }
        for (index, layer) in layers.iter().enumerate() {
            let is_second_layer = index > 0;
            let voice = self.least_needed_voice();
            if is_second_layer && self.voices[voice].is_some_and(|note| note.key != Key::Up) {
                break;
            }
            self.cut(voice)?;
            let struck = self.now;
            let key = Key::Down;
            self.voices[voice] =
                Some(Note { layer, is_second_layer, channel, number, velocity, key, struck, released: 0 });
            self.update(voice)?;
        }
        self.has_notes = true;
        Ok(())
    }

    /// One never used; or else the longest silent; or else the oldest of the least important.
    fn least_needed_voice(&self) -> usize {
        let need = |note: &Note| match note.key {
            Key::Up => (0, note.released),
            _ if note.is_second_layer || note.channel == DRUM_CHANNEL && note.struck + 500 < self.now => {
                (1, note.struck)
            }
            Key::Held => (2, note.struck),
            Key::Down => (3, note.struck),
        };
        (0..VOICES).min_by_key(|&voice| self.voices[voice].as_ref().map(need)).unwrap_or(0)
    }

    fn cut(&mut self, voice: usize) -> Result<(), Error> {
        if let Some(note) = self.voices[voice].as_mut().filter(|note| note.key != Key::Up) {
            note.key = Key::Up;
            note.released = self.now;
        }
        self.update(voice)
    }

    fn update_channel(&mut self, channel: usize) -> Result<(), Error> {
        for voice in 0..VOICES {
            if self.voices[voice].is_some_and(|note| note.channel == channel) {
                self.update(voice)?;
            }
        }
        Ok(())
    }

    /// Brings a voice's registers into line with its note.
    fn update(&mut self, voice: usize) -> Result<(), Error> {
        let Some(Note { layer, channel, number, velocity, key, struck, .. }) = self.voices[voice] else {
            return Ok(());
        };
        let channel = self.channels[channel];
        let bank = voice / 9;
        let slot = voice % 9;
        let attenuation = channel.attenuation(velocity);
        for (index, mut values) in layer.operators.into_iter().enumerate() {
            values[0] |= if channel.vibrato { VIBRATO } else { 0 };
            // A modulator that is not heard directly sets the tone, which must not follow the volume.
            if index == 1 || layer.connection & 1 == 1 {
                values[1] = values[1] & 0xC0 | ((values[1] & 63) + attenuation).min(63);
            }
            for (register, value) in OPERATOR_REGISTERS.into_iter().zip(values) {
                self.write(bank, register + OPERATORS[slot] + 3 * index as u8, value)?;
            }
        }
        self.write(bank, 0xC0 + slot as u8, layer.connection | channel.sides())?;

        let to_land = DROP_MILLIS.saturating_sub(self.now - struck).pow(2) as i32;
        let drop = layer.drop_cents * to_land / DROP_MILLIS.pow(2) as i32;
        let mut pitch =
            i32::from(layer.fixed_key.unwrap_or(number)) * 100 + layer.cents + channel.cents() + drop;
        while pitch > pitch::HIGHEST_ON_CHIP {
            pitch -= 1200;
        }
        let (frequency, block) = pitch::number_and_block(pitch);
        let [low, high] = frequency.to_le_bytes();
        self.write(bank, FREQUENCY + slot as u8, low)?;
        self.write(
            bank,
            KEY_AND_BLOCK + slot as u8,
            high | block << 2 | if key == Key::Up { 0 } else { KEY_ON },
        )
    }

    fn write(&mut self, bank: usize, register: u8, value: u8) -> Result<(), Error> {
        if self.registers[bank][usize::from(register)].replace(value) == Some(value) {
            return Ok(());
        }
        self.log.push([bank as u8, register, value])
    }
}
