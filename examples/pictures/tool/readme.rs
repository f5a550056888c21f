//! The README's media. The moments are found by judging real play, so they survive changes to the levels.

use std::path::Path;

use star_rustler::rules::{Event, Round};
use vblank::testing::{Gif, png};

use super::film::{Take, liveliness};
use super::{Result, save};

/// The level that stands for each world.
const WORLDS: [(&str, u8); 4] = [("farm", 5), ("desert", 11), ("polar", 14), ("alien", 21)];
/// The poses of the gallery that stand for the stampedes.
const STAMPEDES: [&str; 2] = ["stampede-desert", "stampede-alien"];
const FILMED_LEVEL: u8 = 5;
/// How many games of a level are searched.
const SEEDS: u32 = 5;
/// The ticks shown before and after the filmed catch.
const LEAD_UP: u32 = 140;
const AFTERMATH: u32 = 75;

pub fn write_all(folder: &Path) -> Result {
    for (name, level) in WORLDS {
        let (take, tick) = Take::best(level, SEEDS, liveliness());
        save(&folder.join(format!("{name}.png")), &png(&take.frame(tick), 2)?)?;
    }
    for (name, screen) in star_rustler::gallery().into_iter().filter(|(name, _)| STAMPEDES.contains(name)) {
        save(&folder.join(format!("{name}.png")), &png(&screen, 2)?)?;
    }

    // One catch is all that fits in 1.5 MB.
    let (take, tick) = Take::best(FILMED_LEVEL, SEEDS, spectacle());
    let frames = take.frames(|other| (tick.saturating_sub(LEAD_UP)..tick + AFTERMATH).contains(&other));
    let mut film = Gif::new(2);
    // Twenty frames a second is 2 ticks in every 7.
    for (_, (_, screen)) in frames.iter().enumerate().filter(|(n, _)| n * 2 % 7 < 2) {
        film.add(screen, 50)?;
    }
    save(&folder.join("play.gif"), &film.finish()?)
}

/// Judges ticks by the size of their catch, with threats about and no life lately lost.
fn spectacle() -> impl FnMut(&Round) -> i32 {
    let mut unhurt_since = 0;
    move |round| {
        if round.tick() == 1 || round.events().iter().any(|event| matches!(event, Event::LifeLost { .. })) {
            unhurt_since = round.tick();
        }
        let caught = round.events().iter().filter(|event| matches!(event, Event::Caught { .. })).count();
        let threats = round.actors().filter(|actor| actor.dangerous).count().min(2);
        let watchable = round.tick() > unhurt_since + LEAD_UP && round.outcome().is_none() && caught > 0;
        if watchable { (caught + threats) as i32 } else { 0 }
    }
}
