//! An OPL3 as a register log drives it. To the emulator this adds a shift of pitch, and the link by which one
//! channel keys and tunes both halves of a four-operator voice.

use oplon::Opl2;

use super::pitch;

/// These two are the first of nine registers, one for each channel of a bank.
pub(super) const FREQUENCY: u8 = 0xA0;
pub(super) const KEY_AND_BLOCK: u8 = 0xB0;
pub(super) const KEY_ON: u8 = 0x20;
pub(super) const RHYTHM: u8 = 0xBD;
/// In the high bank.
const FOUR_OPERATORS: u8 = 0x04;

/// An OPL2 ignores the bits with which an OPL3 chooses speakers.
pub(super) fn for_opl2(register: u8, value: u8) -> u8 {
    if matches!(register, 0xC0..=0xC8) { value & 15 } else { value }
}

pub(super) struct Chip {
    opl: Opl2,
    /// What was last written, since the chip cannot be read.
    registers: [[u8; 256]; 2],
    cents: i32,
}

impl Chip {
    pub fn new(chip_rate: u32, sample_rate: u32, cents: i32) -> Self {
        Self { opl: Opl2::with_native_rate(chip_rate, sample_rate), registers: [[0; 256]; 2], cents }
    }

    pub fn next_frame(&mut self) -> (i32, i32) {
        self.opl.render_frame()
    }

    pub fn write(&mut self, bank: usize, register: u8, value: u8) {
        let is_pitch = matches!(register, 0xA0..=0xA8 | 0xB0..=0xB8);
        let channel = register & 15;
        if !is_pitch {
            return self.store(bank, register, value);
        }
        if channel >= 3 && self.leads_pair(bank, channel - 3) {
            return;
        }
        self.store(bank, register, value);
        self.tune(bank, channel);
        if self.leads_pair(bank, channel) {
            for first in [FREQUENCY, KEY_AND_BLOCK] {
                self.store(bank, first + channel + 3, self.register(bank, first + channel));
            }
            self.tune(bank, channel + 3);
        }
    }

    pub fn transpose(&mut self, cents: i32) {
        self.cents = cents;
        for bank in 0..2 {
            (0..9).for_each(|channel| self.tune(bank, channel));
        }
    }

    pub fn release_all(&mut self) {
        (0..18).for_each(|channel| self.opl.key_off(channel));
        self.opl.write_rhythm(self.register(0, RHYTHM) & 0xE0);
    }

    fn register(&self, bank: usize, register: u8) -> u8 {
        self.registers[bank][usize::from(register)]
    }

    /// Whether a channel is joined to the one three above it.
    fn leads_pair(&self, bank: usize, channel: u8) -> bool {
        let pairs = self.register(1, FOUR_OPERATORS) >> (3 * bank);
        self.opl.opl3_enabled() && channel < 3 && pairs >> channel & 1 == 1
    }

    fn store(&mut self, bank: usize, register: u8, value: u8) {
        self.registers[bank][usize::from(register)] = value;
        if bank == 0 {
            self.opl.write_reg(register, value);
        } else {
            self.opl.write_reg_high(register, value);
        }
    }

    /// Sets a channel to the frequency that was written, shifted.
    fn tune(&mut self, bank: usize, channel: u8) {
        let high = self.register(bank, KEY_AND_BLOCK + channel);
        let number = u16::from_le_bytes([self.register(bank, FREQUENCY + channel), high & 3]);
        let block = high >> 2 & 7;
        let (number, block) = match self.cents {
            0 => (number, block),
            cents => pitch::split_step(pitch::shifted(u64::from(number) << block, cents)),
        };
        self.opl.set_frequency(bank * 9 + usize::from(channel), number, block);
    }
}
