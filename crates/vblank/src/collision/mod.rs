//! Pixel-exact swept collision on bit masks. It knows nothing of pictures or drawing.

mod body;
mod carry;
mod gait;
mod grid;
mod groups;
mod ledge;
mod normal;
mod overlap;
mod pairs;
mod piles;
mod response;
mod room;
mod shape;
mod sweep;
mod walk;

pub(crate) use body::{Body, Hit, OnBlock, Role, Surface};
pub(crate) use gait::{Footing, Gait, PLATFORMS};
pub(crate) use grid::{Grid, Reach};
pub use groups::Groups;
pub(crate) use ledge::Ledges;
pub(crate) use normal::normal;
pub use response::Response;
pub(crate) use room::Room;
pub(crate) use shape::{Placed, Shape, Shapes};
pub(crate) use sweep::{Platforms, Sweep};
pub use walk::WalkLimits;
