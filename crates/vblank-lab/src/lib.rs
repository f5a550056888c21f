//! The Sprite Lab without its page, so that it runs and is tested natively.
//!
//! A [`Lab`] holds the [`Work`], which is a value that shares its pixels with its earlier versions: undo keeps
//! old values, and an edit that fails is simply not kept. The page turns events into calls, then shows the Lab.

mod controls;
mod easel;
mod history;
mod lab;
mod paint;
mod reshape;
mod stored;
mod text;
mod trial;
mod work;

pub use easel::{Image, Overlays};
pub use lab::Lab;
pub use paint::Tool;
pub use text::Verdict;
pub use trial::Trial;
pub use work::{Frame, Run, Sprite, Work};
