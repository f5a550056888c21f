//! What outlives a scene: the save, the notice on show, and what is known of the player and the page.

use vblank::{DisplayMode, SoundDevice, SoundSettings, Tick, Vec2};

use super::SECOND;
use super::fade::Fade;
use crate::save::{Keeper, Save, Table};

const FILE_NAME: &str = "star-rustler.sav";

#[derive(Default)]
pub struct Visit {
    pub keeper: Keeper,
    pub fade: Fade,
    /// A message over any scene, and the ticks it has left.
    pub notice: Option<(String, u32)>,
    /// Ticks since the player last did anything in this scene.
    pub idle: u32,
    /// Stirred by the timing of the player's input; seeds each run.
    pub entropy: u32,
    /// The window has lost the focus, and nothing has been pressed since.
    pub away: bool,
    /// Whether the page fills the display, if it is able to.
    pub fullscreen: Option<bool>,
    pub reduced_motion: bool,
    pub demos_shown: usize,
    /// The high-score table that was shown last.
    pub table: Table,
    /// Whether the music is turned down, as in a pause.
    pub hushed: bool,
}

impl Visit {
    pub fn save(&self) -> &Save {
        self.keeper.save()
    }

    pub fn tell(&mut self, message: String) {
        self.notice = Some((message, 6 * SECOND));
    }

    pub fn reduced_effects(&self) -> bool {
        self.reduced_motion || self.save().settings.reduced_effects
    }

    /// Notes what the page and the player are doing, whatever the scene.
    pub fn observe(&mut self, tick: &mut Tick) {
        let (input, host) = (tick.input(), tick.host());
        self.fullscreen = host.can_fullscreen().then_some(host.is_fullscreen());
        self.reduced_motion = host.reduced_motion();
        self.away = input.focus_lost() || (self.away && !input.any_pressed());
        self.idle = self.idle.saturating_add(1);
        if input.any_pressed() || input.pointer_moved() || input.direction() != Vec2::ZERO {
            let stir = tick.now().ticks() as u32 ^ (input.pointer().x as u32) << 16;
            self.entropy = (self.entropy.rotate_left(7) ^ stir).wrapping_mul(0x9e37_79b1);
            self.idle = 0;
        }
        self.notice = self.notice.take().filter(|notice| notice.1 > 0).map(|(text, left)| (text, left - 1));
    }

    /// Takes in what other tabs have stored.
    pub fn sync_save(&mut self, tick: &mut Tick) {
        let settings = self.save().settings;
        _ = self.keeper.refresh(tick.storage());
        if settings != self.save().settings {
            self.apply_settings(tick);
        }
    }

    pub fn import(&mut self, tick: &mut Tick) {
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

    pub fn export(&mut self, tick: &mut Tick) {
        // Whatever storage says, the export holds what has been played here.
        _ = self.keeper.refresh(tick.storage());
        tick.host().save_file(FILE_NAME, self.save().to_string().into_bytes());
        self.tell(format!("Exported as {FILE_NAME}."));
    }

    /// Changes the save, and tells the player if it could not be stored.
    pub fn store(&mut self, tick: &mut Tick, change: &mut dyn FnMut(&mut Save)) {
        if let Err(message) = self.keeper.change(tick.storage(), change) {
            self.tell(message);
        }
        self.apply_settings(tick);
    }

    pub fn hush(&mut self, tick: &mut Tick, hushed: bool) {
        self.hushed = hushed;
        self.apply_settings(tick);
    }

    pub fn apply_settings(&self, tick: &mut Tick) {
        let settings = self.save().settings;
        let sound = SoundSettings::default()
            .music(settings.music * if self.hushed { 4 } else { 10 })
            .effects(settings.effects * 10)
            .muted(settings.muted)
            .device(if settings.speaker { SoundDevice::Speaker } else { SoundDevice::AdLib });
        tick.sounds().configure(sound);
        tick.host().set_display_mode(
            [DisplayMode::Sharp, DisplayMode::Monitor, DisplayMode::Scanlines][usize::from(settings.monitor)],
        );
    }
}
