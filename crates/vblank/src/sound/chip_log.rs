//! Timed writes to the FM chip's registers. IMF and VGM files are such logs, and a MIDI file is turned into one
//! as it is read, so all three share this small player.

use std::any::Any;
use std::sync::Arc;

use oplon::OPL_NATIVE_RATE;

use super::chip::Chip;
use super::source::{Controls, Cue, Level, MAX_MILLIS, Source, TOO_LONG, Voice};
use crate::Error;

/// A record is a port, a register and a value; or this, and a count of ticks in two bytes.
const WAIT: u8 = 0xFF;
/// A port is the sum of these.
pub(super) const HIGH_BANK: u8 = 1;
pub(super) const SECOND_CHIP: u8 = 2;
const MAX_RECORDS: usize = 8_000_000;
/// A shorter loop is padded, or a crowded one could take all the processor's time.
const SHORTEST_LOOP_MILLIS: u64 = 100;

#[derive(PartialEq, Eq)]
pub(super) struct ChipLog {
    pub ticks_a_second: u32,
    /// The chip's own samples a second, which follow its clock.
    pub chip_rate: u32,
    /// The first chip is heard on the left, and the second on the right.
    pub split: bool,
    pub records: Vec<[u8; 3]>,
    pub loop_record: usize,
    loop_tick: u64,
    ticks: u64,
}

impl ChipLog {
    pub fn new(ticks_a_second: u32) -> Self {
        Self {
            ticks_a_second: ticks_a_second.max(1),
            chip_rate: OPL_NATIVE_RATE,
            split: false,
            records: Vec::new(),
            loop_record: 0,
            loop_tick: 0,
            ticks: 0,
        }
    }

    pub fn push(&mut self, record: [u8; 3]) -> Result<(), Error> {
        if let [WAIT, low, high] = record {
            self.ticks += u64::from(u16::from_le_bytes([low, high]));
            if self.millis(self.ticks) > MAX_MILLIS {
                return Err(Error::new(TOO_LONG));
            }
        }
        if self.records.len() == MAX_RECORDS {
            return Err(Error::new("it has more than the limit of 8 million writes to the chip"));
        }
        self.records.push(record);
        Ok(())
    }

    pub fn wait(&mut self, mut ticks: u64) -> Result<(), Error> {
        while ticks > 0 {
            let part = u16::try_from(ticks).unwrap_or(u16::MAX);
            let [low, high] = part.to_le_bytes();
            self.push([WAIT, low, high])?;
            ticks -= u64::from(part);
        }
        Ok(())
    }

    /// Makes what follows the part that loops.
    pub fn mark_loop(&mut self) {
        self.loop_record = self.records.len();
        self.loop_tick = self.ticks;
    }

    /// Refuses a log that takes no time. A loop that takes none becomes a loop of the whole.
    pub fn finish(mut self) -> Result<Self, Error> {
        if self.ticks == 0 {
            return Err(Error::new("it has nothing to play"));
        }
        if self.loop_tick == self.ticks {
            self.loop_record = 0;
            self.loop_tick = 0;
        }
        Ok(self)
    }

    fn millis(&self, ticks: u64) -> u64 {
        ticks * 1000 / u64::from(self.ticks_a_second)
    }

    fn ticks_in(&self, millis: u64) -> u64 {
        millis * u64::from(self.ticks_a_second) / 1000
    }
}

impl Source for ChipLog {
    fn duration(&self) -> u32 {
        self.millis(self.ticks) as u32
    }

    fn loop_start(&self) -> u32 {
        self.millis(self.loop_tick) as u32
    }

    fn level(&self) -> Level {
        Level::Chip
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn start(self: Arc<Self>, cue: Cue) -> Box<dyn Voice> {
        let frames = u64::from(cue.from_millis) * u64::from(cue.sample_rate) / 1000;
        Box::new(LogPlayer {
            log: self,
            cue,
            chips: Vec::new(),
            cents: 0,
            next: 0,
            due: 0,
            frames,
            ended: false,
        })
    }
}

struct LogPlayer {
    log: Arc<ChipLog>,
    cue: Cue,
    /// Each is made when it is first written to.
    chips: Vec<Chip>,
    cents: i32,
    next: usize,
    /// The tick of the next record, counted through every loop.
    due: u64,
    frames: u64,
    ended: bool,
}

impl LogPlayer {
    fn is_due(&self) -> bool {
        let elapsed = self.frames * u64::from(self.log.ticks_a_second);
        !self.ended && self.due * u64::from(self.cue.sample_rate) <= elapsed
    }

    fn follow_record(&mut self) {
        let record = self.log.records.get(self.next).copied();
        self.next += 1;
        match record {
            Some([WAIT, low, high]) => self.due += u64::from(u16::from_le_bytes([low, high])),
            Some([port, register, value]) => {
                let chip = usize::from(port & SECOND_CHIP != 0);
                while self.chips.len() <= chip {
                    self.chips.push(Chip::new(self.log.chip_rate, self.cue.sample_rate, self.cents));
                }
                self.chips[chip].write(usize::from(port & HIGH_BANK), register, value);
            }
            None if self.cue.looping => {
                let looped_ticks = self.log.ticks - self.log.loop_tick;
                self.due += self.log.ticks_in(SHORTEST_LOOP_MILLIS).saturating_sub(looped_ticks);
                self.next = self.log.loop_record;
            }
            None => {
                self.ended = true;
                self.chips.iter_mut().for_each(Chip::release_all);
            }
        }
    }
}

impl Voice for LogPlayer {
    fn render(&mut self, frames: &mut [[i32; 2]], controls: Controls) -> usize {
        if controls.cents != self.cents {
            self.cents = controls.cents;
            for chip in &mut self.chips {
                chip.transpose(controls.cents);
            }
        }
        let mut before_end = 0;
        for frame in frames {
            while self.is_due() {
                self.follow_record();
            }
            self.frames += 1;
            before_end += usize::from(!self.ended);
            for (index, chip) in self.chips.iter_mut().enumerate() {
                let (left, right) = chip.next_frame();
                if self.log.split {
                    frame[index] = left;
                } else {
                    frame[0] += left;
                    frame[1] += right;
                }
            }
        }
        before_end
    }
}
