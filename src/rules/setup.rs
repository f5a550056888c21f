//! All that a round is made from.

use std::sync::Arc;

use super::{Difficulty, LEVELS, Level, World};

/// What a round is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Course {
    /// A level of the campaign, from 1 to 24. Any other number means the nearest of those.
    Level(u8),
    /// Wave after wave, for score, on a field that the seed picks.
    Endless,
    /// Any level, played as its text reads back. One past the [`limits`](super::limits) is an empty field.
    Custom(Arc<Level>),
}

impl Course {
    /// Its number in the campaign, or 0.
    pub fn number(&self) -> u8 {
        match *self {
            Self::Level(number) => number.clamp(1, LEVELS),
            Self::Endless | Self::Custom(_) => 0,
        }
    }
}

/// One of the two who can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The one who is always there.
    First,
    /// The other of a posse.
    Second,
}

impl Player {
    /// 0 or 1.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// How many play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    /// One alone.
    #[default]
    One,
    /// A posse, which shares its lives and its score.
    Two,
}

impl Players {
    /// Each of them.
    pub const fn all(self) -> &'static [Player] {
        match self {
            Self::One => &[Player::First],
            Self::Two => &[Player::First, Player::Second],
        }
    }

    /// 1 or 2.
    pub const fn count(self) -> usize {
        self.all().len()
    }
}

/// All that a round is made from. The same setup and commands always give the same round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Which level.
    pub course: Course,
    /// How hard.
    pub difficulty: Difficulty,
    /// The seed of every random choice.
    pub seed: u32,
    /// Lives, with the one in play. None counts as one.
    pub lives: u8,
    /// The score brought from earlier levels.
    pub score: u32,
    /// How many saucers.
    pub players: Players,
}

impl Setup {
    /// A level for one player on Normal, with the usual lives and no score.
    pub const fn practice(level: u8, seed: u32) -> Self {
        Self {
            course: Course::Level(level),
            difficulty: Difficulty::Normal,
            seed,
            lives: Difficulty::Normal.lives(),
            score: 0,
            players: Players::One,
        }
    }

    /// The level that is played.
    pub fn level(&self) -> Arc<Level> {
        match &self.course {
            Course::Level(number) => Level::nearest(*number).clone(),
            Course::Endless => World::ALL[self.seed as usize % World::ALL.len()].endless().clone(),
            Course::Custom(level) => {
                Level::from_text(&level.to_text()).unwrap_or_else(|_| Level::new(level.world)).into()
            }
        }
    }
}
