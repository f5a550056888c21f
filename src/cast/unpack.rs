//! Reads a picture that `build.rs` packed: its width, height and frame height as little-endian 16-bit
//! numbers, then the arithmetic code of its pixels.

use vblank::Pixmap;

use super::predictor::{Coder, Interval, code_pixels};

/// The packed form of `assets/FOLDER/NAME.txt`.
macro_rules! packed {
    ($folder:literal, $name:literal) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $folder, "/", $name, ".packed"))
    };
}
pub(super) use packed;

struct Reader<'a> {
    bytes: std::slice::Iter<'a, u8>,
    interval: Interval,
    code: u32,
}

impl Coder for Reader<'_> {
    fn code(&mut self, yes: u16, _: bool) -> bool {
        let split = self.interval.split(yes);
        let answer = self.code <= split;
        self.interval.narrow(split, answer, |_| self.code = self.code << 8 | next(&mut self.bytes));
        answer
    }
}

fn next(bytes: &mut std::slice::Iter<u8>) -> u32 {
    bytes.next().map_or(0, |&byte| byte.into())
}

pub(super) fn unpack(packed: &[u8]) -> Pixmap {
    let mut bytes = packed.iter();
    let [width, height, frame_height] = [(); 3].map(|()| (next(&mut bytes) | next(&mut bytes) << 8) as usize);
    let code = (0..4).fold(0, |code, _| code << 8 | next(&mut bytes));
    let Ok(mut picture) = Pixmap::new((width as i32, height as i32)) else {
        unreachable!("the build read a picture of this size");
    };
    let mut reader = Reader { bytes, interval: Interval::WHOLE, code };
    code_pixels(&mut reader, picture.pixels_mut(), width, width * frame_height);
    picture
}
