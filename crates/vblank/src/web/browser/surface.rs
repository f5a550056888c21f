//! Finds a game's canvas, and makes it fit to play on whatever the page's own styles say.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, EventTarget, FocusOptions, HtmlCanvasElement, HtmlElement};

use super::dom;
use crate::{Error, Size};

/// No long press, double tap or swipe on the picture is the browser's.
const CANVAS_STYLE: &str = "position:absolute;left:0;top:0;margin:0;border:0;padding:0;max-width:none;\
    transform-origin:0 0;outline:0;touch-action:none;-webkit-user-select:none;user-select:none;\
    -webkit-touch-callout:none;-webkit-tap-highlight-color:#0000";

/// A canvas, and the element that it fills as well as it can.
#[derive(Clone)]
pub(super) struct Surface {
    pub(super) canvas: HtmlCanvasElement,
    pub(super) frame: HtmlElement,
    pub(super) picture: Size,
    pub(super) context: CanvasRenderingContext2d,
}

impl Surface {
    pub(super) fn claim(selector: Option<&str>, picture: Size) -> Result<Self, Error> {
        let name = selector.unwrap_or("#screen");
        let refusal = |why: &str| Error::new(String::from(name) + why);
        let canvas: HtmlCanvasElement = match dom::document().query_selector(name) {
            Ok(Some(element)) => element.unchecked_into(),
            _ if selector.is_some() => return Err(refusal(" is not on the page")),
            _ => {
                let canvas: HtmlCanvasElement = dom::create("canvas");
                dom::set_attribute(&canvas, "id", "screen");
                canvas
            }
        };
        let context = context_of(&canvas).ok_or_else(|| refusal(" is not a 2D canvas"))?;
        if canvas.get_attribute("data-state").as_deref() == Some("running") {
            return Err(refusal(" has a game already"));
        }
        let frame = frame_of(&canvas).ok_or_else(|| refusal(" needs a <body>"))?;
        for (name, value) in [("tabindex", "0"), ("role", "application"), ("aria-label", "Game")] {
            if canvas.get_attribute(name).is_none() {
                dom::set_attribute(&canvas, name, value);
            }
        }
        let surface = Self { canvas, frame, picture, context };
        surface.set_state("running");
        dom::add_style(&surface.canvas, CANVAS_STYLE);
        Ok(surface)
    }

    pub(super) fn set_state(&self, state: &str) {
        dom::set_attribute(&self.canvas, "data-state", state);
    }

    pub(super) fn focus(&self) {
        // Scrolling the canvas into view would move it from under the pointer.
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        self.canvas.focus_with_options(&options).ok();
    }

    /// Whether `target` is the canvas or an element round it, and so no link or button beside it.
    pub(super) fn is_within(&self, target: &EventTarget) -> bool {
        target.dyn_ref::<web_sys::Node>().is_some_and(|node| node.contains(Some(&self.canvas)))
    }

    pub(super) fn has_focus(&self) -> bool {
        dom::document().active_element().as_ref() == Some(&self.canvas)
    }
}

pub(super) fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// The canvas's parent, or a new one that fills the window but for a phone's notch.
fn frame_of(canvas: &HtmlCanvasElement) -> Option<HtmlElement> {
    let body = dom::document().body()?;
    if let Some(parent) = canvas.parent_element().filter(|parent| *parent != *body) {
        return Some(parent.unchecked_into());
    }
    let frame: HtmlElement = dom::create("div");
    dom::add_style(
        &frame,
        "position:fixed;inset:env(safe-area-inset-top) env(safe-area-inset-right) \
         env(safe-area-inset-bottom) env(safe-area-inset-left)",
    );
    frame.append_child(canvas).and_then(|_| body.append_child(&frame)).ok()?;
    Some(frame)
}
