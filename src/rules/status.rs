//! The figures of a round: those of the status bar while it lasts, and its results when it ends.

/// How a round stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The score, with what was brought into the round.
    pub score: u32,
    /// Lives left, with the one in play.
    pub lives: u8,
    /// Animals caught that count towards the quota.
    pub caught: u32,
    /// Animals to catch: 0 against a boss and in Endless.
    pub quota: u32,
    /// The wave in play, from 1.
    pub wave: u32,
    /// How many waves the level has: 0 in Endless.
    pub waves: u32,
    /// What the next catch is multiplied by.
    pub multiplier: u32,
    /// The time left to keep the multiplier, from 255 down to 0.
    pub combo_left: u8,
    /// Whole seconds played.
    pub seconds: u32,
    /// The time to beat for a star.
    pub par_seconds: u32,
    /// The most animals caught in one loop so far.
    pub best_catch: u32,
    /// The boss's health, and the health it began with.
    pub boss: Option<(u32, u32)>,
    /// The time left with a longer lasso, from 255 down to 0.
    pub rope: u8,
    /// The time left of a freeze, from 255 down to 0.
    pub freeze: u8,
    /// The time left of a decoy, from 255 down to 0.
    pub decoy: u8,
    /// Whether the next hit is free.
    pub shield: bool,
}

/// The three stars of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stars {
    /// The level was cleared.
    pub cleared: bool,
    /// It was cleared within par.
    pub under_par: bool,
    /// One loop held [`Level::big_catch`](super::Level::big_catch) animals or more.
    pub big_catch: bool,
}

impl Stars {
    /// How many were won.
    pub fn count(self) -> u8 {
        u8::from(self.cleared) + u8::from(self.under_par) + u8::from(self.big_catch)
    }
}

/// How well a level was cleared. The bonuses are already in [`Status::score`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Results {
    /// The stars won.
    pub stars: Stars,
    /// How many ticks it took.
    pub ticks: u32,
    /// The most animals in one loop.
    pub best_catch: u32,
    /// Points for the seconds left under par.
    pub time_bonus: u32,
    /// Points for losing no life.
    pub unhurt_bonus: u32,
    /// All the points won in this level.
    pub points: u32,
}

impl Results {
    /// The whole seconds that the clock showed.
    pub fn seconds(&self) -> u32 {
        self.ticks / super::TICKS_PER_SECOND
    }
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The quota was met, or the boss beaten.
    Cleared(Results),
    /// No life is left.
    GameOver,
}
