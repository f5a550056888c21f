//! Star Rustler: loop the saucer's lasso round the herd to beam it up.
//!
//! This library serves the game's own page, tests and tools, and may change freely. What other programs can
//! rely on is the page's address and `starRustler.state()`; see `docs/publishing.md`.

mod arithmetic;
pub mod audio;
pub mod bots;
pub mod cast;
mod checksum;
pub mod contest;
mod crew;
pub mod daily;
pub mod flight;
pub mod link;
#[cfg(target_arch = "wasm32")]
pub mod page;
mod pictures;
mod root;
pub mod rules;
mod save;
mod scenes;
mod sorting;
pub mod stampede;
mod ui;
pub mod view;

pub use save::open_levels;
#[cfg(not(target_arch = "wasm32"))]
pub use scenes::gallery;
pub use scenes::{GhostSighting, PageRequest, Sighting, Site, Snapshot, StarRustler, film_best_catch};
pub use ui::text_font;
