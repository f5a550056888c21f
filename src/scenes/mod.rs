//! The game round the play: which screen is showing, and how one leads to the next.
//!
//! Every tick, the scene describes itself as a page (`page`). The player's input or the scene's own clock
//! picks an `Action`, which is carried out at once, or once the palette has faded to black.

mod actions;
mod dos;
#[cfg(not(target_arch = "wasm32"))]
mod gallery;
mod levels;
mod options;
mod play;
mod records;
mod results;
mod scores;
mod snapshot;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod title;

use vblank::{Game, Input, Key, Moment, Pad, Point, Rgb, Screen, Tick};

use crate::audio::{self, Cue};
use crate::cast::{palette, ramps};
use crate::pictures::{self, Picture};
use crate::rules::{Course, Difficulty, Level, Outcome, World};
use crate::save::{Initials, Keeper, Table};
use crate::ui::{Menu, Page, Plate, Style, dim};
use crate::view::PAUSE_BUTTON;
use actions::Action;
#[cfg(not(target_arch = "wasm32"))]
pub use gallery::gallery;
use play::{Play, Run};
pub use snapshot::{Sighting, Snapshot};

const SECOND: u32 = crate::rules::TICKS_PER_SECOND as _;
/// Ticks from full colour to black.
const FADE: u8 = 11;
/// How long a screen that interrupts play ignores a player who is still clicking at the herd.
const GRACE: u32 = SECOND / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scene {
    Boot,
    Title,
    Demo,
    Levels,
    Opening,
    Playing,
    Paused,
    Options,
    Cleared,
    GameOver,
    Initials,
    Scores,
    Ending,
    Farewell,
}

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
    scene: Scene,
    /// Ticks since the scene opened, and since the player last did anything in it.
    age: u32,
    idle: u32,
    menu: Menu,
    /// What to do when the fade has reached black.
    leaving: Option<Action>,
    darkness: u8,
    /// The run in progress or just ended, or the demo.
    play: Option<Play>,
    demos_shown: usize,
    keeper: Keeper,
    /// A message over any scene, and the ticks it has left.
    notice: Option<(String, u32)>,
    table: Table,
    /// The initials being entered, and how many have been.
    signature: (Initials, usize),
    /// Stirred by the timing of the player's input; seeds each run.
    entropy: u32,
    /// The window has lost the focus, and nothing has been pressed since.
    away: bool,
    /// Whether the page fills the display, if it is able to.
    fullscreen: Option<bool>,
    reduced_motion: bool,
}

impl Default for StarRustler {
    fn default() -> Self {
        Self::new()
    }
}

impl StarRustler {
    /// The game at its boot prompt. It reads its save on the first tick.
    pub fn new() -> Self {
        Self {
            scene: Scene::Boot,
            age: 0,
            idle: 0,
            menu: Menu::default(),
            leaving: None,
            darkness: 0,
            play: None,
            demos_shown: 0,
            keeper: Keeper::default(),
            notice: None,
            table: Table::Campaign,
            signature: (*b"---", 0),
            entropy: 0,
            away: false,
            fullscreen: None,
            reduced_motion: false,
        }
    }

    /// The game in play on a level from 1 to 24, on Normal. The run earns no stars and no high score.
    pub fn practice(level: u8, seed: u32) -> Option<Self> {
        Level::get(level)?;
        let run = Run { practice: true, ..Run::new(Course::Level(level), Difficulty::Normal, seed) };
        Some(Self { scene: Scene::Playing, play: Some(Play::new(run)), ..Self::new() })
    }

    fn page(&self) -> Page<Action> {
        let mut page = Page::new();
        match (self.scene, &self.play) {
            (Scene::Title, _) => title::menu(&mut page, self.keeper.save(), self.menu.focus),
            (Scene::Demo, _) => title::demo(&mut page, self.age),
            (Scene::Levels, _) => levels::page(&mut page, self.keeper.save(), self.menu.focus),
            (Scene::Options, _) => self.options(&mut page),
            (Scene::Initials, _) => self.initials(&mut page),
            (Scene::Scores, _) => self.scores(&mut page),
            (Scene::Opening, Some(play)) => title::opening(&mut page, play.round.level().world),
            (Scene::Playing, Some(play)) => play.banner(&mut page),
            (Scene::Paused, Some(play)) => results::paused(&mut page, play),
            (Scene::Cleared, Some(play)) => results::cleared(&mut page, play, self.age),
            (Scene::GameOver, Some(play)) => results::game_over(&mut page, play, self.place()),
            (Scene::Ending, Some(play)) => title::ending(&mut page, play.round.status().score, self.age),
            _ => {}
        }
        page
    }

