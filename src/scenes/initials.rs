//! The wanted poster, and the keyboard on which it is signed.

use vblank::{Key, Moment, Point, Screen};

use super::play::Play;
use super::scene::{Context, Controls, Manner, Next, Scene, View, open};
use super::scores::Scores;
use super::title::Title;
use crate::audio::{self, Cue, Music};
use crate::pictures::Picture;
use crate::save::{Initials, is_initial, spell};
use crate::ui::{Page, Plate, Style};

const KEYS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
/// The OK button comes after the keys and the rubber.
const OK: usize = KEYS.len() + 1;

/// Ends the run, by way of the poster if it made the table.
pub fn leave<S>(mut play: Play, context: &mut Context) -> Next<S> {
    play.record(context);
    if play.run.place(context.visit.save()).is_none() {
        return open(Title);
    }
    open(Poster { play, initials: context.visit.save().initials, entered: 0 })
}

pub struct Poster {
    pub play: Play,
    /// The last ones are offered again, so that a regular needs only press OK.
    pub initials: Initials,
    pub entered: usize,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Type(u8),
    Erase,
    Sign,
}

impl Scene for Poster {
    type Choice = Choice;
    const NAME: &'static str = "initials";
    const CONTROLS: Controls = Controls::Typing;

    fn enter(&mut self, context: &mut Context) {
        context.visit.table = self.play.run.table();
        *context.focus = if self.initials == *b"---" { 0 } else { OK };
        audio::music(context.tick.sounds(), Music::HighScore);
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        let input = context.tick.input();
        let initial = input.typed().and_then(|typed| u8::try_from(typed.to_ascii_uppercase()).ok());
        let erase = input.pressed(Key::Backspace).then_some(Choice::Erase);
        initial.filter(|&initial| is_initial(initial)).map(Choice::Type).or(erase)
    }

    fn backdrop(&self, screen: &mut Screen, view: View, moment: Moment) {
        Picture::of(self.play.round.level().world).draw(screen, Point::ZERO, view.scroll_millis(moment));
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        let (run, save) = (self.play.run.clone(), view.visit.save());
        let row = run.place(save).and_then(|row| save.table(run.table()).get(row));
        page.plate(Plate::Panel, [8, 8, 304, 184]);
        page.centred(Style::Heading, "WANTED FOR RUSTLING", [24, 16, 272, 16]);
        let reward = format!("Reward: {}. Sign your poster.", row.map_or(0, |row| row.points));
        page.centred(Style::Quiet, &reward, [24, 32, 272, 12]);
        for (slot, &initial) in self.initials.iter().enumerate() {
            let x = 105 + slot as i32 * 38;
            page.plate(Plate::Well, [x, 46, 34, 34]);
            page.centred(Style::Banner, spell(&[initial]), [x, 47, 34, 28]);
            if slot == self.entered && view.age % 40 < 26 {
                page.plate(Plate::Lamp(true), [x + 5, 75, 24, 3]);
            }
        }
        let cell =
            |index: usize, width| [20 + index as i32 % 10 * 28, 84 + index as i32 / 10 * 24, width, 24];
        for (index, initial) in KEYS.bytes().enumerate() {
            page.key(spell(&[initial]), Choice::Type(initial), cell(index, 28));
        }
        page.key("Del", Choice::Erase, cell(KEYS.len(), 28));
        page.red_key("OK", Choice::Sign, cell(OK, 56));
        page.back = Some(Choice::Erase);
    }

    fn manner(choice: Choice) -> Manner {
        Manner::cut(match choice {
            Choice::Type(_) => Cue::Type,
            Choice::Erase => Cue::MenuBack,
            Choice::Sign => Cue::MenuSelect,
        })
    }

    fn perform(mut self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Type(initial) => {
                if self.entered == 0 {
                    self.initials = *b"---";
                }
                self.initials[self.entered.min(2)] = initial;
                self.entered = (self.entered + 1).min(3);
                let by_keyboard = context.tick.input().typed().is_some_and(|typed| typed != ' ');
                if self.entered == 3 || by_keyboard {
                    *context.focus = OK;
                }
            }
            Choice::Erase => {
                self.entered = self.entered.saturating_sub(1);
                self.initials[self.entered..].fill(b'-');
            }
            Choice::Sign => {
                let run = &self.play.run;
                if let Some(id) = run.id {
                    context.visit.store(context.tick, &mut |save| save.sign(run.table(), id, self.initials));
                }
                return open(Scores(Some(self.play)));
            }
        }
        Next::Stay(self)
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.play)
    }
}
