//! The end of the campaign, with all that was rustled on the way.

use vblank::{Moment, Screen};

use super::SECOND;
use super::arena::STAMPEDE_HEADS;
use super::flow::{Origin, leave};
use super::play::Play;
use super::scene::{Context, Controls, Next, Scene, Transition, View};
use super::visit::Visit;
use crate::audio::{self, Cue, Music};
use crate::cast::Figure;
use crate::pictures;
use crate::rules::{Role, World, role};
use crate::sorting::sort_few_by_key;
use crate::stampede::Coat;
use crate::ui::{Page, Plate, Style};

const STORY: [&str; 4] = [
    "The rival is roped, and the hold is full to the hatches.",
    "The cows get the dome. The penguins get the freezer.",
    "The skunk gets a deck to itself.",
    "Far below, a farmer counts his cows. Then counts again.",
];

/// The counts stand in two columns of this many, and turn over if there are more.
const ROWS: usize = 3;

pub struct Ending(pub Play);

impl Ending {
    /// The herds that were rustled, the most first, and then the heads from stampedes. A campaign is played over
    /// many runs, so the save's counts are used where it has them.
    fn haul(&self, visit: &Visit) -> (Vec<(Figure, u32)>, u32) {
        let run = self.0.run_so_far();
        let count = |kind: &str| {
            run.rustled(kind).max(if run.stakes.are_saved() { visit.save().rustled(kind) } else { 0 })
        };
        let herds = Figure::ALL.into_iter().filter(|&figure| role(figure) == Role::Herd);
        let mut herds: Vec<_> =
            herds.map(|figure| (figure, count(figure.name()))).filter(|herd| herd.1 > 0).collect();
        sort_few_by_key(&mut herds, |&(_, count)| std::cmp::Reverse(count));
        (herds, count(STAMPEDE_HEADS))
    }

    fn lay_out_haul(&self, page: &mut Page<()>, view: View) {
        let (herds, heads) = self.haul(view.visit);
        let stampeded = (heads > 0).then_some((Plate::Runner(World::Farm, Coat::Golden), heads));
        let rows: Vec<_> =
            herds.iter().map(|&(figure, count)| (Plate::Figure(figure), count)).chain(stampeded).collect();
        let total = rows.iter().fold(0, |total: u32, row| total.saturating_add(row.1));
        page.centred(Style::Heading, &format!("{total} HEAD RUSTLED"), [0, 1, 320, 14]);
        let turns = rows.len().div_ceil(2 * ROWS).max(1);
        let turn = (view.age / (4 * SECOND)) as usize % turns;
        for (&(plate, count), place) in rows.iter().skip(turn * 2 * ROWS).take(2 * ROWS).zip(0..) {
            let (x, y) = (if place % 2 == 0 { 4 } else { 246 }, 80 + place / 2 * 25);
            page.plate(Plate::Well, [x, y, 70, 24]);
            page.plate(plate, [x + 1, y, 30, 25]);
            page.centred(Style::Gold, &count.min(99_999).to_string(), [x + 31, y, 37, 25]);
        }
    }
}

impl Scene for Ending {
    type Choice = ();
    const NAME: &'static str = "ending";
    const CONTROLS: Controls = Controls::MenuAfterPlay;

    fn enter(&mut self, context: &mut Context) {
        audio::music(context.tick.sounds(), Music::Ending);
    }

    fn backdrop(&self, screen: &mut Screen, view: View, _: Moment) {
        let figures: Vec<Figure> = self.haul(view.visit).0.into_iter().map(|(figure, _)| figure).collect();
        pictures::ending(screen, view.age_millis(), &figures);
    }

    fn page(&self, page: &mut Page<()>, view: View) {
        self.lay_out_haul(page, view);
        page.plate(Plate::Glass, [0, 184, 320, 16]);
        match STORY.get((view.age / (4 * SECOND)) as usize) {
            Some(line) => page.centred(Style::Plain, line, [0, 185, 320, 15]),
            None => {
                page.centred(Style::Banner, "THE END", [60, 154, 200, 28]);
                let thanks = format!("{} points. Thanks for playing, partner.", self.0.final_score());
                page.centred(Style::Gold, &thanks, [0, 185, 320, 15]);
            }
        }
        page.key("Done", (), [268, 155, 48, 22]);
        page.back = Some(());
    }

    fn transition((): ()) -> Transition {
        Transition::fade(Cue::MenuBack)
    }

    fn perform(self, (): (), context: &mut Context) -> Next<Self> {
        leave(self.0, Origin::Ending, context)
    }

    fn shows_final_score(&self) -> bool {
        true
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.0)
    }
}
