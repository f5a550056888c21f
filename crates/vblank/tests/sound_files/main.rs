//! Sound files, made here and judged on their rendered samples.
#![cfg(not(target_arch = "wasm32"))]

mod every_kind;
mod listen;
mod logs;
mod make;
mod midi;
mod modules;
mod samples;
