//! A sprite's frames as the editor shows them.

use vblank::Rgb;

use super::Sprite;
use crate::Image;

const EARLIER_TINT: Rgb = Rgb::hex(0xFF5C7A);
const LATER_TINT: Rgb = Rgb::hex(0x4DD8FF);
const SOLID: [u8; 4] = [0x7C, 0xF2, 0x9C, 255];
const CLEAR: [u8; 4] = [0; 4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overlays {
    /// The frame before shows faintly in red, and the frame after in blue.
    pub onion_skin: bool,
    /// The pixels that collide, in place of their colours.
    pub mask: bool,
}

impl Sprite {
    /// How each index shows.
    pub(crate) fn rgba_table(&self, rgba: impl Fn(Rgb) -> [u8; 4]) -> [[u8; 4]; 256] {
        let mut table = [CLEAR; 256];
        table.iter_mut().zip(&*self.colours).for_each(|(entry, &colour)| *entry = rgba(colour));
        if let Some(key) = self.key {
            table[usize::from(key)] = CLEAR;
        }
        table
    }

    pub fn easel(&self, frame: usize, overlays: Overlays) -> Image {
        let table = self.rgba_table(|Rgb { r, g, b }| if overlays.mask { SOLID } else { [r, g, b, 255] });
        let pixels =
            |frame: usize| self.frames[frame].pixmap.pixels().iter().map(|&index| usize::from(index));
        let mut rgba: Vec<_> = pixels(frame).map(|index| table[index]).collect();
        if overlays.onion_skin {
            let count = self.frames.len();
            for (other, tint) in
                [((frame + count - 1) % count, EARLIER_TINT), ((frame + 1) % count, LATER_TINT)]
            {
                let ghosts = self.rgba_table(|Rgb { r, g, b }| {
                    [r.midpoint(tint.r), g.midpoint(tint.g), b.midpoint(tint.b), 120]
                });
                for (pixel, index) in rgba.iter_mut().zip(pixels(other)).filter(|(pixel, _)| **pixel == CLEAR)
                {
                    *pixel = ghosts[index];
                }
            }
        }
        Image { size: self.size(), rgba }
    }

    /// The frame, reduced by a whole factor until it fits a square.
    pub fn thumbnail(&self, frame: usize, side: i32) -> Image {
        let table = self.rgba_table(|Rgb { r, g, b }| [r, g, b, 255]);
        let pixmap = &self.frames[frame].pixmap;
        Image::reduced(self.size(), side, |x, y| table[usize::from(pixmap.row(y)[x as usize])])
    }
}
