//! The one table of what each kind is. A new figure does not compile until it has its row here.

use super::state::{Raid, State};
use super::{Creature, alien, bosses, desert, farm, gifts, hunter, polar, shots};
use crate::cast::Figure;
use crate::rules::tuning::tuned;
use crate::rules::{Field, Role};

type Think = fn(&mut Creature, &mut Field);

/// How a kind gets about, and so what stops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    /// Stopped by obstacles, other walkers and the lasso.
    Walks,
    /// The same, but drawn in the air.
    Hovers,
    /// Stopped by obstacles and other walkers, but not by the lasso.
    Tramples,
    /// Keeps to its spot, and is in the walkers' way.
    Stands,
    /// Stopped by nothing.
    Rolls,
    /// The same, but drawn in the air.
    Flies,
}

/// When a loop round a kind counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Looped {
    Always,
    WhenDazed,
    Never,
}

/// The names of a kind's effects in `assets/sound/effects.tune`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Calls {
    /// When it is caught or taken.
    pub voice: &'static str,
    pub arrival: &'static str,
    pub warning: &'static str,
    pub attack: &'static str,
}

#[derive(Clone, Copy)]
pub(crate) struct Species {
    /// What it is to the player, unless its pose says otherwise.
    pub role: Role,
    pub gait: Gait,
    pub looped: Looped,
    /// Whether its touch costs a life.
    pub deadly: bool,
    /// How much of the quota it stands for. Splitting a blob leaves the sum as it was.
    pub heads: u32,
    /// The figure that it is of one kind with in a catch, if not itself.
    pub kin: Option<Figure>,
    /// How many blows beat it, if it is a boss.
    pub health: u32,
    pub first_state: State,
    pub think: Think,
    pub calls: Calls,
}

const fn harmless(role: Role, gait: Gait, looped: Looped, think: Think, voice: &'static str) -> Species {
    let calls = Calls { voice, arrival: "spawned", warning: voice, attack: "laser" };
    let first_state = State::Plain;
    Species { role, gait, looped, deadly: false, heads: 0, kin: None, health: 0, first_state, think, calls }
}

const fn animal(think: Think, voice: &'static str) -> Species {
    Species { heads: 1, ..harmless(Role::Herd, Gait::Walks, Looped::Always, think, voice) }
}

const fn blob(heads: u32) -> Species {
    Species { heads, kin: Some(Figure::BlobLarge), ..animal(alien::blob, "blob") }
}

/// A threat that does no harm by touch.
const fn pest(gait: Gait, think: Think, voice: &'static str) -> Species {
    harmless(Role::Threat, gait, Looped::Never, think, voice)
}

const fn threat(gait: Gait, looped: Looped, think: Think, voice: &'static str) -> Species {
    Species { deadly: true, ..harmless(Role::Threat, gait, looped, think, voice) }
}

const fn boss(gait: Gait, health: i32, think: Think, voice: &'static str) -> Species {
    let first_state = State::Fighting { attacks: 0 };
    let kind = threat(gait, Looped::WhenDazed, think, voice);
    Species { role: Role::Boss, health: health as u32, first_state, ..kind }
}

const fn bullet() -> Species {
    Species { deadly: true, ..harmless(Role::Shot, Gait::Flies, Looped::Never, shots::bullet, "spawned") }
}

const fn lobbed(voice: &'static str) -> Species {
    harmless(Role::Shot, Gait::Flies, Looped::Never, shots::lobbed, voice)
}

const fn gift(voice: &'static str) -> Species {
    harmless(Role::PickUp, Gait::Flies, Looped::Always, gifts::think, voice)
}

impl Species {
    const fn armoured(self) -> Self {
        Self { looped: Looped::Never, ..self }
    }

    const fn arrives(mut self, effect: &'static str) -> Self {
        self.calls.arrival = effect;
        self
    }

    const fn warns(mut self, effect: &'static str) -> Self {
        self.calls.warning = effect;
        self
    }

    const fn attacks(mut self, effect: &'static str) -> Self {
        self.calls.attack = effect;
        self
    }

    /// Whether it is drawn in the air, over its shadow.
    pub const fn is_airborne(&self) -> bool {
        matches!(self.gait, Gait::Hovers | Gait::Flies)
    }
}

