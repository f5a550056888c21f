//! The options. Every control is a plain button, so that pointer, keys and gamepad need nothing special.

use vblank::{Moment, Point, Screen};

use super::paused::Paused;
use super::play::Play;
use super::scene::{Context, Manner, Next, Scene, View, open};
use super::title::Title;
use crate::audio::Cue;
use crate::pictures::Picture;
use crate::rules::Difficulty;
use crate::save::{LOUDEST, Settings};
use crate::ui::{Page, Plate, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Music(i8),
    Effects(i8),
    Mute,
    Device,
    Difficulty,
    ReducedEffects,
    Monitor,
}

impl Setting {
    pub fn change(self, settings: &mut Settings) {
        let turn = |volume: u8, by: i8| volume.saturating_add_signed(by).min(LOUDEST);
        match self {
            Self::Music(by) => settings.music = turn(settings.music, by),
            Self::Effects(by) => settings.effects = turn(settings.effects, by),
            Self::Mute => settings.muted ^= true,
            Self::Device => settings.speaker ^= true,
            Self::Difficulty => settings.difficulty = Difficulty::ALL[(settings.difficulty as usize + 1) % 3],
            Self::ReducedEffects => settings.reduced_effects ^= true,
            Self::Monitor => settings.monitor = (settings.monitor + 1) % 3,
        }
    }
}

/// The place of the nth control, in two columns.
fn cell(index: i32) -> [i32; 4] {
    [22 + index % 2 * 140, 28 + index / 2 * 27, 136, 25]
}

fn volume(page: &mut Page<Choice>, index: i32, name: &str, level: u8, setting: fn(i8) -> Setting) {
    let [x, y, width, height] = cell(index);
    for (sign, by, x) in [("-", -1, x), ("+", 1, x + width - 26)] {
        page.blank(Plate::Key, &format!("{name} {sign}"), Choice::Change(setting(by)), [x, y, 26, height]);
        page.centred(Style::Plain, sign, [x, y + 1, 26, height]);
    }
    page.plate(Plate::Well, [x + 27, y, width - 54, height]);
    page.centred(Style::Quiet, name, [x + 27, y + 2, width - 54, 11]);
    for lamp in 0..LOUDEST {
        page.plate(Plate::Lamp(lamp < level), [x + 34 + i32::from(lamp) * 7, y + 14, 5, 7]);
    }
}

/// With the level that is paused meanwhile, if there is one.
pub struct Options(pub Option<Play>);

#[derive(Clone, Copy)]
pub enum Choice {
    Change(Setting),
    Locked,
    Fullscreen,
    Export,
    Import,
    BackToPause,
    BackToTitle,
}

impl Scene for Options {
    type Choice = Choice;
    const NAME: &'static str = "options";

    fn backdrop(&self, screen: &mut Screen, view: View, moment: Moment) {
        match &self.0 {
            Some(play) => play.draw_dimmed(screen, moment),
            None => Picture::Title.draw(screen, Point::ZERO, view.scroll_millis(moment)),
        }
    }

    fn page(&self, page: &mut Page<Choice>, view: View) {
        let settings = view.visit.keeper.save().settings;
        page.plate(Plate::Panel, [10, 2, 300, 196]);
        page.centred(Style::Heading, "OPTIONS", [40, 10, 240, 16]);
        volume(page, 0, "Music", settings.music, Setting::Music);
        volume(page, 1, "Effects", settings.effects, Setting::Effects);

        let mut index = 2;
        let mut control = |name: &str, value: &str, action: Choice| {
            let area @ [x, y, width, _] = cell(index);
            page.blank(Plate::Key, name, action, area);
            page.centred(Style::Plain, name, [x + 2, y + 2, width - 4, 11]);
            page.centred(Style::Gold, value, [x + 2, y + 13, width - 4, 11]);
            index += 1;
        };
        control("Sound", if settings.muted { "Muted" } else { "On" }, Choice::Change(Setting::Mute));
        control(
            "Sound card",
            if settings.speaker { "PC speaker" } else { "AdLib" },
            Choice::Change(Setting::Device),
        );
        let when = if self.0.is_some() { ", from next game" } else { "" };
        control(
            "Difficulty",
            &format!("{}{when}", settings.difficulty.name()),
            Choice::Change(Setting::Difficulty),
        );
        match (view.visit.reduced_motion, settings.reduced_effects) {
            (true, _) => control("Shake and flashes", "Off, as your device asks", Choice::Locked),
            (_, off) => control(
                "Shake and flashes",
                if off { "Off" } else { "On" },
                Choice::Change(Setting::ReducedEffects),
            ),
        }
        control("Export", "Save to a file", Choice::Export);
        control("Import", "Load from a file", Choice::Import);
        let monitor = ["Sharp pixels", "4:3 monitor", "4:3 with scanlines"][usize::from(settings.monitor)];
        control("Picture", monitor, Choice::Change(Setting::Monitor));
        if let Some(on) = view.visit.fullscreen {
            control("Full screen", if on { "On" } else { "Off" }, Choice::Fullscreen);
        }

        let back = if self.0.is_some() { Choice::BackToPause } else { Choice::BackToTitle };
        page.red_key("BACK", back, [116, 164, 88, 25]);
        page.back = Some(back);
    }

    fn manner(choice: Choice) -> Manner {
        match choice {
            Choice::Change(_) | Choice::Fullscreen | Choice::Export | Choice::Import => {
                Manner::cut(Cue::MenuSelect)
            }
            Choice::Locked => Manner::cut(Cue::Denied),
            Choice::BackToPause => Manner::cut(Cue::Pause),
            Choice::BackToTitle => Manner::fade(Cue::MenuBack),
        }
    }

    fn perform(self, choice: Choice, Context { tick, visit, .. }: &mut Context) -> Next<Self> {
        match choice {
            Choice::Change(setting) => visit.store(tick, &mut |save| setting.change(&mut save.settings)),
            Choice::Locked => {}
            Choice::Fullscreen => tick.host().set_fullscreen(visit.fullscreen == Some(false)),
            Choice::Export => visit.export(tick),
            Choice::Import => tick.host().pick_file(),
            Choice::BackToPause | Choice::BackToTitle => {
                return self.0.map_or_else(|| open(Title), |play| open(Paused(play)));
            }
        }
        Next::Stay(self)
    }

    fn play(&self) -> Option<&Play> {
        self.0.as_ref()
    }
}
