//! The limits on what is read. Each reader checks them against a file's header, before it allocates.

use vblank::Error;
use vblank::text_steps;

/// The longest side of a picture.
pub const MAX_SIDE: usize = text_steps::MAX_SIDE;
/// The most pixels in one file, over all its pictures and frames.
pub const MAX_PIXELS: usize = text_steps::MAX_PIXELS;
/// The longest file.
pub const MAX_FILE_BYTES: usize = text_steps::MAX_FILE_BYTES;

/// The size of a picture, known to be within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub width: usize,
    pub height: usize,
    pub frames: usize,
}

impl Shape {
    pub fn new(width: usize, height: usize, frames: usize) -> Result<Self, Error> {
        let cause = if width == 0 || height == 0 || frames == 0 {
            format!("the picture is empty: {frames} frames of {width}x{height}")
        } else if width.max(height) > MAX_SIDE {
            format!("{width}x{height} is past the limit of {MAX_SIDE} pixels a side")
        } else if (width * height).saturating_mul(frames) > MAX_PIXELS {
            let subject = if frames == 1 { String::new() } else { format!(" in {frames} frames") };
            format!("{width}x{height}{subject} is past the limit of 64 million pixels")
        } else {
            return Ok(Self { width, height, frames });
        };
        Err(Error::new(cause))
    }

    pub fn frame_pixels(self) -> usize {
        self.width * self.height
    }

    pub fn pixels(self) -> usize {
        self.frame_pixels() * self.frames
    }
}
