//! The map editor: shows the part of the open map that is in view, with its markers.

mod controls;
mod picker;

use std::rc::Rc;

use js_sys::Date;
use vblank::web::{self, Handle};
use vblank::{Point, Rect};
use vblank_lab::map::{Map, MapTool, MapView, Stamp, Walk, marker_name};
use vblank_lab::sprite::Sprite;
use vblank_lab::{Lab, Work};

pub use controls::listen;

use super::desk::{self, Desk};
use super::dom::{self, find};
use super::{Shared, notices};

const ANIMATION_STEP_MS: i32 = 60;
const MOST_MARKERS_SHOWN: usize = 400;

/// All that the picture on the desk depends on.
#[derive(PartialEq)]
struct Drawn {
    map: Rc<Map>,
    sprite: Rc<Sprite>,
    /// With its time left at 0, for which the phases stand.
    view: MapView,
    phases: Vec<Option<usize>>,
}

pub struct MapEditor {
    pub desk: Desk,
    picker: picker::Picker,
    drawn: Option<Drawn>,
    /// The time of the animated tiles, which stands still during a stroke.
    millis: u64,
    stamp: Option<(Stamp, Rc<Map>, Rc<Sprite>)>,
    timer: Option<i32>,
    /// The game, and the work that it shows.
    walk: Option<(Handle<Walk>, Work)>,
}

impl MapEditor {
    pub fn new() -> Self {
        Self {
            desk: Desk::new("#mapping"),
            picker: picker::Picker::default(),
            drawn: None,
            millis: 0,
            stamp: None,
            timer: None,
            walk: None,
        }
    }

    pub fn show(&mut self, lab: &Lab, shared: &Shared) {
        let Some((map, sprite)) = lab.work().map_with_tiles() else { return };
        if self.walk.as_ref().is_some_and(|(_, work)| work != lab.work()) {
            self.start_walk(lab);
        }
        if !lab.is_painting() {
            self.picker.show(map, sprite, &lab.map_tools().stamp);
            controls::show(lab, map, self.walk.is_some());
        }
        self.desk.show(lab.work().current().id, map.tiles.size(), map.tiles.tile_size(), lab.is_painting());
        self.show_tiles(lab, shared);
        self.show_markers(lab, map);
        self.show_cursor(lab, map, sprite);
    }

    pub fn hide(&mut self) {
        self.stop_walk();
    }

    fn show_tiles(&mut self, lab: &Lab, shared: &Shared) {
        let Some((map, sprite)) = lab.work().map_with_tiles().filter(|_| self.walk.is_none()) else { return };
        let (area, step) = self.desk.visible();
        let view = MapView { area, step, millis: 0, shows_flags: dom::is_checked("show-flags") };
        let is_animated = dom::is_checked("animate-tiles");
        if !lab.is_painting() {
            self.millis = if is_animated { Date::now() as u64 } else { 0 };
        }
        let millis = self.millis;
        let wanted =
            Drawn { map: Rc::clone(map), sprite: Rc::clone(sprite), view, phases: map.phases(millis) };
        if is_animated && !wanted.phases.is_empty() && self.timer.is_none() {
            self.timer = Some(shared.after(ANIMATION_STEP_MS, |page| {
                page.map.timer = None;
                if !page.lab.is_painting() && !dom::document().hidden() {
                    page.map.show_tiles(&page.lab, &page.this);
                }
            }));
        }
        if self.drawn.as_ref() == Some(&wanted) {
            return;
        }
        let canvas = find("#chart");
        let earlier = self.drawn.replace(wanted);
        if let Some(cells) =
            lab.touched_cells().filter(|_| earlier.is_some_and(|earlier| earlier.view == view))
        {
            if let Some((image, place)) = map.render_cells(sprite, MapView { millis, ..view }, cells) {
                dom::paint_at(&canvas, &image, place);
            }
        } else {
            let image = map.render(sprite, MapView { millis, ..view });
            dom::paint(&canvas, &image);
            desk::cover(
                &canvas,
                Rect::at(area.top_left(), (image.size.width * step, image.size.height * step)),
            );
        }
    }

    fn show_markers(&self, lab: &Lab, map: &Map) {
        let (area, _) = self.desk.visible();
        let cell_of = |position| map.tiles.cell_rect(map.tiles.cell_at(position));
        let objects = map.tiles.objects().iter().enumerate();
        let boxes = objects.map(|(number, object)| {
            (number, object, if object.area.is_empty() { cell_of(object.position) } else { object.area })
        });
        let shown: Vec<_> =
            boxes.filter(|(.., pixels)| pixels.overlaps(area)).take(MOST_MARKERS_SHOWN).collect();
        let elements = dom::children(&find("#markers"), shown.len(), |list| _ = dom::append(list, "div"));
        for (element, (number, object, pixels)) in elements.iter().zip(shown) {
            desk::cover(element, pixels);
            dom::set(element, "title", marker_name(object));
            dom::set(
                element,
                "className",
                if lab.map_tools().marker == Some(number) { "chosen" } else { "" },
            );
        }
    }

    /// The stamp follows the pointer, to show what a click would lay.
    fn show_cursor(&mut self, lab: &Lab, map: &Rc<Map>, sprite: &Rc<Sprite>) {
        let tools = lab.map_tools();
        let wanted = Some((tools.stamp.clone(), Rc::clone(map), Rc::clone(sprite)));
        if !lab.is_painting() && self.stamp != wanted {
            self.stamp = wanted;
            let image = map.render_stamp(sprite, &tools.stamp);
            ["#ghost", "#stamp"].into_iter().for_each(|canvas| dom::paint(&find(canvas), &image));
        }
        let cell = self.desk.cursor.filter(|&cell| self.desk.bounds().contains(cell));
        let lays_tiles =
            matches!(tools.tool, MapTool::Stamp | MapTool::Fill | MapTool::Rectangle) && !lab.is_painting();
        let size = if lays_tiles { tools.stamp.size() } else { (1, 1).into() };
        let block = cell.map(|cell| Rect::at(cell, size));
        self.desk.mark(".cursor", block);
        self.desk.mark("#ghost", block.filter(|_| lays_tiles));
        self.desk.mark(".selection", tools.picking);
        let position = match cell.map(|cell| (cell, map.tiles.tile(tools.layer, cell))) {
            Some((Point { x, y }, Some(tile))) => format!("{x},{y}: tile {tile:?}"),
            Some((Point { x, y }, None)) => format!("{x},{y}"),
            None => format!("{}×{}", map.tiles.size().width, map.tiles.size().height),
        };
        dom::set_text(&self.desk.part(".position"), &position);
    }

    fn start_walk(&mut self, lab: &Lab) {
        let was_walking = self.walk.take().is_some();
        let middle =
            lab.work().map().map_or(Point::ZERO, |map| map.tiles.cell_at(self.desk.visible().0.centre()));
        dom::set(&find("#walking"), "hidden", false);
        match lab.walk(middle).and_then(|machine| web::run("#walk", machine)) {
            Ok(handle) => self.walk = Some((handle, lab.work().clone())),
            Err(error) => {
                self.stop_walk();
                notices::fault(&format!("There can be no walk: {error}."));
            }
        }
        if !was_walking {
            _ = dom::call(&find("#walk"), "focus", &[]);
        }
    }

    fn stop_walk(&mut self) {
        self.walk = None;
        dom::set(&find("#walking"), "hidden", true);
    }
}
