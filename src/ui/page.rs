//! What a screen shows over its picture. Every label is given its room, so a test can prove that no text
//! overflows or overlaps.

use vblank::{Align, Canvas, Font, MenuFocus, Rect, TextStyle};

use super::Plate;
use super::fonts::{banner_font, display_font, text_font};
use crate::cast::ramps::{CYAN, GOLD, INK, LIME, NIGHT, ORANGE, Ramp, STEEL};

/// The least width and height of a target: about 44 CSS pixels on a phone held upright.
pub const FINGER: i32 = 35;
const SCREEN: Rect = Rect::new(0, 0, 320, 200);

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
    let (mut colours, mut row) = (*shades, 0);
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
        Label { text: text.into(), room, style: self, align: Align::Left }.bounds().height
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
    align: Align,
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
        let (room, size) = (self.room, self.lettering().measure(&self.text));
        let spare = room.width - size.width;
        let indent = match self.align {
            Align::Left => 0,
            Align::Centre => (spare + 1) / 2,
            _ => spare,
        };
        Rect::at((room.x + indent, room.y + (room.height - size.height + 1) / 2), size)
    }

    fn draw(&self, canvas: &mut Canvas, drop: i32) {
        let bounds = self.bounds();
        let x = match self.align {
            Align::Left => bounds.x,
            Align::Centre => bounds.x + bounds.width / 2,
            _ => bounds.right(),
        };
        canvas.text_with(&self.text, (x, bounds.y + drop), self.lettering());
    }
}

/// Something to press, and the action that it stands for.
pub struct Button<A> {
    /// Where a press counts: its face, widened to a finger.
    pub area: Rect,
    pub face: Rect,
    pub action: A,
    /// What a test or an embedding page calls it.
    pub name: String,
    plate: Plate,
}

/// Plates at the back, then buttons, badges and labels. The first button has the focus when the page opens.
pub struct Page<A> {
    plates: Vec<(Plate, Rect)>,
    pub buttons: Vec<Button<A>>,
    badges: Vec<(Plate, Rect)>,
    pub labels: Vec<Label>,
    /// What Esc and the gamepad's B do.
    pub back: Option<A>,
}

impl<A> Page<A> {
    pub fn new() -> Self {
        Self { plates: Vec::new(), buttons: Vec::new(), badges: Vec::new(), labels: Vec::new(), back: None }
    }

    pub fn plate(&mut self, plate: Plate, [x, y, width, height]: [i32; 4]) {
        self.plates.push((plate, Rect::new(x, y, width, height)));
    }

    /// A plate that lies on a button.
    pub fn badge(&mut self, plate: Plate, [x, y, width, height]: [i32; 4]) {
        self.badges.push((plate, Rect::new(x, y, width, height)));
    }

    pub fn aligned(&mut self, align: Align, style: Style, text: &str, [x, y, width, height]: [i32; 4]) {
        self.labels.push(Label { text: text.into(), room: Rect::new(x, y, width, height), style, align });
    }

    pub fn centred(&mut self, style: Style, text: &str, room: [i32; 4]) {
        self.aligned(Align::Centre, style, text, room);
    }

    /// A button with nothing on it yet.
    pub fn blank(&mut self, plate: Plate, name: &str, action: A, [x, y, width, height]: [i32; 4]) {
        let face = Rect::new(x, y, width, height);
        let (width, height) = (width.max(FINGER), height.max(FINGER));
        let x = (x - (width - face.width) / 2).clamp(0, SCREEN.width - width);
        let y = (y - (height - face.height) / 2).clamp(0, SCREEN.height - height);
        self.buttons.push(Button {
            area: Rect::new(x, y, width, height),
            face,
            action,
            name: name.into(),
            plate,
        });
    }

    /// A button that is part of the picture, exactly as large as given.
    pub fn hotspot(&mut self, name: &str, action: A, area: Rect) {
        self.buttons.push(Button { area, face: area, action, name: name.into(), plate: Plate::Bare });
    }

    /// A name in gold capitals, or in smaller letters if a player's own has too many or too odd ones for those.
    pub fn heading(&mut self, text: &str, room @ [_, _, width, _]: [i32; 4]) {
        let capitals = text.to_ascii_uppercase();
        let font = display_font();
        let fits = TextStyle::new(INK).font(font).measure(&capitals).width + 2 <= width;
        if fits && capitals.chars().all(|capital| font.has(capital)) {
            self.centred(Style::Heading, &capitals, room);
        } else {
            self.centred(Style::Gold, text, room);
        }
    }

    /// An ordinary button.
    pub fn key(&mut self, caption: &str, action: A, area @ [x, y, width, height]: [i32; 4]) {
        self.blank(Plate::Key, caption, action, area);
        self.centred(Style::Plain, caption, [x + 2, y + 2, width - 4, height - 3]);
    }

    /// A button with a caption over its present value. It is called `name`.
    pub fn switch(
        &mut self,
        name: &str,
        [caption, value]: [&str; 2],
        action: A,
        face @ [x, y, width, height]: [i32; 4],
    ) {
        self.blank(Plate::Key, name, action, face);
        let middle = y + height / 2;
        self.centred(Style::Plain, caption, [x + 2, middle - 10, width - 4, 11]);
        self.centred(Style::Gold, value, [x + 2, middle + 1, width - 4, 11]);
    }

    /// The button that the player most likely wants.
    pub fn red_key(&mut self, caption: &str, action: A, area @ [x, y, width, height]: [i32; 4]) {
        self.blank(Plate::RedKey, caption, action, area);
        self.centred(Style::Heading, caption, [x + 2, y + 2, width - 4, height - 4]);
    }

    /// The same page, for what needs only its look.
    pub fn without_choices(self) -> Page<()> {
        let bare = |Button { area, face, name, plate, .. }| Button { area, face, name, plate, action: () };
        let buttons = self.buttons.into_iter().map(bare).collect();
        Page { plates: self.plates, buttons, badges: self.badges, labels: self.labels, back: None }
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
