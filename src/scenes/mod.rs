//! The game round the play: which screen is showing, and how one leads to the next.
//!
//! Each screen is a [`Scene`](scene::Scene) in a file of its own.

mod address;
mod arena;
mod attention;
mod challenge;
mod cleared;
mod daily;
mod demo;
mod dos;
mod ending;
mod fade;
mod film;
mod flow;
#[cfg(not(target_arch = "wasm32"))]
mod gallery;
mod game_over;
mod initials;
mod leaving;
mod levels;
mod notice;
mod opening;
mod options;
mod paused;
mod play;
mod playing;
mod records;
mod refusal;
mod restore;
mod run;
mod scene;
mod scene_state;
mod scorecard;
mod scores;
mod sharing;
mod shown;
mod snapshot;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod title;
mod visit;
mod watching;

use std::sync::Arc;

use vblank::{DroppedFile, Game, MenuFocus, Moment, Screen, Tick};

use crate::cast::{palette, unpack_ahead};
use crate::contest::{Entry, Venue};
use crate::link;
use crate::pictures::paint_ahead;
use crate::rules::{Difficulty, Level};
use crate::save::{Save, SaveStore};
use crate::view::cycle_palette;
use dos::Boot;
pub use film::film_best_catch;
#[cfg(not(target_arch = "wasm32"))]
pub use gallery::gallery;
use notice::Tone;
use play::Play;
use playing::Playing;
use restore::Restore;
use run::{Run, Stakes};
use scene::Scene;
use shown::{AnyScene, Shown};
pub use snapshot::{GhostSighting, Sighting, Snapshot};
use visit::Visit;
pub use visit::{PageRequest, Site};

const SECOND: u32 = crate::rules::TICKS_PER_SECOND as _;
/// How long a screen that interrupts play ignores a player who is still clicking at the herd.
const GRACE: u32 = SECOND / 2;

/// The whole game, for a [`vblank::Machine`] or a page to run.
///
/// ```
/// use star_rustler::StarRustler;
/// let mut machine = vblank::Machine::new(StarRustler::practice(1, 7).unwrap());
/// machine.click((100, 60));
/// machine.run(140);
/// assert_eq!(machine.game().snapshot().saucer, (100, 60).into());
/// ```
pub struct StarRustler {
    /// `None` only while it is being updated, which may replace it.
    scene: Option<Box<dyn AnyScene>>,
    visit: Visit,
}

impl Default for StarRustler {
    fn default() -> Self {
        Self::new()
    }
}

impl StarRustler {
    /// The game at its boot prompt. It reads its save on the first tick.
    pub fn new() -> Self {
        Self::showing(Boot)
    }

    /// The game as an address asks for it. A level whose address has no seed takes `seed`.
    pub fn at_address(address: &str, seed: u32) -> Self {
        address::scene(address, seed)
            .map_or_else(Self::new, |scene| Self { scene: Some(scene), visit: Visit::default() })
    }

    /// The game in play on a level from 1 to 24, on Normal. The run earns no stars and no high score.
    pub fn practice(level: u8, seed: u32) -> Option<Self> {
        Level::get(level)?;
        Some(Self::playing(Entry::new(Venue::Level(level), Difficulty::Normal, seed), Stakes::Practice))
    }

    /// The game in play on a level from the editor. Leaving it is a [`PageRequest::BackToEditor`].
    pub fn trial(level: Level, seed: u32) -> Self {
        Self::playing(Entry::new(Venue::Custom(Arc::new(level)), Difficulty::Normal, seed), Stakes::Trial)
    }

    /// The same game, on a page.
    pub fn with_site(mut self, site: Site) -> Self {
        self.visit.site = Some(site);
        self
    }

    fn playing(entry: Entry, stakes: Stakes) -> Self {
        Self::showing(Playing::new(Play::new(Run::new(entry, stakes))))
    }

    fn showing(scene: impl Scene) -> Self {
        Self { scene: Some(Shown::boxed(scene)), visit: Visit::default() }
    }

    fn scene(&self) -> &dyn AnyScene {
        self.scene.as_deref().expect("a scene is put back after each update")
    }

    /// Puts a scene in the place of whatever is showing. A run that this ends has been stored as it went.
    fn interrupt(&mut self, mut scene: Box<dyn AnyScene>, tick: &mut Tick) {
        self.visit.lower_music(tick, false);
        scene.enter(&mut self.visit, tick);
        self.scene = Some(scene);
    }

    /// Opens a file that was picked or dropped: a save, or a flight that was too long for a link.
    fn open_file(&mut self, file: &DroppedFile, tick: &mut Tick) {
        if let Some(text) = str::from_utf8(file.bytes()).ok().filter(|text| link::is_link(text)) {
            return self.interrupt(challenge::open_link(text), tick);
        }
        match Save::read(file.bytes()) {
            Ok(imported) if SaveStore::damaged_text(tick.storage()).is_some() => {
                self.scene = self.scene.take().map(|behind| Shown::boxed(Restore { behind, imported }));
                self.visit.notice = None;
            }
            Ok(imported) => self.visit.import(tick, &imported),
            Err(why) => self.visit.tell(Tone::Bad, format!("Cannot import that file, because {why}.")),
        }
    }
}

impl Game for StarRustler {
    fn start(&mut self, tick: &mut Tick) {
        let would_save = self.scene().name() == Boot::NAME
            || self.scene().play().is_some_and(|play| play.run.stakes.are_saved());
        if let Err(message) = self.visit.store.refresh(tick.storage())
            && would_save
        {
            self.visit.tell(Tone::Bad, message);
        }
        if let Some(scene) = self.scene.take() {
            self.interrupt(scene, tick);
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        self.visit.observe(tick);
        sharing::follow_up(&mut self.visit, tick);
        if self.scene().name() != Playing::NAME && tick.now().ticks().is_multiple_of(SECOND.into()) {
            self.visit.sync_save(tick);
        }
        if tick.host().address_changed()
            && let Some(scene) = address::scene(&format!("#{}", tick.host().fragment()), 0)
        {
            self.interrupt(scene, tick);
        }
        if let Some(file) = tick.file().cloned() {
            self.open_file(&file, tick);
        }
        self.scene = self.scene.take().map(|scene| scene.update(&mut self.visit, tick));
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.palette_mut().clone_from(palette());
        cycle_palette(screen.palette_mut(), (moment.millis() % (1 << 30)) as i32);
        self.scene().draw(screen, &self.visit, moment);
        if let Some(notice) = self.visit.notice.as_ref().filter(|_| self.scene().name() != Boot::NAME) {
            notice.layout().draw(screen, &MenuFocus::new());
        }
        self.visit.fade.apply(screen.palette_mut());
        match self.scene().name() {
            Playing::NAME => {}
            Boot::NAME => paint_ahead(),
            _ => {
                paint_ahead();
                unpack_ahead();
            }
        }
    }
}
