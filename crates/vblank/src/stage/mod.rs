//! Sprites on a stage: animation, motion, collision and planes, brought together.

mod camera;
mod cells;
mod compose;
mod contact;
mod look;
mod mover;
mod origin;
mod patrol;
mod plane;
mod platformer;
mod query;
mod refit;
mod respond;
mod shape;
mod solid;
mod sprite;
mod sprite_list;
mod step;
mod walking;
mod world;

pub use camera::Camera;
pub use contact::Contact;
pub use plane::Plane;
pub use platformer::{PlatformerMover, Stance};
pub use query::RayHit;
pub use sprite::{Sprite, SpriteId};
pub use world::Stage;
