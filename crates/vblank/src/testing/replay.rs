//! Games that wrap a game, to record its input or to play it back. They work in a browser too.

use super::recording::{Cursor, Recording};
use crate::{Game, Input, Moment, Screen, Tick};

/// Runs a game and records its input.
///
/// ```
/// use vblank::testing::{Recorder, Recording, Replay};
/// use vblank::{Game, Machine, Moment, Screen, Tick};
///
/// struct Clicks(u32);
/// impl Game for Clicks {
///     fn update(&mut self, tick: &mut Tick) {
///         self.0 += u32::from(tick.input().click().is_some());
///     }
///     fn draw(&self, _: &mut Screen, _: Moment) {}
/// }
///
/// let mut machine = Machine::new(Recorder::new(Clicks(0), 0));
/// machine.click((10, 10));
/// machine.run(70);
/// let file = machine.game().recording().to_bytes();
///
/// let mut again = Machine::new(Replay::new(Clicks(0), Recording::from_bytes(&file)?));
/// again.run(70);
/// assert_eq!(again.game().inner().0, 1);
/// # Ok::<(), vblank::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recorder<G> {
    game: G,
    recording: Recording,
    last: Input,
}

impl<G> Recorder<G> {
    /// Records `game` from its next tick. `seed` is kept with the input, so that the same game can be made again.
    pub fn new(game: G, seed: u64) -> Self {
        Self { game, recording: Recording::new(seed), last: Input::default() }
    }

    /// The game.
    pub const fn inner(&self) -> &G {
        &self.game
    }

    /// The input so far. It stops growing at [`Recording::MAX_BYTES`].
    pub const fn recording(&self) -> &Recording {
        &self.recording
    }
}

impl<G: Game> Game for Recorder<G> {
    fn start(&mut self, tick: &mut Tick) {
        self.game.start(tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.recording.rate = tick.now().rate();
        // Only changes are stored, so the game is told of any that came about while nothing was recorded.
        tick.input = tick.input.following(&self.last);
        self.recording.push(&self.last, &tick.input);
        self.last = tick.input;
        self.game.update(tick);
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.game.draw(screen, moment);
    }
}

/// Runs a game on recorded input. When that runs out, the player takes over, and what the recording held
/// is released.
#[derive(Clone, Debug)]
pub struct Replay<G> {
    game: G,
    recording: Recording,
    cursor: Cursor,
    last: Input,
}

impl<G> Replay<G> {
    /// Plays `recording` to `game`, which must start as the recorded one did.
    pub fn new(game: G, recording: Recording) -> Self {
        Self { game, recording, cursor: Cursor::default(), last: Input::default() }
    }

    /// The game.
    pub const fn inner(&self) -> &G {
        &self.game
    }

    /// Whether every recorded tick has been played.
    pub const fn is_finished(&self) -> bool {
        self.cursor.played == self.recording.ticks()
    }
}

impl<G: Game> Game for Replay<G> {
    fn start(&mut self, tick: &mut Tick) {
        self.game.start(tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        tick.input = self.cursor.next(&self.recording).unwrap_or_else(|| tick.input.following(&self.last));
        self.last = tick.input;
        self.game.update(tick);
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.game.draw(screen, moment);
    }
}
