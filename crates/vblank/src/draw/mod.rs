//! Drawing into a linear buffer of palette indices. Every call is clipped, and takes any coordinates.

mod blit;
mod block;
mod canvas;
mod ellipse;
mod flood;
mod gradient;
mod halo;
mod ink;
mod inked;
mod keyed;
mod line;
mod look_up;
mod paint;
mod particles;
mod polygon;
mod screen;
mod shapes;
mod small_polygon;
mod span;
mod stencil;
mod text;
mod text_style;
mod tiles;
mod tint;
mod wrapped;

pub use canvas::Canvas;
pub use gradient::Axis;
pub use ink::Ink;
pub use line::line_points;
pub use paint::Paint;
pub use particles::{Burst, Particles};
pub use polygon::polygon_contains;
pub use screen::Screen;
pub use text_style::{Align, TextStyle};
