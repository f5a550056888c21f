//! What the page knows about the player's device, and what a game asks of the page.

/// The page or test that the game runs in.
#[derive(Clone, Debug, Default)]
pub struct Host {}
