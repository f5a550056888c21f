//! Painting on a [`Desk`] and moving about it, by mouse, pen, fingers or keys.

use vblank::Point;
use vblank_lab::{Kind, Lab, Pen};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent, WheelEvent};

use super::desk::{Desk, Place, Zoom};
use super::{Page, Shared, dom, notices, report};

/// A finger that has gone less far, or been down less long, when a second lands was beginning a pinch.
const PINCH_TRAVEL: f64 = 30.0;
const PINCH_MS: f64 = 250.0;
const MIDDLE_BUTTON: i16 = 1;

#[derive(Default)]
pub struct Gestures {
    /// The pointers that are down, and where each was last.
    held: Vec<(i32, Place)>,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Idle,
    Painting {
        is_finger: bool,
        began: f64,
        travel: f64,
    },
    Moving,
}

fn distance([x, y]: Place, [other_x, other_y]: Place) -> f64 {
    (x - other_x).hypot(y - other_y)
}

impl Gestures {
    /// The middle of the pointers, and how far apart the first two are.
    fn span(&self) -> (Place, f64) {
        match self.held[..] {
            [(_, one), (_, other), ..] => {
                ([0, 1].map(|axis| one[axis].midpoint(other[axis])), distance(one, other).max(1.0))
            }
            [(_, only)] => (only, 1.0),
            [] => ([0.0; 2], 1.0),
        }
    }
}

/// The controls that every desk has.
pub fn listen_to_controls(shared: &Shared) {
    for (name, step) in [("zoom-in", Zoom::In), ("zoom-out", Zoom::Out), ("zoom-fit", Zoom::Fit)] {
        shared.on_click(name, move |page, _| page.with_desk(|desk, _| desk.step_zoom(step)));
    }
    shared.on_change("grid", |_, _| {});
    shared.on(&dom::window(), &["keyup", "blur"], |page, event| {
        // This ends a stroke of the keyboard's, but not one of a pointer's.
        if page.lab.is_painting() && (event.type_() == "blur" || dom::text_of(event, "key") == "Shift") {
            page.with_desk(|desk, lab| {
                if desk.gestures.state == State::Idle {
                    lab.pen_up();
                }
            });
            page.show();
        }
    });
}

pub fn listen(shared: &Shared, section: &str) {
    let desk = dom::find(&format!("{section} .desk"));
    let canvas = dom::find(&format!("{section} .desk canvas"));
    // First, so that whatever a field does on losing the focus is over before the stroke begins.
    dom::listen(&desk, &["pointerdown"], move |_| {
        _ = dom::call(&canvas, "focus", &[dom::options("preventScroll", true)])
    });
    dom::listen(&desk, &["mousedown", "contextmenu"], |event| event.prevent_default());
    shared.on(
        &desk,
        &["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"],
        |page, event| {
            let mut has_changed = false;
            page.with_desk(|desk, lab| has_changed = desk.on_pointer(lab, event.unchecked_ref()));
            if has_changed {
                page.end_typing();
                page.show();
            }
        },
    );
    shared.on(&desk, &["wheel"], |page, event| {
        page.with_desk(|desk, _| desk.on_wheel(event.unchecked_ref()));
        page.show();
    });
}

impl Page {
    pub(super) fn with_desk(&mut self, action: impl FnOnce(&mut Desk, &mut Lab)) {
        match self.lab.work().kind() {
            Kind::Sprite => action(&mut self.sprite.desk, &mut self.lab),
            Kind::Map => action(&mut self.map.desk, &mut self.lab),
            Kind::Tune => {}
        }
    }
}

impl Desk {
    fn place_of(&self, event: &Event) -> Place {
        // web-sys would round these to whole pixels.
        let corner = self.element.get_bounding_client_rect();
        [dom::number_of(event, "clientX") - corner.left(), dom::number_of(event, "clientY") - corner.top()]
    }

    /// Whether anything has changed.
    fn on_pointer(&mut self, lab: &mut Lab, event: &PointerEvent) -> bool {
        let id = event.pointer_id();
        let place = self.place_of(event);
        let held = self.gestures.held.iter().position(|(held, _)| *held == id);
        match (&*event.type_(), held) {
            ("pointerdown", None) => self.press(lab, event, place),
            ("pointermove", Some(number)) => return self.drag(lab, number, place),
            ("pointermove", None) if self.gestures.state == State::Idle && !lab.is_painting() => {
                let cell = Some(self.cell_at(place));
                return std::mem::replace(&mut self.cursor, cell) != cell;
            }
            ("pointerup" | "pointercancel", Some(number)) => {
                self.gestures.held.remove(number);
                lab.pen_up();
                if self.gestures.held.is_empty() {
                    self.gestures.state = State::Idle;
                }
            }
            ("pointerleave", None) if self.gestures.state == State::Idle => self.cursor = None,
            _ => return false,
        }
        true
    }

