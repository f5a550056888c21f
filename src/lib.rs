//! Star Rustler: loop the saucer's lasso round the herd to beam it up.

#[cfg(not(target_arch = "wasm32"))]
pub mod bots;
pub mod cast;
mod creatures;
pub mod rules;
