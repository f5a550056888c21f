//! The page before today's level: its twist, the best so far and the streak.

use std::sync::Arc;

use vblank::{CalendarDate, Moment, Point, Screen, Tick};

use super::play::Play;
use super::playing::Playing;
use super::run::{Run, Stakes};
use super::scene::{Context, Next, Scene, Transition, View, open};
use super::title::Title;
use crate::audio::Cue;
use crate::contest::{Entry, Venue};
use crate::daily;
use crate::flight::{Flight, shelf};
use crate::pictures::Picture;
use crate::rules::Level;
use crate::ui::{Page, Plate, Style};

pub struct Daily {
    date: CalendarDate,
    level: Level,
    ghost: Option<Arc<Flight>>,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Play,
    Race,
    Back,
}

impl Daily {
    /// Today's.
    pub fn new(tick: &mut Tick) -> Self {
        let date = tick.host().date();
        Self { ghost: shelf::best(tick.storage(), &Venue::Daily(date)).map(Arc::new), ..Self::on(date) }
    }

    pub fn on(date: CalendarDate) -> Self {
        Self { date, level: daily::level(date), ghost: None }
    }
}

impl Scene for Daily {
    type Choice = Choice;
    const NAME: &'static str = "daily";

    fn backdrop(&self, screen: &mut Screen, view: View, moment: Moment) {
        Picture::World(self.level.world).draw(screen, Point::ZERO, view.scroll_millis(moment));
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        let dailies = &view.visit.save().dailies;
        page.plate(Plate::Panel, [46, 8, 228, 184]);
        page.centred(Style::Quiet, &format!("The daily for {}", self.date), [58, 18, 204, 12]);
        page.heading(&self.level.name, [56, 32, 208, 16]);
        page.centred(Style::Plain, &self.level.hint, [58, 48, 204, 24]);
        let best = dailies.get(self.date).map_or(0, |record| record.points.min(9_999_999));
        for (name, value, x) in [("Best today", best, 58), ("Days running", dailies.streak(self.date), 162)] {
            page.plate(Plate::Well, [x, 74, 100, 33]);
            page.centred(Style::Quiet, name, [x, 77, 100, 11]);
            page.centred(Style::Heading, &value.to_string(), [x, 89, 100, 15]);
        }
        page.red_key("PLAY", Choice::Play, [58, 112, 204, 30]);
        page.key("Back", Choice::Back, [58, 149, if self.ghost.is_some() { 100 } else { 204 }, 30]);
        if self.ghost.is_some() {
            page.key("Race your best", Choice::Race, [162, 149, 100, 30]);
        }
        page.back = Some(Choice::Back);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Play | Choice::Race => Transition::fade(Cue::Start),
            Choice::Back => Transition::fade(Cue::MenuBack),
        }
    }

    fn perform(self, choice: Choice, _: &mut Context) -> Next<Self> {
        let run = match (choice, self.ghost) {
            (Choice::Back, _) => return open(Title),
            (Choice::Race, Some(ghost)) => Run::race(ghost, Stakes::Single),
            (Choice::Play | Choice::Race, _) => Run::new(Entry::daily(self.date), Stakes::Single),
        };
        open(Playing::new(Play::new(run)))
    }
}
