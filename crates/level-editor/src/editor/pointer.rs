//! Placing, dragging and erasing on the field.

use star_rustler::rules::FIELD;
use vblank::{Mouse, Point, Tick};

use super::Editor;
use crate::brush::Brush;
use crate::item::Item;

/// A press is no drag until it has gone this far, since a finger wobbles.
const WOBBLE: i32 = 3;
/// Placing an item and dragging it into place are undone together.
const GESTURE: Option<&str> = Some("drag");

pub struct Drag {
    item: Item,
    pressed_at: Point,
    /// From the pointer to the item's place.
    grip: Point,
    has_moved: bool,
}

impl Editor {
    pub(super) fn follow_pointer(&mut self, tick: &mut Tick) {
        let input = tick.input();
        let press = input.click().filter(|&at| FIELD.contains(at));
        if let Some(at) = press {
            self.press(at);
        }
        self.drag_to(input.pointer());
        let is_done = if input.held(Mouse::Left) {
            press.is_some() && self.drag.is_none()
        } else {
            self.drag.take().is_some() || press.is_some()
        };
        if is_done {
            self.draft.end_gesture();
            self.settle(tick);
        }
    }

    fn press(&mut self, at: Point) {
        self.news.clear();
        self.draft.end_gesture();
        let brush = self.brush;
        let under = Item::under(self.level(), self.wave, at);
        if brush == Brush::Eraser {
            return under.into_iter().for_each(|item| self.remove(item));
        }
        self.selected =
            under.or_else(|| self.change(GESTURE, |level, wave| brush.place(level, wave, at)).flatten());
        self.drag = self.selected.map(|item| {
            let grip = if under.is_some() { item.place(self.level(), self.wave) - at } else { Point::ZERO };
            Drag { item, pressed_at: at, grip, has_moved: false }
        });
    }

    fn drag_to(&mut self, pointer: Point) {
        let Some(drag) = &mut self.drag else { return };
        let moved = pointer - drag.pressed_at;
        drag.has_moved |= moved.x.abs().max(moved.y.abs()) >= WOBBLE;
        let item = drag.item;
        let to = pointer + drag.grip;
        if drag.has_moved && item.place(self.level(), self.wave) != to {
            self.change(GESTURE, |level, wave| item.move_to(level, wave, to));
        }
    }
}
