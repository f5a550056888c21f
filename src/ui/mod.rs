//! Menus. A scene describes itself as a [`Page`] of plates, labels and buttons; that one description is
//! drawn, hit-tested and checked for overflowing text.

mod fonts;
mod label;
mod layout;
mod page;
mod plates;

pub use fonts::{banner_font, display_font, text_font};
pub use label::{Label, Style, clock};
pub use layout::{FINGER, Layout, button_area};
pub use page::Page;
pub use plates::{Plate, dim};
