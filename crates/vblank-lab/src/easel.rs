//! Frames as RGBA for the page's canvases, one canvas pixel to a sprite pixel. The page enlarges them.

use vblank::{Mask, Rgb};

use crate::Sprite;

const EARLIER_TINT: Rgb = Rgb::hex(0xFF5C7A);
const LATER_TINT: Rgb = Rgb::hex(0x4DD8FF);
const SOLID: [u8; 4] = [0x7C, 0xF2, 0x9C, 255];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overlays {
    /// The frame before shows faintly in red, and the frame after in blue.
    pub onion_skin: bool,
    /// The pixels that collide, in place of their colours.
    pub mask: bool,
}

pub struct Image {
    pub width: i32,
    pub height: i32,
    pub rgba: Vec<u8>,
}

impl Image {
    fn from_fn(width: i32, height: i32, pixel: impl Fn(i32, i32) -> [u8; 4]) -> Self {
        let mut rgba = Vec::with_capacity((width * height * 4) as usize);
        (0..height).for_each(|y| (0..width).for_each(|x| rgba.extend(pixel(x, y))));
        Self { width, height, rgba }
    }
}

impl Sprite {
    fn colour_at(&self, frame: usize, x: i32, y: i32) -> Option<Rgb> {
        let index = self.frames[frame].pixmap.get((x, y)).filter(|&index| index != self.key)?;
        self.colours.get(usize::from(index)).copied()
    }

    /// The collision mask that the engine gives a frame.
    pub fn mask(&self, frame: usize) -> Option<Mask> {
        Mask::from_fn(self.size(), |x, y| self.colour_at(frame, x, y).is_some()).ok()
    }

    pub fn easel(&self, frame: usize, overlays: Overlays) -> Image {
        let mask = overlays.mask.then(|| self.mask(frame)).flatten();
        let count = self.frames.len();
        let neighbours = [((frame + count - 1) % count, EARLIER_TINT), ((frame + 1) % count, LATER_TINT)];
        let ghost = |x, y| {
            let mut tinted =
                neighbours.iter().filter_map(|&(other, tint)| Some((self.colour_at(other, x, y)?, tint)));
            let (colour, tint) = tinted.next()?;
            Some([colour.r.midpoint(tint.r), colour.g.midpoint(tint.g), colour.b.midpoint(tint.b), 120])
        };
        Image::from_fn(self.size().width, self.size().height, |x, y| {
            match (&mask, self.colour_at(frame, x, y)) {
                (Some(mask), _) if mask.get((x, y)) => SOLID,
                (_, Some(Rgb { r, g, b })) => [r, g, b, 255],
                _ => overlays.onion_skin.then(|| ghost(x, y)).flatten().unwrap_or_default(),
            }
        })
    }

    /// The frame, reduced by a whole factor until it fits a square.
    pub fn thumbnail(&self, frame: usize, side: i32) -> Image {
        let size = self.size();
        let step = (size.width.max(size.height) + side - 1) / side;
        Image::from_fn((size.width + step - 1) / step, (size.height + step - 1) / step, |x, y| {
            self.colour_at(frame, x * step, y * step).map_or([0; 4], |Rgb { r, g, b }| [r, g, b, 255])
        })
    }
}
