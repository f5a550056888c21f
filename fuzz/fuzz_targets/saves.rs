//! The game's saves. What is read must also be written and read again unchanged.
#![no_main]

use star_rustler::{flight, rules};

// The module is private to the game.
#[path = "../../src/save/mod.rs"]
#[allow(unused, reason = "only reading and writing are fuzzed")]
mod save;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(read) = save::Save::read(file) {
        assert_eq!(save::Save::read(read.to_string().as_bytes()), Ok(read));
    }
});
