//! Plain values: numbers, geometry, time and chance. All integer, so all machines agree.

mod angle;
mod fixed;
mod geometry;
mod rng;
mod saturating;
mod sorting;
mod span;
mod time;
mod vec2;

pub use angle::Angle;
pub use fixed::Fixed;
pub use geometry::{Point, Rect, Size};
pub use rng::Rng;
pub(crate) use saturating::clamp;
pub(crate) use sorting::sort_by_key;
pub(crate) use span::Span;
pub use time::{Moment, TickRate};
pub use vec2::Vec2;
