//! The on-screen pad. It is made of elements and not drawn in the picture, so that it is the size of a thumb on any
//! screen, and lies below the picture on an upright phone.

use web_sys::{HtmlElement, PointerEvent};

use super::{dom, pointer};
use crate::{Event, Pad};

const SHEET: &str = "position:absolute;inset:0;pointer-events:none;font:600 13px sans-serif;color:#fff;\
    -webkit-user-select:none;user-select:none;-webkit-touch-callout:none;-webkit-tap-highlight-color:#0000";
const PART: &str = "position:absolute;display:grid;place-items:center;box-sizing:border-box;overflow:hidden;\
    pointer-events:auto;touch-action:none;border:2px solid #fff8;border-radius:99px;text-shadow:0 1px 2px #000;";
const CROSS: &str = "left:16px;bottom:32px;width:136px;height:136px;";
const AT_REST: &str = "background:#2226";
const HELD: &str = "background:#fff6";

/// Each arm of the cross, and where its arrow is drawn.
const ARMS: [(Pad, &str); 4] = [
    (Pad::Up, "rotate(0)"),
    (Pad::Right, "rotate(90deg)"),
    (Pad::Down, "rotate(180deg)"),
    (Pad::Left, "rotate(270deg)"),
];
/// A thumb nearer the middle of the cross than this, in CSS pixels, steers nowhere.
const CROSS_DEAD_ZONE: f64 = 12.0;
/// The tangent of 30 degrees. Diagonals are narrower than arms, so that running does not become ducking.
const DIAGONAL_SLOPE: f64 = 0.577;
/// A thumb that slides this far off a button still holds it.
const SLACK: f64 = 12.0;

/// Behind a trait object, all of this is left out of a program that never shows a pad.
pub(super) trait ScreenPad {
    fn shows(&self, buttons: &[(Pad, String)]) -> bool;
    /// Follows a pointer event, and says whether it was the pad's.
    fn hear(&mut self, kind: &str, event: &PointerEvent, events: &mut Vec<Event>) -> bool;
    fn is_touched(&self) -> bool;
    fn let_go(&mut self, events: &mut Vec<Event>);
}

pub(super) type NewScreenPad = fn(&HtmlElement, &[(Pad, String)]) -> Box<dyn ScreenPad>;

pub(super) fn new(frame: &HtmlElement, labels: &[(Pad, String)]) -> Box<dyn ScreenPad> {
    Box::new(TouchPad::new(frame, labels))
}

struct TouchPad {
    labels: Vec<(Pad, String)>,
    sheet: HtmlElement,
    cross: HtmlElement,
    /// The four arrows, then the buttons.
    parts: Vec<Part>,
    thumbs: Vec<Thumb>,
}

struct Part {
    button: Pad,
    element: HtmlElement,
    held: bool,
}

struct Thumb {
    id: i32,
    /// One that came down on the cross keeps steering wherever it slides. The others roll from button to button.
    on_cross: bool,
    holds: Vec<Pad>,
}

impl TouchPad {
    fn new(frame: &HtmlElement, labels: &[(Pad, String)]) -> Self {
        let sheet = add(frame, SHEET);
        dom::set_attribute(&sheet, "data-touch-pad", "");
        let cross = add(&sheet, &format!("{PART}{CROSS}{AT_REST}"));
        dom::set_attribute(&cross, "aria-label", "Direction pad");
        let mut parts = Vec::new();
        for (button, turn) in ARMS {
            let arrow =
                "position:absolute;width:40px;height:40px;display:grid;place-items:center;border-radius:99px";
            let element = add(&cross, &format!("{arrow};transform:{turn} translateY(-42px)"));
            add(&element, "border:10px solid #0000;border-top:0;border-bottom:14px solid #fffc");
            parts.push(Part { button, element, held: false });
        }
        let is_small = |button: Pad| matches!(button, Pad::Start | Pad::Select);
        for (place, (button, label)) in labels.iter().enumerate() {
            let earlier =
                labels[..place].iter().filter(|(other, _)| is_small(*other) == is_small(*button)).count();
            let element = add(&sheet, &format!("{PART}{};{AT_REST}", placement(is_small(*button), earlier)));
            dom::set_attribute(&element, "role", "button");
            element.set_text_content(Some(label));
            parts.push(Part { button: *button, element, held: false });
        }
        Self { labels: labels.to_vec(), sheet, cross, parts, thumbs: Vec::new() }
    }

