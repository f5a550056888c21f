//! Tests of the engine through its public API.
#![cfg(not(target_arch = "wasm32"))]

mod examples;
mod input;
mod sound;
mod sprites;
mod stage;
mod text_sprites;
mod toolbox;
mod tune;
