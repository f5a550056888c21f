//! The entries of a recording: how one tick's input differs from the last. docs/testing.md gives the format.

use crate::{Control, Error, Finger, Fixed, Input, Point, Vec2};

const TICKS: u64 = 0;
const POINTER: u64 = 1;
const CLICK: u64 = 2;
const STICK: u64 = 3;
const TYPED: u64 = 4;
const FOCUS_LOST: u64 = 5;
const CONTROL: u64 = 6;
// Version 1 ends here.
const OTHER_STICK: u64 = 7;
const PLUGGED: u64 = 8;
const FINGER: u64 = 9;
const FINGER_MOVED: u64 = 10;
const POINTER_CANCELLED: u64 = 11;

/// The largest zigzag numbers for an offset on a screen, and for an axis of a stick.
const LARGEST_OFFSET: u64 = 1 << 12;
const LARGEST_AXIS: u64 = 1 << 17;

/// Writes the entry that lets `ticks` pass, if any do.
pub(super) fn write_ticks(bytes: &mut Vec<u8>, ticks: u32) {
    if let Some(less_one) = ticks.checked_sub(1) {
        write(bytes, &[TICKS, less_one.into()]);
    }
}

pub(super) fn write_changes(bytes: &mut Vec<u8>, before: &Input, input: &Input) {
    if input.pointer_moved {
        write_pair(bytes, &[POINTER], input.pointer - before.pointer);
    }
    if let Some(click) = input.click() {
        write_pair(bytes, &[CLICK], click - input.pointer);
    }
    if input.pointer_cancelled {
        write(bytes, &[POINTER_CANCELLED]);
    }
    for (number, (stick, earlier)) in
        (0..).zip(input.sticks.as_flattened().iter().zip(before.sticks.as_flattened()))
    {
        if stick != earlier {
            let start: &[u64] = if number == 0 { &[STICK] } else { &[OTHER_STICK, number] };
            write_pair(bytes, start, Point::new(stick.x.to_bits(), stick.y.to_bits()));
        }
    }
    if input.plugged != before.plugged {
        write(bytes, &[PLUGGED, input.plugged.into()]);
    }
    for (place, (finger, earlier)) in (0..).zip(input.fingers.iter().zip(&before.fingers)) {
        write_finger(bytes, place, earlier, finger);
    }
    if let Some(typed) = input.typed {
        write(bytes, &[TYPED, typed.into()]);
    }
    if input.focus_lost {
        write(bytes, &[FOCUS_LOST]);
    }
    // A button of any pad is stored under its pad.
    for control in (0..=u8::MAX).map(Control).filter(|&control| control == control.or_first_pad()) {
        let states = |input: &Input| {
            bits(&[&input.held, &input.pressed, &input.released].map(|set| set.contains(control)))
        };
        if states(input) != states(before) {
            write(bytes, &[CONTROL, control.0.into(), states(input)]);
        }
    }
}

fn write_finger(bytes: &mut Vec<u8>, place: u64, before: &Finger, finger: &Finger) {
    if *finger != (Finger { at: finger.at, ..*before }) {
        let states = bits(&[finger.down, finger.pressed, finger.released, finger.cancelled]);
        write_pair(bytes, &[FINGER, place, states, finger.id.into()], finger.start);
    }
    if finger.at != before.at {
        write_pair(bytes, &[FINGER_MOVED, place], finger.at - before.at);
    }
}

/// The first flag is the lowest bit.
fn bits(flags: &[bool]) -> u64 {
    flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u64::from(flag))
}

fn write_pair(bytes: &mut Vec<u8>, start: &[u64], pair: Point) {
    let zigzag = |number: i32| u64::from(((number << 1) ^ (number >> 31)).cast_unsigned());
    write(bytes, start);
    write(bytes, &[zigzag(pair.x), zigzag(pair.y)]);
}

/// Writes unsigned LEB128 numbers.
pub(crate) fn write(bytes: &mut Vec<u8>, numbers: &[u64]) {
    for &(mut number) in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
}

/// A place in some bytes.
pub(crate) struct Reader<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) offset: usize,
}

impl Reader<'_> {
    /// Applies entries to `input` up to the next count of ticks, and gives that count.
    pub(super) fn changes(&mut self, version: u64, input: &mut Input) -> Result<u32, Error> {
        let (last_kind, last_control) = if version == 1 { (CONTROL, 127) } else { (POINTER_CANCELLED, 255) };
        loop {
            match self.number(last_kind)? {
                TICKS => return Ok(self.number(u64::from(u32::MAX) - 1)? as u32 + 1),
                POINTER => {
                    input.pointer += self.pair(LARGEST_OFFSET)?;
                    input.pointer_moved = true;
                }
                CLICK => input.click = input.pointer + self.pair(LARGEST_OFFSET)?,
                STICK => input.sticks[0][0] = self.stick()?,
                TYPED => {
                    let typed = char::from_u32(self.number(char::MAX.into())? as u32);
                    input.typed = Some(typed.ok_or_else(|| self.fault("this is not a character"))?);
                }
                FOCUS_LOST => input.focus_lost = true,
                CONTROL => {
                    let control = Control(self.number(last_control)? as u8).or_first_pad();
                    let [held, pressed, released] = self.flags()?;
                    input.held.set(control, held);
                    input.pressed.set(control, pressed);
                    input.released.set(control, released);
                }
                OTHER_STICK => {
                    let number = self.place(2 * Input::MAX_PADS)?;
                    input.sticks.as_flattened_mut()[number] = self.stick()?;
                }
                PLUGGED => input.plugged = self.place(1 << Input::MAX_PADS)? as u8,
                FINGER => {
                    let finger = &mut input.fingers[self.place(Input::MAX_FINGERS)?];
                    [finger.down, finger.pressed, finger.released, finger.cancelled] = self.flags()?;
                    finger.id = self.number(u32::MAX.into())? as u32;
                    finger.start = self.pair(LARGEST_OFFSET)?;
                }
                FINGER_MOVED => {
                    let finger = &mut input.fingers[self.place(Input::MAX_FINGERS)?];
                    finger.at += self.pair(LARGEST_OFFSET)?;
                }
                POINTER_CANCELLED.. => input.pointer_cancelled = true,
            }
        }
    }

    fn place(&mut self, count: usize) -> Result<usize, Error> {
        Ok(self.number(count as u64 - 1)? as usize)
    }

    fn flags<const N: usize>(&mut self) -> Result<[bool; N], Error> {
        let bits = self.place(1 << N)?;
        Ok(std::array::from_fn(|place| bits >> place & 1 != 0))
    }

    fn stick(&mut self) -> Result<Vec2, Error> {
        let Point { x, y } = self.pair(LARGEST_AXIS)?;
        Ok(Vec2::new(Fixed::from_bits(x), Fixed::from_bits(y)))
    }

    /// An unsigned LEB128 number, up to `most`.
    pub(crate) fn number(&mut self, most: u64) -> Result<u64, Error> {
        let mut number = 0;
        for shift in (0..70).step_by(7) {
            let byte = *self.bytes.get(self.offset).ok_or_else(|| self.fault("it ends too soon"))?;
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

    fn pair(&mut self, most: u64) -> Result<Point, Error> {
        let unzigzag = |number: u64| (number >> 1) as i32 ^ -((number & 1) as i32);
        Ok(Point::new(unzigzag(self.number(most)?), unzigzag(self.number(most)?)))
    }

    pub(super) fn fault(&self, cause: &str) -> Error {
        Error::new(format!("the recording is damaged at byte {}: {cause}", self.offset))
    }
}
