//! The high-score tables, and the keyboard on which a run is signed.

use vblank::{Align, Input, Key};

use super::actions::Action;
use super::play::Play;
use super::{Scene, StarRustler};
use crate::save::{PLACES, Table, is_initial, spell};
use crate::ui::{Page, Plate, Style};

const KEYS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
/// The OK button comes after the keys and the rubber.
const OK: usize = KEYS.len() + 1;

/// What a real keyboard asks of the initials.
pub fn typed(input: &Input) -> Option<Action> {
    let initial = input.typed().and_then(|typed| u8::try_from(typed.to_ascii_uppercase()).ok());
    let erase = input.pressed(Key::Backspace).then_some(Action::Erase);
    initial.filter(|&initial| is_initial(initial)).map(Action::Type).or(erase)
}

impl StarRustler {
    /// Offers the last initials again, so that a regular needs only press OK.
    pub(super) fn open_initials(&mut self) {
        self.signature = (self.keeper.save().initials, 0);
        self.table = self.play.as_ref().map_or(self.table, |play| play.run.table());
        self.menu.focus = if self.signature.0 == *b"---" { 0 } else { OK };
    }

    pub(super) fn type_initial(&mut self, initial: u8, by_keyboard: bool) {
        let (initials, count) = &mut self.signature;
        if *count == 0 {
            *initials = *b"---";
        }
        initials[(*count).min(2)] = initial;
        *count = (*count + 1).min(3);
        if *count == 3 || by_keyboard {
            self.menu.focus = OK;
        }
    }

    pub(super) fn erase_initial(&mut self) {
        let (initials, count) = &mut self.signature;
        *count = count.saturating_sub(1);
        initials[*count..].fill(b'-');
    }

    pub(super) fn initials(&self, page: &mut Page<Action>) {
        let (initials, count) = &self.signature;
        let row = self.place().and_then(|row| self.keeper.save().table(self.table).get(row));
        page.plate(Plate::Panel, [8, 8, 304, 184]);
        page.centred(Style::Heading, "WANTED FOR RUSTLING", [24, 16, 272, 16]);
        let reward = format!("Reward: {}. Sign your poster.", row.map_or(0, |row| row.points));
        page.centred(Style::Quiet, &reward, [24, 32, 272, 12]);
        for (slot, &initial) in initials.iter().enumerate() {
            let x = 105 + slot as i32 * 38;
            page.plate(Plate::Well, [x, 46, 34, 34]);
            page.centred(Style::Banner, spell(&[initial]), [x, 47, 34, 28]);
            if slot == *count && self.age % 40 < 26 {
                page.plate(Plate::Lamp(true), [x + 5, 75, 24, 3]);
            }
        }
        let cell =
            |index: usize, width| [20 + index as i32 % 10 * 28, 84 + index as i32 / 10 * 24, width, 24];
        for (index, initial) in KEYS.bytes().enumerate() {
            page.key(spell(&[initial]), Action::Type(initial), cell(index, 28));
        }
        page.key("Del", Action::Erase, cell(KEYS.len(), 28));
        page.red_key("OK", Action::Sign, cell(OK, 56));
        page.back = Some(Action::Erase);
    }

    pub(super) fn scores(&self, page: &mut Page<Action>) {
        let (heading, stage, other, other_name) = match self.table {
            Table::Campaign => ("MOST WANTED", "Level", Table::Endless, "Endless table"),
            Table::Endless => ("MOST WANTED: ENDLESS", "Wave", Table::Campaign, "Campaign table"),
        };
        page.plate(Plate::Panel, [24, 2, 272, 196]);
        page.centred(Style::Heading, heading, [38, 11, 244, 16]);
        page.plate(Plate::Well, [36, 30, 248, 128]);
        let own =
            self.place().filter(|_| self.play.as_ref().is_some_and(|play| play.run.table() == self.table));
        for row in 0..PLACES {
            let (score, y) = (self.keeper.save().table(self.table).get(row), 35 + row as i32 * 12);
            if own == Some(row) {
                page.plate(Plate::RedKey, [37, y - 2, 246, 14]);
            }
            let style = match (score, row) {
                (None, _) => Style::Faint,
                (_, 0) => Style::Gold,
                _ => Style::Plain,
            };
            page.aligned(Align::Right, style, &format!("{}.", row + 1), [40, y, 22, 11]);
            page.aligned(
                Align::Left,
                style,
                score.map_or("---", |score| spell(&score.initials)),
                [68, y, 30, 11],
            );
            page.aligned(
                Align::Right,
                style,
                &score.map_or(0, |score| score.points).to_string(),
                [98, y, 74, 11],
            );
            if let Some(score) = score {
                page.aligned(
                    Align::Left,
                    Style::Quiet,
                    &format!("{stage} {}", score.reached.min(999)),
                    [182, y, 56, 11],
                );
                page.aligned(Align::Left, Style::Quiet, score.difficulty.name(), [238, y, 44, 11]);
            }
        }
        let back = Action::FadeTo(Scene::Title);
        if self.play.as_ref().is_some_and(Play::is_lost) {
            page.red_key("RETRY", Action::Retry, [36, 162, 88, 25]);
            page.key("Back", back, [127, 162, 57, 25]);
        } else {
            page.red_key("BACK", back, [36, 162, 148, 25]);
        }
        page.key(other_name, Action::Show(other), [187, 162, 97, 25]);
        page.back = Some(back);
    }
}
