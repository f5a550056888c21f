//! Each drawing call, made many times over. `peers.c` makes the same calls of SDL2 and Allegro 4.

use vblank::{
    Angle, Blend, Canvas, Fixed, Flip, Frame, Ink, Moment, Pixmap, Point, Remap, Sheet, TickRate, TileMap,
    Transform,
};
use wasm_bindgen::prelude::*;

const WORDS: &str = "SCORE 001200 Lives: 3 The quick brown fox jumps over a lazy dog!";

/// The arguments of one call. Each kind makes its own use of the two points.
#[derive(Clone, Copy)]
struct Call {
    sprite: usize,
    at: Point,
    first: Point,
    second: Point,
    colour: u8,
}

#[wasm_bindgen]
pub struct Drawing {
    backdrop: Pixmap,
    canvas: Canvas,
    frames: Vec<Frame>,
    map: Option<TileMap>,
    calls: Vec<Call>,
    tint: Remap,
    blend: Blend,
}

#[wasm_bindgen]
impl Drawing {
    /// `calls` holds eight numbers for each.
    #[wasm_bindgen(constructor)]
    pub fn new(width: i32, height: i32, backdrop: Vec<u8>, calls: &[i32]) -> Result<Self, JsError> {
        let call = |&[sprite, x, y, a, b, c, d, colour]: &[i32; 8]| Call {
            sprite: sprite as usize,
            at: Point::new(x, y),
            first: Point::new(a, b),
            second: Point::new(c, d),
            colour: colour as u8,
        };
        Ok(Self {
            backdrop: Pixmap::from_pixels((width, height), backdrop)?.opaque(),
            canvas: Canvas::new((width, height))?,
            frames: Vec::new(),
            map: None,
            calls: calls.as_chunks().0.iter().map(call).collect(),
            tint: Remap::from_fn(|colour| {
                (colour & 0xf0) | (colour.wrapping_mul(5).wrapping_add(colour >> 4) & 0x0f)
            }),
            blend: Blend::from_fn(|over, under| over.wrapping_mul(3) ^ under.wrapping_add(1)),
        })
    }

    pub fn add_sprite(&mut self, width: i32, height: i32, pixels: Vec<u8>) -> Result<(), JsError> {
        self.frames.push(Frame::new(Pixmap::from_pixels((width, height), pixels)?, (width / 2, height / 2)));
        Ok(())
    }

    /// Makes a map of the sprites, a little larger than the canvas.
    pub fn lay_tiles(&mut self) -> Result<(), JsError> {
        let kinds = self.frames.len() as i32;
        let tile = self.frames[0].pixmap().size();
        let mut text: String = (0..kinds).map(|kind| format!("{kind} {kind}\n")).collect();
        for row in 0..self.canvas.height() / tile.height + 2 {
            text.push('\n');
            for column in 0..self.canvas.width() / tile.width + 2 {
                text += &((column * 3 + row * 5 + column * row) % kinds).to_string();
            }
        }
        let sheet = Sheet::from_pixmaps(self.frames.iter().map(|frame| frame.pixmap().clone().opaque()))?;
        self.map = Some(TileMap::from_text(&text, &sheet)?);
        Ok(())
    }

