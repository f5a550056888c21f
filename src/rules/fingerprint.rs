//! Two numbers that let stored commands be trusted: one for the rules that they were played under, and one
//! for the state that they led to. Both are the same on every machine.

use std::sync::LazyLock;

use super::{Level, Round, Setup, tuning};
use crate::cast::{Figure, Prop};
use crate::checksum::Checksum;

/// Goes up with each release whose code, the engine's included, plays the same commands differently.
pub const RULES_VERSION: u32 = 1;

static RULES: LazyLock<Checksum> = LazyLock::new(|| {
    let mut digest = Checksum::EMPTY;
    digest.number(RULES_VERSION);
    tuning::values().for_each(|value| digest.number(value));
    Figure::ALL.into_iter().for_each(|figure| figure.add_shape_to(&mut digest));
    Prop::ALL.into_iter().for_each(|prop| prop.add_shape_to(&mut digest));
    digest
});

/// A fingerprint of [`RULES_VERSION`], the tuning, and the masks of every figure and prop.
pub fn rules_fingerprint() -> u64 {
    RULES.0
}

impl Setup {
    /// A fingerprint of the rules and of this level, but for its words and scenery. Under the same
    /// fingerprint, the same setup and commands give the same round.
    pub fn fingerprint(&self) -> u64 {
        let level =
            Level { name: String::new(), hint: String::new(), scenery: 0, ..Level::clone(&self.level()) };
        let mut digest = *RULES;
        digest.bytes(level.to_text().as_bytes());
        digest.0
    }
}

impl Round {
    /// A checksum of the round as it stands, to store beside the commands that led to it.
    pub fn checksum(&self) -> u64 {
        let mut digest = Checksum::EMPTY;
        let status = self.status();
        for number in [self.tick(), status.score, status.lives.into(), status.caught, status.wave] {
            digest.number(number);
        }
        for actor in self.actors() {
            digest.number(actor.id);
            digest.number(actor.position.x.to_bits());
            digest.number(actor.position.y.to_bits());
        }
        digest.0
    }
}
