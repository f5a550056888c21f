//! Frames in forms that fit in a test's source.

use crate::{Pixmap, Screen};

/// A hash of the colours shown (64-bit FNV-1a of the RGBA bytes), the same on every machine.
pub fn frame_hash(screen: &Screen) -> u64 {
    let mut rgba = Vec::new();
    screen.write_rgba(&mut rgba);
    rgba.iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// A pixmap as lines of text: `.` for index 0, `1` to `9` and `a` to `z` for 1 to 35, and `#` for the rest.
///
/// ```
/// let mut canvas = vblank::Canvas::new((4, 2))?;
/// canvas.fill_rect((1, 0, 2, 1), 14);
/// assert_eq!(vblank::testing::to_text(canvas.pixmap()), [".ee.", "...."]);
/// # Ok::<(), vblank::Error>(())
/// ```
pub fn to_text(pixmap: &Pixmap) -> Vec<String> {
    let symbol =
        |&index: &u8| if index == 0 { '.' } else { char::from_digit(index.into(), 36).unwrap_or('#') };
    (0..pixmap.height()).map(|y| pixmap.row(y).iter().map(symbol).collect()).collect()
}
