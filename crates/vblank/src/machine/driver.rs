//! The machine itself.

use super::clock::Clock;
use super::queue::EventQueue;
use super::{Config, Control, DroppedFile, Event, Game, Host, Input, Mouse, Storage, Tick};
use crate::web::Links;
use crate::{Moment, Point, Screen, Sounds};

/// Runs a [`Game`], with or without a browser.
///
/// A display calls [`advance`](Self::advance) with its timestamps. A test calls [`step`](Self::step) or
/// [`run`](Self::run), and draws only the frames it wants to see.
///
/// ```
/// use vblank::{Game, Machine, Moment, Point, Screen, Tick};
///
/// struct Dot(Point);
/// impl Game for Dot {
///     fn update(&mut self, tick: &mut Tick) {
///         self.0 = tick.input().click().unwrap_or(self.0);
///     }
///     fn draw(&self, screen: &mut Screen, _: Moment) {
///         screen.fill_rect((self.0.x, self.0.y, 2, 2), 14);
///     }
/// }
///
/// let mut machine = Machine::new(Dot(Point::ZERO));
/// machine.click((40, 30));
/// machine.step();
/// assert_eq!(machine.draw().get((40, 30)), Some(14));
/// ```
pub struct Machine<G> {
    game: G,
    config: Config,
    ticks: u64,
    clock: Clock,
    events: EventQueue,
    screen: Screen,
    pub(crate) storage: Option<Box<dyn Storage>>,
    pub(crate) sounds: Sounds,
    pub(crate) host: Host,
    pub(crate) links: Links,
    #[cfg(feature = "dev")]
    pub(crate) watcher: Option<Watcher>,
}

/// Is shown all that a tick will see, just before the game is.
#[cfg(feature = "dev")]
type Watcher = Box<dyn FnMut(&Input, Option<&DroppedFile>, &Host)>;

impl<G: Game> Machine<G> {
    /// A mode 13h machine: 320x200, 70 ticks a second, the VGA palette.
    pub fn new(game: G) -> Self {
        Self::with_config(game, Config::new())
    }

    /// A machine with another size, rate or palette.
    pub fn with_config(game: G, config: Config) -> Self {
        Self {
            game,
            screen: Screen::blank(config.size),
            config,
            ticks: 0,
            clock: Clock::default(),
            events: EventQueue::default(),
            storage: None,
            sounds: Sounds::default(),
            host: Host::default(),
            links: Links::default(),
            #[cfg(feature = "dev")]
            watcher: None,
        }
    }

    /// Replaces the store, which starts as an empty [`MemoryStorage`](crate::MemoryStorage).
    #[must_use]
    pub fn with_storage(mut self, storage: impl Storage + 'static) -> Self {
        self.storage = Some(Box::new(storage));
        self
    }

    /// Queues an event for the next tick.
    pub fn send(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Queues a move of the pointer.
    pub fn point_at(&mut self, at: impl Into<Point>) {
        self.send(Event::Pointer(at.into()));
    }

    /// Queues a click: the pointer moves to `at`, and its main button goes down and up.
    pub fn click(&mut self, at: impl Into<Point>) {
        self.point_at(at);
        self.press_once(Mouse::Left);
    }

    /// Queues a press and a release.
    pub fn press_once(&mut self, control: impl Into<Control>) {
        let control = control.into();
        self.press(control);
        self.release(control);
    }

    /// Queues a press. The control is held until it is released.
    pub fn press(&mut self, control: impl Into<Control>) {
        self.send(Event::Down(control.into()));
    }

    /// Queues a release.
    pub fn release(&mut self, control: impl Into<Control>) {
        self.send(Event::Up(control.into()));
    }

    /// Queues a finger going down at `at`, or moving there if the finger with this `id` is down already.
    pub fn touch(&mut self, id: u32, at: impl Into<Point>) {
        self.send(Event::Finger { id, at: at.into() });
    }

    /// Queues the lifting of a finger.
    pub fn lift(&mut self, id: u32) {
        self.send(Event::FingerUp(id));
    }

    /// Runs the ticks that are due by a display's timestamp, then draws the frame for that moment.
    ///
    /// The first call only starts the clock. A gap over 100 ms counts as 100 ms.
    pub fn advance(&mut self, timestamp_millis: f64) -> &Screen {
        let due = self.clock.advance(timestamp_millis, self.config.rate);
        self.run(due);
        self.draw_at(self.now().with_blend(self.clock.fraction()))
    }

    /// Runs one tick, and draws nothing.
    pub fn step(&mut self) {
        self.run(1);
    }

    /// Runs so many ticks, and draws nothing.
    pub fn run(&mut self, ticks: u32) {
        self.sounds.clear();
        for _ in 0..ticks {
            let (input, file) = self.events.take(self.config.size.into());
            self.run_tick(input, file);
        }
    }

    /// Runs the next tick now and not when it is due, if it has not been run already.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn step_early(&mut self) {
        let ticks = self.clock.borrow_tick().into();
        self.run(ticks);
    }

