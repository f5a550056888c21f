//! What a screen shows over its picture: plates, labels and buttons, without what the buttons mean.

use vblank::{Align, Canvas, MenuFocus, Rect, TextStyle};

use super::fonts::{display_font, nearest_in_fonts};
use super::label::Label;
use super::{Plate, Style};
use crate::cast::ramps::INK;

/// The least width and height of a target: about 44 CSS pixels on a phone held upright.
pub const FINGER: i32 = 35;
const SCREEN: Rect = Rect::new(0, 0, 320, 200);

/// Where a press on a button counts: its face, widened to a finger.
pub fn button_area([x, y, face_width, face_height]: [i32; 4]) -> Rect {
    let width = face_width.max(FINGER);
    let height = face_height.max(FINGER);
    let x = (x - (width - face_width) / 2).min(SCREEN.width - width).max(0);
    let y = (y - (height - face_height) / 2).min(SCREEN.height - height).max(0);
    Rect::new(x, y, width, height)
}

/// Something to press.
pub struct Button {
    /// Where a press counts.
    pub area: Rect,
    pub face: Rect,
    /// What a test or an embedding page calls it.
    pub name: String,
    plate: Plate,
}

/// Plates at the back, then buttons, badges and labels. The first button has the focus when the page opens.
#[derive(Default)]
pub struct Layout {
    plates: Vec<(Plate, Rect)>,
    pub buttons: Vec<Button>,
    badges: Vec<(Plate, Rect)>,
    pub labels: Vec<Label>,
}

impl Layout {
    pub fn plate(&mut self, plate: Plate, [x, y, width, height]: [i32; 4]) {
        self.plates.push((plate, Rect::new(x, y, width, height)));
    }

    /// A plate that lies on a button.
    pub fn badge(&mut self, plate: Plate, [x, y, width, height]: [i32; 4]) {
        self.badges.push((plate, Rect::new(x, y, width, height)));
    }

    pub fn aligned(&mut self, align: Align, style: Style, text: &str, [x, y, width, height]: [i32; 4]) {
        self.labels.push(Label {
            text: nearest_in_fonts(text),
            room: Rect::new(x, y, width, height),
            style,
            align,
        });
    }

    pub fn centred(&mut self, style: Style, text: &str, room: [i32; 4]) {
        self.aligned(Align::Centre, style, text, room);
    }

    /// A name in gold capitals, or in smaller letters if a player's own has too many or too odd ones for those.
    pub fn heading(&mut self, text: &str, room @ [_, _, width, _]: [i32; 4]) {
        let capitals = nearest_in_fonts(text).to_ascii_uppercase();
        let font = display_font();
        let fits = TextStyle::new(INK).font(font).measure(&capitals).width + 2 <= width;
        if fits && capitals.chars().all(|capital| font.has(capital)) {
            self.centred(Style::Heading, &capitals, room);
        } else {
            self.centred(Style::Gold, text, room);
        }
    }

    pub(super) fn add_blank(&mut self, plate: Plate, name: &str, face: [i32; 4]) {
        let [x, y, width, height] = face;
        let area = button_area(face);
        self.buttons.push(Button { area, face: Rect::new(x, y, width, height), name: name.into(), plate });
    }

    pub(super) fn add_hotspot(&mut self, name: &str, area: Rect) {
        self.buttons.push(Button { area, face: area, name: name.into(), plate: Plate::Bare });
    }

    pub(super) fn add_key(&mut self, caption: &str, face @ [x, y, width, height]: [i32; 4]) {
        self.add_blank(Plate::Key, caption, face);
        self.centred(Style::Plain, caption, [x + 2, y + 2, width - 4, height - 3]);
    }

    pub(super) fn add_red_key(&mut self, caption: &str, face @ [x, y, width, height]: [i32; 4]) {
        self.add_blank(Plate::RedKey, caption, face);
        self.centred(Style::Heading, caption, [x + 2, y + 2, width - 4, height - 4]);
    }

    pub(super) fn add_switch(&mut self, name: &str, [caption, value]: [&str; 2], face: [i32; 4]) {
        let [x, y, width, height] = face;
        self.add_blank(Plate::Key, name, face);
        let middle = y + height / 2;
        self.centred(Style::Plain, caption, [x + 2, middle - 10, width - 4, 11]);
        self.centred(Style::Gold, value, [x + 2, middle + 1, width - 4, 11]);
    }

    pub fn draw(&self, canvas: &mut Canvas, menu: &MenuFocus) {
        for &(plate, area) in &self.plates {
            plate.draw(canvas, area, false, false);
        }
        for (index, button) in self.buttons.iter().enumerate() {
            button.plate.draw(canvas, button.face, index == menu.focus(), Some(index) == menu.armed());
        }
        for &(plate, area) in &self.badges {
            plate.draw(canvas, area, false, false);
        }
        let sunk = menu.armed().and_then(|index| self.buttons.get(index));
        for label in &self.labels {
            label.draw(canvas, sunk.is_some_and(|button| button.face.overlaps(label.room)).into());
        }
    }
}
