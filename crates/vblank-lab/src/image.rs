//! RGBA for the page's canvases, one canvas pixel to a picture's pixel. The page enlarges it.

use vblank::Size;

pub struct Image {
    pub size: Size,
    pub rgba: Vec<[u8; 4]>,
}

impl Image {
    pub(crate) fn from_fn(size: Size, pixel: impl Fn(i32, i32) -> [u8; 4]) -> Self {
        let mut rgba = Vec::with_capacity((size.width * size.height) as usize);
        for y in 0..size.height {
            rgba.extend((0..size.width).map(|x| pixel(x, y)));
        }
        Self { size, rgba }
    }

    /// A picture of this `size`, reduced by a whole factor until it fits a square.
    pub(crate) fn reduced(size: Size, side: i32, pixel: impl Fn(i32, i32) -> [u8; 4]) -> Self {
        let step = (size.width.max(size.height) + side - 1) / side;
        let reduced = Size::new((size.width + step - 1) / step, (size.height + step - 1) / step);
        Self::from_fn(reduced, |x, y| pixel(x * step, y * step))
    }
}
