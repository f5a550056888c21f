//! A window on a sprite or a map, which can be panned and zoomed, with a cursor on one cell.
//!
//! The `.desk` element clips a `.sheet`, which has the whole picture's size. The sheet's `--zoom` is the side of
//! a pixel, and `--across` and `--down` are those of a cell.

use vblank::{Point, Rect, Size};
use vblank_lab::DocumentId;
use web_sys::Element;

use super::dom;
use super::gestures::Gestures;

const ZOOMS: [f64; 17] =
    [0.03125, 0.0625, 0.125, 0.25, 0.5, 1., 2., 3., 4., 6., 8., 12., 16., 24., 32., 48., 64.];
const MARGIN: f64 = 8.0;

/// Across and down, in CSS pixels.
pub type Place = [f64; 2];

#[derive(Clone, Copy)]
pub enum Zoom {
    In,
    Out,
    Fit,
}

pub struct Desk {
    /// The selector of the section that holds it and its controls.
    section: &'static str,
    pub(super) element: Element,
    document: Option<DocumentId>,
    /// In cells.
    size: Size,
    /// In pixels.
    cell: Size,
    /// Whether the picture is kept as large as fits, and centred.
    is_fitted: bool,
    zoom: f64,
    /// Of the sheet's corner from the desk's.
    offset: Place,
    room: Place,
    pub cursor: Option<Point>,
    pub(super) gestures: Gestures,
}

impl Desk {
    pub fn new(section: &'static str) -> Self {
        Self {
            section,
            element: dom::find(&format!("{section} .desk")),
            document: None,
            size: Size::new(1, 1),
            cell: Size::new(1, 1),
            is_fitted: true,
            zoom: 1.0,
            offset: [0.0; 2],
            room: [1.0; 2],
            cursor: None,
            gestures: Gestures::default(),
        }
    }

    pub fn part(&self, selector: &str) -> Element {
        dom::find(&format!("{} {selector}", self.section))
    }

    pub fn bounds(&self) -> Rect {
        self.size.into()
    }

    fn pixels(&self) -> Place {
        [self.size.width * self.cell.width, self.size.height * self.cell.height].map(f64::from)
    }

    fn cell_sides(&self) -> Place {
        [self.cell.width, self.cell.height].map(|side| f64::from(side) * self.zoom)
    }

    /// `place` is from the desk's corner.
    pub(super) fn cell_at(&self, place: Place) -> Point {
        let [x, y] =
            [0, 1].map(|axis| ((place[axis] - self.offset[axis]) / self.cell_sides()[axis]).floor() as i32);
        Point::new(x, y)
    }

    /// The picture's pixels that are in view, and how many of them share one of the page's along a side.
    pub fn visible(&self) -> (Rect, i32) {
        let step = (1.0 / self.zoom).round().max(1.0);
        let line = |axis: usize, place: f64| {
            ((place - self.offset[axis]) / self.zoom / step).floor() as i32 * step as i32
        };
        let [x, y] = [0, 1].map(|axis| line(axis, 0.0));
        let [right, bottom] = [0, 1].map(|axis| line(axis, self.room[axis]) + step as i32);
        let [width, height] = self.pixels().map(|side| side as i32);
        (Rect::new(x, y, right - x, bottom - y).intersection(Rect::new(0, 0, width, height)), step as i32)
    }

    pub(super) fn overflows(&self) -> bool {
        (0..2).any(|axis| {
            self.offset[axis] < 0.0 || self.offset[axis] + self.pixels()[axis] * self.zoom > self.room[axis]
        })
    }

    pub fn step_zoom(&mut self, step: Zoom) {
        let zoom = match step {
            Zoom::In => ZOOMS.into_iter().find(|&zoom| zoom > self.zoom * 1.05),
            Zoom::Out => ZOOMS.into_iter().rfind(|&zoom| zoom < self.zoom / 1.05),
            Zoom::Fit => {
                self.is_fitted = true;
                return;
            }
        };
        let centre = self.room.map(|side| side / 2.0);
        self.transform(centre, centre, zoom.map_or(1.0, |zoom| zoom / self.zoom));
    }

