//! Turns a picture into yes-or-no answers that are easy to foresee, which packs it far more tightly
//! than gzip packs its text.
//!
//! Each pixel is put to a list of guesses: what followed the same neighbours last time, the pixel a frame
//! earlier, the neighbours themselves. The odds of each guess are learnt on the way, by which other guesses
//! agree with it. `build.rs` packs and the game unpacks through this one function, so they cannot differ.

/// Odds are out of `1 << ODDS_BITS`.
const ODDS_BITS: u32 = 16;
const GUESSES: usize = 10;
const MEMORY_BITS: u32 = 18;
/// Stands for no guess. It is a cycling colour, and a picture that has it merely packs less tightly.
const UNSEEN: u8 = 255;

/// One end of an arithmetic code.
pub trait Coder {
    /// Writes `answer` and returns it, or ignores it and returns the one read. `yes` is its odds.
    fn code(&mut self, yes: u16, answer: bool) -> bool;
}

/// The codes that fit the answers so far. Both ends narrow it in step.
pub struct Interval {
    pub low: u32,
    high: u32,
}

impl Interval {
    pub const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last code that means yes.
    pub fn split(&self, yes: u16) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(yes)) >> ODDS_BITS) as u32
    }

    /// Keeps the answer's side of `split`, and hands over each leading byte that can no longer change.
    pub fn narrow(&mut self, split: u32, answer: bool, mut settled: impl FnMut(u8)) {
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

/// How often a question's answer was yes. It learns fast at first, then steadies.
#[derive(Clone, Copy)]
struct Odds {
    yes: u16,
    asked: u8,
}

impl Odds {
    const EVEN: Self = Self { yes: 1 << (ODDS_BITS - 1), asked: 0 };

    fn ask(&mut self, coder: &mut impl Coder, answer: bool) -> bool {
        let answer = coder.code(self.yes, answer);
        let (yes, target) = (i32::from(self.yes), if answer { i32::from(u16::MAX) } else { 0 });
        self.yes = (yes + (target - yes) * 2 / (i32::from(self.asked) * 2 + 3)) as u16;
        self.asked = (self.asked + 1).min(120);
        answer
    }
}

/// Passes `pixels` through `coder`: a writer leaves them as they are, and a reader fills them in.
/// `frame` is the number of pixels after which the picture most resembles itself.
pub fn code_pixels(coder: &mut impl Coder, pixels: &mut [u8], width: usize, frame: usize) {
    // Nearest first, so that the first few make a smaller neighbourhood.
    let (up, up_2) = (width, 2 * width);
    let neighbours = [1, up, up - 1, up + 1, 2, up_2, 3, up + 2, up.saturating_sub(2), up_2 + 1, up_2 - 1, 4];
    let mut followed = vec![UNSEEN; 1 << MEMORY_BITS];
    let mut guess_odds = vec![Odds::EVEN; 8 << GUESSES];
    let mut bit_odds = vec![Odds::EVEN; 256];

    for place in 0..pixels.len() {
        let back = |distance: usize| pixels[..place].get(place.wrapping_sub(distance)).copied().unwrap_or(0);
        let near = neighbours.map(back);
        let [left, above, above_right, above_left, ..] = near;
        let slots = [&near[..], &near[..6], &near[..3], &near[..2], &near[..1]].map(slot);
        let [after_12, after_6, after_3, after_2, after_1] = slots.map(|slot| followed[slot]);
        let guesses: [u8; GUESSES] =
            [after_12, after_6, back(frame), after_3, after_2, left, above, after_1, above_right, above_left];
        let frames_agree = [back(frame + 1), back(frame + up), back(frame + up - 1)] == near[..3];

        let actual = pixels[place];
        let mut missed = false;
        let right_guess = guesses.into_iter().enumerate().find(|&(rank, guess)| {
            let backers = guesses.iter().rev().fold(0, |set, &other| set << 1 | usize::from(other == guess));
            let is_new = guess != UNSEEN && backers.trailing_zeros() as usize == rank;
            let question = backers << 3
                | usize::from(frames_agree) << 2
                | usize::from(after_6 == UNSEEN) << 1
                | usize::from(missed);
            missed |= is_new;
            is_new && guess_odds[question].ask(coder, guess == actual)
        });
        let pixel = match right_guess {
            Some((_, guess)) => guess,
            // Spelt out bit by bit, under a leading 1 that the cast drops.
            None => (0..8).rev().fold(1, |known: usize, bit| {
                known << 1 | usize::from(bit_odds[known].ask(coder, actual >> bit & 1 == 1))
            }) as u8,
        };
        pixels[place] = pixel;
        for slot in slots {
            followed[slot] = pixel;
        }
    }
}

/// Where to remember what followed these neighbours. A clash only makes for a worse guess.
fn slot(neighbours: &[u8]) -> usize {
    let mix = |hash: u32, &pixel: &u8| (hash + u32::from(pixel) + 1).wrapping_mul(0x9e37_79b1) >> 1;
    (neighbours.iter().fold(0, mix) >> (31 - MEMORY_BITS)) as usize
}
