//! The tunes and effects, parsed on first use. They are part of the program, and tests parse them
//! all, so a mistake in one is a bug and stops the game with its line and column.

use std::sync::{LazyLock, OnceLock};

use vblank::Tune;

/// In the order of [`Music`](super::Music). Each holds one tune, but the last, which holds the jingles.
const MUSIC_FILES: [&str; 9] = [
    include_str!("../../assets/sound/title.tune"),
    include_str!("../../assets/sound/farm.tune"),
    include_str!("../../assets/sound/desert.tune"),
    include_str!("../../assets/sound/polar.tune"),
    include_str!("../../assets/sound/alien.tune"),
    include_str!("../../assets/sound/boss.tune"),
    include_str!("../../assets/sound/ending.tune"),
    include_str!("../../assets/sound/stampede.tune"),
    include_str!("../../assets/sound/jingles.tune"),
];

static EFFECTS: LazyLock<Vec<Tune>> =
    LazyLock::new(|| parse(include_str!("../../assets/sound/effects.tune")));

fn parse(text: &str) -> Vec<Tune> {
    Tune::all_from_text(text).unwrap_or_else(|error| panic!("assets/sound: {error}"))
}

/// To parse every file at once would hold up a frame.
fn tunes_in(file: usize) -> &'static [Tune] {
    static PARSED: [OnceLock<Vec<Tune>>; MUSIC_FILES.len()] = [const { OnceLock::new() }; _];
    PARSED[file].get_or_init(|| parse(MUSIC_FILES[file]))
}

pub(super) fn music(place: usize) -> &'static Tune {
    let file = place.min(MUSIC_FILES.len() - 1);
    &tunes_in(file)[place - file]
}

/// Every tune and jingle.
pub fn music_tunes() -> Vec<Tune> {
    (0..MUSIC_FILES.len()).flat_map(tunes_in).cloned().collect()
}

/// Every effect.
pub fn effect_tunes() -> &'static [Tune] {
    &EFFECTS
}

pub(super) fn effect(name: &str) -> Option<&'static Tune> {
    EFFECTS.iter().find(|tune| tune.name() == name)
}
