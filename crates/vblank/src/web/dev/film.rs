//! The last ten seconds of frames, by the game's own clock.

use std::collections::VecDeque;

use crate::testing::Gif;
use crate::{Error, Screen};

const LENGTH_MILLIS: u64 = 10_000;
const FRAME_MILLIS: u64 = 40;
/// A large screen is filmed at a lower rate, to stay within this.
const MOST_BYTES: u64 = 128 << 20;
/// A narrower screen is doubled.
const LEAST_WIDTH: i32 = 400;

#[derive(Default)]
pub(super) struct Film {
    frames: VecDeque<(u64, Screen)>,
}

impl Film {
    pub(super) fn add(&mut self, screen: &Screen, millis: u64) {
        let period = FRAME_MILLIS.max(LENGTH_MILLIS * screen.pixmap().pixels().len() as u64 / MOST_BYTES);
        if self.frames.back().is_none_or(|&(last, _)| last / period != millis / period) {
            self.frames.push_back((millis, screen.clone()));
            self.frames.retain(|&(at, _)| (at..at + LENGTH_MILLIS).contains(&millis));
        }
    }

    pub(super) fn to_gif(&self) -> Result<Vec<u8>, Error> {
        let is_narrow = self.frames.front().is_some_and(|(_, screen)| screen.width() < LEAST_WIDTH);
        let mut gif = Gif::new(if is_narrow { 2 } else { 1 });
        for (place, (at, screen)) in self.frames.iter().enumerate() {
            let end = self.frames.get(place + 1).map_or(at + FRAME_MILLIS, |&(next, _)| next);
            // Browsers slow down a frame of under 20 ms.
            gif.add(screen, (end - at).max(20) as u32)?;
        }
        gif.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_last_ten_seconds() {
        let mut film = Film::default();
        let screen = Screen::new((4, 4)).unwrap();
        (0..25_000).step_by(16).for_each(|millis| film.add(&screen, millis));
        let file = film.to_gif().unwrap();
        let frames = gif::DecodeOptions::new().read_info(&file[..]).unwrap().into_iter();
        let hundredths: u16 = frames.map(|frame| frame.unwrap().delay).sum();
        assert!((995..=1005).contains(&hundredths), "{hundredths}");
    }
}
