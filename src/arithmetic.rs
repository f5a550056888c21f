//! An arithmetic code: yes-or-no answers, each in less than a bit if it was easy to foresee.
//!
//! The sprites are packed with it, and so are links. Links are kept for ever, so its arithmetic cannot change.

/// Odds are out of `1 << ODDS_BITS`.
const ODDS_BITS: u32 = 16;

/// One end of a code.
pub trait Coder {
    /// Writes `answer` and returns it, or ignores it and returns the one read. `yes` is its odds.
    fn code(&mut self, yes: u16, answer: bool) -> bool;
}

/// The codes that fit the answers so far. Both ends narrow it in step.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last code that means yes.
    fn split(&self, yes: u16) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(yes)) >> ODDS_BITS) as u32
    }

    /// Keeps the answer's side of `split`, and hands over each leading byte that can no longer change.
    fn narrow(&mut self, split: u32, answer: bool, mut settled: impl FnMut(u8)) {
        if answer {
            self.high = split;
        } else {
            self.low = split + 1;
        }
        while (self.low ^ self.high) >> 24 == 0 {
            settled((self.low >> 24) as u8);
            self.low <<= 8;
            self.high = self.high << 8 | 0xff;
        }
    }
}

pub struct Encoder {
    bytes: Vec<u8>,
    interval: Interval,
}

impl Encoder {
    pub const EMPTY: Self = Self { bytes: Vec::new(), interval: Interval::WHOLE };

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.extend_from_slice(&self.interval.low.to_be_bytes());
        self.bytes
    }
}

impl Coder for Encoder {
    fn code(&mut self, yes: u16, answer: bool) -> bool {
        self.interval.narrow(self.interval.split(yes), answer, |byte| self.bytes.push(byte));
        answer
    }
}

/// Reads zeros past the end of its bytes.
pub struct Decoder<'a> {
    bytes: &'a [u8],
    interval: Interval,
    code: u32,
}

impl<'a> Decoder<'a> {
    pub fn new(mut bytes: &'a [u8]) -> Self {
        let code = (0..4).fold(0, |code, _| shift_in(code, &mut bytes));
        Self { bytes, interval: Interval::WHOLE, code }
    }
}

impl Coder for Decoder<'_> {
    fn code(&mut self, yes: u16, _: bool) -> bool {
        let split = self.interval.split(yes);
        let answer = self.code <= split;
        self.interval.narrow(split, answer, |_| self.code = shift_in(self.code, &mut self.bytes));
        answer
    }
}

fn shift_in(code: u32, bytes: &mut &[u8]) -> u32 {
    code << 8 | bytes.split_off_first().map_or(0, |&byte| byte.into())
}

/// How often a question's answer was yes. It learns fast at first, then steadies.
#[derive(Clone, Copy)]
pub struct Odds {
    yes: u16,
    asked: u8,
}

impl Odds {
    pub const EVEN: Self = Self { yes: 1 << (ODDS_BITS - 1), asked: 0 };

    /// Odds that have never been asked start from those of a broader question.
    pub fn inherit(&mut self, broader: Self) {
        if self.asked == 0 {
            *self = Self { asked: 1, ..broader };
        }
    }

    /// Codes an answer, and learns from it. The odds follow about the last `patience` answers.
    pub fn ask(&mut self, coder: &mut impl Coder, answer: bool, patience: u8) -> bool {
        let answer = coder.code(self.yes, answer);
        self.learn(answer, patience);
        answer
    }

    pub fn learn(&mut self, answer: bool, patience: u8) {
        let yes = i32::from(self.yes);
        let target = if answer { i32::from(u16::MAX) } else { 0 };
        self.yes = (yes + (target - yes) * 2 / (i32::from(self.asked) * 2 + 3)) as u16;
        self.asked = (self.asked + 1).min(patience);
    }
}

/// The odds of each bit of a byte, given the bits above it.
pub struct ByteOdds {
    odds: [Odds; 256],
    patience: u8,
}

impl ByteOdds {
    pub fn new(patience: u8) -> Self {
        Self { odds: [Odds::EVEN; 256], patience }
    }

    /// Writes `byte` and returns it, or ignores it and returns the one read.
    pub fn code(&mut self, coder: &mut impl Coder, byte: u8) -> u8 {
        // The bits so far, under a leading 1 that the cast drops.
        let mut known = 1;
        for bit in (0..8).rev() {
            let is_set = self.odds[known].ask(coder, byte >> bit & 1 == 1, self.patience);
            known = known << 1 | usize::from(is_set);
        }
        known as u8
    }
}
