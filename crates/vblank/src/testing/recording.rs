//! Input, tick by tick, stored as its changes. docs/testing.md gives the format.
//!
//! A recording stays in its stored form in memory, so it takes no more room than its file, however many
//! ticks that claims.

use crate::{Error, Fixed, Input, Point, TickRate, Vec2};

const MAGIC: &[u8] = b"VBRC";
const VERSION: u64 = 1;

const TICKS: u64 = 0;
const POINTER: u64 = 1;
const CLICK: u64 = 2;
const STICK: u64 = 3;
const TYPED: u64 = 4;
const FOCUS_LOST: u64 = 5;
const CONTROL: u64 = 6;

/// The input of a run, with the seed and the tick rate that it was played at. Dropped files, storage and the
/// [`Host`](crate::Host) are not in it.
///
/// A [`Recorder`](super::Recorder) makes one, and a [`Replay`](super::Replay) plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    seed: u64,
    pub(super) rate: TickRate,
    ticks: u32,
    /// Every entry but the last count of ticks, which is still growing.
    entries: Vec<u8>,
    open_ticks: u32,
    last: Input,
}

impl Recording {
    /// The most bytes that [`from_bytes`](Self::from_bytes) takes.
    pub const MAX_BYTES: usize = 64 << 20;

    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            rate: TickRate::VGA,
            ticks: 0,
            entries: Vec::new(),
            open_ticks: 0,
            last: Input::default(),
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

    /// Adds a tick, unless the recording is full. A tick's entries take under 1 kB.
    pub(super) fn push(&mut self, input: Input) {
        if self.ticks == u32::MAX || self.entries.len() > Self::MAX_BYTES - 1024 {
            return;
        }
        let before = self.last.carried_over();
        if input != before {
            self.entries.extend(
                std::mem::take(&mut self.open_ticks).checked_sub(1).map(ticks_entry).iter().flatten(),
            );
            write_changes(&mut self.entries, before, input);
        }
        (self.last, self.ticks, self.open_ticks) = (input, self.ticks + 1, self.open_ticks + 1);
    }

    /// The recording as a file. Every later version of the engine will read it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MAGIC.to_vec();
        write(&mut bytes, &[VERSION, self.rate.per_second().into(), self.seed, self.ticks.into()]);
        bytes.extend(&self.entries);
        bytes.extend(self.open_ticks.checked_sub(1).map(ticks_entry).iter().flatten());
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
        let mut cursor = Cursor { offset: MAGIC.len(), ..Cursor::default() };
        let version = cursor.number(bytes, u64::MAX)?;
        if version != VERSION {
            return Err(Error::new(format!(
                "the recording is of version {version}, and this engine reads {VERSION}"
            )));
        }
        let rate = TickRate::new(cursor.number(bytes, u32::MAX.into())? as u32)?;
        let mut recording = Self { rate, ..Self::new(cursor.number(bytes, u64::MAX)?) };
        recording.ticks = cursor.number(bytes, u32::MAX.into())? as u32;

        let (start, mut ticks) = (cursor.offset, 0);
        while ticks < u64::from(recording.ticks) {
            cursor.read_changes(bytes)?;
            ticks += u64::from(cursor.ticks_left);
        }
        if ticks > u64::from(recording.ticks) || cursor.offset < bytes.len() {
            return Err(cursor.fault("there is more than the header counts"));
        }
        if ticks > 0 {
            recording.entries = bytes[start..cursor.count_offset].to_vec();
            recording.open_ticks = cursor.ticks_left;
            recording.last = if cursor.ticks_left > 1 { cursor.input.carried_over() } else { cursor.input };
        }
        Ok(recording)
    }
}

/// A place in a recording.
#[derive(Clone, Debug, Default)]
pub(super) struct Cursor {
    offset: usize,
    /// Where the last count of ticks began.
    count_offset: usize,
    ticks_left: u32,
    pub(super) played: u32,
    input: Input,
}

impl Cursor {
    pub(super) fn next(&mut self, recording: &Recording) -> Option<Input> {
        if self.played == recording.ticks {
            return None;
        }
        if self.ticks_left > 0 {
            self.input = self.input.carried_over();
        } else if self.read_changes(&recording.entries).is_err() {
            // The entries were checked when they were read, so this is their end: the count still open.
            self.ticks_left = recording.open_ticks;
        }
        (self.played, self.ticks_left) = (self.played + 1, self.ticks_left - 1);
        Some(self.input)
    }

