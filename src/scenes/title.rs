//! The words and buttons over the big pictures: the title, the demo, the openings and the ending.

use super::actions::Action;
use super::{SECOND, Scene};
use crate::rules::{Course, World};
use crate::save::Save;
use crate::ui::{Page, Plate, Style};

const BRIEFINGS: [&str; 4] = [
    "The mothership wants cows. The farmer has other ideas.",
    "Officially, nothing here exists. Especially not you.",
    "Forty below, and every one of them dressed for dinner.",
    "Home at last. But somebody is rustling YOUR herd.",
];
const LESSONS: [&str; 3] = [
    "Click or tap, and the saucer flies there.",
    "Close the lasso into a loop to beam up what is inside.",
    "The more in one loop, the more each one pays.",
];
const STORY: [&str; 4] = [
    "The rival is roped, and the hold is full to the hatches.",
    "The cows get the dome. The penguins get the freezer.",
    "The skunk gets a deck to itself.",
    "Far below, a farmer counts his cows. Then counts again.",
];

pub fn menu(page: &mut Page<Action>, save: &Save, focus: usize) {
    let level = save.frontier();
    page.blank(Plate::Bare, "PLAY", Action::Start(Course::Level(level)), [108, 96, 124, 56]);
    let style = if focus == 0 { Style::Banner } else { Style::DullBanner };
    page.centred(style, "PLAY", [114, if level > 1 { 106 } else { 110 }, 112, 28]);
    if level > 1 {
        page.centred(Style::Plain, &format!("Level {level}"), [114, 133, 112, 11]);
    }
    page.plate(Plate::Glass, [0, 184, 320, 16]);
    let others = [
        ("Levels", Action::FadeTo(Scene::Levels)),
        ("Endless", Action::Start(Course::Endless)),
        ("Scores", Action::FadeTo(Scene::Scores)),
        ("Options", Action::Cut(Scene::Options)),
        ("Quit", Action::FadeTo(Scene::Farewell)),
    ];
    for ((caption, action), place) in others.into_iter().zip(0..) {
        page.blank(Plate::HiddenKey, caption, action, [place * 64, 176, 64, 24]);
        let (style, top) = if focus == place as usize + 1 { (Style::Gold, 182) } else { (Style::Plain, 186) };
        page.centred(style, caption, [place * 64, top, 64, 13]);
    }
}

pub fn demo(page: &mut Page<Action>, age: u32) {
    let lesson = (age / (4 * SECOND)) as usize % (LESSONS.len() + 1);
    page.plate(Plate::Well, [-2, 184, 324, 18]);
    page.centred(Style::Chrome, "DEMO", [0, 2, 320, 14]);
    page.centred(
        Style::Plain,
        LESSONS.get(lesson).unwrap_or(&"Press anything to take the controls."),
        [0, 186, 320, 14],
    );
}

pub fn opening(page: &mut Page<Action>, world: World) {
    page.centred(Style::Chrome, &format!("WORLD {}", world as u8 + 1), [0, 5, 320, 14]);
    page.centred(Style::Banner, &world.name().to_ascii_uppercase(), [0, 20, 320, 28]);
    page.plate(Plate::Glass, [0, 184, 320, 16]);
    page.centred(Style::Plain, BRIEFINGS[world as usize], [0, 185, 320, 15]);
}

pub fn ending(page: &mut Page<Action>, score: u32, age: u32) {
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
    page.key("Done", Action::Leave, [268, 156, 48, 24]);
    page.back = Some(Action::Leave);
}
