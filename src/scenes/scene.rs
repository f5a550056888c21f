//! What a scene is: a value that owns its state, describes itself as a [`Page`], and has choices of its own.
//!
//! The player's input or the scene's clock picks a choice. It is carried out at once, or when the palette has
//! faded to black, and the scene then either stays or hands what it holds to the next.

use vblank::{MenuFocus, Moment, Screen, Tick};

use super::play::Play;
use super::shown::{AnyScene, Shown};
use super::visit::Visit;
use crate::audio::Cue;
use crate::ui::Page;

/// One screen of the game.
pub trait Scene: Sized + 'static {
    /// What its buttons and its clock can ask for.
    type Choice: Copy;

    /// Its name in `starRustler.state()`.
    const NAME: &'static str;
    const CONTROLS: Controls = Controls::Menu;
    /// Whether it shows results, with the link to them.
    const SHARES: bool = false;

    /// Called once, as it opens.
    fn enter(&mut self, _context: &mut Context) {}

    /// Runs for a tick, and returns what it wants by itself.
    fn update(&mut self, _context: &mut Context) -> Option<Self::Choice> {
        None
    }

    /// Draws whatever lies behind the page. A field sets the palette's cycles by a clock of its own.
    fn backdrop(&self, screen: &mut Screen, view: View, moment: Moment);

    fn page(&self, _page: &mut Page<Self::Choice>, _view: View) {}

    fn transition(choice: Self::Choice) -> Transition;

    fn perform(self, choice: Self::Choice, context: &mut Context) -> Next<Self>;

    /// The contest that it shows or has come from.
    fn play(&self) -> Option<&Play> {
        None
    }

    /// What its page says that `starRustler.state()` should give as the notice.
    fn notice_text(&self) -> Option<String> {
        None
    }

    /// Whether it shows a run that has ended, and so gives its final score.
    fn shows_final_score(&self) -> bool {
        false
    }
}

/// How a scene takes input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controls {
    /// Pointer, keys and gamepad work its page.
    Menu,
    /// The same, once a player who was still clicking at the herd has had time to stop.
    MenuAfterPlay,
    /// A menu on which letters are typed, so WASD do not move the focus.
    Typing,
    /// It reads the input itself.
    Own,
}

/// How a choice looks and sounds.
#[derive(Clone, Copy, Debug)]
pub struct Transition {
    pub fades: bool,
    pub cue: Option<Cue>,
}

impl Transition {
    pub const SILENT: Self = Self { fades: false, cue: None };

    pub const fn cut(cue: Cue) -> Self {
        Self { fades: false, cue: Some(cue) }
    }

    pub const fn fade(cue: Cue) -> Self {
        Self { fades: true, cue: Some(cue) }
    }
}

/// What follows a choice.
pub enum Next<S> {
    Stay(S),
    Open(Box<dyn AnyScene>),
    /// A scene that was interrupted carries on.
    Back(Box<dyn AnyScene>),
}

/// Goes to another scene.
pub fn open<S>(scene: impl Scene) -> Next<S> {
    Next::Open(Shown::boxed(scene))
}

/// What a scene may change during a tick.
pub struct Context<'a, 'tick> {
    pub tick: &'a mut Tick<'tick>,
    pub visit: &'a mut Visit,
    pub menu: &'a mut MenuFocus,
    /// Ticks since the scene opened.
    pub age: u32,
}

/// What a scene may read while it describes itself.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub visit: &'a Visit,
    pub focus: usize,
    pub age: u32,
}

impl View<'_> {
    pub fn age_millis(self) -> u64 {
        u64::from(self.age) * 1000 / u64::from(super::SECOND)
    }

    /// The time by which pictures scroll. Reduced effects hold them still.
    pub fn scroll_millis(self, moment: Moment) -> u64 {
        if self.visit.reduced_effects() { 0 } else { moment.millis() }
    }
}
