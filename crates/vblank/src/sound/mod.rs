//! Sound.

/// The sounds that a game has asked for.
#[derive(Clone, Debug, Default)]
pub struct Sounds {}

impl Sounds {
    pub(crate) fn clear(&mut self) {}
}
