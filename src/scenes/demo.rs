//! The attract demo, which teaches the game to whoever leaves the title alone.

use vblank::{Moment, Screen};

use super::SECOND;
use super::play::Play;
use super::scene::{Context, Controls, Manner, Next, Scene, View, open};
use super::scores::Scores;
use super::title::Title;
use super::visit::Visit;
use crate::audio::Cue;
use crate::ui::{Page, Plate, Style};

const LESSONS: [&str; 3] = [
    "Click or tap, and the saucer flies there.",
    "Close the lasso into a loop to beam up what is inside.",
    "The more in one loop, the more each one pays.",
];

pub struct Demo(pub Play);

#[derive(Clone, Copy)]
pub enum Choice {
    Title,
    Scores,
}

impl Demo {
    pub fn next(visit: &mut Visit) -> Self {
        visit.demos_shown += 1;
        Self(Play::demo(visit.demos_shown - 1))
    }
}

impl Scene for Demo {
    type Choice = Choice;
    const NAME: &'static str = "demo";
    const CONTROLS: Controls = Controls::Own;

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        self.0.field.set_reduced_effects(context.visit.reduced_effects());
        let over = self.0.demonstrate() || context.age > 25 * SECOND;
        let ranked = !context.visit.save().table(context.visit.table).is_empty();
        let next = if over && ranked { Choice::Scores } else { Choice::Title };
        (over || context.tick.input().any_pressed()).then_some(next)
    }

    fn backdrop(&self, screen: &mut Screen, _: View, moment: Moment) {
        self.0.draw(screen, moment);
    }

    fn page(&self, page: &mut Page<Choice>, View { age, .. }: View) {
        let lesson = (age / (4 * SECOND)) as usize % (LESSONS.len() + 1);
        page.plate(Plate::Well, [-2, 184, 324, 18]);
        page.centred(Style::Chrome, "DEMO", [0, 2, 320, 14]);
        page.centred(
            Style::Plain,
            LESSONS.get(lesson).unwrap_or(&"Press anything to take the controls."),
            [0, 186, 320, 14],
        );
    }

    fn manner(_: Choice) -> Manner {
        Manner::fade(Cue::MenuBack)
    }

    fn perform(self, choice: Choice, _: &mut Context) -> Next<Self> {
        match choice {
            Choice::Title => open(Title),
            Choice::Scores => open(Scores(None)),
        }
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
