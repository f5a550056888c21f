//! The offer to put an imported save in the place of a stored one that is damaged.

use vblank::{Moment, Point, Screen};

use super::notice::Tone;
use super::scene::{Context, Next, Scene, Transition, View};
use super::shown::AnyScene;
use crate::audio::Cue;
use crate::pictures::Picture;
use crate::save::{Save, SaveStore};
use crate::ui::{Page, Plate, Style};

const OFFER: &str = "The stored save is damaged. Restore from this file? The damaged text is kept aside.";

pub struct Restore {
    /// The scene that the file interrupted.
    pub behind: Box<dyn AnyScene>,
    pub imported: Save,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Restore,
    Cancel,
}

impl Scene for Restore {
    type Choice = Choice;
    const NAME: &'static str = "restore";

    fn backdrop(&self, screen: &mut Screen, view: View, moment: Moment) {
        Picture::Title.draw(screen, Point::ZERO, view.scroll_millis(moment));
    }

    fn page(&self, page: &mut Page<Choice>, _: View) {
        page.plate(Plate::Panel, [36, 30, 248, 132]);
        page.centred(Style::Heading, "RESTORE?", [48, 41, 224, 16]);
        page.centred(Style::Quiet, OFFER, [48, 59, 224, 36]);
        let contents = format!("It brings {} stars, and its settings.", self.imported.stars());
        page.centred(Style::Gold, &contents, [48, 98, 224, 12]);
        page.red_key("RESTORE", Choice::Restore, [48, 118, 136, 30]);
        page.key("Cancel", Choice::Cancel, [188, 118, 84, 30]);
        page.back = Some(Choice::Cancel);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Restore => Transition::cut(Cue::MenuSelect),
            Choice::Cancel => Transition::cut(Cue::MenuBack),
        }
    }

    fn perform(self, choice: Choice, Context { tick, visit, .. }: &mut Context) -> Next<Self> {
        if let Choice::Restore = choice {
            match SaveStore::set_damaged_aside(tick.storage()) {
                Ok(()) => visit.import(tick, &self.imported),
                Err(message) => visit.tell(Tone::Bad, message),
            }
        }
        // A level that was interrupted comes back paused.
        visit.attention.away = true;
        Next::Back(self.behind)
    }

    fn notice_text(&self) -> Option<String> {
        Some(OFFER.into())
    }
}
