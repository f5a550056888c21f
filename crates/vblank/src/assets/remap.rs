//! Look-up tables from colour to colour. With a palette, tint, light, shadow and translucency
//! each cost one look-up a pixel.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A table that gives each colour index another. Clones share it.
///
/// ```
/// let red_team = vblank::Remap::from_fn(|colour| if colour == 9 { 12 } else { colour });
/// assert_eq!(red_team.get(9), 12);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Remap(Arc<Shared>);

struct Shared {
    table: [u8; 256],
    makes_index_0: bool,
    /// What drawing has lately tinted by the table. It never changes a result, and is no part of the value.
    recent: Mutex<Vec<u8>>,
}

impl fmt::Debug for Shared {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.table.fmt(f)
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        self.table == other.table
    }
}

impl Eq for Shared {}

impl Hash for Shared {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.table.hash(state);
    }
}

impl Remap {
    /// The table that holds `map(index)` for each index.
    pub fn from_fn(mut map: impl FnMut(u8) -> u8) -> Self {
        let table: [u8; 256] = std::array::from_fn(|index| map(index as u8));
        Self(Arc::new(Shared { table, makes_index_0: table[1..].contains(&0), recent: Mutex::default() }))
    }

    /// What `colour` becomes.
    #[inline]
    pub fn get(&self, colour: u8) -> u8 {
        self.0.table[usize::from(colour)]
    }

    #[inline]
    pub(crate) fn table(&self) -> &[u8; 256] {
        &self.0.table
    }

    /// Whether any other colour becomes index 0.
    #[inline]
    pub(crate) fn makes_index_0(&self) -> bool {
        self.0.makes_index_0
    }

    #[inline]
    pub(crate) fn lock_recent(&self) -> MutexGuard<'_, Vec<u8>> {
        self.0.recent.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A table that gives the colour of any one index laid over any other (64 kB). Clones share it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Blend(Arc<[[u8; 256]; 257]>);

impl Blend {
    /// The table that holds `mix(over, under)` for each pair.
    pub fn from_fn(mut mix: impl FnMut(u8, u8) -> u8) -> Self {
        let mut rows = vec![std::array::from_fn(|under| under as u8); 257];
        for over in 0..=u8::MAX {
            rows[row_of(over)] = std::array::from_fn(|under| mix(over, under as u8));
        }
        Self(Arc::<[_]>::from(rows).try_into().unwrap_or_else(|_| unreachable!("there are 257 rows")))
    }

    /// The colour of `over` laid on `under`.
    #[inline]
    pub fn get(&self, over: u8, under: u8) -> u8 {
        self.row(over)[usize::from(under)]
    }

    /// What each colour becomes under `over`.
    #[inline]
    pub(crate) fn row(&self, over: u8) -> &[u8; 256] {
        &self.0[row_of(over)]
    }

    /// Like `get` with `over` in the high byte, but an `over` of 0 is transparent and changes nothing.
    #[inline(always)]
    pub(crate) fn keyed(&self, pair: u16) -> u8 {
        self.0.as_flattened()[usize::from(pair)]
    }
}

/// The row of index 0 comes last, and one that changes nothing takes its place.
#[inline]
fn row_of(over: u8) -> usize {
    if over == 0 { 256 } else { over.into() }
}
