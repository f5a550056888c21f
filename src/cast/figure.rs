//! Everything that moves, and the poses it can take. A figure's file in `assets/sprites/` is one tall text
//! sprite: frames of equal size, one under another, in the order of the table here.

use super::unpack::{packed, shape_of};
use crate::checksum::Checksum;

/// What a figure is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pose {
    /// Standing still.
    Idle,
    /// Going about on foot.
    Walk,
    /// Rising in the beam, and none too pleased.
    Caught,
    /// The saucer, level.
    Fly,
    /// The saucer, leaning into its flight.
    Bank,
    /// The saucer, beaming up a catch.
    Beam,
    /// The saucer, losing its hat.
    Hit,
    /// A jackrabbit in the air.
    Hop,
    /// A penguin on its belly, or an armadillo in a ball.
    Slide,
    /// A walrus that has been looped once.
    Tagged,
    /// A seal going under. It plays once.
    Dive,
    /// The ripples over a seal.
    Submerged,
    /// A ghost that the lasso cannot hold.
    Phased,
    /// About to attack.
    Warn,
    /// Running at the saucer.
    Charge,
    /// Seeing stars.
    Dazed,
    /// The farmer, shooting.
    Fire,
    /// Rolling, sailing or flying.
    Move,
    /// A boss, attacking.
    Attack,
    /// A boss, just looped.
    Hurt,
}

/// Which way a figure looks. The files face right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Facing {
    /// As drawn.
    #[default]
    Right,
    /// Mirrored.
    Left,
}

/// The frames of one pose within a figure's strip.
pub(super) struct PoseSpan {
    pub pose: Pose,
    pub frames: u8,
    pub period: u16,
}

/// Each row is a figure, its file, and for each pose `frames x milliseconds a frame`.
macro_rules! figures {
    ($($figure:ident $name:literal [$($pose:ident $frames:literal x $period:literal),+],)+) => {
        /// A creature, machine, shot or pick-up.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Figure {
            $(#[doc = concat!("Drawn in `assets/sprites/", $name, ".txt`.")] $figure,)+
        }

        impl Figure {
            /// Every figure.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$figure),+];

            /// The name of its file, such as `blob-large`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$figure => $name,)+
                }
            }

            /// The poses drawn for it. The first stands in for any other.
            pub const fn poses(self) -> &'static [Pose] {
                match self {
                    $(Self::$figure => &[$(Pose::$pose),+],)+
                }
            }

            pub(super) const fn spans(self) -> &'static [PoseSpan] {
                match self {
                    $(Self::$figure => &[$(PoseSpan { pose: Pose::$pose, frames: $frames, period: $period }),+],)+
                }
            }

            pub(super) const fn packed(self) -> &'static [u8] {
                match self {
                    $(Self::$figure => packed!("sprites", $name),)+
                }
            }
        }
    };
}

figures! {
    Saucer "saucer" [Fly 4 x 90, Bank 4 x 70, Beam 4 x 70, Hit 2 x 110],
    Partner "partner" [Fly 4 x 90, Bank 4 x 70, Beam 4 x 70, Hit 2 x 110],
    Cow "cow" [Idle 4 x 260, Walk 4 x 140, Caught 2 x 90],
    Sheep "sheep" [Idle 4 x 300, Walk 4 x 120, Caught 2 x 90],
    Hen "hen" [Idle 4 x 200, Walk 4 x 80, Caught 2 x 90],
    Bull "bull" [Walk 4 x 150, Warn 4 x 110, Charge 4 x 60, Dazed 4 x 130, Caught 2 x 90],
    Farmer "farmer" [Walk 4 x 150, Warn 2 x 150, Fire 2 x 110, Caught 2 x 110],
    Harvester "harvester" [Move 4 x 90, Warn 2 x 170, Attack 2 x 80, Dazed 2 x 200, Hurt 3 x 120],
    Jackrabbit "jackrabbit" [Idle 4 x 220, Walk 4 x 100, Caught 2 x 90, Hop 4 x 100],
    Camel "camel" [Idle 4 x 320, Walk 4 x 170, Caught 2 x 90],
    Armadillo "armadillo" [Idle 4 x 220, Walk 4 x 100, Caught 2 x 90, Slide 4 x 60],
    Skunk "skunk" [Idle 4 x 180, Walk 4 x 130, Caught 2 x 90],
    Tumbleweed "tumbleweed" [Move 4 x 110],
    Jeep "jeep" [Move 4 x 70],
    Searchlight "searchlight" [Idle 2 x 200, Warn 2 x 170],
    Tank "tank" [Move 4 x 130, Warn 2 x 170, Attack 2 x 80, Dazed 2 x 200, Hurt 3 x 120],
    Penguin "penguin" [Idle 4 x 280, Walk 4 x 110, Caught 2 x 90, Slide 2 x 90],
    Walrus "walrus" [Idle 4 x 350, Walk 4 x 180, Caught 2 x 90, Tagged 4 x 120],
    Seal "seal" [Idle 4 x 260, Walk 4 x 140, Caught 2 x 90, Dive 4 x 110, Submerged 4 x 160],
    Reindeer "reindeer" [Idle 4 x 300, Walk 4 x 110, Caught 2 x 90],
    Lemming "lemming" [Idle 4 x 180, Walk 4 x 70, Caught 2 x 90],
    Bear "bear" [Walk 4 x 170, Warn 2 x 130, Charge 4 x 70, Caught 2 x 90],
    Icebreaker "icebreaker" [Move 4 x 150, Warn 2 x 170, Attack 2 x 80, Dazed 2 x 200, Hurt 3 x 120],
    BlobLarge "blob-large" [Idle 4 x 240, Walk 4 x 130, Caught 2 x 90],
    BlobMedium "blob-medium" [Idle 4 x 220, Walk 4 x 110, Caught 2 x 90],
    BlobSmall "blob-small" [Idle 4 x 200, Walk 4 x 90, Caught 2 x 90],
    Ghost "ghost" [Idle 4 x 200, Walk 4 x 130, Caught 2 x 90, Phased 4 x 110],
    Glowbug "glowbug" [Idle 4 x 200, Walk 4 x 110, Caught 2 x 90],
    Mooncalf "mooncalf" [Idle 4 x 260, Walk 4 x 140, Caught 2 x 90],
    Mine "mine" [Move 4 x 130, Warn 2 x 100],
    Rival "rival" [Move 4 x 90, Warn 2 x 170, Attack 2 x 80, Dazed 2 x 200, Hurt 3 x 120],
    Hunter "hunter" [Move 4 x 60, Warn 2 x 170],
    Pellet "pellet" [Move 2 x 70],
    Shell "shell" [Move 2 x 60],
    IceShard "ice-shard" [Move 4 x 90],
    Plasma "plasma" [Move 4 x 60],
    Hay "hay" [Move 4 x 90],
    Rope "rope" [Idle 4 x 130],
    Freeze "freeze" [Idle 4 x 130],
    Decoy "decoy" [Idle 4 x 130],
    Shield "shield" [Idle 4 x 130],
    Life "life" [Idle 4 x 130],
}

impl Figure {
    /// A touch is judged on the frame that shows, so timing counts as well as the masks.
    pub(crate) fn add_shape_to(self, checksum: &mut Checksum) {
        checksum.bytes(shape_of(self.packed()));
        for span in self.spans() {
            checksum.bytes(&[span.pose as u8, span.frames]);
            checksum.number(span.period);
        }
    }
}
