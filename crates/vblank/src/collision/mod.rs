//! Pixel-exact swept collision on bit masks. It knows nothing of pictures or drawing.

mod body;
mod grid;
mod groups;
mod response;
mod sweep;

pub(crate) use body::{Body, Hit, OnBlock};
pub use groups::Groups;
pub use response::Response;
pub(crate) use sweep::Sweep;
