//! The level select: a strip of each world's picture, with its six levels and their stars.

use vblank::{Align, Canvas, Moment, Point, Rect, Screen};

use super::opening::start;
use super::scene::{Context, Manner, Next, Scene, View, open};
use super::title::Title;
use crate::audio::Cue;
use crate::cast::ramps::INK;
use crate::pictures::Picture;
use crate::rules::{Course, LEVELS, Level, World};
use crate::save::Save;
use crate::ui::{Page, Plate, Style, clock, dim};

const TOP: i32 = 22;
const STRIP: i32 = 36;
/// The corner of the part of each picture that shows beside its levels.
const LANDMARKS: [(i32, i32); 4] = [(204, 80), (96, 108), (204, 140), (2, 96)];

fn draw_strips(canvas: &mut Canvas) {
    Picture::Title.draw(canvas, Point::ZERO, 0);
    for (world, row) in World::ALL.into_iter().zip(0..) {
        let strip = Rect::new(0, TOP + row * STRIP, 320, STRIP - 1);
        canvas.fill_rect(strip.grown(1), INK);
        canvas.set_clip(strip);
        Picture::of(world).draw(canvas, strip.top_left() - LANDMARKS[world as usize].into(), 0);
        (0..3).for_each(|step| dim(canvas, Rect { x: 86 + step * 2, ..strip }));
        canvas.reset_clip();
    }
}

/// The buttons are in the order of the levels, so `focus` tells which level to describe.
fn lay_out(page: &mut Page<Choice>, save: &Save, focus: usize) {
    page.aligned(Align::Left, Style::Heading, "CHOOSE A PASTURE", [6, 3, 230, 16]);
    page.aligned(Align::Right, Style::Gold, &format!("* {}/{}", save.stars(), LEVELS * 3), [240, 4, 74, 16]);
    for ((number, level), index) in Level::all().zip(0..) {
        let (x, y) = (92 + index % 6 * 38, TOP + 2 + index / 6 * STRIP);
        if index % 6 == 0 {
            page.aligned(Align::Left, Style::Plain, level.world.name(), [3, y + 21, 88, 12]);
        }
        let (name, open) = (number.to_string(), number <= save.frontier());
        let (plate, action, style) = match (open, level.is_boss()) {
            (false, _) => (Plate::DeadKey, Choice::Locked, Style::Faint),
            (true, false) => (Plate::Key, Choice::Start(number), Style::Chrome),
            (true, true) => (Plate::RedKey, Choice::Start(number), Style::Heading),
        };
        page.blank(plate, &name, action, [x, y, 35, 31]);
        page.centred(style, &name, [x + 2, y + 3, 31, if open { 14 } else { 26 }]);
        for (won, star) in save.record(number).stars.into_iter().zip(0..).filter(|_| open) {
            page.centred(
                if won { Style::Gold } else { Style::Faint },
                "*",
                [x + 3 + star * 10, y + 18, 10, 11],
            );
        }
    }
    page.plate(Plate::Panel, [-8, 166, 336, 44]);
    page.key("Back", Choice::Back, [268, 173, 48, 25]);
    page.back = Some(Choice::Back);

    let (heading, detail) = match Level::get(focus as u8 + 1) {
        Some(level) if (focus as u8) < save.frontier() => {
            let (par, best) = (clock(level.par_seconds), save.record(focus as u8 + 1).points);
            (level.name.as_str(), format!("* Par {par}    * {} in a loop    Best {best}", level.big_catch))
        }
        Some(_) => ("Locked", format!("Clear level {focus} first.")),
        None => ("Back to the title", String::new()),
    };
    page.aligned(Align::Left, Style::Gold, heading, [6, 174, 258, 12]);
    page.aligned(Align::Left, Style::Quiet, &detail, [6, 186, 260, 12]);
}

pub struct Levels;

#[derive(Clone, Copy)]
pub enum Choice {
    Start(u8),
    Locked,
    Back,
}

impl Scene for Levels {
    type Choice = Choice;
    const NAME: &'static str = "levels";

    fn enter(&mut self, context: &mut Context) {
        *context.focus = usize::from(context.visit.save().frontier()) - 1;
    }

    fn backdrop(&self, screen: &mut Screen, _: View, _: Moment) {
        draw_strips(screen);
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        lay_out(page, view.visit.save(), view.focus);
    }

    fn manner(choice: Choice) -> Manner {
        match choice {
            Choice::Start(_) => Manner::fade(Cue::Start),
            Choice::Locked => Manner::cut(Cue::Denied),
            Choice::Back => Manner::fade(Cue::MenuBack),
        }
    }

    fn perform(self, choice: Choice, context: &mut Context) -> Next<Self> {
        match choice {
            Choice::Start(level) => start(Course::Level(level), context.visit),
            Choice::Locked => Next::Stay(self),
            Choice::Back => open(Title),
        }
    }
}
