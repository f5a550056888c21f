//! Text in a room of its own, so that a test can prove that none overflows or overlaps.

use vblank::{Align, Canvas, Font, Rect, TextStyle};

use super::fonts::{banner_font, display_font, nearest_in_fonts, text_font};
use crate::cast::ramps::{CYAN, GOLD, INK, LIME, NIGHT, ORANGE, Ramp, STEEL};

/// A typeface in a finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Huge gold capitals.
    Banner,
    /// Huge chrome capitals.
    DullBanner,
    /// Gold capitals.
    Heading,
    /// Chrome capitals.
    Chrome,
    /// White text.
    Plain,
    /// Gold text, for figures and values.
    Gold,
    /// Pale blue text, for captions.
    Quiet,
    /// Dark text, for what is locked or empty.
    Faint,
    /// Green text, for a lead.
    Ahead,
    /// Orange text, for the want of one.
    Behind,
}

/// Spreads shades, written as digits, down the rows of a glyph. Letters are shades of the second ramp.
const fn finish<const ROWS: usize>(shades: &[u8; ROWS], digits: Ramp, letters: Ramp) -> [u8; ROWS] {
    let mut colours = *shades;
    let mut row = 0;
    while row < ROWS {
        colours[row] = match shades[row] {
            shade @ b'a'.. => letters.at((shade - b'a') as i32),
            shade => digits.at((shade - b'0') as i32),
        };
        row += 1;
    }
    colours
}

impl Style {
    /// How tall some text is, when it is wrapped to a width.
    pub fn height(self, text: &str, width: i32) -> i32 {
        let room = Rect::new(0, 0, width, 0);
        Label { text: nearest_in_fonts(text), room, style: self, align: Align::Left }.bounds().height
    }

    fn font_and_finish(self) -> (&'static Font, &'static [u8]) {
        match self {
            Self::Banner => (banner_font(), &const { finish(b"755555666777ddeeff45566d", GOLD, ORANGE) }),
            Self::DullBanner => (banner_font(), &const { finish(b"7eeffffgghhh223344556673", STEEL, CYAN) }),
            Self::Heading => (display_font(), &const { finish(b"755667ef4556", GOLD, ORANGE) }),
            Self::Chrome => (display_font(), &const { finish(b"7fggh7455667", STEEL, CYAN) }),
            Self::Plain => (text_font(), &const { finish(b"777766555", STEEL, STEEL) }),
            Self::Gold => (text_font(), &const { finish(b"766555444", GOLD, GOLD) }),
            Self::Quiet => (text_font(), &const { finish(b"nnnnmmmmm", NIGHT, NIGHT) }),
            Self::Ahead => (text_font(), &const { finish(b"776666555", LIME, LIME) }),
            Self::Behind => (text_font(), &const { finish(b"776666555", ORANGE, ORANGE) }),
            Self::Faint => (text_font(), &const { finish(b"jjjjiiiii", NIGHT, NIGHT) }),
        }
    }
}

/// Seconds as "1:05".
pub fn clock(seconds: u32) -> String {
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}

/// Text, centred from top to bottom in its room and wrapped to its width.
pub struct Label {
    pub text: String,
    pub room: Rect,
    pub style: Style,
    pub(super) align: Align,
}

impl Label {
    fn lettering(&self) -> TextStyle<'static> {
        let (font, rows) = self.style.font_and_finish();
        TextStyle::new(INK)
            .font(font)
            .gradient(rows)
            .outline(INK)
            .align(self.align)
            .wrap(self.room.width)
            .spacing(0, 1)
    }

    #[cfg(all(test, not(target_arch = "wasm32")))]
    pub fn missing_glyph(&self) -> Option<char> {
        self.text.chars().find(|&character| !self.style.font_and_finish().0.has(character))
    }

    /// The box that the text fills.
    pub fn bounds(&self) -> Rect {
        let room = self.room;
        let size = self.lettering().measure(&self.text);
        let spare = room.width - size.width;
        let indent = match self.align {
            Align::Left => 0,
            Align::Centre => (spare + 1) / 2,
            _ => spare,
        };
        Rect::at((room.x + indent, room.y + (room.height - size.height + 1) / 2), size)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, drop: i32) {
        let bounds = self.bounds();
        let x = match self.align {
            Align::Left => bounds.x,
            Align::Centre => bounds.x + bounds.width / 2,
            _ => bounds.right(),
        };
        canvas.text_with(&self.text, (x, bounds.y + drop), self.lettering());
    }
}