    fn notice_page(&self) -> Page<Action> {
        let mut page = Page::new();
        if let Some((text, _)) = self.notice.as_ref().filter(|_| self.scene != Scene::Boot) {
            page.plate(Plate::RedKey, [0, 0, 320, 28]);
            page.centred(Style::Plain, text, [6, 2, 308, 24]);
        }
        page
    }

    fn tell(&mut self, message: String) {
        self.notice = Some((message, 6 * SECOND));
    }

    fn reduced_effects(&self) -> bool {
        self.reduced_motion || self.keeper.save().settings.reduced_effects
    }

    fn is_deaf(&self) -> bool {
        matches!(self.scene, Scene::Cleared | Scene::GameOver | Scene::Ending) && self.age < GRACE
    }

    /// Notes what the page and the player are doing, whatever the scene.
    fn observe(&mut self, tick: &mut Tick) {
        let (input, host) = (tick.input(), tick.host());
        self.fullscreen = host.can_fullscreen().then_some(host.is_fullscreen());
        self.reduced_motion = host.reduced_motion();
        self.away = input.focus_lost() || (self.away && !input.any_pressed());
        self.age = self.age.saturating_add(1);
        self.idle = self.idle.saturating_add(1);
        if input.any_pressed() || input.pointer_moved() || input.direction() != vblank::Vec2::ZERO {
            let stir = tick.now().ticks() as u32 ^ (input.pointer().x as u32) << 16;
            self.entropy = (self.entropy.rotate_left(7) ^ stir).wrapping_mul(0x9e37_79b1);
            self.idle = 0;
        }
        self.notice = self.notice.take().filter(|notice| notice.1 > 0).map(|(text, left)| (text, left - 1));
    }

    /// Runs the scene for a tick, and returns what it or the player wants next.
    fn choose(&mut self, tick: &mut Tick) -> Option<Action> {
        let input = tick.input();
        let (pressed, age) = (input.any_pressed(), self.age);
        let reduced = self.reduced_effects();
        if let Some(play) = &mut self.play {
            play.field.set_reduced_effects(reduced);
        }
        match self.scene {
            Scene::Boot => {
                dos::type_aloud(tick.sounds(), age);
                (pressed || age >= dos::BOOT_TICKS).then_some(Action::Cut(Scene::Title))
            }
            Scene::Farewell => (pressed && age > GRACE).then_some(Action::Cut(Scene::Boot)),
            Scene::Opening => {
                ((pressed && age > GRACE / 2) || age > 3 * SECOND).then_some(Action::FadeTo(Scene::Playing))
            }
            Scene::Demo => {
                let over = self.play.as_mut()?.demonstrate() || age > 25 * SECOND;
                let ranked = !self.keeper.save().table(self.table).is_empty();
                let next = if over && ranked { Scene::Scores } else { Scene::Title };
                (pressed || over).then_some(Action::FadeTo(next))
            }
            Scene::Playing => self.fly(tick),
            Scene::Title if self.idle > 12 * SECOND => Some(Action::FadeTo(Scene::Demo)),
            Scene::Scores if self.play.is_none() && self.idle > 15 * SECOND => {
                Some(Action::FadeTo(Scene::Title))
            }
            Scene::Cleared | Scene::GameOver => {
                let play = self.play.as_mut()?;
                play.field.idle();
                results::tally_aloud(tick.sounds(), play, age);
                self.work_menu(tick)
            }
            Scene::Paused if input.pressed(Key::P) => Some(Action::Cut(Scene::Playing)),
            _ => self.work_menu(tick),
        }
    }

