//! The results of a level that was cleared.

use vblank::{Align, Moment, Screen, Sounds};

use super::ending::Ending;
use super::initials::leave;
use super::opening::introduce;
use super::play::Play;
use super::playing::retry;
use super::scene::{Context, Controls, Manner, Next, Scene, View, open};
use crate::audio::{self, Cue, Music};
use crate::rules::{Outcome, Results};
use crate::ui::{Page, Plate, Style, clock};

/// The ticks between one star and the next; the bonuses are then counted for as long as two more.
const BEAT: u32 = 18;

pub struct Cleared(pub Play);

#[derive(Clone, Copy)]
pub enum Choice {
    Next,
    Retry,
    Leave,
}

fn results(play: &Play) -> Option<(Results, [bool; 3])> {
    let Outcome::Cleared(results) = play.round.outcome()? else { return None };
    Some((results, [results.stars.cleared, results.stars.under_par, results.stars.big_catch]))
}

/// Rings for each star of a cleared level, and ticks as its bonuses are counted.
fn tally_aloud(sounds: &mut Sounds, play: &Play, age: u32) {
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

impl Scene for Cleared {
    type Choice = Choice;
    const NAME: &'static str = "cleared";
    const CONTROLS: Controls = Controls::MenuAfterPlay;

    fn enter(&mut self, context: &mut Context) {
        let boss = self.0.round.level().is_boss();
        audio::music(context.tick.sounds(), if boss { Music::WorldClear } else { Music::LevelClear });
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        self.0.field.idle();
        tally_aloud(context.tick.sounds(), &self.0, context.age);
        None
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.0.draw_dimmed(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, View { age, .. }: View) {
        let play = &self.0;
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
        let score =
            status.score.saturating_sub(uncounted(results.time_bonus) + uncounted(results.unhurt_bonus));
        page.plate(Plate::Well, [48, 100, 224, 42]);
        for (name, bonus, y) in
            [("Time bonus", results.time_bonus, 102), ("Unhurt bonus", results.unhurt_bonus, 113)]
        {
            page.aligned(Align::Left, Style::Quiet, name, [56, y, 90, 11]);
            page.aligned(
                Align::Right,
                Style::Plain,
                &(bonus - uncounted(bonus)).to_string(),
                [150, y, 114, 11],
            );
        }
        page.aligned(Align::Left, Style::Chrome, "SCORE", [56, 125, 80, 14]);
        page.aligned(Align::Right, Style::Heading, &score.to_string(), [140, 125, 124, 14]);
        page.red_key("NEXT", Choice::Next, [112, 145, 96, 26]);
        page.key("Retry", Choice::Retry, [48, 145, 61, 26]);
        page.key("Leave", Choice::Leave, [211, 145, 61, 26]);
    }

    fn manner(choice: Choice) -> Manner {
        match choice {
            Choice::Next | Choice::Retry => Manner::fade(Cue::Start),
            Choice::Leave => Manner::fade(Cue::MenuBack),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Next => match self.0.next() {
                Some(run) => introduce(Play::new(run)),
                None => open(Ending(self.0)),
            },
            Choice::Retry => retry(self.0, context),
            Choice::Leave => leave(self.0, context),
        }
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
