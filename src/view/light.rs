//! Light and shadow as look-up tables: each says what a colour becomes under a lamp, a beam or a cloud.

use std::sync::LazyLock;

use vblank::{Palette, Remap};

use crate::cast::ramps::{CYCLING, GOLD, ICE, NIGHT, PLUM, RED, SAND, SNOW, TEAL, WHITE, lighten};
use crate::cast::{Ramp, palette};

/// Every table that the playfield draws with.
pub struct Lights {
    /// One shade darker: under a cloud.
    pub dim: Remap,
    /// Three shades darker: under a creature.
    pub shadow: Remap,
    /// One shade lighter: the fringe of any light.
    pub lift: Remap,
    /// Beside the lasso.
    pub glow: Remap,
    /// In a searchlight.
    pub lamp: Remap,
    /// Under a warning. Sand is darkened most, because red hardly shows on it.
    pub scorch: Remap,
    /// In the tractor beam.
    pub beam: Remap,
    /// In the heart of the beam.
    pub blaze: Remap,
    /// Where an attack will land.
    pub danger: Remap,
    /// Frozen.
    pub frost: Remap,
}

pub static LIGHTS: LazyLock<Lights> = LazyLock::new(|| Lights {
    dim: Remap::from_fn(|colour| step(colour, -1)),
    shadow: Remap::from_fn(|colour| step(step(step(colour, -1), -1), -1)),
    lift: Remap::from_fn(|colour| step(colour, 1)),
    glow: steady().tint(palette()[GOLD.at(5)], 80),
    lamp: Remap::from_fn(|colour| step(colour, 3)),
    scorch: Remap::from_fn(|colour| step(colour, if SAND.range().contains(&colour) { -2 } else { -1 })),
    beam: wash(TEAL, 3, 5),
    blaze: wash(TEAL, 5, 4),
    danger: wash(RED, 2, 4),
    frost: wash(ICE, 0, 9),
});

/// The palette for tables to choose from: no cycling colours, which would flicker, and no text colours.
fn steady() -> Palette {
    let mut steady = palette().clone();
    steady.reserve(CYCLING[0].first()..);
    steady.reserve(..WHITE);
    steady
}

/// Like `lighten`, but the short ramps of two grounds carry on into a darker one.
fn step(colour: u8, by: i32) -> u8 {
    match colour {
        _ if by < 0 && colour == SNOW.first() => NIGHT.at(5),
        _ if by < 0 && colour == SAND.first() => PLUM.at(1),
        _ => lighten(colour, by),
    }
}

/// Turns every colour into a shade of `ramp`, from `darkest` for black to `span` shades higher for white.
pub fn wash(ramp: Ramp, darkest: i32, span: i32) -> Remap {
    Remap::from_fn(|colour| ramp.at(darkest + i32::from(palette()[colour].brightness()) * span / 256))
}
