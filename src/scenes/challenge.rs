//! A friend's flight, opened from a link: who flew it and what they scored, with Race and Watch.

use std::sync::Arc;

use vblank::{Moment, Screen};

use super::SECOND;
use super::play::Play;
use super::playing::Playing;
use super::refusal::Refusal;
use super::run::{Run, Stakes};
use super::scene::{Context, Next, Scene, Transition, View, open};
use super::shown::{AnyScene, Shown};
use super::title::Title;
use super::watching::Watching;
use crate::audio::{self, Cue, Music};
use crate::contest::{Finish, Venue};
use crate::flight::{Check, Flight, Verdict};
use crate::link;
use crate::ui::{Page, Plate, Style, clock};

/// The ticks that are replayed in each of the game's: a minute is checked in a second or two.
const CHECKING_SPEED: u32 = 40;

/// The scene for a link's text, good or bad.
pub fn open_link(text: &str) -> Box<dyn AnyScene> {
    match link::read(text) {
        Ok(flight) => Shown::boxed(Challenge::new(Arc::new(flight))),
        Err(why) => Shown::boxed(Refusal(why.to_string())),
    }
}

pub struct Challenge {
    pub flight: Arc<Flight>,
    pub check: Check,
    /// The race, ready at its first tick.
    pub play: Play,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Race,
    Watch,
    Remix,
    Title,
}

impl Challenge {
    pub fn new(flight: Arc<Flight>) -> Self {
        Self {
            check: Check::new(&flight),
            play: Play::new(Run::race(flight.clone(), Stakes::Challenge)),
            flight,
        }
    }

    /// What the check has found.
    fn standing(&self) -> (Style, &'static str) {
        match self.check.verdict() {
            None => (Style::Quiet, "Checking the flight..."),
            Some(Verdict::Verified) => (Style::Ahead, "Verified: replayed here, move for move."),
            Some(Verdict::OtherRules) => {
                (Style::Behind, "Flown under other rules: its score cannot be checked, but its ghost races.")
            }
            Some(Verdict::Mismatch) => {
                (Style::Behind, "Its moves do not give its score. Somebody has been at this link.")
            }
        }
    }
}

impl Scene for Challenge {
    type Choice = Choice;
    const NAME: &'static str = "challenge";

    fn enter(&mut self, context: &mut Context) {
        audio::music(context.tick.sounds(), Music::Title);
    }

    fn update(&mut self, _: &mut Context) -> Option<Choice> {
        self.check.advance(CHECKING_SPEED);
        None
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.play.draw_dimmed(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        let flight = &self.flight;
        let play = &self.play;
        page.plate(Plate::Panel, [26, 2, 268, 196]);
        page.heading(&format!("{} dares you!", flight.pilot()), [40, 12, 240, 16]);
        let place = match &flight.entry.venue {
            Venue::Daily(date) => format!("{}, {date}", play.title()),
            Venue::Stampede(_) => play.title(),
            Venue::Level(_) | Venue::Endless | Venue::Custom(_) => {
                format!("{}, on {}", play.title(), flight.entry.difficulty.name())
            }
        };
        page.centred(Style::Quiet, &place, [34, 29, 252, 12]);
        page.plate(Plate::Well, [38, 43, 244, 70]);
        page.centred(Style::Banner, &play.tally(flight.track.points()).to_string(), [40, 46, 240, 28]);
        let time = clock((flight.track.end() - flight.track.start) / SECOND);
        let feat = match flight.finish {
            Finish::Cleared if play.arena.round().is_none() => "head rustled".into(),
            Finish::Cleared => format!("points, in {time}"),
            Finish::Lost => format!("points, and shot down after {time}"),
        };
        page.centred(Style::Plain, &feat, [40, 74, 240, 12]);
        let (style, standing) = self.standing();
        page.centred(style, standing, [42, 87, 236, 24]);

        page.blank(Plate::RedKey, "Race", Choice::Race, [38, 118, 244, 31]);
        page.centred(Style::Heading, "RACE", [40, 120, 240, 27]);
        let can_remix = matches!(flight.entry.venue, Venue::Custom(_)) && view.visit.has_tools();
        let others = [("Watch", Choice::Watch), ("Title", Choice::Title), ("Remix", Choice::Remix)];
        let count = if can_remix { 3 } else { 2 };
        for ((caption, choice), place) in others.into_iter().zip(0..count) {
            page.key(caption, choice, [38 + place * 247 / count, 155, 247 / count - 3, 30]);
        }
        page.back = Some(Choice::Title);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Race | Choice::Watch => Transition::fade(Cue::Start),
            Choice::Remix => Transition::cut(Cue::MenuSelect),
            Choice::Title => Transition::fade(Cue::MenuBack),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Race => open(Playing::new(self.play)),
            Choice::Watch => open(Watching::new(self)),
            Choice::Title => open(Title),
            Choice::Remix => {
                _ = context
                    .tick
                    .host()
                    .open_page(&format!("editor/index.html#{}", link::fragment(&self.flight)));
                Next::Stay(self)
            }
        }
    }

    fn notice_text(&self) -> Option<String> {
        let is_doubtful = self.check.verdict().is_some_and(|verdict| verdict != Verdict::Verified);
        is_doubtful.then(|| self.standing().1.into())
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.play)
    }
}
