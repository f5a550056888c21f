//! A game that lasts as long as its page is never dropped, so it need not download the code that would drop it.

use std::mem::ManuallyDrop;

use crate::{Game, Moment, Screen, Tick};

pub(in crate::web) struct NeverDropped<G>(ManuallyDrop<G>);

impl<G> NeverDropped<G> {
    pub(in crate::web) const fn new(game: G) -> Self {
        Self(ManuallyDrop::new(game))
    }
}

impl<G: Game> Game for NeverDropped<G> {
    fn start(&mut self, tick: &mut Tick) {
        self.0.start(tick);
    }

    fn update(&mut self, tick: &mut Tick) {
        self.0.update(tick);
    }

    fn draw(&self, screen: &mut Screen, moment: Moment) {
        self.0.draw(screen, moment);
    }
}
