//! Input, tick by tick, stored as its changes.
//!
//! A recording stays in its stored form in memory, so it takes no more room than its file, however many
//! ticks that claims. Clones share all but its last few bytes, so a snapshot of a game can hold one.

use std::sync::Arc;

use super::entries::{Reader, write, write_changes, write_ticks};
use crate::{Error, Input, TickRate};

const MAGIC: &[u8] = b"VBRC";
const VERSION: u64 = 2;
/// About the most that a clone copies.
const CHUNK_BYTES: usize = 1024;
/// More than the header and one tick's entries can take.
const SPARE_BYTES: usize = 2048;

/// The input of a run, with the seed and the tick rate that it was played at. Dropped files, storage and the
/// [`Host`](crate::Host) are not in it.
///
/// A [`Recorder`](super::Recorder) makes one, and a [`Replay`](super::Replay) plays it.
#[derive(Clone, Debug)]
pub struct Recording {
    version: u64,
    seed: u64,
    pub(crate) rate: TickRate,
    ticks: u32,
    /// The entries that will not change. Each chunk ends with a count of ticks.
    chunks: Arc<Vec<Arc<[u8]>>>,
    chunk_bytes: usize,
    /// The entries since, but for the last count of ticks, which is still growing.
    open_entries: Vec<u8>,
    open_ticks: u32,
}

impl Recording {
    /// The most bytes that [`from_bytes`](Self::from_bytes) takes.
    pub const MAX_BYTES: usize = 64 << 20;

    pub(crate) fn new(seed: u64) -> Self {
        Self {
            version: VERSION,
            seed,
            rate: TickRate::VGA,
            ticks: 0,
            chunks: Arc::default(),
            chunk_bytes: 0,
            open_entries: Vec::new(),
            open_ticks: 0,
        }
    }

    /// The number that the game was seeded with.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The tick rate that it was played at.
    pub const fn rate(&self) -> TickRate {
        self.rate
    }

    /// How many ticks it holds.
    pub const fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Adds the tick that follows `last`, unless the recording is full.
    pub(crate) fn push(&mut self, last: &Input, input: &Input) {
        if self.ticks == u32::MAX
            || self.chunk_bytes + self.open_entries.len() > Self::MAX_BYTES - SPARE_BYTES
        {
            return;
        }
        let before = last.carried_over();
        if *input != before {
            write_ticks(&mut self.open_entries, std::mem::take(&mut self.open_ticks));
            if self.open_entries.len() >= CHUNK_BYTES {
                let entries = std::mem::take(&mut self.open_entries);
                self.add_chunk(&entries);
            }
            write_changes(&mut self.open_entries, &before, input);
        }
        self.ticks += 1;
        self.open_ticks += 1;
    }

    fn add_chunk(&mut self, entries: &[u8]) {
        self.chunk_bytes += entries.len();
        Arc::make_mut(&mut self.chunks).push(entries.into());
    }

    /// The recording as a file. Every later version of the engine will read it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        write(&mut bytes, &[self.version, self.rate.per_second().into(), self.seed, self.ticks.into()]);
        self.chunks.iter().for_each(|chunk| bytes.extend_from_slice(chunk));
        bytes.extend(&self.open_entries);
        write_ticks(&mut bytes, self.open_ticks);
        bytes
    }

    /// Reads a file from [`to_bytes`](Self::to_bytes). One that is cut short, damaged, too long or from a
    /// newer version is refused, with the byte at which it goes wrong.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(Error::new("a recording can be at most 64 MB"));
        }
        if !bytes.starts_with(MAGIC) {
            return Err(Error::new("this is not a recording: it does not begin with VBRC"));
        }
        let mut reader = Reader { bytes, offset: MAGIC.len() };
        let version = reader.number(u64::MAX)?;
        if !(1..=VERSION).contains(&version) {
            return Err(Error::new(format!(
                "the recording is of version {version}, and this engine reads 1 to {VERSION}"
            )));
        }
        let rate = TickRate::new(reader.number(u32::MAX.into())? as u32)?;
        let mut recording = Self { version, rate, ..Self::new(reader.number(u64::MAX)?) };
        recording.ticks = reader.number(u32::MAX.into())? as u32;

        let start = reader.offset;
        let mut input = Input::default();
        let mut ticks = 0;
        while ticks < u64::from(recording.ticks) {
            ticks += u64::from(reader.changes(version, &mut input)?);
        }
        if ticks > u64::from(recording.ticks) || reader.offset < bytes.len() {
            return Err(reader.fault("there is more than the header counts"));
        }
        recording.add_chunk(&bytes[start..]);
        Ok(recording)
    }
}

impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        self.to_bytes() == other.to_bytes()
    }
}

impl Eq for Recording {}

/// A place in a recording.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cursor {
    chunk: usize,
    offset: usize,
    ticks_left: u32,
    pub(super) played: u32,
    input: Input,
}

impl Cursor {
    pub(crate) fn next(&mut self, recording: &Recording) -> Option<Input> {
        if self.played == recording.ticks {
            return None;
        }
        self.input = self.input.carried_over();
        if self.ticks_left == 0 {
            self.read_changes(recording);
        }
        self.played += 1;
        self.ticks_left -= 1;
        Some(self.input)
    }

    fn read_changes(&mut self, recording: &Recording) {
        if recording.chunks.get(self.chunk).is_some_and(|chunk| self.offset == chunk.len()) {
            self.chunk += 1;
            self.offset = 0;
        }
        let bytes = recording.chunks.get(self.chunk).map_or(&recording.open_entries[..], |chunk| chunk);
        let mut reader = Reader { bytes, offset: self.offset };
        // The entries were checked when they were read, so an error is their end: the count still open.
        self.ticks_left = reader.changes(recording.version, &mut self.input).unwrap_or(recording.open_ticks);
        self.offset = reader.offset;
    }
}
