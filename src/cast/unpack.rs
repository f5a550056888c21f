//! Reads a picture that `build.rs` packed: its width, height and frame height as little-endian 16-bit
//! numbers, a checksum of its shape, then the arithmetic code of its pixels.

use vblank::Pixmap;

use super::predictor::code_pixels;
use crate::arithmetic::Decoder;

/// The packed form of `assets/FOLDER/NAME.txt`.
macro_rules! packed {
    ($folder:literal, $name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $folder, "/", $name, ".packed"))
    };
}
pub(super) use packed;

const HEADER_BYTES: usize = 10;

/// Changes with the picture's size and mask, and not with its colours. To unpack every picture would hold up a frame.
pub(super) fn shape_of(packed: &[u8]) -> &[u8] {
    &packed[6..HEADER_BYTES]
}

pub(super) fn unpack(packed: &[u8]) -> Pixmap {
    let (header, code) = packed.split_at(HEADER_BYTES);
    let number_at = |place: usize| usize::from(u16::from_le_bytes([header[place], header[place + 1]]));
    let [width, height, frame_height] = [0, 2, 4].map(number_at);
    let Ok(mut picture) = Pixmap::new((width as i32, height as i32)) else {
        unreachable!("the build read a picture of this size");
    };
    code_pixels(&mut Decoder::new(code), picture.pixels_mut(), width, width * frame_height);
    picture
}
