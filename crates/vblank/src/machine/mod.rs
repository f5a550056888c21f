//! The seam between a game and the world: events and a timestamp go in, a frame and sound requests come out.
//! The browser, the tests and the tools all drive this one object.

mod clock;
mod config;
mod controls;
pub(crate) mod demand;
mod driver;
mod events;
mod game;
mod host;
mod input;
mod storage;

pub use config::Config;
pub use controls::{Control, Key, Mouse, Pad};
pub use driver::{Machine, Snapshot};
pub use events::{DroppedFile, Event};
pub use game::{Game, Tick};
pub use host::*;
pub use input::Input;
pub use storage::{MemoryStorage, Storage};
