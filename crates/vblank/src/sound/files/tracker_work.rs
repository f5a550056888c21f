//! How much a module would take to load. The xmrs crate writes out every row as it is played, so a small file of
//! loops within loops would fill the memory.

use super::Bytes;

const PATTERN_LOOP: u8 = 0x60;
const ROW_DELAY: u8 = 0xE0;
/// ProTracker's command `E`, whose argument's first digit says what it does.
const EXTENDED: u8 = 0x0E;
pub(super) const MAX_ROWS: usize = 1024;

/// How often each row of a pattern can be played in one visit.
pub(super) struct Pattern {
    plays: Vec<u64>,
    /// Where each channel's loop starts.
    loop_starts: [usize; 256],
    /// A loop that is written in several channels of one row is played as one.
    last_loop: Option<(usize, u8)>,
}

impl Pattern {
    fn new(rows: usize) -> Self {
        Self { plays: vec![1; rows.min(MAX_ROWS)], loop_starts: [0; 256], last_loop: None }
    }

    /// At least as many as are played.
    pub fn rows_played(&self) -> u64 {
        self.plays.iter().fold(0, |sum, plays| sum.saturating_add(*plays))
    }

    fn apply(&mut self, row: usize, channel: usize, argument: u8) {
        let count = argument & 15;
        let loop_start = &mut self.loop_starts[channel % 256];
        let first = match argument & 0xF0 {
            PATTERN_LOOP if count == 0 => {
                *loop_start = row;
                return;
            }
            PATTERN_LOOP if self.last_loop.replace((row, count)) != Some((row, count)) => *loop_start,
            ROW_DELAY => {
                self.plays[row] = self.plays[row].saturating_add(count.into());
                return;
            }
            _ => return,
        };
        for plays in &mut self.plays[first..=row] {
            *plays = plays.saturating_mul(u64::from(count) + 1);
        }
    }

    pub fn of_mod(data: &[u8], channels: usize) -> Self {
        let mut pattern = Self::new(64);
        for (index, &[.., command, argument]) in
            data.as_chunks::<4>().0.iter().take(64 * channels).enumerate()
        {
            if command & 15 == EXTENDED {
                pattern.apply(index / channels, index % channels, argument);
            }
        }
        pattern
    }

    pub fn of_xm(mut data: Bytes, rows: usize, channels: usize) -> Self {
        let mut pattern = Self::new(rows);
        for index in 0..pattern.plays.len() * channels {
            // A cell is five bytes, or a byte that says which of them follow.
            let Some(&first) = data.0.first() else { break };
            let present = if first & 0x80 == 0 { 0x1F } else { data.u8().unwrap_or(0) };
            let cell =
                [1, 2, 4, 8, 16].map(|bit| if present & bit == 0 { 0 } else { data.u8().unwrap_or(0) });
            if let [.., EXTENDED, argument] = cell {
                pattern.apply(index / channels, index % channels, argument);
            }
        }
        pattern
    }

    pub fn of_s3m(mut data: Bytes) -> Self {
        const SPECIAL: u8 = 19;
        let mut pattern = Self::new(64);
        for row in 0..64 {
            while let Some(present @ 1..) = data.u8() {
                data.take(2 * usize::from(present >> 5 & 1) + usize::from(present >> 6 & 1));
                let command = if present & 0x80 == 0 { None } else { data.array() };
                match command {
                    Some([SPECIAL, argument @ 0xB0..=0xBF]) => {
                        pattern.apply(row, usize::from(present & 31), PATTERN_LOOP | argument & 15)
                    }
                    Some([SPECIAL, argument @ 0xE0..=0xEF]) => pattern.apply(row, 0, argument),
                    _ => {}
                }
            }
        }
        pattern
    }
}
