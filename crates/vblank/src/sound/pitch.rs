//! From musical pitch to the numbers that the hardware takes, in integers, so that every
//! platform renders the same samples. A pitch is a MIDI key times 100.

use oplon::OPL_NATIVE_RATE;

/// The octave from C8 to C9 in sixteenths of a hertz. Between semitones a straight line is
/// within a cent of the curve.
const TOP_OCTAVE: [u32; 13] =
    [66976, 70959, 75178, 79649, 84385, 89402, 94719, 100_351, 106_318, 112_640, 119_338, 126_434, 133_952];
const LOWEST: i32 = 0;
const HIGHEST: i32 = 11_999;
pub(super) const HIGHEST_ON_CHIP: i32 = 11_400;

/// The frequency in units of 1/8192 Hz.
pub(super) fn frequency(pitch: i32) -> u32 {
    let pitch = pitch.clamp(LOWEST, HIGHEST) as u32;
    let octave = pitch / 1200;
    let semitone = (pitch / 100 % 12) as usize;
    let cents = pitch % 100;
    let below = TOP_OCTAVE[semitone];
    let above = TOP_OCTAVE[semitone + 1];
    (below + (above - below) * cents / 100) << octave
}

/// Multiplies a speed by the ratio of an interval of up to four octaves.
pub(super) fn shifted(speed: u64, cents: i32) -> u64 {
    const MIDDLE: i32 = 6000;
    (u128::from(speed) * u128::from(frequency(MIDDLE + cents)) / u128::from(frequency(MIDDLE))) as u64
}

/// The chip's 10-bit frequency number and its octave.
pub(super) fn number_and_block(pitch: i32) -> (u16, u8) {
    // The chip plays number * 2^block * rate / 2^20 Hz.
    split_step((u64::from(frequency(pitch.min(HIGHEST_ON_CHIP))) << 7) / u64::from(OPL_NATIVE_RATE))
}

/// The number and the block for which number * 2^block is nearest to `step`. The lowest block that fits is the finest.
pub(super) fn split_step(step: u64) -> (u16, u8) {
    // Block 0 drops the number's lowest bit, so it is no finer than block 1.
    let block = (step >> 10).checked_ilog2().map_or(1, |bits| bits + 1).min(7);
    (((step + (1 << block >> 1)) >> block).min(1023) as u16, block as u8)
}
