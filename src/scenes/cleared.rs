//! The results of a level that was cleared, or a stampede that was ridden.

use vblank::{Align, Moment, Screen, Sounds};

use super::flow::{Origin, next, retry};
use super::leaving::Leaving;
use super::play::Play;
use super::run::Stakes;
use super::scene::{Context, Controls, Next, Scene, Transition, View};
use super::scorecard::{Scorecard, lost_race, notice_text};
use super::sharing::{self, Sharing};
use super::title::{players_switch, swap_players};
use super::visit::PageRequest;
use crate::audio::{self, Cue, Music};
use crate::ui::{Page, Plate, Style};

/// The ticks between one prize and the next; the sums are then counted for as long as two more.
const BEAT: u32 = 18;

pub struct Cleared(pub Play);

#[derive(Clone, Copy)]
pub enum Choice {
    Next,
    Retry,
    Leave,
    Players,
    Sharing(Sharing),
}

/// Rings for each prize, and ticks as the sums are counted.
fn play_tally_sounds(sounds: &mut Sounds, card: &Scorecard, age: u32) {
    match age / BEAT {
        beat @ 1..=3 if age.is_multiple_of(BEAT) && card.goals[beat as usize - 1].won => {
            audio::cue_rising(sounds, Cue::Star, beat - 1);
        }
        3 | 4 if age % 4 == 3 && card.bonus > 0 => {
            audio::cue_rising(sounds, Cue::Tally, (age - 3 * BEAT) / 4)
        }
        _ => {}
    }
}

fn lay_out_card(page: &mut Page<Choice>, card: &Scorecard, score: u32, age: u32) {
    for (goal, place) in card.goals.iter().zip(0..) {
        let x = 56 + place * 70;
        let shown = age as i32 - (place + 1) * BEAT as i32;
        let hop = if goal.won && (0..8).contains(&shown) { shown * (8 - shown) / 3 } else { 0 };
        let [prize, empty] = goal.plates;
        page.plate(if goal.won && shown >= 0 { prize } else { empty }, [x, 51 - hop, 68, 34]);
        page.centred(if goal.won { Style::Gold } else { Style::Quiet }, &goal.asked, [x, 85, 68, 11]);
        page.centred(Style::Plain, &goal.done, [x, 96, 68, 11]);
    }
    let counted = u64::from(age.saturating_sub(3 * BEAT).min(2 * BEAT));
    let so_far = |sum: u32| (u64::from(sum) * counted / u64::from(2 * BEAT)) as u32;
    page.plate(Plate::Well, [56, 110, 208, 42]);
    for ((name, sum), y) in card.sums.into_iter().zip([112, 123]) {
        page.aligned(Align::Left, Style::Quiet, name, [62, y, 110, 11]);
        page.aligned(Align::Right, Style::Plain, &so_far(sum).to_string(), [176, y, 82, 11]);
    }
    let score = score.saturating_sub(card.bonus - so_far(card.bonus));
    page.aligned(Align::Left, Style::Chrome, "SCORE", [62, 135, 70, 14]);
    page.aligned(Align::Right, Style::Heading, &score.to_string(), [134, 135, 124, 14]);
}

impl Scene for Cleared {
    type Choice = Choice;
    const NAME: &'static str = "cleared";
    const CONTROLS: Controls = Controls::MenuAfterPlay;
    const SHARES: bool = true;

    fn enter(&mut self, context: &mut Context) {
        let is_level = self.0.arena.round().is_some_and(|round| !round.level().is_boss());
        audio::music(context.tick.sounds(), if is_level { Music::LevelClear } else { Music::WorldClear });
        if self.0.run.stakes == Stakes::Trial
            && let Some(address) = sharing::address(&self.0, context.visit)
        {
            context.visit.ask_page(PageRequest::KeepProof(address));
        }
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        let play = &mut self.0;
        play.arena.idle();
        play.tallied = play.tallied.saturating_add(1);
        play_tally_sounds(context.tick.sounds(), &Scorecard::of(play)?, play.tallied);
        None
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.0.draw_dimmed(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        let play = &self.0;
        let Some(card) = Scorecard::of(play) else { return };
        page.plate(Plate::Panel, [44, 1, 232, 198]);
        page.centred(Style::Heading, card.heading, [58, 9, 204, 16]);
        page.centred(Style::Quiet, &play.title(), [56, 25, 208, 12]);
        let news = notice_text(play).or(play.broke_record.then(|| "A new record!".into()));
        let tone = if lost_race(play) { Style::Behind } else { Style::Ahead };
        page.centred(tone, &news.unwrap_or_default(), [52, 37, 216, 12]);
        lay_out_card(page, &card, play.score(), play.tallied);

        if play.run.is_campaign() {
            page.red_key("NEXT", Choice::Next, [117, 157, 86, 30]);
            page.key("Retry", Choice::Retry, [56, 157, 58, 30]);
            page.key("Leave", Choice::Leave, [206, 157, 58, 30]);
            players_switch(page, view.visit, Choice::Players, [1, 40, 42, 33]);
        } else {
            let done = if play.run.stakes == Stakes::Trial { "EDIT" } else { "DONE" };
            page.red_key(done, Choice::Next, [146, 157, 118, 30]);
            page.key("Retry", Choice::Retry, [56, 157, 86, 30]);
        }
        sharing::buttons(page, play, view.visit, Choice::Sharing);
        page.back = Some(Choice::Leave);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Next | Choice::Retry => Transition::fade(Cue::Start),
            Choice::Leave | Choice::Players | Choice::Sharing(_) => Transition::cut(Cue::MenuSelect),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Next => next(self.0, context),
            Choice::Retry => retry(self.0, Origin::Results, context.visit),
            Choice::Leave => Leaving::ask(self.0, Origin::Results, context),
            Choice::Sharing(sharing) => sharing.perform(self.0, Self, context),
            Choice::Players => {
                swap_players(context.visit);
                Next::Stay(self)
            }
        }
    }

    fn notice_text(&self) -> Option<String> {
        notice_text(&self.0)
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