    /// Makes the first `count` calls.
    pub fn draw(&mut self, kind: &str, count: usize) -> Result<(), JsError> {
        let Self { canvas, frames, map, calls, tint, blend, .. } = self;
        let calls = calls[..count].iter().map(|&call| (call, &frames[call.sprite]));
        let mut inked = |flip: Flip, ink: Ink| {
            calls.clone().for_each(|(call, frame)| canvas.blit_with(frame.pixmap(), call.at, flip, &ink));
        };
        match kind {
            "plain" => calls.for_each(|(call, frame)| canvas.blit(frame.pixmap(), call.at)),
            "mirrored" => inked(Flip::Horizontal, Ink::Plain),
            "upside down" => inked(Flip::Vertical, Ink::Plain),
            "tinted" => inked(Flip::None, Ink::Tint(tint.clone())),
            "translucent" => inked(Flip::None, Ink::Blend(blend.clone())),
            "shadow" => inked(Flip::None, Ink::Shade(tint.clone())),
            "outlined" => calls.for_each(|(call, frame)| {
                canvas.blit_with(frame.pixmap(), call.at, Flip::None, &Ink::Outline(call.colour));
            }),
            "doubled" | "halved" => {
                let scaled =
                    Transform::new().scaled(if kind == "doubled" { Fixed::new(2) } else { Fixed::HALF });
                calls.for_each(|(call, frame)| canvas.draw_frame_with(frame, call.at, scaled, &Ink::Plain));
            }
            "rotated" => calls.for_each(|(call, frame)| {
                let turned = Transform::new().rotated(Angle::from_bits(call.first.x as u16));
                canvas.draw_frame_with(frame, call.at, turned, &Ink::Plain);
            }),
            "tiles" => {
                let map = map.as_ref().ok_or_else(|| JsError::new("no tiles are laid"))?;
                calls.for_each(|(call, _)| canvas.tile_map(map, call.at, Moment::at(0, TickRate::VGA)));
            }
            "wrapped" => {
                calls.for_each(|(call, frame)| canvas.blit_wrapped(frame.pixmap(), canvas.size(), call.at))
            }
            _ => return draw_shapes(canvas, kind, calls.map(|(call, _)| call)),
        }
        Ok(())
    }

    /// The floor for a 32-pixel sprite: two 16-byte loads and stores a row, with no key and no bounds check.
    /// Where the blit would clip at a side, this moves the sprite in instead.
    #[expect(unsafe_code, reason = "the floor must not pay for checks that the blit does without")]
    pub fn copy(&mut self) {
        let (width, height) = (self.canvas.width(), self.canvas.height());
        let rows = self.frames[0].pixmap().pixels().as_chunks::<32>().0;
        let target = self.canvas.pixels_mut();
        for Call { at: place, .. } in &self.calls {
            let first = (-place.y).max(0);
            let end = (height - place.y).min(32);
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

    pub fn reset(&mut self) {
        self.canvas.blit(&self.backdrop, (0, 0));
    }

    pub fn pixels(&self) -> Vec<u8> {
        self.canvas.pixmap().pixels().to_vec()
    }
}

fn draw_shapes(canvas: &mut Canvas, kind: &str, calls: impl Iterator<Item = Call>) -> Result<(), JsError> {
    match kind {
        "text" => calls.for_each(|Call { at, first, colour, .. }| {
            canvas.text(&WORDS[first.x as usize..(first.x + first.y) as usize], at, colour);
        }),
        "filled circle" => {
            calls.for_each(|Call { at, first, colour, .. }| canvas.fill_circle(at, first.x, colour))
        }
        "circle" => calls.for_each(|Call { at, first, colour, .. }| canvas.circle(at, first.x, colour)),
        "rectangle" => calls.for_each(|Call { at, first, colour, .. }| {
            canvas.fill_rect((at.x, at.y, first.x, first.y), colour);
        }),
        "triangle" => calls.for_each(|Call { at, first, second, colour, .. }| {
            canvas.fill_polygon(&[at, at + first, at + second], colour);
        }),
        "concave polygon" => calls.for_each(|Call { at, first, second, colour, .. }| {
            let notch = Point::new((first.x + second.x) / 4, (first.y + second.y) / 4);
            canvas.fill_polygon(&[at, at + first, at + notch, at + second], colour);
        }),
        "line" => calls.for_each(|Call { at, first, colour, .. }| canvas.line(at, at + first, colour)),
        "point" => calls.for_each(|Call { at, colour, .. }| canvas.point(at, colour)),
        _ => return Err(JsError::new(&format!("there is no call '{kind}'"))),
    }
    Ok(())
}
