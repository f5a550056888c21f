//! The game's levels. What is read must be read again unchanged, and be checked and played without a panic.
#![no_main]

use star_rustler::rules::{Command, Course, Level, Round, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(level) = Level::from_text(text) {
        assert_eq!(Level::from_text(&level.to_text()).as_ref(), Ok(&level));
        level.problems();
        let mut round = Round::new(Setup { course: Course::Custom(level.into()), ..Setup::practice(1, 1) });
        (0..100).for_each(|_| round.step(Command::FlyTo((160, 90).into())));
    }
});
