//! Everything on the field but the saucers: what each kind is, and how it behaves.
//!
//! `species` describes each kind and names the function that does its thinking. Each tick that function looks
//! at the [`Field`] and sets a heading and a speed; the stage then moves everything at once. One timer says
//! when the creature's present pose or state is over.

mod alien;
pub(super) mod bosses;
mod creature;
mod desert;
mod farm;
pub(super) mod gifts;
mod hunter;
mod instinct;
mod polar;
mod shots;
mod species;
mod state;
pub(super) mod strays;

pub(super) use alien::detonate;
pub(crate) use creature::{Bump, Creature};
pub(super) use shots::fling_back;
pub(super) use species::{Gait, Looped};
pub use species::{can_be_placed, role};
pub(crate) use species::{heads, species, walks};
pub(super) use state::State;

use super::Field;
use super::tuning::tuned;

/// Lets a creature decide what to do in this tick.
pub(super) fn think(me: &mut Creature, field: &mut Field) {
    me.timer = me.timer.saturating_sub(1);
    if field.is_waiting() && !me.is_within(tuned!("herd.tether"), me.aim) {
        // However long the hint is read, the herd is still where the level put it.
        me.steer_for(me.aim, 20);
    }
    if me.state == State::Straying {
        strays::think(me, field);
    } else {
        (me.species().think)(me, field);
    }
}
