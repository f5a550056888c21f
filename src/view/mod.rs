//! Everything seen during play. A [`Playfield`] follows a round, turns its events into effects, and
//! composes the planes of each frame. Nothing here can change the round.

mod actors;
mod beam;
mod effects;
mod ghost;
mod ground;
mod landmarks;
mod lasso;
mod light;
mod marks;
mod playfield;
mod pops;
mod posse;
mod reactions;
mod stampede;
mod status_bar;
mod telegraphs;
mod terrain;
mod weather;

use vblank::Rect;

pub use ghost::Ghost;
pub use ground::backdrop;
pub(crate) use light::wash;
pub use playfield::{Playfield, cycle_palette};
pub use posse::{draw_lassos, draw_saucers};
pub use stampede::{StampedeView, runner_frame};

/// The pause button, at the left of the status bar: a host such as itch.io puts its own over the right.
pub const PAUSE_BUTTON: Rect = Rect::new(0, FIELD_HEIGHT + 1, 27, 15);

const WIDTH: i32 = 320;
const FIELD_HEIGHT: i32 = 184;
const FIELD: Rect = Rect::new(0, 0, WIDTH, FIELD_HEIGHT);
