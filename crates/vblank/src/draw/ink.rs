//! The ways a sprite's opaque pixels can mark what is under them.

use crate::{Blend, Remap};

/// How a picture's opaque pixels are drawn. Its transparent ones never are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// In their own colours.
    #[default]
    Plain,
    /// All in one colour: a silhouette.
    Solid(u8),
    /// In their own colours, changed by a table.
    Tint(Remap),
    /// Not at all, but what is under them is changed by a table: a shadow or a light.
    Shade(Remap),
    /// Mixed with what is under them by a table: translucent or additive.
    Blend(Blend),
    /// In their own colours, with a line of this colour round the outside.
    Outline(u8),
}

impl Ink {
    /// The result of drawing the opaque colour `over` on `under`. An outline is the caller's to draw.
    #[inline]
    pub(super) fn mix(&self, over: u8, under: u8) -> u8 {
        match self {
            Self::Plain | Self::Outline(_) => over,
            Self::Solid(colour) => *colour,
            Self::Tint(table) => table.get(over),
            Self::Shade(table) => table.get(under),
            Self::Blend(table) => table.get(over, under),
        }
    }
}
