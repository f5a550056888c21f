//! A level as a value: what stands on its field, and which creatures each wave brings. It may come from the
//! campaign, an editor or a link, so it can be written as text, read back and checked.

mod campaign;
mod landmark;
pub mod limits;
mod problems;
mod read;
#[cfg(test)]
mod tests;
mod words;
mod world;
mod write;

use vblank::{Angle, Point, Vec2};

pub use campaign::LEVELS;
pub use landmark::{Landmark, LandmarkKind};
pub use problems::Problem;
pub use world::World;

use super::Control;
use crate::cast::{Figure, Prop};
use crate::rules::creatures::heads;

/// The words that begin a level's text, before the version.
const SIGNATURE: [&str; 2] = ["star-rustler", "level"];
/// The version of the text that is written, and the newest that is read.
const VERSION: i32 = 1;

/// How a level is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelKind {
    /// By catching every animal of every wave.
    Roundup,
    /// By beating the boss, each of whose phases brings a wave.
    Boss,
    /// It is not: waves are drawn from the seed for as long as the player lasts.
    Endless,
}

impl LevelKind {
    const ALL: [Self; 3] = [Self::Roundup, Self::Boss, Self::Endless];

    const fn keyword(self) -> &'static str {
        match self {
            Self::Roundup => "roundup",
            Self::Boss => "boss",
            Self::Endless => "endless",
        }
    }
}

/// One field and its waves. [`limits`] has the range of each figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Its title.
    pub name: String,
    /// One line that gives away the level's idea.
    pub hint: String,
    /// How it is won.
    pub kind: LevelKind,
    /// Where it is.
    pub world: World,
    /// Which of its world's grounds and skies it has.
    pub scenery: u8,
    /// The time to beat for a star.
    pub par_seconds: u32,
    /// How many animals in one loop earn a star.
    pub big_catch: u32,
    /// How fast its threats move and how often they attack, in per cent.
    pub menace: i32,
    /// Where the saucer begins.
    pub start: Point,
    /// The middle of the first loop, where the level marks it out.
    pub guide: Option<Point>,
    /// What changes how the field is played.
    pub landmarks: Vec<Landmark>,
    /// The obstacles, each with the place of its hotspot.
    pub props: Vec<(Prop, Point)>,
    /// What comes on to the field, in turn.
    pub waves: Vec<Wave>,
}

/// What changes when the field is nearly clear.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wave {
    /// The newcomers.
    pub groups: Vec<Group>,
    /// Whether the threats and the weather of earlier waves leave.
    pub calm: bool,
    /// The seconds between gusts from now on.
    pub gusts: Option<u32>,
}

/// Creatures of one kind that arrive together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// Their kind.
    pub figure: Figure,
    /// How many.
    pub count: u32,
    /// Where they gather and how loosely, unless they are scattered over the whole field.
    pub around: Option<(Point, i32)>,
    /// The way that a jeep drives. No other kind has one.
    pub route: Option<Route>,
}

impl Group {
    /// How loosely so many gather, unless the level says. Stored levels leave it out, so it cannot change.
    const fn usual_spread(count: u32) -> i32 {
        if count == 1 { 0 } else { 28 }
    }
}

/// A closed curve to drive along.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    /// Its middle.
    pub centre: Point,
    /// From the centre to the curve's sides. A sign turns the start or the direction round.
    pub reach: Point,
    /// A figure of eight, not a ring.
    pub eight: bool,
}

impl Route {
    /// The place so many 65536ths of a lap from the start.
    pub fn at(self, along: u32) -> Vec2 {
        let angle = Angle::from_bits(along as u16);
        let up_and_down = if self.eight { angle + angle } else { angle };
        Vec2::from(self.centre) + Vec2::new(angle.cos() * self.reach.x, up_and_down.sin() * self.reach.y)
    }
}

impl Level {
    /// An empty field.
    pub fn new(world: World) -> Self {
        Self {
            name: String::new(),
            hint: String::new(),
            kind: LevelKind::Roundup,
            world,
            scenery: 0,
            par_seconds: 60,
            big_catch: 5,
            menace: 100,
            start: Point::new(160, 160),
            guide: None,
            landmarks: Vec::new(),
            props: Vec::new(),
            waves: Vec::new(),
        }
    }

    /// Whether it ends with the fall of a boss, and has no quota.
    pub fn is_boss(&self) -> bool {
        self.kind == LevelKind::Boss
    }

    /// How many animals it holds, with every blob counted as the small ones it can split into.
    pub fn animals(&self) -> u32 {
        self.groups()
            .map(|group| group.count.saturating_mul(heads(group.figure)))
            .fold(0, u32::saturating_add)
    }

    /// The hint, in the words for a control: one that begins with "Click" says "Tap" to a finger.
    pub fn hint_for(&self, control: Control) -> String {
        match self.hint.strip_prefix("Click ") {
            Some(rest) => format!("{} {rest}", control.verb()),
            None => self.hint.clone(),
        }
    }

    pub(crate) fn groups(&self) -> impl Iterator<Item = &Group> {
        self.waves.iter().flat_map(|wave| &wave.groups)
    }
}
