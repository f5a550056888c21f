//! What a module's headers promise, checked before anything is allocated for it.

use super::Bytes;
use crate::Error;

const MAX_CHANNELS: usize = 64;
const MAX_PATTERNS: usize = 256;
const MAX_INSTRUMENTS: usize = 256;
/// An S3M's instruments may all point at the same bytes, so the size of the file does not bound this.
const MAX_SAMPLE_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Mod { channels: usize },
    S3m,
    Xm,
}

#[derive(Default)]
struct Layout {
    channels: usize,
    orders: usize,
    patterns: usize,
    instruments: usize,
    sample_bytes: usize,
    /// The length that the file should have.
    end: usize,
}

impl Format {
    /// By its signature. The oldest MOD files have none.
    pub fn of(file: &[u8]) -> Option<Self> {
        if file.get(..16).is_some_and(|start| start.eq_ignore_ascii_case(b"Extended Module:")) {
            return Some(Self::Xm);
        }
        if Bytes::at(file, 44).0.starts_with(b"SCRM") {
            return Some(Self::S3m);
        }
        let channels = match &Bytes::at(file, 1080).array()? {
            b"M.K." | b"M!K!" | b"FLT4" => 4,
            b"FLT8" | b"OKTA" | b"OCTA" | b"CD81" => 8,
            [count @ b'1'..=b'9', b'C', b'H', b'N'] => count - b'0',
            [tens @ b'1'..=b'3', units @ b'0'..=b'9', b'C', b'H'] => (tens - b'0') * 10 + (units - b'0'),
            _ => return None,
        };
        Some(Self::Mod { channels: channels.into() })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Mod { .. } => "MOD",
            Self::S3m => "S3M",
            Self::Xm => "XM",
        }
    }

    /// Refuses a module that is past a limit, and otherwise says whether all of it is there.
    pub fn check(self, file: &[u8]) -> Result<bool, Error> {
        let mut layout = Layout::default();
        let has_headers = match self {
            Self::Mod { channels } => layout.read_mod(file, channels),
            Self::S3m => layout.read_s3m(file),
            Self::Xm => layout.read_xm(file),
        };
        for (count, limit, noun) in [
            (layout.channels, MAX_CHANNELS, "channels"),
            (layout.orders, MAX_PATTERNS, "places in its order"),
            (layout.patterns, MAX_PATTERNS, "patterns"),
            (layout.instruments, MAX_INSTRUMENTS, "instruments"),
            (layout.sample_bytes, MAX_SAMPLE_BYTES, "bytes of samples"),
        ] {
            if count > limit {
                return Err(Error::new(format!("the module has {count} {noun}: the limit is {limit}")));
            }
        }
        Ok(has_headers.is_some() && layout.end <= file.len())
    }
}

fn word(file: &[u8], at: usize) -> Option<usize> {
    Bytes::at(file, at).u16().map(usize::from)
}

/// Held low enough that sums of a few cannot overflow in wasm.
fn length(file: &[u8], at: usize) -> Option<usize> {
    Bytes::at(file, at).u32().map(|length| length.min(1 << 28) as usize)
}

impl Layout {
    fn read_mod(&mut self, file: &[u8], channels: usize) -> Option<()> {
        for sample in 0..31 {
            let words = u16::from_be_bytes(Bytes::at(file, 42 + 30 * sample).array()?);
            // An empty sample is often given one word, which is not stored.
            self.sample_bytes += if words > 1 { 2 * usize::from(words) } else { 0 };
        }
        let orders = file.get(952..952 + usize::from(*file.get(950)?).min(128))?;
        self.patterns = usize::from(*orders.iter().max()?) + 1;
        let pattern_bytes = if file[1080..].starts_with(b"FLT8") { 1024 } else { 256 * channels };
        self.end = 1084 + self.patterns * pattern_bytes + self.sample_bytes;
        Some(())
    }

    fn read_s3m(&mut self, file: &[u8]) -> Option<()> {
        self.orders = word(file, 32)?;
        self.instruments = word(file, 34)?;
        self.patterns = word(file, 36)?;
        let place = |index: usize| Some(16 * word(file, 96 + word(file, 32)? + 2 * index)?);
        for index in 0..self.instruments {
            let header = place(index)?;
            if *file.get(header)? == 1 {
                let start = 16 * (usize::from(*file.get(header + 13)?) << 16 | word(file, header + 14)?);
                let is_stereo_and_wide = file.get(header + 31)? & 6;
                let bytes = length(file, header + 16)? << is_stereo_and_wide.count_ones();
                self.sample_bytes = self.sample_bytes.saturating_add(bytes);
                self.end = self.end.max(if bytes > 0 { start + bytes } else { 0 });
            }
        }
        (0..self.patterns).try_for_each(|index| word(file, place(self.instruments + index)?).map(drop))
    }

    fn read_xm(&mut self, file: &[u8]) -> Option<()> {
        self.orders = word(file, 64)?;
        self.channels = word(file, 68)?;
        self.patterns = word(file, 70)?;
        self.instruments = word(file, 72)?;
        self.end = 60 + length(file, 60)?;
        for _ in 0..self.patterns {
            self.end += length(file, self.end)? + word(file, self.end + 7)?;
        }
        for _ in 0..self.instruments {
            let samples = word(file, self.end + 27)?;
            self.end += length(file, self.end)?;
            let mut bytes = 0_usize;
            for _ in 0..samples {
                bytes = (bytes + length(file, self.end)?).min(1 << 28);
                self.end += 40;
            }
            self.sample_bytes = self.sample_bytes.saturating_add(bytes);
            self.end += bytes;
        }
        Some(())
    }
}
