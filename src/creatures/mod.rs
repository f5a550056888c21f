//! Everything on the field but the saucer: what each kind is, and which function does its thinking.
//!
//! A creature's pose is its state and one timer says when that state is over. Each tick its kind's function
//! looks at the [`Field`] and sets a heading and a speed; the stage then moves everything at once.

mod alien;
pub(crate) mod bosses;
mod creature;
mod desert;
mod farm;
mod hunter;
mod instinct;
mod polar;
mod shots;

pub(crate) use alien::detonate;
pub(crate) use creature::{Bump, Creature};
pub(crate) use shots::fling_back;

use crate::cast::Figure::{self, *};
use crate::rules::{Field, Role};

/// What a kind is to the player, unless its pose says otherwise.
pub const fn role(figure: Figure) -> Role {
    match figure {
        Saucer => Role::Saucer,
        Cow | Sheep | Hen | Jackrabbit | Penguin | Walrus | Seal | BlobLarge | BlobMedium | BlobSmall
        | Ghost => Role::Herd,
        Bull | Farmer | Skunk | Tumbleweed | Jeep | Searchlight | Bear | Mine | Hunter => Role::Threat,
        Harvester | Tank | Icebreaker | Rival => Role::Boss,
        Pellet | Shell | IceShard | Plasma | Hay => Role::Shot,
        Rope | Freeze | Decoy | Shield | Life => Role::PickUp,
    }
}

/// How much of the quota a kind stands for. Splitting a blob leaves the sum as it was.
pub(crate) const fn heads(figure: Figure) -> u32 {
    match (figure, role(figure)) {
        (BlobLarge, _) => 4,
        (BlobMedium, _) => 2,
        (_, Role::Herd) => 1,
        _ => 0,
    }
}

/// Whether a wave may bring this kind.
pub fn can_be_placed(figure: Figure) -> bool {
    figure != Hunter && !matches!(role(figure), Role::Saucer | Role::Shot)
}

/// Whether a kind keeps to the ground, where obstacles and other walkers stop it.
pub(crate) fn walks(figure: Figure) -> bool {
    role(figure) == Role::Herd || matches!(figure, Bull | Farmer | Skunk | Bear | Mine)
}

/// Lets a creature decide what to do in this tick.
pub(crate) fn think(me: &mut Creature, field: &mut Field) {
    me.timer = me.timer.saturating_sub(1);
    match me.figure {
        Cow => farm::cow(me, field),
        Sheep => farm::sheep(me, field),
        Hen => farm::hen(me, field),
        Bull => farm::bull(me, field),
        Farmer => farm::farmer(me, field),
        Jackrabbit => desert::jackrabbit(me, field),
        Skunk => desert::skunk(me, field),
        Tumbleweed => desert::tumbleweed(me, field),
        Jeep => desert::jeep(me, field),
        Searchlight => desert::searchlight(me, field),
        Penguin => polar::penguin(me, field),
        Walrus => polar::walrus(me, field),
        Seal => polar::seal(me, field),
        Bear => polar::bear(me, field),
        BlobLarge | BlobMedium | BlobSmall => alien::blob(me, field),
        Ghost => alien::ghost(me, field),
        Mine => alien::mine(me, field),
        Hunter => hunter::hunter(me, field),
        Harvester | Tank | Icebreaker | Rival => bosses::think(me, field),
        Pellet | Plasma => shots::bullet(me, field),
        Shell | IceShard | Hay => shots::lobbed(me, field),
        Rope | Freeze | Decoy | Shield | Life => crate::rules::gifts::think(me, field),
        Saucer => {}
    }
}
