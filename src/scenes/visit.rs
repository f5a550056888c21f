//! What outlives a scene: the save, the notice on show, and what is known of the player and the page.

use vblank::{DisplayMode, SoundDevice, SoundSettings, Tick};

use super::attention::Attention;
use super::fade::Fade;
use super::notice::{Notice, Tone};
use crate::flight::Outbox;
use crate::rules::{Difficulty, Players};
use crate::save::{Device, Initials, Monitor, Save, SaveStore, Table};

const FILE_NAME: &str = "star-rustler.sav";

/// What the game asks of the page round it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageRequest {
    /// Show this text for the player to copy, since it could not be shared.
    ShowText(String),
    /// Save the best catch of this link's flight as a GIF.
    SaveGif(String),
    /// The level on trial was cleared, with this link. It is sent again when the link is signed.
    KeepProof(String),
    /// The trial of a level is over.
    BackToEditor,
}

/// The page round the game.
pub struct Site {
    /// The address of the game, to which links lead.
    pub home: String,
    /// Whether the editor and the GIF's encoder can be loaded. The game in one file has neither.
    pub has_tools: bool,
    /// Carries out a request.
    pub ask: Box<dyn Fn(PageRequest)>,
}

#[derive(Default)]
pub struct Visit {
    pub store: SaveStore,
    pub fade: Fade,
    pub notice: Option<Notice>,
    pub attention: Attention,
    /// There is none in a desktop window.
    pub site: Option<Site>,
    /// Stirred by the timing of the player's input; seeds each run.
    pub entropy: u32,
    /// Whether the page fills the display, if it is able to.
    pub fullscreen: Option<bool>,
    pub reduced_motion: bool,
    /// Whether the browser may throw the save away.
    pub save_may_vanish: bool,
    pub demos_shown: usize,
    /// The high-score table that was shown last.
    pub table: Table,
    /// How many will fly the next contest.
    pub players: Players,
    /// The difficulty that was picked during this visit. Practice takes no other.
    pub chosen_difficulty: Option<Difficulty>,
    /// Initials that were entered where nothing may be saved.
    pub unsaved_initials: Option<Initials>,
    pub outbox: Outbox,
    /// Whether the music is turned down, as in a pause.
    music_is_low: bool,
}

impl Visit {
    pub fn save(&self) -> &Save {
        self.store.save()
    }

    /// The initials that go on a link, and are offered for a score.
    pub fn initials(&self) -> Initials {
        self.unsaved_initials.unwrap_or(self.save().initials)
    }

    pub fn tell(&mut self, tone: Tone, message: impl Into<String>) {
        self.notice = Some(Notice::new(tone, message));
    }

    pub fn has_tools(&self) -> bool {
        self.site.as_ref().is_some_and(|site| site.has_tools)
    }

    pub fn ask_page(&self, request: PageRequest) {
        if let Some(site) = &self.site {
            (site.ask)(request);
        }
    }

    pub fn reduced_effects(&self) -> bool {
        self.reduced_motion || self.save().settings.reduced_effects
    }

    /// Notes what the page and the player are doing, whatever the scene.
    pub fn observe(&mut self, tick: &mut Tick) {
        self.attention.observe(tick);
        if self.attention.idle == 0 {
            let stir = tick.now().ticks() as u32 ^ (tick.input().pointer().x as u32) << 16;
            self.entropy = (self.entropy.rotate_left(7) ^ stir).wrapping_mul(0x9e37_79b1);
        }
        let host = tick.host();
        self.fullscreen = host.can_fullscreen().then_some(host.is_fullscreen());
        self.reduced_motion = host.reduced_motion();
        self.notice = self.notice.take().and_then(Notice::aged);
        if host.storage_may_vanish() && !self.save_may_vanish {
            self.save_may_vanish = true;
            self.tell(
                Tone::Bad,
                "This browser may forget your progress. Export, on the title, keeps it in a file.",
            );
        }
    }

    /// Takes in what other tabs have stored.
    pub fn sync_save(&mut self, tick: &mut Tick) {
        let settings = self.save().settings;
        _ = self.store.refresh(tick.storage());
        if settings != self.save().settings {
            self.apply_settings(tick);
        }
    }

    /// Merges an imported save into this one, and takes its settings.
    pub fn import(&mut self, tick: &mut Tick, imported: &Save) {
        self.tell(
            Tone::Good,
            "Imported. Its stars and scores have joined yours, and its settings have replaced yours.",
        );
        self.store(tick, &mut |save| {
            let ours = std::mem::replace(save, imported.clone());
            save.absorb(&ours);
        });
    }

    pub fn export(&mut self, tick: &mut Tick) {
        // Whatever storage says, the export holds what has been played here.
        _ = self.store.refresh(tick.storage());
        tick.host().save_file(FILE_NAME, self.save().to_string().into_bytes());
        self.tell(Tone::Good, format!("Exported as {FILE_NAME}."));
    }

    /// Changes the save, and tells the player if it could not be stored.
    pub fn store(&mut self, tick: &mut Tick, change: &mut dyn FnMut(&mut Save)) {
        if let Err(message) = self.store.change(tick.storage(), change) {
            self.tell(Tone::Bad, message);
        }
        self.apply_settings(tick);
    }

    pub fn lower_music(&mut self, tick: &mut Tick, music_is_low: bool) {
        self.music_is_low = music_is_low;
        self.apply_settings(tick);
    }

    pub fn apply_settings(&self, tick: &mut Tick) {
        let settings = self.save().settings;
        let sound = SoundSettings::default()
            .music(settings.music * if self.music_is_low { 4 } else { 10 })
            .effects(settings.effects * 10)
            .muted(settings.muted)
            .device(match settings.device {
                Device::AdLib => SoundDevice::AdLib,
                Device::Speaker => SoundDevice::Speaker,
            });
        tick.sounds().configure(sound);
        tick.host().set_display_mode(match settings.monitor {
            Monitor::Sharp => DisplayMode::Sharp,
            Monitor::FourByThree => DisplayMode::Monitor,
            Monitor::Scanlines => DisplayMode::Scanlines,
        });
    }
}
