//! The four worlds.

/// A look, a tune, and six levels of the campaign, the last a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum World {
    /// Levels 1 to 6.
    Farm,
    /// Levels 7 to 12.
    Desert,
    /// Levels 13 to 18.
    Polar,
    /// Levels 19 to 24.
    Alien,
}

impl World {
    /// In the order played.
    pub const ALL: [Self; 4] = [Self::Farm, Self::Desert, Self::Polar, Self::Alien];

    /// Its name, for a title card.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Farm => "Moonlit Farm",
            Self::Desert => "Desert Base",
            Self::Polar => "Polar Night",
            Self::Alien => "Alien Pasture",
        }
    }

    /// Its name in a level's text.
    pub(super) const fn keyword(self) -> &'static str {
        match self {
            Self::Farm => "farm",
            Self::Desert => "desert",
            Self::Polar => "polar",
            Self::Alien => "alien",
        }
    }
}
