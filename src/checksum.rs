//! FNV-1a, because the standard library's hash may change between releases and differs in wasm.
//! Links hold these checksums, so they cannot change.

#[derive(Clone, Copy)]
pub struct Checksum(pub u64);

impl Checksum {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub fn of(bytes: &[u8]) -> Self {
        let mut checksum = Self::EMPTY;
        checksum.bytes(bytes);
        checksum
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    pub fn number(&mut self, number: impl Into<i64>) {
        self.bytes(&number.into().to_le_bytes());
    }

    /// Its better-mixed half.
    pub fn short(self) -> [u8; 4] {
        ((self.0 >> 32) as u32).to_le_bytes()
    }
}
