//! Sets of groups, which say who hits whom.

use std::ops::{BitOr, Sub};

/// A set of collision groups. Join sets with `|`, and take one from another with `-`.
///
/// ```
/// use vblank::Groups;
/// const HERD: Groups = Groups::new(1);
/// const FENCES: Groups = Groups::new(2);
/// assert!((HERD | FENCES | Groups::WALLS).meets(HERD));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Groups(u32);

impl Groups {
    /// No group.
    pub const NONE: Self = Self(0);
    /// Every group, and the walls.
    pub const ALL: Self = Self(u32::MAX);
    /// Every solid sprite, mask and tile map is in this group, besides any others.
    pub const SOLID: Self = Self(1 << 30);
    /// The edges of the stage.
    pub const WALLS: Self = Self(1 << 31);

    /// The group with this number, from 0 to 29. Any higher number is no group.
    pub const fn new(number: u32) -> Self {
        if number < 30 { Self(1 << number) } else { Self::NONE }
    }

    /// The groups of both sets: `|` for constants.
    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether the sets share a group.
    #[inline]
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Groups {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.and(other)
    }
}

impl Sub for Groups {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
