//! The level select: a strip of each world's picture, with its six levels and their stars, and its stampede.

use std::sync::Arc;

use vblank::{Align, Canvas, Moment, Point, Rect, Screen};

use super::flow::start;
use super::notice::Tone;
use super::play::Play;
use super::playing::Playing;
use super::run::{Run, Stakes};
use super::scene::{Context, Next, Scene, Transition, View, open};
use super::title::Title;
use super::visit::Visit;
use crate::audio::Cue;
use crate::cast::ramps::INK;
use crate::contest::Venue;
use crate::flight::shelf;
use crate::pictures::Picture;
use crate::rules::{LEVELS, Level, World};
use crate::stampede::{self, Coat, Medal};
use crate::ui::{Page, Plate, Style, clock, dim};

const TOP: i32 = 20;
const STRIP: i32 = 36;
/// A world's six levels and its stampede.
const COLUMNS: usize = 7;
/// The corner of the part of each picture that shows beside its levels.
const LANDMARKS: [(i32, i32); 4] = [(220, 80), (108, 108), (226, 140), (16, 110)];

#[derive(Default)]
pub struct Levels {
    /// Whether a pick is a race against the player's best flight there.
    racing: bool,
}

#[derive(Clone, Copy)]
pub enum Choice {
    Level(u8),
    Stampede(World),
    Locked,
    Racing,
    Back,
}

fn draw_strips(canvas: &mut Canvas) {
    Picture::Title.draw(canvas, Point::ZERO, 0);
    for (world, row) in World::ALL.into_iter().zip(0..) {
        let strip = Rect::new(0, TOP + row * STRIP, 320, STRIP - 1);
        canvas.fill_rect(strip.grown(1), INK);
        canvas.set_clip(strip);
        Picture::World(world).draw(canvas, strip.top_left() - LANDMARKS[world as usize].into(), 0);
        (0..2).for_each(|step| dim(canvas, Rect { x: 56 + step * 2, ..strip }));
        dim(canvas, strip);
        canvas.reset_clip();
    }
}

fn face(world: World, column: usize) -> [i32; 4] {
    [61 + column as i32 * 37, TOP + 2 + world as i32 * STRIP, 35, 31]
}

fn level_key(page: &mut Page<Choice>, visit: &Visit, number: u8, level: &Level) {
    let face @ [x, y, ..] = face(level.world, usize::from(number - level.world.first_level()));
    let name = number.to_string();
    let open = number <= visit.save().frontier();
    let (plate, choice, style) = match (open, level.is_boss()) {
        (false, _) => (Plate::DeadKey, Choice::Locked, Style::Faint),
        (true, false) => (Plate::Key, Choice::Level(number), Style::Chrome),
        (true, true) => (Plate::RedKey, Choice::Level(number), Style::Heading),
    };
    page.blank(plate, &name, choice, face);
    page.centred(style, &name, [x + 2, y + 3, 31, if open { 14 } else { 26 }]);
    for (won, star) in visit.save().record(number).stars.into_iter().zip(0..).filter(|_| open) {
        page.centred(if won { Style::Gold } else { Style::Faint }, "*", [x + 3 + star * 10, y + 18, 10, 11]);
    }
}

fn stampede_key(page: &mut Page<Choice>, visit: &Visit, world: World) {
    let face @ [x, y, ..] = face(world, COLUMNS - 1);
    let name = format!("Stampede {}", world as u8 + 1);
    if !visit.save().is_stampede_open(world) {
        page.blank(Plate::DeadKey, &name, Choice::Locked, face);
        return page.centred(Style::Faint, "?", face);
    }
    page.blank(Plate::Key, &name, Choice::Stampede(world), face);
    let heads = visit.save().heads(world, visit.players);
    for (coat, x, y) in
        [(Coat::Dark, x + 4, y + 4), (Coat::Light, x + 19, y + 5), (Coat::Golden, x + 11, y + 9)]
    {
        page.badge(Plate::Runner(world, coat), [x, y, 12, 9]);
    }
    let style = match Medal::earned(heads) {
        Some(Medal::Gold) => Style::Gold,
        Some(Medal::Silver) => Style::Plain,
        Some(Medal::Bronze) => Style::Behind,
        None => Style::Quiet,
    };
    page.centred(style, &heads.min(9999).to_string(), [x + 2, y + 19, 31, 11]);
}

