//! Everything that a button or a scene's clock can ask for, and what opening each scene involves.

use vblank::Tick;

use super::options::Setting;
use super::play::{Play, Run};
use super::{FADE, Scene, StarRustler};
use crate::audio::{self, Cue, Music};
use crate::rules::{Course, LEVELS};
use crate::save::Table;
use crate::ui::Menu;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Cut(Scene),
    FadeTo(Scene),
    /// Begins a new run.
    Start(Course),
    Next,
    Retry,
    /// Ends the run, by way of the initials if it made the table.
    Leave,
    Locked,
    Change(Setting),
    Fullscreen,
    Export,
    Import,
    Show(Table),
    Type(u8),
    Erase,
    Sign,
}

impl Action {
    pub fn fades(self) -> bool {
        matches!(self, Self::FadeTo(_) | Self::Start(_) | Self::Next | Self::Retry | Self::Leave)
    }

    pub fn cue(self) -> Option<Cue> {
        Some(match self {
            Self::Cut(Scene::Title | Scene::Cleared | Scene::GameOver | Scene::Boot) => return None,
            Self::Cut(Scene::Paused) => Cue::Pause,
            Self::Cut(Scene::Playing) => Cue::Resume,
            Self::FadeTo(Scene::Farewell) => Cue::Quit,
            Self::FadeTo(Scene::Title) | Self::Leave | Self::Erase => Cue::MenuBack,
            Self::Start(_) | Self::Next | Self::Retry => Cue::Start,
            Self::Locked => Cue::Denied,
            Self::Type(_) => Cue::Type,
            _ => Cue::MenuSelect,
        })
    }
}

impl StarRustler {
    pub(super) fn perform(&mut self, action: Action, tick: &mut Tick) {
        match action {
            Action::Cut(scene) | Action::FadeTo(scene) => self.open(scene, tick),
            Action::Start(course) => {
                self.launch(
                    Run::new(course, self.keeper.save().settings.difficulty, self.entropy),
                    true,
                    tick,
                );
            }
            Action::Next => match self.play.as_ref().map(Play::next) {
                Some(Some(run)) => self.launch(run, true, tick),
                _ => self.open(Scene::Ending, tick),
            },
            Action::Retry => {
                self.record(tick);
                if let Some(run) = self.play.as_ref().map(Play::again) {
                    self.launch(run, false, tick);
                }
            }
            Action::Leave => {
                self.record(tick);
                self.open(if self.place().is_some() { Scene::Initials } else { Scene::Title }, tick);
            }
            Action::Locked => {}
            Action::Change(setting) => self.store(tick, &mut |save| setting.change(&mut save.settings)),
            Action::Fullscreen => tick.host().set_fullscreen(self.fullscreen == Some(false)),
            Action::Export => self.export(tick),
            Action::Import => tick.host().pick_file(),
            Action::Show(table) => self.table = table,
            Action::Type(initial) => {
                self.type_initial(initial, tick.input().typed().is_some_and(|typed| typed != ' '))
            }
            Action::Erase => self.erase_initial(),
            Action::Sign => {
                self.sign(tick);
                self.open(Scene::Scores, tick);
            }
        }
    }

    fn launch(&mut self, run: Run, introduce: bool, tick: &mut Tick) {
        let new_world = introduce && matches!(run.course, Course::Level(level) if level % (LEVELS / 4) == 1);
        self.play = Some(Play::after(self.play.take(), run));
        self.open(if new_world { Scene::Opening } else { Scene::Playing }, tick);
    }

    fn open(&mut self, scene: Scene, tick: &mut Tick) {
        let from = std::mem::replace(&mut self.scene, scene);
        (self.age, self.idle, self.menu) = (0, 0, Menu::default());
        match scene {
            Scene::Title | Scene::Scores if from == Scene::Demo => self.play = None,
            Scene::Title if from == Scene::Boot => self.darkness = FADE,
            Scene::Title => self.play = None,
            Scene::Demo => {
                self.play = Some(Play::demo(self.demos_shown));
                self.demos_shown += 1;
            }
            Scene::Levels => self.menu.focus = usize::from(self.keeper.save().frontier()) - 1,
            Scene::Initials => self.open_initials(),
            Scene::Paused => self.play.iter_mut().for_each(Play::pause),
            _ => {}
        }
        self.apply_settings(tick);
        self.strike_up(tick);
    }

    /// Starts the scene's music.
    pub(super) fn strike_up(&self, tick: &mut Tick) {
        let music = match (self.scene, &self.play) {
            (Scene::Boot | Scene::Farewell, _) => return audio::fade_out(tick.sounds()),
            (Scene::Opening | Scene::Playing, Some(play)) => play.music(),
            (Scene::Cleared, Some(play)) if play.round.level().is_boss() => Music::WorldClear,
            (Scene::Cleared, _) => Music::LevelClear,
            (Scene::GameOver, _) => Music::GameOver,
            (Scene::Initials, _) => Music::HighScore,
            (Scene::Ending, _) => Music::Ending,
            (Scene::Paused | Scene::Options, _) => return,
            _ => Music::Title,
        };
        audio::music(tick.sounds(), music);
        match self.scene {
            Scene::Title => audio::cue(tick.sounds(), Cue::Logo),
            Scene::Opening => audio::cue(tick.sounds(), Cue::WorldOpens),
            _ => {}
        }
    }
}
