//! What is wrong with an address, and the way to the title.

use vblank::{Moment, Point, Screen};

use super::scene::{Context, Next, Scene, Transition, View, open};
use super::title::Title;
use crate::audio::Cue;
use crate::pictures::Picture;
use crate::ui::{Page, Plate, Style};

pub struct Refusal(pub String);

impl Scene for Refusal {
    type Choice = ();
    const NAME: &'static str = "refused";

    fn backdrop(&self, screen: &mut Screen, view: View, moment: Moment) {
        Picture::Title.draw(screen, Point::ZERO, view.scroll_millis(moment));
    }

    fn page(&self, page: &mut Page<()>, _: View) {
        page.plate(Plate::Panel, [26, 26, 268, 140]);
        page.centred(Style::Heading, "NO HERD HERE", [40, 37, 240, 16]);
        let message: String = self.0.chars().take(170).collect();
        page.centred(Style::Plain, &message, [38, 55, 244, 62]);
        page.red_key("TITLE", (), [100, 122, 120, 30]);
        page.back = Some(());
    }

    fn transition((): ()) -> Transition {
        Transition::fade(Cue::MenuBack)
    }

    fn perform(self, (): (), _: &mut Context) -> Next<Self> {
        open(Title)
    }

    fn notice_text(&self) -> Option<String> {
        Some(self.0.clone())
    }
}
