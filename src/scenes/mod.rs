//! The game round the play: which screen is showing, and how one leads to the next.
//!
//! Each screen is a [`Scene`](scene::Scene) in a file of its own.

mod cleared;
mod demo;
mod dos;
mod ending;
mod fade;
#[cfg(not(target_arch = "wasm32"))]
mod gallery;
mod game_over;
mod initials;
mod levels;
mod opening;
mod options;
mod paused;
mod play;
mod playing;
mod scene;
mod scores;
mod shown;
mod snapshot;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod title;
mod visit;

use vblank::{Game, Moment, Screen, Tick};

use crate::cast::{palette, ramps};
use crate::rules::{Course, Difficulty, Level};
use crate::ui::{Menu, Page, Plate, Style};
use dos::Boot;
#[cfg(not(target_arch = "wasm32"))]
pub use gallery::gallery;
use play::{Play, Run};
use playing::Playing;
use scene::Scene;
use shown::{AnyScene, Shown};
pub use snapshot::{Sighting, Snapshot};
use visit::Visit;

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

    /// The game in play on a level from 1 to 24, on Normal. The run earns no stars and no high score.
    pub fn practice(level: u8, seed: u32) -> Option<Self> {
        Level::get(level)?;
        let run = Run { practice: true, ..Run::new(Course::Level(level), Difficulty::Normal, seed) };
        Some(Self::showing(Playing(Play::new(run))))
    }

    fn showing(scene: impl Scene) -> Self {
        Self { scene: Some(Shown::boxed(scene)), visit: Visit::default() }
    }

    fn scene(&self) -> &dyn AnyScene {
        self.scene.as_deref().expect("a scene is put back after each update")
    }

    fn notice_page(&self) -> Page<()> {
        let mut page = Page::new();
        if let Some((text, _)) = self.visit.notice.as_ref().filter(|_| self.scene().name() != Boot::NAME) {
            page.plate(Plate::RedKey, [0, 0, 320, 28]);
            page.centred(Style::Plain, text, [6, 2, 308, 24]);
        }
        page
    }
}

impl Game for StarRustler {
    fn start(&mut self, tick: &mut Tick) {
        if let Err(message) = self.visit.keeper.refresh(tick.storage())
            && self.scene().play().is_none()
        {
            self.visit.tell(message);
        }
        self.visit.apply_settings(tick);
        if let Some(scene) = &mut self.scene {
            scene.enter(&mut self.visit, tick);
        }
    }

    fn update(&mut self, tick: &mut Tick) {
        self.visit.observe(tick);
        if self.scene().name() != Playing::NAME && tick.now().ticks().is_multiple_of(SECOND.into()) {
            self.visit.sync_save(tick);
        }
        self.visit.import(tick);
        self.scene = self.scene.take().map(|scene| scene.update(&mut self.visit, tick));
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.palette_mut().clone_from(palette());
        for ramp in ramps::CYCLING {
            screen.palette_mut().cycle(ramp.range(), (moment.ticks() / 7 % 8) as i32);
        }
        self.scene().draw(screen, &self.visit, moment);
        self.notice_page().draw(screen, &Menu::default());
        self.visit.fade.apply(screen.palette_mut());
    }
}