    fn under(&self, on_cross: bool, event: &PointerEvent) -> Vec<Pad> {
        if on_cross {
            let (x, y) = offset(event, &self.cross);
            let leans = |ahead: f64, aside: f64| ahead > CROSS_DEAD_ZONE.max(aside.abs() * DIAGONAL_SLOPE);
            let arms = ARMS.into_iter().zip([leans(-y, x), leans(x, y), leans(y, x), leans(-x, y)]);
            return arms.filter(|&(_, leans)| leans).map(|((arm, _), _)| arm).collect();
        }
        let outside = |part: &Part| {
            let (x, y) = offset(event, &part.element);
            let half = |side: i32| f64::from(side) / 2.0;
            (x.abs() - half(part.element.offset_width())).max(y.abs() - half(part.element.offset_height()))
        };
        let near = self.parts[ARMS.len()..].iter().filter(|part| outside(part) < SLACK);
        near.min_by_key(|part| outside(part) as i32).map(|part| part.button).into_iter().collect()
    }

    fn send_changes(&mut self, events: &mut Vec<Event>) {
        for part in &mut self.parts {
            let held = self.thumbs.iter().any(|thumb| thumb.holds.contains(&part.button));
            if held != std::mem::replace(&mut part.held, held) {
                events.push(if held {
                    Event::Down(part.button.into())
                } else {
                    Event::Up(part.button.into())
                });
                dom::add_style(&part.element, if held { HELD } else { AT_REST });
            }
        }
    }
}

impl ScreenPad for TouchPad {
    fn shows(&self, buttons: &[(Pad, String)]) -> bool {
        self.labels == buttons
    }

    fn hear(&mut self, kind: &str, event: &PointerEvent, events: &mut Vec<Event>) -> bool {
        let id = event.pointer_id();
        let known = self.thumbs.iter().position(|thumb| thumb.id == id);
        let is_on = |element: &HtmlElement| {
            element.contains(event.target().as_ref().and_then(wasm_bindgen::JsCast::dyn_ref))
        };
        match (kind, known) {
            ("pointerdown", None) if is_on(&self.sheet) => {
                let on_cross = is_on(&self.cross);
                self.thumbs.push(Thumb { id, on_cross, holds: self.under(on_cross, event) });
            }
            ("pointermove", Some(place)) => {
                self.thumbs[place].holds = self.under(self.thumbs[place].on_cross, event)
            }
            ("pointerup" | "pointercancel", Some(place)) => _ = self.thumbs.swap_remove(place),
            _ => return false,
        }
        self.send_changes(events);
        true
    }

    fn is_touched(&self) -> bool {
        !self.thumbs.is_empty()
    }

    fn let_go(&mut self, events: &mut Vec<Event>) {
        self.thumbs.clear();
        self.send_changes(events);
    }
}

impl Drop for TouchPad {
    fn drop(&mut self) {
        self.sheet.remove();
    }
}

fn add(parent: &HtmlElement, style: &str) -> HtmlElement {
    let element: HtmlElement = dom::create("div");
    dom::add_style(&element, style);
    parent.append_child(&element).ok();
    element
}

/// Start and Select go along the top. The rest go in slanting pairs up from the corner, clear of itch.io's button.
fn placement(is_small: bool, earlier: usize) -> String {
    if is_small {
        return format!("top:8px;right:{}px;width:72px;height:44px", 8 + 80 * earlier);
    }
    let (row, column) = (earlier / 2, earlier % 2);
    format!("right:{}px;bottom:{}px;width:68px;height:68px", 16 + 80 * column, 72 + 80 * row - 32 * column)
}

/// From the middle of an element to the pointer.
fn offset(event: &PointerEvent, element: &HtmlElement) -> (f64, f64) {
    let (x, y) = pointer::position(event);
    let area = element.get_bounding_client_rect();
    (x - area.x() - area.width() / 2.0, y - area.y() - area.height() / 2.0)
}
