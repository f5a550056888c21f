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
        && field.saucer.is_flying()
        && me.is_within(tuned!("gift.reach"), field.saucer.at)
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
        Figure::Shield => field.saucer.shield = true,
        Figure::Life => field.saucer.lives += u8::from(field.saucer.lives < MOST_LIVES),
        // A decoy stays where it was found, and is now at work.
        _ => gift.begin(Pose::Attack, 0, ticks!("decoy.time"), field),
    }
}

impl Field {
    /// Whether a freeze holds this creature still. Shots fly on, and nothing stops the hunter.
    pub(crate) fn holds(&self, creature: &Creature) -> bool {
        self.tick < self.frozen_until
            && matches!(creature.role(), Role::Herd | Role::Threat)
            && creature.figure != Figure::Hunter
    }
}
