//! What the stampedes and their animals are called.

use super::Coat;
use crate::rules::World;

/// The name of a world's stampede.
pub fn name(world: World) -> &'static str {
    match world {
        World::Farm => "Midnight Stampede",
        World::Desert => "Mustang Stampede",
        World::Polar => "Penguin Stampede",
        World::Alien => "Blob Stampede",
    }
}

/// What `starRustler.state()` calls one of its animals.
pub fn kind(world: World, coat: Coat) -> &'static str {
    match (coat, world) {
        (Coat::Golden, _) => "golden",
        (Coat::Light | Coat::Dark, World::Farm) => "steer",
        (Coat::Light | Coat::Dark, World::Desert) => "mustang",
        (Coat::Light | Coat::Dark, World::Polar) => "penguin",
        (Coat::Light | Coat::Dark, World::Alien) => "blob",
    }
}
