//! Sprites on a stage: animation, motion, collision and planes, brought together.

mod camera;
mod compose;
mod contact;
mod look;
mod mover;
mod plane;
mod roster;
mod solid;
mod sprite;
mod step;

pub use camera::Camera;
pub use contact::Contact;
pub use plane::Plane;
pub use roster::Stage;
pub use sprite::{Sprite, SpriteId};