    /// Goes on from ticks that did not come through the queue, the last of which had this input.
    #[cfg(feature = "dev")]
    pub(crate) fn resume_from(&mut self, input: Input) {
        self.events = EventQueue::letting_go(input);
    }

    /// Makes the next timestamp start the clock again.
    #[cfg(feature = "dev")]
    pub(crate) fn stop_clock(&mut self) {
        self.clock = Clock::default();
    }

    pub(crate) fn run_tick(&mut self, input: Input, file: Option<DroppedFile>) {
        #[cfg(feature = "dev")]
        if let Some(watcher) = &mut self.watcher {
            watcher(&input, file.as_ref(), &self.host);
        }
        self.ticks += 1;
        let now = self.now();
        self.host.begin_tick(self.ticks == 1);
        let mut tick = Tick {
            now,
            input: Input::default(),
            file: None,
            storage: &mut self.storage,
            sounds: &mut self.sounds,
            host: &mut self.host,
            links: &self.links,
        };
        if self.ticks == 1 {
            self.game.start(&mut tick);
        }
        tick.input = input;
        tick.file = file;
        self.game.update(&mut tick);
    }

    /// Draws the frame as it stands at the end of the last tick.
    pub fn draw(&mut self) -> &Screen {
        self.draw_at(self.now())
    }

    fn draw_at(&mut self, moment: Moment) -> &Screen {
        self.screen.reset(self.config.size, &self.config.palette);
        self.game.draw(&mut self.screen, moment);
        &self.screen
    }

    /// The frame last drawn.
    pub const fn screen(&self) -> &Screen {
        &self.screen
    }

    /// The time at the end of the last tick.
    pub const fn now(&self) -> Moment {
        Moment::at(self.ticks, self.config.rate)
    }

    /// The game.
    pub const fn game(&self) -> &G {
        &self.game
    }

    /// The game, to change.
    pub const fn game_mut(&mut self) -> &mut G {
        &mut self.game
    }

    /// The size, rate and palette.
    pub const fn config(&self) -> &Config {
        &self.config
    }

    /// What the game asked to hear in the last call of `advance`, `step` or `run`.
    pub const fn sounds(&self) -> &Sounds {
        &self.sounds
    }

    /// The game's view of the page, and what it has asked of it.
    pub const fn host(&self) -> &Host {
        &self.host
    }

    /// The same, for a page or a test to change.
    pub const fn host_mut(&mut self) -> &mut Host {
        self.links.link_host();
        &mut self.host
    }
}

/// A game and its time, to go back to. Storage and sound are not part of it.
#[derive(Clone, Debug)]
pub struct Snapshot<G> {
    game: G,
    ticks: u64,
    events: EventQueue,
}

impl<G: Game + Clone> Machine<G> {
    /// Keeps the present state.
    pub fn snapshot(&self) -> Snapshot<G> {
        Snapshot { game: self.game.clone(), ticks: self.ticks, events: self.events.without_waiting() }
    }

    /// Goes back, or forward, to a snapshot. Events still queued are dropped.
    pub fn restore(&mut self, snapshot: &Snapshot<G>) {
        self.game.clone_from(&snapshot.game);
        self.ticks = snapshot.ticks;
        self.events.clone_from(&snapshot.events);
    }
}
