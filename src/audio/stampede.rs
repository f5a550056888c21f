//! What a stampede sounds like: the beam, the count and the last seconds.

use vblank::Sounds;

use super::{Cue, cue_rising, react};
use crate::rules::{Event, TICKS_PER_SECOND};
use crate::stampede::{Coat, Stampede, TICKS};

/// The seconds at the end that are counted aloud.
const COUNTDOWN: u32 = 5;

/// Plays the tick that `stampede` has just run.
pub fn follow_stampede(sounds: &mut Sounds, stampede: &Stampede) {
    let mut events = Vec::new();
    for catch in stampede.fresh_catches() {
        // Ten heads here sound like one in a level.
        let count = catch.heads().div_ceil(10);
        events.push(Event::LoopClosed { outline: catch.outline.clone(), count });
        let one_kind = catch.animals.iter().any(|animal| animal.coat == Coat::Golden);
        events.extend((count > 0).then_some(Event::Scored {
            at: catch.centre,
            points: 0,
            count,
            multiplier: count,
            one_kind,
        }));
    }
    events.extend(stampede.is_over().then_some(Event::Cleared));
    react(sounds, &events);

    let left = TICKS - stampede.tick();
    if left.is_multiple_of(TICKS_PER_SECOND) && (1..=COUNTDOWN).contains(&(left / TICKS_PER_SECOND)) {
        cue_rising(sounds, Cue::Tally, COUNTDOWN - left / TICKS_PER_SECOND);
    }
}
