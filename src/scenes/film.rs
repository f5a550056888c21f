//! The frames of a flight's best catch, for a GIF.

use vblank::{Align, Error, Moment, Screen, TextStyle, TickRate};

use super::SECOND;
use super::arena::Arena;
use super::play::Play;
use super::run::{Run, Stakes};
use crate::cast::ramps::{GOLD, INK};
use crate::flight::Flight;
use crate::rules::Command;
use crate::ui::text_font;

/// The ticks shown before the loop closes, and after.
const BEFORE: u32 = 5 * SECOND / 2;
const AFTER: u32 = 2 * SECOND;
/// A GIF counts in hundredths of a second, so it plays these ticks a little fast.
const TICKS_A_FRAME: u32 = 3;
const FRAME_MILLIS: u32 = 40;

/// Replays a flight, and calls `look` after each tick until it returns false or the flight is over.
fn replay(flight: &Flight, look: &mut dyn FnMut(u32, &Play) -> bool) {
    let mut play = Play::new(Run::new(flight.entry.clone(), Stakes::Challenge));
    let mut commands = flight.commands();
    let mut beyond_the_end = 0;
    for tick in 0.. {
        let command = if play.is_held() { Command::Wait } else { commands.take() };
        play.step([command, Command::Wait]);
        beyond_the_end +=
            u32::from(play.finish().is_some() || play.arena.contest().ticks() >= flight.track.end());
        if !look(tick, &play) || beyond_the_end > AFTER {
            break;
        }
    }
}

/// Hands each frame round a flight's biggest loop to `add`, with the milliseconds for which it shows.
pub fn film_best_catch(
    flight: &Flight,
    add: &mut dyn FnMut(&Screen, u32) -> Result<(), Error>,
) -> Result<(), Error> {
    if !flight.has_todays_rules() {
        return Err(Error::new("the game has been updated since this flight, so it cannot be replayed"));
    }
    let mut best = (0, false);
    let mut climax = 0;
    replay(flight, &mut |tick, play| {
        let catch = match &play.arena {
            Arena::Level(round, _) => round.status().best_catch,
            Arena::Stampede(stampede, _) => stampede.best_catch(),
        };
        // Against a boss there may be points and no catch.
        let so_far = (catch, play.score() > 0);
        if so_far > best {
            best = so_far;
            climax = tick;
        }
        true
    });

    let mut screen = Screen::new((320, 200))?;
    let mut added = Ok(());
    replay(flight, &mut |tick, play| {
        if tick + BEFORE >= climax && tick.is_multiple_of(TICKS_A_FRAME) {
            play.draw(&mut screen, Moment::at(0, TickRate::VGA));
            let style = TextStyle::new(GOLD.at(6)).font(text_font()).outline(INK).align(Align::Right);
            screen.text_with("Star Rustler", (316, 3), style);
            added = add(&screen, FRAME_MILLIS);
        }
        added.is_ok() && tick < climax + AFTER
    });
    added
}