#[rustfmt::skip]
const fn describe(figure: Figure) -> Species {
    use {Figure::*, Gait::*, Looped::*};
    match figure {
        Saucer | Partner => harmless(Role::Saucer, Flies, Never, |_, _| {}, "spawned"),

        Cow => animal(farm::cow, "cow"),
        Sheep => animal(farm::sheep, "sheep"),
        Hen => animal(farm::hen, "hen"),
        Jackrabbit => animal(desert::jackrabbit, "jackrabbit"),
        Camel => animal(desert::camel, "camel"),
        Armadillo => animal(desert::armadillo, "armadillo"),
        Penguin => animal(polar::penguin, "penguin"),
        Walrus => animal(polar::walrus, "walrus"),
        Seal => animal(polar::seal, "seal"),
        Reindeer => animal(polar::reindeer, "reindeer"),
        Lemming => animal(polar::lemming, "lemming"),
        BlobLarge => blob(4),
        BlobMedium => blob(2),
        BlobSmall => blob(1),
        Ghost => Species { gait: Hovers, ..animal(alien::ghost, "ghost") },
        Glowbug => animal(alien::glowbug, "glowbug"),
        Mooncalf => animal(alien::mooncalf, "mooncalf"),

        Bull => threat(Tramples, WhenDazed, farm::bull, "bull").arrives("bull").warns("snort").attacks("charge"),
        Farmer => threat(Tramples, Always, farm::farmer, "farmer").arrives("farmer").warns("cock").attacks("gunshot"),
        Skunk => pest(Walks, desert::skunk, "skunk"),
        Tumbleweed => pest(Rolls, desert::tumbleweed, "rustle").arrives("rustle"),
        Jeep => threat(Rolls, Never, desert::jeep, "jeep").arrives("engine"),
        Searchlight => pest(Stands, desert::searchlight, "siren").attacks("cannon"),
        Bear => threat(Walks, Always, polar::bear, "bear").attacks("charge"),
        Mine => threat(Hovers, Always, alien::mine, "mine"),
        Hunter => threat(Flies, Never, hunter::hunter, "hunter").arrives("jet"),

        Harvester => boss(Rolls, tuned!("harvester.health"), bosses::harvester, "harvester").attacks("engine"),
        Tank => boss(Rolls, tuned!("tank.health"), bosses::tank, "tank").armoured().attacks("cannon"),
        Icebreaker => boss(Rolls, tuned!("icebreaker.health"), bosses::icebreaker, "icebreaker").armoured().attacks("ice"),
        Rival => Species {
            first_state: State::Raiding(Raid::Prowling),
            ..boss(Flies, tuned!("rival.health"), bosses::rival, "rival")
        },

        Pellet | Plasma => bullet(),
        Shell => lobbed("shell").arrives("shell"),
        IceShard => lobbed("ice"),
        Hay => lobbed("rustle"),

        Rope => gift("rope"),
        Freeze => gift("freeze"),
        Decoy => gift("decoy"),
        Shield => gift("shield"),
        Life => gift("life"),
    }
}

/// A figure's row of the table.
pub(crate) fn species(figure: Figure) -> &'static Species {
    static TABLE: [Species; Figure::ALL.len()] = {
        let mut table = [describe(Figure::Saucer); _];
        let mut row = 0;
        while row < table.len() {
            table[row] = describe(Figure::ALL[row]);
            row += 1;
        }
        table
    };
    &TABLE[figure as usize]
}

/// What a kind is to the player, unless its pose says otherwise.
pub fn role(figure: Figure) -> Role {
    species(figure).role
}

/// Whether a wave may bring this kind.
pub fn can_be_placed(figure: Figure) -> bool {
    figure != Figure::Hunter && !matches!(role(figure), Role::Saucer | Role::Shot)
}

pub(crate) fn heads(figure: Figure) -> u32 {
    species(figure).heads
}

/// Whether a kind keeps to the ground, where obstacles and other walkers stop it.
pub(crate) fn walks(figure: Figure) -> bool {
    matches!(species(figure).gait, Gait::Walks | Gait::Hovers | Gait::Tramples)
}
