//! What a game is to the engine, and what it is handed each tick.

use super::{DroppedFile, Host, Input, Storage};
use crate::web::Links;
use crate::{Moment, Screen, Sounds};

/// A game is two functions.
pub trait Game {
    /// Runs once, just before the first `update`, with no input: the place to load a save or start the music.
    fn start(&mut self, _tick: &mut Tick) {}

    /// Moves the game on by one fixed tick, whatever the display's rate.
    fn update(&mut self, tick: &mut Tick);

    /// Draws the whole frame. It gets no input and cannot change the game, so it may run any number of
    /// times between two ticks.
    fn draw(&self, screen: &mut Screen, moment: Moment);
}

impl<G: Game + ?Sized> Game for Box<G> {
    fn start(&mut self, tick: &mut Tick) {
        (**self).start(tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        (**self).update(tick);
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        (**self).draw(screen, moment);
    }
}

/// One tick: its time, its input, and the game's ways of reaching the world.
pub struct Tick<'a> {
    pub(super) now: Moment,
    pub(crate) input: Input,
    pub(super) file: Option<DroppedFile>,
    pub(super) storage: &'a mut Option<Box<dyn Storage>>,
    pub(super) sounds: &'a mut Sounds,
    pub(super) host: &'a mut Host,
    pub(super) links: &'a Links,
}

impl Tick<'_> {
    /// The time at the end of this tick.
    pub const fn now(&self) -> Moment {
        self.now
    }

    /// What the player did.
    pub const fn input(&self) -> Input {
        self.input
    }

    /// The file that the player gave the game in this tick, if any. Several arrive one to a tick.
    pub fn file(&self) -> Option<&DroppedFile> {
        self.links.link_files();
        self.file.as_ref()
    }

    /// The store for saves.
    pub fn storage(&mut self) -> &mut dyn Storage {
        self.storage.get_or_insert_with(|| self.links.new_storage()).as_mut()
    }

    /// Where to ask for music and effects.
    pub fn sounds(&mut self) -> &mut Sounds {
        self.links.link_sound();
        self.sounds
    }

    /// The page round the game.
    pub fn host(&mut self) -> &mut Host {
        self.links.link_host();
        self.host
    }
}
