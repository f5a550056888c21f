//! Two numbers that let stored commands be trusted: one for the rules that they were played under, and one
//! for the state that they led to. Both are the same on every machine.

use std::sync::LazyLock;

use vblank::{Mask, Point, Vec2};

use super::{Level, Round, Setup, tuning};
use crate::cast::{self, Facing, Figure, Prop};

/// Goes up with each release whose code, the engine's included, plays the same commands differently.
pub const RULES_VERSION: u32 = 1;

/// FNV-1a, because the standard library's hash may change between releases and differs in wasm.
#[derive(Clone, Copy)]
struct Digest(u64);

impl Digest {
    const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn number(&mut self, number: impl Into<i64>) {
        self.bytes(&number.into().to_le_bytes());
    }

    fn point(&mut self, point: Point) {
        self.number(point.x);
        self.number(point.y);
    }

    fn position(&mut self, position: Vec2) {
        self.point(Point::new(position.x.to_bits(), position.y.to_bits()));
    }

    fn mask(&mut self, mask: &Mask) {
        let size = mask.size();
        self.number(size.width);
        for y in 0..size.height {
            (0..size.width).for_each(|x| self.bytes(&[mask.get((x, y)).into()]));
        }
    }

    /// A touch is judged on the frame that shows, so timing counts as well as shape.
    fn figure(&mut self, figure: Figure) {
        for &pose in figure.poses() {
            let clip = cast::clip(figure, pose, Facing::Right);
            self.number(clip.duration() as i64);
            for frame in clip.frames() {
                self.point(frame.hotspot());
                self.mask(frame.mask());
            }
        }
    }
}

/// A checksum of any bytes. Links hold one, so it cannot change.
pub fn checksum_of(bytes: &[u8]) -> u64 {
    let mut digest = Digest::EMPTY;
    digest.bytes(bytes);
    digest.0
}

static RULES: LazyLock<Digest> = LazyLock::new(|| {
    let mut digest = Digest::EMPTY;
    digest.number(RULES_VERSION);
    tuning::values().for_each(|value| digest.number(value));
    Figure::ALL.into_iter().for_each(|figure| digest.figure(figure));
    for prop in Prop::ALL {
        digest.number(prop.is_tall());
        digest.mask(prop.solid());
    }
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
        let (mut digest, status) = (Digest::EMPTY, self.status());
        for number in [self.tick(), status.score, status.lives.into(), status.caught, status.wave] {
            digest.number(number);
        }
        for actor in self.actors() {
            digest.number(actor.id);
            digest.position(actor.position);
        }
        digest.0
    }
}
