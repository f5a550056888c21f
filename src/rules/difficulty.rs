//! The three difficulties: what each changes, from the tuning.

use super::tuning::tuned;

/// How hard a round is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    /// More lives, a longer lasso, slower creatures, longer warnings and one attacker at a time.
    Easy,
    /// The game as it was balanced.
    #[default]
    Normal,
    /// Faster creatures, shorter rests between attacks and more attackers at once.
    Hard,
}

impl Difficulty {
    /// From easiest to hardest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Its name, for a menu.
    pub const fn name(self) -> &'static str {
        ["Easy", "Normal", "Hard"][self as usize]
    }

    /// The lives that a game starts with.
    pub const fn lives(self) -> u8 {
        [tuned!("easy.lives"), tuned!("normal.lives"), tuned!("hard.lives")][self as usize] as u8
    }

    /// How fast creatures move, and how often they attack, in per cent.
    pub(crate) const fn pace(self) -> i32 {
        [tuned!("easy.pace"), 100, tuned!("hard.pace")][self as usize]
    }

    /// How long the lasso and the warnings are, in per cent.
    pub(crate) const fn leeway(self) -> i32 {
        [tuned!("easy.leeway"), 100, 100][self as usize]
    }

    /// How many threats may be attacking at once.
    pub(crate) const fn attackers(self) -> i32 {
        [tuned!("easy.attackers"), tuned!("normal.attackers"), tuned!("hard.attackers")][self as usize]
    }
}