    fn press(&mut self, lab: &mut Lab, event: &PointerEvent, place: Place) {
        let is_finger = event.pointer_type() == "touch";
        let now = event.time_stamp();
        match self.gestures.state {
            State::Idle
                if event.button() == MIDDLE_BUTTON
                    || dom::get(&self.part("[value=hand]"), "checked").is_truthy() =>
            {
                self.gestures.state = State::Moving;
            }
            State::Idle => {
                self.gestures.state = State::Painting { is_finger, began: now, travel: 0.0 };
                let pen = match (event.alt_key(), event.button()) {
                    (true, _) => Pen::Pick,
                    (false, 0) => Pen::Tool,
                    (false, _) => Pen::Erase,
                };
                notices::dismiss();
                self.cursor = Some(self.cell_at(place));
                report(lab.pen_down(self.cell_at(place), pen));
            }
            State::Painting { is_finger: true, began, travel } if is_finger => {
                if travel < PINCH_TRAVEL || now - began < PINCH_MS {
                    lab.pen_cancel()
                } else {
                    lab.pen_up()
                }
                self.gestures.state = State::Moving;
                self.cursor = None;
            }
            // A palm beside a pen.
            State::Painting { .. } => return,
            State::Moving => {}
        }
        _ = self.element.set_pointer_capture(event.pointer_id());
        self.gestures.held.push((event.pointer_id(), place));
    }

    fn drag(&mut self, lab: &mut Lab, number: usize, place: Place) -> bool {
        let (from, old_spread) = self.gestures.span();
        self.gestures.held[number].1 = place;
        let (to, spread) = self.gestures.span();
        match &mut self.gestures.state {
            State::Idle => return false,
            State::Moving => self.transform(from, to, spread / old_spread),
            State::Painting { travel, .. } => {
                *travel += distance(from, to);
                let cell = self.cell_at(place);
                if self.cursor.replace(cell) == Some(cell) {
                    return false;
                }
                report(lab.pen_move(cell));
            }
        }
        true
    }

    /// A trackpad's pinch comes as a wheel with Ctrl. A picture that fits leaves the plain wheel to the page.
    fn on_wheel(&mut self, event: &WheelEvent) {
        const LINE: f64 = 16.0;
        let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE };
        let place = self.place_of(event);
        let mut delta = [event.delta_x() * unit, event.delta_y() * unit];
        if event.ctrl_key() || event.meta_key() {
            self.transform(place, place, (-delta[1].clamp(-30.0, 30.0) / 100.0).exp());
        } else if self.overflows() {
            if event.shift_key() && delta[0] == 0.0 {
                delta.reverse();
            }
            self.transform(delta, [0.0; 2], 1.0);
        } else {
            return;
        }
        event.prevent_default();
    }

    /// Whether the key was one that zooms, moves the cursor or paints.
    pub fn on_key(&mut self, lab: &mut Lab, event: &KeyboardEvent) -> bool {
        let key = event.key();
        let zoom = match &*key {
            "+" | "=" => Some(Zoom::In),
            "-" => Some(Zoom::Out),
            "0" => Some(Zoom::Fit),
            _ => None,
        };
        if let Some(step) = zoom {
            self.step_zoom(step);
            return true;
        }
        if dom::closest(event, ".desk").is_none() {
            return false;
        }
        let here = self.bounds().clamp(self.cursor.unwrap_or_else(|| self.cell_at([0.0; 2])));
        let pen = match &*key {
            " " | "Enter" => Some(Pen::Tool),
            "Delete" | "Backspace" => Some(Pen::Erase),
            _ => None,
        };
        let there = match (arrow(event), pen) {
            (Some(step), _) => {
                if event.shift_key() && !lab.is_painting() {
                    report(lab.pen_down(here, Pen::Tool));
                }
                self.bounds().clamp(here + step)
            }
            (None, Some(pen)) => {
                report(lab.pen_down(here, pen));
                lab.pen_up();
                here
            }
            (None, None) => return false,
        };
        report(lab.pen_move(there));
        self.cursor = Some(there);
        self.follow(there);
        true
    }
}

pub fn arrow(event: &KeyboardEvent) -> Option<Point> {
    match &*event.key() {
        "ArrowLeft" => Some(Point::new(-1, 0)),
        "ArrowRight" => Some(Point::new(1, 0)),
        "ArrowUp" => Some(Point::new(0, -1)),
        "ArrowDown" => Some(Point::new(0, 1)),
        _ => None,
    }
}
