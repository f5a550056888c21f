//! Trails of particles, each fed with a burst of one in every tick.

use vblank::{Burst, Canvas, Moment, Particles, TickRate};
use wasm_bindgen::prelude::*;

const PUFF: Burst = Burst::new(&[15, 7]).count(1).gravity(60);

#[wasm_bindgen]
pub struct Trails {
    particles: Particles,
    canvas: Canvas,
    count: i32,
    ticks: u64,
}

#[wasm_bindgen]
impl Trails {
    #[wasm_bindgen(constructor)]
    pub fn new(count: i32) -> Result<Self, JsError> {
        Ok(Self { particles: Particles::new(1), canvas: Canvas::new((320, 200))?, count, ticks: 0 })
    }

    pub fn emit(&mut self) {
        self.ticks += 1;
        for trail in 0..self.count {
            self.particles.emit(&PUFF, (trail % 320, 100), Moment::at(self.ticks, TickRate::VGA));
        }
    }

    pub fn draw(&mut self) {
        self.particles.draw(&mut self.canvas, Moment::at(self.ticks, TickRate::VGA));
    }
}
