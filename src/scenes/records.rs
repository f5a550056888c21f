//! Where the scenes meet the save: recording runs, applying settings, export and import.

use vblank::{DisplayMode, SoundDevice, SoundSettings, Tick};

use super::{SECOND, Scene, StarRustler};
use crate::rules::Outcome;
use crate::save::{Record, Save, Score};

const FILE_NAME: &str = "star-rustler.sav";

impl StarRustler {
    pub(super) fn load_save(&mut self, tick: &mut Tick) {
        if let Err(message) = self.keeper.refresh(tick.storage())
            && self.play.is_none()
        {
            self.tell(message);
        }
        self.apply_settings(tick);
    }

    /// Watches for other tabs' changes, and imports any file given.
    pub(super) fn tend_save(&mut self, tick: &mut Tick) {
        if self.scene != Scene::Playing && tick.now().ticks().is_multiple_of(SECOND.into()) {
            let settings = self.keeper.save().settings;
            _ = self.keeper.refresh(tick.storage());
            if settings != self.keeper.save().settings {
                self.apply_settings(tick);
            }
        }
        match tick.file().map(|file| Save::read(file.bytes())) {
            Some(Ok(imported)) => {
                self.tell("Imported. Its stars and scores have joined yours.".into());
                self.store(tick, &mut |save| {
                    let ours = std::mem::replace(save, imported.clone());
                    save.absorb(&ours);
                });
            }
            Some(Err(why)) => self.tell(format!("Cannot import that file, because {why}.")),
            None => {}
        }
    }

    pub(super) fn export(&mut self, tick: &mut Tick) {
        // Whatever storage says, the export holds what has been played here.
        _ = self.keeper.refresh(tick.storage());
        tick.host().save_file(FILE_NAME, self.keeper.save().to_string().into_bytes());
        self.tell(format!("Exported as {FILE_NAME}."));
    }

    /// Changes the save, and tells the player if it could not be stored.
    pub(super) fn store(&mut self, tick: &mut Tick, change: &mut dyn FnMut(&mut Save)) {
        if let Err(message) = self.keeper.change(tick.storage(), change) {
            self.tell(message);
        }
        self.apply_settings(tick);
    }

    pub(super) fn apply_settings(&self, tick: &mut Tick) {
        let settings = self.keeper.save().settings;
        let sound = SoundSettings::default()
            .music(settings.music * if self.scene == Scene::Paused { 4 } else { 10 })
            .effects(settings.effects * 10)
            .muted(settings.muted)
            .device(if settings.speaker { SoundDevice::Speaker } else { SoundDevice::AdLib });
        tick.sounds().configure(sound);
        tick.host().set_display_mode(
            [DisplayMode::Sharp, DisplayMode::Monitor, DisplayMode::Scanlines][usize::from(settings.monitor)],
        );
    }

    /// Saves the run's score and stars as they stand, so that closing the tab at any later time loses nothing.
    pub(super) fn record(&mut self, tick: &mut Tick) {
        let Some(play) = self.play.as_ref().filter(|play| !play.run.practice) else { return };
        let (mut run, points, reached) = (play.run, play.round.status().score, play.reached());
        let (level, outcome, entropy) = (play.round.level().number, play.round.outcome(), self.entropy);
        self.store(tick, &mut |save| {
            if let Some(Outcome::Cleared(results)) = outcome {
                let stars = [results.stars.cleared, results.stars.under_par, results.stars.big_catch];
                save.improve(level, Record { stars, points: results.points });
            }
            let table = run.table();
            let unused =
                || (0..).map(|n| entropy.wrapping_add(n)).find(|&id| save.place(table, id).is_none());
            run.id = run.id.or_else(unused).filter(|_| points > 0 || run.id.is_some());
            if let Some(id) = run.id {
                save.post(
                    table,
                    Score { run: id, initials: save.initials, points, reached, difficulty: run.difficulty },
                );
            }
        });
        self.play.iter_mut().for_each(|play| play.run = run);
    }

    /// The run's row in its high-score table, if it has one.
    pub(super) fn place(&self) -> Option<usize> {
        let run = self.play.as_ref()?.run;
        self.keeper.save().place(run.table(), run.id?)
    }

    pub(super) fn sign(&mut self, tick: &mut Tick) {
        let (table, initials) = (self.table, self.signature.0);
        if let Some(id) = self.play.as_ref().and_then(|play| play.run.id) {
            self.store(tick, &mut |save| save.sign(table, id, initials));
        }
    }
}
