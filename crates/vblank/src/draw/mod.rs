//! Drawing into a linear buffer of palette indices. Every call is clipped, and takes any coordinates.

mod blit;
mod canvas;
mod ink;
mod keyed;
mod screen;

pub use canvas::Canvas;
pub use ink::Ink;
pub use screen::Screen;
