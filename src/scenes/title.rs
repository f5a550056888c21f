//! The title, from which everything else is reached.

use vblank::{Moment, Screen};

use super::SECOND;
use super::daily::Daily;
use super::demo::Demo;
use super::dos::Farewell;
use super::flow::start;
use super::levels::Levels;
use super::notice::Tone;
use super::options::Options;
use super::scene::{Context, Next, Scene, Transition, View, open};
use super::scores::Scores;
use super::visit::Visit;
use crate::audio::{self, Cue, Music};
use crate::contest::Venue;
use crate::pictures;
use crate::rules::Players;
use crate::ui::{Page, Plate, Style};

pub struct Title;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Play,
    Daily,
    Players,
    Export,
    Levels,
    Endless,
    Editor,
    Scores,
    Options,
    Quit,
    Demo,
}

/// A button that lets a second player join or leave.
pub fn players_switch<A>(page: &mut Page<A>, visit: &Visit, choice: A, face: [i32; 4]) {
    let value = match visit.players {
        Players::One => "Off",
        Players::Two => "On",
    };
    page.switch("Posse", ["Posse", value], choice, face);
}

pub fn swap_players(visit: &mut Visit) {
    let (players, news) = match visit.players {
        Players::One => (
            Players::Two,
            "Two saucers! One: mouse or WASD. Two: arrows or a pad. Or a pad each, or a finger each.",
        ),
        Players::Two => (Players::One, "One saucer."),
    };
    visit.players = players;
    visit.tell(Tone::Good, news);
}

impl Scene for Title {
    type Choice = Choice;
    const NAME: &'static str = "title";

    fn enter(&mut self, context: &mut Context) {
        // A reload should come back here, and not to a link that has been dealt with.
        if !context.tick.host().fragment().is_empty() {
            context.tick.host().set_fragment("");
        }
        audio::music(context.tick.sounds(), Music::Title);
        audio::cue(context.tick.sounds(), Cue::Logo);
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        if context.visit.attention.idle > 12 * SECOND {
            return Some(Choice::Demo);
        }
        // A newcomer who clicks anywhere means to play.
        let click = context
            .tick
            .input()
            .click()
            .filter(|_| context.visit.save().stars() == 0 && context.visit.attention.may_point())?;
        let mut page = Page::new();
        self.page(&mut page, View { visit: context.visit, focus: 0, age: 0 });
        page.buttons.iter().all(|button| !button.area.contains(click)).then_some(Choice::Play)
    }

    fn backdrop(&self, screen: &mut Screen, view: View, moment: Moment) {
        let arrival_skipped = if view.visit.reduced_effects() { 900 } else { 0 };
        pictures::title(screen, view.age_millis() + arrival_skipped, view.scroll_millis(moment));
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        let level = view.visit.save().frontier();
        page.blank(Plate::Bare, "PLAY", Choice::Play, [108, 96, 124, 56]);
        let style = if view.focus == 0 { Style::Banner } else { Style::DullBanner };
        page.centred(style, "PLAY", [114, if level > 1 { 106 } else { 110 }, 112, 28]);
        if level > 1 {
            page.centred(Style::Plain, &format!("Level {level}"), [114, 133, 112, 11]);
        }
        page.key("Daily", Choice::Daily, [268, 98, 50, 24]);
        players_switch(page, view.visit, Choice::Players, [268, 130, 50, 30]);
        if view.visit.save_may_vanish {
            page.key("Export", Choice::Export, [268, 62, 50, 24]);
        }
        page.plate(Plate::Glass, [0, 184, 320, 16]);
        let mut others = vec![
            ("Levels", Choice::Levels),
            ("Endless", Choice::Endless),
            ("Editor", Choice::Editor),
            ("Scores", Choice::Scores),
            ("Options", Choice::Options),
            ("Quit", Choice::Quit),
        ];
        others.retain(|(_, choice)| *choice != Choice::Editor || view.visit.has_tools());
        let width = 320 / others.len() as i32;
        for ((caption, choice), place) in others.into_iter().zip(0..) {
            let (style, top) =
                if view.focus == page.buttons.len() { (Style::Gold, 183) } else { (Style::Plain, 186) };
            page.blank(Plate::HiddenKey, caption, choice, [place * width, 178, width, 22]);
            page.centred(style, caption, [place * width, top, width, 13]);
        }
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Play | Choice::Endless => Transition::fade(Cue::Start),
            Choice::Daily | Choice::Levels | Choice::Scores | Choice::Demo => {
                Transition::fade(Cue::MenuSelect)
            }
            Choice::Options | Choice::Players | Choice::Export | Choice::Editor => {
                Transition::cut(Cue::MenuSelect)
            }
            Choice::Quit => Transition::fade(Cue::Quit),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Play => start(Venue::Level(context.visit.save().frontier()), context.visit),
            Choice::Endless => start(Venue::Endless, context.visit),
            Choice::Daily => open(Daily::new(context.tick)),
            Choice::Players => {
                swap_players(context.visit);
                Next::Stay(self)
            }
            Choice::Export => {
                context.visit.export(context.tick);
                Next::Stay(self)
            }
            Choice::Editor => {
                _ = context.tick.host().open_page("editor/index.html");
                Next::Stay(self)
            }
            Choice::Levels => open(Levels::default()),
            Choice::Scores => open(Scores(None)),
            Choice::Options => open(Options(None)),
            Choice::Quit => open(Farewell),
            Choice::Demo => open(Demo::next(context.visit)),
        }
    }
}