    /// Takes what is at `from` to `to`, and enlarges the picture about it.
    pub(super) fn transform(&mut self, from: Place, to: Place, factor: f64) {
        let least = ZOOMS[0].min(self.zoom);
        let zoom = (self.zoom * factor).clamp(least, ZOOMS[ZOOMS.len() - 1]);
        self.offset = [0, 1].map(|axis| to[axis] - (from[axis] - self.offset[axis]) * zoom / self.zoom);
        self.zoom = zoom;
        self.is_fitted = false;
        self.keep_in_view();
    }

    /// Any edge can be brought to the middle, but no further.
    fn keep_in_view(&mut self) {
        let sides = self.pixels().map(|side| side * self.zoom);
        self.offset = [0, 1].map(|axis| {
            let middle = self.room[axis] / 2.0;
            self.offset[axis]
                .clamp((middle - sides[axis]).min(0.0), middle.max(self.room[axis] - sides[axis]))
        });
    }

    /// Pans as little as shows a cell.
    pub fn follow(&mut self, cell: Point) {
        for (axis, place) in [cell.x, cell.y].into_iter().enumerate() {
            let side = self.cell_sides()[axis];
            let start = self.offset[axis] + f64::from(place) * side;
            self.offset[axis] -=
                (start - MARGIN).min(0.0) + (start + side + MARGIN - self.room[axis]).max(0.0);
        }
    }

    /// Lays out a document of this many cells. `is_still` spares measuring the window, as during a stroke.
    pub fn show(&mut self, document: DocumentId, size: Size, cell: Size, is_still: bool) {
        if (self.document, self.size, self.cell) != (Some(document), size, cell) {
            self.document = Some(document);
            self.size = size;
            self.cell = cell;
            self.is_fitted = true;
            self.cursor = None;
        }
        if !is_still {
            let room = self.element.get_bounding_client_rect();
            self.room = [room.width(), room.height()];
        }
        // A whole number of the display's own pixels keeps all the picture's the same size.
        let ratio = dom::window().device_pixel_ratio();
        let pixels = self.pixels();
        if self.is_fitted {
            let [across, down] = [0, 1].map(|axis| (self.room[axis] - 2.0 * MARGIN) / pixels[axis]);
            let fit = across.min(down).clamp(0.001, ZOOMS[ZOOMS.len() - 1]);
            // A map is seen by its cells, for which filling the desk matters more.
            let is_free = fit < if self.cell == Size::new(1, 1) { 1.0 } else { 2.0 };
            self.zoom = if is_free { fit } else { (fit * ratio).floor() / ratio };
            self.offset = [0, 1].map(|axis| (self.room[axis] - pixels[axis] * self.zoom) / 2.0);
        }
        self.keep_in_view();
        let [left, top] = self.offset.map(|offset| (offset * ratio).round() / ratio);
        let [across, down] = self.cell_sides();
        let zoom = self.zoom;
        let [width, height] = pixels.map(|side| side * zoom);
        let check = 2.0 * zoom * (6.0 / zoom).ceil();
        let place = format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px");
        let style = format!("{place};--zoom:{zoom}px;--across:{across}px;--down:{down}px;--check:{check}px");
        dom::set_style(&self.part(".sheet"), &style);
        let wants_grid = dom::get(&self.part("[name=grid]"), "checked").is_truthy();
        dom::set(&self.part(".grid"), "hidden", across.min(down) < 6.0 || !wants_grid);
        let label = if zoom < 1.0 {
            format!("{:.0}%", zoom * 100.0)
        } else {
            format!("{}×", (zoom * 10.0).round() / 10.0)
        };
        dom::set_text(&self.part("[name=zoom-fit]"), &label);
    }

    /// Lays an element of the sheet over some cells, or hides it.
    pub fn mark(&self, selector: &str, cells: Option<Rect>) {
        let element = self.part(selector);
        dom::set(&element, "hidden", cells.is_none());
        if let Some(cells) = cells {
            cover(&element, cells);
        }
    }
}

pub fn cover(element: &Element, Rect { x, y, width, height }: Rect) {
    dom::set_style(element, &format!("--x:{x};--y:{y};--width:{width};--height:{height}"));
}
