//! Pads, fingers, actions, menus and the host, as a game sees them.

mod actions;
mod devices;
mod host;
mod menu;

use vblank::{Event, Game, Input, Machine, Moment, Screen, Tick};

#[derive(Clone, Default)]
struct Latest(Input);

impl Game for Latest {
    fn update(&mut self, tick: &mut Tick) {
        self.0 = tick.input();
    }

    fn draw(&self, _: &mut Screen, _: Moment) {}
}

/// Turns events into one tick's input after another.
struct Player(Machine<Latest>);

impl Player {
    fn new() -> Self {
        Self(Machine::new(Latest::default()))
    }

    fn does<const N: usize>(&mut self, events: [Event; N]) -> Input {
        events.into_iter().for_each(|event| self.0.send(event));
        self.0.step();
        self.0.game().0
    }
}

fn down(control: impl Into<vblank::Control>) -> Event {
    Event::Down(control.into())
}

fn up(control: impl Into<vblank::Control>) -> Event {
    Event::Up(control.into())
}

fn finger(id: u32, x: i32, y: i32) -> Event {
    Event::Finger { id, at: (x, y).into() }
}

fn stick(pad: usize, left: impl Into<vblank::Vec2>) -> Event {
    Event::PadSticks { pad, left: left.into(), right: vblank::Vec2::ZERO }
}
