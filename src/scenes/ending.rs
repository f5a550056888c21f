//! The end of the campaign.

use vblank::{Moment, Screen};

use super::SECOND;
use super::initials::leave;
use super::play::Play;
use super::scene::{Context, Controls, Manner, Next, Scene, View};
use crate::audio::{self, Cue, Music};
use crate::pictures;
use crate::ui::{Page, Plate, Style};

const STORY: [&str; 4] = [
    "The rival is roped, and the hold is full to the hatches.",
    "The cows get the dome. The penguins get the freezer.",
    "The skunk gets a deck to itself.",
    "Far below, a farmer counts his cows. Then counts again.",
];

pub struct Ending(pub Play);

impl Scene for Ending {
    type Choice = ();
    const NAME: &'static str = "ending";
    const CONTROLS: Controls = Controls::MenuAfterPlay;

    fn enter(&mut self, context: &mut Context) {
        audio::music(context.tick.sounds(), Music::Ending);
    }

    fn backdrop(&self, screen: &mut Screen, view: View, _: Moment) {
        pictures::ending(screen, view.age_millis());
    }

    fn page(&self, page: &mut Page<()>, View { age, .. }: View) {
        let score = self.0.round.status().score;
        page.plate(Plate::Glass, [0, 184, 320, 16]);
        match STORY.get((age / (4 * SECOND)) as usize) {
            Some(line) => page.centred(Style::Plain, line, [0, 185, 320, 15]),
            None => {
                page.centred(Style::Banner, "THE END", [60, 152, 200, 28]);
                page.centred(
                    Style::Gold,
                    &format!("{score} points. Thanks for playing, partner."),
                    [0, 185, 320, 15],
                );
            }
        }
        page.key("Done", (), [268, 156, 48, 24]);
        page.back = Some(());
    }

    fn manner((): ()) -> Manner {
        Manner::fade(Cue::MenuBack)
    }

    fn perform(self, (): (), context: &mut Context) -> Next<Self> {
        leave(self.0, context)
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
