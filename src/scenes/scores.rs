//! The high-score tables.

use vblank::{Align, Moment, Point, Screen};

use super::SECOND;
use super::flow::{Origin, retry};
use super::play::Play;
use super::scene::{Context, Next, Scene, Transition, View, open};
use super::title::Title;
use crate::audio::{self, Cue, Music};
use crate::contest::Finish;
use crate::pictures::Picture;
use crate::save::{PLACES, Table, spell};
use crate::ui::{Page, Plate, Style};

/// With the run that has just been signed, if there is one.
pub struct Scores(pub Option<Play>);

#[derive(Clone, Copy)]
pub enum Choice {
    Back,
    Retry,
    Show(Table),
}

impl Scene for Scores {
    type Choice = Choice;
    const NAME: &'static str = "scores";

    fn enter(&mut self, context: &mut Context) {
        audio::music(context.tick.sounds(), Music::Title);
    }

    fn update(&mut self, context: &mut Context) -> Option<Choice> {
        (self.0.is_none() && context.visit.attention.idle > 15 * SECOND).then_some(Choice::Back)
    }

    fn backdrop(&self, screen: &mut Screen, view: View, moment: Moment) {
        let picture = self.0.as_ref().map_or(Picture::Title, |play| Picture::World(play.arena.world()));
        picture.draw(screen, Point::ZERO, view.scroll_millis(moment));
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        let save = view.visit.save();
        let table = view.visit.table;
        let (heading, stage, other, other_name) = match table {
            Table::Campaign => ("MOST WANTED", "Level", Table::Endless, "Endless table"),
            Table::Endless => ("MOST WANTED: ENDLESS", "Wave", Table::Campaign, "Campaign table"),
            Table::PosseCampaign => ("MOST WANTED POSSES", "Level", Table::PosseEndless, "Endless table"),
            Table::PosseEndless => ("POSSES: ENDLESS", "Wave", Table::PosseCampaign, "Campaign table"),
        };
        let (company, company_name) = match table {
            Table::Campaign | Table::Endless => (table.for_posse(), "Posses"),
            Table::PosseCampaign => (Table::Campaign, "Loners"),
            Table::PosseEndless => (Table::Endless, "Loners"),
        };
        page.plate(Plate::Panel, [24, 2, 272, 196]);
        page.centred(Style::Heading, heading, [38, 11, 244, 16]);
        page.plate(Plate::Well, [36, 30, 248, 128]);
        let own = self
            .0
            .as_ref()
            .filter(|play| play.run.table() == Some(table))
            .and_then(|play| play.run.place(save));
        for row in 0..PLACES {
            let score = save.table(table).get(row);
            let y = 35 + row as i32 * 12;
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
        let back = Choice::Back;
        if self.0.as_ref().is_some_and(|play| play.finish() == Some(Finish::Lost)) {
            page.red_key("RETRY", Choice::Retry, [36, 161, 66, 27]);
            page.key("Back", back, [104, 161, 38, 27]);
        } else {
            page.red_key("BACK", back, [36, 161, 106, 27]);
        }
        page.key(other_name, Choice::Show(other), [144, 161, 92, 27]);
        page.key(company_name, Choice::Show(company), [238, 161, 46, 27]);
        page.back = Some(back);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Back => Transition::fade(Cue::MenuBack),
            Choice::Retry => Transition::fade(Cue::Start),
            Choice::Show(_) => Transition::cut(Cue::MenuSelect),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        match (choice, self.0) {
            (Choice::Retry, Some(play)) => retry(play, Origin::Results, context.visit),
            (Choice::Back | Choice::Retry, _) => open(Title),
            (Choice::Show(table), play) => {
                context.visit.table = table;
                Next::Stay(Self(play))
            }
        }
    }

    fn shows_final_score(&self) -> bool {
        true
    }

    fn play(&self) -> Option<&Play> {
        self.0.as_ref()
    }
}
