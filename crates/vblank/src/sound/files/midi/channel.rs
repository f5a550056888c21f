//! What a MIDI channel's controllers have been set to.

/// A registered parameter that is none of those known.
const NO_PARAMETER: [u8; 2] = [127; 2];

#[derive(Clone, Copy)]
pub(super) struct Channel {
    pub program: u8,
    /// From -8192 to 8191.
    pub bend: i32,
    pub sustain: bool,
    pub vibrato: bool,
    volume: u8,
    expression: u8,
    pan: u8,
    parameter: [u8; 2],
    /// Semitones and cents.
    bend_range: [u8; 2],
    fine_cents: i32,
    coarse_cents: i32,
}

impl Default for Channel {
    fn default() -> Self {
        Self {
            program: 0,
            bend: 0,
            sustain: false,
            vibrato: false,
            volume: 100,
            expression: 127,
            pan: 64,
            parameter: NO_PARAMETER,
            bend_range: [2, 0],
            fine_cents: 0,
            coarse_cents: 0,
        }
    }
}

impl Channel {
    pub fn control(&mut self, controller: u8, value: u8) {
        match (controller, self.parameter) {
            (1, _) => self.vibrato = value >= 32,
            (7, _) => self.volume = value,
            (10, _) => self.pan = value,
            (11, _) => self.expression = value,
            (64, _) => self.sustain = value >= 64,
            (101, _) => self.parameter[0] = value,
            (100, _) => self.parameter[1] = value,
            // The data that follows is for some maker's own parameter.
            (98 | 99, _) => self.parameter = NO_PARAMETER,
            (6, [0, 0]) => self.bend_range = [value, 0],
            (38, [0, 0]) => self.bend_range[1] = value,
            (6, [0, 1]) => self.fine_cents = (i32::from(value) - 64) * 100 / 64,
            (6, [0, 2]) => self.coarse_cents = (i32::from(value) - 64) * 100,
            (121, _) => {
                *self = Self {
                    bend: 0,
                    sustain: false,
                    vibrato: false,
                    expression: 127,
                    parameter: NO_PARAMETER,
                    ..*self
                }
            }
            _ => {}
        }
    }

    /// How far its notes are from their keys.
    pub fn cents(&self) -> i32 {
        let range = i32::from(self.bend_range[0]) * 100 + i32::from(self.bend_range[1]);
        self.bend * range / 8192 + self.fine_cents + self.coarse_cents
    }

    /// The chip's bits for the left and the right speaker. It has nothing in between.
    pub fn sides(&self) -> u8 {
        match self.pan {
            ..32 => 0x10,
            32..=96 => 0x30,
            97.. => 0x20,
        }
    }

    /// In the chip's steps of 0.75 dB. As General MIDI recommends, the amplitude is the square of each level. The
    /// default volume is the loudest that the chip has.
    pub fn attenuation(&self, velocity: u8) -> u8 {
        let wanted = u32::from(velocity) * u32::from(self.volume) * u32::from(self.expression);
        let levels = std::iter::successors(Some(127 * 100 * 127), |level| Some(level * 958 / 1000));
        levels.take(63).take_while(|&level| level > wanted).count() as u8
    }
}
