//! Star Rustler: loop the saucer's lasso round the herd to beam it up.

pub mod audio;
#[cfg(not(target_arch = "wasm32"))]
pub mod bots;
pub mod cast;
mod creatures;
#[cfg(target_arch = "wasm32")]
pub mod page;
mod pictures;
pub mod rules;
mod save;
mod scenes;
mod ui;
pub mod view;

#[cfg(not(target_arch = "wasm32"))]
pub use scenes::gallery;
pub use scenes::{Sighting, Snapshot, StarRustler};
