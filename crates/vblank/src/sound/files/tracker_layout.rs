//! What a module's headers promise, checked before anything is allocated for it.

use super::Bytes;
use super::tracker_work::{MAX_ROWS, Pattern};
use crate::Error;

const MAX_CHANNELS: usize = 64;
const MAX_PATTERNS: usize = 256;
/// Rows times channels, as they are stored and as they are played.
const MAX_CELLS: u64 = 1 << 20;
const MAX_INSTRUMENTS: usize = 256;
/// An S3M's instruments may all point at the same bytes, so the size of the file does not bound this.
const MAX_SAMPLE_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Mod {
        channels: usize,
    },
    /// The first MOD files, with 15 samples and no signature.
    Soundtracker,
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
    longest_pattern: usize,
    stored_rows: usize,
    /// For each pattern, and then for the song.
    rows_of_patterns: Vec<u64>,
    rows_played: u64,
}

impl Format {
    /// By its signature, or for want of one.
    pub fn of(file: &[u8]) -> Self {
        if file.get(..16).is_some_and(|start| start.eq_ignore_ascii_case(b"Extended Module:")) {
            return Self::Xm;
        }
        if Bytes::at(file, 44).0.starts_with(b"SCRM") {
            return Self::S3m;
        }
        let channels = match &Bytes::at(file, 1080).array().unwrap_or([0; 4]) {
            b"M.K." | b"M!K!" | b"M&K!" | b"N.T." | b"FLT4" | b"EXO4" | b"FEST" | b"NSMS" | b"LARD"
            | b"PATT" | b"CD61" => 4,
            b"FLT8" | b"EXO8" | b"OKTA" | b"OCTA" | b"CD81" => 8,
            [count @ b'1'..=b'9', b'C', b'H', b'N'] | [b'T', b'D', b'Z', count @ b'1'..=b'3'] => count - b'0',
            [tens @ b'0'..=b'9', units @ b'0'..=b'9', b'C', b'H' | b'N'] => {
                (tens - b'0') * 10 + (units - b'0')
            }
            _ => return Self::Soundtracker,
        };
        Self::Mod { channels: channels.max(1).into() }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Mod { .. } | Self::Soundtracker => "MOD",
            Self::S3m => "S3M",
            Self::Xm => "XM",
        }
    }

    /// Refuses a module that is past a limit, and otherwise says whether all of it is there.
    pub fn check(self, file: &[u8]) -> Result<bool, Error> {
        let mut layout = Layout::default();
        let has_headers = match self {
            Self::Mod { channels } => layout.read_mod(file, 31, channels),
            Self::Soundtracker => layout.read_mod(file, 15, 4),
            Self::S3m => layout.read_s3m(file),
            Self::Xm => layout.read_xm(file),
        };
        for (count, limit, noun) in [
            (layout.channels, MAX_CHANNELS, "channels"),
            (layout.orders, MAX_PATTERNS, "places in its order"),
            (layout.patterns, MAX_PATTERNS, "patterns"),
            (layout.longest_pattern, MAX_ROWS, "rows in a pattern"),
            (layout.instruments, MAX_INSTRUMENTS, "instruments"),
            (layout.sample_bytes, MAX_SAMPLE_BYTES, "bytes of samples"),
        ] {
            if count > limit {
                return Err(Error::new(format!("the module has {count} {noun}: the limit is {limit}")));
            }
        }
        if layout.rows_played.max(layout.stored_rows as u64).saturating_mul(layout.channels as u64)
            > MAX_CELLS
        {
            let cause = "with its loops written out, the module's rows times its channels pass the limit";
            return Err(Error::new(format!("{cause} of {MAX_CELLS}")));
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
    fn play(&mut self, orders: &[u8]) {
        let rows = orders.iter().filter_map(|&pattern| self.rows_of_patterns.get(usize::from(pattern)));
        self.rows_played = rows.fold(0, |sum, rows| sum.saturating_add(*rows));
    }

    fn read_mod(&mut self, file: &[u8], samples: usize, channels: usize) -> Option<()> {
        self.channels = channels;
        for sample in 0..samples {
            let words = u16::from_be_bytes(Bytes::at(file, 42 + 30 * sample).array()?);
            // An empty sample is often given one word, which is not stored.
            self.sample_bytes += if words > 1 { 2 * usize::from(words) } else { 0 };
        }
        let song = 20 + 30 * samples;
        let orders = Bytes::at(file, song + 2).take(usize::from(*file.get(song)?).min(128))?;
        self.patterns = usize::from(*orders.iter().max()?) + 1;
        let start = song + 130 + if samples == 31 { 4 } else { 0 };
        // StarTrekker stores eight channels as two patterns of four.
        let is_paired = matches!(Bytes::at(file, 1080).take(4), Some(b"FLT8" | b"EXO8"));
        let stored_channels = if is_paired { 4 } else { channels };
        let pattern = |number| {
            Pattern::of_mod(Bytes::at(file, start + number * 256 * stored_channels).0, stored_channels)
        };
        self.rows_of_patterns = (0..self.patterns).map(|number| pattern(number).rows_played()).collect();
        self.play(orders);
        self.end = start + self.patterns * 256 * stored_channels + self.sample_bytes;
        Some(())
    }

    fn read_s3m(&mut self, file: &[u8]) -> Option<()> {
        self.orders = word(file, 32)?;
        self.instruments = word(file, 34)?;
        self.patterns = word(file, 36)?;
        let place = |index: usize| Some(16 * word(file, 96 + word(file, 32)? + 2 * index)?);
        self.channels = 32;
        for index in 0..self.patterns.min(MAX_PATTERNS) {
            // A pattern at 0 is empty. Another starts with its length, which is 16 bits.
            let start = place(self.instruments + index)?;
            let data = if start == 0 { &[] } else { Bytes::at(file, start + 2).0 };
            self.rows_of_patterns
                .push(Pattern::of_s3m(Bytes(&data[..data.len().min(1 << 16)])).rows_played());
            self.end = self.end.max(start + word(file, start).filter(|_| start > 0).unwrap_or(0));
        }
        self.play(Bytes::at(file, 96).take(self.orders)?);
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
        Some(())
    }

    fn read_xm(&mut self, file: &[u8]) -> Option<()> {
        self.orders = word(file, 64)?;
        self.channels = word(file, 68)?;
        self.patterns = word(file, 70)?;
        self.instruments = word(file, 72)?;
        self.end = 60 + length(file, 60)?;
        let has_patterns = (0..self.patterns.min(MAX_PATTERNS)).try_for_each(|_| {
            let rows = word(file, self.end + 5)?;
            let bytes = word(file, self.end + 7)?;
            self.end += length(file, self.end)?;
            let data = Bytes::at(&file[..file.len().min(self.end + bytes)], self.end);
            let played = Pattern::of_xm(data, rows, self.channels.min(MAX_CHANNELS)).rows_played();
            self.rows_of_patterns.push(played);
            self.stored_rows += rows;
            self.longest_pattern = self.longest_pattern.max(rows);
            self.end += bytes;
            Some(())
        });
        self.play(Bytes::at(file, 80).take(self.orders)?);
        has_patterns?;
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
