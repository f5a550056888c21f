//! Runs a game on a canvas in a browser, or in a window on the desktop.
//!
//! [`start`] is all that most programs need. [`run`] puts a game in part of a page and gives a [`Handle`].
//! Everything here also compiles natively, so that `cargo test` works on a game as it stands. With the `desktop`
//! feature, [`start`] opens a window there.
//!
//! The canvas is centred and enlarged in its parent element, so size and decorate the parent and leave the
//! canvas alone. A parent with no height is given the picture's shape; a canvas directly in `<body>` fills the
//! window. The canvas's `data-state` attribute is `running`, `stopped` or `failed`.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(all(feature = "desktop", not(target_arch = "wasm32")))]
mod desktop;
#[cfg(feature = "dev")]
pub(crate) mod dev;
#[cfg(any(target_arch = "wasm32", feature = "desktop", test))]
mod layout;
#[cfg(not(any(target_arch = "wasm32", feature = "desktop")))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
mod no_links;
#[cfg(any(target_arch = "wasm32", feature = "desktop", test))]
mod pads;
#[cfg(all(any(target_arch = "wasm32", feature = "desktop"), not(feature = "dev")))]
mod plain;

#[cfg(target_arch = "wasm32")]
use browser as platform;
#[cfg(target_arch = "wasm32")]
pub(crate) use browser::{Links, TouchPadLink};
#[cfg(all(feature = "desktop", not(target_arch = "wasm32")))]
use desktop as platform;
#[cfg(feature = "dev")]
use dev::Runner;
#[cfg(not(any(target_arch = "wasm32", feature = "desktop")))]
use native as platform;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use no_links::{Links, TouchPadLink};
#[cfg(all(any(target_arch = "wasm32", feature = "desktop"), not(feature = "dev")))]
use plain::Runner;

use crate::{Config, Error, Game, Machine};

/// Runs `game` at 320x200 for as long as the page or the window is open, as [`run_page`] does.
///
/// ```no_run
/// use vblank::{Game, Moment, Screen, Tick};
///
/// struct Blue;
/// impl Game for Blue {
///     fn update(&mut self, _: &mut Tick) {}
///     fn draw(&self, screen: &mut Screen, _: Moment) {
///         screen.fill_rect((0, 0, 320, 200), 1);
///     }
/// }
///
/// fn main() {
///     vblank::web::start(Blue);
/// }
/// ```
pub fn start(game: impl Game + 'static) {
    start_with_config(game, Config::new());
}

/// [`start`], with another size, rate or palette.
pub fn start_with_config(game: impl Game + 'static, config: Config) {
    #[cfg(target_arch = "wasm32")]
    let game = browser::NeverDropped::new(game);
    match run_page(Machine::with_config(game, config)) {
        Ok(handle) => handle.keep_running(),
        Err(error) => platform::report(error.cause()),
    }
}

/// Runs a game that has the page to itself, on the canvas `#screen`, which is made if there is none.
/// It hears the keys and the gamepad without being clicked first.
///
/// On the desktop, the window opens in [`Handle::keep_running`].
pub fn run_page<G: Game + 'static>(machine: Machine<G>) -> Result<Handle<G>, Error> {
    platform::Running::start(None, machine).map(Handle)
}

/// Runs a game on the canvas that a CSS `selector` finds. It hears the keys and the gamepad only while that
/// canvas has the focus, so a page can hold several games.
///
/// It fails if there is no such canvas, or a game is running on it already. A machine that was given no
/// storage gets the browser's local storage.
///
/// ```no_run
/// # fn embed(game: impl vblank::Game + 'static) -> Result<(), vblank::Error> {
/// use vblank::{Machine, web};
///
/// let handle = web::run("#demo", Machine::new(game))?;
/// let ticks = handle.with(|machine| machine.now().ticks());
/// drop(handle); // The game stops.
/// # Ok(()) }
/// ```
pub fn run<G: Game + 'static>(selector: &str, machine: Machine<G>) -> Result<Handle<G>, Error> {
    platform::Running::start(Some(selector), machine).map(Handle)
}

/// Sends the message and place of any panic to the browser's console, where there would otherwise be only
/// "unreachable". Starting a game does this in a debug build. Call it first thing to cover a release build too,
/// or the loading of your assets, for about 1 kB of download.
pub fn log_panics() {
    platform::log_panics();
}

/// A different number each time, to seed an [`Rng`](crate::Rng). In a native test it is always 0, so tests repeat.
pub fn random_seed() -> u64 {
    #[cfg(feature = "dev")]
    return dev::random_seed();
    #[cfg(not(feature = "dev"))]
    platform::random_seed()
}

/// A running game. Dropping the handle stops it, and removes its listeners and its frame request.
#[must_use = "the game stops when its handle is dropped"]
pub struct Handle<G>(platform::Running<G>);

impl<G> Handle<G> {
    /// Lends the machine, between two frames.
    ///
    /// # Panics
    /// If it is lent already, if the game itself calls this, or if the game has panicked.
    pub fn with<T>(&self, action: impl FnOnce(&mut Machine<G>) -> T) -> T {
        action(&mut self.0.machine().borrow_mut())
    }

    /// Gives up the handle, and leaves the game running until the page is closed. On the desktop, it returns when
    /// the window is closed.
    pub fn keep_running(self) {
        self.0.keep_running();
    }
}
