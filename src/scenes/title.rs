//! The title, from which everything else is reached.

use vblank::{Moment, Screen};

use super::SECOND;
use super::demo::Demo;
use super::dos::Farewell;
use super::levels::Levels;
use super::opening::start;
use super::options::Options;
use super::scene::{Context, Manner, Next, Scene, View, open};
use super::scores::Scores;
use crate::audio::{self, Cue, Music};
use crate::pictures;
use crate::rules::Course;
use crate::ui::{Page, Plate, Style};

pub struct Title;

#[derive(Clone, Copy)]
pub enum Choice {
    Play,
    Levels,
    Endless,
    Scores,
    Options,
    Quit,
    Demo,
}

impl Scene for Title {
    type Choice = Choice;
    const NAME: &'static str = "title";

    fn enter(&mut self, context: &mut Context) {
        audio::music(context.tick.sounds(), Music::Title);
        audio::cue(context.tick.sounds(), Cue::Logo);
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        if context.visit.idle > 12 * SECOND {
            return Some(Choice::Demo);
        }
        // A newcomer who clicks anywhere means to play.
        let click = context.tick.input().click().filter(|_| context.visit.save().stars() == 0)?;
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
        page.plate(Plate::Glass, [0, 184, 320, 16]);
        let others = [
            ("Levels", Choice::Levels),
            ("Endless", Choice::Endless),
            ("Scores", Choice::Scores),
            ("Options", Choice::Options),
            ("Quit", Choice::Quit),
        ];
        for ((caption, choice), place) in others.into_iter().zip(0..) {
            page.blank(Plate::HiddenKey, caption, choice, [place * 64, 176, 64, 24]);
            let (style, top) =
                if view.focus == place as usize + 1 { (Style::Gold, 182) } else { (Style::Plain, 186) };
            page.centred(style, caption, [place * 64, top, 64, 13]);
        }
    }

    fn manner(choice: Choice) -> Manner {
        match choice {
            Choice::Play | Choice::Endless => Manner::fade(Cue::Start),
            Choice::Levels | Choice::Scores | Choice::Demo => Manner::fade(Cue::MenuSelect),
            Choice::Options => Manner::cut(Cue::MenuSelect),
            Choice::Quit => Manner::fade(Cue::Quit),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Play => start(Course::Level(context.visit.save().frontier()), context.visit),
            Choice::Endless => start(Course::Endless, context.visit),
            Choice::Levels => open(Levels),
            Choice::Scores => open(Scores(None)),
            Choice::Options => open(Options(None)),
            Choice::Quit => open(Farewell),
            Choice::Demo => open(Demo::next(context.visit)),
        }
    }
}
