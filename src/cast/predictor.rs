//! Turns a picture into yes-or-no answers that are easy to foresee, which packs it far more tightly
//! than gzip packs its text.
//!
//! Each pixel is put to a list of guesses: what followed the same neighbours last time, the pixel a frame
//! earlier, the neighbours themselves. The odds of each guess are learnt on the way, by which other guesses
//! agree with it. `build.rs` packs and the game unpacks through this one function, so they cannot differ.

use crate::arithmetic::{ByteOdds, Coder, Odds};

/// A picture is much the same throughout, so the odds remember long.
const PATIENCE: u8 = 120;
const GUESSES: usize = 10;
const MEMORY_BITS: u32 = 18;
/// Stands for no guess. It is a cycling colour, and a picture that has it merely packs less tightly.
const UNSEEN: u8 = 255;

/// Passes `pixels` through `coder`: a writer leaves them as they are, and a reader fills them in.
/// `frame` is the number of pixels after which the picture most resembles itself.
pub fn code_pixels(coder: &mut impl Coder, pixels: &mut [u8], width: usize, frame: usize) {
    // Nearest first, so that the first few make a smaller neighbourhood.
    let up = width;
    let up_2 = 2 * width;
    let neighbours = [1, up, up - 1, up + 1, 2, up_2, 3, up + 2, up.saturating_sub(2), up_2 + 1, up_2 - 1, 4];
    let mut followed = vec![UNSEEN; 1 << MEMORY_BITS];
    let mut guess_odds = vec![Odds::EVEN; 8 << GUESSES];
    let mut broad_odds = [Odds::EVEN; 16];
    let mut byte_odds = ByteOdds::new(PATIENCE);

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
            if guess == UNSEEN || backers.trailing_zeros() as usize != rank {
                return false;
            }
            let question = backers << 3
                | usize::from(frames_agree) << 2
                | usize::from(after_6 == UNSEEN) << 1
                | usize::from(missed);
            let broad = &mut broad_odds[(backers & 7) << 1 | usize::from(missed)];
            guess_odds[question].inherit(*broad);
            let is_right = guess_odds[question].ask(coder, guess == actual, PATIENCE);
            broad.learn(is_right, PATIENCE);
            missed = true;
            is_right
        });
        let pixel = match right_guess {
            Some((_, guess)) => guess,
            None => byte_odds.code(coder, actual),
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
