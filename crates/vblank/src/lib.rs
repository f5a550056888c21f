//! A 256-colour sprite engine for the browser.
#![warn(missing_docs)]

mod assets;
mod collision;
mod draw;
mod error;
mod machine;
mod motion;
mod sound;
mod stage;
pub mod testing;
mod values;
pub mod web;

pub use assets::*;
pub use collision::{Groups, Response};
pub use draw::*;
pub use error::Error;
pub use machine::*;
pub use motion::*;
pub use sound::*;
pub use stage::*;
pub use values::*;

/// Compiles the code in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/tutorial.md")]
#[doc = include_str!("../../../docs/techniques.md")]
#[doc = include_str!("../../../docs/drawing.md")]
struct Manual;
