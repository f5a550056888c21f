//! The tile set as a grid, on which a click or a drag chooses the stamp.

use std::collections::BTreeSet;
use std::rc::Rc;

use vblank::{MapTile, Point, Rect, TileKind};
use vblank_lab::map::{Map, MapCommand, Stamp};
use vblank_lab::sprite::Sprite;
use vblank_lab::whole_number;
use web_sys::Event;

use crate::page::dom::{self, find};
use crate::page::{Page, Shared, desk, lists, notices};

/// A canvas cannot be much taller.
const MOST_ROWS: i32 = 512;
const MOST_LIT: usize = 256;

#[derive(Default)]
pub struct Picker {
    /// The numbers of the kinds, in the order that they are shown.
    choices: Vec<u32>,
    columns: i32,
    drawn: Option<(Vec<TileKind>, Rc<Sprite>, i32)>,
    lit: Option<Stamp>,
    /// Where a drag began.
    anchor: Option<Point>,
}

pub fn listen(shared: &Shared) {
    shared.on(
        &find("#tiles"),
        &["pointerdown", "pointermove", "pointerup", "pointercancel"],
        Page::on_picker_pointer,
    );
    shared.on_input("tile-columns", |_, _| {});
}

impl Picker {
    pub fn show(&mut self, map: &Map, sprite: &Rc<Sprite>, stamp: &Stamp) {
        let kinds = || (0..map.tiles.kind_count()).filter_map(|number| map.tiles.kind(number));
        let wanted = whole_number(&dom::field("tile-columns"), "columns", 1..=128).unwrap_or(8);
        let columns = wanted.max(map.tiles.kind_count() as i32 / MOST_ROWS + 1);
        let is_drawn = |(old, old_sprite, old_columns): &(Vec<TileKind>, _, _)| {
            *old_columns == columns && old_sprite == sprite && old.iter().eq(kinds())
        };
        if !self.drawn.as_ref().is_some_and(is_drawn) {
            self.drawn = Some((kinds().cloned().collect(), Rc::clone(sprite), columns));
            self.choices = map.choices();
            self.columns = columns;
            self.lit = None;
            dom::paint(&find("#tiles canvas"), &map.render_choices(sprite, columns));
            dom::set_style(&find("#tiles"), &format!("--columns:{columns};--rows:{}", self.rows()));
        }
        if self.lit.replace(stamp.clone()).as_ref() != Some(stamp) {
            let numbers: BTreeSet<_> = stamp.numbers().collect();
            let lit: Vec<_> = (0..)
                .zip(&self.choices)
                .filter(|(_, number)| numbers.contains(number))
                .take(MOST_LIT)
                .collect();
            let marks = dom::children(&find("#chosen-tiles"), lit.len(), |list| _ = dom::append(list, "div"));
            for (mark, (place, _)) in marks.iter().zip(lit) {
                desk::cover(mark, Rect::new(place % columns, place / columns, 1, 1));
            }
            if let Some(first) = marks.first().filter(|_| self.anchor.is_none()) {
                lists::reveal(first, &find("#tile-scroller"));
            }
        }
    }

    fn rows(&self) -> i32 {
        ((self.choices.len() as i32 + self.columns - 1) / self.columns).max(1)
    }

    /// The single tile that is this far across and down from the stamp's first.
    pub fn neighbour(&self, stamp: &Stamp, step: Point) -> Option<Stamp> {
        let first = stamp.numbers().next()?;
        let place = self.choices.iter().position(|&number| number == first)?;
        let place = place.checked_add_signed((step.y * self.columns + step.x) as isize)?;
        self.choices.get(place).map(|&number| Stamp::single(number))
    }
}

impl Page {
    /// A finger that drags scrolls the list instead, so it chooses when it lifts.
    fn on_picker_pointer(&mut self, event: &Event) {
        let picker = &mut self.map.picker;
        let element = find("#tiles");
        let bounds = element.get_bounding_client_rect();
        let x =
            (dom::number_of(event, "clientX") - bounds.left()) / bounds.width() * f64::from(picker.columns);
        let y =
            (dom::number_of(event, "clientY") - bounds.top()) / bounds.height() * f64::from(picker.rows());
        let cell = Rect::new(0, 0, picker.columns, picker.rows()).clamp((x.floor() as i32, y.floor() as i32));
        let anchor = match &*event.type_() {
            "pointerdown" => {
                _ = dom::call(&element, "setPointerCapture", &[dom::get(event, "pointerId")]);
                Some(*picker.anchor.insert(cell))
            }
            "pointermove" => picker.anchor,
            "pointerup" => picker.anchor.take(),
            _ => picker.anchor.take().and(None),
        };
        let waits = dom::text_of(event, "pointerType") == "touch" && event.type_() != "pointerup";
        let Some(anchor) = anchor.filter(|_| !waits) else { return };
        let block = Rect::at(anchor, (1, 1)).union(Rect::at(cell, (1, 1)));
        let stamp = Stamp::from_fn(block.size(), |within| {
            let Point { x, y } = block.top_left() + within;
            picker.choices.get((y * picker.columns + x) as usize).map(|&number| MapTile::new(number))
        });
        if stamp.numbers().next().is_some() {
            notices::dismiss();
            self.take_up(MapCommand::ChooseStamp(stamp));
            self.show();
        }
    }
}
