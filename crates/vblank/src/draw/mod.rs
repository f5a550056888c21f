//! Drawing into a linear buffer of palette indices. Every call is clipped, and takes any coordinates.

mod blit;
mod canvas;
mod gradient;
mod ink;
mod keyed;
mod line;
mod paint;
mod particles;
mod regions;
mod screen;
mod shapes;
mod text;
mod text_style;
mod tiles;

pub use canvas::Canvas;
pub use gradient::Axis;
pub use ink::Ink;
pub use line::line_points;
pub use paint::Paint;
pub use particles::{Burst, Particles};
pub use screen::Screen;
pub use text_style::{Align, TextStyle};
