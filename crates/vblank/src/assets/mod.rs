//! What a game is made of: pictures, palettes, masks and animations. None of it draws or moves.

mod clip;
mod frame;
mod mask;
mod palette;
mod pixmap;
mod remap;
mod sheet;
mod text_sprite;
mod transform;

pub use clip::{Clip, Playback};
pub use frame::Frame;
pub use mask::Mask;
pub use palette::{Palette, Rgb};
pub use pixmap::Pixmap;
pub use remap::{Blend, Remap};
pub use sheet::Sheet;
pub(crate) use transform::Sampler;
pub use transform::{Flip, Transform};
