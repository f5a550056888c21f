//! Reads sprites, palettes, fonts and maps, and writes sprites, for the [`vblank`] engine.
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
//! [`Import::open`] also follows the names in a file to others, and `MapImport` reads Tiled's and LDtk's maps.
//!
//! The course dialect, XPM and palettes are always there. Each other format has a feature of its name:
//! `aseprite`, `aseprite-sheet`, `bdf`, `bmp`, `gif`, `lbm`, `ldtk`, `pcx`, `png`, `tga` and `tiled`.
//!
//! A file is refused past 64 MB, 8192 pixels a side, or 64 million pixels over all its frames.
#![cfg_attr(not(feature = "default"), allow(dead_code, reason = "formats share code, and any may be off"))]
#![warn(missing_docs)]

mod layout;
mod limits;
#[cfg(any(feature = "aseprite-sheet", feature = "ldtk", feature = "tiled"))]
mod linked;
mod mapping;
#[cfg(any(feature = "ldtk", feature = "tiled"))]
mod maps;
mod marks;
mod picture;
mod quantise;
mod read;
mod reduce;
mod to_engine;
mod write;

pub use limits::{MAX_FILE_BYTES, MAX_PIXELS, MAX_SIDE};
pub use mapping::{Dither, keyed_palette};
#[cfg(any(feature = "ldtk", feature = "tiled"))]
pub use maps::{MapImport, MapLevel};
pub use marks::{ColourCycle, Direction, Slice, Tag};
pub use picture::Picture;
pub use read::{Format, Import, read_plain_file};
pub use write::{Export, Output};

/// Compiles the code in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/map-files.md")]
struct Manual;
