//! The seam between a game and the world: events and a timestamp go in, a frame and sound requests come out.
//! The browser, the tests and the tools all drive this one object.

mod actions;
mod buttons;
mod clock;
mod config;
mod controls;
mod driver;
mod events;
mod finger;
mod game;
mod host;
mod input;
mod menu;
mod queue;
mod storage;

pub use actions::ActionMap;
pub use buttons::{Key, Mouse, Pad};
pub use config::Config;
pub use controls::Control;
#[cfg(target_arch = "wasm32")]
pub(crate) use controls::ControlSet;
pub use driver::{Machine, Snapshot};
pub use events::{DroppedFile, Event};
pub use finger::Finger;
pub use game::{Game, Tick};
pub use host::{CalendarDate, DisplayMode, Host, HostRequest, ShareOutcome};
pub use input::Input;
pub use menu::{MenuChoice, MenuFocus};
pub use storage::{MemoryStorage, Storage};
