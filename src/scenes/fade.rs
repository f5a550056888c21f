//! The dip to black between scenes.

use vblank::{Palette, Rgb};

/// Ticks from full colour to black.
const LENGTH: u8 = 11;

#[derive(Clone, Copy, Debug, Default)]
pub struct Fade {
    darkness: u8,
}

impl Fade {
    pub const BLACK: Self = Self { darkness: LENGTH };

    /// Returns whether it was black already.
    pub fn darken(&mut self) -> bool {
        let black = self.darkness == LENGTH;
        self.darkness = (self.darkness + 1).min(LENGTH);
        black
    }

    pub fn lighten(&mut self) {
        self.darkness = self.darkness.saturating_sub(1);
    }

    pub fn apply(self, palette: &mut Palette) {
        palette.fade_to(Rgb::BLACK, (u32::from(self.darkness) * 255 / u32::from(LENGTH)) as u8);
    }
}
