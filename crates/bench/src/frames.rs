//! Whole frames of the game, against the cost of only showing one.

use star_rustler::StarRustler;
use vblank::Machine;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, ImageData};

/// The corners of the loop that the saucer is sent round.
const ROUTE: [(i32, i32); 4] = [(120, 70), (200, 70), (200, 135), (120, 135)];

#[wasm_bindgen]
pub struct Frames {
    machine: Machine<StarRustler>,
    context: CanvasRenderingContext2d,
    rgba: Vec<u8>,
}

#[wasm_bindgen]
impl Frames {
    #[wasm_bindgen(constructor)]
    pub fn new(level: u8, context: CanvasRenderingContext2d) -> Result<Self, JsError> {
        let game = StarRustler::practice(level, 1).ok_or_else(|| JsError::new("there is no such level"))?;
        Ok(Self { machine: Machine::new(game), context, rgba: Vec::new() })
    }

    /// One tick, its drawing, and `present`.
    pub fn whole(&mut self) -> Result<(), JsValue> {
        let ticks = self.machine.now().ticks() as usize;
        if ticks.is_multiple_of(35) {
            self.machine.click(ROUTE[ticks / 35 % ROUTE.len()]);
        }
        self.machine.step();
        self.machine.draw();
        self.present()
    }

    pub fn present(&mut self) -> Result<(), JsValue> {
        self.machine.screen().write_rgba(&mut self.rgba);
        self.context.put_image_data(
            &ImageData::new_with_u8_clamped_array(Clamped(&self.rgba), 320)?,
            0.0,
            0.0,
        )
    }

    pub fn is_playing(&self) -> bool {
        self.machine.game().snapshot().scene == "playing"
    }
}