    /// Applies entries up to and including a count of ticks.
    fn read_changes(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.input = self.input.carried_over();
        loop {
            self.count_offset = self.offset;
            match self.number(bytes, CONTROL)? {
                TICKS => {
                    self.ticks_left = self.number(bytes, u64::from(u32::MAX) - 1)? as u32 + 1;
                    return Ok(());
                }
                POINTER => {
                    let offset = self.pair(bytes, 1 << 12)?;
                    self.input.pointer += offset;
                    self.input.pointer_moved = true;
                }
                CLICK => self.input.click = self.input.pointer + self.pair(bytes, 1 << 12)?,
                STICK => {
                    let Point { x, y } = self.pair(bytes, 1 << 17)?;
                    self.input.stick = Vec2::new(Fixed::from_bits(x), Fixed::from_bits(y));
                }
                TYPED => {
                    let typed = char::from_u32(self.number(bytes, char::MAX.into())? as u32);
                    self.input.typed = Some(typed.ok_or_else(|| self.fault("this is not a character"))?);
                }
                FOCUS_LOST => self.input.focus_lost = true,
                _ => {
                    let (number, states) = (self.number(bytes, 127)?, u128::from(self.number(bytes, 7)?));
                    let input = &mut self.input;
                    input.held = input.held & !(1 << number) | (states & 1) << number;
                    input.pressed |= (states >> 1 & 1) << number;
                    input.released |= (states >> 2) << number;
                }
            }
        }
    }

    /// An unsigned LEB128 number, up to `most`.
    fn number(&mut self, bytes: &[u8], most: u64) -> Result<u64, Error> {
        let mut number = 0;
        for shift in (0..70).step_by(7) {
            let byte = *bytes.get(self.offset).ok_or_else(|| self.fault("it ends too soon"))?;
            number |= u128::from(byte & 0x7f) << shift;
            if number > u128::from(most) {
                break;
            }
            self.offset += 1;
            if byte < 0x80 {
                return Ok(number as u64);
            }
        }
        Err(self.fault("a number is out of range"))
    }

    fn pair(&mut self, bytes: &[u8], most: u64) -> Result<Point, Error> {
        let unzigzag = |number: u64| (number >> 1) as i32 ^ -((number & 1) as i32);
        Ok(Point::new(unzigzag(self.number(bytes, most)?), unzigzag(self.number(bytes, most)?)))
    }

    fn fault(&self, cause: &str) -> Error {
        Error::new(format!("the recording is damaged at byte {}: {cause}", self.offset))
    }
}

fn write_changes(bytes: &mut Vec<u8>, before: Input, input: Input) {
    let zigzag = |number: i32| u64::from(((number << 1) ^ (number >> 31)).cast_unsigned());
    let mut write_pair = |kind, pair: Point| write(bytes, &[kind, zigzag(pair.x), zigzag(pair.y)]);
    if input.pointer_moved {
        write_pair(POINTER, input.pointer - before.pointer);
    }
    if let Some(click) = input.click() {
        write_pair(CLICK, click - input.pointer);
    }
    if input.stick != before.stick {
        write_pair(STICK, Point::new(input.stick.x.to_bits(), input.stick.y.to_bits()));
    }
    if let Some(typed) = input.typed {
        write(bytes, &[TYPED, typed.into()]);
    }
    if input.focus_lost {
        write(bytes, &[FOCUS_LOST]);
    }
    let changed = (input.held ^ before.held) | input.pressed | input.released;
    for number in (0..128).filter(|number| changed >> number & 1 != 0) {
        let bit = |set: u128| (set >> number & 1) as u64;
        write(
            bytes,
            &[CONTROL, number, bit(input.held) | bit(input.pressed) << 1 | bit(input.released) << 2],
        );
    }
}

fn ticks_entry(ticks_less_one: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut bytes, &[TICKS, ticks_less_one.into()]);
    bytes
}

fn write(bytes: &mut Vec<u8>, numbers: &[u64]) {
    for &(mut number) in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
}
