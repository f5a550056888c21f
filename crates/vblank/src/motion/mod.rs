//! Where something is at a given time, as a pure function of that time.

mod curves;
mod easing;
mod trajectory;

pub use easing::Easing;
pub use trajectory::Trajectory;
