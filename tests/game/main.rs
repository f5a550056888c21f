//! Whole-game tests that run natively.
#![cfg(not(target_arch = "wasm32"))]

mod audio;
mod campaign;
mod cast;
mod flash_meter;
mod playfield;
