//! Recordings. What is read must also be written and read again unchanged.
#![no_main]

use vblank::testing::Recording;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(recording) = Recording::from_bytes(file) {
        assert_eq!(Recording::from_bytes(&recording.to_bytes()), Ok(recording));
    }
});
