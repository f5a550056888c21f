//! One sprite drawn at many places.

use vblank::{Canvas, Flip, Ink, Pixmap, Point, Remap};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Blits {
    canvas: Canvas,
    sprite: Pixmap,
    places: Vec<Point>,
    tint: Ink,
}

#[wasm_bindgen]
impl Blits {
    /// `places` holds x and y in turn.
    #[wasm_bindgen(constructor)]
    pub fn new(width: i32, height: i32, side: i32, pixels: Vec<u8>, places: &[i32]) -> Result<Self, JsError> {
        Ok(Self {
            canvas: Canvas::new((width, height))?,
            sprite: Pixmap::from_pixels((side, side), pixels)?,
            places: places.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y)).collect(),
            tint: Ink::Tint(Remap::from_fn(|colour| colour.wrapping_add(100))),
        })
    }

    pub fn plain(&mut self) {
        self.places.iter().for_each(|&place| self.canvas.blit(&self.sprite, place));
    }

    pub fn flipped(&mut self) {
        self.places
            .iter()
            .for_each(|&place| self.canvas.blit_with(&self.sprite, place, Flip::Horizontal, &Ink::Plain));
    }

    pub fn tinted(&mut self) {
        self.places
            .iter()
            .for_each(|&place| self.canvas.blit_with(&self.sprite, place, Flip::None, &self.tint));
    }

    /// The floor for a 32-pixel sprite: two 16-byte loads and stores a row, with no key and no bounds check.
    /// Where the blit would clip at a side, this moves the sprite in instead.
    #[expect(unsafe_code, reason = "the floor must not pay for checks that the blit does without")]
    pub fn copy(&mut self) {
        let (width, height) = (self.canvas.width(), self.canvas.height());
        let (rows, target) = (self.sprite.pixels().as_chunks::<32>().0, self.canvas.pixels_mut());
        for place in &self.places {
            let (first, end) = ((-place.y).max(0), (height - place.y).min(32));
            let mut at = ((place.y + first) * width + place.x.clamp(0, width - 32)) as usize;
            let rows = &rows[first as usize..end as usize];
            assert!(at + rows.len().saturating_sub(1) * width as usize + 32 <= target.len());
            for row in rows {
                // SAFETY: the last row's end was checked above.
                unsafe { target.get_unchecked_mut(at..at + 32) }.copy_from_slice(row);
                at += width as usize;
            }
        }
    }

    pub fn clear(&mut self) {
        self.canvas.clear(0);
    }

    pub fn pixels(&self) -> Vec<u8> {
        self.canvas.pixmap().pixels().to_vec()
    }
}
