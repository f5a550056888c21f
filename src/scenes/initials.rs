//! The wanted poster, and the keyboard on which it is signed.

use vblank::{Key, Moment, Point, Screen};

use super::flow::{Origin, retry};
use super::play::Play;
use super::scene::{Context, Controls, Next, Scene, Transition, View, open};
use super::scores::Scores;
use super::visit::Visit;
use crate::audio::{self, Cue, Music};
use crate::pictures::Picture;
use crate::save::{Initials, UNSIGNED, is_initial, spell};
use crate::ui::{Page, Plate, Style};

const KEYS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const COLUMNS: i32 = 9;
/// The OK button comes after the keys.
const OK: usize = KEYS.len();

/// Where OK leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterSigning {
    Scores,
    Retry,
    /// Back to the results: only the name on a link was asked for.
    Return,
}

pub struct Poster {
    play: Play,
    origin: Origin,
    after: AfterSigning,
    initials: Initials,
    /// How many have been entered. Until one is, the last ones are on offer, so a regular needs only press OK.
    entered: Option<usize>,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Type(u8),
    Erase,
    Sign,
    Back,
}

impl Poster {
    pub fn new(play: Play, origin: Origin, after: AfterSigning, visit: &Visit) -> Self {
        Self { play, origin, after, initials: visit.initials(), entered: None }
    }

    fn type_initial(&mut self, initial: u8) -> usize {
        if self.entered.is_none() {
            self.initials = UNSIGNED;
        }
        let slot = self.entered.unwrap_or(0).min(2);
        self.initials[slot] = initial;
        *self.entered.insert(slot + 1)
    }

    fn erase(&mut self) {
        let offered = self.initials.iter().rposition(|&initial| initial != b'-').map_or(0, |last| last + 1);
        let left = self.entered.unwrap_or(offered).saturating_sub(1);
        self.initials[left..].fill(b'-');
        self.entered = Some(left);
    }

    fn sign(mut self, Context { tick, visit, .. }: &mut Context) -> Next<Self> {
        let run = &mut self.play.run;
        let initials = self.initials;
        if !run.stakes.are_saved() {
            visit.unsaved_initials = Some(initials);
        } else if let (Some(table), Some(id), false) =
            (run.table(), run.id, self.after == AfterSigning::Return)
        {
            visit.store(tick, &mut |save| save.sign(table, id, initials));
            visit.table = table;
            run.signed = true;
        } else {
            visit.store(tick, &mut |save| save.remember(initials));
        }
        visit.unsaved_initials.take_if(|_| run.stakes.are_saved());
        match self.after {
            AfterSigning::Scores => open(Scores(Some(self.play))),
            AfterSigning::Retry => retry(self.play, self.origin, visit),
            AfterSigning::Return => self.origin.reopen(self.play),
        }
    }
}

impl Scene for Poster {
    type Choice = Choice;
    const NAME: &'static str = "initials";
    const CONTROLS: Controls = Controls::Typing;

    fn enter(&mut self, context: &mut Context) {
        context.menu.set_focus(if self.initials == UNSIGNED { 0 } else { OK });
        audio::music(context.tick.sounds(), Music::HighScore);
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        let input = context.tick.input();
        let initial = input.typed().and_then(|typed| u8::try_from(typed.to_ascii_uppercase()).ok());
        let erase = input.pressed(Key::Backspace).then_some(Choice::Erase);
        initial.filter(|&initial| is_initial(initial)).map(Choice::Type).or(erase)
    }

    fn backdrop(&self, screen: &mut Screen, view: View, moment: Moment) {
        Picture::World(self.play.arena.world()).draw(screen, Point::ZERO, view.scroll_millis(moment));
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        page.plate(Plate::Panel, [-8, -8, 336, 216]);
        let heading = match self.after {
            AfterSigning::Scores | AfterSigning::Retry => {
                format!("WANTED! REWARD: {}", self.play.final_score())
            }
            AfterSigning::Return => "SIGN YOUR LINK".into(),
        };
        page.centred(Style::Heading, &heading, [4, 2, 312, 16]);
        for (slot, &initial) in self.initials.iter().enumerate() {
            let x = 56 + slot as i32 * 36;
            page.plate(Plate::Well, [x, 20, 34, 34]);
            page.centred(Style::Banner, spell(&[initial]), [x, 21, 34, 28]);
            if slot == self.entered.unwrap_or(0) && view.age % 40 < 26 {
                page.plate(Plate::Lamp(true), [x + 5, 49, 24, 3]);
            }
        }
        for (initial, index) in KEYS.bytes().zip(0..) {
            let face = [2 + index % COLUMNS * 35 + 1, 57 + index / COLUMNS * 36, 33, 33];
            page.blank(Plate::Key, spell(&[initial]), Choice::Type(initial), face);
            page.centred(Style::Chrome, spell(&[initial]), face);
        }
        page.red_key("OK", Choice::Sign, [250, 21, 66, 32]);
        page.key("Del", Choice::Erase, [208, 21, 38, 32]);
        page.key("-", Choice::Type(b'-'), [169, 21, 35, 32]);
        page.key("Back", Choice::Back, [3, 21, 46, 32]);
        page.back = Some(Choice::Back);
    }

    fn transition(choice: Choice) -> Transition {
        Transition::cut(match choice {
            Choice::Type(_) => Cue::Type,
            Choice::Erase | Choice::Back => Cue::MenuBack,
            Choice::Sign => Cue::MenuSelect,
        })
    }

    fn perform(mut self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Type(initial) => {
                let by_keyboard = context.tick.input().typed().is_some_and(|typed| typed != ' ');
                if self.type_initial(initial) == 3 || by_keyboard {
                    context.menu.set_focus(OK);
                }
            }
            Choice::Erase => self.erase(),
            Choice::Sign => return self.sign(context),
            Choice::Back => return self.origin.reopen(self.play),
        }
        Next::Stay(self)
    }

    fn shows_final_score(&self) -> bool {
        self.after != AfterSigning::Return
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.play)
    }
}
