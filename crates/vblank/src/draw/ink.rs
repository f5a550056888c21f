//! The ways a sprite's opaque pixels can mark what is under them.

use wide::u8x16;

use super::look_up::{blend_shown, look_up_run};
use crate::lanes::{Run, merge};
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
    /// Draws the `shown` lanes of `over` on `under`. An outline is the caller's to draw.
    #[inline(never)]
    pub(super) fn mix(&self, over: u8x16, shown: u8x16, under: &mut Run) {
        let colours = match self {
            Self::Plain | Self::Outline(_) => over,
            Self::Solid(colour) => u8x16::splat(*colour),
            Self::Tint(table) => look_up_run(table.table(), over, shown),
            Self::Shade(table) => look_up_run(table.table(), u8x16::from_array(*under), shown),
            Self::Blend(table) => return blend_shown(table, over, shown, under),
        };
        merge(under, colours, shown);
    }
}
