//! The enlarged frame, and painting on it by pointer or by keyboard.

use std::rc::Rc;

use vblank::{Point, Rect};
use vblank_lab::{Lab, Overlays, Sprite, Tool};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use super::dom;

const ZOOMS: [f64; 16] = [0.0625, 0.125, 0.25, 0.5, 1., 2., 3., 4., 6., 8., 12., 16., 24., 32., 48., 64.];
const MARGIN: f64 = 16.0;

#[derive(Default)]
pub struct Easel {
    /// `None` fits the window.
    chosen_zoom: Option<f64>,
    zoom: f64,
    cursor: Option<Point>,
    /// The pointer that is painting, so that a second finger or a palm does not.
    pointer: Option<i32>,
    shown: Option<(Rc<Sprite>, usize, Overlays)>,
}

impl Easel {
    pub fn zoom(&mut self, way: &str) {
        self.chosen_zoom = match way {
            "in" => ZOOMS.into_iter().find(|&zoom| zoom > self.zoom).or(Some(self.zoom)),
            "out" => ZOOMS.into_iter().rfind(|&zoom| zoom < self.zoom).or(Some(self.zoom)),
            _ => None,
        };
    }

    pub fn show(&mut self, lab: &Lab) {
        let (sprite, frame) = (lab.work().sprite(), lab.work().frame_number);
        if self.shown.as_ref().is_some_and(|(shown, ..)| shown.size() != sprite.size()) {
            (self.chosen_zoom, self.cursor) = (None, None);
        }
        let wanted = Some((Rc::clone(sprite), frame, lab.overlays));
        if self.shown != wanted {
            self.shown = wanted;
            dom::paint(&dom::find("#easel"), &sprite.easel(frame, lab.overlays));
        }
        let (width, height) = (f64::from(sprite.size().width), f64::from(sprite.size().height));
        let desk = dom::find("#desk").get_bounding_client_rect();
        let fit = ((desk.width() - MARGIN) / width).min((desk.height() - MARGIN) / height).clamp(0.01, 64.0);
        self.zoom = self.chosen_zoom.unwrap_or(if fit < 1.0 { fit } else { fit.floor() });
        // A whole number of the display's own pixels keeps all the sprite's the same size.
        let ratio = dom::window().device_pixel_ratio();
        let zoom = if self.zoom < 1.0 { self.zoom } else { (self.zoom * ratio).floor().max(1.0) / ratio };
        let check = 2.0 * zoom * (6.0 / zoom).ceil();
        let style =
            format!("width:{}px;height:{}px;--zoom:{zoom}px;--check:{check}px", width * zoom, height * zoom);
        dom::set_style(&dom::find("#sheet"), &style);
        dom::set(&dom::find("#grid"), "hidden", zoom < 6.0 || !dom::is_checked("grid"));
        let label =
            if self.zoom < 1.0 { format!("{:.0}%", self.zoom * 100.0) } else { format!("{}×", self.zoom) };
        dom::set_text(&dom::find("#zoom"), &label);
        self.show_cursor(lab);
    }

    fn show_cursor(&self, lab: &Lab) {
        let (pixmap, cursor) = (&lab.work().frame().pixmap, dom::find("#cursor"));
        let under = self.cursor.and_then(|point| Some((point, pixmap.get(point)?)));
        dom::set(&cursor, "hidden", under.is_none());
        let mut position = format!("{}×{}", pixmap.width(), pixmap.height());
        if let Some((Point { x, y }, index)) = under {
            dom::set_style(&cursor, &format!("left:calc({x}*var(--zoom));top:calc({y}*var(--zoom))"));
            position = format!("{x},{y}: index {index}");
        }
        dom::set_text(&dom::find("#position"), &position);
    }

    pub fn point(&mut self, lab: &mut Lab, event: &Event) {
        let Some(event) = event.dyn_ref::<PointerEvent>() else {
            // The focus has left.
            self.pointer = None;
            return lab.pen_up();
        };
        if self.pointer.is_some_and(|painting| painting != event.pointer_id()) {
            return;
        }
        let (canvas, size) = (dom::find("#easel"), lab.work().sprite().size());
        let bounds = canvas.get_bounding_client_rect();
        // web-sys would round these to whole pixels.
        let client = |axis| dom::get(event, axis).as_f64().unwrap_or_default();
        let x = (client("clientX") - bounds.left()) / bounds.width() * f64::from(size.width);
        let y = (client("clientY") - bounds.top()) / bounds.height() * f64::from(size.height);
        let point = Point::new(x.floor() as i32, y.floor() as i32);
        let has_moved = self.cursor.replace(point) != Some(point);
        match &*event.type_() {
            "pointerdown" if event.button() != 1 => {
                _ = canvas.set_pointer_capture(event.pointer_id());
                self.pointer = Some(event.pointer_id());
                lab.pen_down(
                    point,
                    if event.alt_key() { Tool::Picker } else { lab.tool },
                    event.button() != 0,
                );
            }
            "pointermove" if has_moved && self.pointer.is_some() => lab.pen_move(point),
            "pointerup" | "pointercancel" => {
                self.pointer = None;
                lab.pen_up();
            }
            "pointerleave" => self.cursor = None,
            _ => {}
        }
        self.show_cursor(lab);
    }

    /// Whether the key was one that moves or paints.
    pub fn press_key(&mut self, lab: &mut Lab, event: &KeyboardEvent) -> bool {
        let bounds = Rect::from(lab.work().sprite().size());
        let here = bounds.clamp(self.cursor.unwrap_or(Point::ZERO));
        let step = match &*event.key() {
            "ArrowLeft" => Point::new(-1, 0),
            "ArrowRight" => Point::new(1, 0),
            "ArrowUp" => Point::new(0, -1),
            "ArrowDown" => Point::new(0, 1),
            key @ (" " | "Enter" | "Delete" | "Backspace") => {
                lab.pen_down(here, lab.tool, !matches!(key, " " | "Enter"));
                lab.pen_up();
                Point::ZERO
            }
            _ => return false,
        };
        if event.shift_key() && step != Point::ZERO && !lab.is_painting() {
            lab.pen_down(here, lab.tool, false);
        }
        let there = bounds.clamp(here + step);
        self.cursor = Some(there);
        lab.pen_move(there);
        true
    }

    /// Shift has come up, which ends a stroke of the keyboard's but not one of the pointer's.
    pub fn release_key(&self, lab: &mut Lab) {
        if self.pointer.is_none() {
            lab.pen_up();
        }
    }
}
