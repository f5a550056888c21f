//! What `www/editor.js` and `www/gif.js` call.

use std::rc::Rc;

use js_sys::{Array, Uint8ClampedArray};
use star_rustler::cast::palette;
use star_rustler::page::{publish_state, record};
use vblank::web::{self, Handle};
use vblank::{Frame, Machine};
use wasm_bindgen::prelude::*;

use crate::brush::Brush;
use crate::item::frame_of;
use crate::{Editor, Presence, Request};

fn thrown(error: vblank::Error) -> JsError {
    JsError::new(error.cause())
}

/// The editor, running on the canvas `#screen`.
#[wasm_bindgen]
pub struct Page(Rc<Handle<Editor>>);

#[wasm_bindgen]
impl Page {
    /// Starts it. Its links lead to the game at `home`.
    #[wasm_bindgen(constructor)]
    pub fn new(home: &str) -> Result<Self, JsValue> {
        web::log_panics();
        let handle = Rc::new(web::run("#screen", Machine::new(Editor::new(home))).map_err(thrown)?);
        let watched = handle.clone();
        publish_state(move || watched.with(|machine| machine.game().snapshot()))?;
        Ok(Self(handle))
    }

    /// Passes on the use of a control.
    pub fn send(&self, id: &str, value: &str) {
        if let Some(request) = Request::of_control(id, value) {
            self.0.with(|machine| machine.game_mut().ask(request));
        }
    }

    /// See [`Editor::revision`].
    pub fn revision(&self) -> u32 {
        self.0.with(|machine| machine.game().revision())
    }

    /// See [`Editor::form`].
    pub fn form(&self) -> Array {
        let describe = |control: crate::Control| {
            let options =
                control.options.iter().map(|(value, caption)| Array::of2(&value.into(), &caption.into()));
            record(&[
                ("id", control.id.into()),
                ("value", control.value.into()),
                ("hidden", (control.presence == Presence::Hidden).into()),
                ("disabled", (control.presence != Presence::Enabled).into()),
                ("options", options.collect::<Array>().into()),
            ])
        };
        self.0.with(|machine| machine.game().form()).into_iter().map(describe).collect()
    }
}

fn icon(frame: &Frame) -> JsValue {
    let picture = frame.pixmap();
    let rgba = |&index: &u8| {
        let colour = palette()[index];
        [colour.r, colour.g, colour.b, if index == 0 { 0 } else { 255 }]
    };
    let pixels: Vec<u8> = picture.pixels().iter().flat_map(rgba).collect();
    record(&[("width", picture.width().into()), ("pixels", Uint8ClampedArray::from(&pixels[..]).into())])
}

/// Every brush, with its picture if it has one.
#[wasm_bindgen]
pub fn brushes() -> Array {
    let describe = |brush: Brush| {
        let icon = match brush {
            Brush::Creature(figure) => icon(frame_of(figure)),
            Brush::Prop(prop) => icon(&prop.sheet().frames()[0]),
            Brush::Hand | Brush::Eraser | Brush::Landmark(_) => JsValue::NULL,
        };
        record(&[
            ("id", brush.id().into()),
            ("name", brush.name().into()),
            ("drawer", brush.drawer().into()),
            ("icon", icon),
        ])
    };
    Brush::all().map(describe).collect()
}

/// See [`crate::best_catch_gif`].
#[wasm_bindgen(js_name = bestCatchGif)]
pub fn best_catch_gif(address: &str) -> Result<Vec<u8>, JsError> {
    crate::best_catch_gif(address).map_err(thrown)
}
