//! The options. Every control is a plain button, so that pointer, keys and gamepad need nothing special.

use vblank::{Moment, Point, Screen};

use super::paused::Paused;
use super::play::Play;
use super::scene::{Context, Next, Scene, Transition, View, open};
use super::title::Title;
use crate::audio::Cue;
use crate::pictures::Picture;
use crate::rules::Difficulty;
use crate::save::{Device, LOUDEST, Monitor, Settings};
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
            Self::Device => {
                settings.device = match settings.device {
                    Device::AdLib => Device::Speaker,
                    Device::Speaker => Device::AdLib,
                }
            }
            Self::Difficulty => settings.difficulty = Difficulty::ALL[(settings.difficulty as usize + 1) % 3],
            Self::ReducedEffects => settings.reduced_effects ^= true,
            Self::Monitor => {
                settings.monitor = match settings.monitor {
                    Monitor::Sharp => Monitor::FourByThree,
                    Monitor::FourByThree => Monitor::Scanlines,
                    Monitor::Scanlines => Monitor::Sharp,
                }
            }
        }
    }
}

/// The place of the nth switch, in three columns.
fn cell(index: i32) -> [i32; 4] {
    [11 + index % 3 * 100, 80 + index / 3 * 37, 98, 33]
}

fn volume(page: &mut Page<Choice>, x: i32, name: &str, level: u8, setting: fn(i8) -> Setting) {
    let (y, width, height) = (43, 148, 33);
    for (sign, by, x) in [("-", -1, x), ("+", 1, x + width - 35)] {
        page.blank(Plate::Key, &format!("{name} {sign}"), Choice::Change(setting(by)), [x, y, 35, height]);
        page.centred(Style::Plain, sign, [x, y + 1, 35, height]);
    }
    page.plate(Plate::Well, [x + 36, y, width - 72, height]);
    page.centred(Style::Quiet, name, [x + 36, y + 5, width - 72, 11]);
    for lamp in 0..LOUDEST {
        page.plate(Plate::Lamp(lamp < level), [x + 40 + i32::from(lamp) * 7, y + 19, 5, 8]);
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
        let visit = view.visit;
        let settings = view.visit.save().settings;
        page.plate(Plate::Panel, [1, 0, 318, 200]);
        page.centred(Style::Heading, "OPTIONS", [100, 17, 120, 16]);
        volume(page, 11, "Music", settings.music, Setting::Music);
        volume(page, 161, "Effects", settings.effects, Setting::Effects);

        let on_or = |on: bool, off| if on { "On" } else { off };
        let device = match settings.device {
            Device::AdLib => "AdLib",
            Device::Speaker => "PC speaker",
        };
        let monitor = match settings.monitor {
            Monitor::Sharp => "Sharp pixels",
            Monitor::FourByThree => "4:3 monitor",
            Monitor::Scanlines => "4:3, scanlines",
        };
        let difficulty =
            format!("{}{}", settings.difficulty.name(), if self.0.is_some() { ", next run" } else { "" });
        let (shake, change_shake) = if visit.reduced_motion {
            ("Off: device's wish", Choice::Locked)
        } else {
            (on_or(!settings.reduced_effects, "Off"), Choice::Change(Setting::ReducedEffects))
        };
        let fullscreen =
            visit.fullscreen.map(|on| ("Full screen", ["Full screen", on_or(on, "Off")], Choice::Fullscreen));
        let switches = [
            ("Sound", ["Sound", on_or(!settings.muted, "Muted")], Choice::Change(Setting::Mute)),
            ("Sound card", ["Sound card", device], Choice::Change(Setting::Device)),
            ("Difficulty", ["Difficulty", &difficulty], Choice::Change(Setting::Difficulty)),
            ("Shake and flashes", ["Shake, flashes", shake], change_shake),
            ("Picture", ["Picture", monitor], Choice::Change(Setting::Monitor)),
            ("Export", ["Export", "Save to a file"], Choice::Export),
            ("Import", ["Import progress", "and settings"], Choice::Import),
        ];
        for ((name, words, choice), index) in switches.into_iter().chain(fullscreen).zip(0..) {
            page.switch(name, words, choice, cell(index));
        }

        let back = if self.0.is_some() { Choice::BackToPause } else { Choice::BackToTitle };
        page.red_key("BACK", back, cell(8));
        page.back = Some(back);
    }

    fn transition(choice: Choice) -> Transition {
        match choice {
            Choice::Change(_) | Choice::Fullscreen | Choice::Export | Choice::Import => {
                Transition::cut(Cue::MenuSelect)
            }
            Choice::Locked => Transition::cut(Cue::Denied),
            Choice::BackToPause => Transition::cut(Cue::Pause),
            Choice::BackToTitle => Transition::fade(Cue::MenuBack),
        }
    }

    fn perform(self, choice: Choice, Context { tick, visit, .. }: &mut Context) -> Next<Self> {
        match choice {
            Choice::Change(setting) => {
                visit.store(tick, &mut |save| setting.change(&mut save.settings));
                if setting == Setting::Difficulty {
                    visit.chosen_difficulty = Some(visit.save().settings.difficulty);
                }
            }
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
