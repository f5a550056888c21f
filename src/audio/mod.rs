//! The game's sound. Scenes name the music and their cues, a round's events choose their own
//! effects, and all of it comes from the text in `assets/sound/`. Nothing here keeps any state.

mod events;
mod library;
mod stampede;

use vblank::{Effect, Sounds, Tune};

pub use events::{follow, react};
pub use library::{effect_tunes, music_tunes};
pub use stampede::follow_stampede;

const FADE_OUT_MILLIS: u32 = 600;
const LEVELS_IN_A_WORLD: u32 = 6;

/// The eight tunes, which loop, and the jingles, which take the music's place and play once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Music {
    Title,
    Farm,
    Desert,
    Polar,
    Alien,
    Boss,
    Ending,
    Stampede,
    LevelClear,
    WorldClear,
    GameOver,
    HighScore,
}

impl Music {
    /// The tune of a campaign level, counted from 1.
    pub fn of_level(level: impl Into<u32>) -> Self {
        let level = level.into().max(1);
        if level.is_multiple_of(LEVELS_IN_A_WORLD) {
            return Self::Boss;
        }
        [Self::Farm, Self::Desert, Self::Polar, Self::Alien][(level / LEVELS_IN_A_WORLD % 4) as usize]
    }

    /// The parsed tune.
    pub fn tune(self) -> &'static Tune {
        library::music(self as usize)
    }
}

/// The effects of menus and screens, in the order in which they open `effects.tune`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Cue {
    Boot,
    Type,
    MenuMove,
    MenuSelect,
    MenuBack,
    Denied,
    Start,
    Pause,
    Resume,
    Tally,
    Star,
    WorldOpens,
    Logo,
    Quit,
}

impl Cue {
    /// The parsed effect.
    pub fn tune(self) -> &'static Tune {
        &effect_tunes()[self as usize]
    }
}

/// Changes the music. A looping tune that is already playing carries on.
pub fn music(sounds: &mut Sounds, music: Music) {
    sounds.play_music(music.tune());
}

/// Fades the music away.
pub fn fade_out(sounds: &mut Sounds) {
    sounds.fade_out_music(FADE_OUT_MILLIS);
}

/// Plays a cue.
pub fn cue(sounds: &mut Sounds, cue: Cue) {
    sounds.play(cue.tune());
}

/// Plays one of a series of cues, higher for each `step` from 0.
pub fn cue_rising(sounds: &mut Sounds, cue: Cue, step: u32) {
    sounds.play(Effect::new(cue.tune()).semitones(rise(step)));
}

/// Semitones up a pentatonic scale, whose notes agree when they overlap. It stops at the tenth.
fn rise(step: u32) -> i32 {
    [0, 2, 4, 7, 9, 12, 14, 16][step.min(7) as usize]
}
