//! Undo and redo: earlier and later values of the work. They share the frames that did not change.

use std::mem::replace;

use crate::Work;

const MOST_STEPS: usize = 500;
/// Steps are forgotten sooner when each might hold a copy of a large sprite.
const MOST_PIXELS: usize = 256_000_000;

#[derive(Default)]
pub(crate) struct History {
    pub past: Vec<Work>,
    pub future: Vec<Work>,
}

impl History {
    pub fn remember(&mut self, before: Work) {
        self.past.push(before);
        self.future.clear();
        let mut pixels = 0usize;
        let fits = |work: &&Work| {
            pixels = pixels.saturating_add(work.sprite().pixel_count());
            pixels <= MOST_PIXELS
        };
        let kept = self.past.iter().rev().take(MOST_STEPS).take_while(fits).count();
        self.past.drain(..self.past.len() - kept);
    }

    pub fn undo(&mut self, work: &mut Work) {
        self.future.extend(self.past.pop().map(|earlier| replace(work, earlier)));
    }

    pub fn redo(&mut self, work: &mut Work) {
        self.past.extend(self.future.pop().map(|later| replace(work, later)));
    }
}
