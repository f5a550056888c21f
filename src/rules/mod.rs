//! The play: a [`Round`] is one level, stepped with one [`Command`] a tick. It knows nothing of drawing or
//! sound, which follow its [`Actor`]s, [`Telegraph`]s and [`Event`]s.

mod actor;
mod autopilot;
mod bodies;
mod catch;
mod command;
mod control;
mod creatures;
mod difficulty;
mod endless;
mod event;
mod fence;
mod field;
mod fingerprint;
mod hits;
mod landmarks;
mod lasso;
mod level;
mod posse;
mod round;
mod saucer;
mod setup;
mod status;
mod terrain;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub(crate) mod tuning;
mod waves;
mod weather;

pub use actor::{Actor, Role, Shape, Telegraph};
pub use autopilot::Autopilot;
pub use command::Command;
pub use control::Control;
pub use creatures::{can_be_placed, role};
pub use difficulty::Difficulty;
pub use event::{Event, Miss};
pub use fingerprint::{RULES_VERSION, rules_fingerprint};
pub use landmarks::Beat;
pub use lasso::Lasso;
pub use level::{
    Group, LEVELS, Landmark, LandmarkKind, Level, LevelKind, Problem, Route, Wave, World, limits,
};
pub use posse::{LASSO_LENGTH, Loop, LoopEnd, Posse};
pub use round::Round;
pub use saucer::Saucer;
pub use setup::{Course, Player, Players, Setup};
pub use status::{Outcome, Results, Stars, Status};
pub use terrain::FIELD;
pub use tuning::TICKS_PER_SECOND;

pub(crate) use bodies::Body;
pub(crate) use creatures::species;
pub(crate) use field::Field;
pub(crate) use lasso::{area, gap_squared, middle};
pub(crate) use terrain::PASTURE;
pub(crate) use terrain::no_fly_zones;
