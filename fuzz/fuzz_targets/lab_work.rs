//! The Lab's stored work. What is read must also be stored and read again unchanged.
#![no_main]

use vblank_lab::Work;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(work) = Work::from_stored(&String::from_utf8_lossy(file)) {
        assert_eq!(Work::from_stored(&work.to_stored()), Ok(work));
    }
});
