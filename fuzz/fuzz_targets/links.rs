//! The game's links. What is read must be written and read again unchanged, and can be replayed.
#![no_main]

use std::sync::Arc;

use star_rustler::flight::Check;
use star_rustler::link;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = link::read(&String::from_utf8_lossy(bytes));
    // Few mutations of a link get past its checksum, so the same bytes are tried as what it unpacks to.
    if let Ok(mut flight) = link::read(&link::wrap(bytes)) {
        assert_eq!(link::read(&link::fragment(&flight)).as_ref(), Ok(&flight));
        flight.fingerprint = flight.entry.fingerprint();
        Check::new(&Arc::new(flight)).advance(50);
    }
});
