//! A message over any scene.

use super::SECOND;
use crate::ui::{Layout, Plate, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Bad,
}

pub struct Notice {
    pub text: String,
    pub tone: Tone,
    ticks_left: u32,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        let seconds = match tone {
            Tone::Good => 4,
            Tone::Bad => 6,
        };
        Self { text: text.into(), tone, ticks_left: seconds * SECOND }
    }

    /// The notice a tick later, unless its time is up.
    pub fn aged(self) -> Option<Self> {
        Some(Self { ticks_left: self.ticks_left.checked_sub(1)?, ..self })
    }

    pub fn layout(&self) -> Layout {
        let mut page = Layout::default();
        let plate = match self.tone {
            Tone::Good => Plate::GoodNews,
            Tone::Bad => Plate::RedKey,
        };
        page.plate(plate, [0, 0, 320, 28]);
        page.centred(Style::Plain, &self.text, [6, 2, 308, 24]);
        page
    }
}
