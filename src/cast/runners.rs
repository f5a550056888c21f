//! The pictures of the stampedes' herds.

use vblank::Pixmap;

use super::unpack::{packed, unpack};

/// For each world, in order.
const HERDS: [&[u8]; 4] = [
    packed!("stampede", "cattle"),
    packed!("stampede", "mustangs"),
    packed!("stampede", "penguins"),
    packed!("stampede", "blobs"),
];

/// All the frames of the runners of a world, which counts from 0, one under another.
pub fn runner_strip(world: usize) -> Pixmap {
    unpack(HERDS[world])
}
