//! Numbers as few bytes: seven bits in each, the lowest first, with the top bit set in all but the last.

use super::Unreadable;

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn number(&mut self, mut number: u32) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    /// 0, -1, 1, -2... are written as 0, 1, 2, 3...
    pub fn signed(&mut self, number: i32) {
        self.number(((number << 1) ^ (number >> 31)) as u32);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }
}

pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn number(&mut self) -> Result<u32, Unreadable> {
        let mut number = 0u64;
        for shift in (0..35).step_by(7) {
            let [byte] = self.array()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return u32::try_from(number).map_err(|_| Unreadable::Damaged);
            }
        }
        Err(Unreadable::Damaged)
    }

    pub fn signed(&mut self) -> Result<i32, Unreadable> {
        let number = self.number()?;
        Ok((number >> 1) as i32 ^ -((number & 1) as i32))
    }

    /// A number that picks one of `choices`.
    pub fn choice<T: Copy>(&mut self, choices: &[T]) -> Result<T, Unreadable> {
        choices.get(self.number()? as usize).copied().ok_or(Unreadable::Damaged)
    }

    pub fn bytes(&mut self, count: u32) -> Result<&'a [u8], Unreadable> {
        self.0.split_off(..count as usize).ok_or(Unreadable::Damaged)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Unreadable> {
        self.bytes(N as u32)?.try_into().map_err(|_| Unreadable::Damaged)
    }

    /// So many values, one after another. Each takes a byte at least, so a false count soon fails.
    pub fn column<T>(
        &mut self,
        count: u32,
        read: fn(&mut Self) -> Result<T, Unreadable>,
    ) -> Result<Vec<T>, Unreadable> {
        (0..count).map(|_| read(self)).collect()
    }
}
