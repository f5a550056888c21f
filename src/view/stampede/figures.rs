//! The small figures of the herds. A file in `assets/stampede/` has four frames for each coat, one under another.

use std::sync::OnceLock;

use vblank::{Frame, Sheet};

use crate::cast::runner_strip;
use crate::rules::World;
use crate::stampede::Coat;

const FRAMES: usize = 4;

/// A world's runner, at some step of its gallop. The hotspot is between its feet.
pub fn runner_frame(world: World, coat: Coat, step: usize) -> &'static Frame {
    static SHEETS: [OnceLock<Sheet>; World::ALL.len()] = [const { OnceLock::new() }; _];
    let sheet = SHEETS[world as usize].get_or_init(|| {
        let sheet = Sheet::grid(&runner_strip(world as usize), (12, 9));
        sheet.unwrap_or_else(|error| panic!("assets/stampede: {error}")).with_hotspot((6, 7))
    });
    let first = match coat {
        Coat::Light => 0,
        Coat::Dark => FRAMES,
        Coat::Golden => 2 * FRAMES,
    };
    &sheet.frames()[first + step % FRAMES]
}
