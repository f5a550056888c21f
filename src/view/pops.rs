//! Words and scores that spring up over the field. A new one steps aside from those still showing, and
//! none crosses the edge of the screen.

use vblank::{Align, Canvas, Flip, Ink, Pixmap, Point, Rect, TextStyle};

use super::FIELD;
use super::light::LIGHTS;
use super::marks::Label;
use super::terrain::picture;
use crate::cast::Ramp;
use crate::cast::ramps::INK;
use crate::ui::{display_font, text_font};

/// How far a pop rises, in pixels.
const RISE: i32 = 8;

pub struct Pop {
    lettering: Pixmap,
    /// Where it starts.
    room: Rect,
    life: i32,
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
        let (font, life) = if large { (display_font(), 1300) } else { (text_font(), 1000) };
        let shades = [7, 6, 6, 5, 4, 4].map(|shade| ramp.at(shade));
        let style = TextStyle::new(INK).font(font).align(Align::Centre).outline(INK).gradient(&shades);
        let size = style.measure(label.as_str());
        let (width, height) = (size.width + 4, size.height + 2);

        let corners = Rect::new(0, RISE, FIELD.width - width, FIELD.height - height - RISE);
        let tries =
            (0..60).map(|n| at + Point::new(-width / 2, (n + 1) / 2 * if n % 2 == 0 { -3 } else { 3 }));
        let room = tries
            .map(|corner| Rect::at(corners.clamp(corner), (width, height)))
            .find(|&room| !taken(room))?;

        let mut lettering = Canvas::from(picture((width, height), &|_, _| 0));
        lettering.text_with(label.as_str(), (width / 2, 1), style);
        Some(Self { lettering: lettering.into_pixmap(), room, life })
    }

    pub fn life(&self) -> i32 {
        self.life
    }

    /// What it covers at this age.
    pub fn area(&self, age: i32) -> Rect {
        self.room.moved((0, -(age.max(0) / 4).isqrt().min(RISE)))
    }

    /// It arrives hot, and cools before it goes.
    pub fn draw(&self, canvas: &mut Canvas, age: i32) {
        let ink = match self.life - age {
            ..70 => Ink::Tint(LIGHTS.shadow.clone()),
            70..160 => Ink::Tint(LIGHTS.dim.clone()),
            _ if age < 120 => Ink::Tint(LIGHTS.lift.clone()),
            _ => Ink::Plain,
        };
        canvas.blit_with(&self.lettering, self.area(age).top_left(), Flip::None, &ink);
    }
}
