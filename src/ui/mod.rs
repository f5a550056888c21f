//! Menus. A scene describes itself as a [`Page`] of plates, labels and buttons; that one description is
//! drawn, hit-tested and checked for overflowing text.

mod fonts;
mod menu;
mod page;
mod plates;

pub use fonts::{display_font, text_font};
pub use menu::Menu;
pub use page::{Page, Style, clock};
pub use plates::{Plate, dim};
