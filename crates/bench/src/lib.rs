//! The work that `scripts/bench` times in the browser. The engine is used through its public API alone.
#![cfg(target_arch = "wasm32")]

mod collisions;
mod drawing;
#[cfg(feature = "game")]
mod frames;
mod growth;
mod particles;
