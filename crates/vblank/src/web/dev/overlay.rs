//! What the tools show. It is laid over the frame's colours and not drawn into it, so that it can be read whatever
//! the game's palette, and is in no screenshot.

use std::cell::RefCell;

use super::journal::Switches;
use super::{TOOLS, platform};
use crate::{Canvas, Control, Mask, Palette, Point, Rect, Screen, TextStyle};

/// Indices in the VGA palette.
const PANEL: u8 = 16;
const TEXT: u8 = 15;
const MASK_INSIDE: u8 = 5;
const MASK_EDGE: u8 = 13;
const OUTLINE: u8 = 11;

const NOTICE_MILLIS: f64 = 3000.0;
const AVERAGE_MILLIS: f64 = 500.0;

thread_local! {
    /// The overlay's canvas, while the game draws with masks shown. `draw` has no other way to reach it.
    static MASKS: RefCell<Option<MaskLayer>> = const { RefCell::new(None) };
}

/// Lends the layer for masks, lined up with `canvas`, if masks are shown and that canvas is the size of the screen.
pub(crate) fn with_mask_layer(canvas: &Canvas, add: impl FnOnce(&mut MaskLayer)) {
    MASKS.with_borrow_mut(|layer| {
        if let Some(layer) = layer.as_mut().filter(|layer| layer.0.size() == canvas.size()) {
            layer.0.set_origin(canvas.origin());
            layer.0.set_clip(canvas.clip());
            add(layer);
        }
    });
}

pub(crate) struct MaskLayer(Canvas);

impl MaskLayer {
    /// A mask that takes part in collision is filled. Any other is only outlined.
    pub(crate) fn add(&mut self, mask: &Mask, top_left: Point, collides: bool) {
        let area = Rect::at(top_left, mask.size()).intersection(self.0.visible());
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                let is_solid = |across: i32, down: i32| mask.get(Point::new(x + across, y + down) - top_left);
                let is_inside = is_solid(-1, 0) && is_solid(1, 0) && is_solid(0, -1) && is_solid(0, 1);
                match (is_solid(0, 0), is_inside, collides) {
                    (true, true, true) => self.0.point((x, y), MASK_INSIDE),
                    (true, false, true) => self.0.point((x, y), MASK_EDGE),
                    (true, false, false) => self.0.point((x, y), OUTLINE),
                    (true, true, false) | (false, _, _) => {}
                }
            }
        }
    }
}

pub(super) struct Overlay {
    canvas: Canvas,
    pub(super) shows_help: bool,
    /// With the time at which it goes.
    notice: Option<(String, f64)>,
    meter: Meter,
}

impl Overlay {
    pub(super) fn new(screen: &Screen) -> Self {
        Self { canvas: Canvas::clone(screen), shows_help: false, notice: None, meter: Meter::default() }
    }

    pub(super) fn show_notice(&mut self, notice: String) {
        self.notice = Some((notice, platform::now_millis() + NOTICE_MILLIS));
    }

    pub(super) fn begin_frame(&mut self, masks: bool) {
        self.canvas.clear(0);
        MASKS.set(masks.then(|| MaskLayer(self.canvas.clone())));
    }

    pub(super) fn end_frame(&mut self, switches: Switches, ticks: u64, began_millis: f64) {
        let now = platform::now_millis();
        self.meter.add(began_millis, now);
        if let Some(MaskLayer(masks)) = MASKS.take() {
            self.canvas.pixels_mut().copy_from_slice(masks.pixmap().pixels());
        }
        let mut lines = Vec::new();
        if switches.paused {
            lines.push(format!("Paused at {ticks}"));
        }
        if switches.frame_time {
            lines.push(self.meter.reading.clone());
        }
        if self.shows_help {
            lines.extend(TOOLS.map(|(key, _, what)| format!("{:3} {what}", Control::from(key))));
        }
        self.notice.take_if(|&mut (_, until)| now > until);
        lines.extend(self.notice.iter().map(|(notice, _)| notice.clone()));
        if !lines.is_empty() {
            let text = lines.join("\n");
            let style = TextStyle::new(TEXT).spacing(0, 1).wrap(self.canvas.width() - 2);
            let size = style.measure(&text);
            self.canvas.fill_rect((0, 0, size.width + 4, size.height + 3), PANEL);
            self.canvas.text_with(&text, (2, 2), style);
        }
    }

    pub(super) fn lay_over(&self, rgba: &mut [u8]) {
        let palette = Palette::vga();
        let pixels = self.canvas.pixmap().pixels().iter().zip(rgba.as_chunks_mut::<4>().0);
        for (&index, pixel) in pixels.filter(|&(&index, _)| index != 0) {
            let colour = palette[index];
            let quarters = match index {
                MASK_INSIDE => 2,
                PANEL => 3,
                _ => 4,
            };
            for (under, over) in pixel.iter_mut().zip([colour.r, colour.g, colour.b]) {
                *under = ((u16::from(over) * quarters + u16::from(*under) * (4 - quarters)) / 4) as u8;
            }
        }
    }
}

/// The time that `update` and `draw` take in a frame, over the last half second.
#[derive(Default)]
struct Meter {
    reading: String,
    since_millis: f64,
    frames: Vec<f64>,
}

impl Meter {
    fn add(&mut self, began_millis: f64, now_millis: f64) {
        self.frames.push(now_millis - began_millis);
        let span = now_millis - self.since_millis;
        if span >= AVERAGE_MILLIS || self.reading.is_empty() {
            let count = self.frames.len() as f64;
            let mean = self.frames.iter().sum::<f64>() / count;
            let worst = self.frames.drain(..).fold(0.0, f64::max);
            self.reading =
                format!("{mean:.2} ms, worst {worst:.1}, {:.0} fps", count * 1000.0 / span.max(1.0));
            self.since_millis = now_millis;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Moment, Pixmap, Response, Sprite, Stage, TickRate, testing};

    #[test]
    fn masks_lie_where_their_sprites_are_drawn() {
        let block = Pixmap::from_fn((3, 3), |_, _| 1).unwrap();
        let mut stage = Stage::new((20, 20));
        stage.add(Sprite::new(&block).at((1, 1)).solid(Response::Stop));
        stage.add(Sprite::new(&block).at((5, 1)));
        let mut screen = Screen::new((8, 3)).unwrap();
        let mut overlay = Overlay::new(&screen);
        screen.set_origin((1, 0));
        overlay.begin_frame(true);
        stage.draw(&mut screen, Moment::at(0, TickRate::VGA));
        overlay.end_frame(Switches::default(), 0, 0.0);
        assert_eq!(testing::to_text(screen.pixmap())[1], ".111.111");
        assert_eq!(testing::to_text(overlay.canvas.pixmap()), [".ddd.bbb", ".d5d.b.b", ".ddd.bbb"]);
    }
}
