//! Reads and writes sprite files for the [`vblank`] engine.
//!
//! [`Import::read`] tells the format by content and gives every [`Picture`] in a file. A picture keeps the
//! file's own indices and palette, until it is [mapped](Picture::map_to) to another.
//!
//! ```
//! use vblank::Palette;
//! use vblank_import::{Dither, Picture};
//!
//! let xpm = br#"static char *flag[] = { "2 1 2 1", ". c None", "x c yellow", ".x" };"#;
//! let picture = Picture::read(xpm)?.map_to(Palette::vga().colours(), Dither::None);
//! let sheet = picture.to_sheet()?;
//! assert_eq!(sheet.frames().len(), 1);
//! # Ok::<(), vblank::Error>(())
//! ```
//!
//! The text formats and palettes are always there. Each binary format has a feature of its name:
//! `aseprite`, `bmp`, `gif`, `pcx` and `png`.
//!
//! A file is refused past 64 MB, 8192 pixels a side, or 64 million pixels over all its frames.
#![warn(missing_docs)]

mod layout;
mod limits;
mod mapping;
mod marks;
mod picture;
mod read;
mod reduce;
mod to_engine;
mod write;

pub use limits::{MAX_FILE_BYTES, MAX_PIXELS, MAX_SIDE};
pub use mapping::{Dither, keyed_palette};
pub use marks::{ColourCycle, Direction, Slice, Tag};
pub use picture::Picture;
pub use read::{Format, Import};
pub use write::{Export, Output};
