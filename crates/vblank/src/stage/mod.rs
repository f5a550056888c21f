//! Sprites on a stage: animation, motion, collision and planes, brought together.

mod camera;
mod cast;
mod compose;
mod contact;
mod look;
mod mover;
mod plane;
mod solid;
mod sprite;
mod step;

pub use camera::Camera;
pub use cast::Stage;
pub use contact::Contact;
pub use plane::Plane;
pub use sprite::{Sprite, SpriteId};
