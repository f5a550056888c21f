//! Puts frames on the canvas, and keeps the canvas centred and sharp in its frame.
//!
//! The frame is measured at every vertical blank, which catches every resize, zoom and change of screen with no
//! observer to undo. The canvas is restyled only when the answer changes.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::dom;
use super::surface::{Surface, context_of};
use crate::web::layout::Layout;
use crate::{DisplayMode, Host, Size};

/// All that the canvas's size and style depend on.
#[derive(Clone, Copy, PartialEq)]
struct Conditions {
    /// In CSS pixels.
    room: Size,
    /// Device pixels to a CSS pixel.
    ratio: f64,
    display: DisplayMode,
    cursor: bool,
}

pub(super) struct Presenter {
    pub(super) rgba: Vec<u8>,
    /// Holds the picture at its own size when the canvas is larger.
    original: HtmlCanvasElement,
    original_context: CanvasRenderingContext2d,
    conditions: Option<Conditions>,
    enlargement: Size,
    scanline_gap: i32,
    pub(super) finger_size: i32,
}

impl Presenter {
    pub(super) fn new(surface: &Surface) -> Self {
        let original = dom::create("canvas");
        resize(&original, surface.picture);
        let original_context = context_of(&original).unwrap_throw();
        let mut presenter = Self {
            rgba: Vec::new(),
            original,
            original_context,
            conditions: None,
            enlargement: Size::new(1, 1),
            scanline_gap: 0,
            finger_size: 1,
        };
        presenter.arrange(surface, &Host::default());
        presenter
    }

    pub(super) fn present(&mut self, surface: &Surface, host: &Host) {
        self.arrange(surface, host);
        let enlarged = self.enlargement != Size::new(1, 1);
        // The ImageData looks into wasm memory, and any growth would detach it: it is never kept.
        if let Ok(image) =
            ImageData::new_with_u8_clamped_array(Clamped(&self.rgba), surface.picture.width as u32)
        {
            let context = if enlarged { &self.original_context } else { &surface.context };
            context.put_image_data(&image, 0.0, 0.0).ok();
        }
        if enlarged {
            self.enlarge(surface, host.display_mode());
        }
    }

    fn enlarge(&self, Surface { context, picture, .. }: &Surface, display: DisplayMode) {
        let width = f64::from(picture.width * self.enlargement.width);
        let row = self.enlargement.height;
        let height = f64::from(picture.height * row);
        context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&self.original, 0.0, 0.0, width, height)
            .ok();
        if display == DisplayMode::Scanlines {
            let gap = self.scanline_gap;
            for below in 1..=picture.height {
                context.fill_rect(0.0, f64::from(below * row - gap), width, f64::from(gap));
            }
        }
    }

    fn arrange(&mut self, Surface { canvas, frame, picture, context }: &Surface, host: &Host) {
        let room = Size::new(frame.client_width(), frame.client_height());
        let ratio = dom::window().device_pixel_ratio();
        let conditions =
            Some(Conditions { room, ratio, display: host.display_mode(), cursor: host.is_cursor_visible() });
        if std::mem::replace(&mut self.conditions, conditions) == conditions {
            return;
        }
        if canvas.offset_parent().is_some_and(|parent| parent != **frame) {
            dom::add_style(frame, "position:relative");
        }
        if room.height == 0 && room.width > 0 {
            dom::add_style(frame, &format!("aspect-ratio:{}/{}", picture.width, picture.height));
        }

        // Ratios such as 1.1 arrive a little out.
        let in_device_pixels = |css: i32| (f64::from(css) * ratio + 0.01) as i32;
        let room = Size::new(in_device_pixels(frame.client_width()), in_device_pixels(frame.client_height()));
        let layout = Layout::new(*picture, room, ratio, host.display_mode());
        self.finger_size = layout.finger_size(*picture, ratio);
        self.enlargement = layout.enlargement;
        self.scanline_gap = layout.scanline_gap();
        let Size { width: across, height: down } = layout.enlargement;
        resize(canvas, Size::new(picture.width * across, picture.height * down));
        context.set_image_smoothing_enabled(false);
        context.set_fill_style_str("#0006");

        dom::add_style(canvas, &placement(layout.shown, room, *picture, ratio));
        dom::add_style(
            canvas,
            if layout.smooth { "image-rendering:auto" } else { "image-rendering:pixelated" },
        );
        canvas.style().set_property("cursor", if host.is_cursor_visible() { "" } else { "none" }).ok();
    }
}

fn resize(canvas: &HtmlCanvasElement, size: Size) {
    canvas.set_width(size.width as u32);
    canvas.set_height(size.height as u32);
}

/// The CSS that centres a box of `shown` device pixels in `room`.
///
/// A browser rounds a box to device pixels, or to CSS pixels when it is emulating another screen, but never
/// rounds a transform. So the box gets a size that is whole in both, if there is one, and a transform does the rest.
fn placement(shown: Size, room: Size, picture: Size, ratio: f64) -> String {
    let axis = |shown: i32, room: i32, picture: i32| {
        let exact = f64::from(shown) / ratio;
        let whole = f64::from(picture) * (exact / f64::from(picture) + 0.5).floor().max(1.0);
        let spare = whole * ratio + 0.01;
        let side = if spare - spare.floor() < 0.02 { whole } else { exact };
        // Printing a float would add kilobytes to the download.
        [side, f64::from((room - shown) / 2) / ratio, exact / side].map(|value| (value * 1e5 + 0.5) as i32)
    };
    let [width, left, across] = axis(shown.width, room.width, picture.width);
    let [height, top, down] = axis(shown.height, room.height, picture.height);
    format!(
        "width:{width}e-5px;height:{height}e-5px;transform:matrix({across}e-5,0,0,{down}e-5,{left}e-5,{top}e-5)"
    )
}
