//! Words and scores that spring up over the field. A new one steps aside from those still showing, and
//! none crosses the edge of the screen.

use vblank::{Align, Canvas, Point, Rect, TextStyle};

use super::FIELD;
use super::marks::Label;
use crate::cast::Ramp;
use crate::cast::ramps::INK;
use crate::ui::{display_font, text_font};

/// How far a pop rises, in pixels.
const RISE: i32 = 8;

pub struct Pop {
    label: Label,
    ramp: Ramp,
    large: bool,
    /// All that it covers on its way up.
    room: Rect,
}

impl Pop {
    /// A pop as near to `at` as it can be without touching a rectangle for which `taken` holds.
    pub fn new(
        label: Label,
        ramp: Ramp,
        large: bool,
        at: Point,
        taken: &dyn Fn(Rect) -> bool,
    ) -> Option<Self> {
        let size = style(large, &[]).measure(label.as_str());
        let (width, height) = (size.width + 4, size.height + 2);
        let corners = Rect::new(0, RISE, FIELD.width - width, FIELD.height - height - RISE);
        let tries =
            (0..60).map(|n| at + Point::new(-width / 2, (n + 1) / 2 * if n % 2 == 0 { -3 } else { 3 }));
        let room = tries
            .map(|corner| Rect::at(corners.clamp(corner), (width, height)))
            .find(|&room| !taken(room))?;
        Some(Self { label, ramp, large, room })
    }

    pub fn life(&self) -> i32 {
        if self.large { 1300 } else { 1000 }
    }

    /// What it covers at this age.
    pub fn area(&self, age: i32) -> Rect {
        self.room.moved((0, -(age.max(0) / 4).isqrt().min(RISE)))
    }

    pub fn draw(&self, canvas: &mut Canvas, age: i32) {
        let area = self.area(age);
        // It arrives white hot, a gleam runs down it, and it cools before it goes.
        let cooling = (age + 200 - self.life()).max(0) / 60;
        let rows = if self.large { 12 } else { 7 };
        let shades: [u8; 12] = std::array::from_fn(|row| {
            let gleam = age < 70 || (row as i32 - (age - 200) / 22).abs() < 2;
            self.ramp.at(if gleam { 7 } else { 7 - row as i32 * 4 / rows - cooling })
        });
        canvas.text_with(self.label.as_str(), (area.centre().x, area.y + 1), style(self.large, &shades));
    }
}

fn style(large: bool, shades: &[u8]) -> TextStyle<'_> {
    let font = if large { display_font() } else { text_font() };
    TextStyle::new(INK).font(font).align(Align::Centre).outline(INK).gradient(shades)
}