    fn fly(&mut self, tick: &mut Tick) -> Option<Action> {
        let play = self.play.as_mut()?;
        let running = play.round.outcome().is_none();
        if running && (self.away || asks_for_pause(&tick.input())) {
            return Some(Action::Cut(Scene::Paused));
        }
        let finished = play.update(tick);
        let outcome = play.round.outcome()?;
        if running {
            self.record(tick);
        }
        finished.then_some(Action::Cut(if outcome == Outcome::GameOver {
            Scene::GameOver
        } else {
            Scene::Cleared
        }))
    }

    fn work_menu(&mut self, tick: &mut Tick) -> Option<Action> {
        if self.is_deaf() {
            return None;
        }
        let (input, page, focus) = (tick.input(), self.page(), self.menu.focus);
        let typing = self.scene == Scene::Initials;
        let chosen = self.menu.update(&page, &input, typing);
        if self.menu.focus != focus {
            audio::cue(tick.sounds(), Cue::MenuMove);
        }
        // A newcomer who clicks anywhere on the title means to play.
        let missed =
            input.click().is_some_and(|at| !page.buttons.iter().any(|button| button.area.contains(at)));
        let eager = missed && self.scene == Scene::Title && self.keeper.save().stars() == 0;
        chosen
            .or(scores::typed(&input).filter(|_| typing))
            .or(eager.then_some(Action::Start(Course::Level(1))))
    }

    /// Draws whatever lies behind the page.
    fn backdrop(&self, screen: &mut Screen, moment: Moment) {
        let age = u64::from(self.age) * 1000 / u64::from(SECOND);
        let millis = if self.reduced_effects() { 0 } else { moment.millis() };
        let world = self.play.as_ref().map_or(World::Farm, |play| play.round.level().world);
        match (self.scene, &self.play) {
            (Scene::Boot, _) => dos::boot(screen, self.age),
            (Scene::Farewell, _) => dos::farewell(screen, self.keeper.save(), self.age),
            (Scene::Title, _) => {
                pictures::title(screen, age + if self.reduced_effects() { 900 } else { 0 }, millis)
            }
            (Scene::Levels, _) => levels::backdrop(screen),
            (Scene::Opening, _) => pictures::opening(screen, world, age, self.reduced_effects()),
            (Scene::Ending, _) => pictures::ending(screen, age),
            (Scene::Initials | Scene::Scores, Some(_)) => {
                Picture::of(world).draw(screen, Point::ZERO, millis)
            }
            (_, None) => Picture::Title.draw(screen, Point::ZERO, millis),
            (scene, Some(play)) => {
                play.field.draw(&play.round, screen, moment);
                if !matches!(scene, Scene::Playing | Scene::Demo) {
                    dim(screen, (0, 0, 320, 200).into());
                }
            }
        }
    }
}

fn asks_for_pause(input: &Input) -> bool {
    input.pressed(Key::Escape)
        || input.pressed(Key::P)
        || input.pressed(Pad::Start)
        || input.click().is_some_and(|at| PAUSE_BUTTON.contains(at))
}

impl Game for StarRustler {
    fn start(&mut self, tick: &mut Tick) {
        self.load_save(tick);
        self.strike_up(tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.observe(tick);
        self.tend_save(tick);
        let action = match self.leaving {
            Some(_) if self.darkness < FADE => return self.darkness += 1,
            Some(_) => self.leaving.take(),
            None => {
                self.darkness = self.darkness.saturating_sub(1);
                let chosen = self.choose(tick);
                if let Some(cue) = chosen.filter(|_| self.idle < SECOND).and_then(Action::cue) {
                    audio::cue(tick.sounds(), cue);
                }
                // A dip to black is itself a flash, so reduced effects cut instead.
                self.leaving = chosen.filter(|action| action.fades() && !self.reduced_effects());
                chosen.filter(|_| self.leaving.is_none())
            }
        };
        if let Some(action) = action {
            self.perform(action, tick);
        }
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        screen.palette_mut().clone_from(palette());
        for ramp in ramps::CYCLING {
            screen.palette_mut().cycle(ramp.range(), (moment.ticks() / 7 % 8) as i32);
        }
        self.backdrop(screen, moment);
        self.page().draw(screen, &self.menu);
        self.notice_page().draw(screen, &self.menu);
        screen.palette_mut().fade_to(Rgb::BLACK, (u32::from(self.darkness) * 255 / u32::from(FADE)) as u8);
    }
}
