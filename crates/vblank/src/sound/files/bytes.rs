//! Little-endian fields of a file.

/// The bytes that have not been read. A read past their end gives `None`.
#[derive(Clone, Copy)]
pub(in crate::sound) struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    /// The bytes from `offset` on, which may be none.
    pub fn at(file: &'a [u8], offset: usize) -> Self {
        Self(file.get(offset..).unwrap_or_default())
    }

    pub fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn array<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.take(N)?.try_into().ok()
    }

    pub fn u8(&mut self) -> Option<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16(&mut self) -> Option<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Option<u32> {
        self.array().map(u32::from_le_bytes)
    }
}
