//! Seeds that come out the same after a reload. A program asks for its first before it has a machine, so the session
//! is read by whichever needs it first.

use std::cell::{Cell, RefCell};

use super::journal::Journal;
use super::platform;

thread_local! {
    static SAVED: RefCell<Option<Journal>> = RefCell::new(platform::load_session().and_then(|bytes| Journal::from_bytes(&bytes)));
    static FIRST_SEED: u64 = SAVED.with_borrow(|saved| {
        saved.as_ref().map_or_else(crate::web::platform::random_seed, |journal| journal.recording.seed())
    });
    static SEEDS_GIVEN: Cell<u64> = const { Cell::new(0) };
}

/// The first is the seed of the session's recording.
pub(in crate::web) fn random_seed() -> u64 {
    let given = SEEDS_GIVEN.replace(SEEDS_GIVEN.get() + 1);
    FIRST_SEED
        .with(|first| first.wrapping_mul(0x9E37_79B9_7F4A_7C15_u64.wrapping_mul(2 * given).wrapping_add(1)))
}

/// The journal of the build before, or a new one.
pub(super) fn take_journal() -> Journal {
    let seed = FIRST_SEED.with(u64::clone);
    SAVED.take().unwrap_or_else(|| Journal::new(seed))
}
