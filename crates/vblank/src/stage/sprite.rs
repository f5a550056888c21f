//! The sprite itself. Its methods are grouped by job: `look`, `mover`, `shape`, `solid`, `walking`,
//! `platformer` and `patrol`.

use super::look::Look;
use super::mover::Mover;
use super::refit::Fit;
use super::solid::Solidity;
use super::walking::Footwork;
use crate::Clip;

/// Names a sprite on its [`Stage`](crate::Stage). It is never given to another, and ids sort in the order
/// in which the sprites were added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SpriteId(pub(super) u64);

/// An animated picture with an exact position, which can move and collide.
///
/// Build one, then [add](crate::Stage::add) it to a stage. It passes through everything until it is made
/// [`solid`](Self::solid). Speeds are in pixels a second.
///
/// ```
/// use vblank::{Pixmap, Response, Sprite};
/// let ball = Pixmap::from_text("2 2 1\no 14\noo\noo")?;
/// let sprite = Sprite::new(ball).at((160, 100)).with_velocity((60, -45)).solid(Response::Bounce);
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sprite {
    pub(super) id: SpriteId,
    tag: u32,
    pub(super) look: Look,
    pub(super) mover: Mover,
    pub(super) solidity: Solidity,
    pub(super) footwork: Option<Box<Footwork>>,
}

impl Sprite {
    /// A sprite at `(0, 0)` that plays a [`Clip`], a whole [`Sheet`](crate::Sheet) or one
    /// [`Pixmap`](crate::Pixmap).
    pub fn new(clip: impl Into<Clip>) -> Self {
        let look = Look::new(clip.into());
        Self {
            id: SpriteId(0),
            tag: 0,
            look,
            mover: Mover::default(),
            solidity: Solidity::default(),
            footwork: None,
        }
    }

    /// Takes its place on a stage, where it has no past.
    #[cold]
    pub(super) fn enter_as(&mut self, id: SpriteId) {
        self.id = id;
        self.mover.placed = true;
        self.set_fit(Fit::Settled);
    }

    pub(super) fn is_on_a_stage(&self) -> bool {
        self.id != SpriteId(0)
    }

    /// Its id, once it is on a stage.
    pub const fn id(&self) -> SpriteId {
        self.id
    }

    /// Gives it a number of your own: its kind, its worth, or its place in a list of yours.
    #[must_use]
    pub fn with_tag(mut self, tag: u32) -> Self {
        self.tag = tag;
        self
    }

    /// Changes your number for it.
    pub const fn set_tag(&mut self, tag: u32) {
        self.tag = tag;
    }

    /// Your number for it; 0 at first.
    pub const fn tag(&self) -> u32 {
        self.tag
    }
}
