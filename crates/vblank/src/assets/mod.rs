//! What a game is made of: pictures, palettes, masks and animations. None of it draws or moves.

mod builtin_font;
mod clip;
mod font;
mod frame;
mod mask;
mod mask_ops;
mod palette;
mod palette_effects;
mod palette_tables;
mod pixmap;
mod remap;
mod sheet;
mod text_sprite;
mod tile_map;
mod transform;

pub use clip::{Clip, Playback};
pub use font::Font;
pub(crate) use font::Glyph;
pub use frame::Frame;
pub use mask::Mask;
pub use palette::{Palette, Rgb};
pub use pixmap::Pixmap;
pub use remap::{Blend, Remap};
pub use sheet::Sheet;
pub use text_sprite::{TextSprite, TextSprites, text_steps};
pub use tile_map::{MapObject, MapProperties, MapShape, MapTile, TileFlags, TileKind, TileLayer, TileMap};
pub(crate) use transform::Sampler;
pub use transform::{Flip, Transform};
