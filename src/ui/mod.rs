//! Menus. A scene describes itself as a [`Page`] of plates, labels and buttons; that one description is
//! drawn, hit-tested and checked for overflowing text.

mod fonts;
mod page;
mod plates;

pub use fonts::{banner_font, display_font, text_font};
pub use page::{FINGER, Page, Style, clock};
pub use plates::{Plate, dim};
