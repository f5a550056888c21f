//! The attract demo, which teaches the game to whoever leaves the title alone, and hands them the controls.

use vblank::{Key, Moment, Pad, Screen};

use super::SECOND;
use super::notice::Tone;
use super::play::Play;
use super::playing::Playing;
use super::scene::{Context, Controls, Next, Scene, Transition, View, open};
use super::scores::Scores;
use super::title::Title;
use super::visit::Visit;
use crate::audio::Cue;
use crate::rules::{Autopilot, Control};
use crate::ui::{Page, Plate, Style, button_area};

const MENU: [i32; 4] = [272, 2, 46, 24];

pub struct Demo {
    play: Play,
    pilot: Autopilot,
}

#[derive(Clone, Copy)]
pub enum Choice {
    TakeOver,
    Title,
    Scores,
}

impl Demo {
    pub fn new(play: Play) -> Self {
        Self { pilot: Autopilot::new(play.run.entry.seed), play }
    }

    pub fn next(visit: &mut Visit) -> Self {
        visit.demos_shown += 1;
        Self::new(Play::demo(visit.demos_shown - 1))
    }
}

fn lesson(age: u32, control: Control) -> &'static str {
    match (age / (4 * SECOND) % 4, control) {
        (0, Control::Mouse) => "Click, and the saucer flies there.",
        (0, Control::Touch) => "Tap, and the saucer flies there.",
        (0, Control::Keys) => "The arrow keys fly the saucer.",
        (0, Control::Pad) => "The stick flies the saucer.",
        (1, _) => "Close the lasso into a loop to beam up what is inside.",
        (2, _) => "The more in one loop, the more each one pays.",
        _ => "Press anything to take the controls.",
    }
}

impl Scene for Demo {
    type Choice = Choice;
    const NAME: &'static str = "demo";
    const CONTROLS: Controls = Controls::Own;

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        self.play.arena.set_reduced_effects(context.visit.reduced_effects());
        if self.play.demonstrate(&mut self.pilot) || context.age > 25 * SECOND {
            let ranked = !context.visit.save().table(context.visit.table).is_empty();
            return Some(if ranked { Choice::Scores } else { Choice::Title });
        }
        let input = context.tick.input();
        let clicked_menu = input.click().is_some_and(|at| button_area(MENU).contains(at));
        let backed_out = input.pressed(Key::Escape) || input.pressed(Pad::B);
        let wants_title = clicked_menu || backed_out || self.play.finish().is_some();
        input.any_pressed().then_some(if wants_title { Choice::Title } else { Choice::TakeOver })
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.play.draw(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        page.plate(Plate::Well, [-2, 184, 324, 18]);
        page.centred(Style::Chrome, "DEMO", [100, 2, 120, 14]);
        page.centred(Style::Plain, lesson(view.age, view.visit.attention.control), [0, 186, 320, 14]);
        page.key("Menu", Choice::Title, MENU);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::TakeOver => Transition::cut(Cue::Start),
            Choice::Title | Choice::Scores => Transition::fade(Cue::MenuBack),
        }
    }

    fn perform(mut self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Title => open(Title),
            Choice::Scores => open(Scores(None)),
            Choice::TakeOver => {
                context.visit.tell(Tone::Good, "You have the controls. This is practice: nothing is saved.");
                self.play.pause();
                open(Playing::new(self.play))
            }
        }
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.play)
    }
}
