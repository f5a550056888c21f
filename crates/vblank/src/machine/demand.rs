//! Keeps the page's code for sound, files, storage and full screen out of the download of a game that never asks
//! for them.
//!
//! The method that a game calls raises a flag, and the `web` layer tests the flag before it does the work. In a
//! program with no such call nothing ever sets the flag, so the optimiser drops all that lies behind the test.
//! A flag changes nothing that a game can observe.

use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) static FILES: Demand = Demand::new();
pub(crate) static FULLSCREEN: Demand = Demand::new();
pub(crate) static KEEPING: Demand = Demand::new();
pub(crate) static NAVIGATION: Demand = Demand::new();
pub(crate) static SAVING: Demand = Demand::new();
pub(crate) static SHARING: Demand = Demand::new();
pub(crate) static SOUND: Demand = Demand::new();
pub(crate) static STORAGE: Demand = Demand::new();
pub(crate) static TOUCH_PAD: Demand = Demand::new();

pub(crate) struct Demand(AtomicBool);

impl Demand {
    const fn new() -> Self {
        Self(AtomicBool::new(false))
    }

    #[inline(always)]
    pub(crate) fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    #[cfg(target_arch = "wasm32")]
    #[inline(always)]
    pub(crate) fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
