//! A 256-colour sprite engine for the browser.
#![warn(missing_docs)]

mod assets;
mod draw;
mod error;
mod machine;
mod sound;
mod values;
pub mod web;

pub use assets::*;
pub use draw::*;
pub use error::Error;
pub use machine::*;
pub use sound::*;
pub use values::*;
