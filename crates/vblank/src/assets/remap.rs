//! Look-up tables from colour to colour. With a palette, tint, light, shadow and translucency
//! each cost one look-up a pixel.

use std::sync::Arc;

/// A table that gives each colour index another. Clones share it.
///
/// ```
/// let red_team = vblank::Remap::from_fn(|colour| if colour == 9 { 12 } else { colour });
/// assert_eq!(red_team.get(9), 12);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Remap(Arc<[u8; 256]>);

impl Remap {
    /// The table that holds `map(index)` for each index.
    pub fn from_fn(mut map: impl FnMut(u8) -> u8) -> Self {
        Self(Arc::new(std::array::from_fn(|index| map(index as u8))))
    }

    /// What `colour` becomes.
    #[inline]
    pub fn get(&self, colour: u8) -> u8 {
        self.0[usize::from(colour)]
    }

    pub(crate) fn table(&self) -> &[u8; 256] {
        &self.0
    }
}

/// A table that gives the colour of any one index laid over any other (64 kB). Clones share it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Blend(Arc<[u8]>);

impl Blend {
    /// The table that holds `mix(over, under)` for each pair.
    pub fn from_fn(mut mix: impl FnMut(u8, u8) -> u8) -> Self {
        Self((0..1_u32 << 16).map(|pair| mix((pair >> 8) as u8, pair as u8)).collect())
    }

    /// The colour of `over` laid on `under`.
    #[inline]
    pub fn get(&self, over: u8, under: u8) -> u8 {
        self.0[usize::from(over) << 8 | usize::from(under)]
    }
}
