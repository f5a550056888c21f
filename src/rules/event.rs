//! What happened in a tick, for pictures and sound to react to. The rules never read these.

use vblank::Point;

use super::{Actor, LandmarkKind, Player};
use crate::cast::Figure;

/// Why a loop took nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It was longer than the lasso.
    TooLong,
    /// It was too small to freeze in the icebreaker's way.
    TooSmallToFreeze,
    /// A boss that could be looped was not well inside it.
    TooTight,
    /// What it held can be looped only while dazed.
    NotDazed,
    /// What it held was under water, or faded.
    OutOfReach,
    /// What it held can never be looped.
    Armoured,
}

/// Something that happened in the last tick. `at` is where, and `figure` is who.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Event {
    /// The saucer set off for a new target: on a click, but not on every tick of a drag.
    Sent { to: Point, by: Player },
    /// A loop closed on `count` things, perhaps none.
    LoopClosed { outline: Vec<Point>, count: u32 },
    /// An actor was beamed up, and has left [`Round::actors`](super::Round::actors).
    Caught { actor: Actor, by: Player },
    /// A loop that ran along both lassos closed round this spot.
    Joined { at: Point },
    /// A loop failed, for a reason that the player might not see.
    Missed { why: Miss, outline: Vec<Point> },
    /// One of the last animals began to run to a saucer.
    Strayed { figure: Figure, at: Point },
    /// Points were won. They already include the multiplier and any doubling.
    Scored { at: Point, points: u32, count: u32, multiplier: u32, one_kind: bool },
    /// A skunk spoilt a loop.
    Spoiled { at: Point },
    /// A walrus was looped for the first time of two.
    Tagged { at: Point },
    /// An animal bounced off the lasso.
    Bumped { figure: Figure, at: Point },
    /// A lasso was cut, and this piece fell away.
    LassoCut { at: Point, piece: Vec<Point> },
    /// An attack was announced.
    Warned { figure: Figure, at: Point },
    /// The announced attack began.
    Attacked { figure: Figure, at: Point },
    /// A bull or a boss is stunned and can be looped.
    Dazed { figure: Figure, at: Point },
    /// A jackrabbit leapt, a penguin began to slide, an armadillo to roll, or a hen took fright.
    Hopped { figure: Figure, at: Point },
    /// A seal dived or a ghost faded.
    Dived { figure: Figure, at: Point },
    /// A seal or a ghost came back.
    Surfaced { figure: Figure, at: Point },
    /// A blob of this size became two smaller ones.
    Split { figure: Figure, at: Point },
    /// A shell or a mine blew up.
    Exploded { at: Point, radius: i32 },
    /// A newcomer appeared.
    Spawned { figure: Figure, at: Point },
    /// A threat or a gift left the field by itself.
    Vanished { figure: Figure, at: Point },
    /// A pick-up was taken.
    PickedUp { figure: Figure, at: Point },
    /// The shield took a hit in place of a life.
    ShieldBroke { at: Point },
    /// The saucer was hit by this figure.
    LifeLost { figure: Figure, at: Point },
    /// The saucer flies again.
    Respawned { at: Point },
    /// A wave was announced. The first is 1.
    WaveBegan { wave: u32 },
    /// The hunter was announced.
    HunterCame,
    /// The boss lost health.
    BossHurt { figure: Figure, at: Point },
    /// The boss entered this phase: 2 or 3.
    BossPhase { phase: u32 },
    /// The boss fell, and has left the actors.
    BossBeaten { actor: Actor },
    /// The rival, at `by`, beamed up an animal.
    Stolen { actor: Actor, by: Point },
    /// A gate opened, a wire went live or a geyser erupted.
    Triggered { kind: LandmarkKind, at: Point },
    /// An animal went from one place to another at once, by a burrow or by itself.
    Whisked { from: Point, to: Point },
    /// A gust began to blow.
    Gust,
    /// The level was won.
    Cleared,
    /// The last life was lost.
    GameOver,
}