/// The name of the button that has the focus, and a line about it.
fn describe(visit: &Visit, focus: usize) -> (String, String) {
    let save = visit.save();
    let Some(&world) = World::ALL.get(focus / COLUMNS) else {
        return match focus % COLUMNS {
            0 => ("Back to the title".into(), String::new()),
            _ => ("Race your best".into(), "Against the ghost of your best go.".into()),
        };
    };
    let number = world.first_level() + (focus % COLUMNS) as u8;
    let locked = || ("Locked".into(), format!("Clear level {} first.", number - 1));
    match Level::get(number).filter(|_| focus % COLUMNS < COLUMNS - 1) {
        Some(level) if number <= save.frontier() => {
            let par = clock(level.par_seconds);
            let best = save.record(number).points.min(9_999_999);
            (level.name.clone(), format!("* Par {par}  * {} in a loop  Best {best}", level.big_catch))
        }
        None if save.is_stampede_open(world) => {
            let heads = save.heads(world, visit.players);
            let medal = Medal::earned(heads).map_or("No", Medal::name);
            (stampede::name(world).into(), format!("Best {heads} head. {medal} medal."))
        }
        Some(_) | None => locked(),
    }
}

impl Levels {
    fn pick(self, venue: Venue, context: &mut Context) -> Next<Self> {
        if !self.racing {
            return start(venue, context.visit);
        }
        match shelf::best(context.tick.storage(), &venue) {
            Some(best) => open(Playing::new(Play::new(Run::race(Arc::new(best), Stakes::Single)))),
            None => {
                context.visit.tell(Tone::Bad, "No ghost is kept there. Clear it alone, and one will be.");
                Next::Stay(self)
            }
        }
    }
}

impl Scene for Levels {
    type Choice = Choice;
    const NAME: &'static str = "levels";

    fn enter(&mut self, context: &mut Context) {
        let index = usize::from(context.visit.save().frontier()) - 1;
        context.menu.set_focus(index + index / (COLUMNS - 1));
    }

    fn backdrop(&self, screen: &mut Screen, _: View, _: Moment) {
        draw_strips(screen);
    }

    fn page(&self, page: &mut Page<Choice>, View { visit, focus, .. }: View) {
        let heading = if self.racing { "CHOOSE A GHOST" } else { "CHOOSE A PASTURE" };
        page.aligned(Align::Left, Style::Heading, heading, [6, 2, 230, 16]);
        page.aligned(
            Align::Right,
            Style::Gold,
            &format!("* {}/{}", visit.save().stars(), LEVELS * 3),
            [240, 3, 74, 16],
        );
        for world in World::ALL {
            page.aligned(Align::Left, Style::Plain, world.name(), [3, face(world, 0)[1] + 10, 52, 22]);
            for (number, level) in Level::all().filter(|(_, level)| level.world == world) {
                level_key(page, visit, number, level);
            }
            stampede_key(page, visit, world);
        }
        page.plate(Plate::Panel, [-8, 164, 336, 46]);
        page.key("Back", Choice::Back, [2, 171, 40, 27]);
        page.switch(
            "Ghost",
            ["Ghost", if self.racing { "On" } else { "Off" }],
            Choice::Racing,
            [44, 171, 42, 27],
        );
        page.back = Some(Choice::Back);
        let (name, detail) = describe(visit, focus);
        page.aligned(Align::Left, Style::Gold, &name, [92, 173, 226, 12]);
        page.aligned(Align::Left, Style::Quiet, &detail, [92, 185, 228, 12]);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Level(_) | Choice::Stampede(_) => Transition::fade(Cue::Start),
            Choice::Locked => Transition::cut(Cue::Denied),
            Choice::Racing => Transition::cut(Cue::MenuSelect),
            Choice::Back => Transition::fade(Cue::MenuBack),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Level(level) => self.pick(Venue::Level(level), context),
            Choice::Stampede(world) => self.pick(Venue::Stampede(world), context),
            Choice::Locked => Next::Stay(self),
            Choice::Racing => Next::Stay(Self { racing: !self.racing }),
            Choice::Back => open(Title),
        }
    }
}
