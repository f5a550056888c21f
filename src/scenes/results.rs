//! The panels that come over the field: paused, level cleared and game over.

use vblank::{Align, Sounds};

use super::Scene;
use super::actions::Action;
use super::play::Play;
use crate::audio::{self, Cue};
use crate::rules::{Outcome, Results};
use crate::save::Table;
use crate::ui::{Page, Plate, Style};

/// The ticks between one star and the next; the bonuses are then counted for as long as two more.
const BEAT: u32 = 18;

/// Seconds as "1:05".
pub fn clock(seconds: u32) -> String {
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}

fn results(play: &Play) -> Option<(Results, [bool; 3])> {
    let Outcome::Cleared(results) = play.round.outcome()? else { return None };
    Some((results, [results.stars.cleared, results.stars.under_par, results.stars.big_catch]))
}

pub fn paused(page: &mut Page<Action>, play: &Play) {
    let (level, status) = (play.round.level(), play.round.status());
    page.plate(Plate::Panel, [50, 14, 220, 160]);
    page.centred(Style::Banner, "PAUSED", [60, 24, 200, 28]);
    page.centred(Style::Gold, &play.title(), [60, 53, 200, 12]);
    page.plate(Plate::Well, [62, 66, 196, 38]);
    page.centred(Style::Quiet, level.hint, [66, 68, 188, 23]);
    if play.run.table() == Table::Campaign {
        let goals = format!("* Par {}     * {} in a loop", clock(status.par_seconds), level.big_catch);
        page.centred(Style::Plain, &goals, [66, 91, 188, 12]);
    }
    page.red_key("RESUME", Action::Cut(Scene::Playing), [62, 108, 196, 27]);
    page.key("Retry", Action::Retry, [62, 138, 63, 24]);
    page.key("Options", Action::Cut(Scene::Options), [128, 138, 64, 24]);
    page.key("Leave", Action::Leave, [195, 138, 63, 24]);
    page.back = Some(Action::Cut(Scene::Playing));
}

pub fn cleared(page: &mut Page<Action>, play: &Play, age: u32) {
    let Some((results, stars)) = results(play) else { return };
    let (level, status) = (play.round.level(), play.round.status());
    page.plate(Plate::Panel, [36, 4, 248, 178]);
    page.centred(
        Style::Heading,
        if level.is_boss() { "BOSS ROPED!" } else { "HERD RUSTLED!" },
        [50, 12, 220, 16],
    );
    page.centred(Style::Quiet, &play.title(), [50, 28, 220, 12]);
    let feats = [
        ("Cleared".into(), play.run.difficulty.name().into()),
        (format!("Par {}", clock(level.par_seconds)), format!("Took {}", clock(status.seconds))),
        (format!("{} in a loop", level.big_catch), format!("Best {}", results.best_catch)),
    ];
    for (((goal, feat), won), place) in feats.iter().zip(stars).zip(0..) {
        let (x, shown) = (52 + place * 72, age as i32 - (place + 1) * BEAT as i32);
        let hop = if won && (0..8).contains(&shown) { shown * (8 - shown) / 3 } else { 0 };
        page.plate(Plate::Star(won && shown >= 0), [x, 42 - hop, 72, 34]);
        page.centred(if won { Style::Gold } else { Style::Quiet }, goal, [x, 76, 72, 11]);
        page.centred(Style::Plain, feat, [x, 87, 72, 11]);
    }

    let uncounted = |bonus: u32| bonus - bonus * age.saturating_sub(3 * BEAT).min(2 * BEAT) / (2 * BEAT);
    let score = status.score.saturating_sub(uncounted(results.time_bonus) + uncounted(results.unhurt_bonus));
    page.plate(Plate::Well, [48, 100, 224, 42]);
    for (name, bonus, y) in
        [("Time bonus", results.time_bonus, 102), ("Unhurt bonus", results.unhurt_bonus, 113)]
    {
        page.aligned(Align::Left, Style::Quiet, name, [56, y, 90, 11]);
        page.aligned(Align::Right, Style::Plain, &(bonus - uncounted(bonus)).to_string(), [150, y, 114, 11]);
    }
    page.aligned(Align::Left, Style::Chrome, "SCORE", [56, 125, 80, 14]);
    page.aligned(Align::Right, Style::Heading, &score.to_string(), [140, 125, 124, 14]);
    page.red_key("NEXT", Action::Next, [112, 145, 96, 26]);
    page.key("Retry", Action::Retry, [48, 145, 61, 26]);
    page.key("Leave", Action::Leave, [211, 145, 61, 26]);
}

/// Rings for each star of a cleared level, and ticks as its bonuses are counted.
pub fn tally_aloud(sounds: &mut Sounds, play: &Play, age: u32) {
    let Some((results, stars)) = results(play) else { return };
    match age / BEAT {
        beat @ 1..=3 if age.is_multiple_of(BEAT) && stars[beat as usize - 1] => {
            audio::cue_rising(sounds, Cue::Star, (beat - 1) as _);
        }
        3 | 4 if age % 4 == 3 && results.time_bonus + results.unhurt_bonus > 0 => {
            audio::cue_rising(sounds, Cue::Tally, ((age - 3 * BEAT) / 4) as _);
        }
        _ => {}
    }
}

pub fn game_over(page: &mut Page<Action>, play: &Play, place: Option<usize>) {
    page.plate(Plate::Panel, [36, 26, 248, 134]);
    page.centred(Style::Banner, "GAME OVER", [46, 37, 228, 28]);
    let endless = play.run.table() == Table::Endless;
    let fate = if endless { format!("Endless, wave {}", play.reached()) } else { play.title() };
    page.centred(Style::Quiet, &fate, [48, 66, 224, 12]);
    page.plate(Plate::Well, [48, 81, 224, 36]);
    page.centred(Style::Chrome, &play.round.status().score.to_string(), [52, 85, 216, 16]);
    let verdict = match place {
        Some(row) => format!("* Number {} on the wanted list! *", row + 1),
        None if play.run.practice => "Practice: nothing is recorded.".into(),
        None => "The herd got away. This time.".into(),
    };
    page.centred(Style::Gold, &verdict, [52, 102, 216, 12]);
    if place.is_some() {
        page.red_key("SIGN IT", Action::Leave, [48, 122, 130, 27]);
        page.key("Retry", Action::Retry, [181, 122, 91, 27]);
    } else {
        page.red_key("RETRY", Action::Retry, [48, 122, 130, 27]);
        page.key("Leave", Action::Leave, [181, 122, 91, 27]);
    }
    page.back = Some(Action::Leave);
}
