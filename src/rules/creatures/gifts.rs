//! Pick-ups. Each waits a while where its wave put it, and acts as soon as it is touched or looped.

use super::Creature;
use crate::cast::{Figure, Pose};
use crate::rules::tuning::{ticks, tuned};
use crate::rules::{Event, Field, Role};

const MOST_LIVES: u8 = 9;

pub(super) fn think(me: &mut Creature, field: &mut Field) {
    if me.timer == 0 {
        me.vanish(field);
    } else if me.role() == Role::PickUp
        && field
            .saucers()
            .iter()
            .any(|saucer| saucer.is_flying() && me.is_within(tuned!("gift.reach"), saucer.at))
    {
        take(me, field);
    }
}

pub(crate) fn take(gift: &mut Creature, field: &mut Field) {
    field.events.push(Event::PickedUp { figure: gift.figure, at: gift.at });
    gift.gone = gift.figure != Figure::Decoy;
    match gift.figure {
        Figure::Rope => field.rope_until = field.tick + ticks!("rope.time"),
        Figure::Freeze => field.frozen_until = field.tick + ticks!("freeze.time"),
        Figure::Shield => field.shield = true,
        Figure::Life => field.lives += u8::from(field.lives < MOST_LIVES),
        // A decoy stays where it was found, and is now at work.
        _ => gift.begin(Pose::Attack, 0, ticks!("decoy.time"), field),
    }
}

impl Field {
    /// Whether this creature is held still: all but the herd before the first command, and in a freeze all but
    /// shots and the hunter.
    pub(crate) fn holds(&self, creature: &Creature) -> bool {
        if self.is_waiting() {
            return creature.role() != Role::Herd;
        }
        self.tick < self.frozen_until
            && matches!(creature.role(), Role::Herd | Role::Threat)
            && creature.figure != Figure::Hunter
    }
}
