//! The Lab without its page, so that it runs and is tested natively.
//!
//! A [`Lab`] holds the [`Work`]: sprites, maps and tunes. The work is a value that shares its parts with its
//! earlier versions, so undo keeps old values, an edit that fails is simply not kept, and saving writes only
//! the parts that differ. The page turns events into [`Command`]s, then shows the Lab.

mod assets;
mod command;
mod companions;
mod export;
mod history;
mod image;
mod lab;
mod link;
pub mod map;
mod open;
pub mod sound;
pub mod sprite;
mod stored;
mod work;

pub use command::{Command, whole_number};
pub use export::{Exported, FileFormat, TextColours};
pub use image::Image;
pub use lab::{Lab, Pen};
pub use open::{InputFile, Opened, Refusal};
pub use stored::{MAX_WORK_BYTES, Record, WORK_EXTENSION};
pub use work::{Content, Document, DocumentId, Kind, Work};
