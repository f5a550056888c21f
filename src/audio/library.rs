//! The tunes and effects, parsed on first use. They are part of the program, and tests parse them
//! all, so a mistake in one is a bug and stops the game with its line and column.

use std::sync::LazyLock;

use vblank::Tune;

/// In the order of [`Music`](super::Music).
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

static MUSIC: LazyLock<Vec<Tune>> = LazyLock::new(|| parse(&MUSIC_FILES));
static EFFECTS: LazyLock<Vec<Tune>> =
    LazyLock::new(|| parse(&[include_str!("../../assets/sound/effects.tune")]));

fn parse(files: &[&str]) -> Vec<Tune> {
    let mut tunes = Vec::new();
    for text in files {
        tunes.append(&mut Tune::all_from_text(text).unwrap_or_else(|error| panic!("assets/sound: {error}")));
    }
    tunes
}

/// Every tune and jingle.
pub fn music_tunes() -> &'static [Tune] {
    &MUSIC
}

/// Every effect.
pub fn effect_tunes() -> &'static [Tune] {
    &EFFECTS
}

pub(super) fn effect(name: &str) -> Option<&'static Tune> {
    EFFECTS.iter().find(|tune| tune.name() == name)
}
